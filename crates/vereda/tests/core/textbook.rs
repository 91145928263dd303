//! The searches as a textbook writes them, on plain lists and by recursion, to check orders against.

use std::collections::HashMap;

use vereda::{Algorithm, GoalTest, NamedGraph, Options, Repeats, Space, Ties};

/// An order is compared only this far, since a tree search may never end.
pub const LONGEST: usize = 150;

struct Run<'a> {
    graph: &'a NamedGraph,
    goals: &'a [u32],
    options: &'a Options,
    order: Vec<u32>,
    /// The g at which each node was expanded.
    expanded: HashMap<u32, f64>,
}

/// The nodes as they are taken, under any ties but `goal`.
pub fn order(graph: &NamedGraph, start: u32, goals: &[u32], options: &Options) -> Vec<u32> {
    let mut run = Run { graph, goals, options, order: Vec::new(), expanded: HashMap::new() };
    match options.algorithm {
        Algorithm::Dfs => _ = run.descend(start, 0, options.depth),
        _ => run.best_first(start),
    }
    run.order.truncate(LONGEST);
    run.order
}

impl Run<'_> {
    fn take(&mut self, node: u32, cost: f64) -> bool {
        self.order.push(node);
        self.expanded.insert(node, cost);
        self.goals.contains(&node) || self.order.len() >= LONGEST
    }

    fn neighbours(&self, node: u32) -> Vec<(u32, f64)> {
        let mut edges: Vec<_> = self.graph.successors(&node).collect();
        match self.options.ties {
            Ties::Name => edges.sort_by_key(|&(to, _)| self.graph.name(to)),
            Ties::Newest => edges.reverse(),
            _ => {}
        }
        edges
    }

    /// Returns whether the search is over.
    fn descend(&mut self, node: u32, depth: u32, limit: Option<u32>) -> bool {
        let is_repeat =
            self.expanded.get(&node).is_some_and(|&earlier| match self.options.repeats {
                Repeats::Reopen if limit.is_some() => earlier <= depth.into(),
                Repeats::Tree => false,
                _ => true,
            });
        if is_repeat || limit.is_some_and(|limit| depth > limit) {
            return false;
        }
        self.take(node, depth.into())
            || self.neighbours(node).into_iter().any(|(to, _)| self.descend(to, depth + 1, limit))
    }

    fn best_first(&mut self, start: u32) {
        let (graph, options) = (self.graph, self.options);
        let is_breadth_first = options.algorithm == Algorithm::Bfs;
        let priority = |&(node, cost): &(u32, f64)| match options.algorithm {
            Algorithm::AStar => cost + graph.given_estimate(node).unwrap_or(0.0),
            _ => cost,
        };
        // In the order of queueing.
        let (mut frontier, mut best) = (vec![(start, 0.0)], HashMap::from([(start, 0.0)]));
        while let Some(lowest) = frontier.iter().map(priority).reduce(f64::min) {
            let mut tied =
                (0..frontier.len()).filter(|&index| priority(&frontier[index]) <= lowest);
            let index = match options.ties {
                Ties::Name if !is_breadth_first => {
                    tied.min_by_key(|&index| graph.name(frontier[index].0))
                }
                Ties::Newest if !is_breadth_first => tied.next_back(),
                _ => tied.next(),
            };
            let (node, cost) = frontier.remove(index.unwrap());
            if self.take(node, cost) {
                return;
            }
            let edges = if is_breadth_first {
                self.neighbours(node)
            } else {
                graph.successors(&node).collect()
            };
            for (to, price) in edges {
                let cost = cost + if is_breadth_first { 1.0 } else { price };
                if options.repeats != Repeats::Tree {
                    let is_closed =
                        options.repeats == Repeats::Closed && self.expanded.contains_key(&to);
                    if is_closed || best.get(&to).is_some_and(|&known| known <= cost) {
                        continue;
                    }
                    best.insert(to, cost);
                    frontier.retain(|&(other, _)| other != to);
                }
                if options.goal_test == GoalTest::Generate && self.goals.contains(&to) {
                    return self.order.push(to);
                }
                frontier.push((to, cost));
            }
        }
    }
}
