use crate::{Error, choices};

/// The directions in which a unit may step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moves {
    /// Along the axes and diagonally.
    #[default]
    Eight,
    /// Along the axes only.
    Four,
}

choices!(Moves {
    Eight => "8", "8 directions";
    Four => "4", "4 directions";
});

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

/// How a unit moves. A step costs its length (1 or √2) times the cost of the place entered.
///
/// ```
/// use vereda::{Moves, Rules};
///
/// let wide_rook = Rules { moves: Moves::Four, size: 2, ..Rules::default() };
/// # assert_ne!(wide_rook, Rules::default());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Four directions or eight.
    pub moves: Moves,
    /// When a diagonal may pass a wall.
    pub corners: Corners,
    /// The unit covers `size`×`size` cells from its top-left one. It stands only where all of them
    /// are free, and that place costs the highest of them.
    pub size: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self { moves: Moves::Eight, corners: Corners::Never, size: 1 }
    }
}

impl Rules {
    /// The largest unit.
    pub const MAX_SIZE: u8 = 8;

    pub(crate) fn check(self) -> Result<(), Error> {
        if (1..=Self::MAX_SIZE).contains(&self.size) {
            Ok(())
        } else {
            Err(Error::BadSize(self.size))
        }
    }
}
