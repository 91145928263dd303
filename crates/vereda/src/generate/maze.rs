//! A depth-first walk that digs between the cells of even column and row.

use super::Sketch;
use crate::{Point, Random, Rect, WALL};

pub(super) fn draw(sketch: &mut Sketch, random: &mut Random) {
    sketch.cells.fill(WALL);
    sketch.cells[0] = 1;
    let mut trail = vec![Point::default()];
    let mut undug = Vec::new();
    while let Some(&here) = trail.last() {
        let neighbours =
            [(2, 0), (0, 2), (-2, 0), (0, -2)].map(|(x, y)| Point::new(here.x + x, here.y + y));
        undug.clear();
        undug.extend(neighbours.into_iter().filter(|&next| sketch.get(next) == Some(WALL)));
        if let Some(&next) = random.pick(&undug) {
            sketch.fill(Rect::cell(here).union(Rect::cell(next)), 1);
            trail.push(next);
        } else {
            trail.pop();
        }
    }
}
