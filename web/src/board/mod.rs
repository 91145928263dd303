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
use vereda_games::board::{Game, PieceId, Role, Settings, Side, State};

use action::Action;
use orbit::Orbit;
use record::Record;

use crate::shell::playback::{Playback, Transport};
use crate::shell::{Binding, Layout, Mode, Opening, Snapshots, Store};

/// A defensive side against an attacking one, with pursuits and captures within a few turns.
const WELCOME: (usize, u32) = (150, 18);

#[expect(clippy::struct_excessive_bools, reason = "they vary independently")]
pub struct Board {
    record: Record,
    /// The index of the state that is shown, or being moved into.
    shown: usize,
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
    /// Whether the record begins with a link's snapshot rather than with the seed's first position.
    is_resumed: bool,
    history: Snapshots,
    /// Counts the changes that a link would show.
    changes: u64,
}

impl Board {
    fn state(&self) -> &State {
        self.record.state(self.shown)
    }

    fn game(&self) -> &Game {
        self.record.game()
    }

    /// Whether the next turn is a person's.
    fn takes_orders(&self) -> bool {
        self.player == Some(self.state().to_move) && !self.is_at_end()
    }

    fn show_record(&mut self, record: Record, shown: usize) {
        self.orbit.set_board(record.game().lattice());
        (self.record, self.selected, self.playback.is_playing) = (record, None, false);
        self.is_resumed = false;
        self.seek(shown);
    }
}

impl Mode for Board {
    const NAME: &str = "board";
    const KEYS: &[Binding<Action>] = keys::KEYS;
    const TRANSPORT: Option<fn(Transport) -> Action> = Some(Action::Transport);

    type Action = Action;

    fn new(opening: Opening) -> Self {
        let game = Game::new(Settings::new(WELCOME.0, WELCOME.1)).expect("its size is allowed");
        Self {
            orbit: Orbit::new(game.lattice()),
            record: Record::new(game),
            shown: 0,
            progress: 1.0,
            is_gliding: false,
            playback: timeline::PLAYBACK,
            player: None,
            selected: None,
            chosen_roles: [None; 2],
            shows_zones: true,
            shows_pursuits: true,
            is_calm: opening.is_calm,
            is_resumed: false,
            history: Snapshots::default(),
            changes: 0,
        }
    }

    fn apply(&mut self, action: Action) -> Result<(), String> {
        self.reduce(action)
    }

    fn work(&mut self, in_time: &dyn Fn() -> bool) {
        while in_time() && self.record.extend() {}
    }

    fn tick(&mut self, seconds: f64) {
        self.play(seconds);
    }

    fn is_moving(&self) -> bool {
        self.playback.is_playing || self.is_gliding || !self.record.is_complete()
    }

    fn revision(&self) -> (u64, u64) {
        (self.changes, (self.shown as u64) << 8 | u64::from(self.resting_progress()))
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
