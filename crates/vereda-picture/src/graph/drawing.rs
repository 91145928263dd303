use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use glam::{DVec2, dvec2};
use vereda::{Edge, NamedGraph};

use super::curve::{self, Curve};
use super::geometry::{Bounds, quantile};
use super::layout::{self, EDGE};
use super::mapping::Mapping;
use crate::View;

/// In world units: an empty graph has room to draw a small one.
const EMPTY_EXTENT: DVec2 = dvec2(24.0, 16.0);
const LEAST_EXTENT: DVec2 = dvec2(15.0, 10.0);
const LEAST_MARGIN: f64 = 1.8;
/// In pixels.
const LARGEST_RADIUS: f64 = 14.0;
const NODE_REACH: f64 = 22.0;
const EDGE_REACH: f64 = 14.0;

/// Where a graph's nodes and edges lie, in world units: a typical edge is about 4 long, y grows
/// downward, and the world spans from the origin to [`Self::extent`].
///
/// Given positions are kept in proportion. Other nodes are laid out, the same way on every machine.
///
/// ```
/// use vereda::NamedGraph;
/// use vereda_picture::graph::Drawing;
///
/// let mut graph = NamedGraph::new();
/// graph.connect("S", "G", 1.0, true)?;
/// let mut drawing = Drawing::new(&graph);
/// let (start, goal) = (drawing.place(0), drawing.place(1));
/// assert!(start.x < goal.x);
///
/// graph.set_position(1, Some(drawing.position_at(goal + 1.0)))?;
/// drawing.update(&graph);
/// assert_eq!((drawing.place(0), drawing.place(1)), (start, goal + 1.0));
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    places: Vec<DVec2>,
    sources: Vec<Source>,
    bows: Vec<DVec2>,
    mapping: Mapping,
    extent: DVec2,
    /// The distance from a node to its nearest, where nodes are rather close.
    spacing: f64,
}

/// What a node's place came from, by which it is known again when an edit renumbers the nodes.
#[derive(Clone, Copy, Debug)]
struct Source {
    name_hash: u64,
    position: Option<[f64; 2]>,
}

fn sources(graph: &NamedGraph) -> Vec<Source> {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let source = |node| Source {
        name_hash: hasher.hash_one(graph.name(node)),
        position: graph.position(node),
    };
    graph.nodes().map(source).collect()
}

impl Drawing {
    /// Places every node of `graph`.
    pub fn new(graph: &NamedGraph) -> Self {
        let (mut places, mut mapping) = if let Some(mapping) = Mapping::fitted(graph) {
            let given = graph.nodes().map(|node| Some(mapping.to_world(graph.position(node)?)));
            (layout::complete(graph, given.collect(), None), mapping)
        } else {
            let places = layout::arrange(graph);
            let anchor = graph
                .nodes()
                .zip(&places)
                .find_map(|(node, &place)| Some(Mapping::anchored(graph.position(node)?, place)));
            (places, anchor.unwrap_or(Mapping::anchored([0.0; 2], DVec2::ZERO)))
        };
        let bows = curve::bows(graph, &places);
        let middles = graph.edges().iter().zip(&bows).map(|(edge, &bow)| {
            places[edge.from as usize].midpoint(places[edge.to as usize]) + bow
        });
        let bounds = Bounds::of(places.iter().copied().chain(middles));
        let margin = (bounds.size() * 0.06).max(DVec2::splat(LEAST_MARGIN));
        let margin = margin.midpoint(DVec2::splat(margin.max_element()));
        let least = if places.len() < 2 { EMPTY_EXTENT } else { LEAST_EXTENT };
        let extent = (bounds.size() + 2.0 * margin).max(least);
        for place in places.iter_mut().chain([&mut mapping.place]) {
            *place += extent / 2.0 - bounds.centre();
        }
        Self { spacing: spacing(&places), places, sources: sources(graph), bows, mapping, extent }
    }

