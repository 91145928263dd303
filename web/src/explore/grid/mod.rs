//! Explore on a grid.

mod edit;
mod editing;
mod examples;
mod explain;
mod keys;
mod map_rules;
mod mesh_examples;
#[cfg(test)]
mod mesh_tests;
mod picture;
mod placing;
mod rule_examples;
#[cfg(test)]
mod rule_tests;
mod scenario;
mod snapshot;
#[cfg(test)]
mod tests;
mod units;
mod view;
mod welcome;

use vereda::trace::{Entry, Look, Trace};
use vereda::{
    Algorithm, Choice, Costs, End, Error, Grid, Options, Outcome, Point, Rect, Searcher, Setting,
};
use vereda_formats::link::LinkError;
use vereda_formats::{Position, Scene};
use vereda_picture::mesh::{MeshPicture, MeshView};
use vereda_picture::{Figures, GridView, LABELLED_SCALE, extent};

use edit::Edit;
use editing::{Editor, Tool};
pub use examples::{EXAMPLES, Example};
pub use explain::explain_work;
pub use mesh_examples::MESH_EXAMPLES;
pub use rule_examples::RULE_EXAMPLES;

use super::explain::Explanation;
use super::on_mesh;
use super::predict::CANDIDATES;
use super::view::settings::in_brief;
use super::world::{Purpose, World, scene_fields};
use super::{Caption, Focus, OnGrid as Explore};
use crate::shell::{Binding, Layout, Opening};
use crate::stage::{CameraMove, Gesture};
use crate::widgets::counted;
use crate::worker::Content;

type Action = super::Action<Scene>;

/// Predicting zooms in on the frontier and the goal, until a cell is this large.
const TAPPABLE_SCALE: f64 = 22.0;

impl Explore {
    fn view(&self) -> GridView {
        self.camera.view().of(self.scene.rules().moves)
    }

    /// What is inspected may instead be a node of a search on the mesh.
    fn inspected_cell(&self) -> Option<Point> {
        self.inspected.filter(|&cell| self.scene.grid.bounds().contains(cell))
    }
}

/// Whether the grid's regions tell for certain which cells can be reached.
fn has_sure_regions(scene: &Scene) -> bool {
    let grid = &scene.grid;
    scene.avoid.is_empty() && grid.portals().is_empty() && grid.one_way_cells().next().is_none()
}

fn is_on_mesh(scene: &Scene, pane: usize) -> bool {
    scene.panes[pane].algorithm.needs_mesh()
}

impl World for Scene {
    const MODE: &str = Self::MODE;
    const KEYS: &[Binding<Action>] = keys::KEYS;
    const NOUN: &str = "cell";
    /// A search of any length plays in a few seconds.
    const SPEED: usize = super::timeline::SPEEDS.len() - 2;
    const COMPARISONS: [Algorithm; 4] =
        [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::Hpa];

    type Node = Point;
    type Editor = Editor;
    type Edit = Edit;
    type Snapshot = snapshot::Snapshot;

    fn welcome(opening: Opening) -> Self {
        welcome::scene(opening.is_portrait)
    }

    scene_fields!();

    fn add_pane(&mut self, options: Options) {
        self.unit_costs[self.panes.len()] = self.unit_costs[0].clone();
        self.panes.push(options);
    }

    fn remove_pane(&mut self, pane: usize) {
        self.panes.remove(pane);
        self.unit_costs[pane] = Costs::new();
        self.unit_costs[pane..].rotate_left(1);
    }

    fn caption(&self) -> Option<Caption> {
        let example = EXAMPLES
            .iter()
            .chain(RULE_EXAMPLES)
            .chain(MESH_EXAMPLES)
            .find(|example| example.is(self))?;
        Some(Caption { title: example.title, text: example.caption, subject: example.subject })
    }

    fn grid(&self) -> Option<&Grid> {
        Some(&self.grid)
    }

    fn offers(_: Algorithm) -> bool {
        true
    }

    fn has_use_for(_: Setting) -> bool {
        true
    }

