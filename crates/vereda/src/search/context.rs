//! What every algorithm is lent for one call.

use std::f64::consts::SQRT_2;

use super::cells::{Cells, Journey, Pricing};
use super::frontier::Queues;
use super::nodes::Nodes;
use super::observer::Observer;
use super::paths::Tree;
use super::{Outcome, Query, Status};
use crate::algorithms::bidirectional::Meeting;
use crate::cost::{Cost, Number, STRAIGHT};
use crate::index::{Layer, Layout, NodeId};
use crate::{Algorithm, Options, Point};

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
    pub(crate) layer: &'a Layer,
    pub(crate) query: &'a Query,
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
    pub(crate) fn search_cells(
        &mut self,
        algorithm: Algorithm,
        observer: &mut impl Observer,
    ) -> Status {
        let Query { start, goal, options } = self.query;
        let pricing = if options.counts_moves() { Pricing::Steps } else { Pricing::Forward };
        let back = options.heuristic_in_force().toward(*start);
        let journey = Journey { cells: self.cells(*goal, pricing), ends: self.ends(), back };
        let (is_fresh, steps, one_move) = (self.is_fresh, self.steps, STRAIGHT.into());
        let mut context = Context { options, is_fresh, steps, one_move, memory: self.memory };
        let status = algorithm.search(&mut context, &journey, observer).unwrap_or(Status::GaveUp);
        self.steps = context.steps;
        if status == Status::Found { self.deliver() } else { status }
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
