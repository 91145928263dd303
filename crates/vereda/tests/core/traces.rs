use proptest::prelude::*;
use proptest::sample::Index;
use vereda::trace::{CellState, Phase, Trace, Verdict};
use vereda::{Algorithm, End, Generator, Grid, Options, Point, Recipe, Searcher, Status};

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
    let algorithm = trace.options().unwrap().algorithm;
    // These may queue one cell twice.
    if ![Algorithm::Bidirectional, Algorithm::Ida, Algorithm::JpsPlus].contains(&algorithm) {
        let is_drawn = |&point: &Point| trace.visit(point).at(step) == CellState::Frontier;
        assert_eq!(count, grid.bounds().points().filter(is_drawn).count(), "step {step}");
    }
    if let Some(next) = trace.expansion(step + 1) {
        assert_eq!(first[0], next, "step {step}");
        let is_stack = [Algorithm::Dfs, Algorithm::Ida].contains(&algorithm);
        let rivals = || first.iter().filter(|entry| entry.side == next.side);
        assert!(is_stack || rivals().all(|entry| entry.priority >= next.priority));
        assert!(!is_stack || rivals().all(|entry| entry.step <= next.step));
    }
}

fn have_same_visits(grid: &Grid, one: &Trace, other: &Trace) -> bool {
    grid.bounds().points().all(|point| one.row(point.y)(point.x as usize) == other.visit(point))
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
        let trace = record(&grid, ends, &Options { smooth: false, ..options }, Trace::new());
        for step in 0..=trace.steps() {
            check_frontier(&grid, &trace, step);
            let looks = trace.looks(&grid, step);
            let queued = looks.iter().filter(|look| matches!(look.verdict, Verdict::New(_) | Verdict::Requeued { .. }));
            if let Some(taken) = trace.expansion(step) {
                prop_assert!(trace.visit(taken.point).expanded().is_some_and(|first| first <= step));
                prop_assert_eq!(trace.route_back(&taken).last(), Some(trace.end(taken.side)));
                prop_assert!(trace.queued_by(step).all(|entry| queued.clone().any(|look| look.point == entry.point)));
            }
        }
        let outcome = trace.outcome().unwrap();
        let last = trace.expansion(trace.steps());
        match outcome.algorithm {
            _ if outcome.status != Status::Found || ends[0] == ends[1] => {}
            Algorithm::Hpa => prop_assert_eq!(&trace.draft(trace.steps()), &outcome.path),
            Algorithm::Rectangles => {
                let walks = [End::Start, End::Goal].map(|end| trace.walk(end, trace.steps()));
                prop_assert!(outcome.path.iter().all(|cell| walks.iter().any(|walk| walk.contains(cell))));
            }
            Algorithm::Bidirectional | Algorithm::Theta => {}
            _ => prop_assert!(trace.route_back(&last.unwrap()).all(|point| outcome.path.contains(&point))),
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
    assert!(have_same_visits(&grid, &used, &fresh));
}

#[test]
fn past_its_budget_a_trace_still_draws_the_same() {
    let (grid, ends) = caves();
    let options = Options::new(Algorithm::Dijkstra);
    let [full, lean] = [Trace::new(), Trace::with_budget(1_300_000)]
        .map(|trace| record(&grid, ends, &options, trace));
    assert!(full.has_entries() && full.bytes() > 2 * lean.bytes());
    assert!(!lean.has_entries() && lean.bytes() <= 1_300_000);
    assert_eq!((lean.steps(), lean.outcome()), (full.steps(), full.outcome()));
    assert!(have_same_visits(&grid, &lean, &full));
}

#[test]
fn hpa_runs_its_four_phases_in_order() {
    let (grid, ends) = caves();
    let trace = record(&grid, ends, &Options::new(Algorithm::Hpa), Trace::new());
    let mut phases: Vec<Phase> = (0..=trace.steps()).filter_map(|step| trace.phase(step)).collect();
    phases.dedup();
    assert_eq!(phases, [Phase::Linking, Phase::Abstract, Phase::Refining, Phase::Straightening]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_recalled_step_equals_the_logged_one(grid in grids(), options in options(), indexes: [Index; 2], steps: [Index; 4]) {
        let Some(ends) = ends(&grid, options.rules, indexes) else { return Ok(()) };
        let [full, mut lean] = [Trace::new(), Trace::with_budget(0)].map(|trace| record(&grid, ends, &options, trace));
        prop_assert_eq!(full.first_difference(&lean), None);
        let mut searcher = Searcher::new();
        for step in steps.map(|index| index.index(full.steps() as usize + 1) as u32) {
            if lean.knows(step, grid.bounds()) {
                continue;
            }
            while !lean.knows(step, grid.bounds()) {
                searcher.recall(&grid, 7, &mut lean, step, grid.bounds()).unwrap();
            }
            let figures = |trace: &Trace| {
                let taken = trace.expansion(step);
                taken.map(|entry| (entry.point, entry.cost, entry.priority, trace.route_back(&entry).collect::<Vec<_>>()))
            };
            prop_assert_eq!(figures(&lean), figures(&full));
            if ![Algorithm::Ida, Algorithm::Bidirectional, Algorithm::Theta].contains(&options.algorithm) {
                prop_assert_eq!(lean.frontier(step, 5), full.frontier(step, 5));
                prop_assert!(grid.bounds().points().all(|point| lean.entry(point, step) == full.entry(point, step)));
            }
        }
    }
}

#[test]
fn an_endless_ida_star_stays_within_the_budget() {
    let grid = Recipe::new(Generator::Terrain, 200, 200, 3).generate().unwrap();
    let trace = record(
        &grid,
        grid.suggest_ends().unwrap().into(),
        &Options::new(Algorithm::Ida),
        Trace::with_budget(4_000_000),
    );
    assert_eq!(
        (trace.steps(), trace.outcome().unwrap().status),
        (Options::IDA_BUDGET, Status::GaveUp)
    );
    assert!(trace.bytes() <= 4_000_000, "{}", trace.bytes());
}

#[test]
fn a_step_is_recalled_even_if_choosing_the_nearest_place_takes_many_calls() {
    let grid = Grid::from_rows(&[".......###", ".......#.#", ".......###", ".........."]).unwrap();
    let options = Options { nearest: true, ..Options::default() };
    let mut trace =
        record(&grid, [Point::new(0, 0), Point::new(8, 1)], &options, Trace::with_budget(0));
    let mut searcher = Searcher::new();
    (0..50).for_each(|_| searcher.recall(&grid, 1, &mut trace, 2, grid.bounds()).unwrap());
    assert_eq!(trace.expansion(2).map(|entry| entry.point), Some(Point::new(1, 1)));
}
