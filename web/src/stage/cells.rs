//! For the modes whose world is a grid, in which a cell is 1 wide.

use glam::{DVec2, dvec2};
use vereda::{Grid, Point};
pub use vereda_games::skirmish::centre;

pub fn extent(grid: &Grid) -> DVec2 {
    dvec2(grid.width() as f64, grid.height() as f64)
}

/// The cells after `from` on the way to `to`. Each shares a side with the last, so a wall drawn
/// along them stops every kind of move.
pub fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (across, down) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let steps = across.abs() + down.abs();
    (1..=steps).map(move |step| {
        let sideways = (2 * step * across.abs() + steps) / (2 * steps);
        let (x, y) = (sideways * across.signum(), (step - sideways) * down.signum());
        Point::new(from.x + x as i32, from.y + y as i32)
    })
}

/// The cell of the map that is nearest `cell`.
pub fn inside(grid: &Grid, cell: Point) -> Point {
    let bounds = grid.bounds();
    Point::new(cell.x.clamp(0, bounds.right - 1), cell.y.clamp(0, bounds.bottom - 1))
}

/// Where the keyboard acts on a grid. It keeps its place while it is out of sight.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    cell: Option<Point>,
    pub is_shown: bool,
}

impl Cursor {
    /// The moves of the arrow keys: left, right, up and down.
    pub const ARROWS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

    pub fn shown(self) -> Option<Point> {
        self.cell.filter(|_| self.is_shown)
    }

    /// Shows it, at `usual` if it has had no place on this grid, and moves it. Returns its cell.
    pub fn move_by(&mut self, (across, down): (i32, i32), grid: &Grid, usual: Point) -> Point {
        let from = self.cell.filter(|&cell| grid.bounds().contains(cell)).unwrap_or(usual);
        let to = inside(grid, Point::new(from.x + across, from.y + down));
        *self = Self { cell: Some(to), is_shown: true };
        to
    }

    /// Follows the stage's focus.
    pub fn focus(&mut self, has_focus: bool, grid: &Grid, usual: Point) {
        if has_focus {
            self.move_by((0, 0), grid, usual);
        }
        self.is_shown = has_focus;
    }
}
