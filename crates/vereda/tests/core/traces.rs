use proptest::prelude::*;
use proptest::sample::Index;
use vereda::trace::{CellState, Entry, Look, Phase, Trace, Verdict};
use vereda::{Algorithm, End, Generator, Grid, Options, Point, Recipe, Searcher, Status};

use crate::strategies::{ends, grids, options, seeded};

fn record(grid: &Grid, [start, goal]: [Point; 2], options: &Options, mut trace: Trace) -> Trace {
    let mut searcher = Searcher::new();
    searcher.start(grid, start, goal, options).unwrap();
    searcher.record(grid, u64::MAX, &mut trace).unwrap();
    trace
}

/// Those under which a cell waits more than once, or out of its turn. Tests on graphs cover them.
fn has_other_conventions(trace: &Trace) -> bool {
    let options = trace.options().unwrap();
    let is_by_depth = options.counts_moves() && options.algorithm != Algorithm::Bfs;
    is_by_depth
        || options.repeats == vereda::Repeats::Tree
        || options.goal_test == vereda::GoalTest::Generate
}

/// The frontier that a trace lists is the one that it draws.
fn check_frontier(grid: &Grid, trace: &Trace, step: u32) {
    // These may queue one cell twice.
    if ![Algorithm::Bidirectional, Algorithm::Ida, Algorithm::JpsPlus]
        .contains(&trace.options().unwrap().algorithm)
        && !has_other_conventions(trace)
    {
        let is_drawn = |&point: &Point| trace.visit(point).at(step) == CellState::Frontier;
        assert_eq!(
            trace.frontier(step, 0).0,
            grid.bounds().points().filter(is_drawn).count(),
            "step {step}"
        );
    }
}

/// Rebuilds the frontier from what each step queued and took, since [`Trace::frontier`] lists the
/// next expansion first whatever its figures. Each step must take an entry that no other should precede.
fn check_order(trace: &Trace) {
    let algorithm = trace.options().unwrap().algorithm;
    if has_other_conventions(trace) {
        return;
    }
    let key = |entry: &Entry| match algorithm {
        Algorithm::Bfs => (f64::from(entry.step), 0.0),
        Algorithm::Dfs | Algorithm::Ida => (-f64::from(entry.step), entry.priority),
        _ => (entry.priority, 0.0),
    };
    let mut open: Vec<Entry> = Vec::new();
    for step in 0..=trace.steps() {
        if let Some(taken) = trace.expansion(step) {
            assert!(open.contains(&taken), "step {step}");
            let mut rivals = open.iter().filter(|entry| entry.side == taken.side);
            assert!(rivals.all(|entry| key(entry) >= key(&taken)), "step {step}");
            open.retain(|entry| entry.point != taken.point);
        }
        for queued in trace.queued_by(step) {
            open.retain(|entry| (entry.point, entry.side) != (queued.point, queued.side));
            open.push(queued);
        }
        let (count, listed) = trace.frontier(step, 6);
        assert!(
            count == open.len() && listed.iter().all(|entry| open.contains(entry)),
            "step {step}"
        );
        assert!(
            algorithm == Algorithm::Bidirectional || listed.iter().map(key).is_sorted(),
            "step {step}"
        );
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
        check_order(&trace);
        for step in 0..=trace.steps() {
            check_frontier(&grid, &trace, step);
            let looks = trace.looks(&grid, step);
            let queued = looks.iter().filter(|look| matches!(look.verdict, Verdict::New(_) | Verdict::Requeued { .. }));
            if let Some((_, bound)) = trace.round(step) {
                prop_assert!(trace.queued_by(step).all(|entry| entry.priority <= bound));
                let is_past = |look: &Look| !matches!(look.verdict, Verdict::CutOff(entry) if entry.priority <= bound);
                prop_assert!(looks.iter().all(is_past));
            }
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

#[test]
fn ida_star_leaves_what_is_past_its_bound_off_the_frontier() {
    let grid = Grid::new(3, 2).unwrap();
    let ends = [Point::new(0, 0), Point::new(2, 0)];
    let trace = record(&grid, ends, &Options::new(Algorithm::Ida), Trace::new());
    let verdicts: Vec<_> = trace.looks(&grid, 1).iter().map(|look| look.verdict).collect();
    assert!(matches!(verdicts[..], [Verdict::New(_), Verdict::CutOff(_), Verdict::CutOff(_)]));
    assert_eq!(trace.visit(Point::new(0, 1)).at(1), CellState::Unseen);
    assert_eq!(trace.working_bytes(), 6 * 12);
}

#[test]
fn hpa_s_memory_includes_the_cells_of_its_refinement() {
    let grid = Recipe::new(Generator::Terrain, 160, 120, 3).generate().unwrap();
    let trace = record(
        &grid,
        grid.suggest_ends().unwrap().into(),
        &Options::new(Algorithm::Hpa),
        Trace::new(),
    );
    let entrances =
        grid.bounds().points().filter(|&point| trace.visit(point).opened().is_some()).count();
    let (nodes, outcome) = (trace.working_bytes() / 12, trace.outcome().unwrap());
    // Refinement and straightening each search the path's surroundings.
    assert!(nodes > entrances + 3 * outcome.path.len() && nodes < grid.cells().len());
}
