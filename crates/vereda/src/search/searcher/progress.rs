//! How far a search has got, on any space.

use crate::{Options, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    #[default]
    Waiting,
    Running,
    Ended,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    pub(super) stage: Stage,
    /// The revision of the space that the search has begun on.
    pub(super) revision: u64,
    pub(super) remaining_budget: u64,
    /// Whether some of its steps are in no trace.
    pub(super) has_untraced_steps: bool,
}

impl Progress {
    pub(super) fn begin(&mut self, revision: u64, options: &Options) {
        self.stage = Stage::Running;
        self.revision = revision;
        self.remaining_budget = options.budget_in_force().map_or(u64::MAX, u64::from);
    }

    /// Has `search` take up to `steps` steps out of the budget. It subtracts those that it takes.
    /// Returns its status and how many it took.
    #[inline]
    pub(super) fn spend(
        &mut self,
        steps: u64,
        search: impl FnOnce(&mut u64) -> Status,
    ) -> (Status, u64) {
        let allowed = steps.min(self.remaining_budget);
        let mut left = allowed;
        let status = search(&mut left);
        self.remaining_budget -= allowed - left;
        let is_spent = status == Status::Searching && self.remaining_budget == 0;
        (if is_spent { Status::GaveUp } else { status }, allowed - left)
    }
}
