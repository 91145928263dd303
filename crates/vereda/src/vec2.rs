//! Places between cells, for meshes.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::Point;

/// A place on a [`Mesh`](crate::Mesh). On a grid's mesh, cell (x, y) has its centre at (x, y).
///
/// ```
/// use vereda::Vec2;
///
/// assert_eq!(Vec2::new(0.5, 0.0).distance((3.5, 4.0).into()), 5.0);
/// assert_eq!(Vec2::new(0.5, 2.0).to_string(), "(0.5, 2)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// How far to the right.
    pub x: f64,
    /// How far down.
    pub y: f64,
}

impl Vec2 {
    /// The place with these coordinates.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The straight-line distance to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    #[inline]
    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub(crate) fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// Turned a quarter turn anticlockwise, where y points up.
    #[inline]
    pub(crate) fn left(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub(crate) fn midpoint(self, other: Self) -> Self {
        (self + other) * 0.5
    }

    /// The place on a segment that is nearest to this one.
    pub(crate) fn onto(self, from: Self, to: Self) -> Self {
        let along = to - from;
        let share = (self - from).dot(along) / along.dot(along);
        if share >= 1.0 { to } else { from + along * share.max(0.0) }
    }

    /// The same for equal places, 0 and -0 included.
    pub(crate) fn bits(self) -> [u64; 2] {
        [self.x + 0.0, self.y + 0.0].map(f64::to_bits)
    }
}

/// Positive if `point` is to the left of the line from `from` to `to`, and 0 if it is on it. The sign
/// is exact. Left and right are as on paper, where y points up.
#[inline]
pub(crate) fn orient(from: Vec2, to: Vec2, point: Vec2) -> f64 {
    let [from, to, point] = [from, to, point].map(|Vec2 { x, y }| robust::Coord { x, y });
    robust::orient2d(from, to, point)
}

/// Of a polygon: positive if it runs anticlockwise.
pub(crate) fn twice_area(mut outline: impl Iterator<Item = Vec2>) -> f64 {
    let first = outline.next().unwrap_or_default();
    let add = |(sum, last): (f64, Vec2), place| (sum + last.cross(place - first), place - first);
    outline.fold((0.0, Vec2::default()), add).0
}

impl Add for Vec2 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<Point> for Vec2 {
    fn from(Point { x, y }: Point) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<(f64, f64)> for Vec2 {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y }
    }
}

impl From<[f64; 2]> for Vec2 {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Vec2> for [f64; 2] {
    fn from(place: Vec2) -> Self {
        [place.x, place.y]
    }
}

impl fmt::Display for Vec2 {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.x, self.y)
    }
}
