//! The scans of jump point search, 56 places a word (Harabor and Grastien, 2014).
//!
//! Each straight direction has a plane of bits in its own order of travel, so all four scan alike.
//! Most scans would only find a wall, so a bit says beforehand which ones are worth making.
//! A scan knows nothing of the goal: the search asks for that apart.

use super::arrival::STOPS;
use super::{Arrival, DIRECTIONS, MoveTable, NodeId, STRAIGHTS, direction_of, directions_in};
use crate::cost::{DIAGONAL, STRAIGHT};
use crate::{Point, Rect, WALL};

/// A search pauses a diagonal scan after this many steps and queues the place, so that open ground
/// is scanned only where the path may lie (Sturtevant and Rabin, 2016).
pub(crate) const PAUSE: u32 = 32;

/// The bits that are sure to be whole in eight bytes read at any bit.
const WORD: u32 = 56;

/// Where a scan ended.
#[derive(Clone, Copy)]
pub(crate) struct Scan {
    pub(crate) node: NodeId,
    pub(crate) point: Point,
    /// From the place expanded.
    pub(crate) cost: u32,
    /// Whether that is a jump point or a pause, not the end of a diagonal.
    pub(crate) is_jump: bool,
}

/// Numbers the bits of one direction.
#[derive(Clone, Copy, Default)]
struct Plane {
    origin: i32,
    across: i32,
    down: i32,
}

impl Plane {
    #[inline]
    fn bit(self, point: Point) -> u32 {
        (self.origin + point.x * self.across + point.y * self.down) as u32
    }
}

#[derive(Clone)]
pub(crate) struct JumpBits {
    /// By direction; only the straight ones are used.
    planes: [Plane; 8],
    /// Where a scan ends: at a wall or a jump point.
    stops: Vec<u8>,
    /// By node: the straight directions whose scan ends at a jump point, and the legal diagonals.
    leads: Vec<u8>,
}

impl JumpBits {
    pub(super) fn new(table: &MoveTable) -> Self {
        let bounds = table.layout.bounds();
        let (row, column) = (bounds.width() + 1, bounds.height() + 1);
        // One bit between two lines is the wall that ends the first.
        let size = row * column;
        let mut planes = [Plane::default(); 8];
        for (direction, first) in directions_in(STRAIGHTS).zip((0..).step_by(size as usize)) {
            let (across, down) = DIRECTIONS[direction];
            let sign = across + down;
            let (per_x, per_y) = if down == 0 { (1, row) } else { (column, 1) };
            let last = (bounds.width() - 1) * per_x + (bounds.height() - 1) * per_y;
            let origin = first + if sign < 0 { last } else { 0 };
            planes[direction] = Plane { origin, across: sign * per_x, down: sign * per_y };
        }
        let stops = vec![u8::MAX; size as usize / 2 + 9];
        let mut bits = Self { planes, stops, leads: vec![0; table.layout.node_count()] };
        bits.repair(table, bounds);
        bits
    }

    /// Returns a row's box and a column's that hold every place whose bits have changed.
    pub(super) fn repair(&mut self, table: &MoveTable, changed: Rect) -> [Rect; 2] {
        let area = changed.grown(1).intersection(table.layout.bounds());
        // In squares, so that the columns' planes are written a byte at a time too.
        for top in (area.top..area.bottom).step_by(8) {
            for left in (area.left..area.right).step_by(8) {
                self.fill(table, Rect::new(Point::new(left, top), 8, 8).intersection(area));
            }
        }
        let mut rows = area;
        for y in area.top..area.bottom {
            let row = Rect { top: y, bottom: y + 1, ..area };
            rows = rows.union(self.sweep::<3>(table, row)).union(self.sweep::<4>(table, row));
        }
        [rows, self.sweep::<1>(table, area).union(self.sweep::<6>(table, area))]
    }

    /// Writes the stops and the diagonals of `square`, which has at most 8 places a side.
    fn fill(&mut self, table: &MoveTable, square: Rect) {
        // A byte a place, with a bit for each direction in which a scan stops there.
        let (mut rows, mut columns) = ([[0; 8]; 8], [[0; 8]; 8]);
        let (width, height) = (square.width() as usize, square.height() as usize);
        for (y, row) in rows.iter_mut().enumerate().take(height) {
            let first = table.layout.node(Point::new(square.left, square.top + y as i32)) as usize;
            let places = table.moves[first..][..width].iter().zip(&table.costs[first..]);
            for (x, ((&moves, &cost), leads)) in
                places.zip(&mut self.leads[first..]).enumerate().take(8)
            {
                row[x] = STOPS[usize::from(moves)] | (u8::from(cost == WALL) * STRAIGHTS);
                columns[x][y] = row[x];
                *leads = *leads & STRAIGHTS | moves & !STRAIGHTS;
            }
        }
        for direction in directions_in(STRAIGHTS) {
            let (plane, (across, down)) = (self.planes[direction], DIRECTIONS[direction]);
            let (lines, length) =
                if down == 0 { (&rows[..height], width) } else { (&columns[..width], height) };
            let is_reversed = across + down < 0;
            let first = plane.bit(Point::new(square.left, square.top))
                - u32::from(is_reversed) * (length as u32 - 1);
            let per_line = if down == 0 { plane.down } else { plane.across };
            for (&line, index) in lines.iter().zip(0..) {
                let line = u64::from_le_bytes(line);
                let line = if is_reversed { line.swap_bytes() >> (64 - 8 * length) } else { line };
                // Gathers one bit of each byte into the top byte.
                let bits = (line >> direction & 0x0101_0101_0101_0101)
                    .wrapping_mul(0x0102_0408_1020_4080)
                    >> 56;
                self.put(first.wrapping_add_signed(per_line * index), length, bits as u16);
            }
        }
    }

