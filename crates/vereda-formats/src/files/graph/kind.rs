//! Tells graphs from other files, and one kind of graph file from another.

use super::super::lines::{decode, lines};
use super::super::{Reading, image, moving_ai, read_map_as, scenario};
use super::{dimacs, dot, edge_list};
use crate::link::looks_like_link;

/// Enough to get past a licence in comments.
const OPENING_BYTES: usize = 1 << 16;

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
        let text = decode(&bytes[..bytes.len().min(OPENING_BYTES)]);
        let is_other = |line: &str| {
            looks_like_link(line) || moving_ai::is_header(line) || scenario::is_header(line)
        };
        let is_grid = || read_map_as(name, bytes, &Reading::Walls(1)).is_ok();
        if image::format_of(bytes).is_some() || text.contains('\0') {
            None
        } else if text.trim_start().starts_with('<') {
            text.contains("<graphml").then_some(Self::GraphMl)
        } else if dot::begins(&text) {
            Some(Self::Dot)
        } else if let Some(kind) = dimacs::kind_of(&text) {
            Some(kind)
        } else if edge_list::has_header(&text) {
            Some(Self::EdgeList)
        } else if lines(&text).take(20).any(|line| is_other(line.text)) {
            None
        } else {
            let named = Self::of_extension(name);
            let kind = named.or(edge_list::has_named_edges(&text).then_some(Self::EdgeList));
            kind.filter(|_| named == Some(Self::EdgeList) || !is_grid())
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
