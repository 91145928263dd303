//! Picks the place to head for when the goal cannot be reached.

use super::Status;
use super::cells::{Cells, Pricing};
use super::context::GridContext;
use super::observer::Observer;
use super::step::Search;
use crate::index::Layer;
use crate::{Heuristic, Point, Rect};

/// The reachable places that lie nearest the goal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidates {
    /// One of them.
    pub(crate) first: Point,
    is_tied: bool,
    /// The place nearest the goal that choosing among them has expanded.
    pub(crate) closest: Point,
}

impl Candidates {
    /// None if the goal itself can be reached.
    pub(crate) fn of(layer: &Layer, start: Point, goal: Point) -> Option<Self> {
        let region = layer.regions.region(&layer.table, start)?;
        let first =
            layer.regions.nearest(&layer.table, region, goal).filter(|&first| first != goal)?;
        let distance = first.distance_squared(goal);
        let rows = Rect::cell(goal)
            .grown(distance.isqrt() as i32)
            .intersection(layer.table.layout.bounds());
        let circle = (rows.top..rows.bottom).flat_map(|y| {
            let across = (distance - u64::from(y.abs_diff(goal.y)).pow(2)).isqrt() as i32;
            [goal.x - across, goal.x + across].map(|x| Point::new(x, y))
        });
        let mut rivals =
            circle.filter(|&point| point != first && point.distance_squared(goal) == distance);
        let is_tied = rivals.any(|point| rows.contains(point) && layer.joins(start, point));
        Some(Self { first, is_tied, closest: start })
    }

    /// The one that is cheapest to reach, unless the steps run out first.
    pub(crate) fn choose(
        &mut self,
        context: &mut GridContext,
        observer: &mut impl Observer,
    ) -> Option<Point> {
        if !self.is_tied {
            return Some(self.first);
        }
        let (layout, goal) = (context.layout(), context.query.goal);
        // The straight line is the same from all of them, so A* takes the cheapest first.
        let cells = Cells {
            estimator: Heuristic::Euclidean.toward(goal),
            ..context.cells(goal, Pricing::Forward)
        };
        let (start, memory) = (context.ends()[0], &mut *context.memory);
        let mut search =
            Search { nodes: &mut memory.nodes, frontier: &mut memory.buckets, observer };
        if context.is_fresh {
            search.begin(&cells, start);
        }
        let is_candidate = |node| {
            let distance = layout.point(node).distance_squared(goal);
            if distance < self.closest.distance_squared(goal) {
                self.closest = layout.point(node);
            }
            distance == self.first.distance_squared(goal)
        };
        match search.run(&cells, is_candidate, &mut context.steps) {
            Status::Searching => None,
            Status::Found => Some(self.closest),
            // An edit has cut them off.
            _ => Some(self.first),
        }
    }
}
