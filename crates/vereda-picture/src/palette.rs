#![expect(clippy::unreadable_literal, reason = "colours read best as CSS writes them")]

use vereda::{MAX_COST, WALL};

use super::Colour;

/// The colours of maps and searches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// Around the map, and behind marks that must stand out.
    pub paper: Colour,
    /// Text and the current cell.
    pub ink: Colour,
    /// Selections.
    pub accent: Colour,
    /// Plain ground.
    pub ground: Colour,
    /// The dearest ground.
    pub mud: Colour,
    /// Walls.
    pub wall: Colour,
    /// The cell expanded first.
    pub early: Colour,
    /// The cell expanded last.
    pub late: Colour,
    /// The same two, for a search from the goal.
    pub returning: [Colour; 2],
    /// Cells on the frontier.
    pub frontier: Colour,
    /// The start.
    pub start: Colour,
    /// The goal and the path to it.
    pub path: Colour,
    /// What an algorithm derives from the map, such as clusters and their entrances.
    pub structure: Colour,
}

impl Palette {
    /// For a light page.
    pub const LIGHT: Self = Self {
        paper: Colour::hex(0xffffff),
        ink: Colour::hex(0x1a2030),
        accent: Colour::hex(0x2456d6),
        ground: Colour::hex(0xfbfaf6),
        mud: Colour::hex(0xbfa260),
        wall: Colour::hex(0x2f3646),
        early: Colour::hex(0xdbe6f8),
        late: Colour::hex(0x74a0ec),
        returning: [Colour::hex(0xf9e3ea), Colour::hex(0xe98fb0)],
        frontier: Colour::hex(0xffd166),
        start: Colour::hex(0x0c8a62),
        path: Colour::hex(0xd23f1c),
        structure: Colour::hex(0x7a3ec2),
    };

    /// For a dark page.
    pub const DARK: Self = Self {
        paper: Colour::hex(0x181c25),
        ink: Colour::hex(0xf1f3f8),
        accent: Colour::hex(0x8fb0ff),
        ground: Colour::hex(0x1f2430),
        mud: Colour::hex(0x7d6330),
        wall: Colour::hex(0x98a1b3),
        early: Colour::hex(0x24365a),
        late: Colour::hex(0x3868c8),
        returning: [Colour::hex(0x47253c), Colour::hex(0xa23f72)],
        frontier: Colour::hex(0xa8730a),
        start: Colour::hex(0x35d09d),
        path: Colour::hex(0xff8160),
        structure: Colour::hex(0xbb92f5),
    };

    /// The colour of a cell that no search has reached.
    pub fn cell(&self, cell: u8) -> Colour {
        match cell {
            WALL => self.wall,
            1 => self.ground,
            // Even a cost of 2 has to be told from plain ground at a glance.
            cost => self.ground.mix(self.mud, 0.1 + 0.9 * f64::from(cost) / f64::from(MAX_COST)),
        }
    }
}
