//! Graphs whose nodes have names.

mod adjacency;
mod estimates;

use std::ops::Range;
use std::sync::OnceLock;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use adjacency::Adjacency;
pub use estimates::{Audit, Estimates};

use crate::sort::sorted;
use crate::space::grid::next_revision;
use crate::{Error, Numbering, Quality, Space};

/// An edge of a [`NamedGraph`], between two nodes' numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// Where it begins.
    pub from: u32,
    /// Where it ends.
    pub to: u32,
    /// A number from 0 to [`NamedGraph::MAX_COST`].
    pub cost: f64,
    /// Whether it can be followed only from `from` to `to`.
    pub is_directed: bool,
}

/// A figure that was not given is NaN, which takes half the memory of an `Option`.
#[derive(Clone, Copy, Debug)]
struct Figures {
    position: [f64; 2],
    estimate: f64,
}

/// A graph as a course or a road map gives it: named nodes, which may have positions and
/// estimates, and edges with costs. Parallel edges and loops are allowed.
///
/// Nodes are numbered from 0, in the order in which they were added. A method that takes a
/// node's number or an edge's index panics if there is no such node or edge, unless it returns a `Result`.
///
/// ```
/// use vereda::{NamedGraph, Options, Searcher};
///
/// let mut graph = NamedGraph::new();
/// graph.connect("Arad", "Sibiu", 140.0, false)?;
/// graph.connect("Sibiu", "Fagaras", 99.0, false)?;
/// let (start, goal) = (graph.node("Fagaras")?, graph.node("Arad")?);
/// let mut searcher = Searcher::new();
/// let outcome = searcher.find_in(&graph, start, &[goal], &Options::default())?;
/// assert_eq!((outcome.cost, graph.name(outcome.path[1])), (Some(239.0), "Sibiu"));
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct NamedGraph {
    nodes: IndexMap<Box<str>, Figures, FxBuildHasher>,
    edges: Vec<Edge>,
    revision: u64,
    indexes: Indexes,
}

/// Each is built on first use, and forgotten by an edit of what it follows from.
#[derive(Clone, Debug, Default)]
struct Indexes {
    /// The edges that leave each node, and those that enter it.
    adjacency: [OnceLock<Adjacency>; 2],
    /// Each node's place in the order of the names.
    ranks: OnceLock<Vec<u32>>,
    decimals: OnceLock<u8>,
    estimates: OnceLock<Estimates>,
    is_consistent: OnceLock<bool>,
}

impl PartialEq for NamedGraph {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |node| {
            self.name(node) == other.name(node)
                && self.position(node) == other.position(node)
                && self.given_estimate(node) == other.given_estimate(node)
        };
        self.edges == other.edges && self.nodes() == other.nodes() && self.nodes().all(is_same)
    }
}

impl NamedGraph {
    /// The most nodes that a graph may have.
    pub const MAX_NODES: usize = 10_000_000;
    /// The most edges that a graph may have.
    pub const MAX_EDGES: usize = 30_000_000;
    /// The highest cost or estimate, so that no path's sum can overflow.
    pub const MAX_COST: f64 = 1e300;

    /// A graph with no nodes.
    pub fn new() -> Self {
        Self::default()
    }

    /// The numbers of its nodes.
    pub fn nodes(&self) -> Range<u32> {
        0..self.nodes.len() as u32
    }

    /// Its edges, in the order in which they were added.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The number of the node with exactly this name.
    ///
    /// # Errors
    /// There is none.
    pub fn node(&self, name: &str) -> Result<u32, Error> {
        let index = self.nodes.get_index_of(name);
        index.map(|index| index as u32).ok_or_else(|| Error::UnknownName(name.to_owned()))
    }

    /// A node's name.
    ///
    /// # Panics
    /// There is no such node.
    pub fn name(&self, node: u32) -> &str {
        let Some((name, _)) = self.nodes.get_index(node as usize) else { panic!("no node {node}") };
        name
    }

    /// A node's position, if it was given one. As in Graphviz and on maps, y grows upward.
    pub fn position(&self, node: u32) -> Option<[f64; 2]> {
        Some(self.nodes[node as usize].position).filter(|[x, _]| !x.is_nan())
    }

