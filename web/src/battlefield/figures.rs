//! The units. A side is told by its colour and by the shape of its heads, a role by its weapon.

use glam::{DVec2, dvec2};
use vereda::Choice;
use vereda_games::skirmish::{Role, Side, State};
use vereda_picture::{Colour, Palette, Pen, Stroke};

use super::{Lens, Projection};

/// More figures than this do without outlines, and show only the health that is lacking.
pub const MOST_IN_DETAIL: usize = 200;
/// A browser fills many short paths far faster than one long one.
const BATCH: usize = 32;

pub fn colour(side: Side, palette: &Palette) -> Colour {
    [palette.accent, palette.path, palette.ink.mix(palette.paper, 0.45)][side as usize]
}

/// The letter or two that stand for a state.
pub fn badge(state: State) -> &'static str {
    if state == State::Holding { "Ho" } else { &state.title()[..1] }
}

pub fn dots(
    pen: &mut dyn Pen,
    units: &(impl Iterator<Item = (DVec2, Side)> + Clone),
    size: f64,
    palette: &Palette,
) {
    for side in Side::all() {
        let corners: Vec<_> = units
            .clone()
            .filter(|&(_, other)| other == side)
            .map(|(pixel, _)| pixel - size / 2.0)
            .collect();
        pen.squares(&corners, size, colour(side, palette));
    }
}

/// Adds the shapes of `items`, and paints them a batch at a time.
pub fn batched<T>(
    pen: &mut dyn Pen,
    items: impl Iterator<Item = T>,
    paint: (Option<Colour>, Option<Stroke>),
    mut add: impl FnMut(&mut dyn Pen, T),
) {
    let mut items = items.peekable();
    while items.peek().is_some() {
        items.by_ref().take(BATCH).for_each(|item| add(pen, item));
        pen.paint(paint.0, paint.1);
    }
}

/// A unit as it is drawn.
#[derive(Clone, Copy)]
pub struct Figure {
    pub feet: DVec2,
    pub side: Side,
    pub role: Role,
    /// A cell's length in the direction that it faces, in pixels.
    pub facing: DVec2,
    pub is_striking: bool,
}

impl Figure {
    fn size(&self, lens: &Lens) -> f64 {
        lens.view.scale * if self.role.is_hero() { 1.25 } else { 1.0 }
    }

    fn chest(&self, lens: &Lens) -> DVec2 {
        self.feet + lens.up(0.24)
    }

    /// Its middle and its radius. From above, a unit is all head.
    pub fn head(&self, lens: &Lens) -> (DVec2, f64) {
        let size = self.size(lens);
        match lens.projection {
            Projection::Isometric => (self.feet - dvec2(0.0, size * 0.62), size * 0.17),
            Projection::Above => (self.feet, size * 0.28),
        }
    }

    fn body(&self, pen: &mut dyn Pen, lens: &Lens) {
        let (size, (head, radius)) = (self.size(lens), self.head(lens));
        if lens.projection == Projection::Isometric {
            let outline = [(-0.13, -0.46), (0.13, -0.46), (0.25, 0.02), (0.0, 0.13), (-0.25, 0.02)];
            pen.polygon(&outline.map(|(x, y)| self.feet + dvec2(x, y) * size));
        }
        match self.side {
            Side::Player => pen.circle(head, radius),
            Side::Computer => pen.diamond(head, radius * 1.3),
            Side::Neutral => pen.rect(head - radius * 0.9, DVec2::splat(radius * 1.8)),
        }
    }

    fn weapon(&self, pen: &mut dyn Pen, lens: &Lens) {
        let (hand, way) = (self.chest(lens), self.facing * self.size(lens) / lens.view.scale);
        let (across, reach) = (way.perp(), if self.is_striking { 0.22 } else { 0.0 });
        match self.role {
            Role::Melee | Role::MeleeHero => pen.line(
                hand + way * (0.2 + reach),
                hand + way * (0.56 + reach) + lens.up(0.16 - reach * 0.7),
            ),
            Role::Ranged | Role::RangedHero => {
                pen.line(hand + way * 0.26 + across * 0.24, hand + way * 0.42 + across * 0.1);
                pen.line_to(hand + way * 0.42 - across * 0.1);
                pen.line_to(hand + way * 0.26 - across * 0.24);
            }
            Role::Healer => pen.line(hand + way * 0.3, hand + way * 0.42),
        }
    }
}

pub fn draw(pen: &mut dyn Pen, figures: &[Figure], lens: &Lens, palette: &Palette) {
    let (scale, with) = (lens.view.scale, |role: fn(Role) -> bool| {
        figures.iter().filter(move |figure| role(figure.role))
    });
    let outline = (scale >= 14.0 && figures.len() <= MOST_IN_DETAIL)
        .then(|| Stroke::solid(palette.paper, (scale / 30.0).min(1.5)));
    for side in Side::all() {
        let own = figures.iter().filter(|figure| figure.side == side);
        batched(pen, own, (Some(colour(side, palette)), outline), |pen, figure| {
            figure.body(pen, lens);
        });
    }
    let line = |colour| (None, Some(Stroke::solid(colour, (scale / 16.0).clamp(1.0, 3.5))));
    batched(pen, figures.iter(), line(palette.ink), |pen, figure| figure.weapon(pen, lens));
    batched(pen, with(|role| role == Role::Healer), line(palette.paper), |pen, figure| {
        let middle = figure.feet + lens.up(0.16);
        for arm in [DVec2::X, DVec2::Y].map(|arm| arm * scale * 0.13) {
            pen.line(middle - arm, middle + arm);
        }
    });
    let gold = (Some(Colour::hex(0x00f2_b01e)), Some(Stroke::solid(palette.ink.faded(0.6), 0.7)));
    batched(pen, with(Role::is_hero), gold, |pen, figure| {
        let crown = [
            (-1.0, 0.6),
            (-1.2, -0.7),
            (-0.5, -0.1),
            (0.0, -0.9),
            (0.5, -0.1),
            (1.2, -0.7),
            (1.0, 0.6),
        ];
        pen.polygon(
            &crown.map(|(x, y)| figure.head(lens).0 + lens.up(0.26) + dvec2(x, y) * scale * 0.16),
        );
    });
}

pub fn flag(pen: &mut dyn Pen, foot: DVec2, colour: Colour) {
    pen.polygon(
        &[(0.0, 0.0), (0.0, -22.0), (12.0, -17.0), (0.0, -12.0)].map(|(x, y)| foot + dvec2(x, y)),
    );
    pen.paint(Some(colour), Some(Stroke::solid(colour, 1.5)));
}
