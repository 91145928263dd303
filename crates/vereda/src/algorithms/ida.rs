//! Iterative-deepening A* (Korf, 1985): depth-first searches under a growing bound on f.
//!
//! A round remembers the best g of each node. Without that, the many equal routes of a grid would
//! make even a small room take longer than any budget.

use super::{Algorithm, AlgorithmInfo, Guarantee, Line};
use crate::search::frontier::Order;
pub(super) use crate::search::textbook::search;
use crate::{Options, Setting};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Ida,
    name: "ida",
    title: "IDA*",
    summary: "Searches depth-first under a bound on f, and starts over whenever the bound must grow.",
    guarantee: Guarantee::Shortest,
    settings: &[Setting::Ties, Setting::Repeats, Setting::GoalTest],
    pseudocode: &[
        (Line::Begin, "bound = h of start; stack start"),
        (Line::Other, "while the stack has cells:"),
        (Line::Take, "  take the top cell"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each neighbour:"),
        (Line::Test, "    if g beats its best:"),
        (Line::Queue, "      stack it, unless f > bound"),
        (Line::Loop, "if none was cut off: no path"),
        (Line::Deepen, "bound = lowest f cut off; redo"),
    ],
    reason: "it is on top of the stack, with [{figure}]",
    budget: Some(Options::IDA_BUDGET),
    order: |_| Order::Deepest,
    ..AlgorithmInfo::BEST_FIRST
};
