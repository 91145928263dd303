//! Results are left in memory for `js/reply.ts` to read in place, which beats a call for each field.

use std::cell::RefCell;

use vereda::{Guarantee, Outcome, Point};

use crate::names::{place_of_choice, place_of_guarantee, place_of_status};

thread_local! {
    static REPLY: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) };
}

/// Where a reply starts in memory. It lasts until the next one.
pub type Address = usize;

/// A point of a map as one number. No side is longer than 2¹⁵.
pub fn packed(point: Point) -> i32 {
    point.y << 16 | point.x
}

pub fn outcome(outcome: &Outcome) -> Address {
    let bound = match outcome.guarantee {
        Guarantee::Shortest | Guarantee::AnyAngle => 1.0,
        Guarantee::Within(factor) => factor,
        _ => f64::INFINITY,
    };
    let fields = [
        place_of_status(outcome.status) as f64,
        outcome.cost.unwrap_or_default(),
        place_of_choice(outcome.algorithm) as f64,
        place_of_guarantee(outcome.guarantee) as f64,
        bound,
        outcome.expanded as f64,
    ];
    write(&fields, outcome.path.iter().copied())
}

pub fn path(points: impl Iterator<Item = Point>) -> Address {
    write(&[], points)
}

/// The fields, the number of points, and the points.
fn write(fields: &[f64], points: impl Iterator<Item = Point>) -> Address {
    REPLY.with_borrow_mut(|reply| {
        fields.clone_into(reply);
        reply.push(0.0);
        reply.extend(points.map(|point| f64::from(packed(point))));
        reply[fields.len()] = (reply.len() - fields.len() - 1) as f64;
        reply.as_ptr().addr()
    })
}
