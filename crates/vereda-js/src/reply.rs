//! Results are left in memory for `js/reply.ts` to read in place, which beats a call for each field.

use std::cell::RefCell;

use vereda::trace::Trace;
use vereda::{Guarantee, Outcome, Point};

use crate::names::{place_of_choice, place_of_guarantee, place_of_status};
use crate::refusal::Refusal;

thread_local! {
    static REPLY: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) };
}

/// Where a reply starts in memory. It lasts until the next one.
pub type Address = usize;

/// Stands for the length of a list that was not asked for.
const NO_LIST: f64 = -1.0;

/// A node, which crosses the boundary as one number.
pub trait Node: Copy + Eq + std::hash::Hash {
    fn number(self) -> f64;
}

impl Node for Point {
    fn number(self) -> f64 {
        packed(self).into()
    }
}

impl Node for u32 {
    fn number(self) -> f64 {
        self.into()
    }
}

/// A point of a map as one number. No side is longer than 2¹⁵.
pub fn packed(point: Point) -> i32 {
    point.y << 16 | point.x
}

/// The outcome's fields, its path, and the order of the nodes if there is a trace.
pub fn outcome<N: Node>(
    outcome: &Outcome<N>,
    trace: Option<&Trace<N>>,
) -> Result<Address, Refusal> {
    if trace.is_some_and(|trace| trace.steps() > 0 && !trace.has_entries()) {
        return Err(Refusal::new("too-large", "the search is too long to keep its order".into()));
    }
    let bound = match outcome.guarantee {
        Guarantee::Shortest | Guarantee::AnyAngle => 1.0,
        Guarantee::Within(factor) => factor,
        _ => f64::INFINITY,
    };
    Ok(write(|reply| {
        reply.extend([
            place_of_status(outcome.status) as f64,
            outcome.cost.unwrap_or_default(),
            place_of_choice(outcome.algorithm) as f64,
            place_of_guarantee(outcome.guarantee) as f64,
            bound,
            outcome.expanded as f64,
        ]);
        push_list(reply, outcome.path.iter().map(|node| node.number()));
        match trace {
            Some(trace) => push_list(reply, trace.order().map(N::number)),
            None => reply.push(NO_LIST),
        }
    }))
}

pub fn path(points: impl Iterator<Item = Point>) -> Address {
    write(|reply| push_list(reply, points.map(Node::number)))
}

/// A list is its length, and then its items.
fn push_list(reply: &mut Vec<f64>, items: impl Iterator<Item = f64>) {
    let head = reply.len();
    reply.push(0.0);
    reply.extend(items);
    reply[head] = (reply.len() - head - 1) as f64;
}

fn write(fill: impl FnOnce(&mut Vec<f64>)) -> Address {
    REPLY.with_borrow_mut(|reply| {
        reply.clear();
        fill(reply);
        reply.as_ptr().addr()
    })
}
