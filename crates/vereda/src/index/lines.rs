//! Going directly from one place to another: by steps with one bend, or along a straight segment.

use super::{MoveTable, NodeId, direction_of};
use crate::{Moves, Point};

/// A shortest way across open ground is a diagonal run and a straight one. This says which is first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bend {
    DiagonalFirst,
    StraightFirst,
}

impl Bend {
    /// Where the way from `from` to `to` turns.
    #[inline]
    pub(crate) fn between(self, from: Point, to: Point) -> Point {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let diagonal = across.abs().min(down.abs());
        let (across, down) =
            (across.min(diagonal).max(-diagonal), down.min(diagonal).max(-diagonal));
        match self {
            Self::DiagonalFirst => Point::new(from.x + across, from.y + down),
            Self::StraightFirst => Point::new(to.x - across, to.y - down),
        }
    }
}

/// The signs and the number of the steps between two cells in one row, column or diagonal.
#[inline]
fn run(from: Point, to: Point) -> (i32, i32, i32) {
    let (across, down) = (to.x - from.x, to.y - from.y);
    (across.signum(), down.signum(), across.abs().max(down.abs()))
}

/// Appends the cells after `from` as far as `to`, by a diagonal run and then a straight one. Returns
/// the steps of the diagonal.
#[inline]
pub(crate) fn extend_path(path: &mut Vec<Point>, from: Point, to: Point) -> u32 {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let (width, height) = (across.unsigned_abs(), down.unsigned_abs());
    // An axis with no gap takes no step, so its sign does not matter.
    let signs = (across >> 31 | 1, down >> 31 | 1);
    let straight = if width > height { (signs.0, 0) } else { (0, signs.1) };
    let mut at = from;
    for ((across, down), count) in [(signs, width.min(height)), (straight, width.abs_diff(height))]
    {
        path.extend((0..count).map(|_| {
            at = Point::new(at.x + across, at.y + down);
            at
        }));
    }
    width.min(height)
}

impl MoveTable {
    /// Whether every step is legal from `from` to `to`, which is in its row, column or diagonal.
    pub(crate) fn is_clear(&self, from: Point, to: Point) -> bool {
        let (across, down, count) = run(from, to);
        let (first, direction) = (self.layout.node(from), direction_of(across, down));
        let offset = down * self.layout.stride() as i32 + across;
        (0..count).all(|step| self.allows(first.wrapping_add_signed(offset * step), direction))
    }

    /// Appends the places after `from` on a way with one bend to `to`, if there is one over plain
    /// ground. No path can then be cheaper.
    pub(crate) fn append_direct(&self, from: Point, to: Point, route: &mut Vec<NodeId>) -> bool {
        let turns = match self.rules.moves {
            Moves::Four => [Point::new(to.x, from.y), Point::new(from.x, to.y)],
            _ => [Bend::DiagonalFirst, Bend::StraightFirst].map(|bend| bend.between(from, to)),
        };
        let length = route.len();
        turns.into_iter().any(|turn| {
            let is_clear = self.is_clear(from, turn) && self.is_clear(turn, to);
            if is_clear {
                self.append_line(from, turn, route);
                self.append_line(turn, to, route);
            }
            let is_plain = self.is_uniform()
                || route[length..].iter().all(|&node| self.costs[node as usize] == 1);
            if !is_plain {
                route.truncate(length);
            }
            is_clear && is_plain
        })
    }

    /// As [`extend_path`], for nodes.
    #[inline]
    pub(crate) fn append_line(&self, from: Point, to: Point, route: &mut Vec<NodeId>) {
        let (across, down, count) = run(from, to);
        let (first, offset) = (self.layout.node(from), down * self.layout.stride() as i32 + across);
        route.extend((1..=count).map(|step| first.wrapping_add_signed(offset * step)));
    }

    /// The highest cost among the places whose interior a segment enters, its first excepted, or
    /// `None` if it breaks a rule. Passing exactly through a corner is a diagonal step.
    #[inline]
    pub(crate) fn dearest_along(&self, from: Point, to: Point) -> Option<u8> {
        self.dearest_between(&Segment::new(self, from, to)?, [from, to])
    }

    /// The same for the part of a segment between two of its places.
    #[inline(always)]
    pub(super) fn dearest_between(&self, segment: &Segment, ends: [Point; 2]) -> Option<u8> {
        let mut dearest = 0;
        let step = |node: NodeId, direction: usize, next: NodeId| {
            dearest = dearest.max(self.costs[next as usize]);
            self.allows(node, direction)
        };
        segment.follow(self, ends, step).then_some(dearest)
    }

    /// What a straight segment between two places costs, if it is legal.
    pub(crate) fn segment_cost(&self, from: Point, to: Point) -> Option<f64> {
        Some(f64::from(self.dearest_along(from, to)?) * from.distance(to))
    }
}

/// Gives `step` each step that a segment between square cells takes: its start, direction and end.
/// Returns whether `step` allowed them all.
#[inline(always)]
pub(crate) fn follow_segment(
    table: &MoveTable,
    from: Point,
    to: Point,
    step: impl FnMut(NodeId, usize, NodeId) -> bool,
) -> bool {
    Segment::new(table, from, to).is_some_and(|segment| segment.follow(table, [from, to], step))
}

/// A straight line from the centre of one square cell to that of another.
pub(super) struct Segment {
    from: Point,
    across: i32,
    down: i32,
}

impl Segment {
    /// None if it is slanted and the unit has only four moves.
    #[inline(always)]
    pub(super) fn new(table: &MoveTable, from: Point, to: Point) -> Option<Self> {
        let (across, down) = (to.x - from.x, to.y - from.y);
        (table.rules.moves != Moves::Four || across == 0 || down == 0).then_some(Self {
            from,
            across,
            down,
        })
    }

    /// Along its longer axis.
    #[inline]
    pub(super) fn length(&self) -> i32 {
        self.across.abs().max(self.down.abs())
    }

    /// The place that it is in, `done` cells along its longer axis.
    #[inline]
    pub(super) fn place(&self, done: i32) -> Point {
        let length = self.length().unsigned_abs();
        let part = |whole: i32| {
            whole.signum() * ((whole.unsigned_abs() * done as u32 + length / 2) / length) as i32
        };
        Point::new(self.from.x + part(self.across), self.from.y + part(self.down))
    }

    /// As [`follow_segment`], between two of its places.
    #[inline(always)]
    fn follow(
        &self,
        table: &MoveTable,
        [first, last]: [Point; 2],
        mut step: impl FnMut(NodeId, usize, NodeId) -> bool,
    ) -> bool {
        let (across, down, stride) =
            (self.across.abs(), self.down.abs(), table.layout.stride() as i32);
        let (sideways, upright) = (self.across.signum(), self.down.signum());
        // For each way of leaving a place: its direction, its offset and what it does to `lead`.
        let exits = [
            (direction_of(0, upright), upright * stride, 2 * across),
            (direction_of(sideways, upright), upright * stride + sideways, 2 * (across - down)),
            (direction_of(sideways, 0), sideways, -2 * down),
        ];
        // Positive while the segment meets the next column's edge before the next row's.
        let (columns, rows) = ((first.x - self.from.x).abs(), (first.y - self.from.y).abs());
        let mut lead = across - down + 2 * (across * rows - down * columns);
        let (mut node, last) = (table.layout.node(first), table.layout.node(last));
        while node != last {
            let (direction, offset, change) = exits[(lead.signum() + 1) as usize];
            let next = node.wrapping_add_signed(offset);
            if !step(node, direction, next) {
                return false;
            }
            node = next;
            lead += change;
        }
        true
    }
}
