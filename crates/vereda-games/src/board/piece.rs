use vereda::choices;

use super::Node;

/// A piece's index in [`super::State::pieces`].
pub type PieceId = u16;

/// One of the two players. As a number, it indexes pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Side 0, whose base is the first node.
    Light,
    /// Side 1, whose base is the last node.
    Dark,
}

choices!(Side {
    Light => "light", "Light";
    Dark => "dark", "Dark";
});

impl Side {
    /// In the order of their numbers.
    pub const BOTH: [Self; 2] = [Self::Light, Self::Dark];

    /// Its enemy.
    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// Each colour takes the next, and the last takes the first. Each has a shape too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Colour 0.
    Circle,
    /// Colour 1.
    Triangle,
    /// Colour 2.
    Square,
}

choices!(Colour {
    Circle => "circle", "Blue circle";
    Triangle => "triangle", "Orange triangle";
    Square => "square", "Purple square";
});

impl Colour {
    /// In the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Circle, Self::Triangle, Self::Square];

    /// The colour that this one captures.
    ///
    /// ```
    /// use vereda_games::board::Colour;
    ///
    /// assert_eq!(Colour::Square.prey(), Colour::Circle);
    /// ```
    #[must_use]
    pub fn prey(self) -> Self {
        Self::ALL[(self as usize + 1) % 3]
    }
}

/// What a piece is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Defending, with no one to pursue: at rest on its post, or walking home to it.
    Guard,
    /// Defending against this threat.
    Pursue(PieceId),
    /// Making for the enemy's base. An attacker never goes back to defending.
    Attack,
    /// Off the board.
    Captured,
}

/// One piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it takes and is taken by.
    pub colour: Colour,
    /// Where it started.
    pub post: Node,
    /// Where it stands, or where it was captured.
    pub node: Node,
    /// What it is doing.
    pub duty: Duty,
}

impl Piece {
    /// A defender at rest.
    pub fn new(side: Side, colour: Colour, post: Node) -> Self {
        Self { side, colour, post, node: post, duty: Duty::Guard }
    }

    /// Whether it is on the board.
    pub fn is_living(&self) -> bool {
        self.duty != Duty::Captured
    }
}
