use glam::DVec2;
use vereda::trace::Trace;
use vereda::{Audit, NamedGraph};
use vereda_formats::GraphScene;

use super::Drawing;
use super::curve::Curve;
use super::geometry::Bounds;
use super::moment::{Moment, Role};
use crate::{Colour, Palette, Pen, Stroke, View};

/// With more nodes and edges than this in view, they are drawn as one image.
const MOST_SHAPES: usize = 1600;
/// More marks of one kind than this would hide the graph.
pub(super) const MOST_MARKS: usize = 300;
/// A browser fills many short paths far faster than one long one.
const BATCH: usize = 32;

/// One search on a graph, at one step.
///
/// Expanded nodes are numbered in order. The start has a ring, a goal is a diamond, and the current
/// node is dark. Labels never overlap each other or a node: where there is no room they are left out.
///
/// ```
/// use vereda_picture::graph::{Drawing, GraphPicture};
/// use vereda_picture::{Palette, Pen, View};
///
/// fn draw_unsearched(pen: &mut dyn Pen, scene: &vereda_formats::GraphScene, size: glam::DVec2) {
///     let drawing = Drawing::new(&scene.graph);
///     let scale = (size / drawing.extent()).min_element();
///     let picture = GraphPicture {
///         scene,
///         drawing: &drawing,
///         trace: &vereda::trace::Trace::new(),
///         step: 0,
///         view: View { origin: glam::DVec2::ZERO, scale, size },
///         palette: &Palette::LIGHT,
///         audit: None,
///         selected_node: None,
///         selected_edge: None,
///         shows_figures: true,
///     };
///     picture.draw(pen);
/// }
/// ```
#[derive(Clone, Copy)]
pub struct GraphPicture<'a> {
    /// The graph and its ends.
    pub scene: &'a GraphScene,
    /// Where the nodes are. If it is of a graph with other numbers of nodes or edges, nothing is drawn.
    pub drawing: &'a Drawing,
    /// The search, as far as it is recorded. It may be empty.
    pub trace: &'a Trace<u32>,
    /// The moment to show. Past the end of the trace, it shows the end.
    pub step: u32,
    /// Where the drawing's world lies on the surface.
    pub view: View,
    /// The colours. The surface is taken to be of the paper's.
    pub palette: &'a Palette,
    /// The faults of the estimates, to mark them.
    pub audit: Option<&'a Audit>,
    /// A node to highlight.
    pub selected_node: Option<u32>,
    /// The index of an edge to highlight.
    pub selected_edge: Option<usize>,
    /// Whether names have g and h under them.
    pub shows_figures: bool,
}

impl GraphPicture<'_> {
    /// Draws the part of the graph that is in view.
    pub fn draw(&self, pen: &mut dyn Pen) {
        if !self.drawing.fits(&self.scene.graph) {
            return;
        }
        let painter = Painter::new(self);
        let is_dense = painter.nodes.len() + painter.edges.len() > MOST_SHAPES;
        // Zoomed in on a tangle, few nodes are in view but many edges pass through it.
        let has_dense_nodes = is_dense && painter.nodes.len() > MOST_SHAPES / 4;
        if is_dense {
            painter.bitmap(pen, has_dense_nodes);
        }
        painter.edge_marks(pen);
        painter.selection(pen);
        if !is_dense {
            painter.edges_in(pen, Role::Plain);
            painter.edges_in(pen, Role::Parent);
        }
        painter.edges_in(pen, Role::Route);
        painter.edges_in(pen, Role::Path);
        if !has_dense_nodes {
            painter.plain_nodes(pen);
        }
        painter.marked_nodes(pen);
        if !has_dense_nodes {
            painter.numbers(pen);
            painter.labels(pen);
        }
        painter.warnings(pen);
    }
}

