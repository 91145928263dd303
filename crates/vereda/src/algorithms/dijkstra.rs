//! Dijkstra's algorithm, which textbooks also call uniform-cost search.

use super::{Algorithm, AlgorithmInfo, Guarantee, Line};
pub(super) use crate::search::textbook::search;
use crate::{Heuristic, Setting};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Dijkstra,
    name: "dijkstra",
    title: "Dijkstra",
    summary: "Spreads in order of cost, with no idea where the goal is.",
    guarantee: Guarantee::Shortest,
    settings: &[Setting::Ties, Setting::Repeats, Setting::GoalTest],
    pseudocode: &[
        (Line::Begin, "put start on the frontier"),
        (Line::Loop, "while the frontier has cells:"),
        (Line::Take, "  take the cell with lowest g"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each neighbour:"),
        (Line::Other, "    g = cost so far + step"),
        (Line::Test, "    if g beats its best:"),
        (Line::Other, "      remember g and parent"),
        (Line::Queue, "      queue it by g"),
    ],
    lacks: &[],
    heuristic: |_| Heuristic::Zero,
    ..AlgorithmInfo::BEST_FIRST
};
