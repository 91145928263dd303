//! Skirmish: armies that move and fight in real time, on the core's searches.
//!
//! ```
//! use vereda_games::skirmish::{Game, Scenario, Setup, Unit};
//!
//! let mut game = Game::new(&Setup::new(Scenario::Choke, 20, 7))?;
//! while !game.is_still() {
//!     game.advance();
//! }
//! assert!(game.units().iter().all(Unit::has_arrived));
//! # Ok::<(), vereda_games::skirmish::Error>(())
//! ```

mod buckets;
mod commander;
mod error;
mod event;
mod field;
mod game;
mod kinds;
mod mind;
mod movement;
mod orders;
mod scenario;
mod sorting;
mod trial;
mod unit;

pub use error::Error;
pub use event::Event;
pub use field::{Field, Scenery, cell_at, centre};
pub use game::{Game, Snapshot};
pub use kinds::{Kind, Role, Roster};
pub use movement::{Battalion, Forces};
pub use orders::{Command, Formation, Order};
pub use scenario::{Scenario, Setup};
pub use trial::{Cheat, Trial};
pub use unit::{Id, Side, State, Unit};

/// Raised whenever the same set-up and commands would give another game.
pub const RULES_VERSION: u32 = 2;
/// Ticks in a second.
pub const TICK_RATE: u32 = 30;
/// Every unit is a circle of this radius, in cells.
pub const RADIUS: f64 = 0.35;
/// The most units in a game.
pub const MOST_UNITS: u32 = 100_000;