    /// A node's estimate h, if it was given one.
    pub fn given_estimate(&self, node: u32) -> Option<f64> {
        Some(self.nodes[node as usize].estimate).filter(|estimate| !estimate.is_nan())
    }

    /// The number of the node with this name, which is added if it is new.
    ///
    /// # Errors
    /// The name is empty, or the graph is full.
    pub fn add_node(&mut self, name: &str) -> Result<u32, Error> {
        if let Some(index) = self.nodes.get_index_of(name) {
            return Ok(index as u32);
        } else if name.is_empty() {
            return Err(Error::EmptyName);
        } else if self.nodes.len() == Self::MAX_NODES {
            return Err(Error::GraphTooLarge);
        }
        self.edited();
        self.nodes.insert(name.into(), Figures { position: [f64::NAN; 2], estimate: f64::NAN });
        Ok(self.nodes.len() as u32 - 1)
    }

    /// Gives a node another name.
    ///
    /// # Errors
    /// There is no such node, or the name is empty or another node's.
    pub fn rename(&mut self, node: u32, name: &str) -> Result<(), Error> {
        self.check_node(node)?;
        if name.is_empty() {
            return Err(Error::EmptyName);
        }
        let renamed = self.nodes.replace_index(node as usize, name.into());
        renamed.map_err(|_| Error::NameTaken(name.to_owned()))?;
        self.edited();
        Ok(())
    }

    /// Removes a node and its edges. The numbers of the later nodes go down by one.
    pub fn remove_node(&mut self, node: u32) {
        self.nodes.shift_remove_index(node as usize);
        self.retain_edges(|_, edge| edge.from != node && edge.to != node);
        for end in self.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]) {
            *end -= u32::from(*end > node);
        }
    }

    /// Gives a node a position, or takes it away.
    ///
    /// # Errors
    /// There is no such node, or a coordinate is not finite.
    pub fn set_position(&mut self, node: u32, position: Option<[f64; 2]>) -> Result<(), Error> {
        self.check_node(node)?;
        if !position.iter().flatten().all(|part| part.is_finite()) {
            return Err(Error::BadPosition(self.name(node).to_owned()));
        }
        self.nodes[node as usize].position = position.unwrap_or([f64::NAN; 2]);
        self.figure_edited();
        Ok(())
    }

    /// Gives a node an estimate h, or takes it away.
    ///
    /// # Errors
    /// There is no such node, or the estimate is negative or not finite.
    pub fn set_estimate(&mut self, node: u32, estimate: Option<f64>) -> Result<(), Error> {
        self.check_node(node)?;
        if let Some(estimate) = estimate.filter(|&estimate| !is_cost(estimate)) {
            return Err(Error::BadEstimate { name: self.name(node).to_owned(), estimate });
        }
        // `abs` turns −0 into 0.
        self.nodes[node as usize].estimate = estimate.map_or(f64::NAN, f64::abs);
        self.figure_edited();
        Ok(())
    }

    /// Adds an edge between two names, and either node if it is new.
    ///
    /// # Errors
    /// The cost is negative or not finite, a name is empty, or the graph is full.
    pub fn connect(
        &mut self,
        from: &str,
        to: &str,
        cost: f64,
        is_directed: bool,
    ) -> Result<(), Error> {
        check_cost(from, to, cost)?;
        if to.is_empty() {
            return Err(Error::EmptyName);
        }
        let edge = Edge { from: self.add_node(from)?, to: self.add_node(to)?, cost, is_directed };
        self.add_edge(edge)
    }

    /// Adds an edge between two nodes that are there already.
    ///
    /// # Errors
    /// There is no such node, the cost is negative or not finite, or the graph is full.
    pub fn add_edge(&mut self, edge: Edge) -> Result<(), Error> {
        if self.edges.len() == Self::MAX_EDGES {
            return Err(Error::GraphTooLarge);
        }
        self.edges.push(self.checked(edge)?);
        self.edited();
        Ok(())
    }

    /// Replaces the edge with this index.
    ///
    /// # Errors
    /// There is no such node, or the cost is negative or not finite.
    ///
    /// # Panics
    /// There is no such edge.
    pub fn set_edge(&mut self, index: usize, edge: Edge) -> Result<(), Error> {
        self.edges[index] = self.checked(edge)?;
        self.edited();
        Ok(())
    }

    /// Keeps the edges for which `keeps` holds, given each one's index too.
    pub fn retain_edges(&mut self, mut keeps: impl FnMut(usize, &Edge) -> bool) {
        let mut indexes = 0..;
        self.edges.retain(|edge| keeps(indexes.next().unwrap_or_default(), edge));
        self.edited();
    }

    fn checked(&self, edge: Edge) -> Result<Edge, Error> {
        self.check_node(edge.from.max(edge.to))?;
        check_cost(self.name(edge.from), self.name(edge.to), edge.cost)?;
        Ok(Edge { cost: edge.cost.abs(), ..edge })
    }

    fn check_node(&self, node: u32) -> Result<(), Error> {
        let count = self.nodes().end;
        if node < count { Ok(()) } else { Err(Error::NoSuchNode { node, count }) }
    }

    fn edited(&mut self) {
        self.revision = next_revision();
        self.indexes = Indexes::default();
    }

    /// After an edit of a position or an estimate, which leaves the edges and the names alone.
    fn figure_edited(&mut self) {
        let Indexes { adjacency, ranks, .. } = std::mem::take(&mut self.indexes);
        self.revision = next_revision();
        self.indexes = Indexes { adjacency, ranks, ..Indexes::default() };
    }

    #[inline(always)]
    fn adjacency(&self, is_backward: bool) -> &Adjacency {
        self.indexes.adjacency[usize::from(is_backward)]
            .get_or_init(|| Adjacency::new(self, is_backward))
    }
}