    fn exact(&self, pane: usize) -> Options {
        let Options { rules, within, .. } = self.panes[pane];
        let algorithm = if is_on_mesh(self, pane) { Algorithm::Polyanya } else { Algorithm::AStar };
        Options { rules, within, ..Options::new(algorithm) }
    }

    fn is_same_query(&self, one: usize, other: usize) -> bool {
        units::is_same_unit(self, one, other)
            && self.panes[one].within == self.panes[other].within
            && is_on_mesh(self, one) == is_on_mesh(self, other)
    }

    fn refusal(&self, pane: usize) -> Option<String> {
        self.panes.get(pane).filter(|options| !options.nearest)?;
        let error = units::check_end(self, pane, End::Start, self.start).err()?;
        Some(format!("For this unit, {error}. Move the start, or change the unit."))
    }

    fn start(
        &self,
        searcher: &mut Searcher,
        pane: usize,
        options: &Options,
        is_recorded: bool,
    ) -> Result<(), Error> {
        picture::draw_searches();
        self.start_search(searcher, pane, options)?;
        // On a large map each of these builds an index, which is a frame's work of its own.
        let filter = self.filter(pane);
        if options.algorithm.needs_mesh() {
            return Ok(());
        } else if is_recorded {
            self.grid.with(&filter).path_cost(&[self.start], options.rules);
        } else if has_sure_regions(self) {
            self.grid.with(&filter).connects(self.start, self.goal, options.rules);
        }
        Ok(())
    }

