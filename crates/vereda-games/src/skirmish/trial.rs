//! The client's side of the server check: a walk to claim, honestly or not.

use vereda::{
    Checker, Claim, Grid, Options, Point, Rect, Rejection, Rules, Searcher, WALL, choices,
};

use super::Error;

/// What a client does wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    /// Nothing.
    None,
    /// It takes a short cut through a wall.
    Wall,
    /// It doubles its speed for the second half of the way.
    Speed,
    /// It strays from the walker's route for a while.
    Route,
    /// It turns its clock back half-way.
    Time,
}

choices!(Cheat {
    None => "none", "Honest";
    Wall => "wall", "Through a wall";
    Speed => "speed", "Too fast";
    Route => "route", "Off the route";
    Time => "time", "Clock turned back";
});

/// One walk of a client.
///
/// ```
/// use vereda::{Fault, Grid};
/// use vereda_games::skirmish::{Cheat, Trial};
///
/// let grid = Grid::from_rows(&[".......", "...#...", "......."])?;
/// let trial = Trial::new(&grid, [(0, 1).into(), (6, 1).into()], Cheat::Wall, 3)?;
/// let rejection = trial.rejection.unwrap();
/// assert_eq!((rejection.fault, trial.claim.positions[rejection.index].1), (Fault::Wall, (3, 1).into()));
/// # Ok::<(), vereda_games::skirmish::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// The walker's route, which the server expects.
    pub route: Vec<Point>,
    /// Every cell that the client really passes, and when.
    pub walk: Vec<(f64, Point)>,
    /// What the client sends.
    pub claim: Claim,
    /// When each position of the claim is really sent.
    pub sent: Vec<f64>,
    /// The first position with a fault. The server checks each as it arrives, and stops there.
    pub rejection: Option<Rejection>,
}

impl Trial {
    /// The client's lawful speed, in cells a second.
    pub const SPEED: f64 = 5.0;

    /// The server. It is strict, so even a claim of every cell must follow the walker.
    pub fn checker() -> Checker {
        let mut checker = Checker::new(Self::SPEED);
        checker.strict = true;
        checker
    }

    /// A walk between `ends` that reports every `gap`th cell, and the last. A cheat that the map
    /// gives no chance for leaves the walk honest.
    ///
    /// # Errors
    /// An end is outside the map, on a wall or cut off from the other.
    pub fn new(
        grid: &Grid,
        [start, goal]: [Point; 2],
        cheat: Cheat,
        gap: usize,
    ) -> Result<Self, Error> {
        let route = Self::checker().route(grid, start, goal)?.to_vec();
        if route.is_empty() {
            return Err(Error::Target("within reach"));
        }
        let cells = match cheat {
            Cheat::Wall => short_cut(grid, &route),
            Cheat::Route => stray(grid, &route, gap.max(1)),
            _ => None,
        };
        let cells = cells.unwrap_or_else(|| route.clone());
        let (mut walk, half) = (vec![(0.0, start)], cells.len() / 2);
        for (index, step) in cells.windows(2).enumerate() {
            let cost = grid.path_cost(step, Rules::default()).unwrap_or(step[0].distance(step[1]));
            let haste = if cheat == Cheat::Speed && index >= half { 2.0 } else { 1.0 };
            walk.push((walk[index].0 + cost / Self::SPEED / haste, step[1]));
        }
        // The checkpoints fall so that the first cell in a wall is one of them.
        let phase = cells.iter().position(|&cell| grid.get(cell) == Some(WALL)).unwrap_or_default();
        let reported = (0..walk.len()).filter(|&index| {
            index.abs_diff(phase) % gap.max(1) == 0 || index == 0 || index + 1 == walk.len()
        });
        let mut positions: Vec<_> = reported.map(|index| walk[index]).collect();
        let (sent, middle) =
            (positions.iter().map(|&(time, _)| time).collect(), positions.len() / 2);
        if cheat == Cheat::Time && middle > 0 {
            positions[middle].0 = positions[middle - 1].0 - 0.1;
        }
        let claim = Claim { goal, positions };
        let rejection = Self::checker().faults(grid, &claim)?.first().copied();
        Ok(Self { route, walk, claim, sent, rejection })
    }
}

/// The route as far as a cell from which the straight line to a later one begins in a wall, that
/// line, and the rest of the route.
fn short_cut(grid: &Grid, route: &[Point]) -> Option<Vec<Point>> {
    const FURTHEST: usize = 40;
    (0..route.len()).find_map(|leaves| {
        (leaves + 2..route.len().min(leaves + FURTHEST)).rev().find_map(|rejoins| {
            let line = beeline(route[leaves], route[rejoins]);
            (grid.get(*line.get(1)?) == Some(WALL))
                .then(|| [&route[..leaves], &line, &route[rejoins + 1..]].concat())
        })
    })
}

fn beeline(start: Point, goal: Point) -> Vec<Point> {
    let (steps, [from, to]) = (start.steps_to(goal).max(1), [start, goal].map(super::centre));
    (0..=steps)
        .map(|step| super::cell_at(from.lerp(to, f64::from(step) / f64::from(steps))))
        .collect()
}

/// The route's first third, a legal way by a cell as far off it as any within reach, and the rest.
fn stray(grid: &Grid, route: &[Point], gap: usize) -> Option<Vec<Point>> {
    let (leaves, rejoins) = (route.len() / 3, route.len() * 2 / 3);
    let around = Rect::cell(route[route.len() / 2]).grown(3 + gap.min(8) as i32).points();
    let aside = around
        .filter(|&cell| grid.connects(cell, route[0], Rules::default()))
        .max_by_key(|cell| route.iter().map(|other| other.distance_squared(*cell)).min())?;
    let (mut searcher, mut cells) = (Searcher::new(), route[..=leaves].to_vec());
    for (from, to) in [(route[leaves], aside), (aside, route[rejoins])] {
        cells.extend(
            crate::a_star(&mut searcher, grid, [from, to], &Options::default())?.iter().skip(1),
        );
    }
    cells.extend(&route[rejoins + 1..]);
    Some(cells)
}
