//! Reads the value of one option from JavaScript.

use serde::de::DeserializeOwned;
use vereda::{Choice, Kind, Value};
use wasm_bindgen::JsValue;

use super::keys::{is_numeral, literal};

/// None if `value` is not of this kind.
pub fn read(kind: &Kind, value: &JsValue) -> Option<Value<'static>> {
    match kind {
        Kind::Names(names) => {
            let name = if value.is_string() {
                parse(value).filter(|name: &String| !is_numeral(name))?
            } else {
                whole(value)?.to_string()
            };
            names.iter().find(|(known, _)| *known == name).map(|&(known, _)| Value::Name(known))
        }
        Kind::Whole => whole(value).map(|number| Value::Number(number.into())),
        Kind::Decimal => parse(value).map(Value::Number),
        Kind::Switch => parse(value).map(Value::Switch),
    }
}

/// What [`read`] accepts, as it would follow "must be".
pub fn expected(kind: &Kind) -> String {
    match kind {
        Kind::Names(names) => {
            let names: Vec<_> = names.iter().map(|(name, _)| literal(name)).collect();
            format!("one of {}", names.join(", "))
        }
        Kind::Whole => "a whole number of 32 bits, from 0 up".into(),
        other => other.to_string(),
    }
}

pub fn parse<T: DeserializeOwned>(value: &JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value.clone()).ok()
}

fn whole(value: &JsValue) -> Option<u32> {
    parse(value)
}

/// The choice that has this name, which [`read`] has found in its list.
pub fn chosen<T: Choice + Default>(name: &str) -> T {
    T::from_name(name).unwrap_or_default()
}
