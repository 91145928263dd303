//! The hero and the enemies. Each kind has a shape of its own as well as a colour.

use glam::{DVec2, dvec2};
use vereda::Choice;
use vereda_games::dungeon::{Entity, Kind};
use vereda_picture::{Colour, Palette, Pen, Stroke};

/// Smaller figures have no faces or weapons.
const DETAILED: f64 = 17.0;

/// A kind's outline in tenths of a cell from its centre, and the lines of its weapon.
pub fn outlines(kind: Kind) -> (&'static [[f64; 2]], &'static [&'static [[f64; 2]]]) {
    match kind {
        // A shield and a sword.
        Kind::Hero => (
            &[[0.0, -3.6], [3.2, -2.6], [3.0, 1.4], [0.0, 4.2], [-3.0, 1.4], [-3.2, -2.6]],
            &[&[[4.2, 3.0], [4.2, -3.4]], &[[3.2, 1.4], [5.2, 1.4]]],
        ),
        // A horned block.
        Kind::Brute => (
            &[
                [-4.0, -4.0],
                [-2.2, -2.2],
                [2.2, -2.2],
                [4.0, -4.0],
                [4.0, 3.2],
                [3.0, 4.2],
                [-3.0, 4.2],
                [-4.0, 3.2],
            ],
            &[],
        ),
        // A diamond with a spear.
        Kind::Fighter => (
            &[[0.0, -3.7], [3.6, 0.2], [0.0, 4.1], [-3.6, 0.2]],
            &[&[[4.1, 4.0], [4.1, -3.2]], &[[3.2, -2.0], [4.1, -3.4], [5.0, -2.0]]],
        ),
        // A hood with a bow.
        Kind::Archer => (
            &[[-0.4, -3.8], [2.9, 3.8], [-3.7, 3.8]],
            &[&[[2.8, -3.0], [4.2, -1.6], [4.7, 0.2], [4.2, 2.0], [2.8, 3.4], [2.8, -3.0]]],
        ),
    }
}

pub fn colour(kind: Kind, palette: &Palette) -> Colour {
    match kind {
        Kind::Hero => palette.accent,
        Kind::Brute => palette.structure,
        Kind::Fighter => palette.path,
        Kind::Archer => palette.start,
    }
}

/// Each entity with the point of the stage that it is drawn at.
pub fn draw(pen: &mut dyn Pen, placed: &[(Entity, DVec2)], scale: f64, palette: &Palette) {
    // Far out, figures stay large enough to tell apart.
    let unit = scale.max(8.0) / 10.0;
    let points = |at: DVec2, line: &'static [[f64; 2]]| {
        line.iter().map(move |&point| at + DVec2::from(point) * unit)
    };
    for kind in Kind::all() {
        let ((body, weapon), all) =
            (outlines(kind), || placed.iter().filter(|(entity, _)| entity.kind == kind));
        for &(_, at) in all() {
            pen.polygon(&points(at, body).collect::<Vec<_>>());
        }
        pen.paint(
            Some(colour(kind, palette)),
            (scale >= DETAILED).then(|| Stroke::solid(palette.paper, 1.2)),
        );
        for (&(_, at), line) in all()
            .filter(|_| scale >= DETAILED)
            .flat_map(|placed| weapon.iter().map(move |line| (placed, line)))
        {
            points(at, line).zip(points(at, &line[1..])).for_each(|(from, to)| pen.line(from, to));
        }
        pen.stroke(Stroke::solid(palette.ink, (unit * 0.45).min(2.5)));
    }
    for &(entity, at) in placed.iter().filter(|_| scale >= DETAILED) {
        let face = at
            + if entity.kind == Kind::Archer { dvec2(-0.4, 1.2) } else { dvec2(0.0, -0.2) } * unit;
        for side in [-1.1, 1.1] {
            pen.rect(
                face + dvec2(side - 0.45, -0.6) * unit,
                dvec2(0.9, if entity.health > 0 { 1.3 } else { 0.3 }) * unit,
            );
        }
    }
    pen.fill(palette.paper);
    health_bars(pen, placed, unit, palette);
}

fn health_bars(pen: &mut dyn Pen, placed: &[(Entity, DVec2)], unit: f64, palette: &Palette) {
    let share =
        |entity: &Entity| f64::from(entity.health) / f64::from(entity.kind.figures().health);
    let mut bars = |colour, length: &dyn Fn(&Entity) -> f64| {
        for (entity, at) in placed.iter().filter(|(entity, _)| length(entity) > 0.0) {
            pen.rect(*at + dvec2(-4.0, -5.3) * unit, dvec2(8.0 * length(entity), 1.0) * unit);
        }
        pen.fill(colour);
    };
    bars(palette.ink.faded(0.25), &|entity| f64::from(share(entity) < 1.0));
    bars(palette.start, &|entity| if share(entity) > 0.34 { share(entity) } else { 0.0 });
    bars(palette.path, &|entity| if share(entity) > 0.34 { 0.0 } else { share(entity) });
}

/// Where an enemy has just fallen.
pub fn remains(pen: &mut dyn Pen, at: DVec2, scale: f64, palette: &Palette) {
    for way in [dvec2(0.2, 0.2), dvec2(0.2, -0.2)] {
        pen.line(at - way * scale, at + way * scale);
    }
    pen.stroke(Stroke::solid(palette.ink.faded(0.45), 3.0));
}
