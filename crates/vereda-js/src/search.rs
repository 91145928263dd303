//! A search that is spread over several calls.

use vereda::Searcher;
use wasm_bindgen::prelude::*;

use crate::grid::GridHandle;
use crate::refusal::Refusal;
use crate::reply::{self, Address};
use crate::settings::Settings;

#[wasm_bindgen]
pub struct SearchHandle(Searcher);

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
        Ok(Self(std::mem::take(&mut owner.spare)))
    }

    /// `steps` may be infinite.
    pub fn advance(&mut self, owner: &GridHandle, steps: f64) -> Result<Address, Refusal> {
        Ok(reply::outcome(self.0.advance(&owner.grid, steps as u64)?))
    }

    /// Ends the search, and leaves its memory for the next one.
    pub fn retire(self, owner: &mut GridHandle) {
        owner.spare = self.0;
    }
}
