//! Pathfinding that you can pause, trace and watch.
//!
//! ```
//! use vereda::{Grid, Options, Searcher};
//!
//! let grid = Grid::from_rows(&["..#.", "..#.", "...."])?;
//! let mut searcher = Searcher::new();
//! let outcome = searcher.find(&grid, (0, 0), (3, 0), &Options::default())?;
//! assert_eq!(outcome.path.len(), 7);
//! # Ok::<(), vereda::Error>(())
//! ```
//!
//! A [`Grid`] holds the cells and the indexes derived from them, and threads can share one.
//! A [`Searcher`] holds one search's working memory: keep it, and later queries allocate nothing.
//! [`Options`] choose the [`Algorithm`] and the movement [`Rules`].
//! A [`Filter`] gives one unit its own costs and cells to avoid, and a [`Range`] holds all that it
//! can reach for some cost.
//! A [`FlowField`] leads many units to the same goals, and a [`Checker`] tells a server whether a
//! client's moves are honest.
//!
//! The same searcher takes any [`Space`]: a [`NamedGraph`], or a type of your own.
//! It also crosses a [`Mesh`] at any angle: a grid's, or one of your own.
//! A [`trace::Trace`] records a search so that any of its steps can be drawn.
//!
//! The crate has no I/O, clock or entropy: the same input gives the same result on every platform.

mod algorithms;
mod checker;
mod choice;
mod cost;
mod error;
mod generate;
mod geometry;
mod index;
mod movement;
mod options;
mod random;
mod search;
mod sort;
mod space;
pub mod trace;
mod vec2;

pub use algorithms::{Algorithm, AlgorithmInfo, Expands, Guarantee, Line, Rule};
pub use checker::{Checker, Claim, Fault, Rejection};
pub use choice::Choice;
pub use error::{End, Error};
pub use generate::{Generator, Recipe};
pub use geometry::{Point, Rect};
pub use index::Clusters;
pub use options::{FrontierKind, GoalTest, Kind, Options, Repeats, Setting, Ties, Value};
pub use random::Random;
pub use search::{FlowField, Outcome, Range, Reached, Searcher, Status};
pub use space::grid::heuristic::Heuristic;
pub use space::grid::{
    Corners, Costs, Direction, Exits, Filter, Filtered, Grid, MAX_CELLS, MAX_COST, MAX_SIDE, Moves,
    Portal, Rules, WALL,
};
pub use space::{
    Audit, Edge, Estimates, Graph, GraphSearcher, Mesh, NamedGraph, Numbering, Quality, Route,
    Space,
};
pub use vec2::Vec2;
