//! The searches that differ only in their frontier: breadth-first, depth-first, Dijkstra, greedy,
//! A*, and the rounds of iterative deepening.

use std::cell::RefCell;

use super::Status;
use super::context::{Context, Memory};
use super::frontier::{Conventions, Frontier, Order};
use super::observer::{Observer, Task};
use super::paths::Paths;
use super::step::{Edges, Problem, Search};
use crate::cost::Number;

/// Leaves the route that it finds in the context's memory.
#[inline(never)]
pub(crate) fn search<C: Number, P: Edges<C>, O: Observer>(
    context: &mut Context<C>,
    problem: &P,
    observer: &mut O,
) -> Status {
    if P::IS_PLAIN || !context.options.searches_paths() {
        return rounds(context, problem, observer);
    }
    let tree = RefCell::new(std::mem::take(&mut context.memory.tree));
    let paths = Paths { problem, tree: &tree, repeats: context.options.repeats };
    let status = rounds(context, &paths, &mut paths.reporting_to(observer));
    context.memory.tree = tree.into_inner();
    if context.memory.tree.is_full() { Status::GaveUp } else { status }
}

fn rounds<C: Number>(
    context: &mut Context<C>,
    problem: &impl Problem<C>,
    observer: &mut impl Observer,
) -> Status {
    let order = Order::of(context.options);
    let queues = &mut context.memory.queues;
    queues.heap.order = order;
    queues.stack.order = order;
    queues.bounded.order = order;
    if context.is_fresh {
        problem.restart();
        queues.bounded.bound = match context.options.depth {
            Some(depth) => context.one_move.times(depth),
            None => problem.estimate(problem.start()).into(),
        };
    }
    loop {
        let status = round(context, problem, order, observer);
        let Memory { nodes, queues, route, .. } = context.memory;
        if status == Status::Found {
            nodes.append_route(nodes.latest, route);
            for node in route {
                *node = problem.end_of(*node);
            }
        }
        if status != Status::NoPath || !context.options.is_bounded() {
            return status;
        }
        match queues.bounded.lowest_cut_off(nodes, |node, cost| !problem.is_dropped(node, cost)) {
            None => return Status::NoPath,
            Some(_) if order != Order::Deepest => return Status::GaveUp,
            Some(bound) => queues.bounded.bound = bound,
        }
        problem.restart();
        context.is_fresh = true;
        context.steps -= 1;
        observer.worked(Task::Deepen { bound: queues.bounded.bound.bits() }, 0);
    }
}

/// With the default conventions a queue has a loop of its own, which is the fastest.
fn round<C: Number, P: Problem<C>, O: Observer>(
    context: &mut Context<C>,
    problem: &P,
    order: Order,
    observer: &mut O,
) -> Status {
    let Context { options, is_fresh, steps, memory, .. } = context;
    let Memory { nodes, buckets, wide_buckets, queues, .. } = memory;
    let is_fresh = *is_fresh;
    let is_usual = || order == Order::Cheapest && options.has_default_conventions();
    if P::IS_GRID && !P::IS_PLAIN && problem.suits_buckets() && is_usual() {
        return Search { nodes, frontier: wide_buckets, observer }.solve(problem, is_fresh, steps);
    } else if C::IS_REAL && is_usual() {
        return Search { nodes, frontier: buckets, observer }.solve(problem, is_fresh, steps);
    }
    if !P::IS_PLAIN {
        let frontier = &mut Conventions::new(queues, problem, options);
        return Search { nodes, frontier, observer }.solve(problem, is_fresh, steps);
    }
    match order {
        Order::Oldest => {
            Search { nodes, frontier: &mut queues.fifo, observer }.solve(problem, is_fresh, steps)
        }
        Order::Newest { .. } => {
            Search { nodes, frontier: &mut queues.stack, observer }.solve(problem, is_fresh, steps)
        }
        Order::Deepest => Search { nodes, frontier: &mut queues.bounded, observer }
            .solve(problem, is_fresh, steps),
        Order::Cheapest => {
            Search { nodes, frontier: buckets, observer }.solve(problem, is_fresh, steps)
        }
        Order::Nearest | Order::Weighted { .. } => {
            Search { nodes, frontier: &mut queues.heap, observer }.solve(problem, is_fresh, steps)
        }
    }
}

impl<C: Number, F: Frontier<C>, O: Observer> Search<'_, F, O, C> {
    fn solve<P: Problem<C>>(&mut self, problem: &P, is_fresh: bool, steps: &mut u64) -> Status {
        if P::IS_PLAIN {
            return self.seek(problem, [problem.start(), problem.goals()[0]], is_fresh, steps);
        } else if is_fresh {
            self.begin(problem, problem.start());
        }
        self.run(problem, |node| problem.is_goal(node), steps)
    }
}
