use std::f64::consts::SQRT_2;

use crate::{Error, Moves, choices};

/// A diagonal step passes two side cells. This says how many of them may be walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Corners {
    /// Neither.
    #[default]
    Never,
    /// One of the two.
    One,
    /// Both.
    Always,
}

choices!(Corners {
    Never => "never", "No corner cuts";
    One => "one", "Cut one corner";
    Always => "always", "Squeeze through";
});

/// How a unit moves. A step costs its length times the cost of the place entered.
///
/// ```
/// use vereda::{Moves, Rules};
///
/// let wide_rook = Rules { moves: Moves::Four, size: 2, ..Rules::default() };
/// assert!(wide_rook.check().is_ok());
/// assert!(Rules { moves: Moves::OddR, diagonal: 1.5, ..Rules::default() }.check().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// Four directions or eight, or a hex's six.
    pub moves: Moves,
    /// When a diagonal may pass a wall.
    pub corners: Corners,
    /// The unit covers `size`×`size` cells from its top-left one. It stands only where all of them
    /// are free, and that place costs the highest of them.
    pub size: u8,
    /// A round unit stands on a cell only if no wall's centre, nor that of any cell off the map, is
    /// nearer than this. Up to 1 that rules nothing out.
    pub radius: f64,
    /// The length of a diagonal step, from 1 to 2.
    pub diagonal: f64,
}

impl Default for Rules {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Rules {
    /// The default, for use in constants.
    pub const DEFAULT: Self = Self {
        moves: Moves::Eight,
        corners: Corners::Never,
        size: 1,
        radius: 0.0,
        diagonal: SQRT_2,
    };
    /// The largest size, and the largest radius.
    pub const MAX_SIZE: u8 = 64;

    /// Checks every rule.
    ///
    /// # Errors
    /// The size, radius or diagonal is out of range, or a diagonal is given for hexes.
    pub fn check(self) -> Result<(), Error> {
        if !(1..=Self::MAX_SIZE).contains(&self.size) {
            Err(Error::BadSize(self.size))
        } else if !(0.0..=Self::MAX_SIZE.into()).contains(&self.radius) {
            Err(Error::BadRadius(self.radius))
        } else if !(1.0..=2.0).contains(&self.diagonal) {
            Err(Error::BadDiagonal(self.diagonal))
        } else if self.moves.is_hex() && self.diagonal.to_bits() != SQRT_2.to_bits() {
            Err(Error::DiagonalOnHexes)
        } else {
            Ok(())
        }
    }

    /// Whether there are diagonal steps, and their length is not √2.
    pub fn has_own_diagonal(self) -> bool {
        self.moves == Moves::Eight && self.diagonal.to_bits() != SQRT_2.to_bits()
    }

    /// The length of a step that changes both the row and the column.
    pub(crate) fn slanted_length(self) -> f64 {
        match self.moves {
            Moves::Eight => self.diagonal,
            Moves::Four => SQRT_2,
            _ => 1.0,
        }
    }

    /// Whether the radius rules out any place.
    #[inline]
    pub(crate) fn is_round(self) -> bool {
        self.radius > 1.0
    }
}
