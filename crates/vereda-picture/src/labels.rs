//! What appears in the cells once they are large enough: marks and figures.

use glam::{DVec2, dvec2};
use vereda::trace::{CellState, Entry};
use vereda::{Heuristic, Point};

use super::{Align, Figures, Painter, Pen, Stroke};

/// The least side of a cell for each kind of detail.
const MARKS: f64 = 8.0;
/// From this side of a cell on, a picture shows what the search knew about each cell in view.
pub const ARROWS: f64 = 24.0;
pub(super) const FIGURES: f64 = 52.0;

impl Painter<'_> {
    pub(super) fn cells_in_view(&self) -> impl Iterator<Item = Point> {
        self.view.visible(self.grid.bounds()).points()
    }

    /// Outlines that tell the frontier apart without colour.
    pub(super) fn frontier_marks(&self, pen: &mut dyn Pen) {
        if self.view.scale < MARKS {
            return;
        }
        let is_waiting = |&point: &Point| {
            self.trace.visit(point).at(self.step) == CellState::Frontier
                && self.unreached().all(|other| other != point)
        };
        for point in self.cells_in_view().filter(is_waiting).chain(self.stack()) {
            self.view.add_cell(pen, point, -2.0);
        }
        pen.stroke(Stroke::solid(self.palette.frontier.mix(self.palette.ink, 0.3), 1.0));
    }

    /// The cost of a cell that is neither plain ground nor a wall.
    fn unusual_cost(&self, point: Point) -> Option<f64> {
        let cost = self.ground.cost(self.grid.get(point)?);
        (cost.is_finite() && cost.to_bits() != 1f64.to_bits()).then_some(cost)
    }

    /// Dots that tell costly ground apart without colour.
    pub(super) fn terrain_marks(&self, pen: &mut dyn Pen) {
        let scale = self.view.scale;
        if !(MARKS..ARROWS).contains(&scale) || !self.is_cellwise() {
            return;
        }
        for point in self.cells_in_view() {
            if self.unusual_cost(point).is_some_and(|cost| cost > 1.0) {
                let costliness =
                    self.grid.get(point).map_or(0.0, |kind| self.ground.costliness(kind));
                let side = (scale * (0.08 + 0.2 * costliness)).round();
                pen.rect((self.view.centre(point) - side / 2.0).round(), DVec2::splat(side));
            }
        }
        pen.fill(self.palette.ink.faded(0.2));
    }

    pub(super) fn entry(&self, point: Point) -> Option<Entry> {
        self.trace.entry(point, self.step_of(point))
    }

    pub(super) fn labels(&self, pen: &mut dyn Pen) {
        let (scale, ink) = (self.view.scale, self.palette.ink);
        if scale < ARROWS {
            return;
        }
        let small = (scale * 0.18).clamp(9.0, 15.0);
        let has_estimate = self.options.heuristic_in_force() != Heuristic::Zero;
        let estimate_name = Figures::estimate_name(self.options);
        // Long figures shrink to fit the cell.
        let fitted = |text: &str, size: f64| size.min(scale * 1.45 / text.chars().count() as f64);
        // A hex has no room in the corners of its square.
        let room = self.view.scale * if self.view.is_hex() { 0.78 } else { 1.0 };
        for point in self.cells_in_view() {
            let at = |x, y| self.view.centre(point) + (dvec2(x, y) - 0.5) * room;
            let entry = self.entry(point).filter(|_| scale >= FIGURES);
            let in_range = self.range.and_then(|range| range.cost(point));
            if let Some(cost) = in_range.filter(|_| !self.is_shaded(point) && !self.is_end(point)) {
                let text = ((cost * 100.0).round() / 100.0).to_string();
                pen.text(&text, at(0.5, 0.5), fitted(&text, small * 1.2), Align::Centre, ink);
            } else if let Some(cost) = self.unusual_cost(point) {
                let y = if scale >= FIGURES { 0.18 } else { 0.8 };
                let text = cost.to_string();
                pen.text(&text, at(0.94, y), fitted(&text, small), Align::Right, ink.faded(0.7));
            }
            let Some(entry) = entry else { continue };
            let Figures { g, h, priority } = Figures::of(&entry, self.options);
            if has_estimate {
                for (text, y) in
                    [(format!("g {g:.2}"), 0.18), (format!("{estimate_name} {h:.2}"), 0.82)]
                {
                    pen.text(&text, at(0.08, y), fitted(&text, small), Align::Left, ink);
                }
            }
            let is_covered =
                self.is_end(point) || !self.is_cellwise() || self.numbered.contains_key(&point);
            if !is_covered {
                let text = format!("{priority:.2}");
                let size = fitted(&text, (scale * 0.24).min(24.0));
                pen.text(&text, at(0.5, 0.5), size, Align::Centre, ink);
            }
        }
    }
}
