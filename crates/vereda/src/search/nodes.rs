//! What a search knows about each node: 12 bytes, never cleared between searches.

use crate::cost::Cost;
use crate::index::NodeId;

/// A mark is, from its top bit down: the search's number, a closed bit, and the cost inverted.
/// So one comparison asks "is this node new to this search, or open at a higher cost?", and
/// memory that the system hands over as zeros needs no writing until a search reaches it.
pub(super) type Mark = u64;

pub(super) const MOST_COST: Cost = (1 << 42) - 1;

const COST_MASK: Mark = MOST_COST;
pub(super) const CLOSED: Mark = 1 << 42;
const ONE_SEARCH: Mark = 1 << 43;

#[derive(Clone, Debug, Default)]
pub(crate) struct Nodes {
    pub(super) marks: Vec<Mark>,
    parents: Vec<NodeId>,
    /// The mark of a node that is open in this search at no cost.
    ceiling: Mark,
    /// The node expanded last.
    pub(super) latest: NodeId,
    /// Counts on across searches until the owner resets it.
    pub(super) expanded: u64,
}

impl Nodes {
    /// Forgets the last search in constant time, but for a wipe every two million.
    pub(super) fn reset(&mut self, count: usize) {
        match self.ceiling.checked_add(ONE_SEARCH) {
            Some(ceiling) if self.marks.len() >= count => self.ceiling = ceiling | COST_MASK,
            _ => {
                // Dropped first, so that a large map never needs room for both.
                (self.marks, self.parents) = (Vec::new(), Vec::new());
                (self.marks, self.parents) = (vec![0; count], vec![0; count]);
                self.ceiling = ONE_SEARCH | COST_MASK;
            }
        }
    }

    /// Higher than a node's mark exactly when reaching it at `cost` is an improvement.
    #[inline]
    pub(super) fn mark(&self, cost: Cost) -> Mark {
        self.ceiling - cost
    }

    #[inline]
    pub(super) fn open(&mut self, node: NodeId, cost: Cost, parent: NodeId) {
        self.marks[node as usize] = self.mark(cost);
        self.parents[node as usize] = parent;
    }

    /// `node` has been opened in this search.
    #[inline]
    pub(super) fn is_closed(&self, node: NodeId) -> bool {
        self.marks[node as usize] & CLOSED != 0
    }

    /// Closes an open node, counts its expansion and returns its cost.
    #[inline]
    pub(super) fn take(&mut self, node: NodeId) -> Cost {
        self.expanded += 1;
        self.latest = node;
        let mark = &mut self.marks[node as usize];
        *mark |= CLOSED;
        !*mark & COST_MASK
    }

    /// The node that `node`, which this search has reached, was reached from.
    #[inline]
    pub(crate) fn parent(&self, node: NodeId) -> NodeId {
        self.parents[node as usize]
    }

    /// Takes the memory for `count` nodes now, where [`Self::reset`] leaves it to the first use.
    pub(super) fn reserve(&mut self, count: usize) {
        self.reset(count);
        self.marks.fill(1);
        self.parents.fill(1);
    }

    /// The cost of `node`, if this search has reached it.
    #[inline]
    pub(crate) fn cost(&self, node: NodeId) -> Option<Cost> {
        let mark = self.marks[node as usize];
        (mark >= self.ceiling - COST_MASK).then_some(!mark & COST_MASK)
    }

    /// From `node` back to a source of the search, which is its own parent.
    pub(crate) fn route_back(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| {
            Some(self.parent(node)).filter(|&parent| parent != node)
        })
    }

    /// Appends the route from the search's source to `node`.
    pub(super) fn append_route(&self, node: NodeId, route: &mut Vec<NodeId>) {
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
        let mut nodes = Nodes::default();
        nodes.reset(1);
        nodes.open(0, 5, 0);
        assert_eq!(nodes.cost(0), Some(5));
        for _ in 0..=Mark::MAX / ONE_SEARCH {
            nodes.reset(1);
            assert_eq!(nodes.cost(0), None);
        }
    }
}
