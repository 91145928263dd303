//! One cluster's share of the abstract graph. Its nodes keep their cell ids.

use super::crossings;
use super::inner_costs::{UNREACHABLE, between};
use crate::index::{Edge, MoveTable, NodeId};
use crate::{Point, Rect};

#[derive(Clone)]
pub(super) struct Cluster {
    /// Sorted.
    pub(super) entrances: Box<[NodeId]>,
    /// Whether every place in it is plain ground.
    pub(super) is_open: bool,
    /// Entrance `i` owns `edges[starts[i]..starts[i + 1]]`.
    starts: Box<[u32]>,
    edges: Box<[Edge]>,
}

impl Cluster {
    pub(super) fn new(table: &MoveTable, block: Rect) -> Self {
        let crossings = crossings::of(table, block);
        let entrances = crossings::entrances(&crossings);
        let count = entrances.len();
        let costs = between(table, block, &entrances);
        let mut starts = vec![0];
        let mut edges = Vec::new();
        let mut detours = vec![0; count];
        for (from, leaving) in crossings.chunk_by(|one, next| one.0 == next.0).enumerate() {
            let direct = &costs[from * count..][..count];
            cheapest_detours(&costs, direct, &mut detours);
            // An edge that costs the same as two shorter ones only gives the search more to read.
            let needed = (0..count).filter(|&to| direct[to] < detours[to]);
            edges.extend(
                needed
                    .filter(|&to| to != from)
                    .map(|to| Edge { to: entrances[to], cost: direct[to] as u32 }),
            );
            edges.extend(leaving.iter().map(|&(_, edge)| edge));
            starts.push(edges.len() as u32);
        }
        let row = |y| {
            &table.costs[table.layout.node(Point::new(block.left, y)) as usize..]
                [..block.width() as usize]
        };
        let is_open = (block.top..block.bottom).all(|y| row(y).iter().all(|&cost| cost == 1));
        Self { entrances: entrances.into(), is_open, starts: starts.into(), edges: edges.into() }
    }

    #[inline]
    pub(super) fn edges(&self, node: NodeId) -> &[Edge] {
        self.entrances.binary_search(&node).map_or(&[], |index| {
            &self.edges[self.starts[index] as usize..self.starts[index + 1] as usize]
        })
    }
}

/// For each entrance, the least cost of reaching it by way of a third.
/// An entrance's cost to itself is [`UNREACHABLE`], which keeps both ends out of the middle.
fn cheapest_detours(costs: &[i32], direct: &[i32], detours: &mut [i32]) {
    detours.fill(UNREACHABLE);
    for (first_leg, onward) in direct.iter().zip(costs.chunks(direct.len())) {
        for (detour, second_leg) in detours.iter_mut().zip(onward) {
            *detour = (*detour).min(first_leg + second_leg);
        }
    }
}
