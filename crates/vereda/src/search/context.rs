//! What every algorithm is lent for one call.

use std::f64::consts::SQRT_2;

use super::cells::{Cells, Journey, Pricing};
use super::frontier::Queues;
use super::nodes::Nodes;
use super::observer::Observer;
use super::paths::Tree;
use super::plan::Plan;
use super::step::{Edges, Problem};
use super::{Outcome, Query, Status, turns};
use crate::algorithms::bidirectional::Meeting;
use crate::cost::{Cost, Number, STRAIGHT};
use crate::index::{Layer, Layout, NodeId};
use crate::{Algorithm, End, Grid, Options, Point};

/// The working memory that the algorithms share.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory<C: Number = Cost> {
    pub(crate) nodes: Nodes<C>,
    pub(crate) buckets: C::Buckets,
    pub(crate) wide_buckets: C::WideBuckets,
    pub(crate) queues: Queues<C>,
    pub(crate) tree: Tree<C>,
    pub(crate) backward: Backward<C>,
    pub(crate) meeting: Meeting<C>,
    pub(crate) route: Vec<NodeId>,
}

impl Memory {
    #[inline]
    pub(super) fn all_nodes(&mut self) -> [&mut Nodes; 3] {
        [&mut self.nodes, &mut self.backward.nodes, &mut self.tree.expanded]
    }
}

/// For a search from the goals, beside the one from the start.
#[derive(Clone, Debug, Default)]
pub(crate) struct Backward<C: Number> {
    pub(crate) nodes: Nodes<C>,
    pub(crate) buckets: C::Buckets,
    pub(crate) queues: Queues<C>,
}

/// Some steps of a search on any space.
pub(crate) struct Context<'a, C: Number> {
    pub(crate) options: &'a Options,
    /// Whether these are the first steps.
    pub(crate) is_fresh: bool,
    /// How many it may still take.
    pub(crate) steps: u64,
    /// What a move adds to g, in a search that counts moves.
    pub(crate) one_move: C,
    pub(crate) memory: &'a mut Memory<C>,
}

/// Some steps of a search on a grid. An algorithm that finds a path writes it and its cost to `outcome`.
pub(crate) struct GridContext<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) layer: &'a Layer,
    pub(crate) plan: &'a Plan,
    pub(crate) query: &'a Query,
    /// Set for a last call after the search has failed, which takes no step and delivers the path to
    /// the node with this number.
    pub(crate) stop_at: Option<NodeId>,
    /// Whether these are the first steps.
    pub(crate) is_fresh: bool,
    /// How many it may still take.
    pub(crate) steps: u64,
    pub(crate) memory: &'a mut Memory,
    pub(crate) outcome: &'a mut Outcome,
}

impl<'a> GridContext<'a> {
    pub(crate) fn layout(&self) -> Layout {
        self.layer.table.layout
    }

    pub(crate) fn ends(&self) -> [NodeId; 2] {
        [self.query.start, self.query.goal].map(|end| self.layout().node(end))
    }

    /// The whole map, with the query's heuristic aimed at `target`.
    pub(crate) fn cells(&self, target: Point, pricing: Pricing) -> Cells<'a> {
        let estimator = self.query.options.heuristic_in_force().toward(target);
        Cells { table: &self.layer.table, estimator, pricing, fence: None }
    }

    /// Runs an algorithm that works on any space, from cell to cell.
    pub(crate) fn search_cells<O: Observer>(
        &mut self,
        algorithm: Algorithm,
        observer: &mut O,
    ) -> Status {
        if O::links_rules() && self.plan.is_priced {
            return self.search_ruled_cells(algorithm, observer);
        }
        let Query { start, goal, options } = self.query;
        let pricing = Pricing::of(options, End::Start);
        let back = options.heuristic_in_force().toward(*start);
        let journey = Journey { cells: self.cells(*goal, pricing), ends: self.ends(), back };
        let status = self.find_route(algorithm, &journey, STRAIGHT.into(), observer);
        if status == Status::Found { self.deliver() } else { status }
    }

    #[inline(never)]
    fn search_ruled_cells(&mut self, algorithm: Algorithm, observer: &mut impl Observer) -> Status {
        let cells = self.plan.cells(self.grid, &self.layer.table, End::Start);
        let status = self.find_route(algorithm, &cells, cells.steps.prices.of(1.0), observer);
        if status != Status::Found {
            return status;
        } else if self.query.options.fewest_turns {
            let stop_at = self.stop_at;
            turns::reroute(&cells.steps, self.memory, &|node| {
                stop_at.map_or(cells.is_goal(node), |end| node == end)
            });
        }
        let (layout, path) = (self.layout(), &mut self.outcome.path);
        path.extend(self.memory.route.iter().map(|&node| layout.point(node)));
        self.outcome.cost = super::smooth::cost(&|from, to| cells.steps.move_cost(from, to), path);
        status
    }

    #[inline]
    fn find_route(
        &mut self,
        algorithm: Algorithm,
        problem: &impl Edges<Cost>,
        one_move: Cost,
        observer: &mut impl Observer,
    ) -> Status {
        let options = &self.query.options;
        if let Some(node) = self.stop_at {
            let Memory { nodes, tree, route, .. } = self.memory;
            nodes.append_route(node, route);
            for path in route.iter_mut().filter(|_| options.searches_paths()) {
                *path = tree.ends[*path as usize];
            }
            return Status::Found;
        }
        let mut context = Context {
            options,
            is_fresh: self.is_fresh,
            steps: self.steps,
            one_move,
            memory: self.memory,
        };
        let status = algorithm.search(&mut context, problem, observer).unwrap_or(Status::GaveUp);
        self.steps = context.steps;
        status
    }

    /// Makes the route, which lists every cell, the path.
    pub(crate) fn deliver(&mut self) -> Status {
        let (layout, route) = (self.layout(), &self.memory.route);
        self.outcome.path.extend(route.iter().map(|&node| layout.point(node)));
        self.price(self.layer.table.tally(route))
    }

    /// Sums the cost with the true √2, which the search's integers only approach.
    pub(crate) fn price(&mut self, (straight, diagonal): (u64, u64)) -> Status {
        self.outcome.cost = Some(straight as f64 + diagonal as f64 * SQRT_2);
        Status::Found
    }
}
