#![expect(clippy::unreadable_literal, reason = "colours read best as CSS writes them")]

use vereda_picture::{Colour, Palette};

pub struct Theme {
    pub slab: Colour,
    pub slab_edge: Colour,
    pub link: Colour,
    /// By side: a piece's top, its side and its outline.
    pub pieces: [[Colour; 3]; 2],
}

/// By side and then by colour, each bright or deep enough for the top that it lies on.
pub const EMBLEMS: [[Colour; 3]; 2] = [
    [Colour::hex(0x1673d9), Colour::hex(0xe8740c), Colour::hex(0x9a3fd0)],
    [Colour::hex(0x58aeff), Colour::hex(0xffa440), Colour::hex(0xcf8bff)],
];

/// By role.
pub const BASES: [Colour; 3] =
    [Colour::hex(0x3fbf7a), Colour::hex(0xf2c835), Colour::hex(0xf4695c)];
pub const BASE_INK: Colour = Colour::hex(0x14171f);

impl Theme {
    pub fn of(palette: &Palette) -> &'static Self {
        if *palette == Palette::DARK { &DARK } else { &LIGHT }
    }
}

const LIGHT: Theme = Theme {
    slab: Colour::hex(0xf1eee4),
    slab_edge: Colour::hex(0xd3cebd),
    link: Colour::hex(0xb9b5a6),
    pieces: [
        [Colour::hex(0xffffff), Colour::hex(0xc3c6cf), Colour::hex(0x6d7485)],
        [Colour::hex(0x2b3242), Colour::hex(0x12161f), Colour::hex(0x12161f)],
    ],
};

const DARK: Theme = Theme {
    slab: Colour::hex(0x2c3342),
    slab_edge: Colour::hex(0x20252f),
    link: Colour::hex(0x5b6579),
    pieces: [
        [Colour::hex(0xf1f3f8), Colour::hex(0x9aa1b1), Colour::hex(0x14171f)],
        [Colour::hex(0x0d1016), Colour::hex(0x05070a), Colour::hex(0x8791a6)],
    ],
};
