//! The walker's rectangles and route, and the client's walk and claim.

use glam::dvec2;
use vereda::{Choice, Rect, Rules};
use vereda_games::skirmish::{Role, Side, centre};
use vereda_picture::{Align, Palette, Pen, Stroke};

use super::Check;
use crate::battlefield::figures::{self, Figure, flag};
use crate::battlefield::ground;

pub fn draw(pen: &mut dyn Pen, check: &Check, palette: &Palette) {
    let (grid, walk, lens) = (check.walk.field.grid(), &check.walk.trial.walk, &check.lens());
    ground::draw(pen, &check.walk.field, lens, palette);
    if let Some(cell) = check.cursor.shown() {
        pen.polygon(&lens.corners(Rect::cell(cell)));
        pen.stroke(Stroke::solid(palette.ink, 2.5));
    }
    for block in grid.rectangles(grid.bounds(), Rules::default()).unwrap_or_default() {
        pen.polygon(&lens.corners(block));
    }
    pen.stroke(Stroke::dashed(palette.structure.faded(0.7), 1.0));
    lens.route(pen, check.walk.trial.route.iter().copied());
    pen.stroke(Stroke::solid(palette.structure.faded(0.3), (lens.view.scale * 0.5).max(5.0)));
    flag(pen, lens.centre(check.walk.ends[1]), palette.accent);

    let passed = walk.partition_point(|&(time, _)| time <= check.seconds()).max(1);
    let ((left_at, from), (due_at, to)) = (walk[passed - 1], walk[passed.min(walk.len() - 1)]);
    let share = ((check.seconds() - left_at) / (due_at - left_at).max(1e-9)).min(1.0);
    let feet = lens.to_screen(centre(from).lerp(centre(to), share));
    lens.route(pen, walk[..passed].iter().map(|&(_, cell)| cell));
    pen.line_to(feet);
    pen.stroke(Stroke::solid(palette.accent, 2.0));
    for &(_, cell) in check.received() {
        pen.circle(lens.centre(cell), if check.walk.is_sparse { 4.0 } else { 2.5 });
    }
    pen.paint(Some(palette.paper), Some(Stroke::solid(palette.accent, 2.0)));
    let facing = lens.along((centre(to) - centre(from)).normalize_or(glam::DVec2::X));
    figures::draw(
        pen,
        &[Figure { feet, side: Side::Player, role: Role::Melee, facing, is_striking: false }],
        lens,
        palette,
    );

    if let Some(rejection) = check.verdict() {
        let at = lens.centre(check.received()[rejection.index].1);
        pen.circle(at, 9.0);
        pen.stroke(Stroke::solid(palette.path, 3.0));
        pen.rect(at - dvec2(27.0, 33.0), dvec2(54.0, 19.0));
        pen.fill(palette.path);
        pen.text(rejection.fault.name(), at - dvec2(0.0, 23.0), 13.0, Align::Centre, palette.paper);
    }
}
