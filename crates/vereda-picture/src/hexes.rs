//! The cells of a hex map.

use vereda::{Point, Rect};

use super::cells::LINED;
use super::{Colour, Painter, Pen, Stroke};

/// More hexes than this cannot be filled within a frame, and are small enough to pass as bricks.
const MOST_HEXES: usize = 12_000;

impl Painter<'_> {
    /// `colours` has one for each cell of `block`, row by row.
    pub(super) fn hexes(&self, pen: &mut dyn Pen, block: Rect, colours: &[[u8; 4]]) {
        if self.view.scale < 4.0 || (colours.len() > MOST_HEXES && pen.is_real_time()) {
            return self.bricks(pen, block, colours);
        }
        let mut cells: Vec<u64> = (colours.iter().zip(0..))
            .map(|(&colour, index)| u64::from(u32::from_le_bytes(colour)) << 32 | index)
            .collect();
        cells.sort_unstable();
        // The lines take the walls' colour, so that they vanish inside a wall.
        let line = if self.view.scale >= LINED { 0.13 } else { 0.0 };
        for alike in cells.chunk_by(|one, other| one >> 32 == other >> 32) {
            for &cell in alike {
                let (row, column) = (cell as i32 / block.width(), cell as i32 % block.width());
                self.view.add_cell(pen, Point::new(block.left + column, block.top + row), 0.0);
            }
            let colour = Colour(((alike[0] >> 32) as u32).to_le_bytes());
            pen.paint(Some(colour), Some(Stroke::solid(colour.mix(self.palette.wall, line), 1.0)));
        }
    }

    /// One image, in which each cell is two pixels long, so that it can be shoved by one.
    fn bricks(&self, pen: &mut dyn Pen, block: Rect, colours: &[[u8; 4]]) {
        let moves = self.view.moves();
        let (width, height) = (block.width() as usize, block.height() as usize);
        let (columns, rows) =
            if moves.shoves_columns() { (width, 2 * height + 1) } else { (2 * width + 1, height) };
        let (across, down, next) =
            if moves.shoves_columns() { (1, 2 * columns, columns) } else { (2, columns, 1) };
        let mut pixels = vec![self.palette.paper.0; columns * rows];
        for (y, row) in colours.chunks(width).enumerate() {
            for (x, &colour) in row.iter().enumerate() {
                let is_shoved =
                    moves.shoves(Point::new(block.left + x as i32, block.top + y as i32));
                let first = y * down + x * across + usize::from(is_shoved) * next;
                pixels[first] = colour;
                pixels[first + next] = colour;
            }
        }
        let (corner, size) = self.view.block(block);
        pen.image(&pixels, columns, corner, size);
    }
}
