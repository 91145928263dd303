//! Chooses the steps by which the abstract graph leaves a cluster.
//!
//! Both clusters on a border make the same choice, since it depends only on the border's two rows.

use super::Edge;
use crate::index::{DIRECTIONS, MoveTable, NodeId, directions_in};
use crate::sort::sorted;
use crate::{Corners, Point, Rect, WALL};

/// A gap this wide gets an entrance at each end, and a narrower one in its middle.
const WIDE_GAP: usize = 6;
/// A gap this wide gets all three, or long level routes would zigzag between corners.
const VERY_WIDE_GAP: usize = 12;

/// A step from an entrance into another cluster.
pub(super) type Crossing = (NodeId, Edge);

/// The crossings out of `block`, sorted by entrance.
pub(super) fn of(table: &MoveTable, block: Rect) -> Vec<Crossing> {
    let borders = [
        (Rect { bottom: block.top + 1, ..block }, 1),
        (Rect { right: block.left + 1, ..block }, 3),
        (Rect { left: block.right - 1, ..block }, 4),
        (Rect { top: block.bottom - 1, ..block }, 6),
    ];
    let mut steps = Vec::new();
    let mut pairs = Vec::new();
    for (border, outward) in borders {
        pairs.clear();
        pairs.extend(border.points().map(|point| {
            let inside = table.layout.node(point);
            (inside, table.layout.neighbour(inside, outward))
        }));
        let costs = |&(inside, outside): &(NodeId, NodeId)| {
            [inside, outside].map(|node| table.costs[node as usize])
        };
        // A gap also ends where the terrain changes, so that cheap ground gets its own entrance.
        for gap in pairs.chunk_by(|one, next| costs(one) == costs(next)) {
            match gap.len() {
                _ if costs(&gap[0]).contains(&WALL) => {}
                length @ VERY_WIDE_GAP.. => {
                    steps.extend([gap[0], gap[length / 2], gap[length - 1]]);
                }
                length @ WIDE_GAP.. => steps.extend([gap[0], gap[length - 1]]),
                length => steps.push(gap[length / 2]),
            }
        }
        if table.rules.corners == Corners::Always {
            steps.extend(border.points().flat_map(|point| squeezes(table, block, point)));
        }
    }
    let mut steps = sorted(steps);
    steps.dedup();
    let priced = steps.into_iter().filter_map(|(from, to)| {
        let (_, cost) = table.steps(from).find(|&(neighbour, _)| neighbour == to)?;
        Some((from, Edge { to, cost }))
    });
    priced.collect()
}

/// Diagonals out of `block` between two walls. Any other diagonal can be made as two straight steps.
fn squeezes(table: &MoveTable, block: Rect, from: Point) -> impl Iterator<Item = (NodeId, NodeId)> {
    let node = table.layout.node(from);
    let is_wall = |x, y| table.costs[table.layout.node(Point::new(x, y)) as usize] == WALL;
    directions_in(table.moves[node as usize]).filter_map(move |direction| {
        let (across, down) = DIRECTIONS[direction];
        let to = Point::new(from.x + across, from.y + down);
        let is_squeeze = !block.contains(to) && is_wall(to.x, from.y) && is_wall(from.x, to.y);
        is_squeeze.then(|| (node, table.layout.node(to)))
    })
}

/// The distinct entrances of sorted crossings.
pub(super) fn entrances(crossings: &[Crossing]) -> Vec<NodeId> {
    crossings.chunk_by(|one, next| one.0 == next.0).map(|group| group[0].0).collect()
}
