//! The WebAssembly half of the npm package. Users see only the TypeScript half, in `js/`.
//!
//! That half checks each argument's type and range, since WebAssembly would silently wrap a number.
//! Queries cross the boundary as plain numbers, because reading a JavaScript object from here costs
//! more than a short search.

mod flow;
mod graph;
mod grid;
mod link;
mod moves;
mod names;
mod refusal;
mod reply;
mod search;
mod settings;

use vereda::Point;

/// The points of `[x, y, x, y, …]`.
fn points(coordinates: &[i32]) -> Vec<Point> {
    coordinates.as_chunks().0.iter().map(|&pair| Point::from(pair)).collect()
}
