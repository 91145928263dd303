//! Searches and flow fields that are spread over frames, on a map that changes between them.

use vereda::{
    Algorithm, Choice, FlowField, Generator, Grid, Guarantee, Options, Point, Random, Recipe,
    Rules, Searcher, Status, WALL,
};

use crate::world::{World, any_cell};

fn toggle(grid: &mut Grid, cell: Point) {
    grid.set(cell, u8::from(grid.get(cell) == Some(WALL))).unwrap();
}

/// A wall down the middle, with a gap at (40, 30).
fn two_rooms() -> Grid {
    let mut grid = Grid::new(200, 200).unwrap();
    grid.set_cells(
        &(0..200).filter(|&y| y != 30).map(|y| (Point::new(40, y), WALL)).collect::<Vec<_>>(),
    )
    .unwrap();
    grid
}

/// Returns the number of frames.
fn play(searcher: &mut Searcher, grid: &mut Grid, door: Option<Point>) -> u32 {
    let is_over = |_: &u32| {
        if let Some(door) = door {
            toggle(grid, door);
        }
        searcher.advance(grid, 5).unwrap().status != Status::Searching
    };
    (1..100_000).find(is_over).expect("it ends")
}

#[test]
fn a_far_door_costs_a_search_nothing() {
    for algorithm in Algorithm::all() {
        let options = Options { budget: Some(20_000), ..Options::new(algorithm) };
        let [still, busy] = [None, Some(Point::new(199, 199))].map(|door| {
            let (mut grid, mut searcher) = (two_rooms(), Searcher::new());
            searcher.start(&grid, (20, 10), (60, 10), &options).unwrap();
            let frames = play(&mut searcher, &mut grid, door);
            (frames, searcher.outcome().path.clone(), searcher.outcome().guarantee)
        });
        assert!(still.1.is_empty() || still == busy, "{algorithm:?}");
    }
}

#[test]
fn a_door_in_the_way_delays_a_search_by_a_bounded_amount() {
    for options in
        [Algorithm::AStar, Algorithm::Jps, Algorithm::JpsPlus, Algorithm::Hpa].map(Options::new)
    {
        let [still, busy] = [None, Some(Point::new(40, 30))].map(|door| {
            let (mut grid, mut searcher) = (two_rooms(), Searcher::new());
            grid.set((40, 60), 1).unwrap();
            searcher.start(&grid, (20, 10), (60, 10), &options).unwrap();
            let frames = play(&mut searcher, &mut grid, door);
            assert!(grid.path_cost(&searcher.outcome().path, options.rules).is_some());
            frames
        });
        assert!(busy <= 8 * still, "{options:?} took {busy} frames for {still}");
    }
}

#[test]
fn a_budget_counts_across_restarts() {
    let (mut grid, mut searcher) = (two_rooms(), Searcher::new());
    searcher
        .start(&grid, (20, 10), (60, 10), &Options { budget: Some(100), ..Options::default() })
        .unwrap();
    assert_eq!(play(&mut searcher, &mut grid, Some(Point::new(21, 10))), 20);
    assert_eq!((searcher.outcome().status, searcher.outcome().expanded), (Status::GaveUp, 100));
}

#[test]
fn an_end_that_is_built_over_gives_no_path() {
    for (algorithm, end) in
        Algorithm::all().flat_map(|algorithm| [(algorithm, (20, 10)), (algorithm, (60, 10))])
    {
        let (mut grid, mut searcher) = (two_rooms(), Searcher::new());
        searcher.start(&grid, (20, 10), (60, 10), &Options::new(algorithm)).unwrap();
        searcher.advance(&grid, 1).unwrap();
        grid.set(end, WALL).unwrap();
        assert_eq!(searcher.advance(&grid, 1).unwrap().status, Status::NoPath);
    }
}

#[test]
fn under_any_rules_and_edits_a_search_ends_with_what_it_claims() {
    let mut exact = 0;
    for seed in 0..500 {
        let random = &mut Random::new(seed);
        let mut base = World::random(random, 24);
        if seed % 2 == 0 {
            let grid = Recipe::new(Generator::Noise, 70, 65, seed).generate().unwrap();
            let (start, goals) = (any_cell(random, &grid), vec![any_cell(random, &grid)]);
            let options = Options { nearest: random.chance(30), cluster: 8, ..Options::default() };
            base = World { grid, filter: vereda::Filter::default(), options, start, goals };
        }
        for algorithm in Algorithm::on_cells().filter(|_| random.chance(40)).collect::<Vec<_>>() {
            let (mut world, mut searcher, options) =
                (base.clone(), Searcher::new(), base.options_for(algorithm));
            if searcher
                .start_with(&world.grid, world.start, &world.goals, &world.filter, &options)
                .is_err()
            {
                continue;
            }
            let (share, slice) = (random.between(1, 100) as u32, random.between(1, 30) as u64);
            while searcher.advance(&world.grid, slice).unwrap().status == Status::Searching {
                for _ in 0..3 * u32::from(random.chance(share)) {
                    let (cell, kind) = (
                        any_cell(random, &world.grid),
                        world.grid.get(any_cell(random, &world.grid)).unwrap(),
                    );
                    // Where a unit steps out to depends on when it does so.
                    if !options.nearest
                        || (world.fits(world.start) && cell.steps_to(world.start) > 11)
                    {
                        world.grid.set(cell, kind).unwrap();
                    }
                }
            }
            let outcome = searcher.outcome();
            if outcome.status == Status::Nearest && outcome.guarantee == Guarantee::SomePath {
                assert!(
                    world
                        .grid
                        .with(&world.filter)
                        .path_cost(&outcome.path, options.rules)
                        .is_some()
                );
            } else {
                world.check(&options, outcome);
            }
            exact += u32::from(outcome.guarantee == Guarantee::Shortest && outcome.path.len() > 3);
        }
    }
    assert!(exact > 200, "only {exact} searches claimed the shortest path");
}

