//! Iterative deepening (Korf, 1985): depth-first searches under a growing limit on depth.

use super::{Algorithm, AlgorithmInfo, Guarantee, Line};
use crate::search::frontier::Order;
pub(super) use crate::search::textbook::search;
use crate::{Heuristic, Options, Setting};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Iddfs,
    name: "iddfs",
    title: "Iterative deepening",
    summary: "Searches depth-first to a limit, and starts over one move deeper until it finds the goal.",
    guarantee: Guarantee::FewestSteps,
    settings: &[Setting::Ties, Setting::Repeats, Setting::GoalTest],
    pseudocode: &[
        (Line::Begin, "bound = 0 moves; stack start"),
        (Line::Other, "while the stack has cells:"),
        (Line::Take, "  take the top cell"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each neighbour:"),
        (Line::Test, "    if not expanded this shallow:"),
        (Line::Queue, "      stack it, unless too deep"),
        (Line::Loop, "if none was cut off: no path"),
        (Line::Deepen, "bound = bound + 1; redo"),
    ],
    reason: "it is on top of the stack, and lies [{moves}] along this way from the start",
    is_counting_steps: true,
    budget: Some(Options::IDA_BUDGET),
    heuristic: |_| Heuristic::Zero,
    order: |_| Order::Deepest,
    ..AlgorithmInfo::BEST_FIRST
};
