//! Iterative-deepening A* (Korf, 1985): depth-first searches under a growing bound on f.
//!
//! A round remembers the best g of each cell. Without that, the many equal routes of a grid would
//! make even a small room take longer than any budget.

use super::Status;
use super::cells::Pricing;
use super::frontier::{Frontier, Order};
use super::nodes::Nodes;
use super::observer::{Observer, Task};
use super::slice::Slice;
use super::step::{Search, Space};
use crate::cost::Cost;
use crate::index::NodeId;

#[derive(Clone, Copy, Debug)]
struct Entry {
    cost: Cost,
    node: NodeId,
    estimate: u32,
}

impl Entry {
    fn total(self) -> Cost {
        self.cost + Cost::from(self.estimate)
    }

    fn is_current(self, nodes: &Nodes) -> bool {
        nodes.cost(self.node) == Some(self.cost)
    }
}

/// A stack that turns away whatever is past its bound.
#[derive(Clone, Debug, Default)]
pub(super) struct Deepening {
    bound: Cost,
    stack: Vec<Entry>,
    /// Where the entries of the latest expansion begin, which are not yet sorted.
    siblings: usize,
    cut: Vec<Entry>,
}

impl Frontier for Deepening {
    const REOPENS: bool = true;

    fn clear(&mut self, _lowest: Cost) {
        self.stack.clear();
        self.cut.clear();
        self.siblings = 0;
    }

    #[inline]
    fn push(&mut self, node: NodeId, cost: Cost, estimate: u32) {
        let entry = Entry { cost, node, estimate };
        if self.cuts_off(cost, estimate) { &mut self.cut } else { &mut self.stack }.push(entry);
    }

    #[inline]
    fn cuts_off(&self, cost: Cost, estimate: u32) -> bool {
        cost + Cost::from(estimate) > self.bound
    }

    #[inline]
    fn pop(&mut self, nodes: &Nodes) -> Option<NodeId> {
        let rank = |entry: &Entry| Order::Deepest.rank(entry.node, entry.cost, entry.estimate, 0);
        // At most eight, so each sinks to its place.
        for next in self.siblings..self.stack.len() {
            for index in (self.siblings..next).rev() {
                if rank(&self.stack[index]) > rank(&self.stack[index + 1]) {
                    break;
                }
                self.stack.swap(index, index + 1);
            }
        }
        // Keeps the memory of a long round in proportion to the cells that it reaches.
        if self.cut.len() + 8 > self.cut.capacity() {
            self.cut.retain(|entry| entry.is_current(nodes));
            self.cut.reserve(self.cut.len() + 64);
        }
        let entry = std::iter::from_fn(|| self.stack.pop()).find(|entry| entry.is_current(nodes));
        self.siblings = self.stack.len();
        entry.map(|entry| entry.node)
    }
}

impl Deepening {
    #[cfg_attr(target_family = "wasm", inline(never))]
    pub(super) fn run(&mut self, slice: &mut Slice, observer: &mut impl Observer) -> Status {
        let (cells, ends) = (slice.cells(slice.query.goal, Pricing::Forward), slice.ends());
        let mut is_fresh = slice.is_fresh;
        if is_fresh {
            self.bound = cells.estimate(ends[0]).into();
        }
        loop {
            let mut search = Search { nodes: &mut slice.memory.nodes, frontier: self, observer };
            let status = search.seek(&cells, ends, is_fresh, &mut slice.steps);
            if status != Status::NoPath {
                return slice.conclude(status);
            }
            let cut = self.cut.iter().filter(|entry| entry.is_current(&slice.memory.nodes));
            let Some(bound) = cut.map(|entry| entry.total()).min() else { return Status::NoPath };
            (self.bound, is_fresh) = (bound, true);
            slice.steps -= 1;
            observer.worked(Task::Deepen { bound }, 0);
        }
    }
}
