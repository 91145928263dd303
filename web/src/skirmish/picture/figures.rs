//! The units. A side is told by its colour and by the shape of its heads, a role by its weapon.

use glam::{DVec2, dvec2};
use vereda::Choice;
use vereda_formats::picture::{Colour, Palette, Pen, Stroke};
use vereda_games::skirmish::{RADIUS, Role, Side, State, Unit};

use super::super::{Lens, Projection, Skirmish};

/// Units that are smaller than this, or more, are drawn as dots.
const LEAST_SCALE: f64 = 7.0;
const MOST_FIGURES: usize = 600;
/// More figures than this do without outlines, and show only the health that is lacking.
const MOST_IN_DETAIL: usize = 200;
/// A browser fills many short paths far faster than one long one.
const BATCH: usize = 32;
/// Ticks for which a blow is shown.
const BLOW: u32 = 6;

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
fn batched<T>(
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
    fn head(&self, lens: &Lens) -> (DVec2, f64) {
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

impl Skirmish {
    pub(super) fn armies(&self, pen: &mut dyn Pen, lens: &Lens, palette: &Palette) {
        let game = self.game();
        let placed =
            game.living().map(|(id, unit)| (id, unit, lens.to_screen(self.place_of(unit))));
        let shown: Vec<_> = placed.filter(|&(.., pixel)| lens.shows(pixel, 1.0)).collect();
        let is_selected = |id| self.selection.binary_search(&id).is_ok();
        let selected = shown.iter().filter(|&&(id, ..)| is_selected(id));
        let scale = lens.view.scale;
        if scale < LEAST_SCALE || shown.len() > MOST_FIGURES {
            let size = (scale * RADIUS * 1.7).max(2.0);
            pen.squares(
                &selected.map(|&(.., pixel)| pixel - size / 2.0 - 1.0).collect::<Vec<_>>(),
                size + 2.0,
                palette.ink,
            );
            return dots(
                pen,
                &shown.iter().map(|&(_, unit, pixel)| (pixel, unit.side)),
                size,
                palette,
            );
        }
        let is_detailed = shown.len() <= MOST_IN_DETAIL;
        let ring = (
            is_detailed.then_some(palette.paper.faded(0.7)),
            Some(Stroke::solid(palette.start, if is_detailed { 1.5 } else { 1.0 })),
        );
        let fallen =
            game.units().iter().filter(|unit| !unit.is_alive()).map(|unit| lens.to_screen(unit.at));
        batched(
            pen,
            fallen.filter(|&pixel| lens.shows(pixel, 0.0)).take(MOST_FIGURES),
            (None, Some(Stroke::solid(palette.ink.faded(0.2), 1.0))),
            |pen, pixel| {
                for arm in [DVec2::ONE, dvec2(1.0, -1.0)].map(|arm| arm * dvec2(0.18, 0.11) * scale)
                {
                    pen.line(pixel - arm, pixel + arm);
                }
            },
        );
        batched(pen, selected, ring, |pen, (_, unit, _)| {
            lens.ring(pen, self.place_of(unit), RADIUS + 0.08);
        });
        let figure = |&(_, unit, feet): &(_, &Unit, _)| Figure {
            feet,
            side: unit.side,
            role: game.kind_of(unit).role,
            facing: lens.along(unit.heading()),
            is_striking: unit.since_blow < BLOW,
        };
        draw(pen, &shown.iter().map(figure).collect::<Vec<_>>(), lens, palette);
        for (state, colour) in [(State::Attacking, palette.ink), (State::Healing, palette.start)] {
            let striking =
                shown.iter().filter(|(_, unit, _)| unit.state == state && unit.since_blow < BLOW);
            batched(
                pen,
                striking,
                (None, Some(Stroke::solid(colour, 1.4))),
                |pen, &(_, unit, feet)| {
                    let target = unit.target.map_or(unit.at, |id| game.units()[id].at);
                    if target.distance(unit.at) > 1.5 || state == State::Healing {
                        let [from, to] = [0, 1].map(|ahead| {
                            feet.lerp(
                                lens.to_screen(target),
                                f64::from(unit.since_blow + ahead) / f64::from(BLOW),
                            ) + lens.up(0.4)
                        });
                        pen.line(
                            if state == State::Healing { feet + lens.up(0.4) } else { from },
                            to,
                        );
                    }
                },
            );
        }
        let health =
            |unit: &Unit| f64::from(unit.health) / f64::from(unit.full_health(game.kind_of(unit)));
        let bars = shown
            .iter()
            .filter(|&&(id, unit, _)| health(unit) < 1.0 || (is_detailed && is_selected(id)));
        let (size, lift) = (
            dvec2(scale * 0.7, (scale / 10.0).clamp(2.0, 5.0)),
            lens.up(0.55) - dvec2(0.35, 0.5) * scale,
        );
        batched(pen, bars.clone(), (Some(palette.ink.faded(0.3)), None), |pen, &(.., feet)| {
            pen.rect(feet + lift, size);
        });
        batched(pen, bars, (Some(palette.start), None), |pen, &(_, unit, feet)| {
            pen.rect(feet + lift, size * dvec2(health(unit), 1.0));
        });
    }
}
