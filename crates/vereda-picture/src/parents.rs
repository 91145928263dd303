//! Where each cell was reached from: arrows, Dijkstra's flow field and Theta*'s sight lines.

use vereda::trace::CellState;
use vereda::{Algorithm, Expands, Point};

use super::labels::{ARROWS, FIGURES};
use super::{Painter, Pen, Stroke};

/// The arrows of a flow field are at least this far apart.
const FLOW_SPACING: f64 = 15.0;
const MOST_FLOW_ARROWS: f64 = 2500.0;
/// Sight lines are drawn from this many cells at the head of the frontier.
const SIGHT_LINES: usize = 250;

impl Painter<'_> {
    pub(super) fn parents(&self, pen: &mut dyn Pen) {
        if self.options.algorithm.info().expands == Expands::Segments {
            self.sight_lines(pen);
        } else if self.view.scale >= ARROWS {
            let is_free =
                |cell: &Point| self.view.scale >= FIGURES || !self.numbered.contains_key(cell);
            self.arrows(pen, self.cells_in_view().filter(is_free), self.view.scale, 0.5);
        } else if self.options.algorithm == Algorithm::Dijkstra && self.numbered.is_empty() {
            self.flow(pen);
        }
    }

    /// Among figures, an arrow moves out to the edge that it crosses.
    fn arrows(
        &self,
        pen: &mut dyn Pen,
        cells: impl Iterator<Item = Point>,
        size: f64,
        opacity: f64,
    ) {
        let (tail, tip) = if self.view.scale >= FIGURES { (0.4, 0.6) } else { (-0.18, 0.22) };
        for entry in cells.filter_map(|point| self.entry(point)) {
            let Some(parent) = entry.parent else { continue };
            let centre = self.view.centre(entry.point);
            let way = self.view.centre(parent) - centre;
            let length = if self.view.is_hex() { way.length() } else { way.abs().max_element() };
            let way = way / length * size;
            pen.arrow(centre + way * tail, centre + way * tip, (size * 0.13).clamp(2.4, 5.0));
        }
        pen.stroke(Stroke::solid(self.palette.ink.faded(opacity), 1.1));
    }

    /// The arrows of expanded cells, of one in every few when those are small.
    fn flow(&self, pen: &mut dyn Pen) {
        let spacing =
            FLOW_SPACING.max((self.view.size.element_product() / MOST_FLOW_ARROWS).sqrt());
        let every = (spacing / self.view.scale).round().max(1.0) as i32;
        let visible = self.view.visible(self.grid.bounds());
        let along =
            |from: i32, to: i32| (from - from % every + every / 2..to).step_by(every as usize);
        let cells = along(visible.top, visible.bottom)
            .flat_map(|y| along(visible.left, visible.right).map(move |x| Point::new(x, y)));
        let is_settled =
            |&cell: &Point| matches!(self.trace.visit(cell).at(self.step), CellState::Expanded(_));
        self.arrows(
            pen,
            cells.filter(is_settled),
            (f64::from(every) * self.view.scale).min(24.0) * 1.15,
            0.42,
        );
    }

    fn sight_lines(&self, pen: &mut dyn Pen) {
        for entry in self.trace.frontier(self.step, SIGHT_LINES).1 {
            self.link(pen, entry.parent.unwrap_or(entry.point), entry.point);
        }
        pen.stroke(Stroke::solid(self.palette.structure.faded(0.3), 1.0));
        for entry in
            self.trace.queued_by(self.step).filter(|entry| self.step_of(entry.point) == self.step)
        {
            self.link(pen, entry.parent.unwrap_or(entry.point), entry.point);
        }
        pen.stroke(Stroke::solid(self.palette.structure, 1.8));
    }
}
