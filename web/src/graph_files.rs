//! Makes a scene of a graph that was read, in the worker or in the page.

use vereda::{Algorithm, NamedGraph, Options, Searcher};
use vereda_formats::{GraphFile, GraphScene};

use crate::widgets::grouped;

/// A larger graph would not fit in a link, and would take seconds to lay out.
const MOST_NODES: usize = 100_000;
const MOST_EDGES: usize = 300_000;

pub fn check_size(graph: &NamedGraph) -> Result<(), String> {
    let sizes = [graph.nodes().len(), graph.edges().len(), MOST_NODES, MOST_EDGES];
    if sizes[0] <= MOST_NODES && sizes[1] <= MOST_EDGES {
        return Ok(());
    }
    let [nodes, edges, most_nodes, most_edges] = sizes.map(|size| grouped(size as u64));
    Err(format!(
        "the graph has {nodes} nodes and {edges} edges, and the app takes at most {most_nodes} and {most_edges}. The vereda command takes more"
    ))
}

/// Where the file names no ends, they are those that its author most likely means.
pub fn graph_scene(GraphFile { graph, start, mut goals }: GraphFile) -> Result<GraphScene, String> {
    check_size(&graph)?;
    let named = |names: [&str; 2]| {
        graph
            .nodes()
            .find(|&node| names.iter().any(|name| graph.name(node).eq_ignore_ascii_case(name)))
    };
    let start = start.or_else(|| named(["s", "start"])).or(graph.nodes().next());
    if goals.is_empty() {
        let is_nil = |&node: &u32| Some(node) != start && graph.given_estimate(node) == Some(0.0);
        let by_name = named(["g", "goal"]).filter(|&node| Some(node) != start);
        goals.extend(
            by_name.or_else(|| graph.nodes().rfind(is_nil)).or_else(|| furthest(&graph, start?)),
        );
    }
    Ok(GraphScene::new(graph, start, goals))
}

/// The node that is the most moves from `start`.
fn furthest(graph: &NamedGraph, start: u32) -> Option<u32> {
    let mut searcher = Searcher::new();
    searcher.find_in(graph, start, &[], &Options::new(Algorithm::Bfs)).ok()?;
    let others = graph.nodes().filter(|&node| node != start);
    others.max_by_key(|node| searcher.cost_in(graph, node).map(|moves| moves as u32))
}
