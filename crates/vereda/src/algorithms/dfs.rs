//! Depth-first search, with or without a limit on its depth.

use super::{Algorithm, AlgorithmInfo, Guarantee, Line};
use crate::search::frontier::Order;
pub(super) use crate::search::textbook::search;
use crate::{Heuristic, Setting, Ties};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Dfs,
    name: "dfs",
    title: "Depth-first",
    summary: "Heads for the goal and backs up only at a dead end.",
    guarantee: Guarantee::SomePath,
    settings: &[Setting::Seed, Setting::Depth, Setting::Ties, Setting::Repeats, Setting::GoalTest],
    pseudocode: &[
        (Line::Begin, "put start on the stack"),
        (Line::Loop, "while the stack has cells:"),
        (Line::Take, "  take the top cell"),
        (Line::Arrive, "  if it is the goal: stop"),
        (Line::Other, "  for each neighbour:"),
        (Line::Test, "    if not yet expanded:"),
        (Line::Other, "      remember its parent"),
        (Line::Queue, "      stack it, lowest h on top"),
    ],
    reason: "it is on top of the stack, as the first of those stacked last",
    heuristic: |options| {
        if options.ties == Ties::Goal {
            Heuristic::tightest(options.rules.moves)
        } else {
            Heuristic::Zero
        }
    },
    order: |options| Order::Newest { seed: options.seed },
    ..AlgorithmInfo::BEST_FIRST
};
