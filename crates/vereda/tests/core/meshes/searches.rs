//! The searches on meshes, against brute force.

use vereda::trace::{Shape, Trace};
use vereda::{
    Algorithm, Choice, End, Error, Filter, Grid, Mesh, Moves, Options, Point, Random, Rules,
    Searcher, Status, Vec2, WALL,
};

use super::{assert_cost, cell, on_mesh, random_grid};
use crate::sight;

#[test]
fn the_worked_cases_have_their_lengths() {
    let cases: serde_json::Value = serde_json::from_str(include_str!("../any_angle.json")).unwrap();
    for case in cases.as_array().unwrap() {
        let rows: Vec<_> =
            case["map"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let [start, goal] = ["start", "goal"]
            .map(|end| [0, 1].map(|axis| case[end][axis].as_i64().unwrap() as i32));
        for algorithm in on_mesh() {
            let (grid, mut searcher) = (Grid::from_rows(&rows).unwrap(), Searcher::new());
            let outcome = searcher.find(&grid, start, goal, &Options::new(algorithm)).unwrap();
            assert_cost(algorithm, outcome.cost, case["cost"].as_f64(), case);
        }
    }
}

/// How deep the segment goes into a triangle, as a share of its length.
fn depth(triangle: &[Vec2; 3], from: Vec2, to: Vec2) -> f64 {
    let side = |a: Vec2, b: Vec2, c: Vec2| (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    let (mut enters, mut leaves) = (0_f64, 1_f64);
    for edge in 0..3 {
        let [a, b, c] = [0, 1, 2].map(|step| triangle[(edge + step) % 3]);
        let [first, last] = [from, to].map(|end| side(a, b, end) * side(a, b, c).signum() - 1e-11);
        match (first > 0.0, last > 0.0) {
            (false, false) => return 0.0,
            (false, true) => enters = enters.max(first / (first - last)),
            (true, false) => leaves = leaves.min(first / (first - last)),
            (true, true) => {}
        }
    }
    (leaves - enters).max(0.0)
}

#[test]
fn slanted_obstacles_and_slivers_match_a_visibility_graph() {
    let room = [[0.0, 0.0], [10.0, 0.0], [10.0, 10.0], [0.0, 10.0]].map(Vec2::from);
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let mut any = |side: f64| {
            Vec2::new(f64::from(random.below(999_983)), f64::from(random.below(999_979)))
                * (side / 1e6)
        };
        let triangle = |index| {
            let first = any(12.0) - Vec2::new(3.0, 3.0);
            let second = first + any(7.0);
            [first, second, if index % 3 == 0 { second + any(0.001) } else { first + any(6.0) }]
        };
        let obstacles: Vec<_> = (0..2 + seed % 9).map(triangle).collect();
        let (mesh, start, goal) =
            (Mesh::from_polygons(&room, &obstacles).unwrap(), any(10.0), any(10.0));
        let sees = |from, to| obstacles.iter().all(|triangle| depth(triangle, from, to) == 0.0);
        assert_eq!(mesh.contains(start), sees(start, start));
        if !(sees(start, start) && sees(goal, goal)) {
            continue;
        }
        let is_inside =
            |place: &Vec2| (0.0..10.0).contains(&place.x) && (0.0..10.0).contains(&place.y);
        let nodes: Vec<Vec2> =
            [start, goal].into_iter().chain(obstacles.concat()).filter(is_inside).collect();
        let successors = |&from: &usize| {
            let seen = (0..nodes.len()).filter(|&to| sees(nodes[from], nodes[to]));
            seen.map(|to| (to, (nodes[from].distance(nodes[to]) * 1e12) as u64)).collect::<Vec<_>>()
        };
        let shortest = pathfinding::prelude::dijkstra(&0, successors, |&node| node == 1);
        for algorithm in on_mesh() {
            let mut searcher = Searcher::new();
            let outcome = searcher.find_on(&mesh, start, goal, &Options::new(algorithm)).unwrap();
            assert_cost(
                algorithm,
                outcome.cost,
                shortest.as_ref().map(|(_, cost)| *cost as f64 / 1e12),
                &seed,
            );
            let depths = outcome.path.array_windows().flat_map(|&[from, to]| {
                obstacles.iter().map(move |triangle| depth(triangle, from, to) * from.distance(to))
            });
            assert!(depths.fold(0.0, f64::max) < 1e-4, "{algorithm:?} {seed}");
        }
    }
}

#[test]
fn the_exact_searches_agree_on_large_maps_and_the_funnel_does_with_no_islands() {
    let mut searcher = Searcher::new();
    for (seed, generator) in (0..).zip(vereda::Generator::all()) {
        let made = vereda::Recipe::new(generator, 200, 150, seed).generate().unwrap();
        let grid =
            Grid::from_cells(200, 150, made.cells().iter().map(|&kind| kind.min(1)).collect())
                .unwrap();
        let mut random = Random::new(seed);
        for _ in 0..40 {
            let [start, goal] = [(); 2]
                .map(|()| grid.nearest_place(cell(&mut random, &grid), Rules::default()).unwrap());
            let mut cost = |algorithm| {
                searcher.find(&grid, start, goal, &Options::new(algorithm)).unwrap().cost
            };
            let shortest = cost(Algorithm::Waypoints);
            for algorithm in [Algorithm::Polyanya, Algorithm::Funnel, Algorithm::Theta] {
                assert_cost(algorithm, cost(algorithm), shortest, &(generator, start, goal));
            }
        }
    }
    let maze = vereda::Recipe::new(vereda::Generator::from_name("maze").unwrap(), 61, 61, 1)
        .generate()
        .unwrap();
    let (start, goal) = maze.suggest_ends().unwrap();
    let [funnel, exact] = [Algorithm::Funnel, Algorithm::Polyanya]
        .map(|algorithm| searcher.find(&maze, start, goal, &Options::new(algorithm)).unwrap().cost);
    assert_cost(Algorithm::Polyanya, funnel, exact, &"the maze");
}

#[test]
fn a_radius_keeps_the_path_from_every_wall() {
    let mut found = 0;
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let (grid, radius) =
            (random_grid(&mut random, 12), [0.1, 0.3, 0.5, 0.8][seed as usize % 4]);
        let (start, goal) = (cell(&mut random, &grid), cell(&mut random, &grid));
        let options = Options {
            rules: Rules { radius, ..Rules::default() },
            ..Options::new(Algorithm::Polyanya)
        };
        let mut searcher = Searcher::new();
        let Ok(outcome) = searcher.find(&grid, start, goal, &options) else { continue };
        // Up to half a cell, the unit fits wherever a step does.
        assert!(
            radius > 0.5 || outcome.cost.is_some() == grid.connects(start, goal, Rules::default()),
            "{seed}"
        );
        found += u32::from(outcome.cost.is_some());
        for &[from, to] in outcome.any_angle_path.array_windows() {
            for at in (0..=50).map(|share| from + (to - from) * (f64::from(share) / 50.0)) {
                for wall in grid
                    .bounds()
                    .grown(1)
                    .points()
                    .filter(|&cell| grid.get(cell).unwrap_or(WALL) == WALL)
                {
                    let gap = <[f64; 2]>::from(at - wall.into())
                        .map(|along| (along.abs() - 0.5).max(0.0));
                    assert!(Vec2::default().distance(gap.into()) > radius - 1e-6, "{seed}");
                }
            }
        }
    }
    assert!(found > 100);
    let (corridor, wide) = (Grid::new(9, 3).unwrap(), Rules { radius: 0.9, ..Rules::default() });
    let refusal = Searcher::new()
        .find(
            &corridor,
            (4, 1),
            (4, 0),
            &Options { rules: wide, ..Options::new(Algorithm::Funnel) },
        )
        .cloned();
    assert_eq!(
        refusal,
        Err(Error::EndTooNarrow { end: End::Goal, point: Point::new(4, 0), radius: 0.9 })
    );
}

