//! A* from both ends in turn. A cell that one side has expanded is left alone by the other
//! (Kwa, 1989), and the search stops when a side's lowest f cannot beat the best meeting.

use super::Status;
use super::cells::{Cells, Pricing};
use super::frontier::{Buckets, Frontier};
use super::nodes::Nodes;
use super::observer::Observer;
use super::slice::{Memory, Slice};
use super::step::{Search, Space};
use crate::End;
use crate::cost::Cost;
use crate::index::NodeId;

/// The cheapest whole route so far: its cost, and a cell that both sides have reached.
type Meeting = Option<(Cost, NodeId)>;

/// The side that starts at the goal. The other uses the shared memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Bidirectional {
    pub(super) nodes: Nodes,
    buckets: Buckets,
    meeting: Meeting,
    is_goals_turn: bool,
}

/// One side's frontier, which keeps an eye on the other side.
struct Front<'a> {
    buckets: &'a mut Buckets,
    cells: &'a Cells<'a>,
    other: &'a Nodes,
    meeting: &'a mut Meeting,
}

impl Frontier for Front<'_> {
    fn clear(&mut self, lowest: Cost) {
        self.buckets.clear(lowest);
    }

    #[inline]
    fn push(&mut self, node: NodeId, cost: Cost, estimate: u32) {
        if let Some(rest) = self.other.cost(node)
            && self.meeting.is_none_or(|(best, _)| cost + rest < best)
        {
            *self.meeting = Some((cost + rest, node));
        }
        self.buckets.push(node, cost, estimate);
    }

    #[inline]
    fn pop(&mut self, nodes: &Nodes) -> Option<NodeId> {
        loop {
            let node = self.buckets.pop(nodes)?;
            if let Some((best, _)) = *self.meeting
                && nodes.cost(node)? + Cost::from(self.cells.estimate(node)) >= best
            {
                return None;
            }
            if self.other.cost(node).is_none() || !self.other.is_closed(node) {
                return Some(node);
            }
        }
    }
}

impl Bidirectional {
    #[cfg_attr(target_family = "wasm", inline(never))]
    pub(super) fn run(&mut self, slice: &mut Slice, observer: &mut impl Observer) -> Status {
        let forward = slice.cells(slice.query.goal, Pricing::Forward);
        let backward = slice.cells(slice.query.start, Pricing::Backward);
        let [start, goal] = slice.ends();
        let Memory { nodes, buckets, route, .. } = slice.memory;
        if slice.is_fresh {
            (self.meeting, self.is_goals_turn) = ((start == goal).then_some((0, goal)), false);
            observer.turned(End::Goal);
            Search { nodes: &mut self.nodes, frontier: &mut self.buckets, observer }
                .begin(&backward, goal);
            observer.turned(End::Start);
            Search { nodes, frontier: buckets, observer }.begin(&forward, start);
        }
        let mut status = Status::Searching;
        while slice.steps > 0 && status == Status::Searching {
            let (from, cells, own, buckets, other) = if self.is_goals_turn {
                (End::Goal, &backward, &mut self.nodes, &mut self.buckets, &*nodes)
            } else {
                (End::Start, &forward, &mut *nodes, &mut *buckets, &self.nodes)
            };
            observer.turned(from);
            let frontier = &mut Front { buckets, cells, other, meeting: &mut self.meeting };
            status = Search { nodes: own, frontier, observer }.run(cells, |_| false, &mut 1);
            slice.steps -= u64::from(status == Status::Searching);
            self.is_goals_turn = !self.is_goals_turn;
        }
        nodes.expanded += std::mem::take(&mut self.nodes.expanded);
        let (Status::NoPath, Some((_, middle))) = (status, self.meeting) else { return status };
        nodes.append_route(middle, route);
        route.extend(self.nodes.route_back(middle).skip(1));
        slice.deliver()
    }
}
