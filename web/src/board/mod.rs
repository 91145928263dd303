//! Board: watch, question or play the race across a random graph.

mod action;
mod explain;
mod keys;
mod link;
mod orbit;
mod picture;
mod record;
#[cfg(test)]
mod tests;
mod timeline;
mod view;

use vereda_formats::link::LinkError;
use vereda_games::Replay;
use vereda_games::board::{Game, PieceId, Role, Settings, Side, State};

use action::Action;
use orbit::Orbit;
use record::Position;

use crate::shell::playback::{Playback, Transport};
use crate::shell::{Binding, Effect, Layout, Mode, Opening, Store};

/// A defensive side against an attacking one, with pursuits and captures within a few turns.
const WELCOME: (usize, u32) = (150, 18);

#[expect(clippy::struct_excessive_bools, reason = "they vary independently")]
pub struct Board {
    /// At the position that is shown, or being moved into.
    replay: Replay<Position>,
    /// How far the pieces have come toward it, from 0 to 1.
    progress: f64,
    /// Whether they go on to the end of the move though playback is paused.
    is_gliding: bool,
    playback: Playback,
    orbit: Orbit,
    /// The side that a person gives orders to.
    player: Option<Side>,
    selected: Option<PieceId>,
    /// The roles that a new game keeps.
    chosen_roles: [Option<Role>; 2],
    shows_zones: bool,
    shows_pursuits: bool,
    is_calm: bool,
    notice: Option<String>,
    /// Counts the changes that a link would show.
    changes: u64,
}

impl Board {
    fn state(&self) -> &State {
        self.game().state()
    }

    fn game(&self) -> &Game {
        &self.position().game
    }

    fn position(&self) -> &Position {
        self.replay.game()
    }

    /// Whether the next turn is a person's.
    fn takes_orders(&self) -> bool {
        self.player == Some(self.state().to_move) && !self.is_at_end()
    }

    fn show(&mut self, replay: Replay<Position>) {
        self.replay = replay;
        self.orbit.set_board(self.replay.game().game.lattice());
        self.selected = self.selected.filter(|&id| usize::from(id) < self.state().pieces.len());
        self.playback.pause();
        self.seek(self.replay.step());
        self.changes += 1;
    }
}

impl Mode for Board {
    const NAME: &str = "board";
    const KEYS: &[Binding<Action>] = keys::KEYS;
    const TRANSPORT: Option<fn(Transport) -> Action> = Some(Action::Transport);

    type Action = Action;
    /// With the person's side and the chosen roles.
    type Snapshot = (Replay<Position>, (Option<Side>, [Option<Role>; 2]));

    fn new(opening: Opening) -> Self {
        let game = Game::new(Settings::new(WELCOME.0, WELCOME.1)).expect("its size is allowed");
        Self {
            orbit: Orbit::new(game.lattice()),
            replay: Replay::new(Position::new(game), 0),
            progress: 1.0,
            is_gliding: false,
            playback: timeline::PLAYBACK,
            player: None,
            selected: None,
            chosen_roles: [None; 2],
            shows_zones: true,
            shows_pursuits: true,
            is_calm: opening.is_calm,
            notice: None,
            changes: 0,
        }
    }

    fn apply(&mut self, action: Action) -> Result<(), String> {
        self.reduce(action)
    }

    fn effect(action: &Action) -> Effect {
        match *action {
            Action::Gesture(gesture) => Effect::Gesture(gesture),
            Action::Start(_) | Action::ChooseRole(..) => Effect::NewScene,
            _ => Effect::Other,
        }
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn snapshot(&self) -> Self::Snapshot {
        (self.replay.clone(), (self.player, self.chosen_roles))
    }

    fn restore(&mut self, (replay, (player, chosen_roles)): Self::Snapshot) {
        self.player = player;
        self.chosen_roles = chosen_roles;
        self.show(replay);
    }

    fn work(&mut self, in_time: &dyn Fn() -> bool) {
        while self.replay.end().is_none() && in_time() {
            self.replay.look_ahead();
        }
    }

    fn tick(&mut self, seconds: f64) {
        self.play(seconds);
    }

    fn is_moving(&self) -> bool {
        self.playback.is_playing || self.is_gliding || self.replay.end().is_none()
    }

    fn revision(&self) -> (u64, u64) {
        (self.changes, u64::from(self.replay.step()) << 8 | u64::from(self.resting_progress()))
    }

    fn to_link(&self) -> String {
        self.write_link()
    }

    fn open_link(&mut self, link: &str) -> Result<(), LinkError> {
        self.read_link(link)
    }

    fn view(&self, store: &'static Store<Self>) -> Layout {
        view::layout(self, store)
    }
}
