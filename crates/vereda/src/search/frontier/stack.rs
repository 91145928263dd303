use super::{Frontier, Key, NodeId, Nodes, Number, Order};

/// Last in, first out. Queueing open nodes again makes it visit them as recursion would.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stack {
    pub(crate) order: Order,
    nodes: Vec<NodeId>,
    /// The keys of what the latest expansion queued, not yet sorted onto the stack.
    pub(super) siblings: Vec<Key>,
}

impl<C: Number> Frontier<C> for Stack {
    #[inline(always)]
    fn requeues(&self) -> bool {
        true
    }

    fn clear(&mut self, _lowest: C) {
        self.nodes.clear();
        self.siblings.clear();
    }

    #[inline]
    fn push(&mut self, node: NodeId, cost: C, estimate: C::Estimate) {
        self.siblings.push(self.order.usual_key(node, cost, estimate));
    }

    #[inline]
    fn pop(&mut self, nodes: &Nodes<C>) -> Option<NodeId> {
        self.siblings.sort_unstable();
        self.nodes.extend(self.siblings.drain(..).rev().map(|key| key as NodeId));
        std::iter::from_fn(|| self.nodes.pop()).find(|&node| !nodes.is_closed(node))
    }
}
