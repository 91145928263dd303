//! What paused searches and flow fields share in following the edits of their grid.

use super::nodes::Nodes;
use crate::index::Layout;
use crate::{Grid, Rect};

/// How often edits in its way make a search start over, before it goes on regardless.
pub(super) const MOST_RESTARTS: u8 = 2;

/// Whether a search from cell to cell has depended on any of the edited `places`.
pub(super) fn is_in_the_way(grid: &Grid, places: Rect, nodes: &Nodes) -> bool {
    let layout = Layout::new(grid.bounds());
    let mut around =
        places.grown(1).intersection(grid.bounds()).points().map(|place| layout.node(place));
    // A portal leads there from afar.
    around.any(|node| {
        nodes.cost(node).is_some()
            || grid.links.has_portal(node, true)
            || grid.links.has_portal(node, false)
    })
}
