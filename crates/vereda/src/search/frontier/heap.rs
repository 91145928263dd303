use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cost, Frontier, NodeId, Nodes, Order};

/// For priorities that may fall, or leap further than the buckets reach.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Heap {
    pub(in crate::search) order: Order,
    ranks: BinaryHeap<Reverse<u128>>,
}

impl Frontier for Heap {
    fn clear(&mut self, _lowest: Cost) {
        self.ranks.clear();
    }

    #[inline]
    fn push(&mut self, node: NodeId, cost: Cost, estimate: u32) {
        self.ranks.push(Reverse(self.order.rank(node, cost, estimate, 0)));
    }

    #[inline]
    fn pop(&mut self, nodes: &Nodes) -> Option<NodeId> {
        std::iter::from_fn(|| self.ranks.pop())
            .map(|Reverse(rank)| rank as NodeId)
            .find(|&node| !nodes.is_closed(node))
    }
}
