//! Draws a search on a mesh: over a grid's cells, or on a floor of the user's own.

mod cones;
mod corridor;
mod floor;
mod sight_lines;
mod view;

use glam::DVec2;
use vereda::trace::{CellState, Entry, Shape, Trace};
use vereda::{Expands, Mesh, Point, Vec2};
use vereda_formats::Position;

pub use cones::cone_colours;
pub use floor::FloorPicture;
pub(crate) use floor::clearance;
pub use view::{MeshView, distance_to_segment};

use crate::{Align, Colour, Palette, Pen, Stroke};

/// With more polygons than this in view, their edges would only be a haze.
const MOST_POLYGONS: usize = 12_000;
/// Nodes show their numbers while no more than this many want one.
const MOST_NUMBERS: usize = 60;
/// How near a pointer must be to a corner or an interval, unless that is less than the way from a
/// cell's centre to its corner.
const REACH: f64 = 16.0;

/// What a search has done on its mesh, at one place on the timeline. It draws neither walls nor ends.
#[derive(Clone, Copy)]
pub struct MeshPicture<'a> {
    /// The search, as far as it is recorded. One that was not on a mesh draws nothing.
    pub trace: &'a Trace,
    /// The moment to show. Past the end of the trace, it shows the end.
    pub position: Position,
    /// Where the mesh is drawn.
    pub view: MeshView,
    /// The colours.
    pub palette: &'a Palette,
}

/// A node that the search has reached.
#[derive(Clone, Copy)]
struct Reached {
    node: Point,
    shape: Shape,
    /// The step that expanded it, unless it waits on the frontier.
    expanded: Option<u32>,
}

/// What every layer needs. Each algorithm's layers are in a file of their own.
struct Painter<'a> {
    trace: &'a Trace,
    mesh: &'a Mesh,
    view: MeshView,
    palette: &'a Palette,
    step: u32,
    reached: Vec<Reached>,
    /// The node that this step took, unless the search is over.
    current: Option<Entry>,
    /// When going neighbour by neighbour: those looked at so far.
    looked: Option<Vec<Point>>,
    is_over: bool,
}

impl<'a> MeshPicture<'a> {
    /// Draws the part that is in view.
    pub fn draw(&self, pen: &mut dyn Pen) {
        let Some((painter, options)) = self.painter().zip(self.trace.options()) else { return };
        match options.algorithm.info().expands {
            Expands::Polygons => painter.corridor(pen),
            Expands::Intervals => painter.cones(pen),
            _ => painter.sight_lines(pen),
        }
        if let Some(&node) = painter.looked.iter().flatten().last() {
            self.outline(pen, node, Stroke::solid(self.palette.path, 2.5));
        }
        if let Some(outcome) = self.trace.outcome().filter(|_| painter.is_over) {
            painter.path(pen, &outcome.any_angle_path);
        }
    }

    /// Marks a node.
    pub fn outline(&self, pen: &mut dyn Pen, node: Point, stroke: Stroke) {
        let Some((shape, mesh)) = self.trace.shape(node).zip(self.trace.mesh()) else { return };
        match shape {
            Shape::Start(place) | Shape::Goal(place) => {
                pen.circle(self.view.to_screen(place), 16.0);
            }
            Shape::Corner(place) => pen.circle(self.view.to_screen(place), 10.0),
            Shape::Polygon(index) => pen.polygon(&self.view.outline(mesh.polygon(index))),
            Shape::Interval { root, ends: [one, other], .. } => {
                pen.polygon(&self.view.outline(&[root, one, other]));
            }
        }
        pen.stroke(stroke);
    }

    /// The node that a pointer `at` means, of those reached so far. One on the frontier goes first.
    pub fn node_at(&self, at: DVec2) -> Option<Point> {
        let painter = self.painter()?;
        let under: Vec<usize> = painter.mesh.polygons_at(self.view.place_at(at)).collect();
        let distance = |reached: &Reached| {
            let distance = match reached.shape {
                Shape::Start(place) | Shape::Goal(place) | Shape::Corner(place) => {
                    self.view.to_screen(place).distance(at)
                }
                Shape::Polygon(index) => {
                    if under.contains(&index) {
                        0.0
                    } else {
                        f64::INFINITY
                    }
                }
                Shape::Interval { ends, .. } => {
                    distance_to_segment(at, ends.map(|end| self.view.to_screen(end)))
                }
            };
            let handicap = if reached.expanded.is_some() { REACH / 2.0 } else { 0.0 };
            (distance <= REACH.max(0.75 * self.view.view.scale))
                .then_some((distance + handicap, reached.node))
        };
        let nearest = painter
            .reached
            .iter()
            .filter_map(distance)
            .min_by(|one, other| one.0.total_cmp(&other.0));
        nearest.map(|(_, node)| node)
    }

    /// Where a node is, for a camera.
    pub fn place(trace: &Trace, node: Point) -> Option<Vec2> {
        Some(match trace.shape(node)? {
            Shape::Start(place) | Shape::Goal(place) | Shape::Corner(place) => place,
            Shape::Polygon(index) => trace.mesh()?.middle(index),
            Shape::Interval { ends: [one, other], .. } => (one + other) * 0.5,
        })
    }

