//! The search loop, written once.

use super::Status;
use super::frontier::Frontier;
use super::nodes::Nodes;
use super::observer::Observer;
use crate::cost::{Cost, Number};
use crate::index::{Edge, Layout, NodeId};

/// What the loop searches, by numbered nodes: cells, jump points, entrances or any space's nodes.
pub(crate) trait Expander<C: Number = Cost> {
    /// The nodes that are known before the search begins.
    fn node_count(&self) -> usize;

    fn estimate(&self, node: NodeId) -> C::Estimate;

    /// Offers each successor of `node`, which was reached at `cost`.
    fn expand<F: Frontier<C>, O: Observer>(
        &self,
        node: NodeId,
        cost: C,
        search: &mut Search<F, O, C>,
    );
}

/// A space with its ends: all that a textbook's algorithm needs.
pub(crate) trait Problem<C: Number>: Expander<C> + Sized {
    /// Whether these are a grid's cells, whose estimates are consistent and hold in both directions.
    const IS_GRID: bool = false;
    /// Whether they are so under plain rules and conventions, with one goal.
    const IS_PLAIN: bool = false;

    /// Whether a grid's steps are cheap enough for a ring of buckets.
    fn suits_buckets(&self) -> bool {
        false
    }

    fn start(&self) -> NodeId;

    /// In ascending order.
    fn goals(&self) -> &[NodeId];

    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        match self.goals() {
            &[goal] => node == goal,
            goals => goals.binary_search(&node).is_ok(),
        }
    }

    /// Where a node's name comes in the order of all names.
    fn rank(&self, node: NodeId) -> u32;

    /// Where the nodes are [paths](super::paths), the node at which one ends.
    fn end_of(&self, node: NodeId) -> NodeId {
        node
    }

    /// Whether a node that waits on the frontier should no longer be taken.
    fn is_dropped(&self, _node: NodeId, _cost: C) -> bool {
        false
    }

    /// Called before each round of a search.
    fn restart(&self) {}
}

/// A problem whose edges can be listed and turned round.
pub(crate) trait Edges<C: Number>: Problem<C> {
    /// Gives `each` every successor, with the cost of the edge to it.
    fn successors(&self, node: NodeId, each: impl FnMut(NodeId, C));

    /// The same problem with every edge turned round, and any estimates aimed at the start.
    fn reversed(&self) -> Self;
}

/// The parts of a running search. `Searcher` owns them, so that a paused search can resume.
pub(crate) struct Search<'a, F, O, C: Number = Cost> {
    pub(crate) nodes: &'a mut Nodes<C>,
    pub(crate) frontier: &'a mut F,
    pub(crate) observer: &'a mut O,
}

impl<C: Number, F: Frontier<C>, O: Observer> Search<'_, F, O, C> {
    pub(crate) fn begin(&mut self, space: &impl Expander<C>, source: NodeId) {
        self.begin_at(space, &[source]);
    }

    pub(crate) fn begin_at(&mut self, space: &impl Expander<C>, sources: &[NodeId]) {
        self.nodes.reset(space.node_count());
        let lowest = sources.iter().map(|&source| space.estimate(source).into()).min();
        self.frontier.clear(lowest.unwrap_or_default());
        for &source in sources {
            self.open(source, C::default(), space.estimate(source), source);
        }
    }

    /// Takes at most `budget` steps, and subtracts those taken. Ends when it takes a node for which
    /// `is_goal` holds, or when the frontier is empty.
    #[inline(never)]
    pub(crate) fn run(
        &mut self,
        space: &impl Expander<C>,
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
    pub(crate) fn seek(
        &mut self,
        space: &impl Expander<C>,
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
    pub(crate) fn improves(&self, mark: C::Mark, cost: C) -> bool {
        self.beats(mark, self.nodes.mark(cost))
    }

    /// The same, given the mark of that cost.
    #[inline(always)]
    fn beats(&self, mark: C::Mark, offered: C::Mark) -> bool {
        let mark = if self.frontier.reopens() { mark & !self.nodes.closed_bit() } else { mark };
        if self.frontier.requeues() {
            self.nodes.mark(C::default()) >= mark
        } else {
            offered > mark
        }
    }

    #[inline(always)]
    pub(crate) fn open(&mut self, node: NodeId, cost: C, estimate: C::Estimate, parent: NodeId) {
        self.nodes.open(node, cost, parent);
        self.frontier.push(node, cost, estimate);
        if self.frontier.cuts_off(cost, estimate) {
            self.observer.cut_off(node, cost.bits(), estimate.into().bits(), parent);
        } else {
            self.observer.opened(node, cost.bits(), estimate.into().bits(), parent);
        }
    }

    /// Queues `node` if `cost` is an improvement.
    #[inline(always)]
    pub(crate) fn offer(
        &mut self,
        space: &impl Expander<C>,
        node: NodeId,
        cost: C,
        parent: NodeId,
    ) {
        self.offer_with(node, cost, parent, || space.estimate(node));
    }

    /// The same, for a caller that can estimate faster than from the node alone.
    #[inline(always)]
    pub(crate) fn offer_with(
        &mut self,
        node: NodeId,
        cost: C,
        parent: NodeId,
        estimate: impl FnOnce() -> C::Estimate,
    ) {
        if self.improves(self.nodes.mark_of(node), cost) {
            self.open(node, cost, estimate(), parent);
        }
    }
}

impl<F: Frontier, O: Observer> Search<'_, F, O> {
    /// The directions of those neighbours of a cell that should be queued at `cost` plus their `prices`.
    #[inline(always)]
    pub(crate) fn improved(
        &self,
        layout: Layout,
        node: NodeId,
        cost: Cost,
        prices: &[impl Copy + Into<Cost>; 8],
    ) -> u8 {
        // All eight are compared without a branch: which ones improve is too irregular to predict.
        let (marks, own) = (self.nodes.marks_around(layout, node), self.nodes.mark(cost));
        let beats = |way: usize| self.beats(marks[way], own - prices[way].into());
        (0..8).rev().fold(0, |set, way| set + set + u32::from(beats(way))) as u8
    }

    /// Offers the ends of `edges`, from `parent` at `cost`.
    #[inline(always)]
    pub(crate) fn offer_all(
        &mut self,
        space: &impl Expander,
        edges: &[Edge],
        cost: Cost,
        parent: NodeId,
    ) {
        for edge in edges {
            self.offer(space, edge.to, cost + Cost::from(edge.cost), parent);
        }
    }
}
