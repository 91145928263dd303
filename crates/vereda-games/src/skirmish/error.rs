use vereda::Point;

use super::{Id, MOST_UNITS};

/// Why a set-up, a unit file or a command was refused. The game is then as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("units must be from {least} to {MOST_UNITS}, not {units}")]
    UnitCount { units: usize, least: u32 },
    #[error("{0} units do not fit on the ground that they can reach")]
    NoRoom(u32),
    #[error("no header row names the columns, such as name, role and speed")]
    NoHeader,
    #[error("there must be from 1 to 64 kinds of unit, not {0}")]
    KindCount(usize),
    #[error("line {line}: {field} {cause}")]
    Kind { line: usize, field: String, cause: String },
    #[error("unit {id}: its {field} is impossible")]
    Unit { id: Id, field: &'static str },
    #[error("the scenery does not match the map")]
    Scenery,
    #[error("this map has {0}, which Skirmish does not handle")]
    Unhandled(&'static str),
    #[error("the order has no units: select some first")]
    NoUnits,
    #[error("the order's unit {0} is not one of the player's living units")]
    NotOwn(Id),
    #[error("the order's target must be {0}")]
    Target(&'static str),
    #[error("only a healer can heal, and the order's units have none")]
    NoHealer,
    #[error("the place {0} is outside the map")]
    Outside(Point),
    #[error("no wall can go on {0}: a unit stands there")]
    Occupied(Point),
    #[error(transparent)]
    Map(#[from] vereda::Error),
}
