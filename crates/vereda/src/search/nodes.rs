//! What a search knows about each node: 12 bytes on a grid, never cleared between searches.
//!
//! A search that may be paused keeps its nodes in a hash table instead, until it has reached a good
//! share of the map. The table is read only where a bounds check of the arrays fails, so a search
//! that has the arrays pays nothing for it.

use rustc_hash::FxHashMap;

use crate::cost::{Cost, Number, Word};
use crate::index::{Around, Layout, NodeId};

/// The arrays are taken once this many of their nodes would be no more than the table has.
const NODES_PER_REACHED: usize = 16;
/// Arrays for up to this many nodes are always taken.
const FEW_NODES: usize = 4096;

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(4))]
struct Record {
    mark: u64,
    parent: NodeId,
}

#[derive(Clone, Debug, Default)]
struct Sparse(FxHashMap<NodeId, Record>);

impl Sparse {
    #[cold]
    #[inline(never)]
    fn get(&self, node: NodeId) -> Record {
        self.0.get(&node).copied().unwrap_or_default()
    }

    #[cold]
    #[inline(never)]
    fn set(&mut self, node: NodeId, mark: u64, parent: NodeId) {
        self.0.insert(node, Record { mark, parent });
    }

    /// Returns the mark with `bits` added.
    #[cold]
    #[inline(never)]
    fn flag(&mut self, node: NodeId, bits: u64) -> u64 {
        let Record { mark, parent } = self.get(node);
        self.set(node, mark | bits, parent);
        mark | bits
    }
}

/// A mark is, from its top bit down: the search's number, a closed bit, and the cost inverted.
/// So one comparison asks "is this node new to this search, or open at a higher cost?", and
/// memory that the system hands over as zeros needs no writing until a search reaches it.
#[derive(Clone, Debug)]
pub(crate) struct Nodes<C: Number = Cost> {
    marks: Vec<C::Mark>,
    parents: Vec<NodeId>,
    /// The nodes past the ends of the arrays. Only a grid's search has any.
    sparse: Sparse,
    is_sparing: bool,
    /// How many nodes the search may reach.
    count: usize,
    /// The mark of a node that is open in this search at no cost.
    ceiling: C::Mark,
    closed_bit: u64,
    /// The node expanded last.
    pub(crate) latest: NodeId,
    /// Counts on across searches until the owner resets it.
    pub(crate) expanded: u64,
}

impl<C: Number> Default for Nodes<C> {
    fn default() -> Self {
        Self {
            marks: Vec::new(),
            parents: Vec::new(),
            sparse: Sparse::default(),
            is_sparing: false,
            count: 0,
            ceiling: C::Mark::default(),
            closed_bit: 1 << C::BITS,
            latest: 0,
            expanded: 0,
        }
    }
}

impl Nodes {
    /// Makes room in the marks of later searches for costs of `bits` bits, at most 62.
    #[inline]
    pub(crate) fn widen_costs(&mut self, bits: u32) {
        self.ceiling |= self.closed_bit;
        self.closed_bit = 1 << bits.max(<Cost as Number>::BITS);
    }

    /// Says before some steps whether they may spare the arrays, and takes those if they are due.
    #[inline]
    pub(crate) fn spare_memory(&mut self, is_sparing: bool) {
        self.is_sparing = is_sparing;
        let reached = self.sparse.0.len();
        if reached > 0 && (!is_sparing || reached * NODES_PER_REACHED > self.count) {
            self.take_arrays();
        }
    }

    #[cold]
    fn take_arrays(&mut self) {
        let count = self.count.max(self.marks.len());
        let (mut marks, mut parents) = (vec![0; count], vec![0; count]);
        marks[..self.marks.len()].copy_from_slice(&self.marks);
        parents[..self.parents.len()].copy_from_slice(&self.parents);
        self.marks = marks;
        self.parents = parents;
        for (node, Record { mark, parent }) in std::mem::take(&mut self.sparse.0) {
            self.write(node, mark, parent);
        }
    }

    /// The marks of a cell's eight neighbours.
    #[inline(always)]
    pub(crate) fn marks_around(&self, layout: Layout, node: NodeId) -> [u64; 8] {
        let copy;
        let around = if let Some(around) = layout.try_around(&self.marks, node) {
            around
        } else {
            copy = self.sparse_marks_around(layout, node);
            Around(copy.each_ref())
        };
        around.values()
    }

    #[cold]
    #[inline(never)]
    fn sparse_marks_around(&self, layout: Layout, node: NodeId) -> [[u64; 3]; 3] {
        let corner = layout.neighbour(node, 0) as usize;
        let mark = |row, column| self.mark_of((corner + row * layout.stride() + column) as NodeId);
        std::array::from_fn(|row| std::array::from_fn(|column| mark(row, column)))
    }
}

impl<C: Number> Nodes<C> {
    #[inline(always)]
    pub(crate) fn closed_bit(&self) -> C::Mark {
        (if C::IS_REAL { 1 << C::BITS } else { self.closed_bit }).into()
    }

