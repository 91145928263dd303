use proptest::prelude::*;
use proptest::sample::Index;
use vereda::trace::Trace;
use vereda::{Algorithm, FlowField, Options, Rect, Rules, Searcher, Status};

use crate::oracle;
use crate::strategies::{cell, edits, ends, grids, options, plain_grids, seeded};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_algorithm_keeps_its_guarantee(grid in grids(), options in options(), indexes: [Index; 2]) {
        let Some([start, goal]) = ends(&grid, options.rules, indexes) else { return Ok(()) };
        let mut searcher = Searcher::new();
        for algorithm in Algorithm::on_cells() {
            let options = Options { algorithm, budget: options.budget.or(Options::new(algorithm).budget_in_force().map(|_| 20_000)), ..options };
            oracle::check(&grid, &options, start, goal, searcher.find(&grid, start, goal, &options).unwrap());
        }
    }

    #[test]
    fn traced_untraced_and_sliced_runs_agree(grid in grids(), options in options(), indexes: [Index; 2], slice in 1..9_u64) {
        let Some([start, goal]) = ends(&grid, options.rules, indexes) else { return Ok(()) };
        let mut searcher = Searcher::new();
        let whole = searcher.find(&grid, start, goal, &options).unwrap().clone();

        searcher.start(&grid, start, goal, &options).unwrap();
        while searcher.advance(&grid, slice).unwrap().status == Status::Searching {}
        prop_assert_eq!(searcher.outcome(), &whole);

        let mut trace = Trace::new();
        for slice in [u64::MAX, slice] {
            searcher.start(&grid, start, goal, &options).unwrap();
            while searcher.record(&grid, slice, &mut trace).unwrap().status == Status::Searching {}
            let mut traced = trace.outcome().unwrap().clone();
            prop_assert_eq!(trace.expanded(u32::MAX), traced.expanded);
            // Only a traced search goes looking for a goal that is out of reach.
            traced.expanded *= u64::from(whole.status != Status::NoPath);
            prop_assert_eq!(&traced, &whole);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn guarantees_hold_across_edits(mut grid in grids(), options in options(), indexes: [Index; 2], edits in edits()) {
        let mut searcher = Searcher::new();
        grid.prepare(&options).unwrap();
        for (index, value) in edits {
            grid.set(cell(&grid, index), value).unwrap();
            if let Some([start, goal]) = ends(&grid, options.rules, indexes) {
                oracle::check(&grid, &options, start, goal, searcher.find(&grid, start, goal, &options).unwrap());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn jump_points_stay_exact_on_larger_maps_across_edits(mut grid in plain_grids(), size in 1..3_u8, indexes: [Index; 2], edits: [Index; 8]) {
        let mut searcher = Searcher::new();
        let with = |algorithm| Options { rules: Rules { size, ..Rules::default() }, ..Options::new(algorithm) };
        grid.prepare(&with(Algorithm::JpsPlus)).unwrap();
        for edit in edits {
            let Some([start, goal]) = ends(&grid, with(Algorithm::Jps).rules, indexes) else { continue };
            let exact = searcher.find(&grid, start, goal, &with(Algorithm::AStar)).unwrap().clone();
            for algorithm in [Algorithm::Jps, Algorithm::JpsPlus] {
                let outcome = searcher.find(&grid, start, goal, &with(algorithm)).unwrap();
                prop_assert_eq!((outcome.algorithm, outcome.cost), (algorithm, exact.cost));
                prop_assert!(outcome.cost.is_none() || grid.path_cost(&outcome.path, with(algorithm).rules).is_some());
            }
            // On and beside the path, where an edit matters most.
            let near: Vec<_> = exact.path.iter().chain([&start]).flat_map(|&cell| Rect::cell(cell).grown(1).points()).collect();
            let edited = *edit.get(&near);
            if let Some(value) = grid.get(edited) {
                grid.set(edited, 1 - value).unwrap();
            }
        }
    }

    #[test]
    fn a_grid_searched_as_any_space_gives_the_same_costs(grid in grids(), indexes: [Index; 2]) {
        let Some([start, goal]) = ends(&grid, Rules::default(), indexes) else { return Ok(()) };
        let (least, mut searcher) = (oracle::shortest(&grid, Rules::default(), start, goal), Searcher::new());
        for algorithm in [Algorithm::AStar, Algorithm::Bidirectional] {
            let cost = searcher.find_in(&grid, start, &[goal], &Options::new(algorithm)).unwrap().cost;
            prop_assert!((cost.unwrap_or(-1.0) - least.unwrap_or(-1.0)).abs() < 1e-4);
        }
    }

    #[test]
    fn the_nearest_place_to_any_cell_is_found(grid in grids(), options in options(), indexes: [Index; 2]) {
        let Some([start, _]) = ends(&grid, options.rules, indexes) else { return Ok(()) };
        let (goal, options) = (cell(&grid, indexes[1]), Options { nearest: true, ..options });
        oracle::check(&grid, &options, start, goal, Searcher::new().find(&grid, start, goal, &options).unwrap());
    }

    #[test]
    fn smoothing_never_raises_the_cost(grid in grids(), options in options(), indexes: [Index; 2]) {
        let Some([start, goal]) = ends(&grid, options.rules, indexes) else { return Ok(()) };
        let cost = |smooth| Searcher::new().find(&grid, start, goal, &Options { smooth, ..options }).unwrap().cost;
        prop_assert!(cost(true) <= cost(false).map(|rough| rough + 1e-9));
        prop_assert_eq!(grid.path_cost(&[start, goal], options.rules), oracle::segment_cost(&grid, options.rules, start, goal));
    }

    #[test]
    fn a_flow_field_gives_the_cost_to_the_nearest_goal(mut grid in grids(), options in options(), indexes: [[Index; 2]; 2], edits in edits()) {
        let rules = options.rules;
        let mut field = FlowField::default();
        for (index, value) in edits.into_iter().take(3) {
            let (Some(goals), Some(starts)) = (ends(&grid, rules, indexes[0]), ends(&grid, rules, indexes[1])) else { break };
            field.aim(&goals, rules);
            while !field.advance(&grid, 50).unwrap() {}
            for start in starts {
                let least = goals.iter().filter_map(|&goal| oracle::shortest(&grid, rules, start, goal)).reduce(f64::min);
                let path: Vec<_> = field.path(start).collect();
                prop_assert_eq!(least.is_some(), goals.iter().any(|&goal| grid.connects(start, goal, rules)));
                prop_assert_eq!(least.is_some(), path.last().is_some_and(|end| goals.contains(end)));
                for cost in [field.cost(start), grid.path_cost(&path, rules)] {
                    prop_assert!((cost.unwrap_or(-1.0) - least.unwrap_or(-1.0)).abs() < 1e-4);
                }
            }
            grid.set(cell(&grid, index), value).unwrap();
        }
    }
}
