//! Jump point search: A* whose successors are what [`JumpBits`] scans find.

use super::{Algorithm, AlgorithmInfo, Expands, Guarantee, Line, OwnMemory};
use crate::Point;
use crate::cost::Cost;
use crate::index::{Arrival, Bend, JumpBits, Layer, MoveTable, NodeId, extend_path};
use crate::search::Status;
use crate::search::context::{GridContext, Memory};
use crate::search::frontier::Frontier;
use crate::search::observer::Observer;
use crate::search::step::{Expander, Search};
use crate::space::grid::heuristic::octile;

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Jps,
    name: "jps",
    title: "JPS",
    summary: "Scans along straight lines, and queues only the corners where a shortest path can turn.",
    guarantee: Guarantee::Shortest,
    settings: &[],
    pseudocode: &[
        (Line::Begin, "put start on the frontier"),
        (Line::Loop, "while the frontier has points:"),
        (Line::Take, "  take the point with lowest f"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  scan ahead and round corners"),
        (Line::Other, "  for each jump point found:"),
        (Line::Test, "    if g beats its best:"),
        (Line::Queue, "      queue it with f = g + h"),
    ],
    stand_in: |table, _, _| (!table.suits_jumps()).then_some(Algorithm::AStar),
    reasons_to_stand_in: &[(
        Algorithm::AStar,
        "Jump points need plain ground, 8 moves and no corner cuts, so A* ran.",
    )],
    prepare: |layer, _| _ = layer.jump_bits(),
    expands: Expands::JumpPoints,
    ..AlgorithmInfo::PLAIN_RULES
};

/// Tells whether a diagonal and then a straight run lead to the goal, which no scan looks for.
pub(crate) struct Finish<'a> {
    table: &'a MoveTable,
    pub(super) goal: Point,
    /// How many free places lie beyond the goal: north, west, east and south.
    reaches: [u32; 4],
}

impl<'a> Finish<'a> {
    pub(crate) fn new(layer: &'a Layer, goal: Point) -> Self {
        let (table, bits) = (&layer.table, layer.jump_bits());
        let reach = |direction| {
            let (mut end, mut is_jump) = (goal, true);
            while is_jump {
                (end, is_jump) = bits.reach(table, end, direction);
            }
            end.steps_to(goal)
        };
        Self { table, goal, reaches: [1, 3, 4, 6].map(reach) }
    }

    /// Where the way from `point` to the goal turns, if it is open.
    #[inline(always)]
    pub(crate) fn turn_from(&self, point: Point) -> Option<Point> {
        let (across, down) = (point.x - self.goal.x, point.y - self.goal.y);
        let (level, upright) = (1 + usize::from(across > 0), 3 * usize::from(down > 0));
        let side = std::hint::select_unpredictable(across.abs() > down.abs(), level, upright);
        if across.abs().abs_diff(down.abs()) > self.reaches[side] {
            return None;
        }
        Some(Bend::DiagonalFirst.between(point, self.goal))
            .filter(|&turn| self.table.is_clear(point, turn))
    }
}

pub(crate) struct JumpPoints<'a> {
    table: &'a MoveTable,
    bits: &'a JumpBits,
    finish: Finish<'a>,
}

impl<'a> JumpPoints<'a> {
    pub(crate) fn new(layer: &'a Layer, goal: Point) -> Self {
        Self { table: &layer.table, bits: layer.jump_bits(), finish: Finish::new(layer, goal) }
    }
}

impl Expander for JumpPoints<'_> {
    fn node_count(&self) -> usize {
        self.table.layout.node_count()
    }

    #[inline]
    fn estimate(&self, node: NodeId) -> u32 {
        octile(self.table.layout.point(node), self.finish.goal)
    }

    #[inline]
    fn expand<F: Frontier, O: Observer>(
        &self,
        node: NodeId,
        cost: Cost,
        search: &mut Search<F, O>,
    ) {
        let (layout, goal) = (self.table.layout, self.finish.goal);
        let point = layout.point(node);
        if self.finish.turn_from(point).is_some() {
            return search.offer(
                self,
                layout.node(goal),
                cost + Cost::from(octile(point, goal)),
                node,
            );
        }
        let arrival = Arrival::at(point, layout.point(search.nodes.parent(node)));
        self.bits.scans(
            self.table,
            point,
            arrival,
            true,
            #[inline(always)]
            |scan| {
                if scan.is_jump {
                    search.offer_with(scan.node, cost + Cost::from(scan.cost), node, || {
                        octile(scan.point, goal)
                    });
                }
            },
        );
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
pub(super) fn search(
    context: &mut GridContext,
    _: &mut OwnMemory,
    observer: &mut impl Observer,
) -> Status {
    let (layer, ends) = (context.layer, context.ends());
    let space = JumpPoints::new(layer, context.query.goal);
    let Memory { nodes, wide_buckets, .. } = context.memory;
    let mut search = Search { nodes, frontier: wide_buckets, observer };
    let status = match context.stop_at {
        Some(_) => Status::Found,
        None => search.seek(&space, ends, context.is_fresh, &mut context.steps),
    };
    if status == Status::Found {
        deliver(context, ends[1], |node| layer.table.layout.point(node))
    } else {
        status
    }
}

/// Makes the route of jumps to `goal` the path, with the cells between them filled in.
pub(super) fn deliver(
    context: &mut GridContext,
    goal: NodeId,
    point: impl Fn(NodeId) -> Point,
) -> Status {
    let (Memory { nodes, route, .. }, path) = (&mut *context.memory, &mut context.outcome.path);
    nodes.append_route(context.stop_at.unwrap_or(goal), route);
    let (mut from, mut diagonal) = (context.query.start, 0);
    path.push(from);
    for to in route[1..].iter().map(|&node| point(node)) {
        diagonal += u64::from(extend_path(path, from, to));
        from = to;
    }
    let straight = path.len() as u64 - 1 - diagonal;
    context.price((straight, diagonal))
}
