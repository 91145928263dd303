use std::collections::VecDeque;

use super::{Cost, Frontier, NodeId, Nodes};

/// First in, first out. Every step costs the same, so no node is ever queued twice.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Line(VecDeque<NodeId>);

impl Frontier for Line {
    fn clear(&mut self, _lowest: Cost) {
        self.0.clear();
    }

    #[inline]
    fn push(&mut self, node: NodeId, _cost: Cost, _estimate: u32) {
        self.0.push_back(node);
    }

    #[inline]
    fn pop(&mut self, _nodes: &Nodes) -> Option<NodeId> {
        self.0.pop_front()
    }
}
