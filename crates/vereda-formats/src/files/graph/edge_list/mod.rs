//! Edge lists, as people type them and spreadsheets save them.

mod cells;
mod header;
mod read;
mod row;
mod write;

use super::super::lines::{Line, lines};
use super::super::{FileError, plain};
use super::GraphFile;
pub(super) use cells::fields_of;
use header::Header;
pub(super) use read::read;
use row::{Direction, Row};
pub use write::write_edge_list;

/// A header or the first edge is looked for in this many lines.
const OPENING_LINES: usize = 20;

/// Reads an edge list. `name` is only for messages, and text with no rows gives a graph with no nodes.
///
/// | line | meaning |
/// |---|---|
/// | `A, B, 3` or `A B 3` | an edge that runs both ways, or one way if `is_directed` |
/// | `A -> B, 3` | an edge that runs one way |
/// | `A -- B, 3` | an edge that runs both ways |
/// | `h(A) = 7` | an estimate |
/// | `start A`, `goal B` | the ends |
/// | `nodes: A, B` | nodes, which need have no edges |
///
/// A header such as `from,to,cost` may name the columns. If no edge has a cost, each costs 1.
///
/// ```
/// let file = vereda_formats::read_edge_list("exam", "S -> A, 2\nA G 1,5\nh(A) = 1\ngoal G", false)?;
/// assert_eq!((file.graph.edges()[1].cost, file.goals), (1.5, vec![2]));
/// # Ok::<(), vereda_formats::FileError>(())
/// ```
///
/// # Errors
/// A line is malformed, a cost is negative or missing from only some edges, or an estimate or an
/// end names no node. The error names the line.
pub fn read_edge_list(name: &str, text: &str, is_directed: bool) -> Result<GraphFile, FileError> {
    read(text.trim_start_matches('\u{feff}'), is_directed).map_err(|fault| fault.in_file(name))
}

/// The lines that hold more than separators, without their comments.
fn rows(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_filled = |line: &Line| {
        let is_padding = |symbol| symbol == ' ' || cells::SEPARATORS.contains(&symbol);
        let is_comment = line.text.starts_with('#') || line.text.starts_with("//");
        !is_comment && !line.text.split("\"\"").all(|part| part.chars().all(is_padding))
    };
    lines(text).filter(is_filled).map(|line| {
        // `Room #3` is a name, so a comment after a row has a blank on either side of its mark.
        let before = line.text.contains('#').then(|| cells::split_once(line.text, " # ")).flatten();
        Line { text: before.map_or(line.text, |(before, _)| before), ..line }
    })
}

/// The header, and its index among the rows. It comes before any edge with a cost.
fn find_header(text: &str) -> Option<(usize, Header)> {
    let has_cost = |line: &Line| matches!(Row::parse(line.text, None), Ok(Row::Edge(edge)) if edge.separator != ' ' && edge.cost.is_some_and(cells::is_number));
    let opening = rows(text).take(OPENING_LINES).take_while(|line| !has_cost(line));
    let is_statement = |line: &Line| {
        matches!(Row::parse(line.text, None), Ok(Row::Nodes(_) | Row::Goals(_)))
            && line.text.contains(':')
    };
    opening
        .enumerate()
        .filter(|(_, line)| !is_statement(line))
        .find_map(|(index, line)| Some((index, Header::parse(line.text)?)))
}

pub(super) fn has_header(opening: &str) -> bool {
    find_header(opening).is_some()
}

/// Whether most rows are edges that could not be rows of a grid or of a table of numbers.
pub(super) fn has_named_edges(opening: &str) -> bool {
    let is_name = |cell: &str| {
        let cell = cells::unquote(cell);
        let is_symbol = plain::is_cell(&cell);
        cell.chars().any(char::is_alphabetic) && !is_symbol && !cells::is_number(&cell)
    };
    let (mut count, mut fitting, mut evidence) = (0, 0, 0);
    for line in rows(opening).take(OPENING_LINES) {
        let weight = match Row::parse(line.text, None) {
            Ok(Row::Edge(edge)) if edge.cost.is_none_or(cells::is_number) => {
                let has_arrow = edge.direction != Direction::Unstated;
                let is_named = has_arrow || is_name(edge.from) || is_name(edge.to);
                // Two words alone may be any text, so one such row is not enough.
                Some(usize::from(is_named) * if has_arrow || edge.cost.is_some() { 2 } else { 1 })
            }
            Ok(Row::Estimates(_) | Row::Nodes(_)) => Some(2),
            Ok(Row::Start(_) | Row::Goals(_)) => Some(1),
            _ => None,
        };
        count += 1;
        fitting += usize::from(weight.is_some());
        evidence += weight.unwrap_or(0);
    }
    fitting * 2 >= count && evidence >= fitting.max(2)
}
