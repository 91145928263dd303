//! Layouts for graphs of the size that people draw by hand. Nodes snap to a lattice, so that they
//! line up, and move over it for as long as that makes the picture easier to read.

use glam::{DVec2, dvec2};
use vereda::Random;

use super::{ASPECT, Component, EDGE, stress};
use crate::graph::geometry::{Bounds, cross, distance_to_segment};

const MOST_NODES: usize = 40;
const MOST_EDGES: usize = 90;
const MOST_TRIES: usize = 24;
/// The tries times the square of the edges, which is about the work that they take.
const EFFORT: usize = 12_000;
const MOST_PASSES: usize = 8;
/// The lattice's step, and how many steps a node may move at once.
const STEP: DVec2 = dvec2(0.55 * EDGE, 0.45 * EDGE);
const REACH: i32 = 2;

/// What each fault adds to the cost. An edge of twice its length adds 1.
const CROSSING: f64 = 2.5;
const NODE_ON_EDGE: f64 = 12.0;
const NODE_ON_NODE: f64 = 20.0;
const BACKWARD_ARC: f64 = 0.6;
const SLANT: f64 = 0.04;
/// For each edge's length in the height of the screen that the layout would fill.
const HEIGHT: f64 = 1.2;

/// The best of several layouts, unless the component is too large or has too many `rivals` for the time.
pub(super) fn best(
    component: &Component,
    rivals: usize,
    random: &mut Random,
) -> Option<Vec<DVec2>> {
    let (count, edges) = (component.nodes.len(), component.edges().count());
    let tries = EFFORT / rivals.max(1) / edges.max(8).saturating_pow(2);
    if count > MOST_NODES || edges > MOST_EDGES {
        return None;
    }
    let judge = Judge {
        component,
        edges: component.edges().map(|edge| edge.map(|node| node as usize)).collect(),
        hops: (0..count as u32).map(|node| component.hops(node)).collect(),
    };
    let layouts = (0..tries.min(MOST_TRIES)).map(|attempt| {
        let mut start = stress::descend(component, random);
        if attempt % 3 == 2 {
            start = start.into_iter().map(DVec2::perp).collect();
        }
        let mut places: Vec<_> =
            start.iter().map(|&place| ((place - start[0]) / STEP).round() * STEP).collect();
        for _ in 0..MOST_PASSES {
            if !judge.improve(&mut places) {
                break;
            }
        }
        let size = Bounds::of(places.iter().copied()).size() / EDGE;
        let faults: f64 = (0..count).map(|node| judge.cost(&places, node, f64::MAX)).sum();
        (faults + HEIGHT * size.y.max(size.x / ASPECT), places)
    });
    let (_, mut places) = layouts.min_by(|one, other| one.0.total_cmp(&other.0))?;
    // Of the first node's neighbours, the one that was named first goes on top.
    if let [first, .., last] = component.neighbours[0][..]
        && places[first as usize].y > places[last as usize].y
    {
        for place in &mut places {
            place.y = -place.y;
        }
    }
    Some(places)
}

struct Judge<'a> {
    component: &'a Component,
    edges: Vec<[usize; 2]>,
    hops: Vec<Vec<u32>>,
}

impl Judge<'_> {
    /// Moves each node to the best point near it. Returns whether any moved.
    fn improve(&self, places: &mut [DVec2]) -> bool {
        let mut has_moved = false;
        for node in 0..places.len() {
            let home = (places[node] / STEP).round();
            let (mut least, mut best) = (self.cost(places, node, f64::MAX), places[node]);
            for (x, y) in (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| (x, y))) {
                places[node] = (home + dvec2(x.into(), y.into())) * STEP;
                let cost = self.cost(places, node, least);
                if cost < least - 1e-9 {
                    least = cost;
                    best = places[node];
                    has_moved = true;
                }
            }
            places[node] = best;
        }
        has_moved
    }

    /// The part of the cost that depends on where `node` is. It may stop counting at `limit`.
    fn cost(&self, places: &[DVec2], node: usize, limit: f64) -> f64 {
        let here = places[node];
        let mut cost = 0.0;
        for (&there, &hops) in places.iter().zip(&self.hops[node]).filter(|(_, hops)| **hops > 0) {
            let distance = here.distance(there) / EDGE;
            let error = distance / f64::from(hops) / 1.1 - 1.0;
            cost += error * error + NODE_ON_NODE * (0.85 - distance).max(0.0);
        }
        for arc in self.component.arcs.iter().filter(|arc| arc.contains(&(node as u32))) {
            let way = places[arc[1] as usize] - places[arc[0] as usize];
            cost += BACKWARD_ARC * (0.3 - way.normalize_or_zero().x).max(0.0);
        }
        let crowding = |point, segment| {
            NODE_ON_EDGE * (0.45 - distance_to_segment(point, segment) / EDGE).max(0.0)
        };
        for &[from, to] in &self.edges {
            let segment = [places[from], places[to]];
            if cost >= limit {
                break;
            } else if from != node && to != node {
                cost += crowding(here, segment);
                continue;
            }
            let others = (0..places.len()).filter(|&other| other != from && other != to);
            cost += others.map(|other| crowding(places[other], segment)).sum::<f64>();
            let crosses = |edge: &&[usize; 2]| cross(segment, edge.map(|end| places[end]));
            cost += CROSSING * self.edges.iter().filter(crosses).count() as f64;
            cost += SLANT * f64::from((segment[0] - segment[1]).abs().min_element() > 1e-9);
        }
        cost
    }
}
