//! Lines of `q FROM TO`, as in the query files of the DIMACS challenge.

use vereda::NamedGraph;

use super::super::error::Fault;
use super::super::lines::{Line, excerpt, lines};
use super::super::{FileError, read_text};
use super::dimacs::is_comment;
use super::edge_list::fields_of;
use super::finite;

/// One query on a graph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraphQuery {
    /// Its line in the file, from 1.
    pub line: usize,
    /// The node where it starts.
    pub start: u32,
    /// The node where it ends.
    pub goal: u32,
    /// The cost of the shortest path, if the line gives it.
    pub length: Option<f64>,
}

/// Reads lines of `q FROM TO`, each of which may end with the shortest path's cost. A name with a
/// blank in it is quoted. Lines that begin with `c`, `p` or `#` are skipped, and so is a title.
///
/// ```
/// let graph = vereda_formats::read_edge_list("a", "A, B, 3", false)?.graph;
/// let queries = vereda_formats::read_queries("a.p2p", b"c one query\nq B A\n", &graph)?;
/// assert_eq!((queries[0].line, queries[0].start, queries[0].goal), (2, 1, 0));
/// # Ok::<(), vereda_formats::FileError>(())
/// ```
///
/// # Errors
/// A line is malformed or names no node of `graph`, or there are no queries.
pub fn read_queries(
    file: &str,
    bytes: &[u8],
    graph: &NamedGraph,
) -> Result<Vec<GraphQuery>, FileError> {
    let text = read_text(file, bytes)?;
    let is_query = |line: &Line| {
        fields_of(line.text).first().is_some_and(|word| word.eq_ignore_ascii_case("q"))
    };
    let queries: Vec<_> = lines(&text)
        .skip_while(|line| !is_query(line))
        .filter(|line| !is_comment(line.text) && !line.text.starts_with("p "))
        .map(|line| query(line, graph).map_err(|cause| Fault::at(line.number, cause).in_file(file)))
        .collect::<Result<_, _>>()?;
    if queries.is_empty() {
        return Err(Fault::new("there are no queries: write each as `q FROM TO`").in_file(file));
    }
    Ok(queries)
}

fn query(line: Line, graph: &NamedGraph) -> Result<GraphQuery, String> {
    let fields = fields_of(line.text);
    let malformed = || format!("expected `q FROM TO`, not `{}`", excerpt(line.text));
    let (word, from, to, length) = match &fields[..] {
        [word, from, to] => (word, from, to, None),
        [word, from, to, length] => (
            word,
            from,
            to,
            Some(finite(length).filter(|&length| length >= 0.0).ok_or_else(malformed)?),
        ),
        _ => return Err(malformed()),
    };
    if !word.eq_ignore_ascii_case("q") {
        return Err(malformed());
    }
    let node = |name| graph.node(name).map_err(|error| error.to_string());
    Ok(GraphQuery { line: line.number, start: node(from)?, goal: node(to)?, length })
}
