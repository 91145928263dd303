//! Games whose pieces find their way with [`vereda`]'s searches.
//!
//! They have no I/O, clock or entropy: one seed gives the same game on every platform.

pub mod board;
pub mod decide;
pub mod dungeon;
pub mod skirmish;

mod replay;

use vereda::{Algorithm, Grid, Options, Point, Searcher};

pub use replay::{Replay, Simulation};

/// The path of A*, without the code of any other algorithm, which would lengthen a game's download.
fn a_star<'a>(
    searcher: &'a mut Searcher,
    grid: &Grid,
    [from, to]: [Point; 2],
    options: &Options,
) -> Option<&'a [Point]> {
    const A_STAR: u64 = Algorithm::set(&[Algorithm::AStar]);
    searcher.start(grid, from, to, options).ok()?;
    Some(&searcher.advance_among::<A_STAR>(grid, u64::MAX).ok()?.path)
}
