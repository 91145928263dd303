use super::{Cost, Frontier, NodeId, Nodes, Order};

/// Last in, first out. Queueing open nodes again makes it visit them as recursion would.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Stack {
    pub(in crate::search) order: Order,
    nodes: Vec<NodeId>,
    /// The ranks of what the latest expansion queued, not yet sorted onto the stack.
    siblings: Vec<u128>,
}

impl Frontier for Stack {
    const REQUEUES: bool = true;

    fn clear(&mut self, _lowest: Cost) {
        self.nodes.clear();
        self.siblings.clear();
    }

    #[inline]
    fn push(&mut self, node: NodeId, cost: Cost, estimate: u32) {
        self.siblings.push(self.order.rank(node, cost, estimate, 0));
    }

    #[inline]
    fn pop(&mut self, nodes: &Nodes) -> Option<NodeId> {
        self.siblings.sort_unstable();
        self.nodes.extend(self.siblings.drain(..).rev().map(|rank| rank as NodeId));
        std::iter::from_fn(|| self.nodes.pop()).find(|&node| !nodes.is_closed(node))
    }
}
