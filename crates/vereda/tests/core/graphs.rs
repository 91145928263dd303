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

proptest! {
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
