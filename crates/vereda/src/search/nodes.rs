//! What a search knows about each node: 12 bytes on a grid, never cleared between searches.

use crate::cost::{Cost, Number, Word};
use crate::index::NodeId;

/// A mark is, from its top bit down: the search's number, a closed bit, and the cost inverted.
/// So one comparison asks "is this node new to this search, or open at a higher cost?", and
/// memory that the system hands over as zeros needs no writing until a search reaches it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Nodes<C: Number = Cost> {
    pub(crate) marks: Vec<C::Mark>,
    parents: Vec<NodeId>,
    /// The mark of a node that is open in this search at no cost.
    ceiling: C::Mark,
    /// The node expanded last.
    pub(crate) latest: NodeId,
    /// Counts on across searches until the owner resets it.
    pub(crate) expanded: u64,
}

impl<C: Number> Nodes<C> {
    const COST_MASK: u64 = (1 << C::BITS) - 1;

    #[inline(always)]
    pub(crate) fn closed_bit() -> C::Mark {
        (1 << C::BITS).into()
    }

    /// Forgets the last search in constant time, but for a wipe every two million on a grid.
    pub(crate) fn reset(&mut self, count: usize) {
        let one_search = Self::closed_bit() + Self::closed_bit();
        if self.ceiling > !one_search || self.marks.len() < count {
            // Dropped first, so that a large map never needs room for both.
            self.marks = Vec::new();
            self.parents = Vec::new();
            self.marks = vec![C::Mark::default(); count];
            self.parents = vec![0; count];
            self.ceiling = C::Mark::default();
        }
        self.ceiling = (self.ceiling + one_search) | Self::COST_MASK.into();
    }

    /// Makes room for a node that has only just been found.
    #[inline]
    pub(crate) fn grow_to(&mut self, node: NodeId) {
        if node as usize >= self.marks.len() {
            self.marks.resize(node as usize + 1, C::Mark::default());
            self.parents.resize(node as usize + 1, 0);
        }
    }

    /// Higher than a node's mark exactly when reaching it at `cost` is an improvement.
    #[inline]
    pub(crate) fn mark(&self, cost: C) -> C::Mark {
        self.ceiling - cost.bits().into()
    }

    #[inline]
    pub(crate) fn open(&mut self, node: NodeId, cost: C, parent: NodeId) {
        self.marks[node as usize] = self.mark(cost);
        self.parents[node as usize] = parent;
    }

    /// `node` has been opened in this search.
    #[inline]
    pub(crate) fn is_closed(&self, node: NodeId) -> bool {
        self.marks[node as usize] & Self::closed_bit() != C::Mark::default()
    }

    /// Closes an open node, counts its expansion and returns its cost.
    #[inline]
    pub(crate) fn take(&mut self, node: NodeId) -> C {
        self.expanded += 1;
        self.latest = node;
        let mark = &mut self.marks[node as usize];
        *mark = *mark | Self::closed_bit();
        C::from_bits(!mark.low_bits() & Self::COST_MASK)
    }

    /// The node that `node`, which this search has reached, was reached from.
    #[inline]
    pub(crate) fn parent(&self, node: NodeId) -> NodeId {
        self.parents[node as usize]
    }

    /// Takes the memory for `count` nodes now, where [`Self::reset`] leaves it to the first use.
    pub(crate) fn reserve(&mut self, count: usize) {
        self.reset(count);
        self.marks.fill(1.into());
        self.parents.fill(1);
    }

    /// The cost of `node`, if this search has reached it.
    #[inline]
    pub(crate) fn cost(&self, node: NodeId) -> Option<C> {
        let mark = *self.marks.get(node as usize)?;
        let cost = C::from_bits(!mark.low_bits() & Self::COST_MASK);
        (mark >= self.ceiling - Self::COST_MASK.into()).then_some(cost)
    }

    /// From `node` back to a source of the search, which is its own parent.
    pub(crate) fn route_back(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| {
            Some(self.parent(node)).filter(|&parent| parent != node)
        })
    }

    /// Appends the route from the search's source to `node`.
    pub(crate) fn append_route(&self, node: NodeId, route: &mut Vec<NodeId>) {
        let first = route.len();
        route.extend(self.route_back(node));
        route[first..].reverse();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_stays_forgotten_when_the_search_number_wraps() {
        let mut nodes = Nodes::<Cost>::default();
        nodes.reset(1);
        nodes.open(0, 5, 0);
        assert_eq!(nodes.cost(0), Some(5));
        for _ in 0..=u64::MAX >> 43 {
            nodes.reset(1);
            assert_eq!(nodes.cost(0), None);
        }
    }
}
