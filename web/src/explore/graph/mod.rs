//! Explore on a named graph.

mod answer_key;
mod edit;
mod examples;
mod explain;
mod keys;
mod pointing;
mod snapshot;
#[cfg(test)]
mod tests;
mod text;
mod view;

use vereda::trace::{Entry, Look, Trace};
use vereda::{Algorithm, Error, Estimates, Options, Outcome, Searcher, Setting};
use vereda_formats::link::LinkError;
use vereda_formats::{GraphScene, Position};
use vereda_picture::Figures;
use vereda_picture::graph::{Drawing, figure};

use edit::{Edit, Editor, Tool};
pub use examples::EXAMPLES;

use super::view::settings::in_brief;
use super::world::{Purpose, World, scene_fields};
use super::{Caption, OnGraph as Explore};
use crate::graph_files::check_size;
use crate::shell::{Binding, Layout, Opening, message};
use crate::stage::{CameraMove, Gesture};
use crate::worker::Content;

type Action = super::Action<GraphScene>;

impl World for GraphScene {
    const MODE: &str = Self::MODE;
    const KEYS: &[Binding<Action>] = keys::KEYS;
    const NOUN: &str = "node";
    const SPEED: usize = 0;
    const COMPARISONS: [Algorithm; 4] =
        [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::Bfs];

    type Node = u32;
    type Editor = Editor;
    type Edit = Edit;
    type Snapshot = snapshot::Snapshot;

    fn welcome(_: Opening) -> Self {
        EXAMPLES[0].scene().expect("a test opens every example")
    }

    scene_fields!();

    fn check(&self) -> Result<(), String> {
        check_size(&self.graph)
    }

    fn caption(&self) -> Option<Caption> {
        EXAMPLES.iter().find(|example| example.is(self)).map(examples::Example::to_caption)
    }

    fn offers(algorithm: Algorithm) -> bool {
        !algorithm.needs_grid()
    }

    fn has_use_for(setting: Setting) -> bool {
        !setting.needs_grid() && setting != Setting::Heuristic
    }

    fn exact(&self, _: usize) -> Options {
        Options::new(Algorithm::Dijkstra)
    }

    fn start(
        &self,
        searcher: &mut Searcher<u32>,
        _: usize,
        options: &Options,
        _: bool,
    ) -> Result<(), Error> {
        let (start, goals) = self.ends().ok_or(Error::NotStarted)?;
        searcher.start_in(&self.graph, start, goals, options)
    }

