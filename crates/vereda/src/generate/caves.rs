//! Noise, smoothed by letting each cell follow the majority of the 3×3 block around it.

use super::Sketch;
use crate::Random;

const WALL_PERCENT: u32 = 44;
const ROUNDS: u32 = 5;

pub(super) fn draw(sketch: &mut Sketch, random: &mut Random) {
    sketch.scatter_walls(random, WALL_PERCENT);
    let width = sketch.bounds.width() as usize;
    // Free cells in each column of three rows. What is off the map counts as wall.
    let mut columns = vec![0; width + 2];
    for _ in 0..ROUNDS {
        let before = sketch.cells.clone();
        for (y, row) in sketch.cells.chunks_mut(width).enumerate() {
            columns.fill(0);
            for source in before.chunks(width).take(y + 2).skip(y.saturating_sub(1)) {
                columns[1..].iter_mut().zip(source).for_each(|(free, cell)| *free += cell);
            }
            for (cell, block) in row.iter_mut().zip(columns.windows(3)) {
                *cell = u8::from(block[0] + block[1] + block[2] >= 5);
            }
        }
    }
}
