//! Every opening of a node, in order, with checkpoints of the frontier.

use std::ops::Range;

use super::{CellState, Visits};
use crate::cost::Cost;
use crate::index::NodeId;

const NONE: u32 = u32::MAX;

/// The fewest openings between two checkpoints.
const CHECKPOINT_GAP: usize = 2048;
/// More than one step can open: a cluster of 64 has under 256 entrances.
const STEP_ROOM: usize = 512;

#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    pub(super) cost: Cost,
    pub(super) node: NodeId,
    pub(super) estimate: u32,
    pub(super) step: u32,
    /// The same node's opening before this one.
    previous: u32,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    /// The opening that the step took from the frontier.
    taken: u32,
    first_opening: u32,
}

/// The openings that were on the frontier when the log was `length` long.
#[derive(Clone, Debug)]
struct Checkpoint {
    length: u32,
    open: Box<[u32]>,
}

#[derive(Clone, Debug)]
pub(super) struct Log {
    openings: Vec<Opening>,
    /// From step 0.
    steps: Vec<Step>,
    /// By node: its latest opening plus one, so that fresh memory means none.
    latest: Vec<u32>,
    checkpoints: Vec<Checkpoint>,
    checkpoint_bytes: usize,
    next_checkpoint: usize,
}

impl Log {
    pub(super) fn new(node_count: usize, budget: usize) -> Option<Self> {
        (node_count * size_of::<u32>() < budget).then(|| Self {
            openings: Vec::new(),
            steps: vec![Step { taken: NONE, first_opening: 0 }],
            latest: vec![0; node_count],
            checkpoints: Vec::new(),
            checkpoint_bytes: 0,
            next_checkpoint: CHECKPOINT_GAP,
        })
    }

    /// Empties the log, and `visits` with it.
    pub(super) fn clear(&mut self, visits: &mut Visits) {
        for opening in self.openings.drain(..) {
            self.latest[opening.node as usize] = 0;
            visits.forget(opening.node);
        }
        self.steps.truncate(1);
        self.checkpoints.clear();
        (self.checkpoint_bytes, self.next_checkpoint) = (0, CHECKPOINT_GAP);
    }

    pub(super) fn bytes(&self) -> usize {
        self.openings.capacity() * size_of::<Opening>()
            + self.steps.capacity() * size_of::<Step>()
            + size_of_val(&self.latest[..])
            + self.checkpoint_bytes
    }

    /// Makes sure that one more step fits, unless that would take more than `budget` bytes.
    #[inline]
    pub(super) fn make_room(&mut self, budget: usize) -> bool {
        self.openings.capacity() - self.openings.len() >= STEP_ROOM || self.grow(budget)
    }

    #[cold]
    fn grow(&mut self, budget: usize) -> bool {
        let wanted = self.openings.len() * 3 / 2 + 2 * STEP_ROOM;
        // Each opening may come with a step and a place in a checkpoint.
        let each = size_of::<Opening>() + size_of::<Step>() + 2 * size_of::<u32>();
        let fits = wanted.saturating_mul(each) < budget - size_of_val(&self.latest[..]);
        if fits {
            self.openings.reserve_exact(wanted - self.openings.len());
            self.steps.reserve_exact(wanted.saturating_sub(self.steps.len()));
        }
        fits
    }

    #[inline]
    pub(super) fn begin_step(&mut self, taken: Option<NodeId>, visits: &Visits) {
        if self.openings.len() >= self.next_checkpoint {
            self.checkpoint(visits);
        }
        let taken = taken.map_or(NONE, |node| self.latest[node as usize].wrapping_sub(1));
        self.steps.push(Step { taken, first_opening: self.openings.len() as u32 });
    }

    #[inline]
    pub(super) fn open(&mut self, node: NodeId, cost: Cost, estimate: u32) {
        let previous =
            std::mem::replace(&mut self.latest[node as usize], self.openings.len() as u32 + 1);
        let step = self.steps.len() as u32 - 1;
        self.openings.push(Opening {
            cost,
            node,
            estimate,
            step,
            previous: previous.wrapping_sub(1),
        });
    }

    /// Spaced by the frontier's size, so that checkpoints stay a small share of the log.
    #[cold]
    fn checkpoint(&mut self, visits: &Visits) {
        let open: Box<[u32]> = self.open_at(self.steps.len() as u32 - 1, visits).collect();
        self.next_checkpoint = self.openings.len() + CHECKPOINT_GAP.max(2 * open.len());
        self.checkpoint_bytes += size_of_val(&open[..]);
        self.checkpoints.push(Checkpoint { length: self.openings.len() as u32, open });
    }

    #[inline]
    pub(super) fn opening(&self, index: u32) -> &Opening {
        &self.openings[index as usize]
    }

    pub(super) fn taken_by(&self, step: u32) -> Option<u32> {
        self.steps.get(step as usize).map(|step| step.taken).filter(|&taken| taken != NONE)
    }

    pub(super) fn queued_by(&self, step: u32) -> Range<u32> {
        let first = |step: u32| {
            self.steps
                .get(step as usize)
                .map_or(self.openings.len() as u32, |step| step.first_opening)
        };
        first(step)..first(step.saturating_add(1))
    }

    /// The openings of `node`, latest first.
    pub(super) fn history(&self, node: NodeId) -> impl Iterator<Item = u32> {
        let valid = |index: u32| (index != NONE).then_some(index);
        let latest = valid(self.latest[node as usize].wrapping_sub(1));
        std::iter::successors(latest, move |&index| valid(self.opening(index).previous))
    }

    /// The openings that make up the frontier at `step`: a checkpoint and what came after it,
    /// less those that were expanded or bettered.
    pub(super) fn open_at(&self, step: u32, visits: &Visits) -> impl Iterator<Item = u32> {
        let length = self.queued_by(step).end;
        // Strictly shorter: one of the same length may be from a later step, which has expanded more.
        let earlier = self.checkpoints.partition_point(|checkpoint| checkpoint.length < length);
        let earlier = self.checkpoints[..earlier].last();
        let (saved, since) = earlier.map_or((&[][..], 0), |saved| (&saved.open[..], saved.length));
        saved.iter().copied().chain(since..length).filter(move |&index| {
            let node = self.opening(index).node;
            visits.get(node).at(step) == CellState::Frontier
                && self.history(node).find(|&other| other < length) == Some(index)
        })
    }
}
