//! Explore: edit a map, and step through searches on it.

mod action;
mod editing;
mod examples;
mod explain;
mod keys;
mod picture;
mod predict;
mod results;
mod runs;
mod scenario;
mod snapshot;
#[cfg(test)]
mod tests;
mod timeline;
mod view;
mod welcome;

use std::cell::RefCell;
use std::rc::Rc;

use vereda::{Grid, Point, Rect};
use vereda_formats::Scene;
use vereda_formats::link::LinkError;
use vereda_picture::LABELLED_SCALE;

use action::Action;
use editing::{Editor, Tool};
use runs::{Focus, Runs};

use crate::shell::playback::{Playback, Transport};
use crate::shell::{Binding, Effect, Layout, Mode, Opening, Store};
use crate::stage::Camera;
use crate::stage::cells::{centre, extent};
use crate::worker::Content;

pub struct Explore {
    /// The unit can always stand at both of its ends.
    scene: Scene,
    runs: Runs,
    /// The map as the latest snapshot has it.
    saved_cells: RefCell<Rc<snapshot::Cells>>,
    /// Differs for each scene that has replaced another.
    scene_number: u32,
    /// Where the ends were moved to make room for a large unit, and where they were before.
    displaced_ends: Option<[[Point; 2]; 2]>,
    notice: Option<String>,
    editor: Editor,
    camera: Camera,
    playback: Playback,
    /// Whether the timeline goes neighbour by neighbour.
    is_fine: bool,
    /// The pane that the side panel explains.
    active: usize,
    inspected: Option<Point>,
    /// The example that the scene is, unchanged, so that its caption is true.
    example: Option<&'static examples::Example>,
    scenario: Option<scenario::Scenario>,
    guesses: predict::Guesses,
}

impl Explore {
    fn with_scene(scene: Scene) -> Self {
        let mut explore = Self {
            runs: Runs::default(),
            saved_cells: RefCell::default(),
            scene_number: 0,
            displaced_ends: None,
            notice: None,
            editor: Editor::default(),
            camera: Camera::new(extent(&scene.grid)),
            playback: timeline::PLAYBACK,
            is_fine: false,
            active: 0,
            inspected: None,
            example: None,
            scenario: None,
            guesses: predict::Guesses::default(),
            scene,
        };
        explore.scene_changed();
        explore
    }

    /// What the user can see of the active pane's figures; nothing while they fly past.
    fn focus(&self) -> Option<Focus> {
        let view = self.camera.view();
        let labelled =
            (view.scale >= LABELLED_SCALE).then(|| view.visible(self.scene.grid.bounds()));
        let area = labelled.or(self.inspected.map(Rect::cell)).unwrap_or_default();
        (!self.playback.is_playing).then_some(Focus {
            pane: self.active,
            step: self.position().step,
            area,
        })
    }

    /// Brings all that follows from the scene into line with it.
    fn scene_changed(&mut self) {
        let bounds = self.scene.grid.bounds();
        self.runs.restart(self.scene.panes.len());
        self.guesses.latest = None;
        self.example = examples::EXAMPLES.iter().find(|example| example.is(&self.scene));
        self.scenario.iter_mut().for_each(|scenario| scenario.follow(&self.scene));
        self.camera.set_world(extent(&self.scene.grid));
        self.active = self.active.min(self.scene.panes.len() - 1);
        self.inspected = self.inspected.filter(|&cell| bounds.contains(cell));
    }
}

impl Mode for Explore {
    const NAME: &str = Scene::MODE;
    const KEYS: &[Binding<Action>] = keys::KEYS;
    const TRANSPORT: Option<fn(Transport) -> Action> = Some(Action::Transport);
    const OPEN: Option<fn(Content) -> Action> = Some(Action::Open);

    type Action = Action;
    type Snapshot = snapshot::Snapshot;

    fn new(opening: Opening) -> Self {
        Self::with_scene(welcome::scene(opening.is_portrait))
    }

    fn apply(&mut self, action: Action) -> Result<(), String> {
        self.reduce(action)
    }

    fn effect(action: &Action) -> Effect {
        match action {
            Action::Gesture(_, gesture) => Effect::Gesture(*gesture),
            Action::Open(_) | Action::Example(_) => Effect::NewScene,
            _ => Effect::Other,
        }
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn snapshot(&self) -> Self::Snapshot {
        self.take_snapshot()
    }

    fn restore(&mut self, snapshot: Self::Snapshot) {
        self.restore_snapshot(snapshot);
    }

    fn work(&mut self, in_time: &dyn Fn() -> bool) {
        self.runs.work(&self.scene, self.focus(), in_time);
    }

    fn tick(&mut self, seconds: f64) {
        self.play(seconds);
    }

    fn is_moving(&self) -> bool {
        self.playback.is_playing || self.runs.is_working() || self.runs.is_recalling(self.focus())
    }

    fn revision(&self) -> (u64, u64) {
        let position = self.scene.position;
        let looks = position.looks.map_or(0, |looks| u64::from(looks) + 1);
        (self.runs.generation(), looks << 32 | u64::from(position.step))
    }

    fn to_link(&self) -> String {
        self.scene.to_link()
    }

    fn open_link(&mut self, link: &str) -> Result<(), LinkError> {
        self.replace_scene(Scene::from_link(link)?);
        Ok(())
    }

    fn extras(&self) -> String {
        self.scenario.as_ref().map_or_default(|scenario| scenario.sealed.to_string())
    }

    fn open_extras(&mut self, extras: &str) {
        self.scenario = scenario::Scenario::unseal(extras);
        self.scenario.iter_mut().for_each(|scenario| scenario.follow(&self.scene));
    }

    fn map(&self) -> Option<&Grid> {
        Some(&self.scene.grid)
    }

    fn view(&self, store: &'static Store<Self>) -> Layout {
        view::layout(self, store)
    }
}
