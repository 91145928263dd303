//! The options of a call.

use vereda::{Options, Rules};
use wasm_bindgen::prelude::*;

use crate::names::choice_at;

/// JavaScript fills one of these before each call, so that no call allocates for its options.
#[wasm_bindgen]
#[derive(Default)]
pub struct Settings {
    pub(crate) options: Options,
}

#[wasm_bindgen]
impl Settings {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set_rules(&mut self, moves: usize, corners: usize, size: u8) -> Result<(), JsError> {
        self.options.rules = Rules { moves: choice_at(moves)?, corners: choice_at(corners)?, size };
        Ok(())
    }

    #[expect(clippy::too_many_arguments, reason = "only plain numbers cross the boundary cheaply")]
    pub fn set_search(
        &mut self,
        algorithm: usize,
        heuristic: Option<usize>,
        weight: f64,
        cluster: u32,
        seed: u32,
        lazy: bool,
        budget: Option<u32>,
        nearest: bool,
        smooth: bool,
    ) -> Result<(), JsError> {
        self.options = Options {
            algorithm: choice_at(algorithm)?,
            rules: self.options.rules,
            heuristic: heuristic.map(choice_at).transpose()?,
            weight,
            cluster,
            seed,
            lazy,
            budget,
            nearest,
            smooth,
            ..Options::default()
        };
        Ok(())
    }
}