    #[inline(always)]
    fn cost_mask(&self) -> u64 {
        self.closed_bit().low_bits() - 1
    }

    /// Forgets the last search in constant time, but for a wipe every two million on a plain grid.
    pub(crate) fn reset(&mut self, count: usize) {
        let below_number = self.closed_bit() | self.cost_mask().into();
        let is_spent = self.ceiling | below_number == !C::Mark::default();
        let wanted = if self.is_sparing && count > FEW_NODES { 0 } else { count };
        if is_spent || self.marks.len() < wanted {
            let length = wanted.max(self.marks.len());
            // Dropped first, so that a large map never needs room for both.
            self.marks = Vec::new();
            self.parents = Vec::new();
            self.marks = vec![C::Mark::default(); length];
            self.parents = vec![0; length];
            self.ceiling = C::Mark::default();
        }
        if !self.sparse.0.is_empty() {
            self.sparse.0.clear();
        }
        self.count = count;
        self.ceiling = ((self.ceiling | below_number) + 1.into()) | self.cost_mask().into();
    }

    /// Makes room for a node that has only just been found.
    #[inline]
    pub(crate) fn grow_to(&mut self, node: NodeId) {
        if node as usize >= self.marks.len() && self.marks.len() >= self.count {
            self.marks.resize(node as usize + 1, C::Mark::default());
            self.parents.resize(node as usize + 1, 0);
        }
    }

    /// Higher than a node's mark exactly when reaching it at `cost` is an improvement.
    #[inline]
    pub(crate) fn mark(&self, cost: C) -> C::Mark {
        self.ceiling - cost.bits().into()
    }

    #[inline(always)]
    pub(crate) fn mark_of(&self, node: NodeId) -> C::Mark {
        match self.marks.get(node as usize) {
            Some(&mark) => mark,
            None if C::IS_REAL => C::Mark::default(),
            None => { self.sparse.get(node).mark }.into(),
        }
    }

    #[inline(always)]
    pub(crate) fn open(&mut self, node: NodeId, cost: C, parent: NodeId) {
        self.write(node, self.mark(cost), parent);
    }

    #[inline(always)]
    fn write(&mut self, node: NodeId, mark: C::Mark, parent: NodeId) {
        if C::IS_REAL || (node as usize) < self.marks.len() {
            self.marks[node as usize] = mark;
            self.parents[node as usize] = parent;
        } else {
            self.sparse.set(node, mark.low_bits(), parent);
        }
    }

    /// `node` has been opened in this search.
    #[inline(always)]
    pub(crate) fn is_closed(&self, node: NodeId) -> bool {
        self.mark_of(node) & self.closed_bit() != C::Mark::default()
    }

    /// Closes an open node, counts its expansion and returns its cost.
    #[inline(always)]
    pub(crate) fn take(&mut self, node: NodeId) -> C {
        self.expanded += 1;
        self.latest = node;
        let closed_bit = self.closed_bit();
        let mark = if C::IS_REAL || (node as usize) < self.marks.len() {
            let mark = &mut self.marks[node as usize];
            *mark = *mark | closed_bit;
            mark.low_bits()
        } else {
            self.sparse.flag(node, self.closed_bit)
        };
        C::from_bits(!mark & (closed_bit.low_bits() - 1))
    }

    /// The node that `node`, which this search has reached, was reached from.
    #[inline]
    pub(crate) fn parent(&self, node: NodeId) -> NodeId {
        self.parents.get(node as usize).copied().unwrap_or_else(|| self.sparse.get(node).parent)
    }

    /// Takes the memory for `count` nodes now, where [`Self::reset`] leaves it to the first use.
    pub(crate) fn reserve(&mut self, count: usize) {
        self.reset(count);
        self.marks.fill(1.into());
        self.parents.fill(1);
    }

    /// The cost of `node`, if this search has reached it.
    #[inline]
    pub(crate) fn cost(&self, node: NodeId) -> Option<C> {
        let mark = self.mark_of(node);
        let cost = C::from_bits(!mark.low_bits() & self.cost_mask());
        (mark | self.cost_mask().into() >= self.ceiling).then_some(cost)
    }

    /// From `node` back to a source of the search, which is its own parent.
    pub(crate) fn route_back(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| {
            Some(self.parent(node)).filter(|&parent| parent != node)
        })
    }

    /// Appends the route from the search's source to `node`.
    pub(crate) fn append_route(&self, node: NodeId, route: &mut Vec<NodeId>) {
        let first = route.len();
        route.extend(self.route_back(node));
        route[first..].reverse();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_stays_forgotten_when_the_search_number_wraps() {
        let mut nodes = Nodes::<Cost>::default();
        nodes.reset(1);
        nodes.open(0, 5, 0);
        assert_eq!(nodes.cost(0), Some(5));
        for _ in 0..=u64::MAX >> 43 {
            nodes.reset(1);
            assert_eq!(nodes.cost(0), None);
        }
    }
}
