//! Errors for JavaScript, each with one of the codes of `js/errors.ts`.

use vereda::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#js/errors.js")]
extern "C" {
    fn failure(code: &str, message: &str) -> JsValue;
    fn shown(value: &JsValue) -> String;
}

/// Why a call was refused.
pub struct Refusal(JsValue);

impl Refusal {
    #[expect(clippy::needless_pass_by_value, reason = "most messages are formatted on the spot")]
    pub fn new(code: &str, message: String) -> Self {
        Self(failure(code, &message))
    }

    pub fn bad_option(name: &str, expected: &str, value: &JsValue) -> Self {
        Self::new("bad-option", format!("{name} must be {expected}, not {}", shown(value)))
    }
}

impl From<Error> for Refusal {
    #[inline(never)]
    fn from(error: Error) -> Self {
        let subject = if matches!(error, Error::Outside(_)) { "the cell " } else { "" };
        Self::new(code(&error), format!("{subject}{error}"))
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0
    }
}

fn code(error: &Error) -> &'static str {
    match error {
        Error::Outside(_)
        | Error::EndOutside { .. }
        | Error::AvoidedOutside(_)
        | Error::EndOffMesh { .. }
        | Error::PortalOutside(_) => "outside-map",
        Error::EndOnWall { .. }
        | Error::EndTooTight { .. }
        | Error::EndTooNarrow { .. }
        | Error::PortalOnWall(_) => "blocked",
        Error::MapTooLarge { .. }
        | Error::GraphTooLarge
        | Error::MeshTooLarge
        | Error::CostOverflow => "too-large",
        Error::BadSize(_)
        | Error::BadRadius(_)
        | Error::BadDiagonal(_)
        | Error::DiagonalOnHexes
        | Error::BadWeight(_)
        | Error::BadCluster(_)
        | Error::BadBudget(_)
        | Error::BadSpeed(_)
        | Error::BadSetting(_)
        | Error::BadClearance(_)
        | Error::NotForMeshes(_)
        | Error::Unhandled(..)
        | Error::NeedsGrid(_) => "bad-option",
        _ => "bad-argument",
    }
}
