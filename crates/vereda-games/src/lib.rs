//! Games whose pieces find their way with [`vereda`]'s searches.
//!
//! They have no I/O, clock or entropy: one seed gives the same game on every platform.

pub mod board;
pub mod decide;
pub mod dungeon;
pub mod skirmish;

mod replay;

pub use replay::{Replay, Simulation};