    /// Follows an edit of the graph. The extent and the mapping of positions stay as they are, and
    /// so does every node whose position is unchanged. A new node without one goes near its neighbours.
    pub fn update(&mut self, graph: &NamedGraph) {
        let sources = sources(graph);
        let numbers: HashMap<u64, usize> =
            self.sources.iter().map(|source| source.name_hash).zip(0..).collect();
        let known = |(node, source): (usize, &Source)| {
            let renamed = (sources.len() == self.sources.len()).then_some(node);
            let old = numbers.get(&source.name_hash).copied().or(renamed);
            let kept = old.filter(|&old| {
                source.position.is_none() || source.position == self.sources[old].position
            });
            kept.map(|old| self.places[old])
                .or_else(|| Some(self.mapping.to_world(source.position?)))
        };
        let room = Bounds { least: DVec2::ZERO, most: self.extent }.grown(-LEAST_MARGIN);
        self.places =
            layout::complete(graph, sources.iter().enumerate().map(known).collect(), Some(room));
        self.bows = curve::bows(graph, &self.places);
        self.sources = sources;
    }

    /// The size of the world, with room for labels.
    pub fn extent(&self) -> DVec2 {
        self.extent
    }

    /// Where a node is.
    ///
    /// # Panics
    /// The graph had no such node when it was last placed.
    pub fn place(&self, node: u32) -> DVec2 {
        self.places[node as usize]
    }

    /// The position that puts a node at this point of the world.
    pub fn position_at(&self, world: DVec2) -> [f64; 2] {
        self.mapping.to_position(world)
    }

    /// The nearest node to a point of the screen, if it is within a finger's reach.
    pub fn node_at(&self, view: &View, screen: DVec2) -> Option<u32> {
        // Crowded nodes reach less far, or the edges between them could not be picked.
        let reach = (self.radius(view) + 8.0).min(NODE_REACH);
        nearest(self.places.iter().map(|&place| view.to_screen(place).distance(screen)), reach)
            .map(|node| node as u32)
    }

    /// The index of the nearest edge to a point of the screen, if it is within a finger's reach.
    pub fn edge_at(&self, graph: &NamedGraph, view: &View, screen: DVec2) -> Option<usize> {
        let curves = graph.edges().iter().enumerate().map(|(index, edge)| self.curve(index, edge));
        let point = view.to_map(screen);
        self.fits(graph)
            .then(|| nearest(curves.map(|curve| curve.distance(point) * view.scale), EDGE_REACH))?
    }

    /// The point halfway along an edge, or the tip of a loop.
    ///
    /// # Panics
    /// The graph had no such edge when it was last placed.
    pub fn edge_middle(&self, graph: &NamedGraph, index: usize) -> DVec2 {
        self.curve(index, &graph.edges()[index]).at(0.5)
    }

    /// The radius of a node on the screen: constant, unless nodes would crowd each other.
    pub fn radius(&self, view: &View) -> f64 {
        let room = self.room(view);
        // Small nodes take a larger share of the room, so that their numbers stay legible.
        (room * 0.29).min(4.0 + room * 0.14).clamp(0.5, LARGEST_RADIUS)
    }

    /// The pixels between nodes that are rather close.
    pub(super) fn room(&self, view: &View) -> f64 {
        self.spacing * view.scale
    }

    /// Whether this drawing has a place for every node and edge of `graph`.
    pub(super) fn fits(&self, graph: &NamedGraph) -> bool {
        self.places.len() == graph.nodes().len() && self.bows.len() == graph.edges().len()
    }

    pub(super) fn is_straight(&self, index: usize) -> bool {
        self.bows[index] == DVec2::ZERO
    }

    pub(super) fn curve(&self, index: usize, edge: &Edge) -> Curve {
        Curve { from: self.place(edge.from), to: self.place(edge.to), bow: self.bows[index] }
    }
}

fn nearest(distances: impl Iterator<Item = f64>, reach: f64) -> Option<usize> {
    let within = distances.enumerate().filter(|&(_, distance)| distance <= reach);
    within.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
}

/// The lower quartile of the distance from a node to its nearest, from a sample of the nodes.
fn spacing(places: &[DVec2]) -> f64 {
    let to_nearest = |place: &DVec2| {
        let squares = places.iter().map(|other| other.distance_squared(*place));
        squares.filter(|&square| square > 0.0).fold(EDGE * EDGE, f64::min).sqrt()
    };
    let sample = places.iter().step_by(places.len().div_ceil(64).max(1));
    quantile(sample.map(to_nearest).collect(), 0.25).unwrap_or(EDGE)
}
