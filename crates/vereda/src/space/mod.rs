//! What can be searched.

mod graph;

pub use graph::{Edge, NamedGraph};
