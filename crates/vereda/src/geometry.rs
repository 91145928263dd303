use std::fmt;

/// A cell: column and row, from 0 at the top left.
///
/// ```
/// assert_eq!(vereda::Point::from((3, 4)).to_string(), "(3, 4)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The straight-line distance to `other`.
    pub fn distance(self, other: Self) -> f64 {
        (self.distance_squared(other) as f64).sqrt()
    }

    /// How many moves a king would need to reach `other`.
    pub fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The square of the straight-line distance to `other`.
    pub fn distance_squared(self, other: Self) -> u64 {
        let across = u64::from(self.x.abs_diff(other.x));
        let down = u64::from(self.y.abs_diff(other.y));
        (across * across).saturating_add(down * down)
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.x, self.y)
    }
}

/// A block of cells. `left` and `top` are inside it; `right` and `bottom` are just past it.
///
/// ```
/// use vereda::{Point, Rect};
///
/// let block = Rect::new(Point::new(1, 1), 2, 3);
/// assert_eq!(block.points().count(), 6);
/// assert!(!block.contains(Point::new(3, 1)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// The column after the last.
    pub right: i32,
    /// The row after the last.
    pub bottom: i32,
}

impl Rect {
    /// The block of this size whose top-left cell is `corner`.
    pub const fn new(corner: Point, width: i32, height: i32) -> Self {
        Self {
            left: corner.x,
            top: corner.y,
            right: corner.x.saturating_add(width),
            bottom: corner.y.saturating_add(height),
        }
    }

    /// The block of one cell.
    pub const fn cell(point: Point) -> Self {
        Self::new(point, 1, 1)
    }

    /// The number of columns.
    pub fn width(self) -> i32 {
        (self.right - self.left).max(0)
    }

    /// The number of rows.
    pub fn height(self) -> i32 {
        (self.bottom - self.top).max(0)
    }

    /// Whether `point` is one of the block's cells.
    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// Whether the two blocks share a cell.
    pub fn overlaps(self, other: Self) -> bool {
        let shared = self.intersection(other);
        shared.left < shared.right && shared.top < shared.bottom
    }

    /// The smallest block that holds both cells.
    pub fn spanning(one: Point, other: Point) -> Self {
        Self::cell(one).union(Self::cell(other))
    }

    /// The block with `margin` more cells on every side.
    #[must_use]
    pub fn grown(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// The cells that are in both blocks.
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest block that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Every cell, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..self.bottom)
            .flat_map(move |y| (self.left..self.right).map(move |x| Point { x, y }))
    }
}
