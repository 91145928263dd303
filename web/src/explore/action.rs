//! What a user can do in Explore, and the reducer.

use vereda::Options;
use vereda_formats::{Position, Scene};

use super::{Explore, World};
use crate::shell::message;
use crate::shell::playback::Transport;
use crate::stage::{CameraMove, Gesture};
use crate::worker::Content;

pub enum Action<W: World> {
    Transport(Transport),
    SetFine(bool),
    /// Goes to the step that expands this node in the active pane.
    RunUntil(W::Node),
    /// Stops a long search, or lets it go on.
    Halt(bool),

    Gesture(usize, Gesture),
    Camera(CameraMove),
    Inspect(Option<W::Node>),
    Edit(W::Edit),
    Open(Content),
    /// Replaces the scene, as with an example.
    Show(Box<W>),

    SetOptions(usize, Options),
    Activate(usize),
    AddPane,
    RemovePane(usize),
}

impl<W: World> Explore<W> {
    pub(super) fn reduce(&mut self, action: Action<W>) -> Result<(), String> {
        match action {
            Action::Transport(command) => self.transport(command),
            Action::SetFine(is_fine) => {
                self.is_fine = is_fine;
                self.scene.set_position(Position::at(self.scene.position().step));
            }
            Action::RunUntil(node) => self.run_until(node)?,
            Action::Halt(is_halted) => self.runs.is_halted = is_halted,
            Action::Gesture(_, gesture) if self.camera.follow(gesture) => {}
            Action::Gesture(pane, gesture) => W::gesture(self, pane, gesture)?,
            Action::Camera(command) => W::move_camera(self, command),
            Action::Inspect(node) => self.inspected = node,
            Action::Edit(edit) => W::edit(self, edit)?,
            Action::Open(content) => W::open(self, content)?,
            Action::Show(scene) => self.replace_scene(*scene),
            Action::SetOptions(pane, options) => self.set_options(pane, options)?,
            Action::Activate(pane) => self.activate(pane),
            Action::AddPane => self.add_pane(),
            Action::RemovePane(pane) => {
                let count = self.scene.panes().len();
                if count > 1 && pane < count {
                    self.scene.remove_pane(pane);
                    self.scene_changed();
                }
            }
        }
        Ok(())
    }

    /// Has the panel explain this pane.
    pub(super) fn activate(&mut self, pane: usize) {
        if pane != self.active {
            self.guesses.latest = None;
            // Each search on a mesh has nodes of its own.
            let is_on_mesh = |pane: usize| {
                self.scene.panes().get(pane).is_some_and(|options| options.algorithm.needs_mesh())
            };
            if is_on_mesh(pane) || is_on_mesh(self.active) {
                self.inspected = None;
            }
        }
        self.active = pane.min(self.scene.panes().len() - 1);
    }

    /// The node that the user is most likely looking at.
    pub(super) fn subject(&self) -> Option<W::Node> {
        let current = || Some(self.trace().expansion(self.position().step)?.point);
        W::cursor(self).or(self.inspected).or_else(current)
    }

    fn set_options(&mut self, pane: usize, options: Options) -> Result<(), String> {
        options.check().map_err(message)?;
        if let Some(slot) = self.scene.panes_mut().get_mut(pane) {
            *slot = Options { rules: slot.rules, ..options };
            self.inspected.take_if(|_| options.algorithm.needs_mesh());
            self.active = pane;
            self.scene_changed();
        }
        Ok(())
    }

    /// With the first of the usual comparisons that no pane shows yet, under the same conventions.
    fn add_pane(&mut self) {
        let panes = self.scene.panes();
        if panes.len() < Scene::MAX_PANES {
            let is_new = |&algorithm: &_| panes.iter().all(|pane| pane.algorithm != algorithm);
            let algorithm = W::COMPARISONS.into_iter().find(is_new).unwrap_or(W::COMPARISONS[0]);
            let Options { rules, within, ties, repeats, goal_test, .. } = panes[0];
            self.scene.add_pane(Options {
                rules,
                within,
                ties,
                repeats,
                goal_test,
                ..Options::new(algorithm)
            });
            self.scene_changed();
        }
    }
}
