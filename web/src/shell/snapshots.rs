//! Undo and redo for a mode whose whole state is small enough to keep as links.

use super::Mode;

/// Past this, the oldest are forgotten.
const MOST: usize = 500;

#[derive(Default)]
pub struct Snapshots {
    past: Vec<String>,
    future: Vec<String>,
}

impl Snapshots {
    /// Keeps the link of the state before a change.
    pub fn push(&mut self, link: String) {
        self.future.clear();
        self.past.drain(..self.past.len().saturating_sub(MOST));
        self.past.push(link);
    }

    pub fn can(&self, is_undo: bool) -> bool {
        !if is_undo { &self.past } else { &self.future }.is_empty()
    }

    /// Undoes or redoes in the mode that holds these snapshots.
    pub fn travel<M: Mode>(
        mode: &mut M,
        snapshots: fn(&mut M) -> &mut Self,
        is_undo: bool,
    ) -> Result<(), String> {
        let (now, Self { past, future }) = (mode.to_link(), snapshots(mode));
        let (from, to) = if is_undo { (past, future) } else { (future, past) };
        let Some(link) = from.pop() else { return Ok(()) };
        to.push(now);
        mode.open_link(&link).map_err(|error| error.to_string())
    }
}
