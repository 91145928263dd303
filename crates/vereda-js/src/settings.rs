//! The options of a call.

use vereda::trace::Trace;
use vereda::{Kind, Options, Rules, Setting, Value};
use wasm_bindgen::prelude::*;

use crate::names::choice_at;
use crate::refusal::Refusal;

/// JavaScript fills one of these before each call, so that no call allocates for its options.
#[wasm_bindgen]
#[derive(Default)]
pub struct Settings {
    pub(crate) options: Options,
    wants_order: bool,
}

#[wasm_bindgen]
impl Settings {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives every other option its default.
    pub fn reset(&mut self, algorithm: Option<usize>, wants_order: bool) -> Result<(), Refusal> {
        let algorithm = algorithm.map(choice_at).transpose()?.unwrap_or_default();
        *self = Self { options: Options::new(algorithm), wants_order };
        Ok(())
    }

    pub fn set_rules(&mut self, moves: usize, corners: usize, size: u8) -> Result<(), Refusal> {
        self.options.rules = Rules { moves: choice_at(moves)?, corners: choice_at(corners)?, size };
        Ok(())
    }

    /// `value` is a number, a name's place in its list, or 1 for a switch that is on.
    pub fn set(&mut self, place: usize, value: f64) -> Result<(), Refusal> {
        let setting: Setting = choice_at(place)?;
        let value = match setting.kind() {
            Kind::Names(names) => {
                Value::Name(names.get(value as usize).ok_or(Refusal::Unlisted)?.0)
            }
            Kind::Whole | Kind::Decimal => Value::Number(value),
            Kind::Switch => Value::Switch(value > 0.0),
        };
        setting.set(&mut self.options, value)?;
        Ok(self.options.check()?)
    }
}

impl Settings {
    /// A trace to record into, if the caller asked for the order of the nodes.
    pub(crate) fn trace<N>(&self) -> Option<Box<Trace<N>>> {
        self.wants_order.then(Box::default)
    }
}