#[test]
fn a_search_that_gives_up_leads_as_near_as_it_came() {
    let grid = Recipe::new(Generator::Objects, 200, 200, 4).generate().unwrap();
    let (start, goal) = grid.suggest_ends().unwrap();
    for algorithm in [
        Algorithm::AStar,
        Algorithm::Jps,
        Algorithm::JpsPlus,
        Algorithm::Theta,
        Algorithm::Hpa,
        Algorithm::Rectangles,
    ] {
        let options = Options { nearest: true, budget: Some(12), ..Options::new(algorithm) };
        let outcome = Searcher::new().find(&grid, start, goal, &options).unwrap().clone();
        assert_eq!((outcome.status, outcome.path[0]), (Status::GaveUp, start));
        assert!(
            outcome.path[outcome.path.len() - 1].distance(goal) < start.distance(goal) - 3.0,
            "{outcome:?}"
        );
    }
}

#[test]
fn a_flow_field_keeps_up_with_a_moving_goal_and_a_busy_door() {
    let (mut grid, rules, unit) = (two_rooms(), Rules::default(), Point::new(150, 150));
    let mut field = FlowField::new(&grid, &[Point::new(0, 0), Point::new(40, 0)], rules).unwrap();
    let mut lags = Vec::new();
    for frame in 1..190 {
        toggle(&mut grid, Point::new(2, frame));
        field.aim(&[Point::new(0, frame)], rules);
        field.advance(&grid, 4000).unwrap();
        lags.push(frame - field.path(unit).last().expect("the unit always has a way").y);
    }
    assert!(lags.iter().all(|&lag| lag <= 26), "{lags:?}");
    let frames = (1..30).find(|_| {
        toggle(&mut grid, Point::new(1, 189));
        field.advance(&grid, 4000).unwrap()
    });
    assert!(frames.is_some());
    while !field.advance(&grid, 4000).unwrap() {}
    assert_eq!(field.cost(unit), FlowField::new(&grid, field.goals(), rules).unwrap().cost(unit));
}

#[test]
fn regions_stay_exact_through_edits_of_a_tall_map() {
    for (seed, moves) in (0..).zip(vereda::Moves::all()) {
        let (random, rules) = (&mut Random::new(seed), Rules { moves, ..Rules::default() });
        let mut grid =
            Grid::from_cells(9, 200, (0..1800).map(|_| u8::from(random.chance(72))).collect())
                .unwrap();
        for _ in 0..150 {
            let (edited, from) = (any_cell(random, &grid), any_cell(random, &grid));
            toggle(&mut grid, edited);
            let field = FlowField::new(&grid, &[from], rules).unwrap();
            assert!(
                grid.bounds()
                    .points()
                    .step_by(7)
                    .all(|to| grid.connects(to, from, rules) == field.cost(to).is_some())
            );
        }
    }
}

#[test]
fn jump_tables_follow_edits_on_a_map_of_many_jump_points() {
    let mut grid = Recipe::new(Generator::Noise, 200, 200, 1).generate().unwrap();
    let [table, plain] = [Algorithm::JpsPlus, Algorithm::AStar].map(Options::new);
    grid.prepare(&table).unwrap();
    let (mut random, mut searcher) = (Random::new(1), Searcher::new());
    for _ in 0..100 {
        let [start, goal] = [(); 2].map(|()| {
            let cell = (random.between(0, 199), random.between(0, 199));
            grid.nearest_place(cell, table.rules).unwrap()
        });
        let path = searcher.find(&grid, start, goal, &table).unwrap().path.clone();
        for &cell in path.iter().skip(1).step_by(20).filter(|&&cell| cell != goal) {
            grid.set(cell, WALL).unwrap();
        }
        let [found, least] = [table, plain].map(|options| {
            searcher.find(&grid, start, goal, &options).unwrap().cost.unwrap_or(-1.0)
        });
        assert!((found - least).abs() < 1e-6, "{found} against {least}");
    }
}
