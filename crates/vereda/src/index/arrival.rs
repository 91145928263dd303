//! The pruning rules of jump point search (Harabor and Grastien, 2011), with no corner cuts.

use super::{DIRECTIONS, STRAIGHTS, direction_of};
use crate::Point;

/// The direction of the last step into a place; 8 at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival(pub(super) usize);

impl Arrival {
    /// At the end of a jump from `parent`, which goes diagonally first. The start is its own parent.
    #[inline(always)]
    pub(crate) fn at(point: Point, parent: Point) -> Self {
        let (across, down) = (point.x - parent.x, point.y - parent.y);
        // Read from nine digits, one for each pair of signs: a branch here could not be predicted.
        let (is_level, is_upright) = (across.abs() >= down.abs(), down.abs() >= across.abs());
        let column =
            1 + usize::from(is_level && (across > 0)) - usize::from(is_level && (across < 0));
        let row = 1 + usize::from(is_upright && (down > 0)) - usize::from(is_upright && (down < 0));
        Self((0x7_6548_3210_u64 >> (4 * (row * 3 + column)) & 15) as usize)
    }

    pub(crate) fn is_straight(self) -> bool {
        u32::from(STRAIGHTS) >> self.0 & 1 == 1
    }

    /// Those of `open` that are worth scanning. It holds every legal diagonal of the place.
    #[inline]
    pub(crate) fn onward(self, open: u8) -> u8 {
        ONWARD[self.0][usize::from(open)]
    }

    /// Whether a place with these moves is a jump point for this straight arrival.
    #[inline]
    pub(super) fn stops_at(self, moves: u8) -> bool {
        STOPS[usize::from(moves)] >> self.0 & 1 == 1
    }
}

/// The turns that a wall just passed forces on a straight arrival: those of `moves` to the side and
/// diagonally ahead, on each side where the diagonal behind is barred.
const fn forced(arrival: usize, moves: u8) -> u8 {
    let (across, down) = DIRECTIONS[arrival];
    let (mut set, mut hand) = (0, -1);
    while hand <= 1 {
        let (side_x, side_y) = (down * hand, across * hand);
        let side = 1 << direction_of(side_x, side_y);
        if moves >> direction_of(side_x - across, side_y - down) & 1 == 0 {
            set |= side | 1 << direction_of(side_x + across, side_y + down);
        }
        hand += 2;
    }
    set & moves
}

/// By arrival and legal moves.
static ONWARD: [[u8; 256]; 9] = {
    let mut table = [[0; 256]; 9];
    let mut index = 0;
    while index < 9 * 256 {
        let (arrival, moves) = (index / 256, index as u8);
        let wanted = if arrival == 8 {
            u8::MAX
        } else if STRAIGHTS >> arrival & 1 == 1 {
            1 << arrival | forced(arrival, moves)
        } else {
            let (across, down) = DIRECTIONS[arrival];
            1 << arrival | 1 << direction_of(across, 0) | 1 << direction_of(0, down)
        };
        table[arrival][moves as usize] = wanted & moves;
        index += 1;
    }
    table
};

/// By legal moves: the straight arrivals for which the place is a jump point.
pub(super) static STOPS: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 8 * 256 {
        let (arrival, moves) = (index / 256, index as u8);
        let is_possible = STRAIGHTS >> arrival & moves >> (7 - arrival) & 1 == 1;
        if is_possible && forced(arrival, moves) != 0 {
            table[moves as usize] |= 1 << arrival;
        }
        index += 1;
    }
    table
};
