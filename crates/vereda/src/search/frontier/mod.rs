//! The orders in which a search can take its open nodes, and a queue tuned for each.
//!
//! An improved node is queued again; its old entry is skipped when it comes up closed.

mod bounded;
mod buckets;
mod conventions;
mod fifo;
mod heap;
mod order;
mod quad_heap;
mod real;
mod stack;

pub(crate) use bounded::BoundedStack;
pub(crate) use buckets::{Buckets, WideBuckets};
pub(crate) use conventions::{Conventions, Queues};
pub(crate) use fifo::Fifo;
pub(crate) use heap::Heap;
pub(crate) use order::{Key, Order};
pub(crate) use real::Calendar;
pub(crate) use stack::Stack;

use super::nodes::Nodes;
use crate::cost::{Cost, Number};
use crate::index::NodeId;

pub(crate) trait Frontier<C: Number = Cost> {
    /// Whether an open node is queued again even by a costlier route.
    #[inline(always)]
    fn requeues(&self) -> bool {
        false
    }

    /// Whether an expanded node is queued again by a cheaper route. A grid's heuristics are
    /// consistent, so A* needs no reopening there, with a weight too (Likhachev, Gordon and Thrun, 2003).
    #[inline(always)]
    fn reopens(&self) -> bool {
        false
    }

    /// Empties it for a search whose first node has this estimate.
    fn clear(&mut self, lowest: C);

    fn push(&mut self, node: NodeId, cost: C, estimate: C::Estimate);

    /// Whether a node with these figures is turned away, as IDA* does past its bound.
    #[inline(always)]
    fn cuts_off(&self, _cost: C, _estimate: C::Estimate) -> bool {
        false
    }

    /// The first node that is still open.
    fn pop(&mut self, nodes: &Nodes<C>) -> Option<NodeId>;
}
