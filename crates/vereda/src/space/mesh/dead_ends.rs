//! Finds the portals that lead only to dead ends, whatever the goal.
//!
//! A shortest path never comes back to a convex polygon. So a part of the mesh that hangs from one
//! polygon is worth entering only if the goal is in it, and worth leaving only if it is not. Such
//! parts are the biconnected components (Hopcroft and Tarjan, 1973). Polygons are ranked so that
//! what lies beyond any portal is one run of ranks.

use super::faces::NONE;
use super::{Mesh, Polygon, Portal};
use crate::search::cones::Ends;

/// A run of ranks, which may wrap past the highest number.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ranks {
    first: u32,
    count: u32,
}

impl Ranks {
    /// Those of every polygon.
    pub(crate) const ALL: Self = Self { first: 0, count: u32::MAX };

    /// `other` does not wrap.
    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> bool {
        let last = other.first + (other.count - 1);
        u64::from(last.wrapping_sub(self.first))
            < u64::from(self.count) + u64::from(other.count - 1)
    }
}

impl Mesh {
    /// The shortest run with the ranks of these polygons.
    pub(crate) fn ranks(&self, polygons: &[u32]) -> Ranks {
        let ranks = polygons.iter().map(|&polygon| self.polygons[polygon as usize].rank);
        let first = ranks.clone().min().unwrap_or_default();
        Ranks { first, count: ranks.max().unwrap_or_default() - first + 1 }
    }

    /// By polygon: whether no shortest path between these ends can enter it.
    pub(crate) fn dead_ends(&self, ends: &Ends) -> Vec<bool> {
        let (wanted, mut waiting) = (self.ranks(&ends.goal_polygons), ends.start_polygons.clone());
        let mut is_dead_end = vec![true; self.polygons.len()];
        while let Some(polygon) = waiting.pop() {
            if std::mem::take(&mut is_dead_end[polygon as usize]) {
                let portals = self.portals[self.polygons[polygon as usize].portals()].iter();
                waiting.extend(
                    portals.filter(|portal| portal.beyond.meets(wanted)).map(|portal| portal.to),
                );
            }
        }
        is_dead_end
    }
}

/// A polygon in the tree of a depth-first search.
#[derive(Clone, Copy)]
struct Visit {
    /// How many polygons were visited before it.
    time: u32,
    /// The earliest time that its subtree has a portal to.
    low: u32,
    parent: u32,
    size: u32,
    /// The polygons in the subtrees that hang from it alone, and itself.
    own: u32,
    /// The first polygon of its component, which hangs from that one's parent.
    top: u32,
}

/// Sets each polygon's rank and region, and what lies beyond each portal.
pub(super) fn rank(polygons: &mut [Polygon], portals: &mut [Portal]) {
    let (mut visits, order) = depth_first(polygons, portals);
    // By polygon: the next rank for a subtree that hangs from it, and for one that does not.
    let mut next = vec![[0; 2]; polygons.len()];
    for polygon in order.into_iter().map(|polygon| polygon as usize) {
        let Visit { time, low, parent, size, own, .. } = visits[polygon];
        let (mut rank, mut region) = (time, time);
        if let Some(&above) = visits.get(parent as usize) {
            let hangs = low >= above.time;
            let slot = &mut next[parent as usize][usize::from(!hangs)];
            rank = std::mem::replace(slot, *slot + size);
            region = polygons[parent as usize].region;
            visits[polygon].top = if hangs { polygon as u32 } else { above.top };
        }
        next[polygon] = [rank + 1, rank + own];
        polygons[polygon].rank = rank;
        polygons[polygon].region = region;
    }
    for (index, (polygon, visit)) in polygons.iter().zip(&visits).enumerate() {
        for portal in &mut portals[polygon.portals()] {
            let top = visits[portal.to as usize].top as usize;
            portal.beyond = match visits.get(top) {
                Some(top_visit) if top_visit.parent as usize == index => {
                    Ranks { first: polygons[top].rank, count: top_visit.size }
                }
                _ => Ranks { first: polygon.rank + visit.own, count: visit.own.wrapping_neg() },
            };
        }
    }
}

/// Also lists the polygons in the order of their visits.
fn depth_first(polygons: &[Polygon], portals: &[Portal]) -> (Vec<Visit>, Vec<u32>) {
    let unvisited = Visit { time: NONE, low: NONE, parent: NONE, size: 1, own: 1, top: NONE };
    let mut visits = vec![unvisited; polygons.len()];
    let (mut order, mut stack) = (Vec::with_capacity(polygons.len()), Vec::new());
    for root in 0..polygons.len() {
        let mut entered = (visits[root].time == NONE).then_some(root);
        loop {
            if let Some(polygon) = entered.take() {
                visits[polygon].time = order.len() as u32;
                order.push(polygon as u32);
                stack.push((polygon, polygons[polygon].portals()));
            }
            let Some((polygon, rest)) = stack.last_mut() else { break };
            let polygon = *polygon;
            if let Some(portal) = rest.next() {
                let neighbour = portals[portal].to as usize;
                if visits[neighbour].time == NONE {
                    visits[neighbour].parent = polygon as u32;
                    entered = Some(neighbour);
                }
                visits[polygon].low = visits[polygon].low.min(visits[neighbour].time);
            } else {
                stack.pop();
                let Visit { low, parent, size, .. } = visits[polygon];
                if let Some(above) = visits.get_mut(parent as usize) {
                    above.low = above.low.min(low);
                    above.size += size;
                    above.own += if low >= above.time { size } else { 0 };
                }
            }
        }
    }
    (visits, order)
}
