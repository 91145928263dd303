//! One floor's map: rooms in the slots of a lattice, and corridors between their doors.

use vereda::{Corners, Grid, Moves, Point, Random, Rect, Rules, WALL};

use super::Error;

/// A slot's size. Its first column and row are left to corridors, and walls line them.
const SLOT: (i32, i32) = (14, 12);
const LEAST_ROOM: (i32, i32) = (6, 5);
/// The chance, in percent, that a room gets a second corridor, which makes a loop.
const LOOP_CHANCE: u32 = 35;
/// Larger than any generated level.
const LONGEST_SIDE: usize = 200;

/// How everyone moves.
pub(super) const WALKING: Rules = Rules { moves: Moves::Four, ..Rules::DEFAULT };
/// Sight may graze a corner, but not pass between two.
const SEEING: Rules = Rules { corners: Corners::One, ..Rules::DEFAULT };

/// The floor and the walls, and which floor belongs to which room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    grid: Grid,
    /// By cell: [`Level::WALL`], [`Level::CORRIDOR`], or from there up a room.
    zones: Vec<u8>,
}

impl Level {
    /// The zone of a wall.
    pub const WALL: u8 = 0;
    /// The zone of floor that is in no room. Each higher one is a room.
    pub const CORRIDOR: u8 = 1;

    /// A level from its zones, row by row.
    ///
    /// # Errors
    /// The size does not suit them or a dungeon, or the outer wall has a gap.
    pub fn from_zones(width: usize, zones: Vec<u8>) -> Result<Self, Error> {
        let (height, malformed) = (zones.len() / width.max(1), Error::Malformed("cells"));
        let cells = zones.iter().map(|&zone| zone.min(1)).collect();
        let grid = Grid::from_cells(width, height, cells)
            .ok()
            .filter(|_| width.max(height) <= LONGEST_SIDE);
        let level = Self { grid: grid.ok_or(malformed.clone())?, zones };
        if level.floor().all(|cell| level.interior().contains(cell)) {
            Ok(level)
        } else {
            Err(malformed)
        }
    }

    pub(super) fn generate(count: u32, random: &mut Random) -> Result<Self, Error> {
        // Half as many slots again as rooms, so that some stay empty.
        let rows = (count * 3 / 2).isqrt().max(1);
        let columns = (count * 3 / 2).div_ceil(rows);
        let mut slots: Vec<Point> =
            Rect::new(Point::default(), columns as i32, rows as i32).points().collect();
        random.shuffle_first(&mut slots, count as usize);
        let rooms: Vec<Rect> =
            slots[..count as usize].iter().map(|&slot| room_in(slot, random)).collect();
        let (width, height) = (columns as i32 * SLOT.0 + 3, rows as i32 * SLOT.1 + 3);
        let mut zones = vec![Self::WALL; (width * height) as usize];
        let mut fill = |block: Rect, zone: u8| {
            block.points().for_each(|cell| zones[(cell.y * width + cell.x) as usize] = zone);
        };
        for (one, other) in pairs(&slots[..count as usize], random) {
            let way = corridor([slots[one], slots[other]], [rooms[one], rooms[other]], random);
            way.windows(2).for_each(|leg| fill(Rect::spanning(leg[0], leg[1]), Self::CORRIDOR));
        }
        rooms.iter().zip(Self::CORRIDOR + 1..).for_each(|(&room, zone)| fill(room, zone));
        Self::from_zones(width as usize, zones)
    }

    /// The walls and the floor, for the core's searches.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Every cell's zone, row by row.
    pub fn zones(&self) -> &[u8] {
        &self.zones
    }

    /// All but the outer wall, which cannot be edited.
    pub fn interior(&self) -> Rect {
        self.grid.bounds().grown(-1)
    }

    /// `cell` is on the map.
    #[inline]
    pub(super) fn index(&self, cell: Point) -> usize {
        cell.y as usize * self.grid.width() + cell.x as usize
    }

