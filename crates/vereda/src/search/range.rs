//! All that a unit can reach for some cost.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::nodes::Nodes;
use super::sweep::Sweep;
use crate::{Grid, Point};

/// Sums that are equal may differ by this share of their size.
const ROUNDING: f64 = 1e-9;
/// The search's own integers may be out by this share.
const SEARCH_ROUNDING: f64 = 1e-4;

/// A place in a [`Range`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reached {
    /// The place.
    pub point: Point,
    /// The least cost of getting there.
    pub cost: f64,
    /// The place before it on the way; none for the start.
    pub parent: Option<Point>,
}

/// The places that a unit can reach for at most some cost, and the way to each: see
/// [`Searcher::range`](crate::Searcher::range). It borrows nothing, and edits do not change it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Range {
    places: IndexMap<Point, (f64, Option<Point>), FxBuildHasher>,
}

impl Range {
    /// `sweep` has just set out.
    pub(super) fn of(sweep: &mut Sweep, grid: &Grid, nodes: &mut Nodes, most: f64) -> Self {
        let (mut range, table) = (Self::default(), &sweep.movement.layer(grid).table);
        let limit = most * sweep.one() * (1.0 + SEARCH_ROUNDING);
        while !sweep.advance(grid, table, nodes, &mut 1)
            && nodes.cost(nodes.latest).is_some_and(|cost| cost as f64 <= limit)
        {
            let [place, parent] =
                [nodes.latest, nodes.parent(nodes.latest)].map(|node| table.layout.point(node));
            let parent = Some(parent).filter(|&parent| parent != place);
            let steps = sweep.movement.steps(grid, table);
            let cost = parent.map_or(Some(0.0), |parent| {
                Some(range.cost(parent)? + steps.move_cost(parent, place)?)
            });
            if let Some(cost) = cost.filter(|&cost| cost <= most * (1.0 + ROUNDING)) {
                range.places.insert(place, (cost, parent));
            }
            nodes.spare_memory(true);
        }
        range
    }

    /// Every place, cheapest first. The first is the start.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Reached> {
        self.places.iter().map(|(&point, &(cost, parent))| Reached { point, cost, parent })
    }

    /// The least cost of getting to `point`, if it is in the range.
    pub fn cost(&self, point: impl Into<Point>) -> Option<f64> {
        self.places.get(&point.into()).map(|&(cost, _)| cost)
    }

    /// A shortest path from the start to `point`, both included; empty if it is not in the range.
    pub fn path_to(&self, point: impl Into<Point>) -> Vec<Point> {
        let end = Some(point.into()).filter(|point| self.places.contains_key(point));
        let mut path: Vec<Point> =
            std::iter::successors(end, |place| self.places.get(place)?.1).collect();
        path.reverse();
        path
    }
}
