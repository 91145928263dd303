//! Stress layout by stochastic gradient descent (Zheng, Pawar and Goodman, 2018): nodes move until
//! their distances on the page match their distances in the graph.

use std::f64::consts::PI;

use glam::{DVec2, dvec2};
use vereda::Random;

use super::{Component, EDGE};
use crate::graph::geometry::{Bounds, compass};

/// Up to this many nodes, every pair counts. Beyond it, distances to a few pivots stand for the rest.
const MOST_EXACT: usize = 250;
const MOST_PIVOTS: usize = 24;
/// Fewer pivots are used if they would make more terms than this.
const MOST_TERMS: usize = 2_000_000;
/// Each pass takes steps this much shorter than the last.
const COOLING: f64 = 0.62;
/// In world units: nodes are pushed this far apart, and have at least this area each.
const SEPARATION: f64 = 0.55 * EDGE;
const LEAST_AREA: f64 = 0.75 * EDGE * EDGE;

/// How many edges apart two nodes should be.
struct Term {
    nodes: [u32; 2],
    hops: f32,
    weight: f32,
    /// A pivot stands for many nodes, so one node does not move it.
    is_to_pivot: bool,
}

/// A layout for a component of any size.
pub(super) fn spread(component: &Component, random: &mut Random) -> Vec<DVec2> {
    let mut places = descend(component, random);
    thin_out(&mut places);
    for _ in 0..12 {
        separate(&mut places);
    }
    places
}

/// One descent from a random start, turned to read from left to right.
pub(super) fn descend(component: &Component, random: &mut Random) -> Vec<DVec2> {
    let count = component.nodes.len();
    let mut terms = if count <= MOST_EXACT { every_pair(component) } else { sparse(component) };
    let mut coordinate = || f64::from(random.bits()) / f64::from(u32::MAX);
    let mut places: Vec<_> = (0..count).map(|_| dvec2(coordinate(), coordinate())).collect();
    let longest = terms.iter().map(|term| f64::from(term.hops)).fold(2.0, f64::max);
    let mut step = longest * longest;
    random.shuffle(&mut terms);
    while step > 0.02 {
        for term in &terms {
            let [one, other] = term.nodes.map(|node| node as usize);
            let apart = places[one] - places[other];
            let error = 1.0 - f64::from(term.hops) / apart.length().max(1e-9);
            let shift = apart * ((step * f64::from(term.weight)).min(1.0) * error / 2.0);
            places[one] -= shift;
            if !term.is_to_pivot {
                places[other] += shift;
            }
        }
        step *= COOLING;
        // Shuffling many terms takes longer than a pass over them, so those are only reversed.
        if count <= MOST_EXACT {
            random.shuffle(&mut terms);
        } else {
            terms.reverse();
        }
    }
    let along = reading_direction(component, &places);
    places.iter().map(|&place| dvec2(along.dot(place), along.perp_dot(place)) * EDGE).collect()
}

fn pair(nodes: [u32; 2], hops: u32) -> Term {
    let hops = hops as f32;
    Term { nodes, hops, weight: 1.0 / (hops * hops), is_to_pivot: false }
}

fn every_pair(component: &Component) -> Vec<Term> {
    let to_earlier = |node| {
        (0..node).zip(component.hops(node)).map(move |(other, hops)| pair([node, other], hops))
    };
    (0..component.nodes.len() as u32).flat_map(to_earlier).collect()
}

/// The sparse model of Ortmann, Klimenta and Brandes (2016).
fn sparse(component: &Component) -> Vec<Term> {
    let count = component.nodes.len();
    let mut terms: Vec<_> = component.edges().map(|edge| pair(edge, 1)).collect();
    // Each pivot is the node that is farthest from the earlier ones.
    let mut pivots: Vec<(u32, Vec<u32>)> = Vec::new();
    let mut nearest = vec![u32::MAX; count];
    for _ in 0..(MOST_TERMS / count).clamp(4, MOST_PIVOTS) {
        let pivot = (0..count).max_by_key(|&node| nearest[node]).unwrap_or_default() as u32;
        let hops = component.hops(pivot);
        nearest.iter_mut().zip(&hops).for_each(|(least, &hops)| *least = hops.min(*least));
        pivots.push((pivot, hops));
    }
    for (pivot, hops) in pivots {
        let mut region: Vec<u32> = hops
            .iter()
            .zip(&nearest)
            .filter(|(hops, least)| hops == least)
            .map(|pair| *pair.0)
            .collect();
        region.sort_unstable();
        for (node, hops) in (0..).zip(hops).filter(|&(_, hops)| hops > 1) {
            let stands_for = region.partition_point(|&other| other <= hops / 2) as f32;
            let term = pair([node, pivot], hops);
            terms.push(Term { weight: term.weight * stands_for, is_to_pivot: true, ..term });
        }
    }
    terms
}

/// The way that the arcs flow, if they agree; else the way in which the layout is flattest.
fn reading_direction(component: &Component, places: &[DVec2]) -> DVec2 {
    let way = |&[from, to]: &[u32; 2]| places[to as usize] - places[from as usize];
    let flow: DVec2 = component.arcs.iter().map(way).sum();
    if flow.length() > 0.25 * component.arcs.len() as f64 {
        return flow.normalize_or(DVec2::X);
    }
    let height = |along: &DVec2| {
        Bounds::of(places.iter().map(|&place| DVec2::splat(along.perp_dot(place)))).size().x
    };
    // Each direction of the compass is tried at eight small turns.
    let ways = compass().take(8).flat_map(|way| {
        (0..8).map(move |turn| (way + way.perp() * 0.05 * f64::from(turn)).normalize())
    });
    let flattest =
        ways.map(|way| (height(&way), way)).min_by(|one, other| one.0.total_cmp(&other.0));
    let along = flattest.map_or(DVec2::X, |(_, way)| way);
    let middle = places.iter().sum::<DVec2>() / places.len() as f64;
    along * along.dot(middle - places[0]).signum()
}

/// Moves nodes outward wherever those nearer the middle would lack room, as in the core of a tangle.
fn thin_out(places: &mut [DVec2]) {
    let middle = places.iter().sum::<DVec2>() / places.len() as f64;
    let mut ranked: Vec<_> =
        places.iter().map(|place| place.distance(middle)).zip(0..places.len()).collect();
    ranked.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
    for (rank, (distance, node)) in ranked.into_iter().enumerate() {
        let least = (rank as f64 * LEAST_AREA / PI).sqrt();
        places[node] = (places[node] - middle).normalize_or(DVec2::X) * distance.max(least);
    }
}

/// Pushes apart the nodes that are too close, found by sorting them into rows.
fn separate(places: &mut [DVec2]) {
    let cell = |place: DVec2| [place.y, place.x].map(|part| (part / SEPARATION).floor() as i32);
    let mut cells: Vec<_> = places.iter().map(|&place| cell(place)).zip(0_usize..).collect();
    cells.sort_unstable();
    for (index, &([row, column], node)) in cells.iter().enumerate() {
        let below = cells.partition_point(|other| other.0 < [row + 1, column - 1]);
        for (first, row) in [(index + 1, row), (below, row + 1)] {
            let near = cells[first..].iter().take_while(|other| other.0 <= [row, column + 1]);
            for &(_, other) in near.take(24) {
                let apart = places[node] - places[other];
                let shift =
                    apart.normalize_or(DVec2::X) * (SEPARATION - apart.length()).max(0.0) / 2.0;
                places[node] += shift;
                places[other] -= shift;
            }
        }
    }
}
