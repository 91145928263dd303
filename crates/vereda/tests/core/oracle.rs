//! The movement rules written again, plainly, and searched by the `pathfinding` crate.

use std::collections::BTreeMap;

use vereda::{Algorithm, Corners, Grid, Guarantee, Moves, Options, Outcome, Point, Rules, Status};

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

/// A segment's cost, from the exact fractions of its length at which it crosses lines between cells.
pub fn segment_cost(grid: &Grid, rules: Rules, from: Point, to: Point) -> Option<f64> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    if rules.moves == Moves::Four && across != 0 && down != 0 {
        return None;
    }
    let mut crossings: BTreeMap<i32, (i32, i32)> = BTreeMap::new();
    for line in 0..across.abs() {
        crossings.entry((2 * line + 1) * down.abs().max(1)).or_default().0 = across.signum();
    }
    for line in 0..down.abs() {
        crossings.entry((2 * line + 1) * across.abs().max(1)).or_default().1 = down.signum();
    }
    let (mut at, mut dearest) = (from, 0);
    for (x, y) in crossings.into_values() {
        let next = Point::new(at.x + x, at.y + y);
        step_cost(grid, rules, at, next)?;
        (at, dearest) = (next, dearest.max(place_cost(grid, rules, next)?));
    }
    Some(f64::from(dearest) * f64::from(across * across + down * down).sqrt())
}

/// The least distance from `goal` to a reachable place, squared, and the least cost of such a place.
fn nearest(grid: &Grid, rules: Rules, start: Point, goal: Point) -> (u64, f64) {
    let reached = pathfinding::prelude::dijkstra_all(&start, |&from| neighbours(grid, rules, from));
    let costs = reached.into_iter().map(|(place, (_, cost))| (place, cost)).chain([(start, 0)]);
    let (distance, cost) =
        costs.map(|(place, cost)| (place.distance_squared(goal), cost)).min().unwrap();
    (distance, cost as f64 / SCALE)
}

/// Holds an outcome to the rules and to the guarantee that it claims.
pub fn check(grid: &Grid, options: &Options, start: Point, goal: Point, outcome: &Outcome) {
    let rules = options.rules;
    // A step of HPA* or of the walker may cover many cells.
    if ![Algorithm::Hpa, Algorithm::Rectangles].contains(&outcome.algorithm) {
        assert!(outcome.expanded <= options.budget.unwrap_or(u32::MAX).into(), "{options:?}");
    }
    let (distance, least) = match shortest(grid, rules, start, goal) {
        Some(least) => (0, least),
        None if options.nearest => nearest(grid, rules, start, goal),
        None => {
            let found = (outcome.status, outcome.cost, outcome.path.len());
            return assert_eq!(found, (Status::NoPath, None, 0), "{options:?}");
        }
    };
    let may_give_up =
        options.algorithm == Algorithm::Rectangles || options.budget_in_force().is_some();
    if may_give_up && outcome.status == Status::GaveUp {
        let partial = grid.path_cost(&outcome.path, rules);
        assert!(
            (partial.unwrap_or(-1.0) - outcome.cost.unwrap_or(-1.0)).abs() < 1e-6,
            "{options:?}"
        );
        return assert_eq!(outcome.path.first(), options.nearest.then_some(&start), "{options:?}");
    }
    let status = if distance == 0 { Status::Found } else { Status::Nearest };
    assert_eq!(outcome.status, status, "{options:?}");
    let end = outcome.path[outcome.path.len() - 1];
    assert_eq!((outcome.path[0], end.distance_squared(goal)), (start, distance));
    assert!(distance == 0 || (shortest(grid, rules, start, end).unwrap() - least).abs() < 1e-5);

    let has_segments = options.smooth || options.algorithm == Algorithm::Theta;
    let price = |pair: &[Point]| {
        let price = if has_segments { segment_cost } else { step_cost };
        price(grid, rules, pair[0], pair[1])
            .unwrap_or_else(|| panic!("illegal {pair:?}: {options:?}"))
    };
    let cost: f64 = outcome.path.windows(2).map(price).sum();
    assert!((cost - outcome.cost.unwrap()).abs() < 1e-6, "{cost} reported as {:?}", outcome.cost);
    assert!(has_segments || cost > least - 1e-5);
    let factor = match outcome.guarantee {
        Guarantee::Shortest | Guarantee::AnyAngle => 1.0,
        Guarantee::Within(factor) => factor,
        Guarantee::FewestSteps => {
            return assert_eq!(Some(outcome.path.len()), fewest_cells(grid, rules, start, end));
        }
        _ => return,
    };
    assert!(cost < least * factor + 1e-5, "{cost} > {least}: {options:?}");
}

/// Over 300 random pairs that have a path: the share solved, and their mean excess over A*.
pub fn sample(grid: &Grid, options: &Options) -> (f64, f64) {
    let (mut random, mut searcher) = (vereda::Random::new(5), vereda::Searcher::new());
    let bounds = grid.bounds();
    let pairs = std::iter::repeat_with(|| {
        [(); 2].map(|()| {
            Point::new(random.between(0, bounds.right - 1), random.between(0, bounds.bottom - 1))
        })
    });
    let excess = |[start, goal]: [Point; 2]| {
        let mut cost = |options: &Options| searcher.find(grid, start, goal, options).unwrap().cost;
        Some(cost(options)? / cost(&Options { algorithm: Algorithm::AStar, ..*options })? - 1.0)
    };
    let joined =
        pairs.filter(|&[start, goal]| start != goal && grid.connects(start, goal, options.rules));
    let excesses: Vec<f64> = joined.take(300).filter_map(excess).collect();
    (excesses.len() as f64 / 300.0, excesses.iter().sum::<f64>() / excesses.len() as f64)
}