impl Space for NamedGraph {
    type Node = u32;

    #[inline(always)]
    fn successors(&self, &node: &u32) -> impl Iterator<Item = (u32, f64)> {
        self.adjacency(false).of(node)
    }

    /// As [`Self::estimates`] says.
    #[inline]
    fn estimate(&self, &node: &u32, &goal: &u32) -> f64 {
        self.estimate_between(node, goal)
    }

    fn quality(&self, goals: &[u32]) -> Quality {
        self.quality_toward(goals)
    }

    fn predecessors(&self, &node: &u32) -> Option<impl Iterator<Item = (u32, f64)>> {
        Some(self.adjacency(true).of(node))
    }

    /// Names that are whole numbers come first, by value. The rest follow by their letters, in any case.
    fn rank(&self, &node: &u32) -> u32 {
        let ranks = self.indexes.ranks.get_or_init(|| {
            let key = |node| {
                let name = self.name(node);
                (name.parse().unwrap_or(u64::MAX), name.to_lowercase(), name, node)
            };
            let mut ranks = vec![0; self.nodes.len()];
            for (rank, (.., node)) in (0..).zip(sorted(self.nodes().map(key).collect())) {
                ranks[node as usize] = rank;
            }
            ranks
        });
        ranks[node as usize]
    }

    fn decimals(&self) -> u8 {
        *self.indexes.decimals.get_or_init(|| {
            let estimates = self.nodes().filter_map(|node| self.given_estimate(node));
            let figures = self.edges.iter().map(|edge| edge.cost).chain(estimates);
            let is_whole_times = |scale: f64| {
                figures.clone().all(|figure| {
                    figure * scale < 1e12
                        && ((figure * scale).round() / scale).to_bits() == figure.to_bits()
                })
            };
            (0..=6).find(|&places| is_whole_times(10_u32.pow(places).into())).unwrap_or(0) as u8
        })
    }

    #[inline]
    fn numbering(&self) -> Option<Numbering<u32>> {
        Some(Numbering::up_to(self.nodes().end))
    }

    #[inline(always)]
    fn prefetch(&self, &node: &u32) {
        if let Some(adjacency) = self.indexes.adjacency[0].get() {
            adjacency.prefetch(node);
        }
    }

    /// Equal only for a graph and its unedited copies.
    fn revision(&self) -> u64 {
        self.revision
    }
}

fn is_cost(number: f64) -> bool {
    (0.0..=NamedGraph::MAX_COST).contains(&number)
}

fn check_cost(from: &str, to: &str, cost: f64) -> Result<(), Error> {
    if is_cost(cost) {
        return Ok(());
    }
    Err(Error::BadEdge { from: from.to_owned(), to: to.to_owned(), cost })
}
