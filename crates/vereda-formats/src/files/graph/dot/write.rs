use std::fmt::Write;

use vereda::NamedGraph;

use super::escape;

/// Writes a graph as DOT, which Graphviz draws and [`crate::read_graph`] reads back whole.
///
/// Nodes have `h`, `pos`, `start=true` and `goal=1`, `goal=2` and so on. Where only some edges run
/// one way, the others have `dir=none`.
///
/// ```
/// let graph = vereda_formats::read_edge_list("a", "S -> G, 3", false)?.graph;
/// assert_eq!(
///     vereda_formats::write_dot(&graph, Some(0), &[]),
///     "digraph {\n  \"S\" [start=true];\n  \"G\";\n  \"S\" -> \"G\" [weight=3, label=3];\n}\n"
/// );
/// # Ok::<(), vereda_formats::FileError>(())
/// ```
pub fn write_dot(graph: &NamedGraph, start: Option<u32>, goals: &[u32]) -> String {
    let is_directed = graph.edges().iter().any(|edge| edge.is_directed);
    let (keyword, arrow) = if is_directed { ("digraph", "->") } else { ("graph", "--") };
    let names: Vec<_> = graph.nodes().map(|node| escape(graph.name(node))).collect();
    let mut text = format!("{keyword} {{\n");
    // Writing to a string cannot fail.
    for (node, name) in graph.nodes().zip(&names) {
        let attributes = [
            graph.given_estimate(node).map(|estimate| format!("h={estimate}")),
            graph.position(node).map(|[x, y]| format!("pos=\"{x},{y}\"")),
            (start == Some(node)).then(|| "start=true".to_owned()),
            goals.iter().position(|&goal| goal == node).map(|index| format!("goal={}", index + 1)),
        ];
        let _ = match &*attributes.into_iter().flatten().collect::<Vec<_>>().join(", ") {
            "" => writeln!(text, "  \"{name}\";"),
            attributes => writeln!(text, "  \"{name}\" [{attributes}];"),
        };
    }
    for edge in graph.edges() {
        let [from, to] = [edge.from, edge.to].map(|node| &names[node as usize]);
        let cost = edge.cost;
        let direction = if edge.is_directed == is_directed { "" } else { ", dir=none" };
        let _ = writeln!(
            text,
            "  \"{from}\" {arrow} \"{to}\" [weight={cost}, label={cost}{direction}];"
        );
    }
    text + "}\n"
}