    fn advance<'a>(
        &self,
        searcher: &'a mut Searcher,
        steps: u64,
        purpose: Purpose<Point>,
    ) -> Result<&'a Outcome, Error> {
        match purpose {
            Purpose::Recording(trace) => searcher.record(&self.grid, steps, trace),
            Purpose::Timing => searcher.advance_exhaustively(&self.grid, steps),
            Purpose::Answering => searcher.advance(&self.grid, steps),
        }
    }

    fn looks(&self, trace: &Trace, step: u32) -> Vec<Look> {
        trace.looks(&self.grid, step)
    }

    fn labelled_area(explore: &Explore) -> Option<Rect> {
        let view = explore.view();
        let labelled =
            (view.scale >= LABELLED_SCALE).then(|| view.visible(explore.scene.grid.bounds()));
        Some(labelled.or(explore.inspected_cell().map(Rect::cell)).unwrap_or_default())
    }

    fn knows(trace: &Trace, focus: Focus) -> bool {
        trace.knows(focus.step, focus.area)
    }

    fn recall(&self, searcher: &mut Searcher, trace: &mut Trace, focus: Focus) {
        searcher.recall(&self.grid, 2048, trace, focus.step, focus.area).ok();
    }

    fn name(explore: &Explore, node: Point) -> String {
        on_mesh::name(explore.trace(), node).unwrap_or_else(|| node.to_string())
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

    fn priority_name(options: &Options) -> &'static str {
        Figures::priority_name(options)
    }

    fn summary(explore: &Explore, pane: usize) -> Vec<String> {
        let (asked, options) = (explore.scene.panes[pane].algorithm, explore.options_of(pane));
        let stand_in =
            (asked != options.algorithm).then(|| format!("runs {}", options.algorithm.title()));
        let setting = |&setting: &Setting| match setting {
            Setting::Heuristic => Some(options.heuristic_in_force().name().to_owned()),
            Setting::Cluster => Some(format!("clusters of {}", options.cluster)),
            _ => in_brief(setting, options),
        };
        let settings = options.algorithm.info().settings.iter().filter_map(setting);
        if let Some(Error::Unhandled(_, rule)) = explore.runs.error(pane) {
            return vec![format!("off: it does not handle {rule}")];
        }
        let unit = explore
            .unit_in_brief(pane)
            .into_iter()
            .chain(stand_in)
            .chain(explore.mesh_in_brief(pane));
        unit.chain(settings).chain([options.guarantee().to_string()]).collect()
    }

    fn invitation(explore: &Explore) -> String {
        let choosing = match explore.trace().expanded(0) {
            0 => String::new(),
            count => format!(
                "Several places lie nearest the goal, and finding the cheapest has expanded {}. ",
                counted(count, "cell")
            ),
        };
        choosing + "Press [Play] to watch, or draw on the map."
    }

    fn sequel(explore: &Explore, entry: &Entry, step: u32) -> String {
        explore.particulars(entry, step)
    }

    fn failure(explore: &Explore, outcome: &Outcome) -> String {
        explore.failure(outcome)
    }

    fn arrival(explore: &Explore, end: Point) -> String {
        explore.arrival(end)
    }

    fn describe(explore: &Explore, node: Point) -> String {
        on_mesh::describe(explore.trace(), node)
            .unwrap_or_else(|| explain::describe(&explore.scene, explore.active, node))
    }

    fn cursor(explore: &Explore) -> Option<Point> {
        explore.editor.cursor.shown()
    }

    fn is_predicting(explore: &Explore) -> bool {
        explore.editor.tool == Tool::Predict
    }

    /// Shows the goal and the next cell, among the others that come soon so that the camera gives
    /// nothing away. A view that the user chose and that shows them all stays.
    fn reveal_frontier(explore: &mut Explore) {
        if explore.trace().mesh().is_some() {
            return;
        }
        let (_, soon) = explore.trace().frontier(explore.position().step, CANDIDATES);
        let block = soon
            .iter()
            .map(|entry| Rect::cell(entry.point))
            .fold(Rect::cell(explore.scene.goal), Rect::union);
        let view = explore.view();
        let is_in_sight = view.visible(block.grown(1)) == block.grown(1);
        if !is_in_sight || (explore.camera.is_fitted() && view.scale < TAPPABLE_SCALE) {
            let (corner, size) = view.block(block.grown(3));
            explore.camera.frame(view.to_map(corner), view.to_map(corner + size), TAPPABLE_SCALE);
        }
    }

    fn edit(explore: &mut Explore, edit: Edit) -> Result<(), String> {
        explore.edit(edit)
    }

    fn gesture(explore: &mut Explore, pane: usize, gesture: Gesture) -> Result<(), String> {
        explore.gesture(pane, gesture)
    }

    fn move_camera(explore: &mut Explore, command: CameraMove) {
        let (node, view) = (explore.subject().unwrap_or(explore.scene.start), explore.view());
        let on_mesh = MeshPicture::place(explore.trace(), node)
            .map(|place| MeshView::of_grid(*view).to_map(place));
        let subject = on_mesh.unwrap_or_else(|| view.place(node));
        explore.camera.apply(command, subject);
    }

    fn open(explore: &mut Explore, content: Content) -> Result<(), String> {
        explore.open(content)
    }

    fn forget_scene(explore: &mut Explore) {
        explore.editor.scenario = None;
        explore.editor.stroke = None;
        explore.editor.edited.clear();
        explore.editor.entrance = None;
        explore.editor.has_own_units = false;
    }

    fn follow_change(explore: &mut Explore) {
        let scene = &explore.scene;
        explore.editor.scenario.iter_mut().for_each(|scenario| scenario.follow(scene));
        explore.camera.set_world(extent(&scene.grid, scene.rules().moves));
        explore.inspected = explore.inspected.filter(|&cell| scene.grid.bounds().contains(cell));
        explore.editor.entrance.take_if(|&mut cell| !scene.grid.bounds().contains(cell));
        explore.follow_units();
    }

    fn snapshot(explore: &Explore) -> Self::Snapshot {
        explore.take_snapshot()
    }

    fn restore(explore: &mut Explore, snapshot: Self::Snapshot) {
        explore.restore_snapshot(snapshot);
    }

    fn extras(explore: &Explore) -> String {
        explore.editor.scenario.as_ref().map_or_default(|scenario| scenario.sealed.to_string())
    }

    fn open_extras(explore: &mut Explore, extras: &str) {
        explore.editor.scenario = scenario::Scenario::unseal(extras);
        Self::follow_change(explore);
    }

    fn layout(explore: &Explore, store: view::Store) -> Layout {
        view::layout(explore, store)
    }
}
