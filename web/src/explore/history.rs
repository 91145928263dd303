//! Undo and redo. Swapping a change with the scene turns it into its own inverse.

use std::collections::VecDeque;

use vereda::{Point, Rules};
use vereda_formats::Scene;

/// Past this, the oldest changes are forgotten.
const MOST_BYTES: usize = 128 << 20;

pub enum Change {
    Edit(Edit),
    Whole(Box<Scene>),
}

/// The scene as it was before an edit.
pub struct Edit {
    /// In the order in which they were overwritten.
    pub cells: Vec<(Point, u8)>,
    ends: (Point, Point),
    rules: Rules,
}

impl Edit {
    pub fn before(scene: &Scene) -> Self {
        Self { cells: Vec::new(), ends: (scene.start, scene.goal), rules: scene.rules() }
    }

    pub fn differs_from(&self, scene: &Scene) -> bool {
        !self.cells.is_empty() || self.ends != (scene.start, scene.goal)
    }

    pub fn swap(&mut self, scene: &mut Scene) {
        self.cells.reverse();
        for (point, cell) in &mut self.cells {
            let current = scene.grid.get(*point).unwrap_or_default();
            scene.grid.set(*point, std::mem::replace(cell, current)).ok();
        }
        (scene.start, scene.goal) = std::mem::replace(&mut self.ends, (scene.start, scene.goal));
        scene.set_rules(std::mem::replace(&mut self.rules, scene.rules()));
    }
}

impl Change {
    pub fn before_edit(scene: &Scene) -> Self {
        Self::Edit(Edit::before(scene))
    }

    /// Leaves the grid's indexes behind, since they are many times its size.
    pub fn whole(mut scene: Scene) -> Self {
        scene.grid.forget_indexes();
        Self::Whole(Box::new(scene))
    }

    fn swap(self, scene: &mut Scene) -> Self {
        match self {
            Self::Edit(mut edit) => {
                edit.swap(scene);
                Self::Edit(edit)
            }
            Self::Whole(other) => Self::whole(std::mem::replace(scene, *other)),
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Edit(edit) => size_of::<Self>() + size_of_val(&edit.cells[..]),
            Self::Whole(scene) => size_of::<Scene>() + scene.grid.cells().len(),
        }
    }
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Change>,
    future: VecDeque<Change>,
}

impl History {
    pub fn push(&mut self, change: Change) {
        self.future.clear();
        let mut bytes: usize = self.past.iter().chain([&change]).map(Change::bytes).sum();
        while let Some(oldest) = self.past.pop_front_if(|_| bytes > MOST_BYTES) {
            bytes -= oldest.bytes();
        }
        self.past.push_back(change);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// If there was anything to undo: whether it replaced the whole scene.
    pub fn undo(&mut self, scene: &mut Scene) -> Option<bool> {
        travel(&mut self.past, &mut self.future, scene)
    }

    /// As [`Self::undo`].
    pub fn redo(&mut self, scene: &mut Scene) -> Option<bool> {
        travel(&mut self.future, &mut self.past, scene)
    }
}

fn travel(
    from: &mut VecDeque<Change>,
    to: &mut VecDeque<Change>,
    scene: &mut Scene,
) -> Option<bool> {
    let change = from.pop_back()?.swap(scene);
    let is_whole = matches!(change, Change::Whole(_));
    to.push_back(change);
    Some(is_whole)
}
