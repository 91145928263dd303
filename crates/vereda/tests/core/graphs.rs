//! Searches over a caller's graph, against the `pathfinding` crate.

use pathfinding::prelude::dijkstra;
use proptest::prelude::*;
use vereda::{Algorithm, Error, Graph, GraphSearcher, Options};

const NODES: u32 = 24;

struct Edges(Vec<(u32, u32, u32)>);

impl Graph for Edges {
    fn node_count(&self) -> u32 {
        NODES
    }

    fn successors(&self, node: u32) -> impl Iterator<Item = (u32, u32)> {
        self.0.iter().filter(move |edge| edge.0 == node).map(|&(_, to, cost)| (to, cost))
    }
}

/// With a guess at each node's cost to the goal.
struct Guided(Edges, Vec<u32>);

impl Graph for Guided {
    fn node_count(&self) -> u32 {
        NODES
    }

    fn successors(&self, node: u32) -> impl Iterator<Item = (u32, u32)> {
        self.0.successors(node)
    }

    fn estimate(&self, node: u32, _goal: u32) -> u32 {
        self.1[node as usize]
    }
}

#[test]
fn a_star_reopens_a_node_that_an_inconsistent_estimate_closed_too_soon() {
    let graph = Guided(Edges(vec![(0, 1, 2), (0, 2, 6), (1, 2, 2), (2, 3, 5)]), vec![0, 7, 0, 0]);
    let mut searcher = GraphSearcher::new();
    let route = searcher.find(&graph, 0, 3, &Options::default()).unwrap().unwrap();
    assert_eq!((route.nodes, route.cost), (&[0, 1, 2, 3][..], 9));
}

proptest! {
    #![proptest_config(crate::strategies::seeded(600))]

    #[test]
    fn any_estimate_that_never_overestimates_keeps_the_guarantee(
        edges in prop::collection::vec((0..NODES, 0..NODES, 0..50_u32), 40..120),
        shares: [u8; NODES as usize],
        weight in prop::sample::select(&[1.0, 1.0, 1.5][..]),
    ) {
        let edges = Edges(edges);
        let least = |from| dijkstra(&from, |&node| edges.successors(node), |&node| node == 1).map(|(_, cost)| cost);
        let estimates = (0..NODES).map(|node| least(node).unwrap_or(999) * u32::from(shares[node as usize] % 2)).collect();
        let (least, graph) = (least(0).map(f64::from), Guided(edges, estimates));
        let mut searcher = GraphSearcher::new();
        let cost = searcher.find(&graph, 0, 1, &Options { weight, ..Options::default() }).unwrap().map(|route| route.cost as f64);
        prop_assert!(least <= cost && cost <= least.map(|least| least * weight));
    }

    #[test]
    fn costs_are_the_least(edges in prop::collection::vec((0..NODES, 0..NODES, 0..50_000_u32), 0..70), goal in 0..NODES) {
        let (graph, mut searcher) = (Edges(edges), GraphSearcher::new());
        let least = dijkstra(&0, |&node| graph.successors(node), |&node| node == goal).map(|(_, cost)| u64::from(cost));
        prop_assert_eq!(searcher.costs_from(&graph, 0).unwrap().nth(goal as usize).unwrap(), least);
        for algorithm in [Algorithm::AStar, Algorithm::Dijkstra] {
            let route = searcher.find(&graph, 0, goal, &Options::new(algorithm)).unwrap();
            prop_assert_eq!(route.map(|route| route.cost), least);
        }
    }
}

#[test]
fn bad_graphs_and_queries_are_errors() {
    let mut searcher = GraphSearcher::new();
    let mut error = |edges, goal, algorithm| {
        searcher.find(&Edges(edges), 0, goal, &Options::new(algorithm)).err()
    };
    assert!(matches!(error(vec![], NODES, Algorithm::AStar), Some(Error::NoSuchNode { .. })));
    assert!(matches!(error(vec![(0, 99, 1)], 1, Algorithm::AStar), Some(Error::NoSuchNode { .. })));
    assert!(matches!(error(vec![], 1, Algorithm::Hpa), Some(Error::NeedsGrid { .. })));
}
