//! The queue of A* and Dijkstra, where f never falls.
//!
//! A ring of buckets follows f round, a push is a link, and only the bucket being emptied is ever
//! sorted. A child with its parent's f is nearer the goal, so it lands on top of that bucket.

use super::{Cost, Frontier, NodeId, Nodes, Number};

/// For single steps, which raise f by at most 19 × 3363: the ring spans every open node.
pub(crate) type Buckets = Ring<6, false>;
/// For jumps and abstract edges, which may raise f by more than a lap of the ring.
pub(crate) type WideBuckets = Ring<11, true>;

const BUCKETS: usize = 1024;
const WORDS: usize = BUCKETS / 64;
const NONE: u32 = u32::MAX;

/// From the top bit down: f within the bucket, nearness to the goal, the node.
type Key = u64;

/// Enough for any grid.
const NODE_BITS: u32 = 25;

#[inline(always)]
fn node_of(key: Key) -> NodeId {
    key as NodeId % (1 << NODE_BITS)
}

#[inline(always)]
pub(super) fn sort_descending(keys: &mut [u64]) {
    keys.sort_unstable_by(|one, other| other.cmp(one));
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: Key,
    next: u32,
    /// Its bucket, counted on through the laps.
    due: u32,
}

/// Each of its buckets spans `2^WIDTH` of f, at most 2¹⁵.
#[derive(Clone, Debug)]
pub(crate) struct Ring<const WIDTH: u32, const LAPS: bool> {
    /// The bucket being emptied, sorted so that its last key goes first.
    current: Vec<Key>,
    /// Its number, counted on through the laps.
    position: u32,
    /// The other buckets, as lists through `entries`.
    heads: Box<[u32; BUCKETS]>,
    /// A bit for each of them that holds anything.
    occupied: [u64; WORDS],
    entries: Vec<Entry>,
    /// The list of spare entries.
    spare: u32,
}

impl<const WIDTH: u32, const LAPS: bool> Default for Ring<WIDTH, LAPS> {
    fn default() -> Self {
        Self {
            current: Vec::new(),
            position: 0,
            heads: Box::new([NONE; BUCKETS]),
            occupied: [0; _],
            entries: Vec::new(),
            spare: NONE,
        }
    }
}

impl<const WIDTH: u32, const LAPS: bool> Ring<WIDTH, LAPS> {
    /// How many buckets on from the current one is the next that holds anything.
    #[inline]
    fn next_occupied(&self) -> Option<u32> {
        let from = self.position.wrapping_add(1) as usize % BUCKETS;
        let (mut skipped, mut ahead) = (0, self.occupied[from / 64] >> (from % 64));
        while ahead == 0 {
            skipped += 64 - (from + skipped) % 64;
            if skipped > BUCKETS {
                return None;
            }
            ahead = self.occupied[(from + skipped) / 64 % WORDS];
        }
        Some(skipped as u32 + ahead.trailing_zeros() + 1)
    }

    /// Makes the next bucket the current one, less the nodes that have closed meanwhile, if there is one.
    #[inline(never)]
    fn advance(&mut self, nodes: &Nodes) -> Option<()> {
        self.position = self.position.wrapping_add(self.next_occupied()?);
        let bucket = self.position as usize % BUCKETS;
        self.occupied[bucket / 64] &= !(1 << (bucket % 64));
        let mut index = std::mem::replace(&mut self.heads[bucket], NONE);
        let (entries, position, mut spare) = (&mut self.entries[..], self.position, self.spare);
        while let Some(entry) = entries.get_mut(index as usize) {
            let (key, next) = (entry.key, entry.next);
            if LAPS && entry.due != position {
                entry.next = std::mem::replace(&mut self.heads[bucket], index);
                self.occupied[bucket / 64] |= 1 << (bucket % 64);
            } else {
                entry.next = std::mem::replace(&mut spare, index);
                // Pushed and then taken back, to spare a branch that is hard to predict.
                let kept = self.current.len() + usize::from(!nodes.is_closed(node_of(key)));
                self.current.push(key);
                self.current.truncate(kept);
            }
            index = next;
        }
        self.spare = spare;
        sort_descending(&mut self.current);
        Some(())
    }
}

impl<const WIDTH: u32, const LAPS: bool> Frontier for Ring<WIDTH, LAPS> {
    fn clear(&mut self, lowest: Cost) {
        self.position = ((lowest >> WIDTH) as u32).wrapping_sub(1);
        for (word, heads) in self.occupied.iter_mut().zip(self.heads.as_chunks_mut::<64>().0) {
            if *word != 0 {
                *word = 0;
                heads.fill(NONE);
            }
        }
        self.current.clear();
        self.entries.clear();
        self.spare = NONE;
    }

    #[inline(always)]
    fn push(&mut self, node: NodeId, cost: Cost, estimate: u32) {
        let total = cost + Cost::from(estimate);
        let key = total << (64 - WIDTH)
            | Key::from(Cost::from(estimate).coarse()) << NODE_BITS
            | Key::from(node);
        let due = (total >> WIDTH) as u32;
        if due == self.position {
            let mut index = self.current.len();
            self.current.push(key);
            while index > 0 && self.current[index - 1] < key {
                self.current.swap(index - 1, index);
                index -= 1;
            }
            return;
        }
        let bucket = due as usize % BUCKETS;
        let entry = Entry { key, next: self.heads[bucket], due };
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        if let Some(spare) = self.entries.get_mut(self.spare as usize) {
            self.heads[bucket] = self.spare;
            self.spare = std::mem::replace(spare, entry).next;
        } else {
            self.heads[bucket] = self.entries.len() as u32;
            self.entries.push(entry);
        }
    }

    #[inline(always)]
    fn pop(&mut self, nodes: &Nodes) -> Option<NodeId> {
        loop {
            match self.current.pop() {
                Some(key) if nodes.is_closed(node_of(key)) => {}
                Some(key) => return Some(node_of(key)),
                None => self.advance(nodes)?,
            }
        }
    }
}
