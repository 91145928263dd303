//! Takes a search's steps, with a check of the memory before each slice of them.

use vereda::{Outcome, Status};

use crate::needs::Needs;
use crate::refusal::Refusal;

/// The steps between two checks, in a search whose memory grows with its steps.
const SLICE: u64 = 1 << 14;

/// Whether a search goes on after some steps, and how many nodes it has expanded.
pub struct Progress {
    is_searching: bool,
    expanded: u64,
}

impl<N> From<&Outcome<N>> for Progress {
    fn from(outcome: &Outcome<N>) -> Self {
        Self { is_searching: outcome.status == Status::Searching, expanded: outcome.expanded }
    }
}

/// Has `advance` take at most `steps` more steps of a search that has `expanded` so many nodes.
pub fn take(
    mut steps: u64,
    mut expanded: u64,
    needs: Needs,
    check: fn(u64) -> Result<(), Refusal>,
    advance: &mut dyn FnMut(u64) -> Result<Progress, vereda::Error>,
) -> Result<(), Refusal> {
    loop {
        check(needs.after(expanded + steps.min(SLICE)))?;
        let slice = if needs.grows_with_steps() { steps.min(SLICE) } else { steps };
        let progress = advance(slice)?;
        steps -= slice;
        expanded = progress.expanded;
        if steps == 0 || !progress.is_searching {
            return Ok(());
        }
    }
}
