//! Two layers of value noise, cut into bands of cost.

use super::Sketch;
use crate::{MAX_COST, Point, Random, Rect, WALL};

/// Heights run from 0 to 1020. Ground is plain below this, and dearer with each band above it.
const PLAIN: i32 = 480;
const BAND: i32 = 38;

pub(super) fn draw(sketch: &mut Sketch, random: &mut Random) {
    let spacing = (sketch.bounds.width().max(sketch.bounds.height()) / 6).clamp(6, 32);
    let broad = Lattice::new(sketch.bounds, spacing, random);
    let fine = Lattice::new(sketch.bounds, spacing / 3, random);
    for (cell, point) in sketch.cells.iter_mut().zip(sketch.bounds.points()) {
        let height = 3 * broad.height(point) + fine.height(point);
        let cost = 1 + (height - PLAIN + BAND).max(0) / BAND;
        *cell = if cost > MAX_COST.into() { WALL } else { cost as u8 };
    }
}

/// Random heights from 0 to 255 at even intervals.
struct Lattice {
    spacing: i32,
    columns: i32,
    heights: Vec<u8>,
}

impl Lattice {
    fn new(bounds: Rect, spacing: i32, random: &mut Random) -> Self {
        let (columns, rows) = (bounds.width() / spacing + 2, bounds.height() / spacing + 2);
        Self {
            spacing,
            columns,
            heights: (0..columns * rows).map(|_| random.below(256) as u8).collect(),
        }
    }

    /// Blends the four heights around `point`.
    fn height(&self, point: Point) -> i32 {
        let spacing = self.spacing;
        let first = point.y / spacing * self.columns + point.x / spacing;
        let at = |offset: i32| i32::from(self.heights[(first + offset) as usize]);
        let blend = |near: i32, far: i32, along: i32| near * (spacing - along) + far * along;
        let row = |offset: i32| blend(at(offset), at(offset + 1), point.x % spacing);
        blend(row(0), row(self.columns), point.y % spacing) / (spacing * spacing)
    }
}
