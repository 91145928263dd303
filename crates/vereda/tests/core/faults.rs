//! Faults that take more than one query, or more than a small map, to show.

use vereda::trace::Trace;
use vereda::{
    Algorithm, Choice, Error, Grid, Guarantee, Heuristic, Options, Point, Rules, Searcher, Status,
    WALL,
};

#[test]
fn a_second_search_sees_nothing_of_the_first() {
    let large = Grid::new(40, 40).unwrap();
    let small = Grid::from_rows(&[".#.", ".#.", "..."]).unwrap();
    let mut searcher = Searcher::new();
    for algorithm in Algorithm::all() {
        let options = Options::new(algorithm);
        searcher.start(&large, (0, 0), (39, 39), &options).unwrap();
        searcher.advance(&large, 5).unwrap();
        let second = searcher.find(&small, (0, 0), (2, 0), &options).unwrap();
        assert_eq!(second, Searcher::new().find(&small, (0, 0), (2, 0), &options).unwrap());
    }
}

#[test]
fn a_long_corridor_overflows_no_stack() {
    let grid = Grid::new(20_000, 1).unwrap();
    for algorithm in Algorithm::all() {
        let cost = Searcher::new()
            .find(&grid, (0, 0), (19_999, 0), &Options::new(algorithm))
            .unwrap()
            .cost;
        // Iterative deepening would take 200 million steps.
        assert_eq!(cost, (algorithm != Algorithm::Iddfs).then_some(19_999.0), "{algorithm:?}");
    }
}

#[test]
fn a_cost_past_32_bits_does_not_overflow() {
    let (width, height) = (1024, 511);
    let is_wall = |x, y| y % 2 == 1 && x != if y % 4 == 1 { width - 1 } else { 0 };
    let cells = (0..width * height)
        .map(|index| if is_wall(index % width, index / width) { WALL } else { 9 });
    let grid = Grid::from_cells(width, height, cells.collect()).unwrap();
    let shortest = 9.0 * (256.0 * 1024.0 + 255.0 - 1.0);
    assert!(shortest * 2378.0 > f64::from(u32::MAX));
    for algorithm in Algorithm::on_cells() {
        let outcome = Searcher::new()
            .find(&grid, (0, 0), (0, 510), &Options::new(algorithm))
            .unwrap()
            .clone();
        match algorithm {
            Algorithm::Ida | Algorithm::Iddfs | Algorithm::Rectangles => {
                assert_eq!(outcome.status, Status::GaveUp);
            }
            _ => assert_eq!(outcome.cost, Some(shortest), "{algorithm:?}"),
        }
    }
}

#[test]
fn a_wall_drawn_during_a_search_counts() {
    for algorithm in Algorithm::all() {
        let mut grid = Grid::new(30, 1).unwrap();
        let mut searcher = Searcher::new();
        searcher.start(&grid, (0, 0), (29, 0), &Options::new(algorithm)).unwrap();
        assert_eq!(searcher.advance(&grid, 1).unwrap().status, Status::Searching);
        grid.set((1, 0), WALL).unwrap();
        assert_eq!(searcher.advance(&grid, u64::MAX).unwrap().status, Status::NoPath);
        grid.set((29, 0), WALL).unwrap();
        assert_eq!(searcher.advance(&grid, 1).unwrap().status, Status::NoPath);
    }
}

#[test]
fn ties_go_toward_the_goal() {
    let grid = Grid::new(200, 200).unwrap();
    for moves in vereda::Moves::all() {
        let options = Options { rules: Rules { moves, ..Rules::default() }, ..Options::default() };
        let outcome = Searcher::new().find(&grid, (3, 190), (170, 90), &options).unwrap().clone();
        assert_eq!(outcome.expanded, outcome.path.len() as u64);
    }
}

#[test]
fn settings_out_of_range_are_refused() {
    let grid = Grid::new(2, 2).unwrap();
    let refusal =
        |options| Searcher::new().find(&grid, (0, 0), (1, 1), &options).unwrap_err().to_string();
    let sized = |size| Options { rules: Rules { size, ..Rules::default() }, ..Options::default() };
    assert!(refusal(Options { weight: f64::NAN, ..Options::default() }).contains("weight"));
    assert!(refusal(Options { cluster: 1, ..Options::default() }).contains("cluster"));
    assert!(refusal(Options { budget: Some(0), ..Options::default() }).contains("budget"));
    assert!(refusal(sized(0)).contains("unit size"));
    assert_eq!(refusal(sized(2)), "a unit of size 2 does not fit at the goal (1, 1)");
    assert!(matches!(Grid::new(usize::MAX, 2), Err(Error::MapTooLarge { .. })));
    assert!(matches!(Grid::new(4097, 4096), Err(Error::MapTooLarge { .. })));
}

#[test]
fn extreme_weights_and_ends_do_not_panic() {
    let grid = Grid::new(9, 9).unwrap();
    let options =
        Options { weight: f64::MAX, heuristic: Some(Heuristic::Euclidean), ..Options::default() };
    assert_eq!(Searcher::new().find(&grid, (0, 0), (8, 8), &options).unwrap().path.len(), 9);
    assert!(Searcher::new().find(&grid, (i32::MAX, i32::MIN), (8, 8), &options).is_err());
}

#[test]
fn threads_share_one_grid() {
    let grid = Grid::new(100, 100).unwrap();
    let cost = || {
        Searcher::new().find(&grid, (0, 5), (99, 5), &Options::new(Algorithm::Hpa)).unwrap().cost
    };
    let costs = std::thread::scope(|scope| {
        [scope.spawn(cost), scope.spawn(cost)].map(|thread| thread.join().unwrap())
    });
    assert_eq!(costs[0], costs[1]);
    assert_eq!(costs[0], cost());
}

