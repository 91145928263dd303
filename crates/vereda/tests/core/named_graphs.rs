//! Searches of named graphs, against `pathfinding`, petgraph and the textbook's own loops.

use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::*;
use vereda::trace::{Fate, Trace, Verdict};
use vereda::{
    Algorithm, Choice, Error, Estimates, GoalTest, Guarantee, NamedGraph, Options, Repeats,
    Searcher, Space, Status, Ties,
};

use crate::strategies::{choice, seeded};
use crate::textbook;

const NODES: u32 = 10;

/// With zero costs, parallel edges and loops. Names are in another order than numbers.
fn graphs() -> impl Strategy<Value = NamedGraph> {
    let edges =
        prop::collection::vec((0..NODES, 0..NODES, 0..6_u32, prop::bool::weighted(0.6)), 0..28);
    let figures = prop::collection::vec((0..9_u32, 0..9_u32), NODES as usize);
    (edges, figures, 0..4).prop_map(|(edges, figures, kind)| {
        let mut graph = NamedGraph::new();
        for name in "QDXAMBZKEG".chars() {
            graph.add_node(&name.to_string()).unwrap();
        }
        for (from, to, cost, is_directed) in edges {
            let cost = f64::from(cost + u32::from(kind == 1));
            graph.add_edge(vereda::Edge { from, to, cost, is_directed }).unwrap();
        }
        for (node, (one, other)) in (0..).zip(figures) {
            let exact = least(&graph, node, &[1]).unwrap_or(20.0);
            match kind {
                0 => graph.set_estimate(node, Some(one.into())),
                1 => graph.set_position(node, Some([one.into(), other.into()])),
                2 => graph.set_estimate(node, Some(exact * f64::from(one % 2))),
                _ => Ok(()),
            }
            .unwrap();
        }
        graph
    })
}

fn conventions() -> impl Strategy<Value = Options> {
    let parts = (
        choice(),
        choice(),
        choice(),
        prop::option::of(0..5_u32),
        prop::sample::select(&[1.0, 1.0, 2.0][..]),
    );
    parts.prop_map(|(ties, repeats, goal_test, depth, weight)| Options {
        ties,
        repeats,
        goal_test,
        depth,
        weight,
        budget: Some(400),
        ..Options::default()
    })
}

fn algorithms() -> impl Iterator<Item = Algorithm> {
    Algorithm::all().filter(|algorithm| !algorithm.needs_grid())
}

fn least(graph: &NamedGraph, start: u32, goals: &[u32]) -> Option<f64> {
    let edges =
        |node: &u32| graph.successors(node).map(|(to, cost)| (to, cost as u32)).collect::<Vec<_>>();
    dijkstra(&start, edges, |node| goals.contains(node)).map(|(_, cost)| cost.into())
}

fn traced<S: Space>(
    space: &S,
    start: S::Node,
    goals: &[S::Node],
    options: &Options,
    slice: u64,
) -> Trace<S::Node> {
    let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
    searcher.start_in(space, start, goals, options).unwrap();
    while searcher.record_in(space, slice, &mut trace).unwrap().status == Status::Searching {}
    trace
}

/// The same graph by its names, so that its nodes are found as the search goes.
struct ByName<'a>(&'a NamedGraph);

impl<'a> Space for ByName<'a> {
    type Node = &'a str;

    fn successors(&self, name: &&'a str) -> impl Iterator<Item = (&'a str, f64)> {
        let edges: Vec<_> = self.0.successors(&self.0.node(name).unwrap()).collect();
        edges.into_iter().map(|(to, cost)| (self.0.name(to), cost))
    }

    fn predecessors(&self, name: &&'a str) -> Option<impl Iterator<Item = (&'a str, f64)>> {
        let edges: Vec<_> = self.0.predecessors(&self.0.node(name).unwrap())?.collect();
        Some(edges.into_iter().map(|(to, cost)| (self.0.name(to), cost)))
    }

    fn estimate(&self, name: &&'a str, goal: &&'a str) -> f64 {
        self.0.estimate(&self.0.node(name).unwrap(), &self.0.node(goal).unwrap())
    }

