//! The shortest path between two places that lie close together, by the quickest means that applies.

use super::Status;
use super::cells::{Cells, Pricing};
use super::context::Memory;
use super::observer::Observer;
use super::step::Search;
use crate::algorithms::jps::JumpPoints;
use crate::index::{Bend, Layer, NodeId};
use crate::{Heuristic, Point, Rect};

/// Appends the places after `from` as far as `to`. They are no costlier than any path between the
/// two within `fence`, and there is one unless the grid has been edited under a paused search.
pub(crate) fn append(
    layer: &Layer,
    [from, to]: [Point; 2],
    fence: impl FnOnce() -> Rect,
    memory: &mut Memory,
    route: &mut Vec<NodeId>,
    observer: &mut impl Observer,
) -> Option<()> {
    let (table, layout) = (&layer.table, layer.table.layout);
    if table.append_direct(from, to, route) {
        return Some(());
    }
    let (Memory { nodes, buckets, wide_buckets, .. }, ends) =
        (memory, [from, to].map(|end| layout.node(end)));
    let (first, steps) = (route.len(), &mut { u64::MAX });
    let is_found = |status| (status == Status::Found).then_some(());
    // The route is read from its end, and turned round afterwards.
    route.push(ends[1]);
    if table.suits_jumps() {
        let mut search = Search { nodes, frontier: wide_buckets, observer };
        is_found(search.seek(&JumpPoints::new(layer, to), ends, true, steps))?;
        let mut later = to;
        for earlier in nodes.route_back(ends[1]).skip(1).map(|node| layout.point(node)) {
            let turn = Bend::DiagonalFirst.between(earlier, later);
            table.append_line(later, turn, route);
            table.append_line(turn, earlier, route);
            later = earlier;
        }
    } else {
        let estimator = Heuristic::tightest(table.rules.moves).toward(to);
        let cells = Cells { table, estimator, pricing: Pricing::Forward, fence: Some(fence()) };
        is_found(Search { nodes, frontier: buckets, observer }.seek(&cells, ends, true, steps))?;
        route.extend(nodes.route_back(ends[1]).skip(1));
    }
    route.pop();
    route[first..].reverse();
    Some(())
}
