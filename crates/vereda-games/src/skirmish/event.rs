use vereda::Point;

use super::{Id, Side};

/// Something that a player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields' names say it")]
pub enum Event {
    /// The player's order could not be obeyed as given, and leads to the nearest cell instead.
    Redirected { asked: Point, goal: Point },
    /// The player's units came to the unit that they were sent after, could not see it, and stopped.
    LostSight,
    /// A change of walls gave this many battalions a new route.
    Rerouted(usize),
    /// A side's first unit entered the event zone with this letter.
    Entered { side: Side, zone: char },
    /// A neutral joined a side.
    Recruited { unit: Id, side: Side },
    /// A hero gained a level.
    Levelled { unit: Id, level: u32 },
    /// The other side lost its last unit.
    Won(Side),
}
