//! Maps.

use serde::{Deserialize, Serialize};
use vereda::Point;
use vereda_formats::Reading;
use wasm_bindgen::prelude::*;

use crate::{NoOthers, UNNAMED, bad_file, failure, read_options, to_js};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    name: Option<String>,
    walls: Option<u8>,
    layer: Option<String>,
    #[serde(flatten)]
    _rest: NoOthers,
}

#[derive(Serialize)]
#[serde(remote = "Point")]
struct PointFields {
    x: i32,
    y: i32,
}

#[derive(Serialize)]
struct Cell(#[serde(with = "PointFields")] Point);

#[derive(Serialize)]
struct Map<'a> {
    width: usize,
    height: usize,
    #[serde(with = "serde_bytes")]
    cells: &'a [u8],
    start: Option<Cell>,
    goal: Option<Cell>,
}

#[wasm_bindgen]
pub fn read_map(bytes: &[u8], options: JsValue) -> Result<JsValue, JsValue> {
    let Options { name, walls, layer, .. } = read_options(options)?;
    let reading = match (walls, layer) {
        (None, None) => Reading::Usual,
        (Some(walls @ (0 | 1)), None) => Reading::Walls(walls),
        (None, Some(layer)) => Reading::Layer(layer),
        (Some(walls), None) => {
            return Err(failure("bad-option", &format!("walls must be 0 or 1, not {walls}")));
        }
        (Some(_), Some(_)) => return Err(failure("bad-option", "give walls or layer, not both")),
    };
    let name = name.as_deref().unwrap_or(UNNAMED);
    let map = vereda_formats::read_map_as(name, bytes, &reading).map_err(|mut error| {
        let options: Vec<_> = error.readings.iter().filter_map(as_option).collect();
        if !options.is_empty() {
            error.cause = format!("{} (pass {})", error.cause, options.join(" or "));
        }
        bad_file(&error)
    })?;
    let grid = &map.grid;
    to_js(&Map {
        width: grid.width(),
        height: grid.height(),
        cells: grid.cells(),
        start: map.start.map(Cell),
        goal: map.goals.first().copied().map(Cell),
    })
}

/// The option that asks for a reading.
fn as_option(reading: &Reading) -> Option<String> {
    match reading {
        Reading::Usual => None,
        Reading::Walls(number) => Some(format!("walls: {number}")),
        Reading::Layer(name) => Some(format!("layer: {name:?}")),
    }
}
