//! Polyanya: each root, and the ground that its cones have swept.

use glam::DVec2;
use vereda::Vec2;
use vereda::trace::Shape;

use super::Painter;
use crate::{Colour, Palette, Pen, Stroke};

/// Of a long search, the cones of this many of the latest steps are drawn.
const MOST_CONES: u32 = 20_000;

/// Roots take these in turn, the start first, so that neighbouring cones can be told apart.
pub fn cone_colours(palette: &Palette) -> [Colour; 5] {
    let [sea, leaf, _, _, pink, violet] = palette.named;
    [palette.early.mix(palette.late, 0.55), leaf, pink, sea, violet]
}

/// The part of a convex outline that is on the same side of a line as `inside`.
fn cut(outline: &[DVec2], [from, to]: [DVec2; 2], inside: DVec2) -> Vec<DVec2> {
    let sign = (to - from).perp_dot(inside - from).signum();
    let depth = |point: DVec2| sign * (to - from).perp_dot(point - from);
    let mut kept = Vec::new();
    for (&one, &next) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        if depth(one) >= 0.0 {
            kept.push(one);
        }
        if depth(one) * depth(next) < 0.0 {
            kept.push(one.lerp(next, depth(one) / (depth(one) - depth(next))));
        }
    }
    kept
}

impl Painter<'_> {
    pub(super) fn cones(&self, pen: &mut dyn Pen) {
        let (palette, dead_ends) = (self.palette, self.trace.dead_ends());
        let in_view = self.view.polygons(self.mesh);
        if in_view.len() <= super::MOST_POLYGONS {
            self.fill_polygons(
                pen,
                in_view.into_iter().filter(|&polygon| dead_ends[polygon]),
                palette.wall.faded(0.16),
            );
        }
        let roots = self.swept(pen);
        self.edges(pen);
        self.frontier(pen);
        for (index, colour) in cone_colours(palette).into_iter().enumerate() {
            self.dots(pen, roots.iter().skip(index).step_by(5).copied(), 4.0, colour);
        }
        if let Some(current) = &self.current {
            if let Some(Shape::Interval { root, ends, polygon }) = self.trace.shape(current.point) {
                self.cone_in_hand(pen, root, ends, polygon);
            }
            self.route_so_far(pen, current);
            self.trace.route_on_mesh(current).last().inspect(|&&root| self.focus(pen, root));
        }
        if !self.is_over {
            self.numbers(pen, self.waiting().map(|reached| reached.node), palette.frontier);
        }
    }

    /// What the root sees of the polygon beyond its interval.
    fn lit(&self, root: Vec2, ends: [Vec2; 2], polygon: usize) -> Vec<DVec2> {
        let outline = self.view.outline(self.mesh.polygon(polygon));
        if ends.contains(&root) || !self.view.shows(&outline) {
            return outline;
        }
        let [apex, one, other] = [root, ends[0], ends[1]].map(|place| self.view.to_screen(place));
        cut(&cut(&outline, [apex, one], other), [apex, other], one)
    }

    /// Returns the roots, in the order in which they got their colours.
    fn swept(&self, pen: &mut dyn Pen) -> Vec<Vec2> {
        let Some([start, _]) = self.trace.ends_on_mesh().filter(|_| self.step > 0) else {
            return Vec::new();
        };
        let (mut roots, mut shapes) = (vec![start], [const { Vec::new() }; 5]);
        let mut numbers =
            std::collections::HashMap::from([([start.x, start.y].map(f64::to_bits), 0)]);
        shapes[0].extend(
            self.mesh
                .polygons_at(start)
                .map(|polygon| self.view.outline(self.mesh.polygon(polygon))),
        );
        for reached in &self.reached {
            let Shape::Interval { root, ends, polygon } = reached.shape else { continue };
            let number = *numbers.entry([root.x, root.y].map(f64::to_bits)).or_insert_with(|| {
                roots.push(root);
                roots.len() - 1
            });
            let is_swept = reached.expanded.is_some_and(|step| step + MOST_CONES > self.step);
            if is_swept && !self.trace.was_dropped(reached.node) {
                shapes[number % 5].push(self.lit(root, ends, polygon));
            }
            // A cone that starts at a corner begins in the polygon before its first interval.
            let parent = self
                .trace
                .entry(reached.node, self.step)
                .and_then(|entry| self.trace.shape(entry.parent?));
            if matches!(parent, Some(Shape::Interval { root: before, .. }) if before != root) {
                shapes[number % 5].push(self.view.outline(&[root, ends[0], ends[1]]));
            }
        }
        for (shapes, colour) in shapes.iter().zip(cone_colours(self.palette)) {
            shapes
                .iter()
                .filter(|shape| self.view.shows(shape))
                .for_each(|shape| pen.polygon(shape));
            pen.fill(colour.faded(0.62));
        }
        roots
    }

    fn frontier(&self, pen: &mut dyn Pen) {
        let width = (self.view.view.scale * 0.2).clamp(2.0, 4.0);
        let rim = self.palette.frontier.mix(self.palette.ink, 0.35);
        for stroke in [Stroke::solid(rim, width + 1.5), Stroke::solid(self.palette.frontier, width)]
        {
            for reached in self.waiting() {
                if let Shape::Interval { ends, .. } = reached.shape {
                    self.view.add_line(pen, &ends);
                }
            }
            pen.stroke(stroke);
        }
    }

    /// The cone from its root to the far side of the polygon that it has just crossed.
    fn cone_in_hand(&self, pen: &mut dyn Pen, root: Vec2, ends: [Vec2; 2], polygon: usize) {
        let (accent, lit) = (self.palette.accent, self.lit(root, ends, polygon));
        let [apex, one, other] = [root, ends[0], ends[1]].map(|place| self.view.to_screen(place));
        pen.polygon(&[apex, one, other]);
        pen.fill(accent.faded(0.16));
        pen.polygon(&lit);
        pen.paint(Some(accent.faded(0.3)), Some(Stroke::solid(accent, 1.6)));
        pen.line(one, apex);
        pen.line_to(other);
        pen.stroke(Stroke::solid(accent, 1.6));
        pen.line(one, other);
        pen.stroke(Stroke::solid(self.palette.ink, 4.0));
    }
}
