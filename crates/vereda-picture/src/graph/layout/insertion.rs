//! Places for some nodes, among others that must stay where they are.

use std::collections::VecDeque;

use glam::DVec2;
use vereda::NamedGraph;

use super::EDGE;
use super::component::neighbours;
use crate::graph::geometry::{Bounds, compass};

/// The most comparisons of a new node with a placed one, for each point that is tried.
const MOST_COMPARISONS: usize = 400_000;

/// Fills in the places that are not `known`: each near its neighbours, clear of other nodes, and
/// inside `room` if there is one.
pub fn complete(
    graph: &NamedGraph,
    mut known: Vec<Option<DVec2>>,
    room: Option<Bounds>,
) -> Vec<DVec2> {
    let mut placed: Vec<DVec2> = known.iter().flatten().copied().collect();
    let missing = known.len() - placed.len();
    if missing == 0 {
        return placed;
    }
    let neighbours = neighbours(graph);
    let middle = room.unwrap_or_else(|| Bounds::of(placed.iter().copied())).centre();
    let around = |node: usize| neighbours[node].iter().map(|&other| other as usize);
    let mut queue: VecDeque<usize> =
        (0..known.len()).filter(|&node| known[node].is_some()).flat_map(around).collect();
    let mut rest = 0..known.len();
    while let Some(node) = queue.pop_front().or_else(|| rest.next()) {
        if known[node].is_some() {
            continue;
        }
        let anchors: Vec<_> = around(node).filter_map(|other| known[other]).collect();
        let target = if anchors.is_empty() {
            middle
        } else {
            anchors.iter().sum::<DVec2>() / anchors.len() as f64
        };
        let latest = &placed[placed.len().saturating_sub((MOST_COMPARISONS / missing).max(4))..];
        let place = free_point(target, latest, room);
        known[node] = Some(place);
        placed.push(place);
        queue.extend(around(node));
    }
    known.into_iter().flatten().collect()
}

/// A point near `target` that is about an edge's length from the `others`.
fn free_point(target: DVec2, others: &[DVec2], room: Option<Bounds>) -> DVec2 {
    let rings = [0.5, 1.0, 1.5, 2.2, 3.0].into_iter();
    let around = rings.flat_map(|ring| compass().map(move |way| target + way.perp() * ring * EDGE));
    let scored = [target].into_iter().chain(around).map(|point| {
        let point = room.map_or(point, |room| point.max(room.least).min(room.most));
        let squares = others.iter().map(|other| other.distance_squared(point));
        let clearance = squares.fold(EDGE * EDGE, f64::min).sqrt();
        (point.distance(target) - 8.0 * clearance, point)
    });
    scored.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(target, |(_, point)| point)
}