    fn painter(&self) -> Option<Painter<'a>> {
        let (trace, mesh) = (self.trace, self.trace.mesh()?);
        let Position { step, looks } = self.position.within(trace.steps());
        let mut looked = looks
            .map(|_| trace.looks_on_mesh(step).iter().map(|look| look.point).collect::<Vec<_>>());
        let pending = looked
            .as_mut()
            .zip(looks)
            .map_or_default(|(looked, count)| looked.split_off(looked.len().min(count as usize)));
        let reached = trace.nodes_on_mesh().filter_map(|node| {
            let expanded = match trace.visit(node).at(step - u32::from(pending.contains(&node))) {
                CellState::Unseen => return None,
                CellState::Frontier => None,
                CellState::Expanded(step) => Some(step),
            };
            Some(Reached { node, shape: trace.shape(node)?, expanded })
        });
        let is_over = trace.outcome().is_some() && step == trace.steps() && pending.is_empty();
        let (reached, current) = (reached.collect(), trace.expansion(step).filter(|_| !is_over));
        Some(Painter {
            trace,
            mesh,
            view: self.view,
            palette: self.palette,
            step,
            reached,
            current,
            looked,
            is_over,
        })
    }
}

impl Painter<'_> {
    /// The edges between the polygons that are in view.
    fn edges(&self, pen: &mut dyn Pen) {
        let polygons = self.view.polygons(self.mesh);
        if polygons.len() > MOST_POLYGONS && pen.is_real_time() {
            return;
        }
        let edges = polygons.iter().flat_map(|&polygon| self.mesh.edges(polygon));
        // Two polygons have each, the one the other way round.
        for (ends, _) in
            edges.filter(|&([from, to], is_open)| is_open && (from.x, from.y) < (to.x, to.y))
        {
            self.view.add_line(pen, &ends);
        }
        let width = if polygons.len() > 600 { 0.6 } else { 1.1 };
        pen.stroke(Stroke::solid(self.palette.structure.faded(0.55), width));
    }

    fn fill_polygons(
        &self,
        pen: &mut dyn Pen,
        polygons: impl Iterator<Item = usize>,
        colour: Colour,
    ) {
        let outlines = polygons.map(|polygon| self.view.outline(self.mesh.polygon(polygon)));
        outlines
            .filter(|outline| self.view.shows(outline))
            .for_each(|outline| pen.polygon(&outline));
        pen.fill(colour);
    }

    fn dots(
        &self,
        pen: &mut dyn Pen,
        places: impl Iterator<Item = Vec2>,
        radius: f64,
        colour: Colour,
    ) {
        let dots =
            places.map(|place| self.view.to_screen(place)).filter(|&at| self.view.shows(&[at]));
        let dots: Vec<DVec2> = dots.collect();
        if dots.len() > 1500 {
            let corners: Vec<_> = dots.iter().map(|&at| at - 1.0).collect();
            return pen.squares(&corners, 2.0, colour);
        }
        let radius = radius * (self.view.view.scale / 18.0).clamp(0.55, 1.3);
        for at in dots {
            pen.circle(at, radius);
        }
        pen.paint(Some(colour), Some(Stroke::solid(colour.mix(self.palette.ink, 0.45), 1.0)));
    }

    /// Numbers some nodes as the tables do, each on a disc of `colour`.
    fn numbers(&self, pen: &mut dyn Pen, nodes: impl Iterator<Item = Point>, colour: Colour) {
        let label = |node| {
            Some((
                self.view.to_screen(MeshPicture::place(self.trace, node)?),
                self.trace.number_on_mesh(node)?,
            ))
        };
        let labels: Vec<_> =
            nodes.filter_map(label).filter(|&(at, _)| self.view.shows(&[at])).collect();
        if labels.len() > MOST_NUMBERS || self.view.view.scale < 9.0 {
            return;
        }
        let mut taken: Vec<DVec2> = Vec::new();
        for (at, number) in labels {
            if taken.iter().all(|other| other.distance(at) > 17.0) {
                let text = number.to_string();
                let size = DVec2::new(9.0 + 6.0 * text.len() as f64, 15.0);
                pen.rounded(at - size / 2.0, size, 7.5);
                pen.fill(colour);
                pen.text(&text, at, 10.5, Align::Centre, self.palette.ink);
                taken.push(at);
            }
        }
    }

    fn waiting(&self) -> impl Iterator<Item = &Reached> {
        self.reached.iter().filter(|reached| reached.expanded.is_none())
    }

    fn route_so_far(&self, pen: &mut dyn Pen, entry: &Entry) {
        self.view.add_line(pen, &self.trace.route_on_mesh(entry));
        pen.stroke(Stroke::dashed(self.palette.ink, 1.8));
    }

    fn path(&self, pen: &mut dyn Pen, path: &[Vec2]) {
        let width = (self.view.view.scale * 0.2).clamp(2.2, 4.0);
        self.view.add_line(pen, path);
        pen.stroke(Stroke::solid(self.palette.paper.faded(0.7), width + 2.0));
        self.view.add_line(pen, path);
        pen.stroke(Stroke::solid(self.palette.path, width));
    }

    /// Marks the place that the search is working from.
    fn focus(&self, pen: &mut dyn Pen, place: Vec2) {
        pen.circle(self.view.to_screen(place), 5.5);
        pen.paint(Some(self.palette.paper), Some(Stroke::solid(self.palette.ink, 2.2)));
    }
}
