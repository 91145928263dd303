//! Greedy best-first search.

use super::{Algorithm, AlgorithmInfo, Guarantee, Line};
use crate::Setting;
use crate::search::frontier::Order;
pub(super) use crate::search::textbook::search;

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Greedy,
    name: "greedy",
    title: "Greedy",
    summary: "Always tries the cell that looks nearest the goal, whatever it cost to get there.",
    guarantee: Guarantee::SomePath,
    settings: &[Setting::Heuristic, Setting::Ties, Setting::Repeats, Setting::GoalTest],
    pseudocode: &[
        (Line::Begin, "put start on the frontier"),
        (Line::Loop, "while the frontier has cells:"),
        (Line::Take, "  take the cell with lowest h"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each neighbour:"),
        (Line::Other, "    g = cost so far + step"),
        (Line::Test, "    if g beats its best:"),
        (Line::Other, "      remember g and parent"),
        (Line::Queue, "      queue it by h"),
    ],
    order: |_| Order::Nearest,
    ..AlgorithmInfo::BEST_FIRST
};
