use proptest::prelude::*;
use proptest::sample::Index;
use vereda::trace::{CellState, Phase, Trace, Verdict};
use vereda::{Algorithm, Generator, Grid, Options, Point, Recipe, Searcher};

use crate::strategies::{ends, grids, options, seeded};

fn record(grid: &Grid, [start, goal]: [Point; 2], options: &Options, mut trace: Trace) -> Trace {
    let mut searcher = Searcher::new();
    searcher.start(grid, start, goal, options).unwrap();
    searcher.record(grid, u64::MAX, &mut trace).unwrap();
    trace
}

/// The frontier that a trace lists is the one that it draws, and its head is taken next.
fn check_frontier(grid: &Grid, trace: &Trace, step: u32) {
    let (count, first) = trace.frontier(step, 3);
    let drawn =
        grid.bounds().points().filter(|&point| trace.visit(point).at(step) == CellState::Frontier);
    assert_eq!(count, drawn.count(), "step {step}");
    if let Some(next) = trace.expansion(step + 1) {
        assert_eq!(first[0], next, "step {step}");
    }
}

fn caves() -> (Grid, [Point; 2]) {
    let grid = Recipe::new(Generator::Caves, 160, 120, 3).generate().unwrap();
    let ends = grid.suggest_ends().unwrap().into();
    (grid, ends)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_of_a_trace_is_consistent(grid in grids(), options in options(), indexes: [Index; 2]) {
        let Some(ends) = ends(&grid, options.rules, indexes) else { return Ok(()) };
        let trace = record(&grid, ends, &options, Trace::new());
        for step in 0..=trace.steps() {
            check_frontier(&grid, &trace, step);
            let looks = trace.looks(&grid, step);
            let queued = looks.iter().filter(|look| matches!(look.verdict, Verdict::New(_) | Verdict::Requeued { .. }));
            if let Some(taken) = trace.expansion(step) {
                prop_assert_eq!(trace.visit(taken.point).expanded(), Some(step));
                prop_assert_eq!(trace.route_back(taken.point, step).last(), Some(ends[0]));
                prop_assert!(trace.queued_by(step).all(|entry| queued.clone().any(|look| look.point == entry.point)));
            }
        }
        let path = &trace.outcome().unwrap().path;
        if options.algorithm != Algorithm::Hpa {
            prop_assert!(trace.route_back(ends[1], trace.steps()).eq(path.iter().rev().copied()));
        } else if ends[0] != ends[1] {
            prop_assert_eq!(&trace.draft(trace.steps()), path);
        }
    }
}

#[test]
fn the_frontier_is_right_past_many_checkpoints() {
    let (grid, ends) = caves();
    for algorithm in [Algorithm::Dijkstra, Algorithm::Dfs, Algorithm::AStar] {
        let trace = record(&grid, ends, &Options::new(algorithm), Trace::new());
        (0..=trace.steps()).step_by(97).for_each(|step| check_frontier(&grid, &trace, step));
    }
}

#[test]
fn a_used_trace_keeps_nothing_of_its_last_search() {
    let (grid, [start, goal]) = caves();
    let used = record(&grid, [start, goal], &Options::new(Algorithm::Dijkstra), Trace::new());
    let [used, fresh] =
        [used, Trace::new()].map(|trace| record(&grid, [goal, start], &Options::default(), trace));
    assert!(grid.bounds().points().all(|point| used.history(point).eq(fresh.history(point))));
    assert!((0..120).all(|y| used.row(y) == fresh.row(y)));
}

#[test]
fn past_its_budget_a_trace_still_draws_the_same() {
    let (grid, ends) = caves();
    let options = Options::new(Algorithm::Dijkstra);
    let [full, lean] = [Trace::new(), Trace::with_budget(300_000)]
        .map(|trace| record(&grid, ends, &options, trace));
    assert!(full.has_entries() && full.bytes() > 300_000);
    assert!(!lean.has_entries() && lean.bytes() <= 300_000);
    assert_eq!((lean.steps(), lean.outcome()), (full.steps(), full.outcome()));
    assert!((0..120).all(|y| lean.row(y) == full.row(y)));
}

#[test]
fn hpa_runs_its_four_phases_in_order() {
    let (grid, ends) = caves();
    let trace = record(&grid, ends, &Options::new(Algorithm::Hpa), Trace::new());
    let mut phases: Vec<Phase> = (0..=trace.steps()).filter_map(|step| trace.phase(step)).collect();
    phases.dedup();
    assert_eq!(phases, [Phase::Linking, Phase::Abstract, Phase::Refining, Phase::Straightening]);
}
