//! A search of paths: each way of reaching a node is a node of its own.
//!
//! That is tree search. With a limit on depth it is also what recursion does, which may come to a
//! node by a long way while a shorter way to it still waits on the stack.

use std::cell::RefCell;

use super::frontier::Frontier;
use super::nodes::Nodes;
use super::observer::{Observer, Task};
use super::step::{Edges, Expander, Problem, Search};
use crate::Repeats;
use crate::cost::Number;
use crate::index::NodeId;

/// A round with more paths than this gives up, whatever its budget.
const MOST_PATHS: usize = 1 << 24;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tree<C: Number> {
    /// The node at which each path ends.
    pub(super) ends: Vec<NodeId>,
    /// The cost at which each node was last expanded in this round.
    pub(super) expanded: Nodes<C>,
}

impl<C: Number> Tree<C> {
    pub(super) fn is_full(&self) -> bool {
        self.ends.len() >= MOST_PATHS
    }

    fn rules_out(&self, repeats: Repeats, node: NodeId, cost: C) -> bool {
        self.is_full()
            || self.expanded.cost(node).is_some_and(|earlier| match repeats {
                Repeats::Reopen => earlier <= cost,
                Repeats::Closed => true,
                Repeats::Tree => false,
            })
    }
}

pub(super) struct Paths<'a, P, C: Number> {
    pub(super) problem: &'a P,
    pub(super) tree: &'a RefCell<Tree<C>>,
    pub(super) repeats: Repeats,
}

impl<'a, P, C: Number> Paths<'a, P, C> {
    pub(super) fn reporting_to<O>(&self, observer: &'a mut O) -> Reporter<'a, O, C> {
        Reporter { tree: self.tree, observer }
    }
}

impl<C: Number, P: Edges<C>> Expander<C> for Paths<'_, P, C> {
    fn node_count(&self) -> usize {
        1
    }

    fn estimate(&self, path: NodeId) -> C::Estimate {
        self.problem.estimate(self.end_of(path))
    }

    fn expand<F: Frontier<C>, O: Observer>(
        &self,
        path: NodeId,
        cost: C,
        search: &mut Search<F, O, C>,
    ) {
        let end = self.end_of(path);
        let mut tree = self.tree.borrow_mut();
        tree.expanded.grow_to(end);
        tree.expanded.open(end, cost, end);
        drop(tree);
        self.problem.successors(end, |next, price| {
            if !self.tree.borrow().rules_out(self.repeats, next, cost + price) {
                let longer = self.tree.borrow().ends.len() as NodeId;
                self.tree.borrow_mut().ends.push(next);
                search.nodes.grow_to(longer);
                search.open(longer, cost + price, self.problem.estimate(next), path);
            }
        });
    }
}

impl<C: Number, P: Edges<C>> Problem<C> for Paths<'_, P, C> {
    fn start(&self) -> NodeId {
        0
    }

    fn goals(&self) -> &[NodeId] {
        self.problem.goals()
    }

    fn is_goal(&self, path: NodeId) -> bool {
        self.problem.is_goal(self.end_of(path))
    }

    fn rank(&self, path: NodeId) -> u32 {
        self.problem.rank(self.end_of(path))
    }

    fn end_of(&self, path: NodeId) -> NodeId {
        self.tree.borrow().ends[path as usize]
    }

    fn is_dropped(&self, path: NodeId, cost: C) -> bool {
        self.tree.borrow().rules_out(self.repeats, self.end_of(path), cost)
    }

    fn restart(&self) {
        let mut tree = self.tree.borrow_mut();
        tree.expanded.reset(self.problem.node_count());
        tree.ends.clear();
        tree.ends.push(self.problem.start());
    }
}

/// Tells an observer of paths, by the nodes at which they end.
pub(super) struct Reporter<'a, O, C: Number> {
    tree: &'a RefCell<Tree<C>>,
    observer: &'a mut O,
}

impl<O: Observer, C: Number> Reporter<'_, O, C> {
    fn report(&mut self, path: NodeId, figures: [u64; 2], parent: NodeId, is_cut_off: bool) {
        if O::WATCHES {
            let end = self.tree.borrow().ends[path as usize];
            self.observer.extended(end, figures, (path > 0).then_some(parent), is_cut_off);
        }
    }
}

impl<O: Observer, C: Number> Observer for Reporter<'_, O, C> {
    const WATCHES: bool = O::WATCHES;

    type Inner = O::Inner;

    fn inner(&mut self) -> &mut O::Inner {
        self.observer.inner()
    }

    fn expanded(&mut self, path: NodeId) {
        self.observer.expanded_path(self.tree.borrow().ends[path as usize], path);
    }

    fn opened(&mut self, path: NodeId, cost: u64, estimate: u64, parent: NodeId) {
        self.report(path, [cost, estimate], parent, false);
    }

    fn cut_off(&mut self, path: NodeId, cost: u64, estimate: u64, parent: NodeId) {
        self.report(path, [cost, estimate], parent, true);
    }

    fn worked(&mut self, task: Task<'_>, expanded: u64) {
        self.observer.worked(task, expanded);
    }
}
