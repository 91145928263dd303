use std::borrow::Cow;
use std::fmt::Write;

use vereda::NamedGraph;

const NAMES_A_LINE: usize = 8;

/// Writes a graph as an edge list, which [`crate::read_edge_list`] reads back when it is not told
/// `is_directed`. It keeps everything but positions, and a line break in a name becomes a blank.
///
/// ```
/// let text = "S -> A, 2\nA, G, 1.5\n\nh(A) = 1\n";
/// let file = vereda_formats::read_edge_list("exam", text, false)?;
/// assert_eq!(vereda_formats::write_edge_list(&file.graph), text);
/// # Ok::<(), vereda_formats::FileError>(())
/// ```
pub fn write_edge_list(graph: &NamedGraph) -> String {
    let names: Vec<_> = graph.nodes().map(|node| quote(graph.name(node))).collect();
    // Writing to a string cannot fail.
    let mut edges = String::new();
    for edge in graph.edges() {
        let [from, to] = [edge.from, edge.to].map(|node| &names[node as usize]);
        let joint = if edge.is_directed { " ->" } else { "," };
        let _ = writeln!(edges, "{from}{joint} {to}, {}", edge.cost);
    }
    let mut estimates = String::new();
    for (node, name) in graph.nodes().zip(&names) {
        if let Some(estimate) = graph.given_estimate(node) {
            let _ = writeln!(estimates, "h({name}) = {estimate}");
        }
    }
    let parts = match count_in_order(graph) {
        Some(count) => [edges, node_lines(&names[count as usize..]), estimates],
        None => [node_lines(&names), edges, estimates],
    };
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

/// How many nodes the edges name, if they name them in order.
fn count_in_order(graph: &NamedGraph) -> Option<u32> {
    let mut ends = graph.edges().iter().flat_map(|edge| [edge.from, edge.to]);
    ends.try_fold(0, |count, node| (node <= count).then_some(count.max(node + 1)))
}

fn node_lines(names: &[Cow<str>]) -> String {
    names.chunks(NAMES_A_LINE).map(|names| ["nodes: ", &names.join(", "), "\n"].concat()).collect()
}

fn quote(name: &str) -> Cow<'_, str> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word.chars().all(|symbol| symbol.is_alphanumeric() || "_'.".contains(symbol))
    };
    if name.split(' ').all(is_word) {
        return name.into();
    }
    format!("\"{}\"", name.replace('"', "\"\"").replace(['\n', '\r'], " ")).into()
}
