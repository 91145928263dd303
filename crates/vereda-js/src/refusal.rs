//! The core's errors as JavaScript's.

use vereda::Error;
use wasm_bindgen::prelude::*;

/// Why a call was refused.
pub enum Refusal {
    Core(Error),
    Unlisted,
    OrderTooLong,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let message = match refusal {
            Refusal::Core(Error::Outside(point)) => format!("the cell {point} is outside the map"),
            Refusal::Core(error) => error.to_string(),
            Refusal::Unlisted => "the setting is not in its list".into(),
            Refusal::OrderTooLong => {
                "the search is too long to keep its order: leave out order, or set a budget".into()
            }
        };
        JsError::new(&message).into()
    }
}
