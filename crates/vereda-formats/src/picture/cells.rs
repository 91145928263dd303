//! The cells' colours, as one image, and the lines between them.

use glam::dvec2;
use vereda::trace::{CellState, Visit};
use vereda::{Algorithm, MAX_COST, Point, Rect, WALL};

use super::{Painter, Palette, Pen, Stroke};

const UNSEEN: usize = 0;
const FRONTIER: usize = 1;
const FIRST_SHADE: usize = 2;
const SHADES: usize = 30;

/// Cells smaller than this have no lines between them.
const LINED: f64 = 7.0;

/// By cell value and then by state. Both lengths are powers of two, so a mask checks the bounds.
type Colours = [[[u8; 4]; FIRST_SHADE + SHADES]; 16];

fn colours(palette: &Palette) -> Colours {
    std::array::from_fn(|cell| {
        let ground = palette.cell((cell as u8).min(MAX_COST));
        // Costly ground shows through the search.
        let through = if cell > 1 { 0.2 + 0.04 * cell as f64 } else { 0.0 };
        std::array::from_fn(|state| match state {
            _ if cell == usize::from(WALL) => ground.0,
            UNSEEN => ground.0,
            FRONTIER => palette.frontier.0,
            shade => {
                let share = (shade - FIRST_SHADE) as f64 / (SHADES - 1) as f64;
                palette.early.mix(palette.late, share).mix(palette.mud, through).0
            }
        })
    })
}

impl Painter<'_> {
    pub(super) fn cells(&self, pen: &mut dyn Pen) {
        // With several cells to a pixel, one in `stride` stands for the others.
        let stride = (1.4 / (self.view.scale * pen.density())).max(1.0) as i32;
        let mut block = self.view.visible(self.grid.bounds());
        if block.width() == 0 || block.height() == 0 {
            return;
        }
        // The same cells are sampled wherever the view is, so that panning does not shimmer.
        block.left -= block.left % stride;
        block.top -= block.top % stride;
        let (pixels, columns) = self.sample(block, stride as usize);
        let (corner, size) = self.view.block(block);
        pen.image(&pixels, columns, corner, size);
        if self.view.scale >= LINED {
            self.lines(pen, block);
        }
        let (corner, size) = self.view.block(self.grid.bounds());
        pen.rect(corner - 0.5, size + 1.0);
        pen.stroke(Stroke::solid(self.palette.ink.faded(0.14), 1.0));
    }

    fn sample(&self, block: Rect, stride: usize) -> (Vec<[u8; 4]>, usize) {
        let colours = colours(self.palette);
        let colour = |cell: u8, state: usize| colours[usize::from(cell) % 16][state % 32];
        let per_step = ((SHADES as u64 - 1) << 32) / u64::from(self.step.max(1));
        let state = |visit: &Visit| match visit.at(self.step) {
            CellState::Unseen => UNSEEN,
            CellState::Frontier => FRONTIER,
            CellState::Expanded(step) => {
                FIRST_SHADE + ((u64::from(step) * per_step) >> 32) as usize
            }
        };
        let is_shaded = self.options.algorithm != Algorithm::Hpa;
        let span = block.left as usize..block.right as usize;
        let columns = span.len().div_ceil(stride);
        let mut pixels = vec![[0; 4]; columns * (block.height() as usize).div_ceil(stride)];
        for (row, y) in pixels.chunks_mut(columns).zip((block.top..).step_by(stride)) {
            let cells = &self.grid.cells()[y as usize * self.grid.width()..][span.clone()];
            if let Some(visits) = self.trace.row(y).get(span.clone()).filter(|_| is_shaded) {
                for (column, pixel) in row.iter_mut().enumerate() {
                    *pixel = colour(cells[column * stride], state(&visits[column * stride]));
                }
            } else {
                for (column, pixel) in row.iter_mut().enumerate() {
                    *pixel = colour(cells[column * stride], UNSEEN);
                }
            }
        }
        for point in self.unreached().filter(|&point| stride == 1 && block.contains(point)) {
            let index = (point.y - block.top) as usize * columns + (point.x - block.left) as usize;
            pixels[index] = colour(self.grid.get(point).unwrap_or(WALL), UNSEEN);
        }
        (pixels, columns)
    }

    /// In the walls' colour, so that they vanish inside a wall.
    fn lines(&self, pen: &mut dyn Pen, block: Rect) {
        let (corner, size) = self.view.block(block);
        let density = pen.density();
        let snapped = |x, y| (self.view.corner(Point::new(x, y)) * density).round() / density;
        for x in block.left + 1..block.right {
            pen.rect(snapped(x, block.top), dvec2(1.0 / density, size.y));
        }
        for y in block.top + 1..block.bottom {
            pen.rect(dvec2(corner.x, snapped(0, y).y), dvec2(size.x, 1.0 / density));
        }
        pen.fill(self.palette.wall.faded(0.06 + 0.03 * density.min(2.0)));
    }
}
