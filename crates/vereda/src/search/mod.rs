//! How a search runs. [`step`] is the one loop; searches differ in their [`step::Expander`] and
//! their [`frontier`].

pub(crate) mod cells;
pub(crate) mod cones;
pub(crate) mod context;
mod edits;
mod estimate;
mod expansions;
mod flow;
pub(crate) mod frontier;
mod goals;
pub(crate) mod mesh_context;
mod nearest;
pub(crate) mod nodes;
mod numbering;
pub(crate) mod observer;
mod outcome;
mod paths;
pub(crate) mod plan;
mod range;
mod ruled;
mod searcher;
pub(crate) mod smooth;
pub(crate) mod step;
pub(crate) mod stretch;
mod sweep;
pub(crate) mod textbook;
mod turns;

pub use flow::FlowField;
pub(crate) use numbering::costs_to;
pub use outcome::{Outcome, Status};
pub use range::{Range, Reached};
pub use searcher::Searcher;

use crate::{Options, Point};

/// A request whose ends and options have been checked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Query {
    pub(crate) start: Point,
    pub(crate) goal: Point,
    pub(crate) options: Options,
}
