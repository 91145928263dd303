//! What Undo keeps of a graph's scene. Snapshots share a graph that no edit has touched.

use std::rc::Rc;

use vereda::{NamedGraph, Options, Space};
use vereda_formats::Position;

use super::Explore;

pub struct Snapshot {
    graph: Rc<NamedGraph>,
    start: Option<u32>,
    goals: Vec<u32>,
    panes: Vec<Options>,
    /// These come back only with a scene that was replaced.
    position: Position,
    scene_number: u32,
}

impl crate::shell::Snapshot for Snapshot {
    fn is_same(&self, other: &Self) -> bool {
        (self.start, &self.goals, &self.panes) == (other.start, &other.goals, &other.panes)
            && (Rc::ptr_eq(&self.graph, &other.graph) || self.graph == other.graph)
    }

    fn bytes(&self) -> usize {
        (90 * self.graph.nodes().len() + 50 * self.graph.edges().len())
            / Rc::strong_count(&self.graph)
    }
}

impl Explore {
    pub(super) fn take_snapshot(&self) -> Snapshot {
        let (scene, mut saved) = (&self.scene, self.editor.saved.borrow_mut());
        if saved.revision() != scene.graph.revision() {
            *saved = scene.graph.clone().into();
        }
        Snapshot {
            graph: saved.clone(),
            start: scene.start,
            goals: scene.goals.clone(),
            panes: scene.panes.clone(),
            position: scene.position,
            scene_number: self.scene_number,
        }
    }

    pub(super) fn restore_snapshot(&mut self, snapshot: Snapshot) {
        let is_edited = self.scene.graph.revision() != snapshot.graph.revision();
        let is_renumbered = self.scene.graph.nodes() != snapshot.graph.nodes();
        self.scene.graph.clone_from(&snapshot.graph);
        self.editor.saved.replace(snapshot.graph);
        self.scene.start = snapshot.start;
        self.scene.goals = snapshot.goals;
        self.scene.panes = snapshot.panes;
        let is_replaced = std::mem::replace(&mut self.scene_number, snapshot.scene_number)
            != snapshot.scene_number;
        if is_replaced {
            self.scene.position = snapshot.position;
        }
        if is_replaced || (is_edited && !self.is_pinned()) {
            self.editor.lay_out(&self.scene.graph);
        }
        self.inspected.take_if(|_| is_replaced || is_renumbered);
        self.editor.let_go();
        self.scene_changed();
    }
}
