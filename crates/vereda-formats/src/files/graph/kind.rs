//! Tells graphs from other files, and one kind of graph file from another.

use super::super::lines::{opening, unfenced};
use super::super::text::skim;
use super::super::{foreign, image, moving_ai, open_files, ros, scenario};
use super::{dimacs, dot, edge_list};
use crate::link::looks_like_link;
use crate::{Reading, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    EdgeList,
    Dot,
    GraphMl,
    /// A DIMACS `.gr`.
    Arcs,
    /// A DIMACS `.co`.
    Coordinates,
}

impl Kind {
    pub(super) fn of(name: &str, bytes: &[u8]) -> Option<Self> {
        let text = skim(bytes);
        let is_other = |line: &str| {
            looks_like_link(line) || moving_ai::is_header(line) || scenario::is_header(line)
        };
        let is_foreign = foreign::check(name, bytes).is_err() || text.contains('\0');
        if is_foreign || image::format_of(bytes).is_some() || is_json(unfenced(&text)) {
            None
        } else if text.trim_start().starts_with('<') {
            text.contains("<graphml").then_some(Self::GraphMl)
        } else if dot::begins(&text) {
            Some(Self::Dot)
        } else if let Some(kind) = dimacs::kind_of(&text) {
            Some(kind)
        } else if edge_list::has_header(&text) {
            Some(Self::EdgeList)
        } else if opening(&text).any(is_other) || ros::is_description(&text) {
            None
        } else {
            let named = Self::of_extension(name);
            let kind = named.or(edge_list::has_named_edges(&text).then_some(Self::EdgeList));
            kind.filter(|_| named == Some(Self::EdgeList) || !is_grid(name, bytes, &text))
        }
    }

    fn of_extension(name: &str) -> Option<Self> {
        match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
            "edges" | "edgelist" => Some(Self::EdgeList),
            "dot" | "gv" => Some(Self::Dot),
            "gr" => Some(Self::Arcs),
            "co" => Some(Self::Coordinates),
            _ => None,
        }
    }
}

fn is_json(text: &str) -> bool {
    let after = text.trim_start().strip_prefix(['{', '[']).map(str::trim_start);
    after.is_some_and(|after| after.starts_with(['"', '{', '[']))
}

/// A maze's rows can look like pairs of names, but it opens as a map, or begins with a wall.
/// A table of numbers with one slip in it is no graph either.
fn is_grid(name: &str, bytes: &[u8], text: &str) -> bool {
    let has_no_words = |line: &str| {
        let mut symbols: Vec<char> = line.chars().filter(|&symbol| symbol != ' ').collect();
        let count = symbols.len();
        symbols.dedup();
        symbols.len() * 2 <= count && line.starts_with(char::is_alphabetic)
    };
    let has_one_slip = |table: Table| {
        let words =
            table.symbols.iter().filter(|symbol| !symbol.name.parse().is_ok_and(f64::is_finite));
        table.height > 1 && words.map(|symbol| symbol.count).sum::<u32>() == 1
    };
    let reading = Reading { walls: Some(1), ..Reading::default() };
    open_files(&[(name, bytes)], &reading).is_ok_and(|opened| {
        opened.map.is_some()
            || opened.question.table.is_some_and(has_one_slip)
            || opening(text).take(1).any(has_no_words)
    })
}

/// Whether a file is for [`super::read_graph`], told from its content and then its name's extension.
///
/// Rows of numbers alone are a grid, unless they have a header such as `from,to,cost` or the name
/// ends in `.edges` or `.edgelist`. A link is never a graph file, whatever its mode.
///
/// ```
/// use vereda_formats::is_graph;
///
/// assert!(is_graph("pasted text", b"Arad, Sibiu, 140"));
/// assert!(!is_graph("a.csv", b"1,2,3\n2,3,1") && is_graph("a.edges", b"1,2,3\n2,3,1"));
/// ```
pub fn is_graph(name: &str, bytes: &[u8]) -> bool {
    Kind::of(name, bytes).is_some()
}
