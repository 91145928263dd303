//! Every opening of a node, in order, with checkpoints of the frontier.

use std::ops::Range;

use super::chunked::Chunked;
use super::paged::Paged;
use crate::index::NodeId;
use crate::{End, Repeats};

const NONE: u32 = u32::MAX;

/// The top two bits of an opening's `step`, which no step reaches.
const FROM_GOAL: u32 = 1 << 31;
const CUT_OFF: u32 = 1 << 30;

/// The fewest openings between two checkpoints.
const CHECKPOINT_GAP: u32 = 2048;

/// One stay of a node on the frontier.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
pub(super) struct Opening {
    pub(super) cost: u64,
    pub(super) estimate: u64,
    pub(super) node: NodeId,
    step: u32,
    /// The step that took it, bettered it or cut it off.
    pub(super) ended: u32,
    /// The opening that it was reached from.
    parent: u32,
    /// The same node's opening before this one.
    previous: u32,
}

impl Opening {
    /// The step that queued it.
    pub(super) fn step(&self) -> u32 {
        self.step & !(FROM_GOAL | CUT_OFF)
    }

    pub(super) fn side(&self) -> End {
        if self.step & FROM_GOAL != 0 { End::Goal } else { End::Start }
    }

    /// Whether it was past the bound, so that it was never on the frontier.
    pub(super) fn is_cut_off(&self) -> bool {
        self.step & CUT_OFF != 0
    }

    pub(super) fn parent(&self) -> Option<u32> {
        valid(self.parent)
    }

    pub(super) fn is_open_at(&self, step: u32) -> bool {
        (self.step()..self.ended).contains(&step)
    }
}

fn valid(index: u32) -> Option<u32> {
    (index != NONE).then_some(index)
}

#[derive(Clone, Copy, Debug)]
struct Step {
    /// The opening that the step took from the frontier.
    taken: u32,
    first_opening: u32,
}

/// The openings that were on the frontier after `step`.
#[derive(Clone, Debug)]
struct Checkpoint {
    step: u32,
    open: Box<[u32]>,
}

#[derive(Clone, Debug)]
pub(super) struct Log {
    openings: Chunked<Opening>,
    /// From step 0.
    steps: Chunked<Step>,
    /// By node: its latest opening plus one, so that fresh memory means none.
    latest: Paged<u32>,
    checkpoints: Vec<Checkpoint>,
    checkpoint_bytes: usize,
    next_checkpoint: u32,
    /// In a search of paths, the opening of the round's first path.
    root: u32,
}

