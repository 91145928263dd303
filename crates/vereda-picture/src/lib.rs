//! Draws a search at one step. The app's canvas and exported pictures differ only in their [`Pen`].
//!
//! [`Picture`] draws a grid, and its work follows the pixels in view, not the size of the map or of
//! the trace. [`graph`] draws named graphs and search trees, and [`mesh`] the searches on meshes.

mod cells;
mod colour;
#[cfg(feature = "export")]
pub mod export;
mod figures;
pub mod graph;
mod grid_view;
mod ground;
mod hexes;
mod hierarchy;
mod jumps;
mod labels;
pub mod mesh;
mod numbers;
mod palette;
mod parents;
mod pen;
mod routes;
mod rules;
mod text;
mod view;
mod walker;

use std::collections::HashMap;

use vereda::trace::{CellState, Look, Trace, Verdict};
use vereda::{Expands, Filter, Grid, Options, Point, Range, Repeats, Setting};
use vereda_formats::{Position, Scene};

pub use colour::Colour;
pub use figures::Figures;
pub use grid_view::{GridView, extent};
pub use ground::Ground;
pub use labels::ARROWS as LABELLED_SCALE;
use mesh::{MeshPicture, MeshView};
pub use palette::Palette;
pub use pen::{Align, Pen, Stroke};
pub use view::View;

/// The most cells of a frontier that are drawn over cells expanded before.
const MOST_STACKED: usize = 2000;

/// One pane of a scene, at one place on the timeline.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    /// The map and the ends.
    pub scene: &'a Scene,
    /// The index of the pane.
    pub pane: usize,
    /// Its search on the scene's map, as far as that is recorded.
    pub trace: &'a Trace,
    /// What its unit can reach, if the scene shows that.
    pub range: Option<&'a Range>,
    /// The moment to show. Past the end of the trace, it shows the end.
    pub position: Position,
    /// The cells of the latest edit, to mark what was repaired around them.
    pub edited: &'a [Point],
    /// The colours.
    pub palette: &'a Palette,
}

impl Picture<'_> {
    /// Draws the part of the map that `view` shows.
    pub fn draw(&self, pen: &mut dyn Pen, view: &View) {
        self.painter(view).paint(pen, self.edited);
    }

    /// Draws only what is there before any search. A program that calls only this is much smaller.
    pub fn draw_map(&self, pen: &mut dyn Pen, view: &View) {
        let painter = self.painter_of_steps(view);
        painter.cells(pen);
        painter.terrain_marks(pen);
        painter.rules(pen);
        painter.ends(pen);
    }

    /// The layers of its search, if that is on the grid's mesh.
    pub fn on_mesh(&self, view: &View) -> MeshPicture<'_> {
        let Self { trace, position, palette, .. } = *self;
        MeshPicture { trace, position, view: MeshView::of_grid(*view), palette }
    }

    /// Draws the same, with the expanded cells numbered in order if they are large enough. A cell
    /// that was expanded more than once has its latest number.
    pub fn draw_numbered(&self, pen: &mut dyn Pen, view: &View) {
        let painter = self.painter(view);
        Painter { numbered: painter.expansions(), ..painter }.paint(pen, self.edited);
    }

    fn painter(&self, view: &View) -> Painter<'_> {
        let Position { step, looks } = self.position.within(self.trace.steps());
        let mut looked = looks.map_or_default(|_| self.trace.looks(&self.scene.grid, step));
        let pending = looked.split_off(looked.len().min(looks.unwrap_or_default() as usize));
        Painter { look: looked.last().copied(), pending, ..self.painter_of_steps(view) }
    }

    /// One that knows nothing of going neighbour by neighbour.
    fn painter_of_steps(&self, view: &View) -> Painter<'_> {
        Painter {
            scene: self.scene,
            grid: &self.scene.grid,
            options: self.trace.options().unwrap_or(&self.scene.panes[self.pane]),
            filter: self.scene.filter(self.pane),
            ground: Ground::new(self.scene, self.pane, self.palette),
            range: self.range,
            trace: self.trace,
            step: self.position.within(self.trace.steps()).step,
            on_mesh: self.on_mesh(view),
            look: None,
            pending: Vec::new(),
            palette: self.palette,
            view: view.of(self.scene.rules().moves),
            numbered: HashMap::new(),
        }
    }
}

