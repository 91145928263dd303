//! The checking of a client's moves.

use vereda::{Claim, Point};
use wasm_bindgen::prelude::*;

use crate::grid::GridHandle;
use crate::names::place_of_choice;
use crate::options::Settings;
use crate::refusal::Refusal;
use crate::reply::{self, Address};
use crate::{memory, needs, points};

#[wasm_bindgen]
impl GridHandle {
    /// The fault and the index of its position; nothing for a claim that it accepts.
    pub fn check_moves(
        &mut self,
        goal_x: i32,
        goal_y: i32,
        times: &[f64],
        places: &[i32],
        settings: &Settings,
    ) -> Result<Vec<usize>, Refusal> {
        memory::check(needs::plain_query(&self.grid))?;
        let positions = times.iter().copied().zip(points(places)).collect();
        let claim = Claim { goal: Point::new(goal_x, goal_y), positions };
        let checker = &mut self.checker;
        let missing = || Refusal::bad_option("speed", "a number above 0", &JsValue::UNDEFINED);
        checker.speed = settings.speed.ok_or_else(missing)?;
        checker.strict = settings.is_strict;
        checker.rules = settings.options.rules;
        let rejection = checker.check(&self.grid, &claim)?;
        self.keep_reserve();
        Ok(rejection.map_or(vec![], |found| vec![place_of_choice(found.fault), found.index]))
    }

    pub fn honest_route(
        &mut self,
        start_x: i32,
        start_y: i32,
        goal_x: i32,
        goal_y: i32,
        settings: &Settings,
    ) -> Result<Address, Refusal> {
        let (start, goal) = (Point::new(start_x, start_y), Point::new(goal_x, goal_y));
        self.checker.rules = settings.options.rules;
        memory::check(needs::plain_query(&self.grid))?;
        let reply = reply::path(self.checker.route(&self.grid, start, goal)?.iter().copied());
        self.keep_reserve();
        Ok(reply)
    }
}
