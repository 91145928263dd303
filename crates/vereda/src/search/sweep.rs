//! Dijkstra's algorithm with no goal, which ranges and flow fields share.

use super::Status;
use super::cells::{Cells, Pricing};
use super::frontier::{Buckets, Frontier, Heap, WideBuckets};
use super::goals::Goals;
use super::nodes::Nodes;
use super::ruled::RuledCells;
use super::step::{Expander, Search};
use crate::cost::STRAIGHT;
use crate::index::{MoveTable, NodeId};
use crate::movement::Movement;
use crate::{Filter, Grid, Heuristic, Point, Rules};

#[derive(Clone, Debug, Default)]
pub(super) struct Sweep {
    pub(super) movement: Movement,
    is_plain: bool,
    is_backward: bool,
    /// It has none, so its estimates are all 0.
    goals: Goals,
    buckets: Buckets,
    wide_buckets: Option<WideBuckets>,
    heap: Heap,
}

impl Sweep {
    /// Sets out from `start`. `rules` and `filter` have been checked, and the unit can stand there.
    pub(super) fn spread_from(
        &mut self,
        grid: &Grid,
        start: Point,
        filter: &Filter,
        rules: Rules,
        nodes: &mut Nodes,
    ) {
        self.movement.set_priced(grid, filter, rules, Some(start));
        self.is_plain = false;
        self.is_backward = false;
        self.begin(grid, &[start], nodes);
    }

    /// Sets out backwards from those of `goals` at which the unit can stand.
    pub(super) fn gather_to(
        &mut self,
        grid: &Grid,
        goals: &[Point],
        filter: &Filter,
        rules: Rules,
        nodes: &mut Nodes,
    ) {
        self.is_plain = self.movement.set(grid, filter, rules, None);
        self.is_backward = true;
        self.begin(grid, goals, nodes);
    }

    fn begin(&mut self, grid: &Grid, sources: &[Point], nodes: &mut Nodes) {
        let table = &self.movement.layer(grid).table;
        let steps = (!self.is_plain).then(|| self.movement.steps(grid, table));
        nodes.widen_costs(steps.map_or(0, |steps| steps.prices.route_bits()));
        nodes.reset(table.layout.node_count());
        let frontier: &mut dyn Frontier = match steps {
            None => &mut self.buckets,
            Some(steps) if steps.prices.suit_buckets() => self.wide_buckets.get_or_insert_default(),
            Some(_) => &mut self.heap,
        };
        frontier.clear(0);
        for &source in sources {
            let node = table.layout.node(source);
            if steps.map_or(table.is_free(source), |steps| steps.stands(source))
                && nodes.cost(node).is_none()
            {
                nodes.open(node, 0, node);
                frontier.push(node, 0, 0);
            }
        }
    }

    /// Settles at most `steps` more places, subtracts those, and says whether that was all.
    /// `table` is that of the movement.
    pub(super) fn advance(
        &mut self,
        grid: &Grid,
        table: &MoveTable,
        nodes: &mut Nodes,
        steps: &mut u64,
    ) -> bool {
        fn run(
            cells: &impl Expander,
            nodes: &mut Nodes,
            frontier: &mut impl Frontier,
            steps: &mut u64,
        ) -> bool {
            Search { nodes, frontier, observer: &mut () }.run(cells, |_: NodeId| false, steps)
                == Status::NoPath
        }
        if self.is_plain {
            let estimator = Heuristic::Zero.toward(Point::default());
            return run(
                &Cells { table, estimator, pricing: Pricing::Backward, fence: None },
                nodes,
                &mut self.buckets,
                steps,
            );
        }
        let cells =
            RuledCells::new(self.movement.steps(grid, table), &self.goals, self.is_backward);
        match &mut self.wide_buckets {
            Some(buckets) if cells.steps.prices.suit_buckets() => {
                run(&cells, nodes, buckets, steps)
            }
            _ => run(&cells, nodes, &mut self.heap, steps),
        }
    }

    /// What a cost of 1 is inside the search.
    pub(super) fn one(&self) -> f64 {
        if self.is_plain { STRAIGHT.into() } else { self.movement.prices().one }
    }

    /// Whether it can go on after edits of some of the grid's cells.
    pub(super) fn holds_on(&self, grid: &Grid) -> bool {
        self.movement.holds_on(grid) && !(self.is_plain && grid.links.has_exits())
    }
}
