//! Flow fields.

use vereda::{End, FlowField, Rules};
use wasm_bindgen::prelude::*;

use crate::grid::GridHandle;
use crate::options::Settings;
use crate::points;
use crate::refusal::Refusal;
use crate::reply::{self, Address};

#[wasm_bindgen]
pub struct FieldHandle {
    field: FlowField,
    rules: Rules,
}

#[wasm_bindgen]
impl FieldHandle {
    pub fn toward(owner: &GridHandle, goals: &[i32], settings: &Settings) -> Result<Self, Refusal> {
        let rules = settings.options.rules;
        Ok(Self { field: FlowField::new(&owner.grid, &points(goals), rules)?, rules })
    }

    /// The goals are checked first, so that a refusal leaves the field as it was.
    pub fn aim(&mut self, owner: &GridHandle, goals: &[i32]) -> Result<(), Refusal> {
        let goals = points(goals);
        goals.iter().try_for_each(|&goal| owner.grid.check_end(End::Goal, goal, self.rules))?;
        self.field.aim(&goals, self.rules);
        Ok(())
    }

    /// `steps` may be infinite.
    pub fn advance(&mut self, owner: &GridHandle, steps: f64) -> Result<bool, Refusal> {
        Ok(self.field.advance(&owner.grid, steps as u64)?)
    }

    pub fn cost(&self, x: i32, y: i32) -> Option<f64> {
        self.field.cost((x, y))
    }

    pub fn next(&self, x: i32, y: i32) -> Option<i32> {
        self.field.next((x, y)).map(reply::packed)
    }

    pub fn path(&self, x: i32, y: i32) -> Address {
        reply::path(self.field.path((x, y)))
    }
}