    fn rank(&self, name: &&'a str) -> u32 {
        name.as_bytes()[0].into()
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_algorithm_keeps_its_guarantee_under_every_convention(graph in graphs(), options in conventions(), goals in prop::sample::select(vec![&[1][..], &[1], &[1, 7, 1], &[0]])) {
        let (least, mut searcher) = (least(&graph, 0, goals), Searcher::new());
        for algorithm in algorithms() {
            let options = Options { algorithm, ..options };
            let outcome = searcher.find_in(&graph, 0, goals, &options).unwrap();
            let Some(cost) = outcome.cost else {
                let may_give_up = outcome.expanded > 150 || (algorithm == Algorithm::Dfs && options.depth.is_some());
                prop_assert!(if outcome.status == Status::NoPath { least.is_none() } else { may_give_up }, "{:?}", options);
                continue;
            };
            let price = |pair: &[u32]| graph.successors(&pair[0]).filter(|edge| edge.0 == pair[1]).map(|edge| edge.1).reduce(f64::min).unwrap();
            prop_assert!(outcome.path[0] == 0 && goals.contains(outcome.path.last().unwrap()));
            prop_assert!((outcome.path.windows(2).map(price).sum::<f64>() - cost).abs() < 1e-12);
            let fewest = bfs(&0, |node| graph.successors(node).map(|edge| edge.0).collect::<Vec<_>>(), |node| goals.contains(node));
            let holds = match outcome.guarantee {
                Guarantee::Shortest => Some(cost) == least,
                Guarantee::Within(factor) => cost <= least.unwrap() * factor,
                Guarantee::FewestSteps => outcome.path.len() == fewest.unwrap().len(),
                _ => true,
            };
            prop_assert!(holds, "{:?} {:?}", options, outcome);
        }
    }

    #[test]
    fn by_default_a_star_is_shortest_unless_an_estimate_overestimates(graph in graphs()) {
        let is_too_high = |&node: &u32| least(&graph, node, &[1]).is_some_and(|least| graph.estimate_toward(node, &[1]) > least);
        let too_high: Vec<u32> = graph.nodes().filter(is_too_high).collect();
        let audit = graph.audit(&[1]);
        prop_assert_eq!(audit.overestimates.iter().map(|fault| fault.0).collect::<Vec<_>>(), &too_high[..]);
        let guarantee = Searcher::new().find_in(&graph, 0, &[1], &Options::default()).unwrap().guarantee;
        prop_assert_eq!(guarantee == Guarantee::Shortest, too_high.is_empty());
    }

    #[test]
    fn orders_are_the_textbook_s(graph in graphs(), options in conventions()) {
        for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Dijkstra, Algorithm::AStar] {
            let is_depth_first = algorithm == Algorithm::Dfs;
            let mut graph = graph.clone();
            graph.set_position(0, None).unwrap();
            // Which of two parallel edges is the newer is no question that a course asks.
            let mut seen = std::collections::HashSet::new();
            graph.retain_edges(|_, edge| options.ties == Ties::Name || seen.insert((edge.from.min(edge.to), edge.from.max(edge.to))));
            let options = Options {
                algorithm,
                weight: 1.0,
                ties: if options.ties == Ties::Goal { Ties::Name } else { options.ties },
                goal_test: if is_depth_first { GoalTest::Expand } else { options.goal_test },
                ..options
            };
            if options.ties == Ties::Name && options.repeats == Repeats::Tree {
                graph.retain_edges(|_, edge| seen.insert((edge.from.min(edge.to), edge.from.max(edge.to))));
            }
            let order: Vec<u32> = traced(&graph, 0, &[1], &options, u64::MAX).order().take(textbook::LONGEST).collect();
            prop_assert_eq!(order, textbook::order(&graph, 0, &[1], &options), "{:?}", options);
        }
    }

    #[test]
    fn whole_sliced_traced_and_discovered_runs_agree(graph in graphs(), options in conventions(), slice in 1..5_u64) {
        for algorithm in algorithms() {
            let options = Options { algorithm, ties: if options.ties == Ties::Goal { Ties::Name } else { options.ties }, ..options };
            let whole = Searcher::new().find_in(&graph, 0, &[1], &options).unwrap().clone();
            let trace = traced(&graph, 0, &[1], &options, slice);
            prop_assert_eq!(trace.outcome(), Some(&whole));
            let by_name = traced(&ByName(&graph), "Q", &["D"], &options, slice);
            prop_assert_eq!(by_name.order().collect::<Vec<_>>(), trace.order().map(|node| graph.name(node)).collect::<Vec<_>>());
            prop_assert_eq!(by_name.outcome().unwrap().cost, whole.cost);
        }
    }

    #[test]
    fn a_trace_s_frontier_tree_and_looks_agree_with_what_was_taken(graph in graphs(), options in conventions()) {
        for algorithm in algorithms().filter(|algorithm| !algorithm.info().is_from_both_ends) {
            let options = Options { algorithm, budget: Some(40), goal_test: GoalTest::Expand, ..options };
            let trace = traced(&graph, 0, &[1], &options, u64::MAX);
            for step in 0..trace.steps() {
                let (count, frontier) = trace.frontier(step, usize::MAX);
                prop_assert_eq!(count, trace.tree(step).filter(|branch| branch.fate == Fate::Waiting).count());
                prop_assert_eq!(frontier.first().copied(), trace.expansion(step + 1), "{:?}", options);
                // Where a step queues nothing and drops nothing, the next in line goes next. A node that is
                // queued again at the same priority may keep its older place.
                if trace.tree(step + 1).len() == trace.tree(step).len() && trace.frontier(step + 1, 0).0 + 1 == count && step + 2 <= trace.steps() && count > 1 && !(options.ties == Ties::Oldest && [Algorithm::Greedy, Algorithm::Dfs].contains(&algorithm)) {
                    prop_assert_eq!(Some(frontier[1].point), trace.expansion(step + 2).map(|entry| entry.point), "{:?}", options);
                }
                let made = trace.looks_in(&graph, step).into_iter().filter_map(|look| match look.verdict {
                    Verdict::New(entry) | Verdict::Requeued { entry, .. } => Some(entry),
                    _ => None,
                });
                prop_assert!(trace.expansion(step).is_none() || made.eq(trace.queued_by(step)), "{:?}", options);
            }
        }
    }

