#![expect(clippy::unreadable_literal, reason = "colours read best as CSS writes them")]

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
    /// The costliest ground.
    pub mud: Colour,
    /// Kinds of ground that have names, from kind 2 on: a sea green, a leaf green, a sand, a grey, a
    /// pink and a violet.
    pub named: [Colour; 6],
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
        named: [
            Colour::hex(0x8fd6dc),
            Colour::hex(0xa3cf8c),
            Colour::hex(0xd9b98a),
            Colour::hex(0xc4c6cc),
            Colour::hex(0xf0aeb4),
            Colour::hex(0xcbb4ea),
        ],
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
        named: [
            Colour::hex(0x17565f),
            Colour::hex(0x33592b),
            Colour::hex(0x68502b),
            Colour::hex(0x474c58),
            Colour::hex(0x73353f),
            Colour::hex(0x503b78),
        ],
        wall: Colour::hex(0x98a1b3),
        early: Colour::hex(0x24365a),
        late: Colour::hex(0x3868c8),
        returning: [Colour::hex(0x47253c), Colour::hex(0xa23f72)],
        frontier: Colour::hex(0xa8730a),
        start: Colour::hex(0x35d09d),
        path: Colour::hex(0xff8160),
        structure: Colour::hex(0xbb92f5),
    };

    /// The colour of ground, from plain at 0 to the costliest at 1.
    pub fn costly(&self, costliness: f64) -> Colour {
        // Even a cost of 2 has to be told from plain ground at a glance.
        self.ground.mix(self.mud, if costliness > 0.0 { 0.1 + 0.9 * costliness } else { 0.0 })
    }
}
