//! The WebAssembly of `vereda/files`. It shares no memory with the core's, so it returns plain
//! data, from which `js/files.ts` in `vereda-js` makes a grid, a graph or a mesh.

mod graph;
mod map;
mod mesh;
mod metres;

use serde::Serialize;
use serde::de::DeserializeOwned;
use vereda_formats::FileError;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#js/errors.js")]
extern "C" {
    fn failure(code: &str, message: &str) -> JsValue;
}

/// What messages call a file that was given no name.
const UNNAMED: &str = "the file";

/// Whether a file holds a graph, and not a map.
#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "an optional string cannot cross by reference")]
pub fn is_graph(bytes: &[u8], name: Option<String>) -> bool {
    vereda_formats::is_graph(name.as_deref().unwrap_or(UNNAMED), bytes)
}

/// `serde-wasm-bindgen` reads only the fields that a struct names, and so would miss a misspelt
/// one. A flattened field makes it read them all.
#[derive(serde::Deserialize)]
struct NoOthers {}

fn read_options<T: DeserializeOwned>(options: JsValue) -> Result<T, JsValue> {
    serde_path_to_error::deserialize(serde_wasm_bindgen::Deserializer::from(options))
        .map_err(|error| failure("bad-option", &error.to_string().replace("Error: ", "")))
}

fn bad_file(error: &FileError) -> JsValue {
    failure("bad-file", &error.to_string())
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ok(value.serialize(&serializer)?)
}
