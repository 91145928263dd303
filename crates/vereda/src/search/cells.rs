//! The map's cells as a space to search.

use super::frontier::Frontier;
use super::observer::Observer;
use super::step::{Search, Space};
use crate::cost::{Cost, STRAIGHT};
use crate::heuristic::Estimator;
use crate::index::{DIRECTIONS, LENGTHS, MoveTable, NodeId, directions_in};
use crate::{Point, Rect};

/// What a step costs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pricing {
    /// Its length times the cost of the place entered.
    Forward,
    /// What the opposite step costs, for a search that starts at the goal.
    Backward,
    /// The same for every step.
    Steps,
}

pub(super) struct Cells<'a> {
    pub(super) table: &'a MoveTable,
    pub(super) estimator: Estimator,
    pub(super) pricing: Pricing,
    /// A block that the search may not leave.
    pub(super) fence: Option<Rect>,
}

impl Cells<'_> {
    #[inline(always)]
    fn prices(&self, node: NodeId) -> [u32; 8] {
        let costs = match self.pricing {
            Pricing::Steps => return [STRAIGHT; 8],
            _ if self.table.is_uniform() => return LENGTHS,
            Pricing::Forward => self.table.layout.around(&self.table.costs, node),
            Pricing::Backward => [self.table.costs[node as usize]; 8],
        };
        std::array::from_fn(|direction| LENGTHS[direction] * u32::from(costs[direction]))
    }
}

/// The directions that lead from `point` out of `fence`.
#[inline]
fn leaving(fence: Rect, point: Point) -> u8 {
    (u8::from(point.y == fence.top) * 0b0000_0111)
        | (u8::from(point.x == fence.left) * 0b0010_1001)
        | (u8::from(point.x == fence.right - 1) * 0b1001_0100)
        | (u8::from(point.y == fence.bottom - 1) * 0b1110_0000)
}

impl Space for Cells<'_> {
    fn node_count(&self) -> usize {
        self.table.layout.node_count()
    }

    fn estimate(&self, node: NodeId) -> u32 {
        self.estimator.estimate(self.table.layout.point(node))
    }

    #[inline(always)]
    fn expand<F: Frontier, O: Observer>(
        &self,
        node: NodeId,
        cost: Cost,
        search: &mut Search<F, O>,
    ) {
        let layout = self.table.layout;
        let point = layout.point(node);
        let prices = self.prices(node);
        // All eight are compared without a branch: which ones improve is too irregular to predict.
        let marks = layout.around(&search.nodes.marks, node);
        let mut better = 0;
        for direction in 0..8 {
            let improves = search.improves(marks[direction], cost + Cost::from(prices[direction]));
            better |= u8::from(improves) << direction;
        }
        better &= self.table.moves[node as usize];
        if let Some(fence) = self.fence {
            better &= !leaving(fence, point);
        }
        for direction in directions_in(better) {
            let (across, down) = DIRECTIONS[direction];
            let estimate = self.estimator.estimate(Point::new(point.x + across, point.y + down));
            let cost = cost + Cost::from(prices[direction]);
            search.open(layout.neighbour(node, direction), cost, estimate, node);
        }
    }
}
