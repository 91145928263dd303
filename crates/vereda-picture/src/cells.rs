//! The cells' colours, as one image, and the lines between them.

use glam::dvec2;
use vereda::trace::{CellState, Visit};
use vereda::{End, Point, Rect, WALL};

use super::{Painter, Pen, Stroke};

const UNSEEN: usize = 0;
const FRONTIER: usize = 1;
const IN_RANGE: usize = 2;
const FIRST_SHADE: usize = 3;
const SHADES: usize = 29;

/// Cells smaller than this have no lines between them.
pub(super) const LINED: f64 = 7.0;

/// Added to a shade for the search from the goal.
const RETURNING: usize = 32;
/// The most steps of one round of iterative deepening that are drawn.
const MOST_OF_A_ROUND: u32 = 60_000;

/// A kind's colour in each state. The length is a power of two, so a mask checks the bounds.
type Colours = [[u8; 4]; 2 * RETURNING];

impl Painter<'_> {
    fn colours(&self, kind: u8) -> Colours {
        let (palette, ground) = (self.palette, self.ground.colour(kind));
        let (is_wall, through) =
            (self.ground.cost(kind).is_infinite(), self.ground.show_through(kind));
        std::array::from_fn(|state| match state % RETURNING {
            _ if is_wall => ground.0,
            UNSEEN => ground.0,
            FRONTIER => palette.frontier.0,
            IN_RANGE => ground.mix(palette.start, 0.26).0,
            shade => {
                let [early, late] = if state < RETURNING {
                    [palette.early, palette.late]
                } else {
                    palette.returning
                };
                let share = (shade - FIRST_SHADE) as f64 / (SHADES - 1) as f64;
                early.mix(late, share).mix(ground, through).0
            }
        })
    }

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
        if self.view.is_hex() && stride == 1 {
            return self.hexes(pen, block, &pixels);
        }
        let (corner, size) = self.view.block(block);
        pen.image(&pixels, columns, corner, size);
        // A mesh has lines of its own.
        if self.view.scale >= LINED && self.trace.mesh().is_none() {
            self.lines(pen, block);
        }
        let (corner, size) = self.view.block(self.grid.bounds());
        pen.rect(corner - 0.5, size + 1.0);
        pen.stroke(Stroke::solid(self.palette.ink.faded(0.14), 1.0));
    }

    fn sample(&self, block: Rect, stride: usize) -> (Vec<[u8; 4]>, usize) {
        let mut colours = vec![[[0; 4]; 2 * RETURNING]; 256];
        for kind in self.grid.kinds().chain([WALL]) {
            colours[usize::from(kind)] = self.colours(kind);
        }
        let colours = &colours[..256];
        let colour = |cell: u8, state: usize| colours[usize::from(cell)][state % (2 * RETURNING)];
        // Earlier rounds all get the palest shade, and the present one is drawn over them.
        let round = self.trace.round(self.step).filter(|_| self.trace.has_entries());
        let shades = if round.is_some() { 0 } else { SHADES as u64 - 1 };
        let per_step = (shades << 32) / u64::from(self.step.max(1));
        let state = |visit: Visit| match visit.at(self.step) {
            CellState::Unseen => UNSEEN,
            CellState::Frontier => FRONTIER,
            CellState::Expanded(step) => {
                let side = RETURNING * usize::from(visit.side() == End::Goal);
                side + FIRST_SHADE + ((u64::from(step) * per_step) >> 32) as usize
            }
        };
        let span = block.left as usize..block.right as usize;
        let columns = span.len().div_ceil(stride);
        let mut pixels = vec![[0; 4]; columns * (block.height() as usize).div_ceil(stride)];
        for (row, y) in pixels.chunks_mut(columns).zip((block.top..).step_by(stride)) {
            let cells = &self.grid.cells()[y as usize * self.grid.width()..][span.clone()];
            let visits = self.trace.row(if self.is_cellwise() { y } else { -1 });
            for (column, pixel) in row.iter_mut().enumerate() {
                *pixel =
                    colour(cells[column * stride], state(visits(span.start + column * stride)));
            }
        }
        let mut paint = |point: Point, state| {
            if block.contains(point) {
                let (x, y) = ((point.x - block.left) as usize, (point.y - block.top) as usize);
                pixels[y / stride * columns + x / stride] =
                    colour(self.grid.get(point).unwrap_or(WALL), state);
            }
        };
        self.in_range()
            .filter(|&point| !self.is_shaded(point))
            .for_each(|point| paint(point, IN_RANGE));
        if let Some((began, _)) = round {
            let first = began.max(self.step.saturating_sub(MOST_OF_A_ROUND));
            for step in first + 1..=self.step {
                let shade = SHADES / 2
                    + (SHADES / 2 - 1) * (step - first) as usize / (self.step - first) as usize;
                self.trace.expansion(step).inspect(|entry| paint(entry.point, FIRST_SHADE + shade));
            }
        }
        self.stack().into_iter().for_each(|point| paint(point, FRONTIER));
        let is_unseen = |&point: &Point| self.trace.visit(point).opened() == Some(self.step);
        self.unreached()
            .filter(|point| stride == 1 && is_unseen(point))
            .for_each(|point| paint(point, UNSEEN));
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
