//! The queue of A* and Dijkstra where costs are floating-point: a calendar queue.
//!
//! A key a little ahead of the search is linked into a ring of buckets, and only the bucket being
//! emptied is ever sorted. Any other key waits in a heap, and the lower of the two fronts goes first.
//! So the order is exact whatever the costs and estimates, and the buckets' width decides only the speed.

use super::buckets::sort_descending;
use super::quad_heap::QuadHeap;
use super::{Frontier, Key, NodeId, Nodes, Order};
use crate::cost::{Number, Real};

const BUCKETS: usize = 4096;
/// A frontier smaller than this is as fast in the heap alone.
const FEWEST: usize = 32;
/// The nearer half of the frontier is spread over this many buckets.
const SPREAD: f64 = 128.0;
/// A bucket with this many keys is worth a look at whether they share one f.
const MANY: usize = 12;
const NONE: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub(crate) struct Calendar {
    heap: QuadHeap,
    /// The bucket being emptied. Its keys are inverted and sorted, so that the last goes first.
    current: Vec<Key>,
    /// Their low halves, while they are sorted.
    ties: Vec<u64>,
    /// Its number, counted on through the laps.
    position: u64,
    /// Buckets to a unit of f. While it is 0, every key goes to the heap.
    scale: f64,
    /// The length of the heap at which the scale is next chosen.
    rescale_at: usize,
    /// The other buckets, as lists through `entries`. Empty until a scale is chosen.
    heads: Vec<u32>,
    /// A bit for each bucket that holds anything.
    occupied: Vec<u64>,
    entries: Vec<Entry>,
    /// The list of spare entries.
    spare: u32,
    /// How many keys are in those buckets.
    linked: usize,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: Key,
    next: u32,
}

#[inline(always)]
fn priority(key: Key) -> f64 {
    Real::from_bits((key >> 64) as u64).get()
}

impl Calendar {
    /// A key's bucket, counted on through the laps. It never falls as the key rises.
    #[inline(always)]
    fn due(&self, key: Key) -> u64 {
        (priority(key) * self.scale) as i64 as u64
    }

    /// Fits the buckets, which are empty, to the keys in the heap. The median ignores a few long edges.
    #[cold]
    fn rescale(&mut self) {
        let keys = &mut self.heap.keys[..self.heap.length];
        // Keys in ascending order are still a heap.
        keys.sort_unstable();
        self.scale = SPREAD / (priority(keys[keys.len() / 2]) - priority(keys[0]));
        self.rescale_at = 2 * keys.len();
        self.heads.resize(BUCKETS, NONE);
        self.occupied.resize(BUCKETS / 64, 0);
    }

    /// Makes the next bucket that holds anything the current one. There is one.
    #[inline(always)]
    fn advance(&mut self) {
        self.position += 1;
        let bucket = loop {
            let from = self.position as usize % BUCKETS;
            let ahead = self.occupied[from / 64] >> (from % 64);
            if ahead != 0 {
                self.position += u64::from(ahead.trailing_zeros());
                break self.position as usize % BUCKETS;
            }
            self.position = (self.position | 63) + 1;
        };
        self.occupied[bucket / 64] &= !(1 << (bucket % 64));
        let mut index = std::mem::replace(&mut self.heads[bucket], NONE);
        while let Some(entry) = self.entries.get_mut(index as usize) {
            self.current.push(!entry.key);
            let next = std::mem::replace(&mut entry.next, self.spare);
            (self.spare, index) = (index, next);
        }
        self.linked -= self.current.len();
        if self.current.len() < MANY {
            self.current.sort_unstable();
        } else {
            self.sort_many();
        }
    }

    /// With whole costs, the keys of a full bucket often have one f, and half keys sort faster.
    #[inline(never)]
    fn sort_many(&mut self) {
        let high = self.current[0] >> 64;
        if self.current.iter().any(|key| key >> 64 != high) {
            return self.current.sort_unstable();
        }
        self.ties.clear();
        self.ties.extend(self.current.iter().map(|&key| !key as u64));
        sort_descending(&mut self.ties);
        for (key, &tie) in self.current.iter_mut().zip(&self.ties) {
            *key = high << 64 | Key::from(!tie);
        }
    }

    #[inline(always)]
    fn take_lowest(&mut self) -> Option<Key> {
        if self.current.is_empty() {
            if self.linked == 0 {
                if self.heap.length >= self.rescale_at {
                    self.rescale();
                }
                let key = self.heap.take_lowest()?;
                self.position = self.due(key);
                return Some(key);
            }
            self.advance();
        }
        let first = self.current.pop_if(|key| !*key < self.heap.keys[0]);
        first.map(|key| !key).or_else(|| self.heap.take_lowest())
    }
}

impl Frontier<Real> for Calendar {
    #[inline(always)]
    fn reopens(&self) -> bool {
        true
    }

    fn clear(&mut self, _lowest: Real) {
        self.heap.clear();
        self.current.clear();
        self.heads.clear();
        self.occupied.clear();
        self.entries.clear();
        (self.position, self.scale, self.rescale_at) = (0, 0.0, FEWEST);
        (self.spare, self.linked) = (NONE, 0);
    }

    #[inline(always)]
    fn push(&mut self, node: NodeId, cost: Real, estimate: Real) {
        let key = Order::Cheapest.usual_key(node, cost, estimate);
        let due = self.due(key);
        if !(1..BUCKETS as u64).contains(&due.wrapping_sub(self.position)) {
            return self.heap.push(key);
        }
        let bucket = due as usize % BUCKETS;
        let entry = Entry { key, next: self.heads[bucket] };
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        self.linked += 1;
        if let Some(spare) = self.entries.get_mut(self.spare as usize) {
            self.heads[bucket] = self.spare;
            self.spare = std::mem::replace(spare, entry).next;
        } else {
            self.heads[bucket] = self.entries.len() as u32;
            self.entries.push(entry);
        }
    }

    #[inline(always)]
    fn pop(&mut self, nodes: &Nodes<Real>) -> Option<NodeId> {
        loop {
            let node = self.take_lowest()? as NodeId;
            if !nodes.is_closed(node) {
                return Some(node);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    use super::*;
    use crate::Random;

    #[test]
    fn keys_leave_in_exact_order_whatever_their_spread() {
        // Each key rises from the one taken last by a multiple of one of these.
        let rises: [&[f64]; 7] = [
            &[1.0],
            &[0.0],
            &[0.37, 0.0, -0.2],
            &[1.0, 1.0, 1.0, 1e4],
            &[1e-320, 1e-300],
            &[1e-9, 1.0, 1e9, 1e300],
            &[1.0, 1e306, f64::MAX],
        ];
        let (mut queue, mut random) = (Calendar::default(), Random::new(1));
        for rises in rises.into_iter().cycle().take(70) {
            let (mut expected, mut last) = (BinaryHeap::new(), 0.0);
            queue.clear(Real::default());
            // Some rounds end with keys still waiting, which the next must not see.
            for step in 0..2000 + random.below(3000) {
                for _ in 0..random.below(if step < 2000 { 4 } else { 2 }) {
                    let rise = rises[random.below(rises.len() as u32) as usize];
                    let cost = Real::new(last + rise * f64::from(random.below(20)));
                    let (node, estimate) = (random.below(99), Real::new(random.below(2).into()));
                    queue.push(node, cost, estimate);
                    expected.push(Reverse(Order::Cheapest.usual_key(node, cost, estimate)));
                }
                let taken = queue.take_lowest();
                assert_eq!(taken, expected.pop().map(|key| key.0), "{rises:?}");
                last = taken.map_or(last, priority);
            }
        }
    }
}
