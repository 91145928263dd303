//! A room in each slot of a lattice. Each joins the one to its left or above it, which connects
//! them all, and sometimes both, which makes loops.

use super::Sketch;
use crate::{Point, Random, Rect, WALL};

/// The side of a slot, before it is stretched to fill the map.
const SLOT: i32 = 12;

pub(super) fn draw(sketch: &mut Sketch, random: &mut Random) {
    sketch.cells.fill(WALL);
    let (width, height) = (sketch.bounds.width(), sketch.bounds.height());
    let (columns, rows) = ((width / SLOT).max(1), (height / SLOT).max(1));
    let mut anchors: Vec<Point> = Vec::new();
    for slot in Rect::new(Point::default(), columns, rows).points() {
        let (left, right) = span(random, slot.x * width / columns, (slot.x + 1) * width / columns);
        let (top, bottom) = span(random, slot.y * height / rows, (slot.y + 1) * height / rows);
        sketch.fill(Rect { left, top, right, bottom }, 1);
        let anchor = Point::new(random.between(left, right - 1), random.between(top, bottom - 1));
        let mut earlier = Vec::new();
        earlier.extend((slot.x > 0).then(|| anchors[anchors.len() - 1]));
        earlier.extend((slot.y > 0).then(|| anchors[anchors.len() - columns as usize]));
        random.shuffle(&mut earlier);
        for &other in earlier.iter().take(if random.chance(35) { 2 } else { 1 }) {
            let bend = Rect::cell(Point::new(anchor.x, other.y));
            sketch.fill(bend.union(Rect::cell(anchor)), 1);
            sketch.fill(bend.union(Rect::cell(other)), 1);
        }
        anchors.push(anchor);
    }
}

/// A room's extent along one axis of its slot, inside a wall where there is space for one.
fn span(random: &mut Random, low: i32, high: i32) -> (i32, i32) {
    let margin = i32::from(high - low > 2);
    let space = high - low - 2 * margin;
    let length = random.between((space + 1) / 2, space);
    let first = low + margin + random.between(0, space - length);
    (first, first + length)
}
