use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Frontier, Key, NodeId, Nodes, Number, Order};

/// For priorities that may fall, or jump further than the buckets reach.
#[derive(Clone, Debug, Default)]
pub(crate) struct Heap {
    pub(crate) order: Order,
    pub(super) keys: BinaryHeap<Reverse<Key>>,
}

impl<C: Number> Frontier<C> for Heap {
    fn clear(&mut self, _lowest: C) {
        self.keys.clear();
    }

    #[inline]
    fn push(&mut self, node: NodeId, cost: C, estimate: C::Estimate) {
        self.keys.push(Reverse(self.order.usual_key(node, cost, estimate)));
    }

    #[inline]
    fn pop(&mut self, nodes: &Nodes<C>) -> Option<NodeId> {
        std::iter::from_fn(|| self.keys.pop())
            .map(|Reverse(key)| key as NodeId)
            .find(|&node| !nodes.is_closed(node))
    }
}
