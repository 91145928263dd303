//! A game's own rules, against written cases and against the oracle of `world`.

use serde_json::Value;
use vereda::trace::{Trace, Verdict};
use vereda::{
    Algorithm, Choice, Costs, Direction, Error, Filter, FlowField, Grid, Guarantee, Moves, Options,
    Point, Random, Rule, Rules, Searcher, Status,
};

use crate::world::{World, any_cell};

fn point(value: &Value) -> Point {
    Point::new(value[0].as_i64().unwrap() as i32, value[1].as_i64().unwrap() as i32)
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn world_of(case: &Value) -> World {
    let rules = &case["rules"];
    let mut grid =
        Grid::from_rows(&list(&case["map"]).map(|row| row.as_str().unwrap()).collect::<Vec<_>>())
            .unwrap();
    for portal in list(&rules["portals"]) {
        grid.add_portal(point(&portal[0]), point(&portal[1]), portal[2].as_f64().unwrap()).unwrap();
    }
    for cell in list(&rules["exits"]) {
        let exits =
            list(&cell[1]).map(|name| Direction::from_name(name.as_str().unwrap()).unwrap());
        grid.set_exits(point(&cell[0]), exits.collect()).unwrap();
    }
    let costs = rules["costs"].as_object().into_iter().flatten();
    let costs = Costs::from_pairs(
        costs.map(|(kind, cost)| (kind.parse().unwrap(), cost.as_f64().unwrap_or(Costs::WALL))),
    );
    let options = Options {
        rules: Rules {
            moves: Moves::from_name(rules["moves"].to_string().trim_matches('"'))
                .unwrap_or_default(),
            radius: rules["radius"].as_f64().unwrap_or_default(),
            diagonal: rules["diagonal"].as_f64().unwrap_or(Rules::DEFAULT.diagonal),
            ..Rules::default()
        },
        within: rules["within"].as_u64().unwrap_or_default() as u32,
        fewest_turns: rules["fewest-turns"] == true,
        ..Options::default()
    };
    let filter =
        Filter { costs: costs.unwrap(), avoid: list(&rules["avoid"]).map(point).collect() };
    World {
        grid,
        filter,
        options,
        start: point(&case["start"]),
        goals: list(&case["goals"]).map(point).collect(),
    }
}

#[test]
fn every_algorithm_answers_the_written_cases() {
    let (cases, mut searcher): (Value, _) =
        (serde_json::from_str(include_str!("rules.json")).unwrap(), Searcher::new());
    for case in list(&cases) {
        let world @ World { grid, filter, start, goals, .. } = &world_of(case);
        if let Some(cost) = case["range"].as_f64() {
            let range = searcher.range(grid, *start, cost, filter, world.options.rules).unwrap();
            assert_eq!(range.cells().len(), list(&case["cells"]).count());
            assert!(list(&case["cells"]).all(|cell| range.cost(point(cell)) == cell[2].as_f64()));
            continue;
        }
        for options in Algorithm::on_cells().map(|algorithm| world.options_for(algorithm)) {
            let outcome = searcher.find_with(grid, *start, goals, filter, &options).unwrap();
            world.check(&options, outcome);
            assert_eq!(outcome.cost.is_some(), case["cost"].is_number(), "{case} {options:?}");
            assert_eq!(
                outcome.why_replaced(options.algorithm).is_some(),
                outcome.algorithm != options.algorithm
            );
            if outcome.guarantee == Guarantee::Shortest {
                assert!(
                    (outcome.cost.unwrap_or(-1.0) - case["cost"].as_f64().unwrap_or(-1.0)).abs()
                        < 1e-5,
                    "{case}"
                );
            }
            let is_turn = |&&[one, two, three]: &&[Point; 3]| {
                (two.x - one.x, two.y - one.y) != (three.x - two.x, three.y - two.y)
            };
            let turns = outcome.path.array_windows().filter(is_turn).count() as u64;
            assert!(case["turns"].as_u64().is_none_or(|fewest| turns == fewest), "{options:?}");
        }
    }
}

#[test]
fn every_algorithm_honours_any_rules_together_across_edits() {
    let (mut searcher, mut found) = (Searcher::new(), 0);
    for seed in 0..1500 {
        let random = &mut Random::new(seed);
        let mut world = World::random(random, 22);
        for algorithm in Algorithm::on_cells() {
            let options = world.options_for(algorithm);
            match searcher.find_with(
                &world.grid,
                world.start,
                &world.goals,
                &world.filter,
                &options,
            ) {
                Ok(outcome) => world.check(&options, outcome),
                Err(error) => {
                    assert!(!world.fits(world.start) && !options.nearest, "{error} in {world:?}");
                }
            }
            found += u32::from(searcher.outcome().path.len() > 3);
            let kind = world.grid.get(any_cell(random, &world.grid)).unwrap();
            world
                .grid
                .set(any_cell(random, &world.grid), if random.chance(10) { 7 } else { kind })
                .unwrap();
        }
    }
    assert!(found > 5000, "only {found} searches were worth checking");
}

#[test]
fn sliced_and_traced_searches_agree_under_any_rules() {
    for seed in 0..400 {
        let world @ World { grid, filter, start, goals, .. } =
            &World::random(&mut Random::new(seed), if seed % 4 == 0 { 110 } else { 20 });
        for options in Algorithm::on_cells().map(|algorithm| world.options_for(algorithm)) {
            let Ok(whole) =
                Searcher::new().find_with(grid, *start, goals, filter, &options).cloned()
            else {
                continue;
            };
            let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
            searcher.keep_order(true);
            searcher.start_with(grid, *start, goals, filter, &options).unwrap();
            while searcher.advance(grid, 7).unwrap().status == Status::Searching {}
            assert_eq!(searcher.outcome(), &whole, "{world:?}");
            searcher.start_over();
            while searcher.record(grid, 50, &mut trace).unwrap().status == Status::Searching {}
            assert_eq!(
                (&searcher.outcome().path, searcher.outcome().status),
                (&whole.path, whole.status)
            );
            assert!(searcher.order().eq(trace.order()), "{options:?}");
            for step in (1..=trace.steps()).step_by(17) {
                let is_queued = |verdict: &Verdict| {
                    matches!(verdict, Verdict::New(_) | Verdict::Requeued { .. })
                };
                let queued = trace
                    .looks(grid, step)
                    .into_iter()
                    .filter(|look| is_queued(&look.verdict))
                    .count();
                assert!(trace.expansion(step).is_none() || queued <= trace.queued_by(step).count());
            }
        }
    }
}

#[test]
fn ranges_flow_fields_connections_and_smoothing_honour_any_rules() {
    let (mut searcher, mut field) = (Searcher::new(), FlowField::default());
    for seed in 0..1000 {
        let random = &mut Random::new(seed);
        let world @ World { grid, filter, start, goals, options } = &World::random(random, 16);
        let (rules, is_near) =
            (options.rules, |one: f64, other: f64| (one - other).abs() <= 1e-4 * other);
        field.aim_with(goals, filter, rules);
        while !field.advance(grid, 30).unwrap() {}
        let (places, from) = (world.places(None), any_cell(random, grid));
        let costs =
            if places.contains_key(&from) { world.costs_from(&places, from) } else { [].into() };
        let least = goals.iter().filter_map(|goal| costs.get(goal).copied()).reduce(f64::min);
        assert_eq!(field.cost(from).is_some(), least.is_some(), "{world:?}");
        if let Some(least) = least {
            let path: Vec<_> = field.path(from).collect();
            assert!(
                is_near(field.cost(from).unwrap(), least)
                    && is_near(world.price(&places, &path), least)
            );
            assert!(goals.contains(&path[path.len() - 1]));
        }

        let most = f64::from(random.between(0, 24)) / 2.0 + 0.013;
        let Ok(range) = searcher.range(grid, *start, most, filter, rules) else { continue };
        let places = world.places(Some(*start));
        let costs = world.costs_from(&places, *start);
        assert_eq!(
            grid.with(filter).connects(*start, goals[0], rules),
            costs.contains_key(&goals[0]),
            "{world:?}"
        );
        assert!(
            range
                .cells()
                .all(|cell| cell.cost <= most + 1e-6 && is_near(cell.cost, costs[&cell.point]))
        );
        for (&place, &cost) in costs.iter().filter(|&(_, &cost)| cost < most * 0.9999) {
            let mut path = range.path_to(place);
            assert!(is_near(world.price(&places, &path), cost), "{world:?}");
            let smoothed = grid.with(filter).smooth(&mut path, rules).unwrap();
            assert!(
                smoothed <= cost * 1.0001
                    && grid.with(filter).path_cost(&path, rules) == Some(smoothed)
            );
        }
    }
}

#[test]
fn a_unit_with_its_own_costs_keeps_the_fast_algorithms() {
    let grid = Grid::from_rows(&["22.2222", "2...333", "2222222"]).unwrap();
    let mut searcher = Searcher::new();
    let mut run = |algorithm, costs: &[(u8, f64)]| {
        let filter =
            Filter { costs: Costs::from_pairs(costs.iter().copied()).unwrap(), avoid: Vec::new() };
        let outcome = searcher
            .find_with(&grid, (0, 0), &[Point::new(6, 2)], &filter, &Options::new(algorithm))
            .unwrap();
        (outcome.algorithm, outcome.unmet, outcome.cost)
    };
    let boat = [(1, Costs::WALL), (2, 0.5), (3, Costs::WALL)];
    assert_eq!(run(Algorithm::Jps, &boat), (Algorithm::Jps, None, Some(4.0)));
    assert_eq!(run(Algorithm::Hpa, &[(2, 0.5), (3, 9.0)]).0, Algorithm::Hpa);
    assert_eq!(run(Algorithm::Hpa, &[(2, 0.5), (3, 9.5)]).1, Some(Rule::Costs));
}

#[test]
fn the_costliest_ground_beside_the_cheapest_overflows_nothing() {
    let mut grid = Grid::from_cells(32_768, 2, vec![2; 65_536]).unwrap();
    grid.set((0, 1), 1).unwrap();
    grid.set_cost(1, Costs::LEAST).unwrap();
    grid.set_cost(2, Costs::MOST).unwrap();
    let mut searcher = Searcher::new();
    for _ in 0..3 {
        assert_eq!(
            searcher.find(&grid, (0, 0), (32_767, 0), &Options::default()).unwrap().cost,
            Some(32_767e4)
        );
    }
}

#[test]
fn a_bad_rule_is_refused_by_name_and_changes_nothing() {
    let mut grid = Grid::from_rows(&["..#"]).unwrap();
    let (before, with) = (grid.revision(), |rules| Options { rules, ..Options::default() }.check());
    let refusals = [
        (grid.set_cost(2, 0.0), "kind 2 cannot cost 0"),
        (grid.set_cost(2, f64::NAN), "cannot cost NaN"),
        (grid.set_cost(0, 1.0), "kind 0 is the wall"),
        (
            grid.add_portal((0, 0), (2, 0), 1.0),
            "portal cannot have an end at (2, 0), which is a wall",
        ),
        (grid.add_portal((0, 0), (0, 1), 1.0), "outside"),
        (grid.add_portal((0, 0), (1, 0), 0.0), "portal cannot cost 0"),
        (
            with(Rules { moves: Moves::OddQ, diagonal: 1.0, ..Rules::default() }),
            "hexes have no diagonal",
        ),
        (with(Rules { diagonal: 2.1, ..Rules::default() }), "diagonal must be"),
        (with(Rules { radius: -1.0, ..Rules::default() }), "radius must be"),
        (with(Rules { size: 65, ..Rules::default() }), "size must be"),
    ];
    for (refusal, words) in refusals {
        assert!(
            refusal.as_ref().is_err_and(|error| error.to_string().contains(words)),
            "{refusal:?}"
        );
    }
    assert_eq!(grid.revision(), before);
    let outside = Filter { avoid: vec![Point::new(3, 0)], ..Filter::default() };
    assert_eq!(outside.check(&grid), Err(Error::AvoidedOutside(Point::new(3, 0))));
}

#[test]
fn every_kind_of_ground_survives_being_written_as_rows() {
    let grid = Grid::from_cells(16, 16, (0..=255).collect()).unwrap();
    assert_eq!(Grid::from_rows(&grid.to_string().lines().collect::<Vec<_>>()).unwrap(), grid);
}
