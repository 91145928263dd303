//! A* (Hart, Nilsson and Raphael, 1968), with or without a weight.

use super::{Algorithm, AlgorithmInfo, Guarantee, Line};
use crate::Setting;
use crate::search::frontier::Order;
pub(super) use crate::search::textbook::search;

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::AStar,
    name: "astar",
    title: "A*",
    summary: "Weighs the cost so far together with a guess at the cost to go.",
    guarantee: Guarantee::Shortest,
    settings: &[
        Setting::Heuristic,
        Setting::Weight,
        Setting::Ties,
        Setting::Repeats,
        Setting::GoalTest,
    ],
    pseudocode: &[
        (Line::Begin, "put start on the frontier"),
        (Line::Loop, "while the frontier has cells:"),
        (Line::Take, "  take the cell with lowest f"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each neighbour:"),
        (Line::Other, "    g = cost so far + step"),
        (Line::Test, "    if g beats its best:"),
        (Line::Other, "      remember g and parent"),
        (Line::Queue, "      queue it with f = g + h"),
    ],
    lacks: &[],
    order: |options| {
        if options.overestimate() > 1.0 {
            Order::Weighted { weight: options.weight }
        } else {
            Order::Cheapest
        }
    },
    ..AlgorithmInfo::BEST_FIRST
};
