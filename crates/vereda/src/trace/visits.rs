//! The drawing cache: the steps at which each cell first opened and closed.

use crate::End;

/// Above any step, since no budget is this large and no map has this many cells.
const NEVER: u32 = (1 << 27) - 1;

/// When one cell first joined the frontier and when it first left it.
///
/// Seven bytes, so that four searches of the largest map fit the budget: two marks of 28 bits, each
/// a step counted down from "never" and then the end that the search came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visit([u8; 7]);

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

fn mark(step: u32, from: End) -> u32 {
    (NEVER - step) << 1 | u32::from(from == End::Goal)
}

#[inline]
fn step_of(mark: u32) -> u32 {
    NEVER - (mark >> 1)
}

impl Visit {
    #[inline]
    fn marks(self) -> (u32, u32) {
        let [first, second, third, shared, rest @ ..] = self.0;
        let opened = u32::from_le_bytes([first, second, third, shared]) & 0x0FFF_FFFF;
        (opened, u32::from_le_bytes([shared, rest[0], rest[1], rest[2]]) >> 4)
    }

    #[inline]
    fn of(opened: u32, closed: u32) -> Self {
        let [bytes @ .., _] = (u64::from(closed) << 28 | u64::from(opened)).to_le_bytes();
        Self(bytes)
    }

    #[inline]
    pub(super) fn open(&mut self, step: u32, from: End) {
        let (opened, closed) = self.marks();
        *self = Self::of(opened.max(mark(step, from)), closed);
    }

    #[inline]
    pub(super) fn close(&mut self, step: u32, from: End) {
        let (opened, closed) = self.marks();
        *self = Self::of(opened, closed.max(mark(step, from)));
    }

    /// The cell's state at `step`.
    #[inline]
    pub fn at(self, step: u32) -> CellState {
        let (step, (opened, closed)) = (step.min(NEVER - 1), self.marks());
        if step_of(closed) <= step {
            CellState::Expanded(step_of(closed))
        } else if step_of(opened) <= step {
            CellState::Frontier
        } else {
            CellState::Unseen
        }
    }

    /// The step that first queued the cell.
    pub fn opened(self) -> Option<u32> {
        Some(step_of(self.marks().0)).filter(|&step| step != NEVER)
    }

    /// The step that first expanded the cell.
    pub fn expanded(self) -> Option<u32> {
        Some(step_of(self.marks().1)).filter(|&step| step != NEVER)
    }

    /// The end whose search expanded the cell.
    #[inline]
    pub fn side(self) -> End {
        if self.marks().1 & 1 == 1 { End::Goal } else { End::Start }
    }
}
