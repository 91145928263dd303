//! The drawing cache: the steps at which each cell opened and closed.

use crate::index::NodeId;

/// When one cell joined the frontier and when it left it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// Both are the step with its bits flipped, so that zero is "later than any step".
    opened: u32,
    closed: u32,
}

/// A cell's part in a search at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    /// The search has not reached it.
    Unseen,
    /// It waits on the frontier.
    Frontier,
    /// It was expanded by this step.
    Expanded(u32),
}

impl Visit {
    /// The cell's state at `step`.
    #[inline]
    pub fn at(self, step: u32) -> CellState {
        let step = step.min(u32::MAX - 1);
        if !self.closed <= step {
            CellState::Expanded(!self.closed)
        } else if !self.opened <= step {
            CellState::Frontier
        } else {
            CellState::Unseen
        }
    }

    /// The step that first queued the cell.
    pub fn opened(self) -> Option<u32> {
        (self.opened != 0).then_some(!self.opened)
    }

    /// The step that expanded the cell.
    pub fn expanded(self) -> Option<u32> {
        (self.closed != 0).then_some(!self.closed)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Visits(Vec<Visit>);

impl Visits {
    pub(super) fn new(count: usize) -> Self {
        Self(vec![Visit::default(); count])
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    #[inline]
    pub(super) fn get(&self, node: NodeId) -> Visit {
        self.0[node as usize]
    }

    pub(super) fn run(&self, first: NodeId, count: usize) -> &[Visit] {
        &self.0[first as usize..][..count]
    }

    #[inline]
    pub(super) fn open(&mut self, node: NodeId, step: u32) {
        let opened = &mut self.0[node as usize].opened;
        *opened = (*opened).max(!step);
    }

    #[inline]
    pub(super) fn close(&mut self, node: NodeId, step: u32) {
        self.0[node as usize].closed = !step;
    }

    pub(super) fn forget(&mut self, node: NodeId) {
        self.0[node as usize] = Visit::default();
    }
}
