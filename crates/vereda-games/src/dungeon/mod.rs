//! Dungeon: one hero against enemies that think in five ways. docs/dungeon.md gives the rules.
//!
//! ```
//! use vereda_games::dungeon::{Command, Game, Mind, Pilot, Settings, Thinker};
//!
//! let mut game = Game::new(Settings { rooms: 4, enemies: 3, seed: 1 }, Mind::Greedy)?;
//! let (mut pilot, mut thinker) = (Pilot::default(), Thinker::default());
//! while !game.enemies().is_empty() {
//!     game.apply(Command::Act(pilot.choose(&game)), &mut thinker)?;
//! }
//! assert_eq!(game.tally().score, 3);
//! # Ok::<(), vereda_games::dungeon::Error>(())
//! ```

mod edit;
mod entity;
mod error;
mod game;
mod level;
pub mod minds;
mod pilot;
mod tournament;

pub use edit::Edit;
pub use entity::{Action, Direction, Entity, Figures, Id, Kind, distance};
pub use error::Error;
pub use game::{Command, Game, Hit, Report, Settings, Tally};
pub use level::Level;
pub use minds::{Mind, Thinker, Thought};
pub use pilot::Pilot;
pub use tournament::{Bout, MOST_TURNS, level_settings};

/// Raised whenever the same seed and commands would give another game, so that old histories are not replayed.
pub const RULES_VERSION: u32 = 1;

/// An entity this close, along the axes, is near.
pub const NEAR: u32 = 4;
