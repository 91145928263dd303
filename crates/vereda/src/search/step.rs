//! The search loop, written once.

use super::Status;
use super::frontier::Frontier;
use super::nodes::{Mark, Nodes};
use super::observer::Observer;
use crate::cost::Cost;
use crate::index::NodeId;

/// What is searched: cells, or the entrances of clusters.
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
        self.nodes.reset(space.node_count());
        self.frontier.clear();
        self.open(source, 0, space.estimate(source), source);
    }

    /// Takes at most `budget` steps, and subtracts those taken. With no `goal`, it floods.
    pub(super) fn run(
        &mut self,
        space: &impl Space,
        goal: Option<NodeId>,
        budget: &mut u64,
    ) -> Status {
        let mut status = Status::Searching;
        let mut left = *budget;
        while status == Status::Searching && left > 0 {
            status = self.step(space, goal);
            left -= 1;
        }
        *budget = left;
        status
    }

    /// One expansion. A closed node is never reopened: that keeps a weighted search within its
    /// bound (Likhachev, Gordon and Thrun, 2003) and every search within one step a node.
    #[inline]
    fn step(&mut self, space: &impl Space, goal: Option<NodeId>) -> Status {
        let Some(node) = self.frontier.pop(self.nodes) else { return Status::NoPath };
        let cost = self.nodes.close(node);
        self.observer.expanded(node);
        if Some(node) == goal {
            return Status::Found;
        }
        space.expand(node, cost, self);
        Status::Searching
    }

    /// Whether a node with this mark should be queued at `cost`.
    #[inline]
    pub(super) fn improves(&self, mark: Mark, cost: Cost) -> bool {
        self.nodes.mark(if F::REQUEUES { 0 } else { cost }) > mark
    }

    #[inline]
    pub(super) fn open(&mut self, node: NodeId, cost: Cost, estimate: u32, parent: NodeId) {
        self.nodes.open(node, cost, parent);
        self.frontier.push(node, cost, estimate);
        self.observer.opened(node, cost, estimate);
    }

    /// Queues `node` if `cost` is an improvement.
    #[inline]
    pub(super) fn offer(&mut self, space: &impl Space, node: NodeId, cost: Cost, parent: NodeId) {
        if self.improves(self.nodes.marks[node as usize], cost) {
            self.open(node, cost, space.estimate(node), parent);
        }
    }
}
