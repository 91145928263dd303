//! The movement rules written again, plainly, and searched by the `pathfinding` crate.

use vereda::{Corners, Grid, Guarantee, Moves, Options, Outcome, Point, Rules, Status};

/// Much finer than the library's own unit, so that its rounding is checked too.
const SCALE: f64 = 1e9;

pub fn place_cost(grid: &Grid, rules: Rules, place: Point) -> Option<u8> {
    let mut highest = 0;
    for down in 0..rules.size.into() {
        for across in 0..rules.size.into() {
            highest = highest
                .max(grid.get((place.x + across, place.y + down)).filter(|&cell| cell != 0)?);
        }
    }
    Some(highest)
}

pub fn step_cost(grid: &Grid, rules: Rules, from: Point, to: Point) -> Option<f64> {
    place_cost(grid, rules, from)?;
    let cost = f64::from(place_cost(grid, rules, to)?);
    match ((to.x - from.x).abs(), (to.y - from.y).abs()) {
        (0, 1) | (1, 0) => Some(cost),
        (1, 1) if rules.moves == Moves::Eight => {
            let sides = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
            let walls =
                sides.iter().filter(|&&side| place_cost(grid, rules, side).is_none()).count();
            let allowed = match rules.corners {
                Corners::Never => 0,
                Corners::One => 1,
                Corners::Always => 2,
            };
            (walls <= allowed).then_some(cost * 2f64.sqrt())
        }
        _ => None,
    }
}

pub fn neighbours(grid: &Grid, rules: Rules, from: Point) -> Vec<(Point, u64)> {
    let around = vereda::Rect::cell(from).grown(1).points();
    around
        .filter_map(|to| Some((to, (step_cost(grid, rules, from, to)? * SCALE).round() as u64)))
        .collect()
}

pub fn shortest(grid: &Grid, rules: Rules, start: Point, goal: Point) -> Option<f64> {
    let found = pathfinding::prelude::dijkstra(
        &start,
        |&from| neighbours(grid, rules, from),
        |&point| point == goal,
    );
    found.map(|(_, cost)| cost as f64 / SCALE)
}

fn fewest_cells(grid: &Grid, rules: Rules, start: Point, goal: Point) -> Option<usize> {
    let successors = |&from: &Point| neighbours(grid, rules, from).into_iter().map(|(to, _)| to);
    pathfinding::prelude::bfs(&start, successors, |&point| point == goal).map(|path| path.len())
}

/// Holds an outcome to the rules and to the guarantee that it claims.
pub fn check(grid: &Grid, options: &Options, start: Point, goal: Point, outcome: &Outcome) {
    let rules = options.rules;
    let Some(shortest) = shortest(grid, rules, start, goal) else {
        assert_eq!(
            (outcome.status, outcome.cost, outcome.path.len()),
            (Status::NoPath, None, 0),
            "{options:?}"
        );
        return;
    };
    assert_eq!(outcome.status, Status::Found, "{options:?}");
    assert_eq!((outcome.path[0], outcome.path[outcome.path.len() - 1]), (start, goal));
    let price = |step: &[Point]| {
        step_cost(grid, rules, step[0], step[1])
            .unwrap_or_else(|| panic!("illegal {step:?}: {options:?}"))
    };
    let cost: f64 = outcome.path.windows(2).map(price).sum();
    assert!((cost - outcome.cost.unwrap()).abs() < 1e-6, "{cost} reported as {:?}", outcome.cost);
    assert!(cost > shortest - 1e-5);
    match outcome.guarantee {
        Guarantee::Shortest => assert!(cost < shortest + 1e-5, "{cost} > {shortest}: {options:?}"),
        Guarantee::Within(factor) => {
            assert!(cost < shortest * factor + 1e-5, "{cost} > {shortest}: {options:?}");
        }
        Guarantee::FewestSteps => {
            assert_eq!(Some(outcome.path.len()), fewest_cells(grid, rules, start, goal));
        }
        _ => {}
    }
}
