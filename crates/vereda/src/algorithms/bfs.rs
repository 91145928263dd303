//! Breadth-first search.

use super::{Algorithm, AlgorithmInfo, Guarantee, Line};
use crate::search::frontier::Order;
pub(super) use crate::search::textbook::search;
use crate::{Heuristic, Setting};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Bfs,
    name: "bfs",
    title: "Breadth-first",
    summary: "Spreads one step at a time and ignores what steps cost.",
    guarantee: Guarantee::FewestSteps,
    settings: &[Setting::Ties, Setting::Repeats, Setting::GoalTest],
    pseudocode: &[
        (Line::Begin, "put start in the queue"),
        (Line::Loop, "while the queue has cells:"),
        (Line::Take, "  take the oldest cell"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each neighbour:"),
        (Line::Test, "    if it is new:"),
        (Line::Other, "      remember its parent"),
        (Line::Queue, "      add it to the queue"),
    ],
    reason: "it has waited longest, and lies [{moves}] from the start",
    is_counting_steps: true,
    heuristic: |_| Heuristic::Zero,
    order: |_| Order::Oldest,
    ..AlgorithmInfo::BEST_FIRST
};
