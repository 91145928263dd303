//! The course of each edge: straight, bowed past its parallels or a node in its way, or a loop.

use std::collections::HashMap;

use glam::DVec2;
use vereda::{Edge, NamedGraph};

use super::geometry::{Bounds, compass, distance_to_segment};

/// In world units: between the middles of parallel edges, and from a node to the tip of its loop.
const PARALLEL_GAP: f64 = 1.0;
const LOOP_LENGTH: f64 = 1.45;
/// An edge bows out if it would pass this close to a node, where edges are of the usual length.
const CLEARANCE: f64 = 0.35;
/// Edges avoid nodes only while there are at most this many pairs of an edge and a node.
const MOST_PAIRS: usize = 20_000;
/// A curve is drawn as this many segments.
const PIECES: u32 = 24;

/// An edge's course, in world units or on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve {
    pub from: DVec2,
    pub to: DVec2,
    /// From the middle of the straight line to the middle of the curve.
    pub bow: DVec2,
}

impl Curve {
    pub fn is_straight(&self) -> bool {
        self.bow == DVec2::ZERO
    }

    /// The point a `share` of the way along: a parabola, widened to a teardrop for a loop.
    pub fn at(&self, share: f64) -> DVec2 {
        let rise = 4.0 * share * (1.0 - share);
        let width = if self.from == self.to { 1.9 * rise * (share - 0.5) } else { 0.0 };
        self.from.lerp(self.to, share) + self.bow * rise + self.bow.perp() * width
    }

    pub fn segments(self) -> impl Iterator<Item = [DVec2; 2]> {
        let pieces = if self.is_straight() { 1 } else { PIECES };
        let at = move |piece| self.at(f64::from(piece) / f64::from(pieces));
        (0..pieces).map(move |piece| [at(piece), at(piece + 1)])
    }

    pub fn distance(self, point: DVec2) -> f64 {
        self.segments().map(|segment| distance_to_segment(point, segment)).fold(f64::MAX, f64::min)
    }

    pub fn is_within(self, point: DVec2, reach: f64) -> bool {
        let slack = self.bow.abs().element_sum() * 1.1;
        distance_to_segment(point, [self.from, self.to]) < reach + slack
            && (self.is_straight() || self.distance(point) < reach)
    }

    /// Whether it passes through `area`. A bowed curve that only comes close may count too.
    pub fn crosses(&self, area: Bounds) -> bool {
        if self.is_straight() {
            area.clip([self.from, self.to]).is_some()
        } else {
            area.overlaps(self.bounds())
        }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of([self.from, self.to]).grown(self.bow.abs().element_sum())
    }

    /// The share of the way, at least a half, from which on the curve `is_inside` its last node.
    pub fn entering(&self, is_inside: impl Fn(DVec2) -> bool) -> f64 {
        let (mut outside, mut inside) = (0.5_f64, 1.0);
        for _ in 0..14 {
            let middle = outside.midpoint(inside);
            *(if is_inside(self.at(middle)) { &mut inside } else { &mut outside }) = middle;
        }
        outside
    }
}

/// Each edge's [`Curve::bow`].
pub(super) fn bows(graph: &NamedGraph, places: &[DVec2]) -> Vec<DVec2> {
    let edges = graph.edges();
    let ends = |edge: &Edge| [edge.from.min(edge.to), edge.from.max(edge.to)];
    let mut sorted: Vec<_> = edges.iter().map(ends).zip(0_u32..).collect();
    sorted.sort_unstable();
    let mut bows = vec![DVec2::ZERO; edges.len()];
    let mut taken = directions_at_loops(edges, places);
    let avoids_nodes = edges.len().saturating_mul(places.len()) <= MOST_PAIRS;
    for parallels in sorted.chunk_by(|one, other| one.0 == other.0) {
        let [first, last] = parallels[0].0;
        let (from, to) = (places[first as usize], places[last as usize]);
        let across = (to - from).normalize_or(DVec2::X).perp();
        let others = (parallels.len() - 1) as f64;
        let gap = PARALLEL_GAP.min(from.distance(to) / others.max(2.0));
        for (rank, &(_, index)) in parallels.iter().enumerate() {
            bows[index as usize] = if first == last {
                freest(taken.entry(first).or_default()) * LOOP_LENGTH
            } else if parallels.len() == 1 && avoids_nodes {
                detour(from, to, places)
            } else {
                across * gap * (rank as f64 - others / 2.0)
            };
        }
    }
    bows
}

/// For each node that has a loop, the directions in which its other edges leave.
fn directions_at_loops(edges: &[Edge], places: &[DVec2]) -> HashMap<u32, Vec<DVec2>> {
    let loops = edges.iter().filter(|edge| edge.from == edge.to);
    let mut taken: HashMap<_, _> = loops.map(|edge| (edge.from, Vec::new())).collect();
    for edge in edges.iter().filter(|edge| edge.from != edge.to) {
        for (node, other) in [(edge.from, edge.to), (edge.to, edge.from)] {
            if let Some(ways) = taken.get_mut(&node) {
                ways.push((places[other as usize] - places[node as usize]).normalize_or_zero());
            }
        }
    }
    taken
}

/// Takes the direction that is farthest from those taken lately.
fn freest(taken: &mut Vec<DVec2>) -> DVec2 {
    let crowding =
        |way: &DVec2| taken.iter().rev().take(16).map(|other| other.dot(*way)).fold(-1.0, f64::max);
    let way = compass().min_by(|one, other| crowding(one).total_cmp(&crowding(other)));
    taken.extend(way);
    way.unwrap_or_default()
}

/// The least bow that clears every node, or none if there is no such bow.
fn detour(from: DVec2, to: DVec2, places: &[DVec2]) -> DVec2 {
    let clearance = CLEARANCE.min(from.distance(to) / 12.0);
    let is_clear = |bow, clearance: f64| {
        let curve = Curve { from, to, bow };
        let near = curve.bounds().grown(clearance);
        let is_between = |place: DVec2| place.distance(from).min(place.distance(to)) > clearance;
        !places.iter().any(|&place| {
            near.contains(place) && is_between(place) && curve.distance(place) < clearance
        })
    };
    if is_clear(DVec2::ZERO, clearance) {
        return DVec2::ZERO;
    }
    let across = (to - from).normalize_or_zero().perp() * clearance;
    let bows = [-3.5, 3.5, -5.0, 5.0].map(|times| across * times);
    bows.into_iter().find(|&bow| is_clear(bow, 2.0 * clearance)).unwrap_or_default()
}