    fn advance<'a>(
        &self,
        searcher: &'a mut Searcher<u32>,
        steps: u64,
        purpose: Purpose<u32>,
    ) -> Result<&'a Outcome<u32>, Error> {
        match purpose {
            Purpose::Recording(trace) => searcher.record_in(&self.graph, steps, trace),
            Purpose::Timing | Purpose::Answering => searcher.advance_in(&self.graph, steps),
        }
    }

    fn looks(&self, trace: &Trace<u32>, step: u32) -> Vec<Look<u32>> {
        trace.looks_in(&self.graph, step)
    }

    fn name(explore: &Explore, node: u32) -> String {
        explore.scene.graph.name(node).to_owned()
    }

    fn figure(value: f64) -> String {
        figure(value)
    }

    /// h is f less g as they are shown, so that the sum shown is right.
    fn figures(entry: &Entry<u32>, options: &Options) -> Figures {
        let shown = |value| figure(value).parse().unwrap_or(value);
        match Self::priority_name(options) {
            "f" => {
                let (g, priority) = (shown(entry.cost), shown(entry.priority));
                Figures { g, h: (priority - g).max(0.0), priority }
            }
            "g" => Figures { g: entry.cost, h: 0.0, priority: shown(entry.cost) },
            _ => Figures { g: entry.cost, h: entry.estimate, priority: shown(entry.priority) },
        }
    }

    fn priority_name(options: &Options) -> &'static str {
        if options.uses_estimates() { Figures::priority_name(options) } else { "g" }
    }

    fn summary(explore: &Explore, pane: usize) -> Vec<String> {
        let options = explore.options_of(pane);
        let estimates = match explore.scene.graph.estimates() {
            _ if options.algorithm.info().is_from_both_ends => Some("no estimates"),
            _ if !options.uses_estimates() => None,
            Estimates::Given => Some("given estimates"),
            Estimates::StraightLine(_) => Some("straight-line estimates"),
            Estimates::Zero => Some("no estimates"),
        };
        let settings = options
            .algorithm
            .info()
            .settings
            .iter()
            .filter_map(|&setting| in_brief(setting, options));
        let guarantee =
            explore.runs.trace(pane).outcome().map(|outcome| outcome.guarantee.to_string());
        estimates.map(str::to_owned).into_iter().chain(settings).chain(guarantee).collect()
    }

    fn invitation(explore: &Explore) -> String {
        explore.invitation().to_owned()
    }

    fn sequel(explore: &Explore, entry: &Entry<u32>, step: u32) -> String {
        explore.tie_at(entry, step) + &explore.improvements(step)
    }

    fn failure(explore: &Explore, outcome: &Outcome<u32>) -> String {
        explore.failure(outcome).to_owned()
    }

    fn describe(explore: &Explore, node: u32) -> String {
        let Self { graph, start, goals, .. } = &explore.scene;
        let role = match (*start == Some(node), goals.contains(&node)) {
            (true, true) => "The start and a goal",
            (true, false) => "The start",
            (false, true) => "A goal",
            (false, false) => "A node",
        };
        format!("{role} with h = {}", figure(graph.estimate_toward(node, goals)))
    }

    fn cursor(explore: &Explore) -> Option<u32> {
        explore.editor.cursor.filter(|_| explore.editor.has_focus)
    }

    fn is_predicting(explore: &Explore) -> bool {
        explore.editor.tool == Tool::Predict
    }

    /// The whole graph stays in sight, unless the user has zoomed in.
    fn reveal_frontier(explore: &mut Explore) {
        if let Some(taken) = explore
            .trace()
            .expansion(explore.position().step)
            .filter(|_| !explore.camera.is_fitted())
        {
            explore.camera.reveal(explore.editor.drawing.place(taken.point));
        }
    }

    fn edit(explore: &mut Explore, edit: Edit) -> Result<(), String> {
        explore.edit(edit)
    }

    fn gesture(explore: &mut Explore, pane: usize, gesture: Gesture) -> Result<(), String> {
        explore.gesture(pane, gesture)
    }

    fn move_camera(explore: &mut Explore, command: CameraMove) {
        // Nodes may have been put past the edge of the drawing since it was made.
        if command == CameraMove::Fit && explore.is_pinned() {
            explore.editor.drawing = Drawing::new(&explore.scene.graph);
            explore.camera.set_world(explore.editor.drawing.extent());
        }
        let drawing = &explore.editor.drawing;
        let subject = explore.subject().map_or(drawing.extent() / 2.0, |node| drawing.place(node));
        explore.camera.apply(command, subject);
    }

    fn open(explore: &mut Explore, content: Content) -> Result<(), String> {
        let scene = Self::from_link(&content.graph.unwrap_or_default()).map_err(message)?;
        explore.replace_scene(Self { panes: explore.own_panes(), ..scene });
        Ok(())
    }

    fn forget_scene(explore: &mut Explore) {
        explore.inspected = None;
        explore.editor.begin(&explore.scene.graph);
        // A step a second suits a graph from a course, and would never finish a town.
        let is_small = explore.scene.graph.nodes().len() <= 60;
        explore.playback.speed = if is_small { Self::SPEED } else { vereda_formats::Scene::SPEED };
    }

    fn follow_change(explore: &mut Explore) {
        explore.editor.follow(&explore.scene);
        explore.camera.set_world(explore.editor.drawing.extent());
        explore.inspected =
            explore.inspected.filter(|node| explore.scene.graph.nodes().contains(node));
    }

    fn snapshot(explore: &Explore) -> Self::Snapshot {
        explore.take_snapshot()
    }

    fn restore(explore: &mut Explore, snapshot: Self::Snapshot) {
        explore.restore_snapshot(snapshot);
    }

    /// The text as it was typed, with its comments and any line that is not yet whole.
    fn extras(explore: &Explore) -> String {
        explore.editor.draft.as_ref().map_or_default(|draft| draft.text.clone())
    }

    fn open_extras(explore: &mut Explore, extras: &str) {
        if !extras.is_empty() {
            explore.editor.shows_text = true;
            explore.type_text(extras.to_owned());
        }
    }

    fn layout(explore: &Explore, store: view::Store) -> Layout {
        view::layout(explore, store)
    }
}
