//! The floor, as one image, and the walls that stand on it.

use glam::{DVec2, dvec2};
use vereda::{MAX_COST, Point, Rect, WALL};
use vereda_games::skirmish::{Field, Scenery};
use vereda_picture::{Align, Colour, Palette, Pen, Stroke};

use super::{Lens, Projection};

/// No higher than a unit's radius, so that no wall hides a unit's feet and all can be drawn first.
pub const WALL_HEIGHT: f64 = 0.35;
/// With cells smaller than this, or more stretches of wall in view, the walls stay flat.
const LEAST_SCALE: f64 = 6.0;
const MOST_STRETCHES: usize = 1500;

fn plain(palette: &Palette, cost: u8) -> Colour {
    let grass = palette.ground.mix(palette.start, 0.1).mix(palette.mud, 0.08);
    match cost {
        WALL => palette.wall.mix(palette.paper, 0.3),
        1 => grass,
        _ => grass.mix(palette.mud, 0.3 + 0.7 * f64::from(cost) / f64::from(MAX_COST)),
    }
}

fn scenic(palette: &Palette, scenery: Scenery, ground: Colour) -> Colour {
    let hues = [palette.path, palette.accent, palette.start, palette.structure, palette.mud];
    match scenery {
        Scenery::Plain => ground,
        Scenery::Shade => ground.mix(Colour::hex(0), 0.2),
        Scenery::Zone(_) => ground.mix(palette.structure, 0.25),
        Scenery::Building(letter) => {
            ground.mix(hues["EYZRW".find(letter).unwrap_or_default()], 0.55)
        }
        Scenery::Outside => palette.paper,
    }
}

pub fn floor(pen: &mut dyn Pen, field: &Field, lens: &Lens, palette: &Palette) {
    // With several cells to a pixel, one in `stride` stands for the others.
    let stride = (2.0 / lens.view.scale).max(1.0) as i32;
    let mut block = lens.visible(field.grid().bounds());
    if block.width() == 0 || block.height() == 0 {
        return;
    }
    (block.left, block.top) = (block.left - block.left % stride, block.top - block.top % stride);
    let checker = if lens.view.scale >= LEAST_SCALE { 0.018 } else { 0.0 };
    let colours: [_; 10] = std::array::from_fn(|cost| {
        [0.0, checker].map(|share| plain(palette, cost as u8).mix(palette.ink, share))
    });
    let columns = (block.left..block.right).step_by(stride as usize);
    let mut pixels = Vec::new();
    for y in (block.top..block.bottom).step_by(stride as usize) {
        pixels.extend(columns.clone().map(|x| {
            let (cell, square) = (Point::new(x, y), (x + y) as usize % 2);
            let ground = colours[usize::from(field.cost(cell))][square];
            if field.letters().is_empty() {
                ground
            } else {
                scenic(palette, field.scenery(cell), ground)
            }
            .0
        }));
    }
    let [corner, right, _, left] = lens.corners(block);
    pen.slanted_image(&pixels, columns.len(), corner, [right - corner, left - corner]);
}

pub fn draw(pen: &mut dyn Pen, field: &Field, lens: &Lens, palette: &Palette) {
    floor(pen, field, lens, palette);
    pen.polygon(&lens.corners(field.grid().bounds()));
    pen.stroke(Stroke::solid(plain(palette, 1).mix(palette.ink, 0.18), 1.5));
    if lens.view.scale >= LEAST_SCALE {
        let visible = lens.visible(field.grid().bounds());
        walls(pen, field, lens, visible, palette);
        letters(pen, field, lens, visible, palette);
    }
}

/// The stretches along each row, or each column, of the cells for which `kind` gives the same.
fn stretches<T: PartialEq>(
    block: Rect,
    is_across: bool,
    kind: impl Fn(Point) -> Option<T>,
) -> Vec<(Rect, T)> {
    let turned =
        Rect { left: block.top, top: block.left, right: block.bottom, bottom: block.right };
    let mut found: Vec<(Rect, T)> = Vec::new();
    for cell in if is_across { block } else { turned }.points() {
        let (cell, before) = if is_across {
            (cell, Point::new(cell.x - 1, cell.y))
        } else {
            (Point::new(cell.y, cell.x), Point::new(cell.y, cell.x - 1))
        };
        match (kind(cell), found.last_mut()) {
            (Some(kind), Some((stretch, last))) if kind == *last && stretch.contains(before) => {
                *stretch = stretch.union(Rect::cell(cell));
            }
            (Some(kind), _) => found.push((Rect::cell(cell), kind)),
            (None, _) => {}
        }
    }
    found
}

fn walls(pen: &mut dyn Pen, field: &Field, lens: &Lens, visible: Rect, palette: &Palette) {
    let wall = |cell| {
        (field.grid().get(cell) == Some(WALL))
            .then(|| field.scenery(cell))
            .filter(|&scenery| scenery != Scenery::Outside)
    };
    let tops = stretches(visible, true, wall);
    if lens.projection == Projection::Above || tops.len() > MOST_STRETCHES {
        return;
    }
    let facing = |x, y| {
        move |cell: Point| wall(cell).filter(|_| wall(Point::new(cell.x + x, cell.y + y)).is_none())
    };
    let (up, kinds) =
        (lens.up(WALL_HEIGHT), "EYZRW".chars().map(Scenery::Building).chain([Scenery::Plain]));
    let faces = [
        (stretches(visible, true, facing(0, 1)), 0.42),
        (stretches(visible, false, facing(1, 0)), 0.22),
        (tops, 0.0),
    ];
    for (face, (stretches, shadow)) in faces.iter().enumerate() {
        for kind in kinds.clone().filter(|&kind| stretches.iter().any(|&(_, other)| other == kind))
        {
            for &(stretch, _) in stretches.iter().filter(|&&(_, other)| other == kind) {
                let [far, right, near, left] = lens.corners(stretch);
                pen.polygon(
                    &[
                        [left, near, near + up, left + up],
                        [near, right, right + up, near + up],
                        [far, right, near, left].map(|corner| corner + up),
                    ][face],
                );
            }
            pen.fill(scenic(palette, kind, plain(palette, WALL)).mix(Colour::hex(0), *shadow));
        }
    }
}

/// Each building and zone has its letter on the cell at its top left.
fn letters(pen: &mut dyn Pen, field: &Field, lens: &Lens, visible: Rect, palette: &Palette) {
    if field.letters().is_empty() {
        return;
    }
    let is_first = |cell: &Point| {
        [(1, 0), (0, 1)]
            .iter()
            .all(|(x, y)| field.scenery(Point::new(cell.x - x, cell.y - y)) != field.scenery(*cell))
    };
    let label = |cell| match field.scenery(cell) {
        Scenery::Zone(letter) => Some((cell, letter, DVec2::ZERO, palette.ink)),
        Scenery::Building(letter) => Some((cell, letter, lens.up(WALL_HEIGHT), palette.paper)),
        _ => None,
    };
    for (cell, letter, up, colour) in visible.points().filter(is_first).filter_map(label).take(200)
    {
        pen.text(
            &letter.to_string(),
            lens.centre(cell) + up + dvec2(0.0, 1.0),
            (lens.view.scale * 0.7).clamp(9.0, 20.0),
            Align::Centre,
            colour,
        );
    }
}
