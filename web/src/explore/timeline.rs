//! Moving along the timeline that the panes share.
//!
//! The scene's position is where the user asked to be. It may lie past what is recorded so far,
//! or at [`Position::END`], which follows the end through edits.

use vereda::Outcome;
use vereda::trace::Trace;
use vereda_formats::Position;

use super::{Explore, World};
use crate::shell::playback::{Speed, Transport};

pub const SPEEDS: &[Speed] = &[
    Speed::PerSecond(1),
    Speed::PerSecond(3),
    Speed::PerSecond(10),
    Speed::PerSecond(30),
    Speed::PerSecond(120),
    Speed::PerSecond(1000),
    Speed::PerSecond(10_000),
    Speed::Whole(20),
    Speed::Whole(6),
    Speed::Whole(2),
];

/// Past this many in one frame, neighbours would go by unseen, so whole steps are taken.
const MOST_LOOKS: u32 = 8;

impl<W: World> Explore<W> {
    /// The active pane's.
    pub(super) fn trace(&self) -> &Trace<W::Node> {
        self.runs.trace(self.active)
    }

    /// The moment that is shown.
    pub(super) fn position(&self) -> Position {
        self.scene.position().within(self.runs.length())
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.is_end(self.scene.position())
    }

    /// Whether every search has ended by `position`, with the neighbours of its last step.
    fn is_end(&self, position: Position) -> bool {
        self.runs.traces().enumerate().all(|(pane, trace)| {
            self.outcome_at(position, trace).is_some() || self.refusal(pane).is_some()
        })
    }

    /// How a search ended, if by `position` it has done all that it does.
    pub(super) fn outcome_at<'a>(
        &self,
        position: Position,
        trace: &'a Trace<W::Node>,
    ) -> Option<&'a Outcome<W::Node>> {
        let Position { step, looks } = position.within(trace.steps());
        let has_looked = |count: u32| count as usize >= self.scene.looks(trace, step).len();
        trace.outcome().filter(|_| step == trace.steps() && looks.is_none_or(has_looked))
    }

    fn seek(&mut self, position: Position) {
        self.scene.set_position(if self.is_end(position) {
            Position::END
        } else {
            position.within(self.runs.length())
        });
    }

    fn look_count(&self, step: u32) -> u32 {
        let counts = self.runs.traces().map(|trace| self.scene.looks(trace, step).len());
        counts.max().unwrap_or_default() as u32
    }

    fn forward(&mut self) {
        let Position { step, looks } = self.position();
        self.seek(match looks {
            Some(looks) if looks < self.look_count(step) => {
                Position { step, looks: Some(looks + 1) }
            }
            _ => Position { step: step + 1, looks: self.is_fine.then_some(0) },
        });
    }

    fn back(&mut self) {
        let Position { step, looks } = self.position();
        let looks = looks.or(self.is_fine.then(|| self.look_count(step))).unwrap_or_default();
        self.seek(if looks > 0 {
            Position { step, looks: Some(looks - 1) }
        } else {
            let step = step.saturating_sub(1);
            Position { step, looks: self.is_fine.then(|| self.look_count(step)) }
        });
    }

    pub(super) fn transport(&mut self, command: Transport) {
        self.playback.apply(command);
        match command {
            Transport::Toggle if self.playback.is_playing => {
                self.runs.is_halted = false;
                if self.is_at_end() {
                    self.scene.set_position(Position::default());
                }
            }
            Transport::Forward => self.forward(),
            Transport::Back => self.back(),
            Transport::Start => self.scene.set_position(Position::default()),
            Transport::End => self.scene.set_position(Position::END),
            Transport::Seek(step) => self.seek(Position::at(step)),
            _ => {}
        }
    }

    pub(super) fn play(&mut self, seconds: f64) {
        let due = self.playback.advance(seconds, self.runs.length());
        if self.is_fine && due <= MOST_LOOKS {
            (0..due).for_each(|_| self.forward());
        } else if due > 0 && self.scene.position().step <= self.runs.length() {
            self.seek(Position::at(self.scene.position().step.saturating_add(due)));
        }
        let has_no_search = self.runs.is_complete() && self.runs.length() == 0;
        self.playback.is_playing &= !(self.is_at_end() || self.runs.is_halted || has_no_search);
    }

    pub(super) fn run_until(&mut self, node: W::Node) -> Result<(), String> {
        let step = self.trace().visit(node).expanded();
        let step =
            step.ok_or_else(|| format!("this search does not expand {}", W::name(self, node)))?;
        self.transport(Transport::Seek(step));
        Ok(())
    }
}
