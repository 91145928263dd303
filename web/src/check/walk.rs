//! A client's walk, and what the server makes of it.

use std::sync::LazyLock;

use vereda::{Algorithm, Claim, Generator, Grid, Options, Point, Recipe, Searcher};
use vereda_games::skirmish::{Cheat, Error, Field, TICK_RATE, Trial};

use crate::shell::CLOCK;

/// The seed of the first map, on which every cheat is caught as what it is.
pub const FIRST_SEED: u32 = 3;
/// A client that sends only checkpoints sends one cell in this many.
pub const GAP: usize = 6;
/// The most cells of the scene's map, since its searches are not sliced.
const MOST_CELLS: usize = 1 << 16;

/// What a check or a search costs.
#[derive(Clone, Copy)]
pub struct Cost {
    pub steps: u64,
    pub microseconds: f64,
}

pub struct Walk {
    pub field: Field,
    pub ends: [Point; 2],
    pub cheat: Cheat,
    pub is_sparse: bool,
    pub trial: Trial,
    /// Of the check, and of an A* between the same ends.
    pub costs: [Cost; 2],
}

/// Of the check, and of an A* between the same ends.
fn costs(grid: &Grid, claim: &Claim) -> Result<[Cost; 2], Error> {
    let (mut checker, mut searcher, start) =
        (Trial::checker(), Searcher::new(), claim.positions[0].1);
    let mut search = |algorithm| {
        searcher
            .find(grid, start, claim.goal, &Options::new(algorithm))
            .map(|outcome| outcome.expanded)
    };
    Ok([
        Cost {
            steps: search(Algorithm::Rectangles)?,
            microseconds: 1e3 * CLOCK.time(|| drop(checker.check(grid, claim))),
        },
        Cost {
            steps: search(Algorithm::AStar)?,
            microseconds: 1e3 * CLOCK.time(|| drop(search(Algorithm::AStar))),
        },
    ])
}

/// The same for an honest walk across a map of a game's size, measured once.
pub fn costs_at_size() -> Option<[Cost; 2]> {
    static COSTS: LazyLock<Result<[Cost; 2], Error>> = LazyLock::new(|| {
        let grid = Recipe::new(Generator::Objects, 512, 512, 1).generate()?;
        costs(
            &grid,
            &Trial::new(&grid, [Point::new(0, 400), Point::new(511, 100)], Cheat::None, GAP)?.claim,
        )
    });
    COSTS.as_ref().ok().copied()
}

impl Walk {
    pub fn generate(seed: u32, cheat: Cheat, is_sparse: bool) -> Result<Self, Error> {
        let grid = Recipe::new(Generator::Objects, 46, 30, seed).generate()?;
        // Objects keep off the map's edge.
        Self::new(grid, [Point::new(0, 22), Point::new(45, 7)], cheat, is_sparse)
    }

    pub fn new(grid: Grid, ends: [Point; 2], cheat: Cheat, is_sparse: bool) -> Result<Self, Error> {
        if grid.cells().len() > MOST_CELLS {
            return Err(
                vereda::Error::MapTooLarge { width: grid.width(), height: grid.height() }.into()
            );
        }
        let trial = Trial::new(&grid, ends, cheat, if is_sparse { GAP } else { 1 })?;
        let costs = costs(&grid, &trial.claim)?;
        Ok(Self { field: grid.into(), ends, cheat, is_sparse, trial, costs })
    }

    pub fn length(&self) -> u32 {
        self.trial.walk.last().map_or(0, |&(time, _)| (time * f64::from(TICK_RATE)) as u32 + 1)
    }
}
