//! The map's cells as a space to search, under any rules and conventions.

use super::estimate::Estimates;
use super::frontier::Frontier;
use super::goals::Goals;
use super::observer::Observer;
use super::step::{Edges, Expander, Problem, Search};
use crate::cost::Cost;
use crate::index::{NodeId, directions_in};
use crate::movement::Steps;

#[derive(Clone, Copy)]
pub(crate) struct RuledCells<'a> {
    pub(crate) steps: Steps<'a>,
    goals: &'a Goals,
    estimates: &'a Estimates,
    /// By direction: what a step adds to a node's number.
    offsets: [NodeId; 8],
    /// Whether it follows the moves from their ends to their starts.
    is_backward: bool,
}

impl<'a> RuledCells<'a> {
    pub(super) fn new(steps: Steps<'a>, goals: &'a Goals, is_backward: bool) -> Self {
        let offsets = std::array::from_fn(|way| steps.table.layout.neighbour(0, way));
        Self { steps, goals, offsets, estimates: goals.estimates(is_backward), is_backward }
    }

    #[cold]
    #[inline(never)]
    fn take_portals<F: Frontier, O: Observer>(
        &self,
        node: NodeId,
        cost: Cost,
        search: &mut Search<F, O>,
    ) {
        for (end, portal) in self.steps.portals(node, self.is_backward) {
            search.offer(self, end, cost + self.steps.prices.of(portal), node);
        }
    }
}

impl Expander for RuledCells<'_> {
    fn node_count(&self) -> usize {
        self.steps.table.layout.node_count()
    }

    #[cold]
    #[inline(never)]
    fn estimate(&self, node: NodeId) -> u32 {
        self.goals.estimate(self.is_backward, node, self.steps.table.layout.point(node))
    }

    #[inline(always)]
    fn expand<F: Frontier, O: Observer>(
        &self,
        node: NodeId,
        cost: Cost,
        search: &mut Search<F, O>,
    ) {
        let layout = self.steps.table.layout;
        let mut room = None;
        let prices = self.steps.step_prices(node, self.is_backward, &mut room);
        let better = search.improved(layout, node, cost, prices)
            & self.steps.directions(node, self.is_backward);
        let estimates = self.estimates.around(layout.point(node));
        for direction in directions_in(better) {
            let next = node.wrapping_add(self.offsets[direction]);
            let cost = cost + prices[direction];
            let estimate = estimates(direction, cost).unwrap_or_else(|| self.estimate(next));
            debug_assert_eq!(estimate, self.estimate(next));
            search.open(next, cost, estimate, node);
        }
        if self.steps.links.has_portal(node, self.is_backward) {
            self.take_portals(node, cost, search);
        }
    }
}

impl Problem<Cost> for RuledCells<'_> {
    const IS_GRID: bool = true;

    fn suits_buckets(&self) -> bool {
        self.steps.prices.suit_buckets()
    }

    fn start(&self) -> NodeId {
        self.goals.ends[0]
    }

    /// Only a search from both ends asks, and that has one goal.
    fn goals(&self) -> &[NodeId] {
        &self.goals.ends[1..]
    }

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.goals.holds(node)
    }

    /// Cells are numbered by row, then column.
    fn rank(&self, node: NodeId) -> u32 {
        node
    }
}

impl Edges<Cost> for RuledCells<'_> {
    fn successors(&self, node: NodeId, mut each: impl FnMut(NodeId, Cost)) {
        self.steps.each_move(node, self.is_backward, &mut each);
    }

    fn reversed(&self) -> Self {
        Self::new(self.steps, self.goals, true)
    }
}