/// What every layer of a picture needs. Each layer is a method, in a file of its own.
struct Painter<'a> {
    scene: &'a Scene,
    grid: &'a Grid,
    options: &'a Options,
    filter: Filter,
    ground: Ground<'a>,
    range: Option<&'a Range>,
    trace: &'a Trace,
    step: u32,
    on_mesh: MeshPicture<'a>,
    /// When going neighbour by neighbour: the one being looked at, and those still to come.
    look: Option<Look>,
    pending: Vec<Look>,
    palette: &'a Palette,
    view: GridView,
    /// The cells that show their place in the order of expansion, with the steps that expanded them.
    numbered: HashMap<Point, u32>,
}

impl Painter<'_> {
    fn paint(&self, pen: &mut dyn Pen, edited: &[Point]) {
        self.cells(pen);
        self.terrain_marks(pen);
        match self.options.algorithm.info().expands {
            Expands::Cells | Expands::Segments => {
                self.frontier_marks(pen);
                self.parents(pen);
            }
            Expands::JumpPoints => self.jumps(pen),
            Expands::Entrances => self.hierarchy(pen, edited),
            Expands::Nothing => self.walker(pen),
            Expands::Corners | Expands::Polygons | Expands::Intervals => return self.mesh(pen),
        }
        self.rules(pen);
        self.routes(pen);
        self.ends(pen);
        self.labels(pen);
        self.numbers(pen);
    }

    fn mesh(&self, pen: &mut dyn Pen) {
        self.on_mesh.draw(pen);
        if let Some(shrunk) = self.trace.mesh().filter(|_| self.options.rules.radius > 0.0) {
            mesh::clearance(pen, &self.on_mesh.view, shrunk, self.palette);
        }
        self.rules(pen);
        self.ends(pen);
    }

    /// Whether the search comes back to cells as a matter of course: in rounds, or by other paths.
    fn expands_again(&self) -> bool {
        let Options { algorithm, repeats, depth, .. } = *self.options;
        self.trace.round(self.step).is_some()
            || (repeats == Repeats::Tree && algorithm.reads(Setting::Repeats))
            || (depth.is_some() && algorithm.reads(Setting::Depth))
    }

    /// Whether the search expands cell after cell, so that they are shaded and labelled.
    fn is_cellwise(&self) -> bool {
        matches!(self.options.algorithm.info().expands, Expands::Cells | Expands::Segments)
    }

    /// Whether the search has given a cell its own colour.
    fn is_shaded(&self, point: Point) -> bool {
        self.is_cellwise() && self.trace.visit(point).at(self.step) != CellState::Unseen
    }

    fn is_end(&self, point: Point) -> bool {
        point == self.scene.start || self.scene.goals().any(|goal| goal == point)
    }

    fn is_over(&self) -> bool {
        self.trace.outcome().is_some() && self.step == self.trace.steps() && self.pending.is_empty()
    }

    /// Adds a straight line between two cells.
    fn link(&self, pen: &mut dyn Pen, from: Point, to: Point) {
        pen.line(self.view.centre(from), self.view.centre(to));
    }

    /// The step as of which `point` is drawn: the one before, if this step has yet to look at it.
    fn step_of(&self, point: Point) -> u32 {
        self.step - u32::from(self.pending.iter().any(|look| look.point == point))
    }

    /// The frontier of a search that expands cells again, which the cells' first visits do not show.
    fn stack(&self) -> Vec<Point> {
        if !self.expands_again() {
            return Vec::new();
        }
        let stacked =
            self.trace.frontier(self.step, MOST_STACKED).1.into_iter().map(|entry| entry.point);
        stacked.filter(|&point| self.unreached().all(|other| other != point)).collect()
    }

    /// The cells that this step will add to the frontier, but has not yet.
    fn unreached(&self) -> impl Iterator<Item = Point> {
        let new = self.pending.iter().filter(|look| matches!(look.verdict, Verdict::New(_)));
        new.map(|look| look.point)
    }
}
