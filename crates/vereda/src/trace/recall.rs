//! The details of one step of a trace that has dropped its log, read from a search paused there.

use super::{CellState, Entry, Queued, Trace};
use crate::index::{NodeId, heading};
use crate::search::frontier::Order;
use crate::search::nodes::Nodes;
use crate::{Algorithm, End, Expands, GoalTest, Rect};

/// How much of the frontier is recalled.
const FRONTIER_HEAD: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Recalled<N> {
    step: u32,
    area: Rect,
    pub(super) taken: Option<Entry<N>>,
    /// From that entry back.
    pub(super) route: Vec<N>,
    /// For the cells of `area` that have one, by ascending number.
    entries: Vec<(NodeId, Entry<N>)>,
    frontier_size: usize,
    frontier_head: Vec<Entry<N>>,
}

impl<N: Clone> Recalled<N> {
    pub(super) fn entry(&self, node: NodeId) -> Option<Entry<N>> {
        let index = self.entries.binary_search_by_key(&node, |&(node, _)| node).ok()?;
        Some(self.entries[index].1.clone())
    }

    pub(super) fn frontier(&self, limit: usize) -> (usize, Vec<Entry<N>>) {
        (self.frontier_size, self.frontier_head.iter().take(limit).cloned().collect())
    }
}

impl<N> Trace<N> {
    pub(super) fn recalled_at(&self, step: u32) -> Option<&Recalled<N>> {
        self.recalled.as_ref().filter(|recalled| recalled.step == step.min(self.steps))
    }
}

impl Trace {
    /// Whether [`crate::Searcher::recall`] has nothing to add about `step` and the cells of `area`.
    pub fn knows(&self, step: u32, area: Rect) -> bool {
        // These do not keep what they know cell by cell, and are far too short to need recalling.
        let is_sparse = match self.query.options.algorithm.info().expands {
            Expands::Cells | Expands::Segments => false,
            Expands::JumpPoints => self.query.options.algorithm == Algorithm::JpsPlus,
            Expands::Entrances
            | Expands::Nothing
            | Expands::Corners
            | Expands::Polygons
            | Expands::Intervals => true,
        };
        let area = area.intersection(self.layout.bounds());
        self.bookmark.is_none()
            || self.query.options.searches_paths()
            || self.log.is_some()
            || is_sparse
            || self.recalled_at(step).is_some_and(|recalled| recalled.area == area)
    }

    /// `sides` are the nodes of the searches from the start and from the goal, after `step`.
    pub(crate) fn recall(
        &mut self,
        step: u32,
        area: Rect,
        taken: Option<(NodeId, End)>,
        sides: [&Nodes; 2],
    ) {
        let (layout, options) = (self.layout, &self.query.options);
        let order = Order::of(options);
        let ends: &[End] =
            if self.has_two_fronts { &[End::Start, End::Goal] } else { &[End::Start] };
        let entry = |node: NodeId, side: End| {
            let (nodes, point) = (sides[side as usize], layout.point(node));
            let (cost, parent) = (nodes.cost(node)?, nodes.parent(node));
            let estimate = match self.plan.as_ref().filter(|plan| plan.is_priced) {
                Some(plan) => plan.goals.estimate(side == End::Goal, node, point),
                None => options.heuristic_in_force().toward(self.end(side.other())).estimate(point),
            };
            let step =
                self.visits.get(parent).expanded().filter(|_| parent != node).unwrap_or_default();
            let entry = Entry {
                point,
                step,
                side,
                parent: (parent != node).then(|| layout.point(parent)),
                cost: self.unit.value(cost),
                estimate: self.unit.value(estimate.into()),
                priority: self.unit.value(order.priority(cost, estimate)),
            };
            // A step queues its neighbours in the order of their directions.
            let count = step * 8 + entry.parent.map_or(0, |parent| heading(parent, point) as u32);
            let queued = Queued { node, cost, estimate: estimate.into(), step, count, rank: node };
            let is_next = options.goal_test == GoalTest::Generate && self.ends_at(point);
            Some(((!is_next).then(|| self.unit.turn(options, order, &queued)), entry))
        };
        let either = |node| ends.iter().find_map(|&side| entry(node, side));
        let open = self.visits.written().filter(|(_, visit)| visit.at(step) == CellState::Frontier);
        let (mut frontier_size, mut head) = (0, Vec::new());
        for ranked in open.filter_map(|(node, _)| either(node)) {
            frontier_size += 1;
            super::keep_lowest(&mut head, ranked, FRONTIER_HEAD);
        }
        let (area, route) = (area.intersection(layout.bounds()), taken.into_iter());
        let route = route.flat_map(|(node, side)| sides[side as usize].route_back(node));
        self.recalled = Some(Recalled {
            step,
            area,
            taken: taken.and_then(|(node, side)| Some(entry(node, side)?.1)),
            route: route.map(|node| layout.point(node)).collect(),
            entries: area
                .points()
                .map(|point| layout.node(point))
                .filter_map(|node| Some((node, either(node)?.1)))
                .collect(),
            frontier_size,
            frontier_head: head.into_iter().map(|(_, entry)| entry).collect(),
        });
    }
}
