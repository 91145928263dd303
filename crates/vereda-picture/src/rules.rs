//! A game's own rules: portals, one-way cells, occupied cells and a unit's range.

use glam::{DVec2, dvec2};
use vereda::{Exits, Point, Portal, Rect};

use super::labels::ARROWS;
use super::{Align, Painter, Pen, Stroke};

/// The most portals, or small one-way cells, that are drawn.
const MOST_MARKS: usize = 4000;
/// In smaller cells an exit's arrow could not be made out.
const EXITS: f64 = 8.0;
/// A range is outlined while no more cells than this are in view.
const MOST_OUTLINED: i32 = 40_000;

impl Painter<'_> {
    pub(super) fn rules(&self, pen: &mut dyn Pen) {
        self.one_way_cells(pen);
        self.occupied(pen);
        self.range_border(pen);
        self.portals(pen);
    }

    pub(super) fn in_range(&self) -> impl Iterator<Item = Point> {
        self.range.into_iter().flat_map(|range| range.cells().map(|reached| reached.point))
    }

    fn range_border(&self, pen: &mut dyn Pen) {
        let visible = self.view.visible(self.grid.bounds());
        let Some(range) =
            self.range.filter(|_| visible.width() * visible.height() <= MOST_OUTLINED)
        else {
            return;
        };
        for cell in self.in_range().filter(|&cell| visible.contains(cell)) {
            self.view.add_border(pen, cell, &|other| range.cost(other).is_some());
        }
        pen.stroke(Stroke::solid(self.palette.start, 2.0));
    }

    /// An arrowhead toward each side by which the cell can be left, or a box if there is none.
    fn one_way_cells(&self, pen: &mut dyn Pen) {
        let (view, colour) = (&self.view, self.palette.structure);
        if view.scale < EXITS {
            let corners =
                self.grid.one_way_cells().take(MOST_MARKS).map(|(cell, _)| view.corner(cell));
            return pen.squares(
                &corners.collect::<Vec<_>>(),
                view.scale.max(1.5),
                colour.faded(0.6),
            );
        }
        let exits = self.cells_in_view().map(|cell| (cell, self.grid.exits(cell)));
        for (cell, exits) in exits.filter(|&(_, exits)| exits != Exits::ALL) {
            let centre = view.centre(cell);
            let beyond = || exits.iter().filter_map(|way| view.moves().neighbour(cell, way));
            let (tip, head) = if beyond().count() > 1 { (0.42, 0.13) } else { (0.28, 0.22) };
            for next in beyond() {
                let way = (view.centre(next) - centre).normalize() * view.scale;
                let tail = if beyond().count() > 1 { centre } else { centre - way * tip };
                pen.arrow(tail, centre + way * tip, head * view.scale);
            }
            if beyond().next().is_none() {
                view.add_cell(pen, cell, -0.6 * view.scale);
            }
        }
        pen.stroke(Stroke::solid(colour, (view.scale * 0.07).clamp(1.1, 2.5)));
    }

    /// A crossed disc in each cell that the unit avoids.
    fn occupied(&self, pen: &mut dyn Pen) {
        let visible = self.view.visible(self.grid.bounds());
        let cells = self.scene.avoid.iter().filter(|&&cell| visible.contains(cell));
        let (centres, radius) =
            (cells.map(|&cell| self.view.centre(cell)), (self.view.scale * 0.4).max(2.0));
        centres.clone().for_each(|centre| pen.circle(centre, radius));
        pen.fill(self.palette.wall);
        for centre in centres.filter(|_| self.view.scale >= EXITS) {
            for arm in [DVec2::ONE, dvec2(1.0, -1.0)].map(|way| way * radius * 0.36) {
                pen.line(centre - arm, centre + arm);
            }
        }
        pen.stroke(Stroke::solid(self.palette.ground, (radius * 0.2).max(1.0)));
    }

    /// A ring at the entrance, and an arrow from there with the cost beside it.
    fn portals(&self, pen: &mut dyn Pen) {
        let (view, colour) = (&self.view, self.palette.structure);
        let visible = view.visible(self.grid.bounds());
        let is_in_view =
            |portal: &&Portal| Rect::spanning(portal.from, portal.to).overlaps(visible);
        let portals: Vec<_> =
            self.grid.portals().iter().filter(is_in_view).take(MOST_MARKS).collect();
        let radius = (view.scale * 0.4).clamp(3.5, 16.0);
        let ends = |portal: &Portal| {
            let (from, to) = (view.centre(portal.from), view.centre(portal.to));
            let gap = (to - from).normalize() * radius;
            (from + gap, to - gap)
        };
        for (from, to) in portals.iter().map(|portal| ends(portal)) {
            pen.line(from, to);
        }
        pen.stroke(Stroke::dashed(colour.faded(0.75), 1.4));
        for portal in &portals {
            let (from, to) = ends(portal);
            pen.circle(view.centre(portal.from), radius);
            pen.arrow(to + (from - to).normalize_or_zero(), to, (radius * 0.8).clamp(4.0, 9.0));
        }
        pen.stroke(Stroke::solid(colour, 2.2));
        for portal in portals.iter().filter(|_| view.scale >= ARROWS / 2.0) {
            let (from, to) = ends(portal);
            // Each way's cost is on its own side of the line.
            let at = from.lerp(to, 0.5) - (to - from).normalize_or_zero().perp() * 10.0;
            pen.text(&portal.cost.to_string(), at, 12.0, Align::Centre, colour);
        }
    }
}
