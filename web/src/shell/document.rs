//! A mode's model with its undo stack. Every action of the user's passes through here.

use std::collections::VecDeque;

use vereda_formats::link::LinkError;

use super::{Effect, Mode, Snapshot};
use crate::stage::Gesture;

/// Past either of these, the oldest changes are forgotten.
const MOST_BYTES: usize = 128 << 20;
const MOST_CHANGES: usize = 500;

pub struct Document<M: Mode> {
    pub mode: M,
    past: VecDeque<M::Snapshot>,
    future: Vec<M::Snapshot>,
    /// The model as the pointer that is down found it. All that the pointer does is one change.
    before_press: Option<M::Snapshot>,
}

impl<M: Mode> Document<M> {
    pub fn new(mode: M) -> Self {
        Self { mode, past: VecDeque::new(), future: Vec::new(), before_press: None }
    }

    /// An error is a message for the user, and leaves the model as it was.
    pub fn apply(&mut self, action: M::Action) -> Result<(), String> {
        let effect = M::effect(&action);
        if matches!(effect, Effect::NewScene | Effect::Gesture(Gesture::Press { .. })) {
            self.end_press();
        }
        let before = self.mode.snapshot();
        let applied = self.mode.apply(action);
        let has_changed = !before.is_same(&self.mode.snapshot());
        match effect {
            _ if has_changed && applied.is_err() => self.mode.restore(before),
            Effect::Gesture(Gesture::Press { .. }) => self.before_press = Some(before),
            Effect::Gesture(Gesture::Cancel) => {
                let now = self.mode.snapshot();
                if let Some(before) =
                    self.before_press.take().filter(|before| !before.is_same(&now))
                {
                    self.mode.restore(before);
                }
            }
            // A game may play on under a held pointer, so a stroke is undone to where it first changed it.
            _ if has_changed
                && self.before_press.as_ref().is_some_and(|held| held.is_same(&before)) =>
            {
                self.before_press = Some(before);
            }
            _ if has_changed && self.before_press.is_none() => self.push(before),
            _ => {}
        }
        if matches!(effect, Effect::Gesture(Gesture::Release { .. })) {
            self.end_press();
        }
        applied
    }

    /// Opens a link as a change that can be undone.
    pub fn open_link(&mut self, link: &str) -> Result<(), LinkError> {
        self.end_press();
        let before = self.mode.snapshot();
        self.mode.open_link(link)?;
        self.push(before);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_press();
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(self.mode.snapshot());
            self.mode.restore(earlier);
        }
    }

    pub fn redo(&mut self) {
        self.end_press();
        if let Some(later) = self.future.pop() {
            self.past.push_back(self.mode.snapshot());
            self.mode.restore(later);
        }
    }

    fn end_press(&mut self) {
        if let Some(before) = self.before_press.take() {
            self.push(before);
        }
    }

    /// Keeps the model as it was `before`, if it has changed since.
    fn push(&mut self, before: M::Snapshot) {
        if before.is_same(&self.mode.snapshot()) {
            return;
        }
        self.future.clear();
        self.past.push_back(before);
        let mut bytes: usize = self.past.iter().map(Snapshot::bytes).sum();
        // The latest change can always be undone, however large it is.
        while self.past.len() > MOST_CHANGES || (bytes > MOST_BYTES && self.past.len() > 1) {
            bytes =
                bytes.saturating_sub(self.past.pop_front().map_or_default(|oldest| oldest.bytes()));
        }
    }
}
