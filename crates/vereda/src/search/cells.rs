//! The map's cells as a space to search.

use super::frontier::Frontier;
use super::observer::Observer;
use super::step::{Edges, Expander, Problem, Search};
use crate::cost::{Cost, STRAIGHT};
use crate::index::{DIRECTIONS, LENGTHS, MoveTable, NodeId, directions_in};
use crate::space::grid::heuristic::Estimator;
use crate::{End, Options, Point, Rect};

/// What a step costs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pricing {
    /// Its length times the cost of the place entered.
    Forward,
    /// What the opposite step costs, for a search that starts at the goal.
    Backward,
    /// The same for every step.
    Steps,
}

#[derive(Clone, Copy)]
pub(crate) struct Cells<'a> {
    pub(crate) table: &'a MoveTable,
    pub(crate) estimator: Estimator,
    pub(crate) pricing: Pricing,
    /// A block that the search may not leave.
    pub(crate) fence: Option<Rect>,
}

impl Pricing {
    /// For the search from one end of a query.
    pub(crate) fn of(options: &Options, side: End) -> Self {
        match side {
            _ if options.counts_moves() => Self::Steps,
            End::Start => Self::Forward,
            End::Goal => Self::Backward,
        }
    }
}

impl Cells<'_> {
    pub(crate) fn successors(&self, node: NodeId, mut each: impl FnMut(NodeId, Cost)) {
        let mut room = None;
        let prices = self.prices(node, &mut room);
        for direction in directions_in(self.table.moves[node as usize]) {
            each(self.table.layout.neighbour(node, direction), prices[direction].into());
        }
    }

    /// By direction. Prices that differ from cell to cell are written to `room`.
    #[inline(always)]
    fn prices<'r>(&self, node: NodeId, room: &'r mut Option<[u32; 8]>) -> &'r [u32; 8] {
        let costs = match self.pricing {
            Pricing::Steps => return &[STRAIGHT; 8],
            _ if self.table.is_uniform() => return &LENGTHS,
            Pricing::Forward => self.table.layout.around(&self.table.costs, node),
            Pricing::Backward => [self.table.costs[node as usize]; 8],
        };
        room.insert(std::array::from_fn(|way| LENGTHS[way] * u32::from(costs[way])))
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

impl Expander for Cells<'_> {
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
        let mut room = None;
        let prices = self.prices(node, &mut room);
        let mut better =
            search.improved(layout, node, cost, prices) & self.table.moves[node as usize];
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

/// The cells under plain rules, with a query's ends.
pub(super) struct Journey<'a> {
    pub(super) cells: Cells<'a>,
    pub(super) ends: [NodeId; 2],
    /// Aimed at the start.
    pub(super) back: Estimator,
}

impl Expander for Journey<'_> {
    fn node_count(&self) -> usize {
        self.cells.node_count()
    }

    #[inline]
    fn estimate(&self, node: NodeId) -> u32 {
        self.cells.estimate(node)
    }

    #[inline(always)]
    fn expand<F: Frontier, O: Observer>(
        &self,
        node: NodeId,
        cost: Cost,
        search: &mut Search<F, O>,
    ) {
        self.cells.expand(node, cost, search);
    }
}

impl Problem<Cost> for Journey<'_> {
    const IS_GRID: bool = true;
    const IS_PLAIN: bool = true;

    fn start(&self) -> NodeId {
        self.ends[0]
    }

    fn goals(&self) -> &[NodeId] {
        &self.ends[1..]
    }

    /// Cells are numbered by row, then column.
    fn rank(&self, node: NodeId) -> u32 {
        node
    }
}

impl Edges<Cost> for Journey<'_> {
    fn successors(&self, node: NodeId, each: impl FnMut(NodeId, Cost)) {
        self.cells.successors(node, each);
    }

    fn reversed(&self) -> Self {
        let cells = Cells { estimator: self.back, pricing: Pricing::Backward, ..self.cells };
        Self { cells, ends: [self.ends[1], self.ends[0]], back: self.cells.estimator }
    }
}
