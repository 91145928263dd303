//! What a search reports as it runs. The empty observer, `()`, compiles to nothing.

use super::Query;
use crate::cost::Cost;
use crate::index::{Edge, Layout, NodeId};
use crate::trace::{Pull, Shape, Stride, Unit};
use crate::{Algorithm, End, Point, Rect, Vec2};

/// A step that is not one expansion.
#[derive(Clone, Copy)]
pub(crate) enum Task<'a> {
    /// One end was joined to the entrances that it can reach in its cluster.
    Link { end: End, block: Rect, edges: &'a [Edge] },
    /// An abstract edge became these cells, both of its ends included.
    Refine { cells: &'a [NodeId] },
    /// The path is now its first `kept` cells, then `cells`, then the refined path from `taken` on.
    Straighten { kept: usize, cells: &'a [NodeId], taken: usize, saved: Cost },
    /// An iterative-deepening search starts over with a higher bound.
    Deepen { bound: u64 },
    /// The walk from one end is now its first `kept` cells, then `cells`.
    Walk { from: End, stride: Stride, kept: usize, cells: &'a [Point] },
    /// The two walks became one path.
    Join,
    /// The funnel came to an edge across its corridor.
    Pull(Pull),
}

/// Costs and estimates come as their [bits](crate::cost::Number::bits).
pub(crate) trait Observer {
    /// Whether anyone is watching, so that what is done only for them can be left out.
    const WATCHES: bool = true;

    /// The [set](Algorithm::set) of the algorithms that may run. With any other than this, the
    /// rules and conventions must be plain. The compiler leaves out the code of all else.
    const LINKED: u64 = u64::MAX;

    #[inline(always)]
    fn links(algorithm: Algorithm) -> bool {
        Self::LINKED >> algorithm as u32 & 1 == 1
    }

    /// Whether the search of cells under any rules is linked. Iterative deepening needs it.
    #[inline(always)]
    fn links_rules() -> bool {
        Self::links(Algorithm::Iddfs)
    }

    /// Hears the searches that are part of a step, such as HPA*'s refinement of an edge.
    type Inner: Observer;

    fn inner(&mut self) -> &mut Self::Inner;

    /// Off a grid, the layout and the query's ends are empty.
    fn began(&mut self, _layout: Layout, _unit: Unit, _query: &Query) {}

    /// The goal is out of reach. Choosing `nearest` in its place expanded this many nodes.
    fn redirected(&mut self, _nearest: Point, _expanded: u64) {}

    /// What follows belongs to the search from this end.
    fn turned(&mut self, _from: End) {}

    /// A step took `node` from the frontier.
    fn expanded(&mut self, _node: NodeId) {}

    /// The same, in a search that has a number of its own for the node.
    fn expanded_as(&mut self, node: NodeId, _number: NodeId) {
        self.expanded(node);
    }

    /// Whether it is worth working out the node for that.
    #[inline(always)]
    fn hears_expansions(&self) -> bool {
        Self::WATCHES
    }

    /// `node` was put on the frontier or improved there. A source is its own parent.
    fn opened(&mut self, _node: NodeId, _cost: u64, _estimate: u64, _parent: NodeId) {}

    /// `node` was reached, but left off the frontier since it is past the bound.
    fn cut_off(&mut self, _node: NodeId, _cost: u64, _estimate: u64, _parent: NodeId) {}

    /// A step did `task`, which expanded this many cells.
    fn worked(&mut self, _task: Task<'_>, _expanded: u64) {}

    /// Polyanya has made `node`, or come to the goal, from the root with this number.
    fn shaped(&mut self, _node: NodeId, _shape: Shape, _root: u32) {}

    /// Polyanya has its next root, which it reached from the one with the number `parent`.
    fn rooted(&mut self, _place: Vec2, _parent: u32) {}

    /// The interval just taken has a root that has since been reached more cheaply.
    fn dropped(&mut self, _node: NodeId) {}

    /// In a search of [paths](super::paths): a new one ends at `node`, and extends the path with
    /// the number `parent`. A round numbers its paths from 0, which has no parent.
    fn extended(
        &mut self,
        _node: NodeId,
        _figures: [u64; 2],
        _parent: Option<u32>,
        _is_cut_off: bool,
    ) {
    }

    /// A step took the path with this number, which ends at `node`.
    fn expanded_path(&mut self, _node: NodeId, _path: u32) {}
}

impl Observer for () {
    const WATCHES: bool = false;

    type Inner = Self;

    fn inner(&mut self) -> &mut Self {
        self
    }
}

/// An empty observer for a program that runs only the algorithms of `SET`.
pub(crate) struct Among<const SET: u64>(pub(crate) ());

impl<const SET: u64> Observer for Among<SET> {
    const WATCHES: bool = false;
    const LINKED: u64 = SET;

    type Inner = ();

    fn inner(&mut self) -> &mut () {
        &mut self.0
    }
}