    #[test]
    fn costs_of_any_size_match_petgraph(edges in prop::collection::vec((0..40_u32, 0..40_u32, 0.0..1.0_f64, -12..18_i32), 0..160)) {
        let (mut graph, mut other) = (NamedGraph::new(), petgraph::Graph::<(), f64>::new());
        for node in 0..40 {
            graph.add_node(&node.to_string()).unwrap();
            other.add_node(());
        }
        for (from, to, digits, exponent) in edges {
            let cost: f64 = format!("{digits}e{exponent}").parse().unwrap();
            graph.add_edge(vereda::Edge { from, to, cost, is_directed: true }).unwrap();
            other.add_edge(from.into(), to.into(), cost);
        }
        let (costs, mut searcher) = (petgraph::algo::dijkstra(&other, 0.into(), None, |edge| *edge.weight()), Searcher::new());
        searcher.find_in(&graph, 0, &[], &Options::new(Algorithm::Dijkstra)).unwrap();
        for node in graph.nodes() {
            prop_assert_eq!(searcher.cost_in(&graph, &node), costs.get(&petgraph::graph::NodeIndex::from(node)).copied());
        }
    }
}

fn graph_of(edges: &[(&str, &str, f64)]) -> NamedGraph {
    let mut graph = NamedGraph::new();
    for &(from, to, cost) in edges {
        graph.connect(from, to, cost, true).unwrap();
    }
    graph
}

#[test]
fn an_inconsistent_estimate_reopens_a_node_unless_it_stays_closed() {
    let mut graph = graph_of(&[("S", "A", 2.0), ("S", "B", 6.0), ("A", "B", 2.0), ("B", "G", 5.0)]);
    graph.set_estimate(1, Some(7.0)).unwrap();
    assert_eq!(graph.audit(&[3]).inconsistencies, [(2, graph.edges()[2])]);
    for (repeats, order, cost, guarantee) in [
        (Repeats::Reopen, "SBABG", 9.0, Guarantee::Shortest),
        (Repeats::Closed, "SBAG", 11.0, Guarantee::SomePath),
    ] {
        let trace = traced(
            &graph,
            0,
            &[3],
            &Options { repeats, ties: Ties::Name, ..Options::default() },
            1,
        );
        assert_eq!(trace.order().map(|node| graph.name(node)).collect::<String>(), order);
        let outcome = trace.outcome().unwrap();
        assert_eq!((outcome.cost, outcome.guarantee), (Some(cost), guarantee));
    }
}

#[test]
fn decimal_costs_tie_exactly_and_numbers_sort_by_value() {
    let graph = graph_of(&[("S", "M", 0.1), ("M", "9", 0.2), ("S", "10", 0.3)]);
    let trace = traced(&graph, 0, &[3], &Options { ties: Ties::Name, ..Options::default() }, 1);
    assert_eq!(
        trace.order().map(|node| graph.name(node)).collect::<Vec<_>>(),
        ["S", "M", "9", "10"]
    );
    assert_eq!(trace.expansion(3).map(|entry| entry.cost), Some(0.3));
}

#[test]
fn an_edit_restarts_a_paused_search_and_a_refusal_changes_nothing() {
    let (mut graph, mut searcher) =
        (graph_of(&[("S", "A", 1.0), ("A", "G", 1.0)]), Searcher::new());
    assert_eq!(searcher.advance_in(&graph, 1).err(), Some(Error::NotStarted));
    searcher.start_in(&graph, 0, &[2], &Options::default()).unwrap();
    searcher.advance_in(&graph, 2).unwrap();
    graph.connect("S", "G", 0.5, true).unwrap();
    assert_eq!(searcher.advance_in(&graph, 9).unwrap().cost, Some(0.5));
    graph.remove_node(1);
    assert!(matches!(searcher.advance_in(&graph, 9), Err(Error::NoSuchNode { .. })));

    let before = graph.clone();
    let refusal = graph.connect("S", "New", -2.0, true).unwrap_err().to_string();
    assert!(refusal.starts_with("the edge from “S” to “New” cannot cost -2"), "{refusal}");
    assert!(graph.rename(0, "G").is_err() && graph.set_estimate(0, Some(f64::NAN)).is_err());
    assert_eq!((graph.estimates(), &graph), (Estimates::Zero, &before));
}
