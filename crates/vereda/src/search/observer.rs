//! What a search reports as it runs. The empty observer, `()`, compiles to nothing.

use super::{Outcome, Query};
use crate::cost::Cost;
use crate::index::{Edge, Layout, NodeId};
use crate::trace::Stride;
use crate::{End, Point, Rect};

/// A step that is not one expansion.
#[derive(Clone, Copy)]
pub(crate) enum Task<'a> {
    /// One end was joined to the entrances that it can reach in its cluster.
    Link { end: End, block: Rect, edges: &'a [Edge] },
    /// An abstract edge became these cells, both of its ends included.
    Refine { cells: &'a [NodeId] },
    /// The path is now its first `kept` cells, then `cells`, then the refined path from `taken` on.
    Straighten { kept: usize, cells: &'a [NodeId], taken: usize, saved: Cost },
    /// IDA* starts over with a higher bound.
    Deepen { bound: Cost },
    /// The walk from one end is now its first `kept` cells, then `cells`.
    Walk { from: End, stride: Stride, kept: usize, cells: &'a [Point] },
    /// The two walks became one path.
    Join,
}

pub(crate) trait Observer {
    /// Whether anyone is watching, so that what is done only for them can be left out.
    const WATCHES: bool = true;

    /// Hears the searches that are part of a step, such as HPA*'s refinement of an edge.
    type Inner: Observer;

    fn inner(&mut self) -> &mut Self::Inner;

    fn began(&mut self, _layout: Layout, _query: &Query) {}

    /// The goal is out of reach. Choosing `nearest` in its place expanded this many nodes.
    fn redirected(&mut self, _nearest: Point, _expanded: u64) {}

    /// What follows belongs to the search from this end.
    fn turned(&mut self, _from: End) {}

    /// A step took `node` from the frontier.
    fn expanded(&mut self, _node: NodeId) {}

    /// `node` was put on the frontier or improved there. A source is its own parent.
    fn opened(&mut self, _node: NodeId, _cost: Cost, _estimate: u32, _parent: NodeId) {}

    /// `node` was reached, but left off the frontier since it is past IDA*'s bound.
    fn cut_off(&mut self, _node: NodeId, _cost: Cost, _estimate: u32, _parent: NodeId) {}

    /// A step did `task`, which expanded this many cells.
    fn worked(&mut self, _task: Task<'_>, _expanded: u64) {}

    fn finished(&mut self, _outcome: &Outcome) {}
}

impl Observer for () {
    const WATCHES: bool = false;

    type Inner = Self;

    fn inner(&mut self) -> &mut Self {
        self
    }
}
