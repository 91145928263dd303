use vereda::Point;

use super::Settings;

/// Why settings, a command or a saved game were refused. The game is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("a dungeon has {min} to {max} rooms, not {0}", min = Settings::ROOMS.start(), max = Settings::ROOMS.end())]
    BadRooms(u32),
    #[error("a dungeon has 1 to {max} enemies, not {0}", max = Settings::MOST_ENEMIES)]
    BadEnemies(u32),
    #[error(
        "{enemies} enemies and the hero do not fit on {floor} cells of floor: use more rooms or fewer enemies"
    )]
    NoRoom { enemies: u32, floor: usize },
    #[error("the hero is dead: step back, or start a new game")]
    Dead,
    #[error("the next floor opens once every enemy is gone")]
    NotCleared,
    #[error("{0} is not floor")]
    NotFloor(Point),
    #[error("someone stands at {0}")]
    Taken(Point),
    #[error("no enemy stands at {0}")]
    NoEnemy(Point),
    #[error("{0} is out of range or out of sight")]
    OutOfReach(Point),
    #[error("{0} is not inside the outer wall")]
    Outside(Point),
    #[error("there is only one hero, who cannot be added or removed")]
    OneHero,
    #[error("its {0} are not those of a dungeon")]
    Malformed(&'static str),
}
