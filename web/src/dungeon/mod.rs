//! Dungeon: play against five enemy minds, and watch them think.

mod action;
mod editing;
mod explain;
mod keys;
mod link;
mod picture;
mod record;
#[cfg(test)]
mod tests;
mod view;

use glam::DVec2;
use vereda_formats::link::LinkError;
use vereda_games::Replay;
use vereda_games::dungeon::{Entity, Game, Id, Mind, Pilot, Settings};

use action::Action;
use editing::Editor;
use record::{Insight, Position};

use crate::shell::playback::{Playback, Speed, Transport};
use crate::shell::{Binding, Effect, Layout, Mode, Opening, Store};
use crate::stage::Camera;
use crate::stage::cells::{centre, extent};

/// Autoplay just survives this floor.
const WELCOME: Settings = Settings { rooms: 6, enemies: 8, seed: 40 };

const SPEEDS: &[Speed] = &[
    Speed::PerSecond(1),
    Speed::PerSecond(2),
    Speed::PerSecond(5),
    Speed::PerSecond(10),
    Speed::PerSecond(20),
    Speed::PerSecond(60),
    Speed::PerSecond(300),
];

/// The side of a cell when a game begins, on a wide screen and on a tall one.
const SCALES: [f64; 2] = [34.0, 24.0];
/// How long the picture of an action lasts, in seconds, and the share of that which a step takes.
const EFFECT: f64 = 0.5;
const GLIDE: f64 = 0.25;

pub struct Dungeon {
    replay: Replay<Position>,
    pilot: Pilot,
    playback: Playback,
    /// How far the picture of the last action has got, from 0 to 1.
    progress: f64,
    camera: Camera,
    /// Whether the camera keeps to the hero.
    is_following: bool,
    editor: Editor,
    selected: Option<Id>,
    insight: Option<Insight>,
    /// Where the user has got to in the insight: the branches opened, or how many visits are shown.
    branches: Option<Vec<usize>>,
    visits: Option<usize>,
    opening: Opening,
    notice: Option<String>,
    /// Counts the changes that a link would show.
    changes: u64,
}

impl Dungeon {
    fn game(&self) -> &Game {
        &self.replay.game().game
    }

    /// Where an entity is drawn, on its way from where it was.
    fn place_of(&self, entity: &Entity) -> DVec2 {
        let before = self
            .replay
            .game()
            .last
            .as_ref()
            .and_then(|step| step.before.entity(entity.id))
            .filter(|before| before.at.steps_to(entity.at) == 1);
        centre(before.map_or(entity.at, |before| before.at))
            .lerp(centre(entity.at), (self.progress / GLIDE).min(1.0))
    }

    /// Brings all that follows from the game shown into line with it.
    fn shown_changed(&mut self) {
        let world = extent(self.game().level().grid());
        if self.camera.set_world(world) {
            self.camera.look_at(world / 2.0, SCALES[usize::from(self.opening.is_portrait)]);
        }
        self.selected = self.selected.filter(|&id| self.game().entity(id).is_some());
        self.insight = self.selected.map(|id| self.replay.game().insight(id));
        (self.branches, self.visits) = (None, None);
        self.changes += 1;
        self.follow();
    }

    fn follow(&mut self) {
        if self.is_following {
            self.camera.track(self.place_of(&self.game().hero()));
        }
    }
}

impl Mode for Dungeon {
    const NAME: &str = "dungeon";
    const KEYS: &[Binding<Action>] = keys::KEYS;
    const TRANSPORT: Option<fn(Transport) -> Action> = Some(Action::Transport);

    type Action = Action;
    type Snapshot = (Replay<Position>, ());

    fn new(opening: Opening) -> Self {
        let mut dungeon = Self {
            replay: Replay::new(
                Position::new(
                    Game::new(WELCOME, Mind::DecisionTree).expect("a test plays this game"),
                ),
                0,
            ),
            pilot: Pilot::default(),
            playback: Playback::new(SPEEDS, 2),
            progress: 1.0,
            camera: Camera::new(DVec2::ONE),
            is_following: true,
            editor: Editor::default(),
            selected: None,
            insight: None,
            branches: None,
            visits: None,
            opening,
            notice: None,
            changes: 0,
        };
        dungeon.shown_changed();
        dungeon
    }

    fn apply(&mut self, action: Action) -> Result<(), String> {
        self.reduce(action)
    }

    fn effect(action: &Action) -> Effect {
        match *action {
            Action::Gesture(gesture) => Effect::Gesture(gesture),
            Action::Start(_) | Action::TryAgain => Effect::NewScene,
            _ => Effect::Other,
        }
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn snapshot(&self) -> Self::Snapshot {
        (self.replay.clone(), ())
    }

    fn restore(&mut self, (replay, ()): Self::Snapshot) {
        self.show(replay);
    }

    fn work(&mut self, in_time: &dyn Fn() -> bool) {
        let mut has_changed = false;
        while in_time() {
            if self.replay.is_seeking() {
                self.replay.seek_on();
            } else if self.playback.take_step() {
                self.step_forward();
            } else {
                break;
            }
            has_changed = true;
        }
        if has_changed {
            self.shown_changed();
        }
    }

    fn tick(&mut self, seconds: f64) {
        self.playback.accrue(seconds);
        let pace = if self.playback.is_playing {
            (self.playback.rate(0) * GLIDE).max(1.0 / EFFECT)
        } else {
            1.0 / EFFECT
        };
        self.progress = (self.progress + seconds * pace).min(1.0);
        self.follow();
    }

    fn is_moving(&self) -> bool {
        self.playback.is_moving() || self.progress < 1.0 || self.replay.is_seeking()
    }

    fn revision(&self) -> (u64, u64) {
        (self.changes, 0)
    }

    fn to_link(&self) -> String {
        self.write_link(vereda_games::dungeon::RULES_VERSION)
    }

    fn open_link(&mut self, link: &str) -> Result<(), LinkError> {
        self.read_link(link)
    }

    fn view(&self, store: &'static Store<Self>) -> Layout {
        view::layout(self, store)
    }
}
