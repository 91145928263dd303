//! The places at which a search under any rules may end.

use std::ops::Range;

use super::Query;
use super::estimate::Estimates;
use crate::index::NodeId;
use crate::movement::{Places, Steps};
use crate::{Grid, Moves, Point, Rect};

#[derive(Clone, Debug, Default)]
pub(crate) struct Goals {
    /// The goals that the search heads for.
    pub(crate) points: Vec<Point>,
    /// The start, and the first goal.
    pub(crate) ends: [NodeId; 2],
    places: Places,
    /// The places are all among these nodes, which is quicker to ask.
    span: Range<NodeId>,
    /// Toward the goals, and back toward the start.
    estimates: [Estimates; 2],
    /// Whether a goal waits until every other node with its f has been expanded.
    go_last: bool,
}

/// The block of the map that holds every place at most `within` steps from `goal`.
fn block_around(goal: Point, within: u32, bounds: Rect) -> Rect {
    Rect::cell(goal).grown(within.min(crate::MAX_SIDE as u32) as i32).intersection(bounds)
}

/// The places of the map at most `within` steps from `goal`.
pub(super) fn places_around(
    goal: Point,
    within: u32,
    moves: Moves,
    bounds: Rect,
) -> impl Iterator<Item = Point> {
    block_around(goal, within, bounds)
        .points()
        .filter(move |&place| moves.steps(place, goal) <= within)
}

impl Goals {
    /// The estimate at a place, which has the number `node`.
    pub(crate) fn estimate(&self, is_backward: bool, node: NodeId, place: Point) -> u32 {
        self.estimates(is_backward).at(place)
            + u32::from(self.go_last && self.places.contains(node))
    }

    pub(super) fn estimates(&self, is_backward: bool) -> &Estimates {
        &self.estimates[usize::from(is_backward)]
    }

    /// Whether the search may end at `node`.
    #[inline(always)]
    pub(crate) fn holds(&self, node: NodeId) -> bool {
        self.span.contains(&node) && self.places.contains(node)
    }

    /// Works out all else from the points.
    pub(super) fn aim(&mut self, grid: &Grid, steps: &Steps, query: &Query, within: u32) {
        let (layout, options) = (steps.table.layout, &query.options);
        self.ends = [query.start, query.goal].map(|end| layout.node(end));
        self.go_last = options.fewest_turns;
        self.places.reset(layout);
        self.span = Range { start: NodeId::MAX, end: 0 };
        for &goal in &self.points {
            let block = block_around(goal, within, grid.bounds());
            self.span.start = self.span.start.min(layout.node((block.left, block.top).into()));
            self.span.end = self.span.end.max(layout.node((block.right, block.bottom - 1).into()));
            if options.rules.moves == Moves::Eight {
                self.places.fill(layout, block);
            } else {
                let places = places_around(goal, within, options.rules.moves, grid.bounds());
                places.for_each(|place| self.places.insert(layout.node(place)));
            }
        }
        let heuristic = options.heuristic_in_force();
        self.estimates[0].aim(steps, heuristic, &self.points, within, grid.portals());
        let is_consistent = heuristic.overestimate(options.rules) <= 1.0 && !options.counts_moves();
        if is_consistent && grid.portals().is_empty() {
            self.estimates[0].rank_from(query.start);
        }
        if options.algorithm.info().is_from_both_ends {
            self.estimates[1].aim(steps, heuristic, &[query.start], 0, &[]);
        }
        if self.go_last {
            self.estimates.iter_mut().for_each(Estimates::forgo_shortcut);
        }
    }
}
