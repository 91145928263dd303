//! The ends, the current cell, the best route so far and the final path.

use vereda::trace::{Entry, Phase, Verdict};
use vereda::{End, Point, Portal, Rect, Rules};

use super::labels::FIGURES;
use super::{Colour, Painter, Pen, Stroke};

/// A route with more corners than this in view is drawn more roughly.
const MOST_CORNERS: f64 = 3000.0;

impl Painter<'_> {
    pub(super) fn routes(&self, pen: &mut dyn Pen) {
        if let Some(outcome) = self.trace.outcome().filter(|_| self.is_over()) {
            self.path(pen, &outcome.path);
        } else if self.trace.phase(self.step) > Some(Phase::Abstract) {
            if let Some(goal) = self.trace.entry(self.trace.end(End::Goal), self.step) {
                self.route_so_far(pen, &goal);
            }
            self.path(pen, &self.trace.draft(self.step));
        } else if let Some(current) = self.trace.expansion(self.step) {
            self.route_so_far(pen, &current);
            self.current(pen, current.point);
        }
    }

    fn route_so_far(&self, pen: &mut dyn Pen, end: &Entry) {
        self.polyline(pen, &self.trace.route_back(end).collect::<Vec<_>>());
        pen.stroke(Stroke::dashed(self.palette.ink.faded(self.line_opacity()), 1.6));
    }

    /// Lines give way to the figures and numbers in the cells.
    fn line_opacity(&self) -> f64 {
        if self.view.scale >= FIGURES || !self.numbered.is_empty() { 0.4 } else { 1.0 }
    }

    fn path(&self, pen: &mut dyn Pen, path: &[Point]) {
        let width = (self.view.scale * 0.24).clamp(2.2, 5.0);
        let opacity = self.line_opacity();
        let (moves, has_portals) = (self.options.rules.moves, !self.grid.portals().is_empty());
        let is_leap = |from: Point, to: Point| {
            let is_portal = |portal: &Portal| (portal.from, portal.to) == (from, to);
            has_portals && moves.steps(from, to) > 1 && self.grid.portals().iter().any(is_portal)
        };
        let walks = || path.chunk_by(|&from, &to| !is_leap(from, to));
        walks().for_each(|walk| self.polyline(pen, walk));
        pen.stroke(Stroke::solid(self.palette.paper.faded(0.7 * opacity), width + 2.0));
        walks().for_each(|walk| self.polyline(pen, walk));
        pen.stroke(Stroke::solid(self.palette.path.faded(opacity), width));
        for (before, after) in walks().zip(walks().skip(1)) {
            self.link(pen, before[before.len() - 1], after[0]);
        }
        pen.stroke(Stroke::dashed(self.palette.path.faded(opacity), width * 0.6));
    }

    /// Adds the parts of a route that are in view, less the corners too close together to see.
    pub(super) fn polyline(&self, pen: &mut dyn Pen, route: &[Point]) {
        let visible = self.view.visible(self.grid.bounds()).grown(1);
        let crosses_view = |pair: &[Point]| Rect::spanning(pair[0], pair[1]).overlaps(visible);
        let in_view = route.windows(2).filter(|pair| crosses_view(pair)).count();
        let every = (in_view as f64 / MOST_CORNERS).max(1.0) as usize;
        let mut is_down = false;
        let mut drawn = 0;
        for (index, pair) in route.windows(2).enumerate() {
            if !crosses_view(pair) {
                if std::mem::take(&mut is_down) {
                    pen.line_to(self.view.centre(pair[0]));
                }
                continue;
            }
            if !std::mem::replace(&mut is_down, true) {
                pen.move_to(self.view.centre(pair[0]));
            }
            let way = |from: Point, to: Point| (to.x - from.x, to.y - from.y);
            let is_due = route.get(index + 2).is_none_or(|&next| {
                // Equal offsets between hexes are not always one direction.
                let turns = self.view.is_hex() || way(pair[0], pair[1]) != way(pair[1], next);
                turns && index + 1 - drawn >= every
            });
            if is_due {
                pen.line_to(self.view.centre(pair[1]));
                drawn = index + 1;
            }
        }
    }

    pub(super) fn current(&self, pen: &mut dyn Pen, point: Point) {
        let (scale, ink) = (self.view.scale, self.palette.ink);
        if let Some(look) = self.look {
            let is_queued = matches!(look.verdict, Verdict::New(_) | Verdict::Requeued { .. });
            let stroke = if is_queued { Stroke::solid } else { Stroke::dashed };
            self.view.add_cell(pen, look.point, 0.0);
            pen.stroke(stroke(self.palette.path, 2.0));
        }
        if scale >= FIGURES || !self.numbered.is_empty() {
            self.view.add_cell(pen, point, 0.0);
            pen.stroke(Stroke::solid(ink, 3.0));
        } else {
            pen.circle(self.view.centre(point), (scale * 0.36).clamp(4.0, 9.0));
            pen.paint(Some(self.palette.paper), Some(Stroke::solid(ink, 2.0)));
        }
    }

    pub(super) fn end_radius(&self) -> f64 {
        let scale = self.view.scale;
        if scale >= FIGURES && self.trace.mesh().is_none() {
            scale * 0.19
        } else {
            (scale * 0.55).clamp(7.0, 12.0)
        }
    }

    pub(super) fn ends(&self, pen: &mut dyn Pen) {
        let radius = self.end_radius();
        let halo = Some(Stroke::solid(self.palette.paper, 2.0));
        let visible = self.view.visible(self.grid.bounds()).grown(Rules::MAX_SIZE.into());
        for goal in self.scene.goals().filter(|&goal| visible.contains(goal)) {
            self.unit(pen, goal, self.palette.path);
            pen.diamond(self.view.centre(goal), radius * 1.25);
            pen.paint(Some(self.palette.path), halo);
        }
        self.unit(pen, self.scene.start, self.palette.start);
        pen.circle(self.view.centre(self.scene.start), radius);
        pen.paint(Some(self.palette.start), halo);
    }

    /// The room that a large or a round unit takes at a place.
    fn unit(&self, pen: &mut dyn Pen, place: Point, colour: Colour) {
        let Rules { size, radius, .. } = self.options.rules;
        if size > 1 {
            self.view.add_block(pen, Rect::new(place, size.into(), size.into()), 0.0);
        }
        if radius > 0.0 {
            pen.circle(self.view.centre(place), radius * self.view.scale);
        }
        pen.paint(Some(colour.faded(0.25)), Some(Stroke::solid(colour, 1.5)));
    }
}
