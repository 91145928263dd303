//! How a search runs. [`step`] is the one loop; searches differ in their [`step::Expander`] and
//! their [`frontier`].

pub(crate) mod cells;
pub(crate) mod context;
mod flow;
pub(crate) mod frontier;
mod nearest;
pub(crate) mod nodes;
mod numbering;
pub(crate) mod observer;
mod outcome;
mod paths;
mod searcher;
pub(crate) mod smooth;
pub(crate) mod step;
pub(crate) mod stretch;
pub(crate) mod textbook;

pub use flow::FlowField;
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
