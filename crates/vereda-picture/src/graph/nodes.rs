//! The nodes, their numbers, and the marks on them. The start has a ring and a goal is a diamond.

use glam::{DVec2, dvec2};
use vereda::End;

use super::moment::State;
use super::picture::{Painter, batched};
use crate::{Align, Colour, Pen, Stroke, text};

/// The start, the goals and the current node are never smaller than this.
const LEAST_MARKED_RADIUS: f64 = 5.0;
/// From a goal's centre to its corners, in radii.
const DIAMOND: f64 = 1.36;
/// From a node to the middle of its ring, in radii.
const RING: f64 = 0.24;
/// A node that the search has not reached is smaller.
const UNSEEN: f64 = 0.72;
const LEAST_NUMBER_SIZE: f64 = 7.5;

impl Painter<'_> {
    pub(super) fn is_goal(&self, node: u32) -> bool {
        self.picture.scene.goals.contains(&node)
    }

    fn is_start(&self, node: u32) -> bool {
        self.picture.scene.start == Some(node)
    }

    pub(super) fn is_end(&self, node: u32) -> bool {
        self.is_start(node) || self.is_goal(node)
    }

    fn marked_radius(&self) -> f64 {
        self.radius.max(LEAST_MARKED_RADIUS)
    }

    /// How far a node and its marks reach, at any step.
    pub(super) fn reach(&self, node: u32) -> f64 {
        self.marked_radius() * if self.is_goal(node) { DIAMOND } else { 1.0 + RING } + 1.0
    }

    /// Whether a point is under a node as it is now drawn.
    pub(super) fn covers(&self, node: u32, point: DVec2) -> bool {
        let offset = point - self.at(node);
        if self.is_goal(node) {
            return offset.abs().element_sum() < self.reach(node) + 1.5;
        }
        let radius = if self.is_start(node) || self.moment.current == Some(node) {
            self.reach(node)
        } else {
            self.radius_in(self.moment.nodes[node as usize].state)
        };
        offset.length() < radius + 1.0
    }

    pub(super) fn radius_in(&self, state: State) -> f64 {
        self.radius * if state == State::Unseen { UNSEEN } else { 1.0 }
    }

    pub(super) fn fill_in(&self, state: State) -> Colour {
        let palette = self.palette;
        match state {
            State::Unseen => palette.paper,
            State::Earlier => palette.early,
            State::Expanded(End::Start) => palette.late.mix(palette.early, 0.2),
            State::Expanded(End::Goal) => palette.returning[1].mix(palette.returning[0], 0.2),
            State::Frontier => palette.frontier,
        }
    }

    fn outline_in(&self, state: State) -> Option<Stroke> {
        let width = (self.radius / 8.0).clamp(0.8, 1.4);
        match state {
            State::Unseen => Some(Stroke::solid(self.grey(0.48), width)),
            State::Earlier => Some(Stroke::solid(self.palette.late, width)),
            State::Expanded(_) => None,
            State::Frontier => {
                Some(Stroke::solid(self.palette.frontier.mix(self.palette.ink, 0.22), width))
            }
        }
    }

    pub(super) fn plain_nodes(&self, pen: &mut dyn Pen) {
        for state in State::ALL {
            let nodes = self.nodes.iter().filter(|&&node| {
                self.moment.nodes[node as usize].state == state && !self.is_goal(node)
            });
            batched(pen, nodes, Some(self.fill_in(state)), self.outline_in(state), |pen, &node| {
                pen.circle(self.at(node), self.radius_in(state));
            });
        }
    }

    pub(super) fn selection(&self, pen: &mut dyn Pen) {
        if let Some(node) =
            self.picture.selected_node.filter(|node| self.graph.nodes().contains(node))
        {
            pen.circle(self.at(node), self.reach(node) + 5.0);
            let accent = self.palette.accent;
            pen.paint(Some(accent.faded(0.18)), Some(Stroke::dashed(accent, 1.2)));
        }
    }

    /// The ends and the current node, over everything else.
    pub(super) fn marked_nodes(&self, pen: &mut dyn Pen) {
        let (palette, radius) = (self.palette, self.marked_radius());
        let width = (radius / 5.5).clamp(1.6, 2.4);
        let is_marked = |&&node: &&u32| self.is_end(node) || self.moment.current == Some(node);
        for &node in self.nodes.iter().filter(is_marked) {
            let (centre, state) = (self.at(node), self.moment.nodes[node as usize].state);
            let is_current = self.moment.current == Some(node);
            let fill = if is_current { palette.accent } else { self.fill_in(state) };
            if self.is_start(node) || !self.is_goal(node) {
                let colour = if self.is_start(node) { palette.start } else { palette.ink };
                pen.circle(centre, radius * (1.0 + RING));
                pen.paint(Some(palette.paper), Some(Stroke::solid(colour, width)));
            }
            if self.is_goal(node) {
                pen.diamond(centre, radius * DIAMOND);
                pen.paint(Some(fill), Some(Stroke::solid(palette.path, width)));
            } else {
                pen.circle(centre, radius.min(radius * (1.0 + RING) - width));
                pen.fill(if state == State::Unseen { palette.start.faded(0.25) } else { fill });
            }
        }
    }

    /// Each expanded node's place in the order of expansion, if it fits inside.
    pub(super) fn numbers(&self, pen: &mut dyn Pen) {
        let largest = (self.radius * 1.25).min(13.0);
        if largest < LEAST_NUMBER_SIZE {
            return;
        }
        for &node in &self.nodes {
            let Some(step) = self.moment.nodes[node as usize].expanded else { continue };
            let number = self.picture.trace.expanded(step).to_string();
            let size = largest.min(self.radius * 1.7 / text::width(&number, 1.0)).round();
            let is_current = self.moment.current == Some(node);
            let colour = if is_current { self.palette.paper } else { self.palette.ink };
            if size >= LEAST_NUMBER_SIZE {
                pen.text(&number, self.at(node), size, Align::Centre, colour);
            }
        }
    }

    /// The centre and radius of the warning sign on a node whose h overestimates.
    pub(super) fn warning_disc(&self, node: u32) -> (DVec2, f64) {
        let radius = (self.radius * 0.52).max(4.0);
        (self.at(node) + dvec2(0.72, -0.72) * (self.radius + radius * 0.6), radius)
    }

    pub(super) fn warnings(&self, pen: &mut dyn Pen) {
        let (colour, paper) = (self.palette.structure, self.palette.paper);
        let signs = || self.overestimates().map(|node| self.warning_disc(node));
        batched(
            pen,
            signs(),
            Some(colour),
            Some(Stroke::solid(paper, 1.0)),
            |pen, (centre, radius)| {
                pen.circle(centre, radius);
            },
        );
        batched(pen, signs(), Some(paper), None, |pen, (centre, radius)| {
            pen.rect(centre + dvec2(-0.12, -0.58) * radius, dvec2(0.24, 0.7) * radius);
            pen.circle(centre + dvec2(0.0, 0.44) * radius, 0.15 * radius);
        });
    }
}
