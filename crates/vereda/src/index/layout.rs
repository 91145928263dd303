//! How cells are numbered, and the eight directions.

use crate::cost::{DIAGONAL, STRAIGHT};
use crate::{Point, Rect};

pub(crate) type NodeId = u32;

/// In reading order, so direction `7 - d` is the opposite of `d`. A set of them is a byte.
pub(crate) const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

pub(crate) const LENGTHS: [u32; 8] =
    [DIAGONAL, STRAIGHT, DIAGONAL, STRAIGHT, STRAIGHT, DIAGONAL, STRAIGHT, DIAGONAL];

pub(crate) const STRAIGHTS: u8 = 0b0101_1010;

#[inline(always)]
pub(crate) fn is_slanted(direction: usize) -> bool {
    STRAIGHTS >> direction & 1 == 0
}

/// The directions in a set, lowest first.
#[inline]
pub(crate) fn directions_in(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let direction = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(direction)
    })
}

/// The direction of a step, given the signs of its two parts, which are not both zero.
#[inline]
pub(crate) const fn direction_of(across: i32, down: i32) -> usize {
    let place = (down * 3 + across + 4) as usize;
    place - (place > 4) as usize
}

/// The direction of the first step from `from` to another cell, on an empty map.
#[inline]
pub(crate) fn heading(from: Point, to: Point) -> usize {
    direction_of((to.x - from.x).signum(), (to.y - from.y).signum())
}

/// Divides by multiplying. Exact while the quotient is under 2²⁰ and the product of dividend and
/// divisor under 2⁴², which the limits on maps ensure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Divisor(u64);

impl Divisor {
    pub(crate) fn new(divisor: u32) -> Self {
        Self((1 << 42) / u64::from(divisor) + 1)
    }

    #[inline]
    pub(crate) fn divide(self, dividend: u32) -> u32 {
        ((u64::from(dividend) * self.0) >> 42) as u32
    }
}

/// Numbers cells row by row inside a border of walls, so every cell has eight neighbours with ids.
/// One border column serves as the right edge of a row and the left edge of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    stride: u32,
    height: u32,
    per_row: Divisor,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(Rect::default())
    }
}

impl Layout {
    /// For a block of this size; its position is ignored.
    pub(crate) fn new(block: Rect) -> Self {
        let stride = block.width() as u32 + 1;
        Self { stride, height: block.height() as u32, per_row: Divisor::new(stride) }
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
        let row = self.per_row.divide(node);
        Point::new((node - row * self.stride) as i32 - 1, row as i32 - 1)
    }

    #[inline]
    pub(crate) fn neighbour(self, node: NodeId, direction: usize) -> NodeId {
        let (across, down) = DIRECTIONS[direction];
        node.wrapping_add_signed(down * self.stride as i32 + across)
    }

    /// The values of the nine cells round `node`, unless `values` end before those do.
    #[inline(always)]
    pub(crate) fn try_around<T>(self, values: &[T], node: NodeId) -> Option<Around<'_, T>> {
        // The compiler can see that a stride of 16 bits overflows nothing, so it checks only the block.
        let stride = usize::from(self.stride as u16);
        let block =
            values.get((node as usize).wrapping_sub(stride + 1)..)?.get(..2 * stride + 3)?;
        Some(Around([
            block.first_chunk()?,
            block.get(stride..)?.first_chunk()?,
            block.last_chunk()?,
        ]))
    }

    /// The values of a cell's eight neighbours, in the order of [`DIRECTIONS`].
    #[inline(always)]
    pub(crate) fn around<T: Copy>(self, values: &[T], node: NodeId) -> [T; 8] {
        self.try_around(values, node)
            .expect("the border gives every cell eight neighbours")
            .values()
    }
}

/// Three rows of three values, left where they are so that each is read only as it is used.
#[derive(Clone, Copy)]
pub(crate) struct Around<'a, T>(pub(crate) [&'a [T; 3]; 3]);

impl<T: Copy> Around<'_, T> {
    /// All but the middle one, in the order of [`DIRECTIONS`].
    #[inline(always)]
    pub(crate) fn values(self) -> [T; 8] {
        let [above, level, below] = self.0;
        [above[0], above[1], above[2], level[0], level[2], below[0], below[1], below[2]]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_survive_numbering_on_maps_at_the_limits() {
        for (width, height) in
            [(1, 32_768), (32_768, 512), (32_767, 512), (4096, 4096), (511, 32_768)]
        {
            let layout = Layout::new(Rect::new(Point::default(), width, height));
            for point in (0..height).flat_map(|y| [0, width - 1].map(|x| Point::new(x, y))) {
                assert_eq!(layout.point(layout.node(point)), point);
            }
        }
    }
}