#[test]
fn an_end_off_the_mesh_is_named_or_moved() {
    let (grid, mut searcher) = (Grid::from_rows(&["..#.", "..#."]).unwrap(), Searcher::new());
    let (mesh, options) = (grid.mesh(0.0).unwrap(), Options::new(Algorithm::Polyanya));
    let refusal = searcher.find_on(&mesh, (0.0, 0.0), (2.0, 0.25), &options).unwrap_err();
    assert_eq!(refusal.to_string(), "the goal (2, 0.25) is off the mesh");
    let options = Options { nearest: true, ..options };
    let outcome = searcher.find_on(&mesh, (-3.0, 0.0), (3.0, 1.0), &options).unwrap();
    assert_eq!(
        (outcome.status, &outcome.path[..]),
        (Status::Nearest, &[Vec2::new(-0.5, 0.0), Vec2::new(1.5, 1.0)][..])
    );
    let outcome = searcher.find(&grid, (0, 0), (2, 0), &options).unwrap();
    assert_eq!((outcome.status, outcome.cost), (Status::Nearest, Some(1.5)));
    assert_eq!(
        searcher.find_on(&mesh, (0.0, 0.0), (1.0, 0.0), &Options::default()),
        Err(Error::NotForMeshes("astar"))
    );
}

#[test]
fn a_map_s_rules_are_refused_by_name_and_a_query_s_bring_in_a_star() {
    let (plain, mut searcher, options) =
        (Grid::new(5, 5).unwrap(), Searcher::new(), Options::new(Algorithm::Polyanya));
    let mut refusal = |edit: fn(&mut Grid, &mut Rules)| {
        let (mut grid, mut options) = (plain.clone(), options);
        edit(&mut grid, &mut options.rules);
        searcher.find(&grid, (0, 0), (3, 3), &options).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(|grid, _| grid.set((1, 4), 2).unwrap()),
        "Polyanya does not handle terrain costs"
    );
    assert!(refusal(|grid, _| grid.add_portal((1, 1), (2, 2), 1.0).unwrap()).ends_with("portals"));
    assert!(
        refusal(|grid, _| grid.set_exits((1, 1), vereda::Exits::from_iter([])).unwrap())
            .ends_with("one-way cells")
    );
    assert!(refusal(|_, rules| rules.moves = Moves::OddR).ends_with("hexes"));
    let crowd = Filter { avoid: vec![Point::new(1, 0)], ..Filter::default() };
    let outcome =
        searcher.find_with(&plain, (0, 0), &[Point::new(2, 0)], &crowd, &options).unwrap();
    assert_eq!(
        outcome.why_replaced(Algorithm::Polyanya).unwrap(),
        "Polyanya does not handle avoided cells, so A* ran."
    );
    assert_eq!(outcome.cost, Some(4.0));
}

