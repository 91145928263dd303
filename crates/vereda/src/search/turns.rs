//! Of the shortest paths, one with the fewest changes of direction.
//!
//! A move lies on a shortest path if it adds just the difference between the costs of its ends. A
//! breadth-first search goes along such moves in straight runs, so its depth counts the turns.
//! A portal is a run of its own.

use super::context::Memory;
use super::nodes::Nodes;
use crate::cost::Cost;
use crate::index::NodeId;
use crate::movement::Steps;

fn is_shortest(nodes: &Nodes, from: NodeId, (to, price): (NodeId, Cost)) -> bool {
    nodes.cost(from).is_some_and(|cost| nodes.cost(to) == Some(cost + price))
}

/// The places after `from` toward a point of the compass, for as long as that is a shortest path.
fn run(
    steps: &Steps,
    nodes: &Nodes,
    mut from: NodeId,
    compass: usize,
) -> impl Iterator<Item = NodeId> {
    std::iter::from_fn(move || {
        from = steps.step_toward(from, compass).filter(|&step| is_shortest(nodes, from, step))?.0;
        Some(from)
    })
}

/// Replaces the route with one of the same cost to any place for which `is_end` holds. The search
/// that found the route has reached every place on such a path at its least cost.
pub(super) fn reroute(steps: &Steps, memory: &mut Memory, is_end: &dyn Fn(NodeId) -> bool) {
    let Memory { nodes, backward, queues, route, .. } = memory;
    // Here a node's cost is the number of runs that reach it, and its parent is where the last begins.
    let (runs, waiting) = (&mut backward.nodes, &mut queues.fifo.0);
    let (start, least) = (route[0], nodes.cost(route[route.len() - 1]));
    runs.reset(steps.table.layout.node_count());
    runs.open(start, 0, start);
    waiting.clear();
    waiting.push_back(start);
    while let Some(from) = waiting.pop_front() {
        if is_end(from) && nodes.cost(from) == least {
            return follow(steps, nodes, runs, from, route);
        }
        let count = runs.cost(from).unwrap_or_default() + 1;
        // A run stops at a place that fewer runs reach, since that place makes the rest of it itself.
        let mut reach = |place: NodeId| {
            let known = runs.cost(place);
            if known.is_none() {
                runs.open(place, count, from);
                waiting.push_back(place);
            }
            known.is_none_or(|known| known == count)
        };
        for compass in 0..8 {
            run(steps, nodes, from, compass).all(&mut reach);
        }
        for (end, cost) in steps.portals(from, false) {
            if is_shortest(nodes, from, (end, steps.prices.of(cost))) {
                reach(end);
            }
        }
    }
}

/// Writes the route to `end`, with the places between the ends of its runs.
fn follow(steps: &Steps, nodes: &Nodes, runs: &Nodes, end: NodeId, route: &mut Vec<NodeId>) {
    route.clear();
    route.push(end);
    for from in runs.route_back(end).skip(1) {
        let (to, first) = (route[route.len() - 1], route.len());
        let leads_there =
            |&compass: &usize| run(steps, nodes, from, compass).any(|place| place == to);
        if let Some(compass) = (0..8).find(leads_there) {
            route.extend(run(steps, nodes, from, compass).take_while(|&place| place != to));
            route[first..].reverse();
        }
        route.push(from);
    }
    route.reverse();
}