impl Log {
    pub(super) fn new(node_count: usize) -> Self {
        let mut steps = Chunked::new();
        steps.push(Step { taken: NONE, first_opening: 0 });
        Self {
            openings: Chunked::new(),
            steps,
            latest: Paged::new(node_count),
            checkpoints: Vec::new(),
            checkpoint_bytes: 0,
            next_checkpoint: CHECKPOINT_GAP,
            root: 0,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.openings.bytes() + self.steps.bytes() + self.latest.bytes() + self.checkpoint_bytes
    }

    fn now(&self) -> u32 {
        self.steps.len() - 1
    }

    /// The latest opening of `node` by the search from `side`.
    #[inline]
    fn latest_from(&self, node: NodeId, side: End) -> Option<u32> {
        self.history(node).find(|&index| self.opening(index).side() == side)
    }

    #[inline]
    fn end(&mut self, index: u32) {
        let now = self.now();
        let ended = &mut self.openings[index].ended;
        *ended = now.min(*ended);
    }

    #[inline]
    pub(super) fn begin_step(&mut self) {
        if self.openings.len() >= self.next_checkpoint {
            self.checkpoint();
        }
        self.steps.push(Step { taken: NONE, first_opening: self.openings.len() });
    }

    /// Notes that this step took `node`. With two fronts, that takes it off both.
    #[inline]
    pub(super) fn take(&mut self, node: NodeId, side: End, has_two_fronts: bool) {
        let (now, taken) = (self.now(), self.latest_from(node, side));
        self.steps[now].taken = taken.unwrap_or(NONE);
        let other = has_two_fronts.then(|| self.latest_from(node, side.other())).flatten();
        taken.into_iter().chain(other).for_each(|index| self.end(index));
    }

    /// Notes that the latest opening was turned away.
    pub(super) fn cut_off_latest(&mut self) {
        let latest = self.openings.len() - 1;
        self.openings[latest].step |= CUT_OFF;
        self.end(latest);
    }

    #[inline]
    pub(super) fn open(&mut self, node: NodeId, figures: [u64; 2], parent: NodeId, side: End) {
        if let Some(bettered) = self.latest_from(node, side) {
            self.end(bettered);
        }
        let parent = self.latest_from(parent, side).filter(|_| parent != node).unwrap_or(NONE);
        self.push(node, figures, parent, side);
    }

    /// Notes a new path, which leaves any others to the same node on the frontier.
    pub(super) fn open_path(&mut self, node: NodeId, figures: [u64; 2], parent: Option<u32>) {
        if parent.is_none() {
            self.root = self.openings.len();
        }
        self.push(node, figures, parent.map_or(NONE, |parent| self.root + parent), End::Start);
    }

    /// Notes that this step took a path, and with it the others to the same node that this rules out.
    pub(super) fn take_path(&mut self, path: u32, repeats: Repeats) {
        let (now, taken) = (self.now(), self.root + path);
        self.steps[now].taken = taken;
        self.end(taken);
        let Opening { node, cost, .. } = *self.opening(taken);
        let mut other = self.latest.get(node).wrapping_sub(1);
        while repeats != Repeats::Tree && other != NONE && other >= self.root {
            if repeats == Repeats::Closed || self.opening(other).cost >= cost {
                self.end(other);
            }
            other = self.opening(other).previous;
        }
    }

    #[inline]
    fn push(&mut self, node: NodeId, [cost, estimate]: [u64; 2], parent: u32, side: End) {
        let previous = std::mem::replace(self.latest.get_mut(node), self.openings.len() + 1);
        self.openings.push(Opening {
            cost,
            estimate,
            node,
            step: self.now() | if side == End::Goal { FROM_GOAL } else { 0 },
            ended: NONE,
            parent,
            previous: previous.wrapping_sub(1),
        });
    }

    /// Spaced by the frontier's size, so that checkpoints stay a small share of the log.
    #[cold]
    fn checkpoint(&mut self) {
        let open: Box<[u32]> = self.open_at(self.now()).collect();
        self.next_checkpoint = self.openings.len() + CHECKPOINT_GAP.max(2 * open.len() as u32);
        self.checkpoint_bytes += size_of_val(&open[..]);
        self.checkpoints.push(Checkpoint { step: self.now(), open });
    }

    #[inline]
    pub(super) fn opening(&self, index: u32) -> &Opening {
        &self.openings[index]
    }

    pub(super) fn taken_by(&self, step: u32) -> Option<u32> {
        valid(self.steps.get(step)?.taken)
    }

    pub(super) fn queued_by(&self, step: u32) -> Range<u32> {
        let first =
            |step: u32| self.steps.get(step).map_or(self.openings.len(), |step| step.first_opening);
        first(step)..first(step.saturating_add(1))
    }

    /// The openings of `node`, latest first.
    #[inline]
    pub(super) fn history(&self, node: NodeId) -> impl Iterator<Item = u32> {
        let mut next = self.latest.get(node).wrapping_sub(1);
        std::iter::from_fn(move || {
            let index = valid(next)?;
            next = self.opening(index).previous;
            Some(index)
        })
    }

    /// The openings that make up the frontier at `step`: a checkpoint and what came after it,
    /// less those that have ended.
    pub(super) fn open_at(&self, step: u32) -> impl Iterator<Item = u32> {
        let earlier = self.checkpoints.partition_point(|checkpoint| checkpoint.step <= step);
        let earlier = self.checkpoints[..earlier].last();
        let (saved, since) =
            earlier.map_or((&[][..], 0), |saved| (&saved.open[..], self.queued_by(saved.step).end));
        let candidates = saved.iter().copied().chain(since..self.queued_by(step).end);
        candidates.filter(move |&index| self.opening(index).is_open_at(step))
    }
}
