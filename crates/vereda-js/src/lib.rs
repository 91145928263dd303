//! The WebAssembly half of the npm package. Users see only the TypeScript half, in `js/`.
//!
//! That half checks each cell and number, since WebAssembly would silently wrap one, and passes
//! them as plain numbers and typed arrays. Options are checked here, in [`options`].

mod flow;
mod graph;
mod grid;
mod link;
mod memory;
mod mesh;
mod moves;
mod names;
mod needs;
mod options;
mod refusal;
mod reply;
mod search;
mod slices;

use vereda::Point;

/// The points of `[x, y, x, y, …]`.
fn points(coordinates: &[i32]) -> Vec<Point> {
    coordinates.as_chunks().0.iter().map(|&pair| Point::from(pair)).collect()
}
