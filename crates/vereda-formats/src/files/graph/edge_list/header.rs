//! The row that names the columns of an edge list.

use super::cells::{is_number, separator_of, split, unquote};

const FROM: [&str; 9] =
    ["from", "source", "src", "origin", "start", "tail", "node1", "fromnode", "u"];
const TO: [&str; 11] =
    ["to", "target", "dst", "dest", "destination", "end", "head", "node2", "tonode", "goal", "v"];
const COST: [&str; 5] = ["cost", "weight", "length", "distance", "dist"];
const NOT_COST: [&str; 7] = ["", "id", "key", "type", "label", "name", "note"];

/// The columns that matter, from 0.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) separator: char,
    pub(super) width: usize,
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) cost: Option<usize>,
    /// Gephi's column of `Directed` and `Undirected`.
    pub(super) direction: Option<usize>,
    /// Whether several columns could be the cost, and none is named so.
    pub(super) is_cost_unclear: bool,
}

impl Header {
    pub(super) fn parse(line: &str) -> Option<Self> {
        let separator = separator_of(line);
        let cells = split(line, separator);
        // `Cost (km)` and `source_id` go by their first words.
        let names: Vec<String> = cells
            .iter()
            .map(|cell| {
                let name =
                    unquote(cell).to_lowercase().replace("node ", "node").replace("node_", "node");
                name.trim()
                    .split(|symbol: char| !symbol.is_alphanumeric())
                    .next()
                    .unwrap_or_default()
                    .to_owned()
            })
            .collect();
        let column = |words: &[&str]| {
            words.iter().find_map(|word| names.iter().position(|name| name == word))
        };
        let from = column(&FROM)?;
        let to = column(&TO)?;
        let named_cost = column(&COST);
        let others: Vec<usize> = (0..names.len())
            .filter(|&index| index != from && index != to && !NOT_COST.contains(&&*names[index]))
            .collect();
        // These are as likely to be the nodes of an edge with no cost.
        let could_be_edge = others.is_empty() && (names[from] == "u" || names[to] == "goal");
        let could_be_title = separator == ' ' && (from.abs_diff(to) != 1 || others.len() > 1);
        if could_be_edge || could_be_title || cells.iter().any(|cell| is_number(cell)) {
            return None;
        }
        Some(Self {
            separator,
            width: cells.len(),
            from,
            to,
            cost: named_cost.or(others.first().copied()),
            direction: column(&["type"]),
            is_cost_unclear: named_cost.is_none() && others.len() > 1,
        })
    }
}