#[test]
fn jump_point_search_scans_little_for_a_near_goal() {
    for wall in [(0, 0), (257, 256)] {
        let mut grid = Grid::new(512, 512).unwrap();
        grid.set(wall, WALL).unwrap();
        for algorithm in [Algorithm::Jps, Algorithm::JpsPlus] {
            let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
            searcher.start(&grid, (256, 256), (259, 256), &Options::new(algorithm)).unwrap();
            assert!(searcher.record(&grid, u64::MAX, &mut trace).unwrap().expanded < 8);
            let rays = (1..=trace.steps()).flat_map(|step| trace.rays(&grid, step));
            let words: u32 = rays.map(|ray| ray.from.steps_to(ray.to) / 56 + 1).sum();
            assert!(
                words < if wall == (0, 0) { 3 } else { 2500 },
                "{algorithm:?} read {words} words"
            );
        }
    }
}

#[test]
fn smoothing_a_jump_point_path_crosses_no_wall() {
    let grid = Grid::from_rows(&["........", "...##...", "...##...", "...##..."]).unwrap();
    let options = Options { smooth: true, ..Options::new(Algorithm::Jps) };
    let (start, goal) = (Point::new(0, 3), Point::new(7, 3));
    let outcome = Searcher::new().find(&grid, start, goal, &options).unwrap().clone();
    crate::oracle::check(&grid, &options, start, goal, &outcome);
    assert_eq!(outcome.path, [(0, 3), (2, 0), (5, 0), (7, 3)].map(Point::from));
}

#[test]
fn a_route_that_an_edit_has_closed_has_no_cost() {
    for algorithm in Algorithm::on_cells() {
        let mut grid = Grid::from_rows(&[".....", "##.##", "....."]).unwrap();
        let outcome =
            Searcher::new().find(&grid, (0, 0), (4, 2), &Options::new(algorithm)).unwrap().clone();
        assert_eq!(grid.path_cost(&outcome.path, Rules::default()), outcome.cost);
        grid.set((2, 1), WALL).unwrap();
        assert_eq!(grid.path_cost(&outcome.path, Rules::default()), None);
    }
}

#[test]
fn an_unreachable_goal_takes_no_search_unless_it_is_traced() {
    let mut grid = Grid::new(300, 300).unwrap();
    (0..300).for_each(|y| grid.set((150, y), WALL).unwrap());
    let mut searcher = Searcher::new();
    for algorithm in Algorithm::all() {
        let outcome = searcher.find(&grid, (0, 0), (299, 0), &Options::new(algorithm)).unwrap();
        assert_eq!((outcome.status, outcome.expanded), (Status::NoPath, 0));
        searcher.start(&grid, (0, 0), (299, 0), &Options::new(algorithm)).unwrap();
        let outcome = searcher.record(&grid, u64::MAX, &mut Trace::new()).unwrap();
        assert_eq!(outcome.status, Status::NoPath);
    }
}

#[test]
fn a_search_gives_up_when_its_budget_is_spent() {
    let grid = Grid::new(50, 1).unwrap();
    let status = |budget| {
        let options = Options { budget: Some(budget), ..Options::default() };
        Searcher::new().find(&grid, (0, 0), (49, 0), &options).unwrap().status
    };
    assert_eq!([status(49), status(50)], [Status::GaveUp, Status::Found]);
}

#[test]
fn auto_and_jump_points_name_the_algorithm_that_ran() {
    let mut grid = Grid::new(30, 30).unwrap();
    let ran = |grid: &Grid, algorithm, goal| {
        let outcome =
            Searcher::new().find(grid, (0, 0), goal, &Options::new(algorithm)).unwrap().clone();
        (outcome.algorithm, outcome.guarantee)
    };
    assert_eq!(ran(&grid, Algorithm::Auto, (10, 10)), (Algorithm::Jps, Guarantee::Shortest));
    assert_eq!(ran(&grid, Algorithm::Auto, (11, 0)), (Algorithm::Jps, Guarantee::Shortest));
    grid.set((5, 5), 2).unwrap();
    assert_eq!(ran(&grid, Algorithm::Auto, (10, 10)), (Algorithm::AStar, Guarantee::Shortest));
    assert_eq!(ran(&grid, Algorithm::Auto, (11, 0)), (Algorithm::Hpa, Guarantee::NearShortest));
    assert_eq!(ran(&grid, Algorithm::JpsPlus, (11, 0)), (Algorithm::AStar, Guarantee::Shortest));
}

#[test]
fn choosing_among_nearest_places_is_counted_and_bounded() {
    let mut grid = Grid::new(40, 40).unwrap();
    grid.set((30, 30), vereda::WALL).unwrap();
    let find = |goal, budget| {
        let options = Options { nearest: true, budget, ..Options::default() };
        Searcher::new().find(&grid, (0, 0), goal, &options).unwrap().clone()
    };
    let chosen = find((30, 30), None);
    let direct = find(chosen.path.last().map(|end| (end.x, end.y)).unwrap(), None);
    assert!(chosen.expanded > 2 * direct.expanded - 2);
    for budget in [1, 5, chosen.expanded - 1] {
        let outcome = find((30, 30), Some(budget as u32));
        assert_eq!((outcome.status, outcome.expanded), (Status::GaveUp, budget));
    }
    assert_eq!(find((30, 30), Some(chosen.expanded as u32)), chosen);
}
