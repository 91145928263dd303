use std::collections::VecDeque;

use super::{Frontier, NodeId, Nodes, Number};

/// First in, first out. Every step costs the same, so no node is ever queued twice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fifo(pub(crate) VecDeque<NodeId>);

impl<C: Number> Frontier<C> for Fifo {
    fn clear(&mut self, _lowest: C) {
        self.0.clear();
    }

    #[inline]
    fn push(&mut self, node: NodeId, _cost: C, _estimate: C::Estimate) {
        self.0.push_back(node);
    }

    #[inline]
    fn pop(&mut self, _nodes: &Nodes<C>) -> Option<NodeId> {
        self.0.pop_front()
    }
}
