//! Picks the algorithm that is fastest for the map and the ends.

pub(super) use super::hpa::search;
use super::{Algorithm, AlgorithmInfo, Guarantee, Line};
use crate::Setting;

/// Where jump points do not apply, A* runs for ends at most this far apart on both axes.
const NEAR: u32 = 10;

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Auto,
    name: "auto",
    title: "Automatic",
    summary: "Picks JPS where it applies; elsewhere A* for near ends, and HPA* for far ones.",
    guarantee: Guarantee::NearShortest,
    settings: &[Setting::Cluster],
    pseudocode: &[
        (Line::Begin, "if jumps apply: run JPS"),
        (Line::Other, "else if the ends are near: run A*"),
        (Line::Other, "else: run HPA*"),
    ],
    stand_in: |table, start, goal| {
        Some(if table.suits_jumps() {
            Algorithm::Jps
        } else if start.steps_to(goal) <= NEAR {
            Algorithm::AStar
        } else {
            Algorithm::Hpa
        })
    },
    reasons_to_stand_in: &[
        (Algorithm::Jps, "Jump points apply to this map and these moves, so JPS ran."),
        (
            Algorithm::AStar,
            "Jump points do not apply and the ends are at most 10 cells apart, so A* ran.",
        ),
        (Algorithm::Hpa, "The ends are far apart and jump points do not apply, so HPA* ran."),
    ],
    prepare: super::hpa::INFO.prepare,
    ..AlgorithmInfo::PLAIN_RULES
};
