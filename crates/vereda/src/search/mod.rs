//! The searches. [`step`] is the one loop; they differ in their [`step::Space`] and [`frontier`].

mod cells;
pub(crate) mod frontier;
mod graph;
mod hpa;
mod nodes;
pub(crate) mod observer;
mod outcome;
mod searcher;
mod step;

pub use graph::{Graph, GraphSearcher, Route};
pub use outcome::{Outcome, Status};
pub use searcher::Searcher;

use crate::{Options, Point};

/// A request whose ends and options have been checked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub(crate) start: Point,
    pub(crate) goal: Point,
    pub(crate) options: Options,
}
