//! Meshes.

use serde::{Deserialize, Serialize};
use vereda::Vec2;
use vereda_formats::Floor;
use wasm_bindgen::prelude::*;

use crate::{NoOthers, UNNAMED, bad_file, read_options, to_js};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    name: Option<String>,
    #[serde(flatten)]
    _rest: NoOthers,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Data<'a> {
    Outlines { boundary: Vec<[f64; 2]>, obstacles: Vec<Vec<[f64; 2]>> },
    Faces { vertices: &'a [[f64; 3]], faces: &'a [Vec<u32>], walls: &'a [[u32; 2]] },
}

#[derive(Serialize)]
struct Mesh<'a> {
    floor: Data<'a>,
    start: [f64; 2],
    goal: [f64; 2],
}

#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "an optional string cannot cross by reference")]
pub fn is_mesh(bytes: &[u8], name: Option<String>) -> bool {
    vereda_formats::is_mesh(name.as_deref().unwrap_or(UNNAMED), bytes)
}

#[wasm_bindgen]
pub fn read_mesh(bytes: &[u8], options: JsValue) -> Result<JsValue, JsValue> {
    let Options { name, .. } = read_options(options)?;
    let scene = vereda_formats::read_mesh(name.as_deref().unwrap_or(UNNAMED), bytes)
        .map_err(|error| bad_file(&error))?;
    let pairs = |outline: &Vec<Vec2>| outline.iter().map(|&place| place.into()).collect();
    let floor = match scene.floor() {
        Floor::Outlines { boundary, obstacles } => Data::Outlines {
            boundary: pairs(boundary),
            obstacles: obstacles.iter().map(pairs).collect(),
        },
        Floor::Faces { vertices, faces, walls } => Data::Faces { vertices, faces, walls },
    };
    to_js(&Mesh { floor, start: scene.start.into(), goal: scene.goal.into() })
}
