//! Turns the numbers in a trace into its space's nodes, and back.

use std::hash::Hash;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{Paged, Trace};
use crate::Point;
use crate::index::{Layout, NodeId};

#[derive(Clone, Debug)]
pub(super) enum Names<N> {
    /// A grid's layout works them out.
    Cells {
        cell: fn(Layout, NodeId) -> N,
        number: fn(Layout, &N) -> Option<NodeId>,
    },
    Listed(Box<Listed<N>>),
}

/// The nodes that the search has reached.
#[derive(Clone, Debug)]
pub(super) struct Listed<N> {
    /// Each with its number, and its name's place in the order of names.
    nodes: IndexMap<N, (NodeId, u32), FxBuildHasher>,
    /// By number: its index in `nodes`, plus one.
    indexes: Paged<u32>,
    /// The numbers that have been recorded since the list was last brought up to date.
    unnamed: Vec<NodeId>,
}

impl<N> Names<N> {
    pub(super) fn listed() -> Self {
        Self::Listed(
            Listed { nodes: IndexMap::default(), indexes: Paged::default(), unnamed: Vec::new() }
                .into(),
        )
    }

    #[inline]
    pub(super) fn note(&mut self, node: NodeId) {
        if let Self::Listed(listed) = self {
            listed.unnamed.push(node);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let Self::Listed(listed) = self else { return 0 };
        listed.indexes.bytes()
            + (listed.nodes.capacity() + listed.unnamed.len()) * (size_of::<N>() + 24)
    }
}

impl Trace {
    pub(crate) fn name_cells(&mut self) {
        let number = |layout: Layout, &point: &Point| {
            layout.bounds().contains(point).then(|| layout.node(point))
        };
        self.names = Names::Cells { cell: Layout::point, number };
    }
}

impl<N: Clone + Eq + Hash> Trace<N> {
    /// `name` gives the node with a number, and its rank.
    pub(crate) fn name_new_nodes(&mut self, name: impl Fn(NodeId) -> (N, u32)) {
        let Names::Listed(listed) = &mut self.names else { return };
        for number in listed.unnamed.drain(..) {
            if listed.indexes.get(number) == 0 {
                let (node, rank) = name(number);
                *listed.indexes.get_mut(number) =
                    listed.nodes.insert_full(node, (number, rank)).0 as u32 + 1;
            }
        }
    }

    /// `number` is that of a node that has been recorded.
    pub(super) fn named(&self, number: NodeId) -> N {
        match &self.names {
            Names::Cells { cell, .. } => cell(self.layout, number),
            Names::Listed(listed) => {
                let index = listed.indexes.get(number) as usize - 1;
                listed.nodes.get_index(index).expect("each recorded node is listed").0.clone()
            }
        }
    }

    pub(super) fn rank(&self, number: NodeId) -> u32 {
        match &self.names {
            Names::Cells { .. } => number,
            Names::Listed(listed) => listed.nodes[listed.indexes.get(number) as usize - 1].1,
        }
    }

    pub(super) fn number(&self, node: &N) -> Option<NodeId> {
        match &self.names {
            Names::Cells { number, .. } => number(self.layout, node),
            Names::Listed(listed) => listed.nodes.get(node).map(|&(number, _)| number),
        }
    }
}
