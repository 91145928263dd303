//! Obstacles dropped at random, each with free ground all round its bounding box.

use super::Sketch;
use crate::{Point, Random, Rect, WALL};

/// This many misses in a row mean that the map is full.
const PATIENCE: u32 = 200;

pub(super) fn draw(sketch: &mut Sketch, random: &mut Random, density: u32) {
    let bounds = sketch.bounds;
    let largest = (bounds.width().min(bounds.height()) / 5).clamp(2, 16);
    let wanted = sketch.cells.len() as u64 * u64::from(density) / 100;
    // Bounding boxes, so that nothing lands in another object's hollow.
    let mut claimed = Sketch { bounds, cells: vec![1; sketch.cells.len()] };
    let (mut walls, mut misses) = (0, 0);
    while walls < wanted && misses < PATIENCE {
        let (width, height) = (random.between(2, largest), random.between(2, largest));
        let corner = Point::new(
            random.between(1, bounds.right - width - 1),
            random.between(1, bounds.bottom - height - 1),
        );
        let block = Rect::new(corner, width, height);
        if block.grown(1).points().any(|point| claimed.get(point) != Some(1)) {
            misses += 1;
            continue;
        }
        misses = 0;
        let hollow = hollow(block, random);
        claimed.fill(block, WALL);
        sketch.fill(block, WALL);
        sketch.fill(hollow, 1);
        walls += (width * height - hollow.width() * hollow.height()) as u64;
    }
}

/// What to take out of `block`: nothing, a corner to leave an L, or a side to leave a U.
fn hollow(block: Rect, random: &mut Random) -> Rect {
    let shortest = block.width().min(block.height());
    let open_sides = if shortest < 3 { 0 } else { random.below(3) };
    if open_sides == 0 {
        return Rect::default();
    }
    let mut hollow = block.grown(-(shortest / 5).max(1));
    let first = random.below(4);
    for side in first..first + open_sides {
        match side % 4 {
            0 => hollow.top = block.top,
            1 => hollow.right = block.right,
            2 => hollow.bottom = block.bottom,
            _ => hollow.left = block.left,
        }
    }
    hollow
}
