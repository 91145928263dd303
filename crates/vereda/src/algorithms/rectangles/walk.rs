//! One walk, from waypoint to waypoint.

use super::detour;
use super::obstacles::Obstacles;
use crate::index::{DIRECTIONS, direction_of, heading};
use crate::search::context::Memory;
use crate::trace::Stride;
use crate::{Moves, Point, Rect};

/// A walk gives up after this much effort for each cell of the map's width and height together.
/// A cell walked counts 1, so it never loops.
const EFFORT: usize = 32;
/// What closing a rectangle on contact counts, since it may look at thousands of cells.
const CONTACT: usize = 32;
/// Past this many doors, a walk feels its way along the walls instead.
const MOST_DOORS: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Walk {
    pub(super) cells: Vec<Point>,
    /// A stack, with the far end at the bottom and doors above it.
    waypoints: Vec<Point>,
    /// Where in `cells` the leg to the top waypoint begins.
    leg: usize,
    /// The rectangles that hold an end of this leg. Once left, one is closed again.
    opened: Vec<Rect>,
    doors: usize,
    effort_left: usize,
}

impl Walk {
    pub(super) fn begin(&mut self, from: Point, to: Point, bounds: Rect) {
        self.cells.clear();
        self.cells.push(from);
        self.waypoints.clear();
        self.waypoints.push(to);
        self.opened.clear();
        (self.leg, self.doors) = (0, 0);
        self.effort_left = EFFORT * (bounds.width() + bounds.height()) as usize;
        self.pass_waypoints();
    }

    #[inline]
    pub(super) fn has_arrived(&self) -> bool {
        self.waypoints.is_empty()
    }

    #[inline]
    pub(super) fn is_under_way(&self) -> bool {
        !self.has_arrived() && self.effort_left > 0
    }

    #[inline]
    fn pass_waypoints(&mut self) {
        while self.waypoints.last() == self.cells.last() {
            self.waypoints.pop();
            self.opened.clear();
            self.leg = self.cells.len() - 1;
        }
    }

    /// Returns what it did, and how many of its cells are as they were.
    #[inline]
    pub(super) fn step(
        &mut self,
        obstacles: &mut Obstacles,
        memory: &mut Memory,
    ) -> (Stride, usize) {
        let mut kept = self.cells.len();
        let (at, target) = (self.cells[kept - 1], self.waypoints[self.waypoints.len() - 1]);
        let direction = nearest_direction(at, target, obstacles.table.rules.moves);
        let stride = if let Some(hit) = obstacles.obstacle(at, direction, &self.opened) {
            self.meet(hit, target, obstacles, memory, &mut kept).unwrap_or_else(|| {
                self.effort_left = 0;
                Stride::Stuck
            })
        } else {
            let (across, down) = DIRECTIONS[direction];
            self.cells.push(Point::new(at.x + across, at.y + down));
            Stride::Toward(target)
        };
        self.effort_left = self.effort_left.saturating_sub(1.max(self.cells.len() - kept));
        self.pass_waypoints();
        (stride, kept)
    }

    fn meet(
        &mut self,
        hit: Point,
        target: Point,
        obstacles: &mut Obstacles,
        memory: &mut Memory,
        kept: &mut usize,
    ) -> Option<Stride> {
        let found = obstacles.rectangle(hit, &self.opened);
        if found.is_none_or(|(_, is_news)| is_news) {
            self.effort_left = self.effort_left.saturating_sub(CONTACT);
        }
        let Some((block, is_news)) = found else {
            let is_blocked = |point| obstacles.blocks(point, &self.opened);
            return detour::along(target, self.effort_left, &mut self.cells, is_blocked)
                .map(|()| Stride::Along);
        };
        let ends = [self.cells[self.leg], target];
        if ends.iter().any(|&end| block.contains(end)) {
            let door = self.open(block, ends, obstacles, memory);
            *kept = self.cells.len();
            return Some(Stride::Opened { block, door });
        }
        // Walking again would repeat every step up to the one that enters the new rectangle.
        if is_news
            && let Some(entry) =
                self.cells[self.leg..].iter().position(|&cell| block.contains(cell))
        {
            *kept = self.leg + entry;
            self.cells.truncate(*kept);
        }
        detour::around(block, target, obstacles.table.layout.bounds(), &mut self.cells)?;
        Some(Stride::Around(block))
    }

    /// Opens a rectangle that holds an end of the leg. If the other end is away from it, the leg
    /// begins again, by way of the door.
    fn open(
        &mut self,
        block: Rect,
        mut ends: [Point; 2],
        obstacles: &Obstacles,
        memory: &mut Memory,
    ) -> Option<Point> {
        if !block.contains(ends[0]) {
            ends.reverse();
        }
        let [inside, other] = ends;
        let needs_door = !block.grown(1).contains(other) && self.doors < MOST_DOORS;
        self.doors += usize::from(needs_door);
        let door = needs_door.then(|| obstacles.door(block, inside, other, memory)).flatten();
        if let Some(door) = door {
            self.waypoints.push(door);
            self.cells.truncate(self.leg + 1);
            self.opened.clear();
        }
        if door.is_none() || inside == self.cells[self.leg] {
            self.opened.push(block);
        }
        door
    }
}

/// The step to the neighbour that lies nearest `target`.
#[inline]
fn nearest_direction(at: Point, target: Point, moves: Moves) -> usize {
    let (across, down) = (target.x - at.x, target.y - at.y);
    match moves {
        Moves::Four if across.abs() >= down.abs() => direction_of(across.signum(), 0),
        Moves::Four => direction_of(0, down.signum()),
        _ => heading(at, target),
    }
}
