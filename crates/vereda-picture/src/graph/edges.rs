//! The edges, their arrowheads, and the routes along them.

use glam::DVec2;

use super::curve::Curve;
use super::moment::Role;
use super::picture::{MOST_MARKS, Painter, batched};
use crate::{Pen, Stroke};

/// Nodes smaller than this have no room for arrowheads.
const LEAST_RADIUS_FOR_ARROWS: f64 = 3.5;

impl Painter<'_> {
    pub(super) fn edge_stroke(&self, role: Role) -> Stroke {
        let palette = self.palette;
        let weight = (self.radius / 11.0).clamp(0.6, 1.0);
        match role {
            Role::Plain => Stroke::solid(self.grey(0.27), 1.3 * weight),
            Role::Parent => Stroke::solid(palette.late, 2.2 * weight),
            Role::Route => Stroke::solid(palette.accent, 3.6 * weight),
            Role::Path => Stroke::solid(palette.path, 4.0 * weight),
        }
    }

    /// Bands under the selected edge and those on which h is inconsistent.
    pub(super) fn edge_marks(&self, pen: &mut dyn Pen) {
        let (palette, width) = (self.palette, (self.radius * 0.8).max(3.0));
        let flagged =
            self.edges.iter().filter(|&&index| self.is_inconsistent(index)).take(MOST_MARKS);
        let band = Stroke::solid(palette.structure.faded(0.24), width * 0.8);
        batched(pen, flagged, None, Some(band), |pen, &index| {
            self.add_curve(pen, self.curve(index), 1.0);
        });
        if let Some(index) =
            self.picture.selected_edge.filter(|&index| index < self.graph.edges().len())
        {
            self.add_curve(pen, self.curve(index), 1.0);
            pen.stroke(Stroke::solid(palette.accent.faded(0.25), width + 2.0));
        }
    }

    pub(super) fn edges_in(&self, pen: &mut dyn Pen, role: Role) {
        let stroke = self.edge_stroke(role);
        let edges: Vec<_> =
            self.edges.iter().copied().filter(|&index| self.moment.edges[index] == role).collect();
        let has_arrow = |&index: &usize| {
            self.graph.edges()[index].is_directed && self.radius >= LEAST_RADIUS_FOR_ARROWS
        };
        batched(pen, edges.iter().copied(), None, Some(stroke), |pen, index| {
            let until =
                if has_arrow(&index) { self.arrowhead(index, stroke.width).share } else { 1.0 };
            self.add_curve(pen, self.curve(index), until);
        });
        let colour = if role == Role::Plain { self.grey(0.45) } else { stroke.colour };
        batched(pen, edges.into_iter().filter(has_arrow), Some(colour), None, |pen, index| {
            pen.polygon(&self.arrowhead(index, stroke.width).corners);
        });
    }

    /// Adds the first `share` of a curve. Long lines are cut at the screen's edge, since dashing
    /// one takes time in proportion to its length.
    fn add_curve(&self, pen: &mut dyn Pen, curve: Curve, share: f64) {
        if !curve.is_straight() {
            let pieces = curve.segments().count() as u32;
            pen.move_to(curve.from);
            (1..=pieces).for_each(|piece| {
                pen.line_to(curve.at(share * f64::from(piece) / f64::from(pieces)));
            });
        } else if let Some([from, to]) =
            self.screen().grown(8.0).clip([curve.from, curve.at(share)])
        {
            pen.line(from, to);
        }
    }

    fn arrowhead(&self, index: usize, line_width: f64) -> Arrowhead {
        let (curve, node) = (self.curve(index), self.graph.edges()[index].to);
        let length = (self.radius * 0.6).clamp(4.5, 8.0) + line_width;
        let tip = curve.at(curve.entering(|point| self.covers(node, point)));
        let share =
            curve.entering(|point| self.covers(node, point) || point.distance(tip) < length * 0.8);
        let back = (curve.at(share) - tip)
            .normalize_or((curve.from - curve.to).normalize_or_zero())
            * length;
        let across = back.perp() * 0.42;
        Arrowhead { corners: [tip, tip + back + across, tip + back - across], share }
    }

    /// The centre and radius of a circle that labels keep off, so that an arrowhead is seen at every step.
    pub(super) fn arrowhead_disc(&self, index: usize) -> (DVec2, f64) {
        let (curve, reach) = (self.curve(index), self.reach(self.graph.edges()[index].to));
        (curve.at(curve.entering(|point| point.distance(curve.to) < reach + 3.0)), 4.0)
    }
}

struct Arrowhead {
    corners: [DVec2; 3],
    /// How far along its edge the line stops.
    share: f64,
}
