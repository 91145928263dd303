//! Draws a search at one step. The app's canvas and exported pictures differ only in their [`Pen`].
//!
//! The work follows the pixels in view, not the size of the map or of the trace.

mod cells;
mod colour;
#[cfg(feature = "export")]
pub mod export;
mod figures;
mod hierarchy;
mod jumps;
mod labels;
mod palette;
mod parents;
mod pen;
mod routes;
mod view;
mod walker;

use vereda::trace::{Look, Trace, Verdict};
use vereda::{Algorithm, Grid, Options, Point};
use vereda_formats::{Position, Scene};

pub use colour::Colour;
pub use figures::Figures;
pub use labels::ARROWS as LABELLED_SCALE;
pub use palette::Palette;
pub use pen::{Align, Pen, Stroke};
pub use view::View;

/// The most cells of IDA*'s stack that are drawn.
const MOST_STACKED: usize = 2000;

/// One pane of a scene, at one place on the timeline.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    /// The map and the ends.
    pub scene: &'a Scene,
    /// The pane's settings.
    pub options: &'a Options,
    /// Its search on the scene's map, as far as that is recorded.
    pub trace: &'a Trace,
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
        let position = self.position.within(self.trace.steps());
        let mut looked = Vec::new();
        let mut pending = Vec::new();
        if let Some(count) = position.looks {
            looked = self.trace.looks(&self.scene.grid, position.step);
            pending = looked.split_off(looked.len().min(count as usize));
        }
        let painter = Painter {
            scene: self.scene,
            grid: &self.scene.grid,
            options: self.trace.options().unwrap_or(self.options),
            trace: self.trace,
            step: position.step,
            look: looked.last().copied(),
            pending,
            palette: self.palette,
            view: *view,
        };
        painter.cells(pen);
        match painter.options.algorithm {
            Algorithm::Hpa => painter.hierarchy(pen, self.edited),
            Algorithm::Jps | Algorithm::JpsPlus => painter.jumps(pen),
            Algorithm::Rectangles => painter.walker(pen),
            _ => {
                painter.marks(pen);
                painter.parents(pen);
            }
        }
        painter.routes(pen);
        painter.ends(pen);
        painter.labels(pen);
    }
}

/// What every layer of a picture needs. Each layer is a method, in a file of its own.
struct Painter<'a> {
    scene: &'a Scene,
    grid: &'a Grid,
    options: &'a Options,
    trace: &'a Trace,
    step: u32,
    /// When going neighbour by neighbour: the one being looked at, and those still to come.
    look: Option<Look>,
    pending: Vec<Look>,
    palette: &'a Palette,
    view: View,
}

impl Painter<'_> {
    /// Whether the search expands cell after cell, so that they are shaded and labelled.
    fn is_cellwise(&self) -> bool {
        use Algorithm::{Hpa, Jps, JpsPlus, Rectangles};
        !matches!(self.options.algorithm, Hpa | Jps | JpsPlus | Rectangles)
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

    /// IDA*'s stack. Earlier rounds have expanded most of it, so the cells' visits do not show it.
    fn stack(&self) -> Vec<Point> {
        let limit = if self.options.algorithm == Algorithm::Ida {
            MOST_STACKED
        } else {
            return Vec::new();
        };
        let stacked = self.trace.frontier(self.step, limit).1.into_iter().map(|entry| entry.point);
        stacked.filter(|&point| self.unreached().all(|other| other != point)).collect()
    }

    /// The cells that this step will add to the frontier, but has not yet.
    fn unreached(&self) -> impl Iterator<Item = Point> {
        let new = self.pending.iter().filter(|look| matches!(look.verdict, Verdict::New(_)));
        new.map(|look| look.point)
    }
}