    /// Beyond the map all is wall.
    #[inline]
    pub fn zone(&self, cell: Point) -> u8 {
        let is_inside =
            (cell.x as usize) < self.grid.width() && (0..LONGEST_SIDE as i32).contains(&cell.y);
        is_inside.then(|| self.zones.get(self.index(cell)).copied()).flatten().unwrap_or(Self::WALL)
    }

    /// Whether one can stand at `cell`.
    #[inline]
    pub fn is_floor(&self, cell: Point) -> bool {
        self.zone(cell) != Self::WALL
    }

    /// Every cell of floor, row by row.
    pub fn floor(&self) -> impl Iterator<Item = Point> {
        self.grid.bounds().points().filter(|&cell| self.is_floor(cell))
    }

    /// Whether no wall lies between two cells of floor. It is the same both ways.
    pub fn sees(&self, one: Point, other: Point) -> bool {
        self.grid.path_cost(&[one, other], SEEING).is_some()
    }

    /// `cell` is in the interior. Painted floor is corridor.
    pub(super) fn paint(&mut self, cell: Point, is_floor: bool) {
        if self.is_floor(cell) != is_floor
            && self.grid.set(cell, if is_floor { 1 } else { WALL }).is_ok()
        {
            let index = self.index(cell);
            self.zones[index] = if is_floor { Self::CORRIDOR } else { Self::WALL };
        }
    }
}

/// Where the lanes along a slot's left and top cross.
fn crossing(slot: Point) -> Point {
    Point::new(slot.x * SLOT.0 + 1, slot.y * SLOT.1 + 1)
}

fn room_in(slot: Point, random: &mut Random) -> Rect {
    let (width, height) =
        (random.between(LEAST_ROOM.0, SLOT.0 - 3), random.between(LEAST_ROOM.1, SLOT.1 - 3));
    let (left, top) =
        (random.between(2, SLOT.0 - 1 - width), random.between(2, SLOT.1 - 1 - height));
    Rect::new(Point::new(crossing(slot).x + left, crossing(slot).y + top), width, height)
}

/// The rooms to join: a shortest spanning tree, so that all connect, and a few neighbours more.
fn pairs(slots: &[Point], random: &mut Random) -> Vec<(usize, usize)> {
    let gap = |&(one, other): &(usize, usize)| super::distance(slots[one], slots[other]);
    let (mut joined, mut pairs) = (vec![0], Vec::new());
    while let Some(pair) = (joined.iter())
        .flat_map(|&one| (0..slots.len()).map(move |other| (one, other)))
        .filter(|(_, other)| !joined.contains(other))
        .min_by_key(gap)
    {
        let second =
            joined.iter().map(|&one| (one, pair.1)).find(|other| gap(other) == 1 && *other != pair);
        pairs.extend([pair].into_iter().chain(second.filter(|_| random.chance(LOOP_CHANCE))));
        joined.push(pair.1);
    }
    pairs
}

/// The turning points of a corridor from a door of one room to a door of the other, along the lanes
/// between slots.
fn corridor(slots: [Point; 2], rooms: [Rect; 2], random: &mut Random) -> Vec<Point> {
    // Rooms one above the other are worked out with the axes swapped.
    let is_upright = slots[0].x == slots[1].x;
    let turned = |point: Point| if is_upright { Point::new(point.y, point.x) } else { point };
    let [(door, lane), (far_door, far_lane)] = [0, 1].map(|end| {
        let (room, is_before) = (rooms[end], turned(slots[end]).x < turned(slots[1 - end]).x);
        let door = Point::new(
            random.between(room.left + 1, room.right - 2),
            random.between(room.top + 1, room.bottom - 2),
        );
        let step = i32::from(is_before);
        (turned(door), turned(crossing(Point::new(slots[end].x + step, slots[end].y + step))).x)
    });
    let across = if lane == far_lane { door.y } else { turned(crossing(slots[1])).y };
    let bends = [(lane, door.y), (lane, across), (far_lane, across), (far_lane, far_door.y)]
        .map(Point::from);
    [door].into_iter().chain(bends).chain([far_door]).map(turned).collect()
}
