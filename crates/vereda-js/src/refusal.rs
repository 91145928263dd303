//! The core's errors as JavaScript's.

use vereda::Error;
use wasm_bindgen::prelude::*;

/// Why a call was refused.
pub struct Refusal(Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

/// Only the errors that JavaScript cannot foresee are worded. The core's own wording would bring
/// in the printing of floats and of Unicode, a tenth of the download.
impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        let message = match error {
            Error::Outside(point) => format!("the cell {point} is outside the map"),
            Error::EndOutside { end, point, width, height } => {
                format!("the {end} {point} is outside the {width}×{height} map")
            }
            Error::EndOnWall { end, point } => format!("the {end} {point} is on a wall"),
            Error::EndTooTight { end, point, size } => {
                format!("a unit of size {size} does not fit at the {end} {point}")
            }
            _ => "an argument is out of range".into(),
        };
        JsError::new(&message).into()
    }
}
