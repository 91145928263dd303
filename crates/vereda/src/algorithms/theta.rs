//! Theta* (Nash, Daniel, Koenig and Felner, 2007): a cell may take its parent's parent as its own.
//!
//! It does so only where the segment costs no more than the step would. So each cell is expanded
//! at no more than its cost on the grid, and the path is never dearer than A*'s, on any terrain.

use super::{Algorithm, AlgorithmInfo, Expands, Guarantee, Line, OwnMemory};
use crate::cost::{Cost, STRAIGHT};
use crate::index::{Layer, MoveTable, NodeId};
use crate::search::context::{GridContext, Memory};
use crate::search::frontier::{Frontier, Order};
use crate::search::observer::Observer;
use crate::search::step::{Expander, Search};
use crate::search::{Status, smooth};
use crate::space::grid::heuristic::Estimator;
use crate::{Heuristic, Moves, Point};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Theta,
    name: "theta",
    title: "Theta*",
    summary: "Lets a cell skip its parent when it can see the one before, so paths run at any angle.",
    guarantee: Guarantee::AnyAngle,
    settings: &[],
    pseudocode: &[
        (Line::Begin, "put start on the frontier"),
        (Line::Loop, "while the frontier has cells:"),
        (Line::Take, "  take the cell with lowest f"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each neighbour:"),
        (Line::Other, "    if the cell's parent sees it:"),
        (Line::Other, "      g = parent's g + segment"),
        (Line::Other, "    else: g = cost so far + step"),
        (Line::Test, "    if g beats its best:"),
        (Line::Queue, "      queue it with f = g + h"),
    ],
    heuristic: |options| match options.rules.moves {
        Moves::Eight => Heuristic::Euclidean,
        moves => Heuristic::tightest(moves),
    },
    expands: Expands::Segments,
    prepare: |layer, _| {
        layer.even_blocks();
    },
    ..AlgorithmInfo::PLAIN_RULES
};

/// A line of sight of fewer cells is quicker to walk than to leap along.
const LONG: u32 = 48;

struct SightLines<'a> {
    layer: &'a Layer,
    table: &'a MoveTable,
    estimator: Estimator,
}

/// Rounded up, so that a route of segments is never cheaper than it looks.
#[inline]
fn price(length: f64, cost: u8) -> Cost {
    let exact = length * f64::from(u32::from(cost) * STRAIGHT);
    let floor = exact as i64;
    (floor + i64::from((floor as f64) < exact)) as Cost
}

impl SightLines<'_> {
    /// A long line leaps across even ground, or else the search would grow with the cube of the side.
    #[inline]
    fn dearest_along(&self, from: Point, to: Point) -> Option<u8> {
        if from.steps_to(to) < LONG {
            self.table.dearest_along(from, to)
        } else {
            self.layer.even_blocks().dearest_along(self.table, from, to)
        }
    }
}

impl Expander for SightLines<'_> {
    fn node_count(&self) -> usize {
        self.table.layout.node_count()
    }

    fn estimate(&self, node: NodeId) -> u32 {
        self.estimator.estimate(self.table.layout.point(node))
    }

    fn expand<F: Frontier, O: Observer>(
        &self,
        node: NodeId,
        cost: Cost,
        search: &mut Search<F, O>,
    ) {
        let layout = self.table.layout;
        let parent = search.nodes.parent(node);
        let (origin, base) = (layout.point(parent), search.nodes.cost(parent).unwrap_or(cost));
        for (to, step) in self.table.steps(node) {
            let (mark, point) = (search.nodes.mark_of(to), layout.point(to));
            let (length, stepped) = (origin.distance(point), cost + Cost::from(step));
            // Sight is dear to check, so first ask whether it could help at all.
            let least = base + price(length, self.table.costs[to as usize]);
            let sighted = (least <= stepped && search.improves(mark, least))
                .then(|| self.dearest_along(origin, point))
                .flatten()
                .map(|dearest| base + price(length, dearest));
            match sighted.filter(|&sighted| sighted <= stepped) {
                Some(sighted) => search.offer(self, to, sighted, parent),
                None => search.offer(self, to, stepped, node),
            }
        }
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
pub(super) fn search(
    context: &mut GridContext,
    _: &mut OwnMemory,
    observer: &mut impl Observer,
) -> Status {
    let (table, ends) = (&context.layer.table, context.ends());
    let estimator = context.query.options.heuristic_in_force().toward(context.query.goal);
    let Memory { nodes, queues, route, .. } = context.memory;
    let heap = &mut queues.heap;
    heap.order = Order::Cheapest;
    let mut search = Search { nodes, frontier: heap, observer };
    let status = match context.stop_at {
        Some(_) => Status::Found,
        None => search.seek(
            &SightLines { layer: context.layer, table, estimator },
            ends,
            context.is_fresh,
            &mut context.steps,
        ),
    };
    if status == Status::Found {
        nodes.append_route(context.stop_at.unwrap_or(ends[1]), route);
        let path = &mut context.outcome.path;
        path.extend(route.iter().map(|&node| table.layout.point(node)));
        context.outcome.cost = smooth::smooth(&|from, to| table.segment_cost(from, to), path);
    }
    status
}
