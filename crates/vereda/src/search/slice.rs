//! What every algorithm is lent for one call.

use std::f64::consts::SQRT_2;

use super::cells::{Cells, Pricing};
use super::frontier::{Buckets, Heap, Leaps, Line, Stack};
use super::nodes::Nodes;
use super::{Outcome, Query, Status};
use crate::Point;
use crate::index::{Layer, Layout, NodeId};

/// The working memory that the algorithms share.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    pub(super) nodes: Nodes,
    pub(super) buckets: Buckets,
    pub(super) leaps: Leaps,
    pub(super) heap: Heap,
    pub(super) line: Line,
    pub(super) stack: Stack,
    pub(super) route: Vec<NodeId>,
}

/// Some steps of a search. An algorithm that finds a path writes it and its cost to `outcome`.
pub(super) struct Slice<'a> {
    pub(super) layer: &'a Layer,
    pub(super) query: &'a Query,
    /// Whether these are the first steps.
    pub(super) is_fresh: bool,
    /// How many it may still take.
    pub(super) steps: u64,
    pub(super) memory: &'a mut Memory,
    pub(super) outcome: &'a mut Outcome,
}

impl<'a> Slice<'a> {
    pub(super) fn layout(&self) -> Layout {
        self.layer.table.layout
    }

    pub(super) fn ends(&self) -> [NodeId; 2] {
        [self.query.start, self.query.goal].map(|end| self.layout().node(end))
    }

    /// The whole map, with the query's heuristic aimed at `target`.
    pub(super) fn cells(&self, target: Point, pricing: Pricing) -> Cells<'a> {
        let estimator = self.query.options.heuristic_in_force().toward(target);
        Cells { table: &self.layer.table, estimator, pricing, fence: None }
    }

    /// If `status` says that the search reached the goal, makes its route there the path.
    pub(super) fn conclude(&mut self, status: Status) -> Status {
        if status == Status::Found {
            self.memory.nodes.append_route(self.ends()[1], &mut self.memory.route);
            self.deliver();
        }
        status
    }

    /// Makes the route, which lists every cell, the path.
    pub(super) fn deliver(&mut self) -> Status {
        let (layout, route) = (self.layout(), &self.memory.route);
        self.outcome.path.extend(route.iter().map(|&node| layout.point(node)));
        self.price(self.layer.table.tally(route))
    }

    /// Sums the cost with the true √2, which the search's integers only approach.
    pub(super) fn price(&mut self, (straight, diagonal): (u64, u64)) -> Status {
        self.outcome.cost = Some(straight as f64 + diagonal as f64 * SQRT_2);
        Status::Found
    }
}
