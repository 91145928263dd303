//! The search loop, written once.

use super::Status;
use super::frontier::Frontier;
use super::nodes::{CLOSED, Mark, Nodes};
use super::observer::Observer;
use crate::cost::Cost;
use crate::index::{Edge, NodeId};

/// What is searched: cells, jump points, or the entrances of clusters.
pub(super) trait Space {
    fn node_count(&self) -> usize;

    fn estimate(&self, node: NodeId) -> u32;

    /// Offers each successor of `node`, which was reached at `cost`.
    fn expand<F: Frontier, O: Observer>(&self, node: NodeId, cost: Cost, search: &mut Search<F, O>);
}

/// The parts of a search, lent for as long as it runs. Their owner keeps them between slices.
pub(super) struct Search<'a, F, O> {
    pub(super) nodes: &'a mut Nodes,
    pub(super) frontier: &'a mut F,
    pub(super) observer: &'a mut O,
}

impl<F: Frontier, O: Observer> Search<'_, F, O> {
    pub(super) fn begin(&mut self, space: &impl Space, source: NodeId) {
        let estimate = space.estimate(source);
        self.nodes.reset(space.node_count());
        self.frontier.clear(estimate.into());
        self.open(source, 0, estimate, source);
    }

    /// Takes at most `budget` steps, and subtracts those taken. Ends when it takes a node for which
    /// `is_goal` holds, or when the frontier is empty.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        space: &impl Space,
        mut is_goal: impl FnMut(NodeId) -> bool,
        budget: &mut u64,
    ) -> Status {
        let mut left = *budget;
        let status = loop {
            if left == 0 {
                break Status::Searching;
            }
            let Some(node) = self.frontier.pop(self.nodes) else { break Status::NoPath };
            left -= 1;
            let cost = self.nodes.take(node);
            self.observer.expanded(node);
            if is_goal(node) {
                break Status::Found;
            }
            space.expand(node, cost, self);
        };
        *budget = left;
        status
    }

    /// Begins at `start` if the search `is_fresh`, and runs toward `goal`.
    pub(super) fn seek(
        &mut self,
        space: &impl Space,
        [start, goal]: [NodeId; 2],
        is_fresh: bool,
        budget: &mut u64,
    ) -> Status {
        if is_fresh {
            self.begin(space, start);
        }
        self.run(space, |node| node == goal, budget)
    }

    /// Whether a node with this mark should be queued at `cost`.
    #[inline]
    pub(super) fn improves(&self, mark: Mark, cost: Cost) -> bool {
        let mark = if F::REOPENS { mark & !CLOSED } else { mark };
        self.nodes.mark(if F::REQUEUES { 0 } else { cost }) > mark
    }

    #[inline(always)]
    pub(super) fn open(&mut self, node: NodeId, cost: Cost, estimate: u32, parent: NodeId) {
        self.nodes.open(node, cost, parent);
        self.frontier.push(node, cost, estimate);
        if self.frontier.cuts_off(cost, estimate) {
            self.observer.cut_off(node, cost, estimate, parent);
        } else {
            self.observer.opened(node, cost, estimate, parent);
        }
    }

    /// Queues `node` if `cost` is an improvement.
    #[inline(always)]
    pub(super) fn offer(&mut self, space: &impl Space, node: NodeId, cost: Cost, parent: NodeId) {
        self.offer_with(node, cost, parent, || space.estimate(node));
    }

    /// The same, for a caller that can estimate faster than from the node alone.
    #[inline(always)]
    pub(super) fn offer_with(
        &mut self,
        node: NodeId,
        cost: Cost,
        parent: NodeId,
        estimate: impl FnOnce() -> u32,
    ) {
        if self.improves(self.nodes.marks[node as usize], cost) {
            self.open(node, cost, estimate(), parent);
        }
    }

    /// Offers the ends of `edges`, from `parent` at `cost`.
    #[inline(always)]
    pub(super) fn offer_all(
        &mut self,
        space: &impl Space,
        edges: &[Edge],
        cost: Cost,
        parent: NodeId,
    ) {
        for edge in edges {
            self.offer(space, edge.to, cost + Cost::from(edge.cost), parent);
        }
    }
}
