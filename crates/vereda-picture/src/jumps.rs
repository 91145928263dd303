//! Jump point search: its scans, and the jump points that they found.

use vereda::trace::{Entry, Ray};
use vereda::{Point, Rect};

use super::{Painter, Pen, Stroke};

/// Earlier steps are drawn, latest first, until they have this many scans between them.
const MOST_RAYS: usize = 2500;
/// The jump points of this many steps are drawn.
const MOST_STEPS: u32 = 3000;

impl Painter<'_> {
    pub(super) fn jumps(&self, pen: &mut dyn Pen) {
        let visible = self.view.visible(self.grid.bounds());
        let steps = (self.step.saturating_sub(MOST_STEPS)..=self.step).rev();
        let earlier = steps.clone().skip(1).flat_map(|step| self.trace.rays(self.grid, step));
        self.rays(pen, earlier.take(MOST_RAYS), visible);
        pen.stroke(Stroke::solid(
            self.palette.late.faded(0.45),
            (self.view.scale * 0.1).clamp(0.8, 2.0),
        ));
        let present = self.trace.rays(self.grid, self.step);
        for (is_jump, colour, width) in
            [(false, self.palette.accent.faded(0.6), 1.3), (true, self.palette.structure, 2.4)]
        {
            self.rays(pen, present.iter().copied().filter(|ray| ray.is_jump == is_jump), visible);
            pen.stroke(Stroke::solid(colour, width));
        }
        let queued = steps.flat_map(|step| self.trace.queued_by(step));
        let is_shown = |entry: &Entry| {
            visible.contains(entry.point) && entry.step <= self.step_of(entry.point)
        };
        let points: Vec<Point> = queued.filter(is_shown).map(|entry| entry.point).collect();
        self.nodes(pen, &points);
    }

    fn rays(&self, pen: &mut dyn Pen, rays: impl Iterator<Item = Ray>, visible: Rect) {
        for ray in rays
            .filter(|ray| ray.from != ray.to && Rect::spanning(ray.from, ray.to).overlaps(visible))
        {
            self.link(pen, ray.from, ray.to);
        }
    }
}
