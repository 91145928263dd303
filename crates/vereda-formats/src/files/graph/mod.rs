//! Named graphs as files.

mod dimacs;
mod dot;
mod edge_list;
mod graphml;
mod kind;
mod queries;

use vereda::NamedGraph;

use super::error::Fault;
use super::text::decode;
use super::{FileError, check_file_size};
pub use dot::write_dot;
pub use edge_list::{read_edge_list, write_edge_list};
use kind::Kind;
pub use kind::is_graph;
pub use queries::{GraphQuery, read_queries};

/// The largest edge list, GraphML or DIMACS file. DOT is limited to [`super::MAX_FILE_BYTES`].
pub const MAX_GRAPH_FILE_BYTES: u64 = 1 << 30;

/// Checks a graph file's size, so that a caller can refuse it without reading it.
///
/// ```
/// assert!(vereda_formats::check_graph_file_size("world.gr", 1 << 31).is_err());
/// ```
///
/// # Errors
/// It is larger than [`MAX_GRAPH_FILE_BYTES`].
pub fn check_graph_file_size(file: &str, bytes: u64) -> Result<(), FileError> {
    if bytes > MAX_GRAPH_FILE_BYTES {
        let cause =
            format!("the file is too large: the limit is {} GB", MAX_GRAPH_FILE_BYTES >> 30);
        return Err(Fault::new(cause).in_file(file));
    }
    Ok(())
}

/// A graph, and the ends that its file marks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GraphFile {
    /// The graph, with its nodes numbered in the file's order.
    pub graph: NamedGraph,
    /// The node marked as the start.
    pub start: Option<u32>,
    /// The nodes marked as goals, each once.
    pub goals: Vec<u32>,
}

impl From<NamedGraph> for GraphFile {
    fn from(graph: NamedGraph) -> Self {
        Self { graph, start: None, goals: Vec::new() }
    }
}

impl GraphFile {
    fn mark_start(&mut self, node: u32) -> Result<(), String> {
        match self.start.replace(node).filter(|&first| first != node) {
            Some(first) => Err(format!(
                "“{}” is a second start; the first is “{}”",
                self.graph.name(node),
                self.graph.name(first)
            )),
            None => Ok(()),
        }
    }
}

/// Reads a graph from one file: an edge list, DOT, GraphML or a DIMACS `.gr`. A DIMACS `.co` may
/// come with it, before or after, to give the nodes' positions.
///
/// Each file is its name and its bytes, and its kind is told from its content. `is_directed`
/// makes the rows of an edge list run one way. The other kinds state their own directions.
///
/// ```
/// use vereda_formats::read_graph;
///
/// let file = read_graph(&[("a.co", b"v 1 0 0\nv 2 3 4"), ("a.gr", b"a 1 2 5")], false)?;
/// assert_eq!(file.graph.position(file.graph.node("2")?), Some([3.0, 4.0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// A file is malformed or past a limit, or the files do not hold exactly one graph with a node.
/// The error names the file, and the line or the node.
pub fn read_graph(files: &[(&str, &[u8])], is_directed: bool) -> Result<GraphFile, FileError> {
    files.iter().try_for_each(|(name, bytes)| check_graph_file_size(name, bytes.len() as u64))?;
    let (coordinates, graphs): (Vec<_>, Vec<_>) =
        files.iter().partition(|(name, bytes)| Kind::of(name, bytes) == Some(Kind::Coordinates));
    let (name, bytes) = match (&graphs[..], &coordinates[..]) {
        ([graph], [] | [_]) => *graph,
        ([], []) => return Err(Fault::new("no file was given").in_file("graph")),
        ([], [(name, _), ..]) => {
            let cause = "this file holds only positions: open it together with its .gr file";
            return Err(Fault::new(cause).in_file(name));
        }
        ([_, (name, _), ..], _) | (_, [.., (name, _)]) => {
            let cause = "this is one file too many: a graph is one file, or a .gr and its .co";
            return Err(Fault::new(cause).in_file(name));
        }
    };
    let mut file = read_one(name, bytes, is_directed)?;
    if let Some((name, bytes)) = coordinates.first() {
        let placed = decode(name, bytes).and_then(|text| dimacs::place(&mut file.graph, &text));
        placed.map_err(|fault| fault.in_file(name))?;
    }
    Ok(file)
}

fn read_one(name: &str, bytes: &[u8], is_directed: bool) -> Result<GraphFile, FileError> {
    let text = decode(name, bytes).map_err(|fault| fault.in_file(name))?;
    let file = match Kind::of(name, bytes) {
        Some(Kind::Dot) => {
            check_file_size(name, bytes.len() as u64)?;
            dot::read(&text)
        }
        Some(Kind::GraphMl) => graphml::read(&text).map(GraphFile::from),
        Some(Kind::Arcs) => dimacs::read(&text).map(GraphFile::from),
        Some(Kind::EdgeList | Kind::Coordinates) | None => edge_list::read(&text, is_directed),
    };
    let file = file.map_err(|fault| fault.in_file(name))?;
    if file.graph.nodes().is_empty() {
        return Err(Fault::new("the graph has no nodes").in_file(name));
    }
    Ok(file)
}

/// Rust also parses `inf` and `nan`, which are words here.
fn finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn missing_cost(from: &str, to: &str) -> String {
    format!("the edge from “{from}” to “{to}” has no cost, but other edges have one")
}
