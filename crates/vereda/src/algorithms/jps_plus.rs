//! JPS+: jump point search that reads each jump point's successors from a [`JumpTable`].

use super::jps::{Finish, deliver};
use super::{Algorithm, AlgorithmInfo, Expands, Guarantee, Line, OwnMemory};
use crate::Point;
use crate::cost::Cost;
use crate::index::{Arrival, JumpBits, JumpTable, MoveTable, NodeId, PAUSE, RESERVED};
use crate::search::Status;
use crate::search::context::{GridContext, Memory};
use crate::search::frontier::Frontier;
use crate::search::observer::Observer;
use crate::search::step::{Expander, Search};
use crate::space::grid::heuristic::octile;

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::JpsPlus,
    name: "jps-plus",
    title: "JPS+",
    summary: "Jumps from corner to corner, reading from a table what the scans would find.",
    guarantee: Guarantee::Shortest,
    settings: &[],
    pseudocode: &[
        (Line::Begin, "put start on the frontier"),
        (Line::Loop, "while the frontier has points:"),
        (Line::Take, "  take the point with lowest f"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  look up its scans in the table"),
        (Line::Other, "  for each jump point found:"),
        (Line::Test, "    if g beats its best:"),
        (Line::Queue, "      queue it with f = g + h"),
    ],
    stand_in: super::jps::INFO.stand_in,
    reasons_to_stand_in: super::jps::INFO.reasons_to_stand_in,
    prepare: |layer, _| layer.jump_table().build_all(&layer.table, layer.jump_bits()),
    expands: Expands::JumpPoints,
    ..AlgorithmInfo::PLAIN_RULES
};

/// The start scans for itself. Its diagonals may pause this often, on the longest that a map has.
const PAUSES: u32 = 4096 / PAUSE + 1;

/// The start is node 0, and the pauses on its four diagonals follow it. Then comes the goal, if
/// the table has no number for it.
const OWN_GOAL: NodeId = 4 * PAUSES;
const _: () = assert!(OWN_GOAL < RESERVED);

/// All other nodes are the table's numbers.
struct Numbered<'a> {
    table: &'a MoveTable,
    bits: &'a JumpBits,
    jumps: &'a JumpTable,
    finish: Finish<'a>,
    start: Point,
    goal_node: NodeId,
}

impl Numbered<'_> {
    #[inline]
    fn point(&self, node: NodeId) -> Point {
        if node >= RESERVED { self.jumps.point(node) } else { self.own_point(node) }
    }

    fn own_point(&self, pause: NodeId) -> Point {
        if pause == OWN_GOAL {
            return self.finish.goal;
        }
        let steps = (pause / 4 * PAUSE) as i32;
        let along = |is_back: u32| if is_back == 0 { steps } else { -steps };
        Point::new(self.start.x + along(pause & 1), self.start.y + along(pause & 2))
    }

    fn pause_at(&self, point: Point) -> NodeId {
        let way = u32::from(point.x < self.start.x) + 2 * u32::from(point.y < self.start.y);
        point.steps_to(self.start) / PAUSE * 4 + way
    }

    #[inline(never)]
    fn scan<F: Frontier, O: Observer>(&self, node: NodeId, cost: Cost, search: &mut Search<F, O>) {
        let point = self.point(node);
        self.bits.scans(self.table, point, Arrival::at(point, self.start), true, |scan| {
            if scan.is_jump {
                let end = scan.point;
                let is_pause = end.x.abs_diff(point.x) == end.y.abs_diff(point.y);
                let to = if is_pause {
                    Some(self.pause_at(end))
                } else {
                    self.jumps.number_of(scan.node)
                };
                if let Some(to) = to {
                    search.offer(self, to, cost + Cost::from(scan.cost), node);
                }
            }
        });
    }
}

impl Expander for Numbered<'_> {
    fn node_count(&self) -> usize {
        self.jumps.count()
    }

    #[inline]
    fn estimate(&self, node: NodeId) -> u32 {
        octile(self.point(node), self.finish.goal)
    }

    #[inline]
    fn expand<F: Frontier, O: Observer>(
        &self,
        node: NodeId,
        cost: Cost,
        search: &mut Search<F, O>,
    ) {
        let point = self.point(node);
        if self.finish.turn_from(point).is_some() {
            return search.offer(
                self,
                self.goal_node,
                cost + Cost::from(octile(point, self.finish.goal)),
                node,
            );
        }
        if node < RESERVED {
            return self.scan(node, cost, search);
        }
        let arrival = Arrival::at(point, self.point(search.nodes.parent(node)));
        search.offer_all(self, self.jumps.edges(self.table, self.bits, node, arrival), cost, node);
    }
}

/// Tells an observer of cells, not of numbers.
struct Located<'a, O>(&'a Numbered<'a>, &'a mut O);

impl<O> Located<'_, O> {
    fn cell(&self, node: NodeId) -> NodeId {
        self.0.table.layout.node(self.0.point(node))
    }
}

impl<O: Observer> Observer for Located<'_, O> {
    type Inner = O::Inner;

    fn inner(&mut self) -> &mut O::Inner {
        self.1.inner()
    }

    #[inline]
    fn expanded(&mut self, node: NodeId) {
        if self.1.hears_expansions() {
            self.1.expanded_as(self.cell(node), node);
        }
    }

    #[inline]
    fn opened(&mut self, node: NodeId, cost: u64, estimate: u64, parent: NodeId) {
        if O::WATCHES {
            self.1.opened(self.cell(node), cost, estimate, self.cell(parent));
        }
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
pub(super) fn search(
    context: &mut GridContext,
    _: &mut OwnMemory,
    observer: &mut impl Observer,
) -> Status {
    let (layer, start, goal) = (context.layer, context.query.start, context.query.goal);
    let (jumps, finish) = (layer.jump_table(), Finish::new(layer, goal));
    let numbered = jumps.number_of(context.ends()[1]).unwrap_or(OWN_GOAL);
    let goal_node = if start == goal { 0 } else { numbered };
    let space =
        Numbered { table: &layer.table, bits: layer.jump_bits(), jumps, finish, start, goal_node };
    let Memory { nodes, wide_buckets, .. } = context.memory;
    let mut search =
        Search { nodes, frontier: wide_buckets, observer: &mut Located(&space, observer) };
    let status = match context.stop_at {
        Some(_) => Status::Found,
        None => search.seek(&space, [0, goal_node], context.is_fresh, &mut context.steps),
    };
    if status == Status::Found {
        deliver(context, goal_node, |node| space.point(node))
    } else {
        status
    }
}
