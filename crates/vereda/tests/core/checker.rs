use proptest::prelude::*;
use proptest::sample::Index;
use vereda::{Checker, Claim, Error, Fault, Grid, Point, Rules};

use crate::oracle::step_cost;
use crate::strategies::{ends, grids, options, seeded};

const SPEED: f64 = 3.0;

/// A claim that walks `cells` at full speed.
fn claim(grid: &Grid, rules: Rules, cells: &[Point]) -> Claim {
    let mut positions = vec![(10.0, cells[0])];
    for pair in cells.windows(2) {
        let cost = step_cost(grid, rules, pair[0], pair[1]).unwrap_or(9.0);
        positions.push((positions[positions.len() - 1].0 + cost / SPEED, pair[1]));
    }
    Claim { goal: cells[cells.len() - 1], positions }
}

fn verdict(checker: &mut Checker, grid: &Grid, claim: &Claim) -> Option<(Fault, usize)> {
    checker.check(grid, claim).unwrap().map(|rejection| (rejection.fault, rejection.index))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn honest_walks_pass_and_cheats_are_placed(grid in grids(), options in options(), indexes: [Index; 3], gap in 1..9_usize, strict: bool) {
        let mut checker = Checker::new(SPEED);
        (checker.rules, checker.strict) = (options.rules, strict);
        let Some([start, goal]) = ends(&grid, options.rules, [indexes[0], indexes[1]]) else { return Ok(()) };
        let route = checker.route(&grid, start, goal).unwrap().to_vec();
        if route.len() < gap + 2 { return Ok(()) }
        let mut honest = claim(&grid, options.rules, &route);
        honest.positions = honest.positions.into_iter().step_by(gap).collect();
        // Diagonal neighbours throughout are a walk that cuts corners, not checkpoints.
        prop_assume!(gap == 1 || honest.positions.windows(2).any(|pair| pair[0].1.steps_to(pair[1].1) > 1));
        prop_assert_eq!(verdict(&mut checker, &grid, &honest), None);

        let index = 1 + indexes[2].index(honest.positions.len() - 1);
        let ((before, _), (time, place)) = (honest.positions[index - 1], honest.positions[index]);
        for (fault, position) in [
            (Fault::Wall, (time, Point::new(-1, place.y))),
            (Fault::Time, (before, place)),
            (Fault::Time, (f64::NAN, place)),
            (Fault::Speed, (time - 0.06, place)),
        ] {
            let mut cheat = honest.clone();
            cheat.positions[index] = position;
            prop_assert_eq!(verdict(&mut checker, &grid, &cheat), Some((fault, index)));
        }
    }
}

#[test]
fn another_route_passes_only_if_every_cell_is_listed_and_the_checker_is_lenient() {
    let grid = Grid::new(5, 3).unwrap();
    let bowed =
        claim(&grid, Rules::default(), &[(0, 0), (1, 0), (2, 1), (3, 1), (4, 0)].map(Point::from));
    let mut checker = Checker::new(SPEED);
    assert_eq!(verdict(&mut checker, &grid, &bowed), None);
    let sparse =
        Claim { positions: bowed.positions.iter().copied().step_by(2).collect(), ..bowed.clone() };
    assert_eq!(verdict(&mut checker, &grid, &sparse), Some((Fault::Route, 1)));
    checker.strict = true;
    assert_eq!(verdict(&mut checker, &grid, &bowed), Some((Fault::Route, 2)));
}

#[test]
fn a_cut_corner_is_a_wall_and_a_leap_through_a_wall_is_too_fast() {
    let grid = Grid::from_rows(&["...", ".#.", ".#."]).unwrap();
    let mut checker = Checker::new(SPEED);
    let cut = claim(&grid, Rules::default(), &[(0, 2), (0, 1), (1, 0), (2, 0)].map(Point::from));
    assert_eq!(verdict(&mut checker, &grid, &cut), Some((Fault::Wall, 2)));
    let goal = Point::new(2, 2);
    let leap = Claim { goal, positions: vec![(0.0, Point::new(0, 2)), (1.0, goal)] };
    assert_eq!(verdict(&mut checker, &grid, &leap), Some((Fault::Speed, 1)));
    assert_eq!(checker.check(&grid, &Claim::default()), Err(Error::EmptyClaim));
    assert_eq!(Checker::new(0.0).check(&grid, &leap), Err(Error::BadSpeed(0.0)));
}

#[test]
fn rounded_times_pass_and_the_slack_does_not_add_up() {
    let (grid, mut checker) = (Grid::new(301, 1).unwrap(), Checker::new(SPEED));
    let mut judge = |time: &dyn Fn(f64) -> f64| {
        let positions = (0..=300).map(|x| (time(f64::from(x) / SPEED), Point::new(x, 0)));
        verdict(
            &mut checker,
            &grid,
            &Claim { goal: Point::new(300, 0), positions: positions.collect() },
        )
    };
    assert_eq!(judge(&|time| (time * 1000.0).round() / 1000.0), None);
    assert_eq!(judge(&|time| (time * 30.0 + 0.4).floor() / 30.0), None);
    assert_eq!(judge(&|time| (time * 29.0).floor() / 29.0), None);
    // Each step gains a hundredth of a second, so the sixth is past the slack.
    assert_eq!(judge(&|time| time * 0.971), Some((Fault::Speed, 6)));
    // A long wait at the start buys no speed afterwards.
    assert_eq!(
        judge(&|time| if time > 0.0 { 500.0 + time / 2.0 } else { 0.0 }),
        Some((Fault::Speed, 2))
    );
}
