//! A list of the nodes that a search has expanded, kept only when something asks for it.

use super::observer::{Observer, Task};
use crate::End;
use crate::index::NodeId;

#[derive(Clone, Copy, Debug)]
pub(super) struct Expansion {
    pub(super) node: NodeId,
    /// What the search itself calls it, if it came from the start.
    pub(super) number: Option<NodeId>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Expansions {
    /// Whether the caller wants those of every round.
    pub(super) keeps_order: bool,
    is_on: bool,
    list: Vec<Expansion>,
    /// Where the latest round of an iterative-deepening search begins.
    round: usize,
    is_from_goal: bool,
}

impl Expansions {
    #[inline]
    pub(super) fn reset(&mut self, is_needed: bool) {
        self.is_on = is_needed || self.keeps_order;
        self.list.clear();
        self.round = 0;
        self.is_from_goal = false;
    }

    pub(super) fn order(&self) -> impl Iterator<Item = NodeId> {
        self.list.iter().filter(|_| self.keeps_order).map(|expansion| expansion.node)
    }

    pub(super) fn latest_round(&self) -> &[Expansion] {
        &self.list[self.round..]
    }

    #[cold]
    #[inline(never)]
    fn push(&mut self, node: NodeId, number: NodeId) {
        self.list.push(Expansion { node, number: (!self.is_from_goal).then_some(number) });
    }
}

/// Lists the expansions, and tells another observer of everything.
pub(super) struct Listing<'a, O>(pub(super) &'a mut Expansions, pub(super) &'a mut O);

impl<O> Listing<'_, O> {
    #[inline(always)]
    fn note(&mut self, node: NodeId, number: NodeId) {
        if self.0.is_on {
            self.0.push(node, number);
        }
    }
}

impl<O: Observer> Observer for Listing<'_, O> {
    const WATCHES: bool = O::WATCHES;
    const LINKED: u64 = O::LINKED;

    type Inner = O::Inner;

    #[inline(always)]
    fn inner(&mut self) -> &mut O::Inner {
        self.1.inner()
    }

    #[inline(always)]
    fn hears_expansions(&self) -> bool {
        O::WATCHES || self.0.is_on
    }

    #[inline(always)]
    fn turned(&mut self, from: End) {
        self.0.is_from_goal = from == End::Goal;
        self.1.turned(from);
    }

    #[inline(always)]
    fn expanded(&mut self, node: NodeId) {
        self.expanded_as(node, node);
    }

    #[inline(always)]
    fn expanded_as(&mut self, node: NodeId, number: NodeId) {
        self.note(node, number);
        self.1.expanded(node);
    }

    #[inline(always)]
    fn expanded_path(&mut self, node: NodeId, path: u32) {
        self.note(node, path);
        self.1.expanded_path(node, path);
    }

    #[inline(always)]
    fn opened(&mut self, node: NodeId, cost: u64, estimate: u64, parent: NodeId) {
        self.1.opened(node, cost, estimate, parent);
    }

    #[inline(always)]
    fn cut_off(&mut self, node: NodeId, cost: u64, estimate: u64, parent: NodeId) {
        self.1.cut_off(node, cost, estimate, parent);
    }

    #[inline(always)]
    fn extended(&mut self, node: NodeId, figures: [u64; 2], parent: Option<u32>, is_cut_off: bool) {
        self.1.extended(node, figures, parent, is_cut_off);
    }

    #[inline(always)]
    fn worked(&mut self, task: Task<'_>, expanded: u64) {
        if matches!(task, Task::Deepen { .. }) {
            if !self.0.keeps_order {
                self.0.list.clear();
            }
            self.0.round = self.0.list.len();
        }
        self.1.worked(task, expanded);
    }
}