#[test]
fn slices_and_traces_give_the_same_result_and_edits_leave_it_true() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let mut grid = random_grid(&mut random, 16);
        let Some((start, goal)) = grid.suggest_ends() else { continue };
        for options in on_mesh().map(Options::new) {
            let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
            let whole = searcher.find(&grid, start, goal, &options).unwrap().clone();
            searcher.start(&grid, start, goal, &options).unwrap();
            while searcher.record(&grid, 1, &mut trace).unwrap().status == Status::Searching {}
            assert_eq!(
                (trace.outcome(), trace.expanded(trace.steps())),
                (Some(&whole), whole.expanded)
            );
            let dead_ends = trace.dead_ends();
            for (step, entry) in
                (1..=trace.steps()).filter_map(|step| Some((step, trace.expansion(step)?)))
            {
                let route = trace.route_on_mesh(&entry);
                let length: f64 = route.array_windows().map(|[from, to]| from.distance(*to)).sum();
                assert!(
                    (length - entry.cost).abs() < 1e-9 && route[0] == start.into(),
                    "{seed} {options:?} {entry:?}"
                );
                if let Some(Shape::Interval { root, polygon, .. }) = trace.shape(entry.point) {
                    assert!(route.last() == Some(&root) && !dead_ends[polygon]);
                    let is_only_child = trace
                        .queued_by(step - 1)
                        .filter(|other| {
                            matches!(trace.shape(other.point), Some(Shape::Interval { .. }))
                        })
                        .eq([entry]);
                    let lowest = trace
                        .frontier(step - 1, 2)
                        .1
                        .iter()
                        .map(|other| other.priority)
                        .fold(f64::MAX, f64::min);
                    assert!(is_only_child || entry.priority < lowest + 1e-4, "{seed} {step}");
                }
            }
        }
        let (mut searcher, options) = (Searcher::new(), Options::new(Algorithm::Polyanya));
        searcher.start(&grid, start, goal, &options).unwrap();
        while searcher.advance(&grid, 1).unwrap().status == Status::Searching {
            grid.set(cell(&mut random, &grid), random.below(2) as u8).unwrap();
        }
        let [from, to] = [start, goal].map(|end| sight::halves(end.into()));
        let stands = sight::is_free(&grid, from) && sight::is_free(&grid, to);
        assert_cost(
            options.algorithm,
            searcher.outcome().cost,
            sight::shortest(&grid, from, to).filter(|_| stands),
            &seed,
        );
    }
}
