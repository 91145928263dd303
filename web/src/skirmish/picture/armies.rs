//! The armies: their figures, selection rings, health and blows.

use glam::{DVec2, dvec2};
use vereda_games::skirmish::{RADIUS, State, Unit};
use vereda_picture::{Palette, Pen, Stroke};

use super::super::Skirmish;
use crate::battlefield::Lens;
use crate::battlefield::figures::{Figure, MOST_IN_DETAIL, batched, dots, draw};

/// Units that are smaller than this, or more, are drawn as dots.
const LEAST_SCALE: f64 = 7.0;
const MOST_FIGURES: usize = 600;
/// Ticks for which a blow is shown.
const BLOW: u32 = 6;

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
