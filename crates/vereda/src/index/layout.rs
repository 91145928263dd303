//! How cells are numbered, and the eight directions.

use crate::cost::{DIAGONAL, STRAIGHT};
use crate::{Point, Rect};

pub(crate) type NodeId = u32;

/// In reading order, so direction `7 - d` is the opposite of `d`. A set of them is a byte.
pub(crate) const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

pub(crate) const LENGTHS: [u32; 8] =
    [DIAGONAL, STRAIGHT, DIAGONAL, STRAIGHT, STRAIGHT, DIAGONAL, STRAIGHT, DIAGONAL];

/// The directions in a set, lowest first.
#[inline]
pub(crate) fn directions_in(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let direction = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(direction)
    })
}

/// Numbers cells row by row inside a border of walls, so every cell has eight neighbours with ids.
/// One border column serves as the right edge of a row and the left edge of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    stride: u32,
    height: u32,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(Rect::default())
    }
}

impl Layout {
    /// For a block of this size; its position is ignored.
    pub(crate) fn new(block: Rect) -> Self {
        Self { stride: block.width() as u32 + 1, height: block.height() as u32 }
    }

    pub(crate) fn bounds(self) -> Rect {
        Rect::new(Point::default(), self.stride as i32 - 1, self.height as i32)
    }

    /// The distance between the ids of a cell and the one below it.
    #[inline]
    pub(crate) fn stride(self) -> usize {
        self.stride as usize
    }

    pub(crate) fn node_count(self) -> usize {
        (self.height as usize + 2) * self.stride() + 1
    }

    /// `point` is in the map or on its border.
    #[inline]
    pub(crate) fn node(self, point: Point) -> NodeId {
        (point.y + 1) as u32 * self.stride + (point.x + 1) as u32
    }

    #[inline]
    pub(crate) fn point(self, node: NodeId) -> Point {
        Point::new((node % self.stride) as i32 - 1, (node / self.stride) as i32 - 1)
    }

    #[inline]
    pub(crate) fn neighbour(self, node: NodeId, direction: usize) -> NodeId {
        let (across, down) = DIRECTIONS[direction];
        node.wrapping_add_signed(down * self.stride as i32 + across)
    }

    /// The values of a cell's eight neighbours, in the order of [`DIRECTIONS`].
    #[inline]
    pub(crate) fn around<T: Copy>(self, values: &[T], node: NodeId) -> [T; 8] {
        let row = |middle: usize| &values[middle - 1..][..3];
        let node = node as usize;
        let (above, level, below) =
            (row(node - self.stride()), row(node), row(node + self.stride()));
        [above[0], above[1], above[2], level[0], level[2], below[0], below[1], below[2]]
    }
}
