//! A graph's edges by node, in compressed sparse rows.

use super::{Edge, NamedGraph};

#[derive(Clone, Debug)]
pub(super) struct Adjacency {
    /// Where each node's row begins, and then where the last one ends.
    starts: Vec<u32>,
    arcs: Vec<Arc>,
}

/// Packed, since a search spends much of its time waiting for these to come from memory.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(4))]
struct Arc {
    to: u32,
    cost: f64,
}

impl Edge {
    /// The ways in which it can be followed, each as from where to where.
    pub fn ways(self) -> impl Iterator<Item = (u32, u32)> {
        let has_way_back = !self.is_directed && self.from != self.to;
        [(self.from, self.to), (self.to, self.from)].into_iter().take(1 + usize::from(has_way_back))
    }
}

impl Adjacency {
    /// A row keeps the order in which its edges were added.
    pub(super) fn new(graph: &NamedGraph, is_backward: bool) -> Self {
        let ways = || {
            graph.edges.iter().flat_map(|edge| {
                edge.ways().map(|(from, to)| {
                    if is_backward { (to, from, edge.cost) } else { (from, to, edge.cost) }
                })
            })
        };
        let mut starts = vec![0; graph.nodes.len() + 1];
        ways().for_each(|(from, ..)| starts[from as usize + 1] += 1);
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        let count = starts[graph.nodes.len()] as usize;
        let (mut arcs, mut next) = (vec![Arc::default(); count], starts.clone());
        for (from, to, cost) in ways() {
            let place = &mut next[from as usize];
            arcs[*place as usize] = Arc { to, cost };
            *place += 1;
        }
        Self { starts, arcs }
    }

    /// Asks the processor for the start of a node's row, and does not wait for it.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, clippy::unused_self))]
    pub(super) fn prefetch(&self, node: u32) {
        #[cfg(target_arch = "x86_64")]
        if let Some(&start) = self.starts.get(node as usize) {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            let row = self.arcs.as_ptr().wrapping_add(start as usize);
            // SAFETY: every x86-64 has this instruction, and it faults on no address.
            #[expect(unsafe_code, reason = "Dijkstra on roads is a tenth faster with it")]
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(row.cast());
            }
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, node: u32) -> impl Iterator<Item = (u32, f64)> {
        let row = self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize;
        self.arcs[row].iter().map(|&Arc { to, cost }| (to, cost))
    }
}
