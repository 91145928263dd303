//! The cost between every two entrances of a cluster, without leaving it.
//!
//! A search from each entrance would walk the same few hundred cells a dozen times. Instead each
//! cell holds the costs from several entrances side by side, and sweeps down and up the cluster
//! relax them together, in vector instructions, until nothing changes.

use crate::index::{LENGTHS, Layout, MoveTable, NodeId};
use crate::{Point, Rect};

/// Above any real cost (64² cells at 9 × 3363 is under 2²⁷), and safe to add to itself.
pub(super) const UNREACHABLE: i32 = 1 << 29;

const LANES: usize = 8;
type Lanes = [i32; LANES];

/// A free cell, with the cost of stepping into it from each direction.
struct Place {
    node: NodeId,
    entering: [i32; 8],
}

/// A square matrix, by source and then by target, with [`UNREACHABLE`] on its diagonal.
pub(super) fn between(table: &MoveTable, block: Rect, entrances: &[NodeId]) -> Vec<i32> {
    let layout = Layout::new(block);
    let local = |point: Point| layout.node(Point::new(point.x - block.left, point.y - block.top));
    let mut places = Vec::with_capacity(layout.node_count());
    for point in block.points() {
        let node = table.layout.node(point) as usize;
        let (moves, cost) = (table.moves[node], u32::from(table.costs[node]));
        if moves != 0 {
            let entering = std::array::from_fn(|direction| {
                if moves >> direction & 1 == 1 {
                    (LENGTHS[direction] * cost) as i32
                } else {
                    UNREACHABLE
                }
            });
            places.push(Place { node: local(point), entering });
        }
    }
    let targets: Vec<usize> =
        entrances.iter().map(|&node| local(table.layout.point(node)) as usize).collect();
    let mut costs = Vec::with_capacity(targets.len() * targets.len());
    let mut field = Vec::new();
    for sources in targets.chunks(LANES) {
        // The border is never written, so no route passes through another cluster.
        field.clear();
        field.resize(layout.node_count(), [UNREACHABLE; LANES]);
        for (lane, &source) in sources.iter().enumerate() {
            field[source][lane] = 0;
        }
        // A sweep settles its own four directions, so the work ends when the other changes nothing.
        sweep::<0>(layout, &mut field, places.iter());
        while sweep::<4>(layout, &mut field, places.iter().rev())
            && sweep::<0>(layout, &mut field, places.iter())
        {}
        for (lane, &source) in sources.iter().enumerate() {
            let cost =
                |&target: &usize| if target == source { UNREACHABLE } else { field[target][lane] };
            costs.extend(targets.iter().map(cost));
        }
    }
    costs
}

/// Relaxes the steps from the four directions that the sweep has just passed, `FIRST` onward.
/// Returns whether any cost fell.
fn sweep<'a, const FIRST: usize>(
    layout: Layout,
    field: &mut [Lanes],
    places: impl Iterator<Item = &'a Place>,
) -> bool {
    let mut changes = [0; LANES];
    for place in places {
        let before = field[place.node as usize];
        let mut best = before;
        for direction in FIRST..FIRST + 4 {
            let from = &field[layout.neighbour(place.node, direction) as usize];
            for lane in 0..LANES {
                best[lane] = best[lane].min(from[lane] + place.entering[direction]);
            }
        }
        for lane in 0..LANES {
            changes[lane] |= best[lane] ^ before[lane];
        }
        field[place.node as usize] = best;
    }
    changes != [0; LANES]
}
