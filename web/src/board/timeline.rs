//! Moving through the turns, and through each turn's glide.

use super::Board;
use crate::shell::playback::{Playback, Speed, Transport};

const SPEEDS: &[Speed] = &[
    Speed::PerSecond(1),
    Speed::PerSecond(2),
    Speed::PerSecond(3),
    Speed::PerSecond(5),
    Speed::PerSecond(10),
    Speed::PerSecond(30),
    Speed::Whole(2),
];

pub const PLAYBACK: Playback = Playback::new(SPEEDS, 1);

/// A single step glides no faster than this many turns a second, so that it can be followed.
const FASTEST_GLIDE: f64 = 3.0;

impl Board {
    pub(super) fn is_at_end(&self) -> bool {
        self.position().next_turn().is_none()
    }

    /// The progress in 255ths, as a link holds it: whole, unless the pieces are paused mid-move.
    pub(super) fn resting_progress(&self) -> u8 {
        let is_moving = self.playback.is_playing || self.is_gliding;
        if is_moving { u8::MAX } else { (self.progress * 255.0).round() as u8 }
    }

    pub(super) fn seek(&mut self, turn: u32) {
        self.replay.go_to(turn);
        self.progress = 1.0;
        self.is_gliding = false;
    }

    fn begin_turn(&mut self) {
        if !self.is_at_end() {
            self.replay.go_to(self.replay.step() + 1);
            self.progress = 0.0;
        }
    }

    /// The turns up to the last that has orders.
    fn ordered_turns(&self) -> u32 {
        self.replay
            .commands()
            .iter()
            .rfind(|(_, orders)| !orders.is_empty())
            .map_or(0, |(turn, _)| turn + 1)
    }

    /// Playback waits for a person, but not in the turns that they have played already.
    fn awaits_orders(&self) -> bool {
        self.takes_orders() && self.replay.step() >= self.ordered_turns()
    }

    pub(super) fn transport(&mut self, command: Transport) {
        let is_paused_mid_move = self.resting_progress() < u8::MAX;
        self.playback.apply(command);
        match command {
            Transport::Toggle if !self.playback.is_playing => {
                self.is_gliding = false;
                self.progress = f64::from(self.resting_progress()) / 255.0;
            }
            Transport::Toggle if self.progress >= 1.0 => {
                if self.is_at_end() {
                    self.seek(0);
                }
                self.begin_turn();
            }
            Transport::Forward => {
                if !is_paused_mid_move {
                    self.begin_turn();
                }
                self.is_gliding = true;
            }
            _ => command.target(self.replay.step()).map_or((), |turn| self.seek(turn)),
        }
    }

    /// Plays one turn; after a person's, the reply too.
    pub(super) fn end_turn(&mut self) {
        if self.takes_orders() && self.awaits_next() {
            self.seek(self.replay.step());
            self.playback.is_playing = false;
            self.transport(Transport::Toggle);
        } else {
            self.transport(Transport::Forward);
        }
    }

    /// Whether playback would stop by itself at the person's next turn.
    fn awaits_next(&self) -> bool {
        self.replay.step() + 2 >= self.ordered_turns()
    }

    pub(super) fn play(&mut self, seconds: f64) {
        let rate = self.playback.rate(self.replay.furthest());
        if self.playback.is_playing {
            self.progress += rate * seconds;
            while self.progress >= 1.0 && self.playback.is_playing {
                let beyond = self.progress - 1.0;
                self.playback.is_playing = !self.is_at_end() && !self.awaits_orders();
                if self.playback.is_playing {
                    self.begin_turn();
                    self.progress = beyond;
                }
            }
        } else if self.is_gliding {
            self.progress += rate.min(FASTEST_GLIDE) * seconds;
        }
        self.progress = self.progress.min(1.0);
        self.is_gliding &= self.progress < 1.0 && !self.playback.is_playing;
    }
}
