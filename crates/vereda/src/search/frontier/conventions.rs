//! The frontier of a search that follows any of the textbooks' conventions.

use std::cmp::Reverse;

use super::{BoundedStack, Fifo, Frontier, Heap, Key, NodeId, Nodes, Number, Order, Stack};
use crate::search::step::Problem;
use crate::{GoalTest, Options, Repeats, Ties};

/// A queue for each order, and what the conventions keep between steps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Queues<C> {
    pub(crate) fifo: Fifo,
    pub(crate) stack: Stack,
    pub(crate) bounded: BoundedStack<C>,
    pub(crate) heap: Heap,
    /// What the latest expansion queued, not yet sorted into `fifo`.
    siblings: Vec<Key>,
    /// How many nodes have been queued.
    count: u32,
    /// A goal that has been generated and ends the search, with its tie-breaker.
    goal: Option<(u32, NodeId)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Heap,
    Fifo,
    Stack,
    Bounded,
}

pub(crate) struct Conventions<'a, P, C> {
    queues: &'a mut Queues<C>,
    problem: &'a P,
    kind: Kind,
    order: Order,
    ties: Ties,
    reopens: bool,
    tests_on_generation: bool,
}

impl<'a, C: Number, P: Problem<C>> Conventions<'a, P, C> {
    /// `options` hold only the conventions that their algorithm reads.
    pub(crate) fn new(queues: &'a mut Queues<C>, problem: &'a P, options: &Options) -> Self {
        let order = Order::of(options);
        let kind = match order {
            _ if options.is_bounded() => Kind::Bounded,
            Order::Oldest => Kind::Fifo,
            Order::Newest { .. } => Kind::Stack,
            _ => Kind::Heap,
        };
        let can_improve = kind == Kind::Bounded || (kind == Kind::Heap && !P::IS_GRID);
        Self {
            queues,
            problem,
            kind,
            order,
            ties: options.ties,
            reopens: can_improve && options.repeats == Repeats::Reopen,
            tests_on_generation: options.goal_test == GoalTest::Generate,
        }
    }
}

impl<C: Number, P: Problem<C>> Frontier<C> for Conventions<'_, P, C> {
    #[inline]
    fn requeues(&self) -> bool {
        self.kind == Kind::Stack
    }

    #[inline]
    fn reopens(&self) -> bool {
        self.reopens
    }

    fn clear(&mut self, lowest: C) {
        let queues = &mut *self.queues;
        queues.fifo.clear(lowest);
        queues.stack.clear(lowest);
        queues.bounded.clear(lowest);
        queues.heap.clear(lowest);
        queues.siblings.clear();
        queues.count = 0;
        queues.goal = None;
    }

    #[inline(never)]
    fn push(&mut self, node: NodeId, cost: C, estimate: C::Estimate) {
        let (end, count) = (self.problem.end_of(node), self.queues.count);
        let tie =
            self.order.tie(self.ties, end, (cost, estimate), count, || self.problem.rank(node));
        if self.tests_on_generation && self.problem.is_goal(node) && !self.cuts_off(cost, estimate)
        {
            self.queues.goal = self.queues.goal.into_iter().chain([(tie, node)]).min();
        }
        let (queues, key) = (&mut *self.queues, self.order.key(node, cost, estimate, tie));
        queues.count = count.wrapping_add(1);
        match self.kind {
            Kind::Heap => queues.heap.keys.push(Reverse(key)),
            Kind::Fifo => queues.siblings.push(key),
            Kind::Stack => queues.stack.siblings.push(key),
            Kind::Bounded => queues.bounded.push_key(key, cost, estimate),
        }
    }

    #[inline]
    fn cuts_off(&self, cost: C, estimate: C::Estimate) -> bool {
        self.kind == Kind::Bounded && self.queues.bounded.cuts_off(cost, estimate)
    }

    #[inline(never)]
    fn pop(&mut self, nodes: &Nodes<C>) -> Option<NodeId> {
        let queues = &mut *self.queues;
        if let Some((_, goal)) = queues.goal {
            return Some(goal);
        }
        loop {
            let node = match self.kind {
                Kind::Heap => queues.heap.pop(nodes),
                Kind::Fifo => {
                    queues.siblings.sort_unstable();
                    queues.fifo.0.extend(queues.siblings.drain(..).map(|key| key as NodeId));
                    queues.fifo.pop(nodes)
                }
                Kind::Stack => queues.stack.pop(nodes),
                Kind::Bounded => queues.bounded.pop(nodes),
            }?;
            if !self.problem.is_dropped(node, nodes.cost(node).unwrap_or_default()) {
                return Some(node);
            }
        }
    }
}
