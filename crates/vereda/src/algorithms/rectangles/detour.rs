//! The two ways round an obstacle, of which the walker takes the one with fewer cells.

use crate::index::extend_path;
use crate::{Point, Rect};

/// Extends `cells`, which end next to `block`, along its sides until `target` lies clear of it.
/// Fails if the map's edge closes both ways.
pub(super) fn around(
    block: Rect,
    target: Point,
    bounds: Rect,
    cells: &mut Vec<Point>,
) -> Option<()> {
    let from = *cells.last()?;
    let Rect { left, top, right, bottom } =
        Rect { left: block.left - 1, top: block.top - 1, ..block };
    // Clockwise. Side `i` runs from corner `i` to the next.
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)].map(Point::from);
    let side = [from.y == top, from.x == right, from.y == bottom, from.x == left]
        .iter()
        .position(|&on| on)?;
    let corner = |(first, turn): (usize, usize), count: usize| corners[(first + turn * count) % 4];
    let measure = |way| {
        let (mut at, mut length) = (from, 0);
        for count in 0..4 {
            let next = Some(corner(way, count)).filter(|&next| bounds.contains(next))?;
            (at, length) = (next, length + at.steps_to(next));
            if !Rect::spanning(at, target).overlaps(block) {
                return Some((
                    length + at.steps_to(target),
                    at.distance_squared(target),
                    way,
                    count,
                ));
            }
        }
        None
    };
    let (.., way, last) = [(side + 1, 1), (side, 3)].into_iter().filter_map(measure).min()?;
    let mut at = from;
    for next in (0..=last).map(|count| corner(way, count)) {
        extend_path(cells, at, next);
        at = next;
    }
    Some(())
}

/// Keeps one hand on a wall.
#[derive(Clone, Copy)]
struct Follower {
    at: Point,
    /// Toward the wall.
    facing: (i32, i32),
    /// 1 or −1.
    hand: i32,
}

impl Follower {
    fn step(&mut self, is_blocked: impl Fn(Point) -> bool) -> Option<Point> {
        let turned = |(across, down): (i32, i32), hand: i32| (down * hand, -across * hand);
        for _ in 0..4 {
            let next = Point::new(self.at.x + self.facing.0, self.at.y + self.facing.1);
            if !is_blocked(next) {
                (self.at, self.facing) = (next, turned(self.facing, -self.hand));
                return Some(next);
            }
            self.facing = turned(self.facing, self.hand);
        }
        None
    }
}

/// Extends `cells` along a wall that has no rectangle, until they are nearer `target` than they
/// were. Fails if neither way does that within `most` cells.
pub(super) fn along(
    target: Point,
    most: usize,
    cells: &mut Vec<Point>,
    is_blocked: impl Fn(Point) -> bool,
) -> Option<()> {
    let from = *cells.last()?;
    let (across, down) = (target.x - from.x, target.y - from.y);
    let facing = if across.abs() >= down.abs() { (across.signum(), 0) } else { (0, down.signum()) };
    let starts = [1, -1].map(|hand| Follower { at: from, facing, hand });
    let mut followers = starts;
    for turn in 0..most * 2 {
        if followers[turn % 2].step(&is_blocked)?.distance_squared(target)
            < from.distance_squared(target)
        {
            let mut winner = starts[turn % 2];
            cells.extend((0..=turn / 2).filter_map(|_| winner.step(&is_blocked)));
            return Some(());
        }
    }
    None
}
