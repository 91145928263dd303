//! Explore on a mesh of the user's own: drawn as obstacles, or read from a file.

mod editing;
mod keys;
mod picture;
#[cfg(test)]
mod tests;
mod view;
mod welcome;

use vereda::trace::{Entry, Look, Trace};
use vereda::{Algorithm, Error, Options, Outcome, Point, Searcher, Setting};
use vereda_formats::link::LinkError;
use vereda_formats::{MeshScene, Position};
use vereda_picture::Figures;
use vereda_picture::mesh::{MeshPicture, MeshView};

use editing::{Edit, Editor, Tool};

use super::explain::Explanation;
use super::world::{Purpose, World, scene_fields};
use super::{Caption, OnMesh as Explore, on_mesh};
use crate::shell::{Binding, Layout, Opening, message};
use crate::stage::{CameraMove, Gesture};
use crate::worker::Content;

type Action = super::Action<MeshScene>;

/// Its copies share their meshes. The number is that of the scene.
pub struct Snapshot(MeshScene, u32);

impl crate::shell::Snapshot for Snapshot {
    fn is_same(&self, other: &Self) -> bool {
        let mut moved = self.0.clone();
        moved.position = other.0.position;
        moved == other.0
    }

    fn bytes(&self) -> usize {
        400 * self.0.mesh().polygon_count() / std::sync::Arc::strong_count(self.0.mesh())
    }
}

impl Explore {
    fn view(&self) -> MeshView {
        MeshView::of_scene(self.camera.view(), &self.scene)
    }
}

impl World for MeshScene {
    const MODE: &str = Self::MODE;
    const KEYS: &[Binding<Action>] = keys::KEYS;
    const NOUN: &str = "node";
    const SPEED: usize = vereda_formats::Scene::SPEED;
    const COMPARISONS: [Algorithm; 4] =
        [Algorithm::Polyanya, Algorithm::Funnel, Algorithm::Waypoints, Algorithm::Polyanya];

    type Node = Point;
    type Editor = Editor;
    type Edit = Edit;
    type Snapshot = Snapshot;

    fn welcome(_: Opening) -> Self {
        welcome::scene().expect("a test opens it")
    }

    scene_fields!();

    fn caption(&self) -> Option<Caption> {
        welcome::caption(self)
    }

    fn offers(algorithm: Algorithm) -> bool {
        algorithm.needs_mesh()
    }

    fn has_use_for(setting: Setting) -> bool {
        setting.is_for_meshes()
    }

    fn exact(&self, _: usize) -> Options {
        Options::new(Algorithm::Polyanya)
    }

    fn start(
        &self,
        searcher: &mut Searcher,
        _: usize,
        options: &Options,
        _: bool,
    ) -> Result<(), Error> {
        self.start_search(searcher, options)
    }

    fn advance<'a>(
        &self,
        searcher: &'a mut Searcher,
        steps: u64,
        purpose: Purpose<Point>,
    ) -> Result<&'a Outcome, Error> {
        match purpose {
            Purpose::Recording(trace) => searcher.record_on(self.mesh(), steps, trace),
            Purpose::Timing | Purpose::Answering => {
                searcher.advance_exhaustively_on(self.mesh(), steps)
            }
        }
    }

    fn looks(&self, trace: &Trace, step: u32) -> Vec<Look> {
        trace.looks_on_mesh(step)
    }

    fn name(explore: &Explore, node: Point) -> String {
        on_mesh::name(explore.trace(), node).unwrap_or_default()
    }

    fn explain(explore: &Explore) -> Option<Explanation> {
        explore.explain_on_mesh()
    }

    fn skips_queue(explore: &Explore, entry: &Entry, step: u32) -> bool {
        explore.is_only_child(entry, step)
    }

    fn figure(value: f64) -> String {
        format!("{value:.2}")
    }

    fn figures(entry: &Entry, options: &Options) -> Figures {
        Figures::of(entry, options)
    }

    fn priority_name(_: &Options) -> &'static str {
        "f"
    }

    fn summary(explore: &Explore, pane: usize) -> Vec<String> {
        let guarantee = explore.options_of(pane).guarantee().to_string();
        explore.mesh_in_brief(pane).into_iter().chain([guarantee]).collect()
    }

    fn invitation(explore: &Explore) -> String {
        let what = if explore.is_drawn() { "the ends and the obstacles" } else { "the ends" };
        format!("Press [Play] to watch, or drag {what}.")
    }

    fn describe(explore: &Explore, node: Point) -> String {
        on_mesh::describe(explore.trace(), node).unwrap_or_default()
    }

    fn is_predicting(explore: &Explore) -> bool {
        explore.editor.tool == Tool::Predict
    }

    fn reveal_frontier(explore: &mut Explore) {
        let place = explore.subject().and_then(|node| MeshPicture::place(explore.trace(), node));
        if let Some(place) = place.filter(|_| !explore.camera.is_fitted()) {
            explore.camera.reveal(explore.view().to_map(place));
        }
    }

    fn edit(explore: &mut Explore, edit: Edit) -> Result<(), String> {
        explore.edit(edit)
    }

    fn gesture(explore: &mut Explore, pane: usize, gesture: Gesture) -> Result<(), String> {
        explore.gesture(pane, gesture)
    }

    fn move_camera(explore: &mut Explore, command: CameraMove) {
        let place = explore.subject().and_then(|node| MeshPicture::place(explore.trace(), node));
        explore.camera.apply(command, explore.view().to_map(place.unwrap_or(explore.scene.start)));
    }

    fn open(explore: &mut Explore, content: Content) -> Result<(), String> {
        let mut scene = Self::from_link(&content.mesh.unwrap_or_default()).map_err(message)?;
        scene.panes.clone_from(&explore.scene.panes);
        explore.replace_scene(scene);
        Ok(())
    }

    fn forget_scene(explore: &mut Explore) {
        explore.editor.let_go();
        explore.editor.cursor = explore.scene.start;
        if !explore.is_drawn() && Tool::DRAWING.contains(&explore.editor.tool) {
            explore.editor.tool = Tool::Move;
        }
    }

    fn follow_change(explore: &mut Explore) {
        explore.inspected = None;
        explore.camera.set_world(MeshView::extent(&explore.scene));
    }

    fn snapshot(explore: &Explore) -> Snapshot {
        Snapshot(explore.scene.clone(), explore.scene_number)
    }

    fn restore(explore: &mut Explore, Snapshot(mut scene, number): Snapshot) {
        if std::mem::replace(&mut explore.scene_number, number) == number {
            scene.position = explore.scene.position;
        }
        explore.scene = scene;
        Self::forget_scene(explore);
        explore.scene_changed();
    }

    fn layout(explore: &Explore, store: view::Store) -> Layout {
        view::layout(explore, store)
    }
}
