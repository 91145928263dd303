//! Flow fields.

use vereda::{End, Error, Filter, FlowField, Rules};
use wasm_bindgen::prelude::*;

use crate::grid::GridHandle;
use crate::options::Settings;
use crate::refusal::Refusal;
use crate::reply::{self, Address};
use crate::{memory, needs, points};

#[wasm_bindgen]
#[derive(Default)]
pub struct FieldHandle {
    field: FlowField,
    rules: Rules,
    filter: Filter,
}

#[wasm_bindgen]
impl FieldHandle {
    pub fn toward(owner: &GridHandle, goals: &[i32], settings: &Settings) -> Result<Self, Refusal> {
        let mut handle = Self::default();
        handle.aim(owner, goals, settings, true)?;
        handle.advance(owner, f64::INFINITY)?;
        Ok(handle)
    }

    /// Keeps its options, unless it `has_new_options`. A refusal leaves the field as it was.
    pub fn aim(
        &mut self,
        owner: &GridHandle,
        goals: &[i32],
        settings: &Settings,
        has_new_options: bool,
    ) -> Result<(), Refusal> {
        let (grid, goals) = (&owner.grid, points(goals));
        if let Some(&point) = goals.iter().find(|&&goal| grid.get(goal).is_none()) {
            let (width, height) = (grid.width(), grid.height());
            return Err(Error::EndOutside { end: End::Goal, point, width, height }.into());
        }
        if has_new_options {
            settings.filter.check(grid)?;
            self.rules = settings.options.rules;
            self.filter.clone_from(&settings.filter);
        }
        self.field.aim_with(&goals, &self.filter, self.rules);
        Ok(())
    }

    /// `steps` may be infinite.
    pub fn advance(&mut self, owner: &GridHandle, steps: f64) -> Result<bool, Refusal> {
        memory::check_lasting(needs::plain_query(&owner.grid))?;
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
