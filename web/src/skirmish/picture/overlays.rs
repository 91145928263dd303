//! What the units know and do, drawn over the ground.

use glam::{DVec2, dvec2};
use vereda::{Algorithm, Options, Point, Rect, choices};
use vereda_games::skirmish::{Battalion, Forces, Side, Unit, centre};
use vereda_picture::{Align, Colour, Palette, Pen, Stroke};

use super::super::Skirmish;
use crate::battlefield::Lens;
use crate::battlefield::figures::{badge, colour, flag};
use crate::battlefield::ground::WALL_HEIGHT;

/// The most units that get a label, arrows or rings.
const MOST_MARKED: usize = 400;
const MOST_RINGED: usize = 12;
/// The most clusters whose entrances are drawn.
const MOST_CLUSTERS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Routes,
    Clusters,
    Flow,
    Sight,
    States,
    Forces,
}

choices!(Overlay {
    Routes => "routes", "Routes";
    Clusters => "clusters", "Clusters";
    Flow => "flow", "Flow field";
    Sight => "sight", "Sight and range";
    States => "states", "Unit states";
    Forces => "forces", "Steering forces";
});

/// The name and the colour of each part of [`Forces`], in its order.
pub fn force_colours(palette: &Palette) -> [(&'static str, Colour); 4] {
    [
        ("Path", palette.ink),
        ("Separation", palette.path),
        ("Alignment, cohesion", palette.start),
        ("Avoidance", palette.structure),
    ]
}

impl Skirmish {
    pub(super) fn overlays_below(&self, pen: &mut dyn Pen, lens: &Lens, palette: &Palette) {
        if self.overlays.contains(&Overlay::Clusters) {
            self.clusters(pen, lens, palette);
        }
        for battalion in self.game().battalions() {
            let side = self.game().units()[battalion.members[0]].side;
            if self.overlays.contains(&Overlay::Flow) {
                self.flow(pen, lens, battalion, colour(side, palette));
            }
            if self.overlays.contains(&Overlay::Routes) {
                lens.route(pen, battalion.route().iter().copied());
                pen.stroke(Stroke::dashed(colour(side, palette).faded(0.6), 1.6));
            }
            if side == Side::Player && !self.game().is_autopilot() {
                destination(pen, lens, battalion, palette);
            }
        }
        if self.overlays.contains(&Overlay::Sight) {
            self.sight(pen, lens, palette);
        }
    }

    pub(super) fn overlays_above(&self, pen: &mut dyn Pen, lens: &Lens, palette: &Palette) {
        let marked = || {
            let placed =
                self.game().living().map(|(_, unit)| (unit, lens.to_screen(self.place_of(unit))));
            let shown: Vec<_> = placed.filter(|&(_, pixel)| lens.shows(pixel, 0.0)).collect();
            let every = shown.len() / MOST_MARKED + 1;
            shown.into_iter().step_by(every)
        };
        if self.overlays.contains(&Overlay::Forces) {
            for (part, (_, colour)) in force_colours(palette).into_iter().enumerate() {
                for (unit, pixel) in marked() {
                    let Forces { path, separation, flocking, avoidance } = unit.forces;
                    let arrow = lens.along([path, separation, flocking, avoidance][part] * 10.0);
                    if arrow.length() > 2.0 {
                        pen.arrow(pixel, pixel + arrow, (arrow.length() * 0.3).min(4.0));
                    }
                }
                pen.stroke(Stroke::solid(colour, 1.3));
            }
        }
        if self.overlays.contains(&Overlay::States) {
            let (size, lift) = (
                (lens.view.scale * 0.5).clamp(9.0, 14.0),
                lens.up(0.5) - dvec2(0.0, lens.view.scale * 0.5 + 5.0),
            );
            for (unit, pixel) in marked() {
                pen.text(badge(unit.state), pixel + lift, size, Align::Centre, palette.ink);
            }
        }
    }

    fn clusters(&self, pen: &mut dyn Pen, lens: &Lens, palette: &Palette) {
        let (grid, options) = (self.field().grid(), Options::new(Algorithm::Hpa));
        let Ok(clusters) = grid.clusters(&options) else { return };
        let visible: Vec<Rect> =
            clusters.overlapping(lens.visible(grid.bounds())).take(MOST_CLUSTERS * 10).collect();
        for &cluster in &visible {
            pen.polygon(&lens.corners(cluster));
            pen.stroke(Stroke::solid(palette.structure.faded(0.45), 1.0));
            if visible.len() <= MOST_CLUSTERS {
                for entrance in clusters.entrances(Point::new(cluster.left, cluster.top)) {
                    pen.diamond(lens.centre(entrance), (lens.view.scale * 0.2).max(1.5));
                }
                pen.fill(palette.structure);
            }
        }
    }

    fn flow(&self, pen: &mut dyn Pen, lens: &Lens, battalion: &Battalion, colour: Colour) {
        let Some(flow) = battalion.flow() else { return };
        let (every, visible) =
            ((26.0 / lens.view.scale).ceil() as i32, lens.visible(self.field().grid().bounds()));
        for y in (visible.top - visible.top % every..visible.bottom).step_by(every as usize) {
            for cell in (visible.left - visible.left % every..visible.right)
                .step_by(every as usize)
                .map(|x| Point::new(x, y))
            {
                if let Some(next) = flow.next(cell).filter(|_| lens.shows(lens.centre(cell), 0.0)) {
                    let half = lens.along(centre(next) - centre(cell)).normalize_or_zero() * 6.0;
                    pen.arrow(lens.centre(cell) - half, lens.centre(cell) + half, 3.5);
                }
            }
            pen.stroke(Stroke::solid(colour.faded(0.5), 1.0));
        }
    }

    /// Of the selected units, or with none of the heroes.
    fn sight(&self, pen: &mut dyn Pen, lens: &Lens, palette: &Palette) {
        let game = self.game();
        let mut units: Vec<&Unit> = self.selected().map(|(_, unit)| unit).collect();
        if units.is_empty() {
            units.extend(
                game.living()
                    .map(|(_, unit)| unit)
                    .filter(|unit| game.kind_of(unit).role.is_hero()),
            );
        }
        for unit in units.iter().step_by(units.len() / MOST_RINGED + 1) {
            let (kind, at) = (game.kind_of(unit), self.place_of(unit));
            lens.ring(pen, at, kind.sight);
            pen.stroke(Stroke::dashed(palette.ink.faded(0.45), 1.0));
            for range in
                [kind.minimum_range, kind.maximum_range].into_iter().filter(|&range| range > 0.0)
            {
                lens.ring(pen, at, range);
            }
            pen.stroke(Stroke::solid(colour(unit.side, palette), 1.2));
        }
    }
}

/// A flag on the goal. Where that is not the cell asked for, a cross marks that one.
fn destination(pen: &mut dyn Pen, lens: &Lens, battalion: &Battalion, palette: &Palette) {
    let [asked, goal] = [battalion.asked, battalion.goal].map(|cell| lens.centre(cell));
    if asked != goal {
        let asked = asked + lens.up(WALL_HEIGHT);
        for arm in [DVec2::ONE, dvec2(1.0, -1.0)].map(|arm| arm * 6.0) {
            pen.line(asked - arm, asked + arm);
        }
        pen.arrow(asked, goal, 6.0);
        pen.stroke(Stroke::solid(palette.path, 2.5));
    }
    flag(pen, goal, palette.accent);
}
