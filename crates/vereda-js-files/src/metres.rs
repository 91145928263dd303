//! Positions on a robot's map.

use vereda::Point;
use vereda_formats::Frame;
use wasm_bindgen::prelude::*;

use crate::read_options;

#[wasm_bindgen]
pub fn cell_at(frame: JsValue, x: f64, y: f64) -> Result<Vec<i32>, JsValue> {
    let cell = read_options::<Frame>(frame)?.cell([x, y]);
    Ok(vec![cell.x, cell.y])
}

#[wasm_bindgen]
pub fn centre_of(frame: JsValue, x: i32, y: i32) -> Result<Vec<f64>, JsValue> {
    Ok(read_options::<Frame>(frame)?.centre(Point::new(x, y)).into())
}
