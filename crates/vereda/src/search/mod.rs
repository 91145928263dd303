//! The searches. [`step`] is the one loop; they differ in their [`step::Space`] and [`frontier`].

mod bidirectional;
mod cells;
mod flow;
pub(crate) mod frontier;
mod graph;
mod hpa;
mod ida;
pub(crate) mod jps;
mod jps_plus;
mod nearest;
pub(crate) mod nodes;
pub(crate) mod observer;
mod outcome;
mod plain;
mod searcher;
mod slice;
pub(crate) mod smooth;
mod step;
mod stretch;
mod theta;
mod walker;

pub use flow::FlowField;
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
