//! What the walker must keep out of, and the rectangle around whatever it meets.

use crate::index::{Cover, DIRECTIONS, MoveTable, enclose};
use crate::search::cells::{Cells, Pricing};
use crate::search::context::Memory;
use crate::search::step::Search;
use crate::{Heuristic, Point, Rect};

/// Inside an opened rectangle, an obstacle longer than this is taken for that rectangle's own wall.
const LONGEST_NESTED: i32 = 128;

pub(super) struct Obstacles<'a> {
    pub(super) table: &'a MoveTable,
    /// The rectangles computed ahead, unless the walker is lazy.
    pub(super) cover: Option<&'a Cover>,
    pub(super) moving: &'a [Rect],
    pub(super) met: &'a mut Vec<Rect>,
}

fn any_holds(blocks: &[Rect], point: Point) -> bool {
    blocks.iter().any(|block| block.contains(point))
}

impl Obstacles<'_> {
    /// Whether `point` is under a rectangle that was computed ahead and is not among `opened`.
    #[inline]
    pub(super) fn is_closed(&self, point: Point, opened: &[Rect]) -> bool {
        self.cover.is_some_and(|cover| cover.holds(point)) && !any_holds(opened, point)
    }

    /// `point` is in the map or on its border.
    #[inline]
    pub(super) fn blocks(&self, point: Point, opened: &[Rect]) -> bool {
        !self.table.is_free(point) || self.is_closed(point, opened) || any_holds(self.moving, point)
    }

    /// What stops the step from `from` in `direction`, if anything does.
    #[inline]
    pub(super) fn obstacle(&self, from: Point, direction: usize, opened: &[Rect]) -> Option<Point> {
        let (across, down) = DIRECTIONS[direction];
        let to = Point::new(from.x + across, from.y + down);
        if self.blocks(to, opened) {
            return Some(to);
        }
        let is_legal = self.table.allows(self.table.layout.node(from), direction);
        if is_legal && self.moving.is_empty() {
            return None;
        }
        // No corner of a moving obstacle is cut, whatever the rule for walls.
        let stops =
            |&side: &Point| any_holds(self.moving, side) || !(is_legal || self.table.is_free(side));
        [Point::new(to.x, from.y), Point::new(from.x, to.y)].into_iter().find(stops)
    }

    /// The rectangle around the obstacle at `hit`, and whether it is news to the walker.
    /// None for the wall of an opened rectangle.
    pub(super) fn rectangle(&mut self, hit: Point, opened: &[Rect]) -> Option<(Rect, bool)> {
        if let Some(cover) =
            self.cover.filter(|_| self.moving.is_empty() && self.is_closed(hit, opened))
        {
            return Some((cover.around(hit), false));
        }
        let longest = if any_holds(opened, hit) { LONGEST_NESTED } else { i32::MAX };
        let covers = |block: Rect, other: &Rect| block.union(*other) == block;
        let mut block = Rect::cell(hit);
        loop {
            block = enclose(block, self.table.layout.bounds(), longest, |point| {
                self.blocks(point, opened)
            });
            if block.width().max(block.height()) > longest
                || opened.iter().any(|open| covers(block, open))
            {
                return None;
            }
            let closed =
                self.met.iter().filter(|&&met| !opened.iter().any(|open| covers(met, open)));
            let merged = closed
                .filter(|met| met.overlaps(block.grown(1)))
                .fold(block, |block, &met| block.union(met));
            if merged == block {
                break;
            }
            block = merged;
        }
        if !self.met.contains(&block) {
            self.met.push(block);
        }
        Some((block, true))
    }

    /// The place just outside `block` that `inside` can get out to, and that lies nearest `other`.
    pub(super) fn door(
        &self,
        block: Rect,
        inside: Point,
        other: Point,
        memory: &mut Memory,
    ) -> Option<Point> {
        let (table, layout) = (self.table, self.table.layout);
        let estimator = Heuristic::Zero.toward(inside);
        let cells = Cells { table, estimator, pricing: Pricing::Steps, fence: Some(block) };
        let mut search = Search {
            nodes: &mut memory.nodes,
            frontier: &mut memory.queues.fifo,
            observer: &mut (),
        };
        search.begin(&cells, layout.node(inside));
        let mut door: Option<Point> = None;
        let note_exits = |node| {
            if !block.grown(-1).contains(layout.point(node)) {
                for exit in table.steps(node).map(|(to, _)| layout.point(to)) {
                    let is_nearer =
                        |door: Point| exit.distance_squared(other) < door.distance_squared(other);
                    if !block.contains(exit)
                        && !any_holds(self.moving, exit)
                        && door.is_none_or(is_nearer)
                    {
                        door = Some(exit);
                    }
                }
            }
            false
        };
        search.run(&cells, note_exits, &mut { u64::MAX });
        door
    }
}