    /// Writes the lowest `length` bits of `value`, which has no others.
    fn put(&mut self, bit: u32, length: usize, value: u16) {
        let (bytes, shift) = (&mut self.stops[bit as usize / 8..][..2], bit % 8);
        let kept = u16::from_le_bytes([bytes[0], bytes[1]]) & !(((1 << length) - 1) << shift);
        bytes.copy_from_slice(&(kept | value << shift).to_le_bytes());
    }

    /// Works out the leads of a straight direction backwards through `area`, which is one row if the
    /// direction is level, and on for as long as they change. Returns the places that it passed.
    fn sweep<const DIRECTION: usize>(&mut self, table: &MoveTable, area: Rect) -> Rect {
        let (layout, (across, down), bit) = (table.layout, DIRECTIONS[DIRECTION], 1 << DIRECTION);
        let (breadth, length) =
            if down == 0 { (1, area.width()) } else { (area.width() as usize, area.height()) };
        let mut at = Point::new(
            if across > 0 { area.right - 1 } else { area.left },
            if down > 0 { area.bottom - 1 } else { area.top },
        );
        for passed in 1..i32::MAX {
            let first = layout.node(at);
            let mut changes = 0;
            for node in first..first + breadth as u32 {
                let (node, next) = (node as usize, layout.neighbour(node, DIRECTION) as usize);
                let lead =
                    table.moves[node] & (STOPS[usize::from(table.moves[next])] | self.leads[next]);
                let change = (lead ^ self.leads[node]) & bit;
                self.leads[node] ^= change;
                changes |= change;
            }
            // The border's leads never change, so it ends there at the latest.
            if passed > length && changes == 0 {
                break;
            }
            at = Point::new(at.x - across, at.y - down);
        }
        area.union(Rect::cell(at))
    }

    /// The steps from `point` to the next stop in a straight direction.
    #[inline(always)]
    fn scan(&self, point: Point, direction: usize) -> u32 {
        let bit = self.planes[direction].bit(point);
        let mut next = bit + 1;
        loop {
            let mut word = [0; 8];
            word.copy_from_slice(&self.stops[next as usize / 8..next as usize / 8 + 8]);
            match u64::from_le_bytes(word) >> (next % 8) {
                0 => next += WORD,
                stops => return next + stops.trailing_zeros() - bit,
            }
        }
    }

    /// The last free place of a straight scan, and whether that is a jump point.
    pub(crate) fn reach(&self, table: &MoveTable, point: Point, direction: usize) -> (Point, bool) {
        let is_jump = self.leads[table.layout.node(point) as usize] >> direction & 1 == 1;
        (moved(point, direction, self.scan(point, direction) - u32::from(!is_jump)), is_jump)
    }

    /// Reports the successors of `point`, and where its diagonals end. A diagonal never makes a
    /// node where it finds a jump point to its side: that jump point is the successor.
    #[inline(always)]
    pub(crate) fn scans(
        &self,
        table: &MoveTable,
        point: Point,
        arrival: Arrival,
        pauses: bool,
        mut report: impl FnMut(Scan),
    ) {
        let (layout, leads) = (table.layout, &self.leads[..]);
        let node = layout.node(point);
        let onward = arrival.onward(leads[node as usize]);
        let straight = |from: Point, direction: usize, cost: u32| {
            let steps = self.scan(from, direction);
            let point = moved(from, direction, steps);
            Scan { node: layout.node(point), point, cost: cost + steps * STRAIGHT, is_jump: true }
        };
        for direction in directions_in(onward & STRAIGHTS) {
            report(straight(point, direction, 0));
        }
        for direction in directions_in(onward & !STRAIGHTS) {
            let (across, down) = DIRECTIONS[direction];
            let sides: u8 = 1 << direction_of(across, 0) | 1 << direction_of(0, down);
            let (offset, ahead) = (layout.neighbour(0, direction), 1 << direction);
            let (mut at, mut steps, mut goes_on) = (node, 0, true);
            while goes_on && !(pauses && steps == PAUSE) {
                // A byte a step is gathered first, since which bits are set is too irregular to predict.
                let (mut found, limit) = (0_u64, steps + 8);
                while goes_on && steps < limit {
                    (at, steps) = (at.wrapping_add(offset), steps + 1);
                    let here = leads[at as usize];
                    found = found << 8 | u64::from(here & sides);
                    goes_on = here & ahead != 0;
                }
                while found != 0 {
                    let (along, side) =
                        (steps - found.trailing_zeros() / 8, found.trailing_zeros() as usize % 8);
                    found &= found - 1;
                    report(straight(moved(point, direction, along), side, along * DIAGONAL));
                }
            }
            report(Scan {
                node: at,
                point: moved(point, direction, steps),
                cost: steps * DIAGONAL,
                is_jump: goes_on,
            });
        }
    }
}

#[inline(always)]
fn moved(point: Point, direction: usize, steps: u32) -> Point {
    let (across, down) = DIRECTIONS[direction];
    Point::new(point.x + across * steps as i32, point.y + down * steps as i32)
}
