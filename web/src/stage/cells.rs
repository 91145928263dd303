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
