//! A race across a random graph: each side tries to put one piece on the other's base.
//!
//! ```
//! use vereda_games::board::{Game, Role, Settings};
//!
//! let roles = [Role::Defensive, Role::Attacking];
//! let mut game = Game::new(Settings { roles, ..Settings::new(120, 7) })?;
//! while game.outcome().is_none() {
//!     game.play(&[])?;
//! }
//! assert!(game.state().turn > 0);
//! # Ok::<(), vereda_games::board::Error>(())
//! ```

mod duties;
mod error;
mod game;
mod lattice;
mod movement;
mod piece;
mod routes;
mod settings;
mod setup;

pub use error::Error;
pub use game::{Game, Outcome, State};
pub use lattice::{Lattice, Node};
pub use movement::{Candidate, Closure, Decision, Order, Reason, Turn};
pub use piece::{Colour, Duty, Piece, PieceId, Side};
pub use settings::{Role, Routing, Settings, Zone};

/// Raised whenever a seed and a list of orders would give another game than before.
pub const RULES_VERSION: u32 = 1;
