//! The shapes of cells, and which of them are neighbours.

use crate::index::{DIRECTIONS, STRAIGHTS, direction_of};
use crate::{Point, choices};

/// The directions in which a unit may step.
///
/// A hex map keeps its cells in rows and columns too, in offset coordinates: every other row or
/// column is shoved by half a cell. Each of a hex's six neighbours is at length 1.
///
/// ```
/// use vereda::{Moves, Point};
///
/// let (here, there) = (Point::new(0, 0), Point::new(2, 3));
/// assert_eq!([Moves::Eight, Moves::Four, Moves::OddR].map(|moves| moves.steps(here, there)), [3, 5, 4]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moves {
    /// Along the axes and diagonally.
    #[default]
    Eight,
    /// Along the axes only.
    Four,
    /// Hexes with a point at the top, whose odd rows are shoved right.
    OddR,
    /// Hexes with a point at the top, whose even rows are shoved right.
    EvenR,
    /// Hexes with a flat top, whose odd columns are shoved down.
    OddQ,
    /// Hexes with a flat top, whose even columns are shoved down.
    EvenQ,
}

choices!(Moves {
    Eight => "8", "8 directions";
    Four => "4", "4 directions";
    OddR => "odd-r", "Hexes, odd rows";
    EvenR => "even-r", "Hexes, even rows";
    OddQ => "odd-q", "Hexes, odd columns";
    EvenQ => "even-q", "Hexes, even columns";
});

/// A point of the compass, with north at the top of the map.
///
/// Hexes in shoved rows have no north or south, and those in shoved columns no east or west.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "their names say it all")]
pub enum Direction {
    // In the order of `DIRECTIONS`.
    NorthWest,
    North,
    NorthEast,
    West,
    East,
    SouthWest,
    South,
    SouthEast,
}

choices!(Direction {
    North => "n", "North";
    NorthEast => "ne", "North-east";
    East => "e", "East";
    SouthEast => "se", "South-east";
    South => "s", "South";
    SouthWest => "sw", "South-west";
    West => "w", "West";
    NorthWest => "nw", "North-west";
});

impl Moves {
    /// Whether the cells are hexes.
    #[inline]
    pub fn is_hex(self) -> bool {
        !matches!(self, Self::Eight | Self::Four)
    }

    /// Whether the cells are hexes whose columns are shoved, and not their rows.
    #[inline]
    pub fn shoves_columns(self) -> bool {
        matches!(self, Self::OddQ | Self::EvenQ)
    }

    /// Whether `cell` lies in a row or a column that is shoved.
    #[inline]
    pub fn shoves(self, cell: Point) -> bool {
        let line = if self.shoves_columns() { cell.x } else { cell.y };
        self.is_hex() && (line & 1 == 1) == matches!(self, Self::OddR | Self::OddQ)
    }

    /// The fewest steps between two cells on open ground.
    pub fn steps(self, from: Point, to: Point) -> u32 {
        let (along, across) = self.gaps(from, to);
        match self {
            Self::Eight => along.max(across),
            Self::Four => along.saturating_add(across),
            _ => across.max(along.midpoint(across)),
        }
    }

    /// The cell beside `cell` in a direction, if these moves have that direction. It may be off the map.
    pub fn neighbour(self, cell: Point, direction: Direction) -> Option<Point> {
        let (across, down) = DIRECTIONS[self.step_toward(cell, direction as usize)?];
        Some(Point::new(cell.x.checked_add(across)?, cell.y.checked_add(down)?))
    }

    /// The step that leads from `cell` toward a point of the compass. Both index [`DIRECTIONS`].
    pub(crate) fn step_toward(self, cell: Point, compass: usize) -> Option<usize> {
        if !self.is_hex() {
            return (self == Self::Eight || STRAIGHTS >> compass & 1 == 1).then_some(compass);
        }
        let (across, down) = DIRECTIONS[compass];
        let (along, sideways) = if self.shoves_columns() { (down, across) } else { (across, down) };
        let along = match (along, sideways) {
            (0, _) => return None,
            (_, 0) => along,
            _ if self.shoves(cell) => along.max(0),
            _ => along.min(0),
        };
        Some(if self.shoves_columns() {
            direction_of(across, along)
        } else {
            direction_of(along, down)
        })
    }

    /// The steps from `cell` toward a set of points of the compass.
    pub(crate) fn steps_toward(self, cell: Point, compass: u8) -> u8 {
        let steps =
            crate::index::directions_in(compass).filter_map(|way| self.step_toward(cell, way));
        steps.fold(0, |set, step| set | 1 << step)
    }

    /// Where `cell` is in the [`Plane`] of these moves.
    #[inline]
    pub(crate) fn plane(self, cell: Point) -> Point {
        Plane::of(self).place(cell)
    }

    fn gaps(self, from: Point, to: Point) -> (u32, u32) {
        let (from, to) = (self.plane(from), self.plane(to));
        (from.x.abs_diff(to.x), from.y.abs_diff(to.y))
    }

    /// The square of twice the straight line between two centres, which is whole on hexes too.
    pub(crate) fn span_squared(self, from: Point, to: Point) -> u64 {
        let (along, across) = self.gaps(from, to);
        let weights = if self.is_hex() { (1, 3) } else { (4, 4) };
        let square = |gap: u32, weight| u64::from(gap).pow(2).saturating_mul(weight);
        square(along, weights.0).saturating_add(square(across, weights.1))
    }
}

/// Coordinates in which distances are simple. A square's are its own. A hex's are doubled: half
/// cells along its shoved row or column, and then the number of that.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Plane {
    shoves_columns: bool,
    /// 1 on hexes, and otherwise 0.
    doubling: i32,
    /// 1 where the even lines are shoved.
    parity: i32,
}

impl Plane {
    #[inline]
    pub(crate) fn of(moves: Moves) -> Self {
        Self {
            shoves_columns: moves.shoves_columns(),
            doubling: moves.is_hex().into(),
            parity: moves.shoves(Point::new(0, 0)).into(),
        }
    }

    #[inline(always)]
    pub(crate) fn place(self, cell: Point) -> Point {
        let (along, line) = if self.shoves_columns { (cell.y, cell.x) } else { (cell.x, cell.y) };
        Point::new(along << self.doubling | (line ^ self.parity) & self.doubling, line)
    }
}
