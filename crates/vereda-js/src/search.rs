//! A search that is spread over several calls.

use vereda::trace::Trace;
use vereda::{Grid, Searcher};
use wasm_bindgen::prelude::*;

use crate::grid::GridHandle;
use crate::options::Settings;
use crate::refusal::Refusal;
use crate::reply::{self, Address};

#[wasm_bindgen]
pub struct SearchHandle {
    searcher: Searcher,
    trace: Option<Box<Trace>>,
}

#[wasm_bindgen]
impl SearchHandle {
    pub fn start(
        owner: &mut GridHandle,
        start_x: i32,
        start_y: i32,
        goal_x: i32,
        goal_y: i32,
        settings: &Settings,
    ) -> Result<Self, Refusal> {
        owner.spare.start(&owner.grid, (start_x, start_y), (goal_x, goal_y), &settings.options)?;
        Ok(Self { searcher: std::mem::take(&mut owner.spare), trace: settings.trace() })
    }

    /// `steps` may be infinite.
    pub fn advance(&mut self, owner: &GridHandle, steps: f64) -> Result<Address, Refusal> {
        advance(&mut self.searcher, &owner.grid, steps as u64, self.trace.as_deref_mut())
    }

    /// Ends the search, and leaves its memory for the next one.
    pub fn retire(self, owner: &mut GridHandle) {
        owner.spare = self.searcher;
    }
}

pub fn advance(
    searcher: &mut Searcher,
    grid: &Grid,
    steps: u64,
    trace: Option<&mut Trace>,
) -> Result<Address, Refusal> {
    match trace {
        Some(trace) => reply::outcome(searcher.record(grid, steps, trace)?, Some(trace)),
        None => reply::outcome(searcher.advance(grid, steps)?, None),
    }
}
