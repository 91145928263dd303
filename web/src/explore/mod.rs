//! Explore: edit a grid, a graph or a mesh, and step through searches on it.
//!
//! The panes, the timeline, the explanations and the predictions are the same on any [`World`].

mod action;
mod explain;
mod graph;
mod grid;
mod mesh;
mod on_mesh;
mod predict;
mod results;
mod runs;
mod timeline;
mod view;
mod world;

use glam::DVec2;
use vereda::Grid;
use vereda_formats::link::LinkError;
use vereda_formats::{GraphScene, MeshScene, Scene};

use action::Action;
use runs::{Focus, Runs};
use world::World;

use crate::shell::playback::{Playback, Transport};
use crate::shell::{Binding, Effect, Layout, Mode, Opening, Store};
use crate::stage::{Camera, CameraMove};
use crate::worker::Content;

pub type OnGrid = Explore<Scene>;
pub type OnGraph = Explore<GraphScene>;
pub type OnMesh = Explore<MeshScene>;

pub struct Explore<W: World> {
    scene: W,
    editor: W::Editor,
    runs: Runs<W::Node>,
    /// Differs for each scene that has replaced another.
    scene_number: u32,
    /// Counts the changes to the extras that leave the scene as it is.
    keystrokes: u64,
    notice: Option<String>,
    camera: Camera,
    playback: Playback,
    /// Whether the timeline goes neighbour by neighbour.
    is_fine: bool,
    /// The pane that the side panel explains.
    active: usize,
    inspected: Option<W::Node>,
    /// That of the example that the scene is, unchanged, so that it is true.
    caption: Option<Caption>,
    guesses: predict::Guesses<W::Node>,
}

/// The link of the example on a graph that has this index.
pub fn graph_example(index: usize) -> String {
    let scene = graph::EXAMPLES.get(index).and_then(|example| example.scene().ok());
    scene.map_or_default(|scene| scene.to_link())
}

/// What an example is about.
#[derive(Clone, Copy)]
pub struct Caption {
    title: &'static str,
    text: &'static str,
    /// The pane that it is mostly about.
    subject: usize,
}

impl<W: World> Explore<W> {
    fn with_scene(scene: W) -> Self {
        let mut explore = Self {
            scene,
            editor: W::Editor::default(),
            runs: Runs::default(),
            scene_number: 0,
            keystrokes: 0,
            notice: None,
            camera: Camera::new(DVec2::ONE),
            playback: Playback::new(timeline::SPEEDS, W::SPEED),
            is_fine: false,
            active: 0,
            inspected: None,
            caption: None,
            guesses: predict::Guesses::default(),
        };
        explore.begin_scene();
        explore
    }

    /// What the user can see of the active pane's figures; nothing while they fly past.
    fn focus(&self) -> Option<Focus> {
        let area = W::labelled_area(self).filter(|_| !self.playback.is_playing)?;
        Some(Focus { pane: self.active, step: self.position().step, area })
    }

    /// Brings all that follows from the scene into line with it.
    fn scene_changed(&mut self) {
        self.runs.restart(self.scene.panes().len());
        self.guesses.latest = None;
        self.active = self.active.min(self.scene.panes().len() - 1);
        self.caption = self.scene.caption();
        W::follow_change(self);
    }

    fn replace_scene(&mut self, scene: W) {
        self.scene = scene;
        self.begin_scene();
    }

    fn begin_scene(&mut self) {
        self.is_fine = self.scene.position().looks.is_some();
        self.playback.pause();
        self.scene_number = self.runs.generation() as u32;
        W::forget_scene(self);
        self.scene_changed();
        self.camera.apply(CameraMove::Fit, DVec2::ZERO);
        self.active = self.caption.map_or(self.active, |caption| caption.subject);
    }
}

impl<W: World> Mode for Explore<W> {
    const NAME: &'static str = W::MODE;
    const KEYS: &'static [Binding<Action<W>>] = W::KEYS;
    const TRANSPORT: Option<fn(Transport) -> Action<W>> = Some(Action::Transport);
    const OPEN: Option<fn(Content) -> Action<W>> = Some(Action::Open);

    type Action = Action<W>;
    type Snapshot = W::Snapshot;

    fn new(opening: Opening) -> Self {
        Self::with_scene(W::welcome(opening))
    }

    fn apply(&mut self, action: Action<W>) -> Result<(), String> {
        self.reduce(action)
    }

    fn effect(action: &Action<W>) -> Effect {
        match action {
            Action::Gesture(_, gesture) => Effect::Gesture(*gesture),
            Action::Open(_) | Action::Show(_) => Effect::NewScene,
            _ => Effect::Other,
        }
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn snapshot(&self) -> W::Snapshot {
        W::snapshot(self)
    }

    fn restore(&mut self, snapshot: W::Snapshot) {
        W::restore(self, snapshot);
    }

    fn work(&mut self, in_time: &dyn Fn() -> bool) {
        self.runs.work(&self.scene, self.focus(), in_time);
    }

    fn tick(&mut self, seconds: f64) {
        self.play(seconds);
    }

    fn is_moving(&self) -> bool {
        self.playback.is_playing
            || self.runs.is_working()
            || self.runs.is_recalling::<W>(self.focus())
    }

    fn revision(&self) -> (u64, u64) {
        let position = self.scene.position();
        let looks = position.looks.map_or(0, |looks| u64::from(looks) + 1);
        (self.runs.generation() + self.keystrokes, looks << 32 | u64::from(position.step))
    }

    fn to_link(&self) -> String {
        self.scene.link()
    }

    fn open_link(&mut self, link: &str) -> Result<(), LinkError> {
        let scene = W::read_link(link)?;
        scene.check().map_err(LinkError::invalid)?;
        self.replace_scene(scene);
        Ok(())
    }

    fn extras(&self) -> String {
        W::extras(self)
    }

    fn open_extras(&mut self, extras: &str) {
        W::open_extras(self, extras);
    }

    fn map(&self) -> Option<&Grid> {
        self.scene.grid()
    }

    fn view(&self, store: &'static Store<Self>) -> Layout {
        W::layout(self, store)
    }
}
