//! The options of a call, which cross from JavaScript through `serde-wasm-bindgen`.

mod keys;
mod value;

use vereda::{Algorithm, Choice, Costs, Error, Filter, Options, Rules, Value, WALL};
use wasm_bindgen::prelude::*;

use keys::{Call, Extra, Key};
use value::chosen;

use crate::points;
use crate::refusal::Refusal;

/// JavaScript fills one of these before a call, so that no grid is borrowed while it runs.
#[wasm_bindgen]
#[derive(Default)]
pub struct Settings {
    pub(crate) options: Options,
    pub(crate) filter: Filter,
    pub(crate) radius_on_mesh: f64,
    pub(crate) wants_order: bool,
    pub(crate) speed: Option<f64>,
    pub(crate) is_strict: bool,
    pub(crate) is_directed: bool,
}

#[wasm_bindgen]
impl Settings {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// Takes one option. `undefined` leaves it at its default.
    pub fn set(&mut self, call: Call, name: &str, value: &JsValue) -> Result<(), Refusal> {
        let is_named = |key: &Key| key.letters().eq(name.chars());
        let key = call.keys().find(is_named).ok_or_else(|| unknown(call, name))?;
        let Some(kind) = key.kind(call).filter(|_| !value.is_undefined()) else { return Ok(()) };
        let read = value::read(&kind, value).ok_or_else(|| {
            // An algorithm of grids is refused on a graph or a mesh for its own reason.
            let on_grids = key.kind(Call::Search).and_then(|kind| value::read(&kind, value));
            match on_grids {
                Some(Value::Name(name)) if call == Call::MeshSearch => {
                    Error::NotForMeshes(name).into()
                }
                Some(Value::Name(name)) => Error::NeedsGrid(name).into(),
                _ => Refusal::bad_option(name, &value::expected(&kind), value),
            }
        })?;
        match key {
            Key::Setting(setting) => setting.set(&mut self.options, read)?,
            Key::Extra(Extra::Size) if value::parse::<u8>(value).is_none() => {
                let expected = format!("from 1 to {}", Rules::MAX_SIZE);
                return Err(Refusal::bad_option(name, &expected, value));
            }
            // A mesh has its own unit of length, so the limit of a grid's rules does not hold.
            Key::Extra(Extra::Radius) if call == Call::MeshSearch => {
                self.radius_on_mesh = value::parse(value).unwrap_or_default();
            }
            Key::Extra(extra) => self.set_extra(extra, read),
        }
        Ok(())
    }

    /// Takes one entry of the option `costs`.
    pub fn set_cost(&mut self, kind: &JsValue, cost: &JsValue) -> Result<(), Refusal> {
        let bad_kind = || Refusal::bad_option("each key of costs", "a kind from 1 to 255", kind);
        let kind = value::parse(kind).filter(|&kind: &u8| kind != WALL).ok_or_else(bad_kind)?;
        let set = value::parse(cost).and_then(|cost| self.filter.costs.set(kind, cost).ok());
        set.ok_or_else(|| {
            let expected = format!("from {} to {}, or Infinity", Costs::LEAST, Costs::MOST);
            Refusal::bad_option(&format!("costs[{kind}]"), &expected, cost)
        })
    }

    /// Takes the option `avoid`, as `[x, y, x, y, …]`.
    pub fn set_avoid(&mut self, cells: &[i32]) {
        self.filter.avoid = points(cells);
    }

    /// Checks the ranges, and the options that rule each other out.
    pub fn check(&self) -> Result<(), Refusal> {
        let algorithm = self.options.algorithm;
        if self.wants_order && algorithm.needs_mesh() {
            let message = format!("{} takes no cells, so it has no order", algorithm.name());
            return Err(Refusal::new("bad-option", message));
        }
        Ok(self.options.check()?)
    }
}

impl Settings {
    /// `value` is of the option's kind.
    fn set_extra(&mut self, extra: Extra, value: Value) {
        let name = if let Value::Name(name) = value { name } else { "" };
        let number = if let Value::Number(number) = value { number } else { 0.0 };
        let is_on = value == Value::Switch(true);
        let rules = &mut self.options.rules;
        match extra {
            Extra::Moves => rules.moves = chosen(name),
            Extra::Corners => rules.corners = chosen(name),
            Extra::Diagonal => rules.diagonal = number,
            Extra::Size => rules.size = number as u8,
            Extra::Radius => rules.radius = number,
            Extra::Algorithm => self.options.algorithm = chosen::<Algorithm>(name),
            Extra::Order => self.wants_order = is_on,
            Extra::Speed => self.speed = Some(number),
            Extra::Strict => self.is_strict = is_on,
            Extra::Directed => self.is_directed = is_on,
            // JavaScript passes these lists as numbers, in calls of their own.
            Extra::Costs | Extra::Avoid | Extra::Estimates => {}
        }
    }
}

/// A misspelt option would otherwise be ignored in silence.
fn unknown(call: Call, name: &str) -> Refusal {
    let known: Vec<String> = call.keys().map(|key| key.letters().collect()).collect();
    Refusal::new("bad-option", format!("the option {name} is unknown: use {}", known.join(", ")))
}
