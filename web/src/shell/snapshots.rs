//! Undo and redo for a mode whose whole state is small enough to keep as links.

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

    /// Takes the present state's link, and gives the one to return to.
    pub fn exchange(&mut self, now: String, is_undo: bool) -> Option<String> {
        let (from, to) = if is_undo {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        from.pop().inspect(|_| to.push(now))
    }
}
