//! A* from both ends in turn. A node that one side has expanded is left alone by the other
//! (Kwa, 1989), and the search stops when a side's lowest f cannot beat the best meeting.
//!
//! Only a grid can estimate the cost back to the start. Elsewhere both sides go by g alone, and
//! stop when their two costs together cannot beat the best meeting.

use super::{Algorithm, AlgorithmInfo, Guarantee, Line, Rule};
use crate::cost::Number;
use crate::index::NodeId;
use crate::search::Status;
use crate::search::context::{Context, Memory};
use crate::search::frontier::{Conventions, Frontier};
use crate::search::nodes::Nodes;
use crate::search::observer::Observer;
use crate::search::step::{Edges, Problem, Search};
use crate::{End, Setting};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Bidirectional,
    name: "bidirectional",
    title: "Bidirectional A*",
    summary: "Runs A* from both ends in turn, until no route could beat the best meeting.",
    guarantee: Guarantee::Shortest,
    settings: &[Setting::Ties],
    pseudocode: &[
        (Line::Begin, "put each end on its frontier"),
        (Line::Other, "taking turns, for each side:"),
        (Line::Loop, "  if lowest f ≥ best: stop"),
        (Line::Take, "  take the cell with lowest f"),
        (Line::Other, "  for each neighbour:"),
        (Line::Test, "    if g beats its best:"),
        (Line::Queue, "      queue it with f = g + h"),
        (Line::Other, "      if the sides meet there:"),
        (Line::Other, "        best = min(best, g + g′)"),
        (Line::Arrive, "join the two halves"),
    ],
    is_from_both_ends: true,
    lacks: &[Rule::Goals, Rule::Within, Rule::Portals, Rule::FewestTurns, Rule::Nearest],
    ..AlgorithmInfo::BEST_FIRST
};

/// What the two sides know of each other.
#[derive(Clone, Debug, Default)]
pub(crate) struct Meeting<C> {
    /// The cheapest whole route so far: its cost, and a node that both sides have reached.
    best: Option<(C, NodeId)>,
    /// By side: the cost of the node that it expanded last.
    radius: [C; 2],
    is_goals_turn: bool,
}

/// One side's frontier, which watches the other side.
struct Front<'a, F, P, C: Number> {
    queue: &'a mut F,
    problem: &'a P,
    side: End,
    other: &'a Nodes<C>,
    meeting: &'a mut Meeting<C>,
}

impl<C: Number, F: Frontier<C>, P: Problem<C>> Frontier<C> for Front<'_, F, P, C> {
    fn clear(&mut self, lowest: C) {
        self.queue.clear(lowest);
    }

    #[inline]
    fn push(&mut self, node: NodeId, cost: C, estimate: C::Estimate) {
        if let Some(rest) = self.other.cost(node)
            && self.meeting.best.is_none_or(|(best, _)| cost + rest < best)
        {
            self.meeting.best = Some((cost + rest, node));
        }
        self.queue.push(node, cost, estimate);
    }

    #[inline]
    fn pop(&mut self, nodes: &Nodes<C>) -> Option<NodeId> {
        loop {
            let node = self.queue.pop(nodes)?;
            if !P::IS_GRID {
                self.meeting.radius[self.side as usize] = nodes.cost(node)?;
            }
            if let Some((best, _)) = self.meeting.best {
                let rest = if P::IS_GRID {
                    self.problem.estimate(node).into()
                } else {
                    self.meeting.radius[self.side.other() as usize]
                };
                if nodes.cost(node)? + rest >= best {
                    return None;
                }
            }
            if self.other.cost(node).is_none() || !self.other.is_closed(node) {
                return Some(node);
            }
        }
    }
}

#[cfg_attr(target_family = "wasm", inline(never))]
pub(super) fn search<C: Number, P: Edges<C>>(
    context: &mut Context<C>,
    problem: &P,
    observer: &mut impl Observer,
) -> Status {
    let Memory { nodes, buckets, queues, backward, meeting, route, .. } = context.memory;
    let (options, problems) = (context.options, [problem, &problem.reversed()]);
    let mut sides = Sides { nodes: [nodes, &mut backward.nodes], problems, meeting };
    let status = if P::IS_PLAIN {
        sides.run([buckets, &mut backward.buckets], context.is_fresh, &mut context.steps, observer)
    } else {
        let [mut one, mut other] =
            [queues, &mut backward.queues].map(|queues| Conventions::new(queues, problem, options));
        sides.run([&mut one, &mut other], context.is_fresh, &mut context.steps, observer)
    };
    nodes.expanded += std::mem::take(&mut backward.nodes.expanded);
    let (Status::NoPath, Some((_, middle))) = (status, meeting.best) else { return status };
    nodes.append_route(middle, route);
    route.extend(backward.nodes.route_back(middle).skip(1));
    Status::Found
}

/// From the start, and from the goals.
struct Sides<'a, P, C: Number> {
    nodes: [&'a mut Nodes<C>; 2],
    problems: [&'a P; 2],
    meeting: &'a mut Meeting<C>,
}

impl<C: Number, P: Problem<C>> Sides<'_, P, C> {
    fn run<F: Frontier<C>>(
        &mut self,
        [outward, back]: [&mut F; 2],
        is_fresh: bool,
        steps: &mut u64,
        observer: &mut impl Observer,
    ) -> Status {
        let ([forward, backward], [first, second]) = (self.problems, &mut self.nodes);
        if is_fresh {
            let start = forward.start();
            let best = forward.is_goal(start).then_some((C::default(), start));
            *self.meeting = Meeting { best, ..Meeting::default() };
            observer.turned(End::Goal);
            Search { nodes: second, frontier: back, observer }.begin_at(backward, forward.goals());
            observer.turned(End::Start);
            Search { nodes: first, frontier: outward, observer }.begin(forward, start);
        }
        let mut status = Status::Searching;
        while *steps > 0 && status == Status::Searching {
            let (side, problem, nodes, queue, other) = if self.meeting.is_goals_turn {
                (End::Goal, backward, &mut **second, &mut *back, &**first)
            } else {
                (End::Start, forward, &mut **first, &mut *outward, &**second)
            };
            observer.turned(side);
            let frontier = &mut Front { queue, problem, side, other, meeting: self.meeting };
            status = Search { nodes, frontier, observer }.run(problem, |_| false, &mut 1);
            *steps -= u64::from(status == Status::Searching);
            self.meeting.is_goals_turn ^= true;
        }
        status
    }
}
