//! The queue of A* and Dijkstra, where f never falls.
//!
//! A ring of buckets follows f round, a push is a link, and only the bucket being emptied is ever
//! sorted. A child with its parent's f is nearer the goal, so it lands on top of that bucket.

use super::{Cost, Frontier, NodeId, Nodes, Number};

/// For single steps, which raise f by at most 19 × 3363: the ring spans every open node.
pub(crate) type Buckets = Ring<6, 1024, false>;
/// For jumps and abstract edges, which may raise f by more than a lap of the ring.
pub(crate) type WideBuckets = Ring<11, 1024, true>;

const NONE: u32 = u32::MAX;

/// From the top bit down: f within the bucket, nearness to the goal, the node.
type Key = u64;

/// Enough for any grid.
const NODE_BITS: u32 = 25;

#[inline(always)]
fn node_of(key: Key) -> NodeId {
    key as NodeId % (1 << NODE_BITS)
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: Key,
    next: u32,
    /// Its bucket, counted on through the laps.
    due: u32,
}

/// `BUCKETS` buckets, at most 64², that each span `2^WIDTH` of f, at most 2¹⁵.
#[derive(Clone, Debug)]
pub(crate) struct Ring<const WIDTH: u32, const BUCKETS: usize, const LAPS: bool> {
    /// The bucket being emptied, sorted so that its last key goes first.
    current: Vec<Key>,
    /// Its number, counted on through the laps.
    position: u32,
    /// The other buckets, as lists through `entries`.
    heads: Box<[u32; BUCKETS]>,
    occupied: [u64; 64],
    /// Which words of `occupied` have a bit set.
    summary: u64,
    entries: Vec<Entry>,
    /// The list of spare entries.
    spare: u32,
}

impl<const WIDTH: u32, const BUCKETS: usize, const LAPS: bool> Default
    for Ring<WIDTH, BUCKETS, LAPS>
{
    fn default() -> Self {
        Self {
            current: Vec::new(),
            position: 0,
            heads: Box::new([NONE; BUCKETS]),
            occupied: [0; 64],
            summary: 0,
            entries: Vec::new(),
            spare: NONE,
        }
    }
}

impl<const WIDTH: u32, const BUCKETS: usize, const LAPS: bool> Ring<WIDTH, BUCKETS, LAPS> {
    /// The next bucket round the ring that holds anything. There is one.
    #[inline]
    fn next_occupied(&self) -> usize {
        let from = self.position.wrapping_add(1) as usize % BUCKETS;
        let (word, ahead) = (from / 64, self.occupied[from / 64] >> (from % 64));
        let later = self.summary.rotate_right(word as u32 + 1).trailing_zeros() as usize;
        let later = (word + 1 + later) % 64;
        let far = later * 64 + self.occupied[later].trailing_zeros() as usize;
        std::hint::select_unpredictable(ahead != 0, from + ahead.trailing_zeros() as usize, far)
            % BUCKETS
    }

    #[inline]
    fn mark(&mut self, bucket: usize) {
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        self.summary |= 1 << (bucket / 64);
    }

    /// Makes the next bucket the current one, less the nodes that have closed meanwhile.
    #[inline(never)]
    fn advance(&mut self, nodes: &Nodes) {
        let bucket = self.next_occupied();
        let gap = (bucket as u32).wrapping_sub(self.position).wrapping_sub(1) % BUCKETS as u32;
        self.position = self.position.wrapping_add(gap + 1);
        self.occupied[bucket / 64] &= !(1 << (bucket % 64));
        self.summary &= !(u64::from(self.occupied[bucket / 64] == 0) << (bucket / 64));
        let mut index = std::mem::replace(&mut self.heads[bucket], NONE);
        while let Some(entry) = self.entries.get_mut(index as usize) {
            if LAPS && entry.due != self.position {
                let next = std::mem::replace(&mut entry.next, self.heads[bucket]);
                (self.heads[bucket], index) = (index, next);
                self.mark(bucket);
                continue;
            }
            // Pushed and then taken back, to spare a branch that is hard to predict.
            self.current.push(entry.key);
            self.current
                .truncate(self.current.len() - usize::from(nodes.is_closed(node_of(entry.key))));
            let next = std::mem::replace(&mut entry.next, self.spare);
            (self.spare, index) = (index, next);
        }
        self.current.sort_unstable_by(|one, other| other.cmp(one));
    }
}

impl<const WIDTH: u32, const BUCKETS: usize, const LAPS: bool> Frontier
    for Ring<WIDTH, BUCKETS, LAPS>
{
    fn clear(&mut self, lowest: Cost) {
        self.position = ((lowest >> WIDTH) as u32).wrapping_sub(1);
        while self.summary != 0 {
            let word = self.summary.trailing_zeros() as usize;
            self.heads[word * 64..][..64].fill(NONE);
            self.occupied[word] = 0;
            self.summary &= self.summary - 1;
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
        self.mark(bucket);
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
                None if self.summary == 0 => return None,
                None => self.advance(nodes),
            }
        }
    }
}
