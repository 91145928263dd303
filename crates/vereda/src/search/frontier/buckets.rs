//! The queue of A* and Dijkstra on cells.
//!
//! There f never falls, and one step raises it by at most 10 × 3363. So a ring of buckets spans
//! every open node, a push is a link, and only the bucket being emptied is ever sorted. A child
//! with its parent's f is nearer the goal, so it lands on top of that bucket with no search.

use super::{Cost, Frontier, NodeId, Nodes, nearness};

/// A bucket spans 2⁶ of f, and the ring 2¹⁶.
const WIDTH_BITS: u32 = 6;
const BUCKETS: usize = 1024;
const WORDS: usize = BUCKETS / 64;

const NONE: u32 = u32::MAX;

/// From the top bit down: f within the bucket, nearness to the goal, the node.
type Key = u64;

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: Key,
    next: u32,
}

#[derive(Clone, Debug)]
pub(in crate::search) struct Buckets {
    /// The bucket being emptied, sorted so that its last key goes first.
    current: Vec<Key>,
    /// Its place in the ring; [`BUCKETS`] before the first push.
    position: usize,
    /// The other buckets, as lists through `entries`.
    heads: Box<[u32; BUCKETS]>,
    occupied: [u64; WORDS],
    entries: Vec<Entry>,
    /// The list of spare entries.
    spare: u32,
}

impl Default for Buckets {
    fn default() -> Self {
        Self {
            current: Vec::new(),
            position: BUCKETS,
            heads: Box::new([NONE; BUCKETS]),
            occupied: [0; WORDS],
            entries: Vec::new(),
            spare: NONE,
        }
    }
}

impl Buckets {
    /// The next bucket round the ring that holds anything.
    fn next_occupied(&self) -> Option<usize> {
        let (word, bit) = (self.position / 64 % WORDS, self.position % 64);
        let ahead = self.occupied[word] >> bit;
        if ahead != 0 {
            return Some(word * 64 + bit + ahead.trailing_zeros() as usize);
        }
        let word =
            (1..=WORDS).map(|gap| (word + gap) % WORDS).find(|&word| self.occupied[word] != 0)?;
        Some(word * 64 + self.occupied[word].trailing_zeros() as usize)
    }

    /// Makes the next bucket the current one, less the nodes that have closed meanwhile.
    #[inline(never)]
    fn advance(&mut self, nodes: &Nodes) -> Option<()> {
        self.position = self.next_occupied()?;
        self.occupied[self.position / 64] &= !(1 << (self.position % 64));
        let mut index = std::mem::replace(&mut self.heads[self.position], NONE);
        while let Some(entry) = self.entries.get_mut(index as usize) {
            // Pushed and then taken back, to spare a branch that is hard to predict.
            self.current.push(entry.key);
            self.current
                .truncate(self.current.len() - usize::from(nodes.is_closed(entry.key as NodeId)));
            let next = std::mem::replace(&mut entry.next, self.spare);
            (self.spare, index) = (index, next);
        }
        self.current.sort_unstable_by(|one, other| other.cmp(one));
        Some(())
    }
}

impl Frontier for Buckets {
    fn clear(&mut self) {
        for (word, bits) in self.occupied.iter_mut().enumerate() {
            while *bits != 0 {
                self.heads[word * 64 + bits.trailing_zeros() as usize] = NONE;
                *bits &= *bits - 1;
            }
        }
        self.current.clear();
        self.entries.clear();
        self.position = BUCKETS;
        self.spare = NONE;
    }

    #[inline]
    fn push(&mut self, node: NodeId, cost: Cost, estimate: u32) {
        let total = cost + Cost::from(estimate);
        let key =
            total << (64 - WIDTH_BITS) | Key::from(nearness(estimate)) << 32 | Key::from(node);
        let bucket = (total >> WIDTH_BITS) as usize % BUCKETS;
        if bucket == self.position {
            let mut index = self.current.len();
            self.current.push(key);
            while index > 0 && self.current[index - 1] < key {
                self.current.swap(index - 1, index);
                index -= 1;
            }
            return;
        }
        let entry = Entry { key, next: self.heads[bucket] };
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        if let Some(spare) = self.entries.get_mut(self.spare as usize) {
            self.heads[bucket] = self.spare;
            self.spare = std::mem::replace(spare, entry).next;
        } else {
            self.heads[bucket] = self.entries.len() as u32;
            self.entries.push(entry);
        }
    }

    #[inline]
    fn pop(&mut self, nodes: &Nodes) -> Option<NodeId> {
        loop {
            match self.current.pop() {
                Some(key) if nodes.is_closed(key as NodeId) => {}
                Some(key) => return Some(key as NodeId),
                None => self.advance(nodes)?,
            }
        }
    }
}