/// What every layer of a picture needs. Each layer is a method, in a file of its own.
pub(super) struct Painter<'a> {
    pub picture: &'a GraphPicture<'a>,
    pub graph: &'a NamedGraph,
    pub palette: &'a Palette,
    pub view: View,
    pub moment: Moment,
    pub radius: f64,
    /// The nodes and the edges that are in view.
    pub nodes: Vec<u32>,
    pub edges: Vec<usize>,
    /// For each node and each edge, whether the audit found fault with it.
    overestimates: Vec<bool>,
    inconsistencies: Vec<bool>,
}

impl<'a> Painter<'a> {
    fn new(picture: &'a GraphPicture<'a>) -> Self {
        let GraphPicture { scene, drawing, trace, step, view, palette, audit, .. } = *picture;
        let (graph, radius) = (&scene.graph, drawing.radius(&view));
        let seen = Bounds::of([DVec2::ZERO, view.size].map(|corner| view.to_map(corner)))
            .grown((2.0 * radius + 4.0) / view.scale);
        let mut nodes = Vec::new();
        let mut is_in_view = vec![false; graph.nodes().len()];
        for node in graph.nodes().filter(|&node| seen.contains(drawing.place(node))) {
            nodes.push(node);
            is_in_view[node as usize] = true;
        }
        let mut edges = Vec::with_capacity(graph.edges().len());
        for (index, edge) in graph.edges().iter().enumerate() {
            if is_in_view[edge.from as usize] || drawing.curve(index, edge).crosses(seen) {
                edges.push(index);
            }
        }
        let overestimates = audit.iter().flat_map(|audit| &audit.overestimates);
        let inconsistencies = audit.iter().flat_map(|audit| &audit.inconsistencies);
        Self {
            picture,
            graph,
            palette,
            view,
            moment: Moment::new(graph, trace, step),
            radius,
            nodes,
            edges,
            overestimates: flags(graph.nodes().len(), overestimates.map(|fault| fault.0 as usize)),
            inconsistencies: flags(graph.edges().len(), inconsistencies.map(|fault| fault.0)),
        }
    }

    pub fn screen(&self) -> Bounds {
        Bounds { least: DVec2::ZERO, most: self.view.size }
    }

    /// Where a node is on the screen.
    pub fn at(&self, node: u32) -> DVec2 {
        self.view.to_screen(self.picture.drawing.place(node))
    }

    /// An edge's course on the screen.
    pub fn curve(&self, index: usize) -> Curve {
        let Curve { from, to, bow } = self.picture.drawing.curve(index, &self.graph.edges()[index]);
        Curve {
            from: self.view.to_screen(from),
            to: self.view.to_screen(to),
            bow: bow * self.view.scale,
        }
    }

    /// The colour a `share` of the way from the paper to the ink.
    pub fn grey(&self, share: f64) -> Colour {
        self.palette.paper.mix(self.palette.ink, share)
    }

    pub fn is_overestimating(&self, node: u32) -> bool {
        self.overestimates[node as usize]
    }

    /// The nodes in view whose h overestimates, as many as are worth marking.
    pub fn overestimates(&self) -> impl Iterator<Item = u32> {
        self.nodes.iter().copied().filter(|&node| self.is_overestimating(node)).take(MOST_MARKS)
    }

    pub fn is_inconsistent(&self, index: usize) -> bool {
        self.inconsistencies[index]
    }
}

fn flags(count: usize, raised: impl Iterator<Item = usize>) -> Vec<bool> {
    let mut flags = vec![false; count];
    for index in raised.filter(|&index| index < count) {
        flags[index] = true;
    }
    flags
}

/// Adds the shapes of `items`, and paints them a batch at a time.
pub(super) fn batched<T>(
    pen: &mut dyn Pen,
    items: impl Iterator<Item = T>,
    fill: Option<Colour>,
    stroke: Option<Stroke>,
    mut add: impl FnMut(&mut dyn Pen, T),
) {
    let mut items = items.peekable();
    while items.peek().is_some() {
        items.by_ref().take(BATCH).for_each(|item| add(pen, item));
        pen.paint(fill, stroke);
    }
}
