//! Draws the floor, who stands on it, and what has just happened.

pub mod figures;

use glam::{DVec2, dvec2};
use vereda::{Point, Rect};
use vereda_games::dungeon::minds::behaviour_tree::gathering_room;
use vereda_games::dungeon::{Action, Hit, Kind, Level, Mind};
use vereda_picture::{Align, Colour, Palette, Pen, Stroke, View};

use super::{Dungeon, GLIDE, centre};

impl Dungeon {
    pub(super) fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        let view = self.camera.view();
        let visible = view.visible(self.game().level().grid().bounds());
        pen.rect(DVec2::ZERO, view.size);
        pen.fill(rock(palette));
        if visible.width() == 0 || visible.height() == 0 {
            return;
        }
        self.ground(pen, &view, visible, palette);
        self.thought(pen, &view, palette);
        let place = |entity: &_| view.to_screen(self.place_of(entity));
        let (near, held) = (visible.grown(1), self.editor.held);
        let shown = self.game().entities().iter().filter(|entity| near.contains(entity.at));
        let placed: Vec<_> = shown
            .map(|entity| {
                (
                    *entity,
                    held.filter(|held| held.0 == entity.id)
                        .map_or(place(entity), |held| view.to_screen(held.1)),
                )
            })
            .collect();
        figures::draw(pen, &placed, view.scale, palette);
        if self.progress < 1.0 || !self.playback.is_playing {
            self.hits(pen, &view, palette);
        }
        if let Some(cell) = self.editor.cursor.shown() {
            pen.rect(view.corner(cell), DVec2::splat(view.scale));
            pen.stroke(Stroke::solid(palette.ink, 2.5));
        }
    }

    fn ground(&self, pen: &mut dyn Pen, view: &View, visible: Rect, palette: &Palette) {
        let level = self.game().level();
        let gathering = (self.game().mind() == Mind::BehaviourTree).then(|| gathering_room(level));
        let [room, corridor] = [0.2, 0.42].map(|share| palette.ground.mix(palette.mud, share));
        let colour = |cell: Point| {
            let floor = match level.zone(cell) {
                Level::WALL
                    if Rect::cell(cell).grown(1).points().any(|other| level.is_floor(other)) =>
                {
                    Err(palette
                        .wall
                        .mix(palette.paper, 0.12 + 0.05 * f64::from((cell.x * 7 + cell.y * 3) % 3)))
                }
                Level::WALL => Err(rock(palette)),
                Level::CORRIDOR => Ok(corridor),
                zone if Some(zone) == gathering => Ok(room.mix(palette.structure, 0.14)),
                _ => Ok(room),
            };
            let tile = floor.map_or_else(
                |wall| wall,
                |floor| floor.mix(palette.wall, 0.035 * f64::from((cell.x + cell.y) % 2)),
            );
            if self.is_paintable(cell) { tile.mix(palette.accent, 0.22) } else { tile }.0
        };
        let (corner, size) = view.block(visible);
        pen.image(
            &visible.points().map(colour).collect::<Vec<_>>(),
            visible.width() as usize,
            corner,
            size,
        );
    }

    /// The selected enemy's reach, its route and its choice.
    fn thought(&self, pen: &mut dyn Pen, view: &View, palette: &Palette) {
        let Some(enemy) = self.selected.and_then(|id| self.game().entity(id)) else { return };
        let range = Rect::cell(enemy.at).grown(enemy.kind.figures().range as i32).points();
        for cell in range.filter(|&cell| {
            self.game().level().is_floor(cell) && self.game().reaches(enemy.kind, enemy.at, cell)
        }) {
            pen.rect(view.corner(cell), DVec2::splat(view.scale));
        }
        pen.fill(palette.path.faded(0.16));
        if let Some(insight) = &self.insight
            && let Some(thought) = &insight.thought
        {
            for pair in thought.route.windows(2) {
                pen.line(view.centre(pair[0]), view.centre(pair[1]));
            }
            pen.stroke(Stroke::solid(palette.structure.faded(0.8), 2.5));
            if let (Action::Move(way), true) = (thought.action, insight.waits > 0) {
                pen.arrow(
                    view.centre(enemy.at),
                    view.centre(way.from(enemy.at)),
                    view.scale * 0.25,
                );
                pen.stroke(Stroke::solid(palette.ink, 2.0));
            }
        }
        pen.circle(view.to_screen(self.place_of(&enemy)), (view.scale * 0.62).max(8.0));
        pen.paint(Some(palette.paper.faded(0.6)), Some(Stroke::solid(palette.accent, 2.5)));
    }

    /// Each blow stays drawn while the game is paused, so that a link shows it too.
    fn hits(&self, pen: &mut dyn Pen, view: &View, palette: &Palette) {
        let (hits, reach) = (self.replay.game().hits(), (self.progress / GLIDE).min(1.0));
        for (is_heros, colour) in [(true, palette.accent), (false, palette.path)] {
            let own = || hits.iter().filter(|hit| (hit.by.kind == Kind::Hero) == is_heros);
            for Hit { by, victim, .. } in own() {
                let (from, to) = (centre(by.at), centre(victim.at));
                let way = (to - from).normalize_or_zero() * 0.3;
                pen.arrow(
                    view.to_screen(from + way),
                    view.to_screen((from + way).lerp(to - way, reach)),
                    view.scale * 0.18,
                );
            }
            pen.stroke(Stroke::solid(colour, 2.2));
            if let Some(&Hit { by, victim, .. }) = own().next() {
                let damage: i32 = own().map(|hit| hit.damage).sum();
                // On the far side from the blow, where it hides neither of the two.
                let away = (centre(victim.at) - centre(by.at)).normalize_or_zero();
                let at =
                    view.centre(victim.at) + away * (view.scale * 0.5 + 8.0 + 8.0 * self.progress);
                if victim.health == 0 && is_heros {
                    figures::remains(pen, view.centre(victim.at), view.scale, palette);
                }
                badge(pen, &format!("−{damage}"), at, colour, palette);
            }
        }
    }
}

fn rock(palette: &Palette) -> Colour {
    palette.paper.mix(palette.wall, 0.07)
}

fn badge(pen: &mut dyn Pen, text: &str, at: DVec2, colour: Colour, palette: &Palette) {
    let size = dvec2(8.0 * text.chars().count() as f64 + 6.0, 16.0);
    pen.rect(at - size / 2.0, size);
    pen.fill(colour);
    pen.text(text, at + dvec2(0.0, 1.0), 13.0, Align::Centre, palette.paper);
}
