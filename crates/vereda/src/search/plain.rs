//! The searches that differ only in their frontier: BFS, DFS, Dijkstra, greedy and A*.

use super::Status;
use super::cells::Pricing;
use super::frontier::Order;
use super::observer::Observer;
use super::slice::{Memory, Slice};
use super::step::Search;

#[cfg_attr(target_family = "wasm", inline(never))]
pub(super) fn run(slice: &mut Slice, observer: &mut impl Observer) -> Status {
    let order = Order::of(&slice.query.options);
    let pricing = if order == Order::Oldest { Pricing::Steps } else { Pricing::Forward };
    let (cells, ends) = (slice.cells(slice.query.goal, pricing), slice.ends());
    let Memory { nodes, buckets, heap, line, stack, .. } = slice.memory;
    let (is_fresh, steps) = (slice.is_fresh, &mut slice.steps);
    (heap.order, stack.order) = (order, order);
    let status = match order {
        Order::Oldest => {
            Search { nodes, frontier: line, observer }.seek(&cells, ends, is_fresh, steps)
        }
        Order::Newest { .. } => {
            Search { nodes, frontier: stack, observer }.seek(&cells, ends, is_fresh, steps)
        }
        Order::Cheapest => {
            Search { nodes, frontier: buckets, observer }.seek(&cells, ends, is_fresh, steps)
        }
        _ => Search { nodes, frontier: heap, observer }.seek(&cells, ends, is_fresh, steps),
    };
    slice.conclude(status)
}
