//! What a search reports as it runs. The empty observer, `()`, compiles to nothing.

use super::{Outcome, Query};
use crate::cost::Cost;
use crate::index::{Edge, Layout, NodeId};
use crate::{End, Rect};

/// A step of HPA* that is a whole small search, not one expansion.
#[derive(Clone, Copy)]
pub(crate) enum Task<'a> {
    /// One end was joined to the entrances that it can reach in its cluster.
    Link { end: End, block: Rect, edges: &'a [Edge] },
    /// An abstract edge became these cells, both of its ends included.
    Refine { cells: &'a [NodeId] },
    /// The path is now its first `kept` cells, then `cells`, then the refined path from `taken` on.
    Straighten { kept: usize, cells: &'a [NodeId], taken: usize, saved: Cost },
}

pub(crate) trait Observer {
    fn began(&mut self, _layout: Layout, _query: &Query) {}

    /// A step took `node` from the frontier.
    fn expanded(&mut self, _node: NodeId) {}

    /// The node last expanded, if any, put `node` on the frontier or improved it there.
    fn opened(&mut self, _node: NodeId, _cost: Cost, _estimate: u32) {}

    /// A step did `task`, which expanded this many cells.
    fn worked(&mut self, _task: Task<'_>, _expanded: u64) {}

    fn finished(&mut self, _outcome: &Outcome) {}
}

impl Observer for () {}
