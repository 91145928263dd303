//! Results are left in memory for `js/reply.ts` to read in place, which beats a call for each field.

use std::cell::RefCell;

use vereda::{Algorithm, Outcome, Point, Rule, Vec2};
use wasm_bindgen::prelude::*;

use crate::names::{place_of_choice, place_of_guarantee, place_of_status};

thread_local! {
    static REPLY: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) };
    /// Each sentence that has said why another algorithm ran, so that it crosses only once.
    static REASONS: RefCell<Vec<(Replacement, Option<String>)>> = const { RefCell::new(Vec::new()) };
}

#[derive(PartialEq)]
struct Replacement {
    asked: Algorithm,
    ran: Algorithm,
    unmet: Option<Rule>,
}

/// Where a reply starts in memory. It lasts until the next one.
pub type Address = usize;

/// Stands for the length of a list that was not asked for, or for the place of no reason.
const NOTHING: f64 = -1.0;

/// The numbers for which room is kept after a long reply.
const MOST_KEPT: usize = 1 << 16;

/// A node, which crosses the boundary as one number.
pub trait Node: Copy {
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

/// The outcome's fields, its path, and the order of the nodes if that was asked for.
pub fn outcome<N: Node>(
    outcome: &Outcome<N>,
    asked: Algorithm,
    order: Option<impl Iterator<Item = N>>,
) -> Address {
    write(|reply| {
        push_fields(reply, outcome, asked, &outcome.any_angle_path);
        push_list(reply, outcome.path.iter().map(|node| node.number()));
        match order {
            Some(order) => push_list(reply, order.map(N::number)),
            None => reply.push(NOTHING),
        }
    })
}

/// The same on a mesh, whose path has places and no nodes.
pub fn outcome_on_mesh(outcome: &Outcome<Vec2>) -> Address {
    write(|reply| {
        push_fields(reply, outcome, outcome.algorithm, &outcome.path);
        reply.extend([0.0, NOTHING]);
    })
}

fn push_fields<N>(reply: &mut Vec<f64>, outcome: &Outcome<N>, asked: Algorithm, places: &[Vec2]) {
    reply.extend([
        place_of_status(outcome.status) as f64,
        outcome.cost.unwrap_or_default(),
        place_of_choice(outcome.algorithm) as f64,
        place_of_guarantee(outcome.guarantee) as f64,
        outcome.guarantee.bound(),
        outcome.expanded as f64,
        if outcome.algorithm == asked { NOTHING } else { place_of_reason(outcome, asked) as f64 },
    ]);
    push_list(reply, places.iter().flat_map(|place| [place.x, place.y]));
}

fn place_of_reason<N>(outcome: &Outcome<N>, asked: Algorithm) -> usize {
    let replacement = Replacement { asked, ran: outcome.algorithm, unmet: outcome.unmet };
    REASONS.with_borrow_mut(|reasons| {
        reasons.iter().position(|(known, _)| *known == replacement).unwrap_or_else(|| {
            reasons.push((replacement, outcome.why_replaced(asked)));
            reasons.len() - 1
        })
    })
}

/// The sentence at a place that a reply has given.
#[wasm_bindgen]
pub fn reason(place: usize) -> Option<String> {
    REASONS.with_borrow(|reasons| reasons.get(place)?.1.clone())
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
        reply.shrink_to(MOST_KEPT);
        fill(reply);
        reply.as_ptr().addr()
    })
}
