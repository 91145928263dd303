//! The yardstick: `astar` of the `pathfinding` crate, tuned as a careful user would tune it.
//! Nodes are packed integers, a byte a cell holds its moves, and successors allocate nothing.

use vereda::{Grid, Moves, Point, WALL};

const STRAIGHT: u32 = 2378;
const DIAGONAL: u32 = 3363;

const STEPS: [(i32, i32); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

pub struct Baseline<'a> {
    grid: &'a Grid,
    moves: Vec<u8>,
    /// What the heuristic adds for each cell of the shorter axis.
    sideways: u32,
    weighted: bool,
}

fn pack(point: Point) -> u32 {
    (point.y << 16 | point.x) as u32
}

impl<'a> Baseline<'a> {
    /// With no corner cuts.
    pub fn new(grid: &'a Grid, moves: Moves) -> Self {
        let (directions, sideways) =
            if moves == Moves::Four { (4, STRAIGHT) } else { (8, DIAGONAL - STRAIGHT) };
        let is_free = |x, y| grid.get((x, y)).is_some_and(|cell| cell != WALL);
        let mask = |Point { x, y }| {
            STEPS[..directions].iter().rev().fold(0, |mask, &(across, down)| {
                mask << 1
                    | u8::from(
                        is_free(x + across, y + down)
                            && is_free(x + across, y)
                            && is_free(x, y + down),
                    )
            })
        };
        let weighted = grid.cells().iter().any(|&cell| cell > 1);
        Self { grid, moves: grid.bounds().points().map(mask).collect(), sideways, weighted }
    }

    /// The shortest path's cost.
    pub fn find(&self, start: Point, goal: Point) -> Option<f64> {
        let offset =
            |node: u32| (node >> 16) as usize * self.grid.width() + (node & 0xFFFF) as usize;
        let successors = |&node: &u32| {
            let mut mask = self.moves[offset(node)];
            std::iter::from_fn(move || {
                let direction = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
                mask &= mask - 1;
                let (across, down) = STEPS[direction];
                let next = node.wrapping_add_signed((down << 16) + across);
                let length = if direction < 4 { STRAIGHT } else { DIAGONAL };
                Some((
                    next,
                    if self.weighted {
                        length * u32::from(self.grid.cells()[offset(next)])
                    } else {
                        length
                    },
                ))
            })
        };
        let estimate = |&node: &u32| {
            let (across, down) =
                ((node & 0xFFFF).abs_diff(goal.x as u32), (node >> 16).abs_diff(goal.y as u32));
            across.max(down) * STRAIGHT + across.min(down) * self.sideways
        };
        let goal = pack(goal);
        let (_, cost) =
            pathfinding::prelude::astar(&pack(start), successors, estimate, |&node| node == goal)?;
        Some(f64::from(cost) / f64::from(STRAIGHT))
    }
}
