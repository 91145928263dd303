//! The server's side of the rectangles walker: is a client's claim about its moves honest?

use crate::{Algorithm, End, Error, Grid, Options, Point, Rules, Searcher, choices};

/// Seconds by which any stretch of a walk may be early. Clients round their times, to milliseconds
/// or to ticks of a thirtieth of a second.
const SLACK: f64 = 0.05;

/// What a client says that a unit did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claim {
    /// Where the unit is heading.
    pub goal: Point,
    /// When it was where, in seconds, from its start on: every cell, or only a few checkpoints.
    pub positions: Vec<(f64, Point)>,
}

/// What is wrong with a claim. Where several apply, the one listed first is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// A position is in a wall or off the map, or across a forbidden corner from the one before.
    Wall,
    /// A time is no later than the one before.
    Time,
    /// A position was reached sooner than the unit's speed allows.
    Speed,
    /// A position is off the walker's route.
    Route,
}

choices!(Fault {
    Wall => "wall", "In a wall or across a forbidden corner";
    Time => "time", "Time does not increase";
    Speed => "speed", "Faster than the unit can move";
    Route => "route", "Off the walker's route";
});

/// Why a claim was rejected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rejection {
    /// What is wrong.
    pub fault: Fault,
    /// The first position where that is so, counted from 0.
    pub index: usize,
}

/// Checks claims, filling the gaps between checkpoints with the route that the client must take:
/// the rectangles walker's, or A*'s where that gives up.
///
/// ```
/// use vereda::{Checker, Claim, Fault, Grid, Point};
///
/// let (grid, goal) = (Grid::new(9, 1)?, Point::new(8, 0));
/// let claim = |seconds| Claim { goal, positions: vec![(0.0, Point::new(0, 0)), (seconds, goal)] };
/// let mut checker = Checker::new(2.0);
/// assert_eq!(checker.check(&grid, &claim(4.0))?, None);
/// assert_eq!(checker.check(&grid, &claim(3.9))?.map(|rejection| rejection.fault), Some(Fault::Speed));
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    /// The unit's speed: a walk takes at least its cost divided by this, less 0.05 s for rounding.
    pub speed: f64,
    /// Whether even a claim that lists every cell must follow the walker's route.
    pub strict: bool,
    /// How the unit moves.
    pub rules: Rules,
    searcher: Searcher,
}

/// The algorithms of an honest route, with the one that brings the search under any rules.
const HONEST: u64 = Algorithm::set(&[Algorithm::Rectangles, Algorithm::AStar, Algorithm::Iddfs]);

impl Checker {
    /// For a unit of this speed under the default rules, and not strict.
    pub fn new(speed: f64) -> Self {
        Self { speed, strict: false, rules: Rules::default(), searcher: Searcher::new() }
    }

    /// The route that an honest client takes; empty if there is none.
    ///
    /// # Errors
    /// An end is outside the map or on a wall, or the unit's size is out of range.
    pub fn route(&mut self, grid: &Grid, start: Point, goal: Point) -> Result<&[Point], Error> {
        for algorithm in [Algorithm::Rectangles, Algorithm::AStar] {
            let options = Options { rules: self.rules, ..Options::new(algorithm) };
            self.searcher.start(grid, start, goal, &options)?;
            if self.searcher.advance_among::<HONEST>(grid, u64::MAX)?.cost.is_some() {
                break;
            }
        }
        Ok(&self.searcher.outcome().path)
    }

    /// Returns `None` for a claim that it accepts. Of several faults, it names the one that
    /// [`Fault`] lists first.
    ///
    /// # Errors
    /// The speed or the unit's size is out of range, the claim has no positions, or its goal is
    /// outside the map or on a wall.
    pub fn check(&mut self, grid: &Grid, claim: &Claim) -> Result<Option<Rejection>, Error> {
        Ok(self.faults(grid, claim)?.into_iter().min())
    }

    /// Every position that has a fault, in order. A server that checks positions as they arrive
    /// rejects the claim at the first.
    ///
    /// # Errors
    /// As for [`Self::check`].
    pub fn faults(&mut self, grid: &Grid, claim: &Claim) -> Result<Vec<Rejection>, Error> {
        let (speed, rules, positions) = (self.speed, self.rules, &claim.positions[..]);
        if !(speed.is_finite() && speed > 0.0) {
            return Err(Error::BadSpeed(speed));
        }
        rules.check()?;
        let &(_, start) = positions.first().ok_or(Error::EmptyClaim)?;
        let stands = |place| grid.check_end(End::Start, place, rules).is_ok();
        let is_step = |from: Point, to: Point| {
            rules.moves.steps(from, to) <= 1
                || grid.links.portals_at(from, false).iter().any(|portal| portal.to == to)
        };
        if !stands(start) {
            return Ok(vec![Rejection { fault: Fault::Wall, index: 0 }]);
        }
        grid.check_end(End::Goal, claim.goal, rules)?;
        let is_whole = positions.windows(2).all(|pair| is_step(pair[0].1, pair[1].1));
        let is_bound = self.strict || !is_whole;
        let mut ahead = if is_bound { self.route(grid, start, claim.goal)? } else { &[] };
        // The soonest that the unit can be at the latest position, given all those before it.
        let mut soonest = f64::NEG_INFINITY;
        let fault = |pair: &[(f64, Point)]| {
            let [(left_at, from), (time, to)] = [pair[0], pair[1]];
            // Once the unit has strayed, only the straight line bounds its speed.
            let gap = ahead.iter().position(|&cell| cell == to).filter(|_| ahead[0] == from);
            let routed = gap.and_then(|gap| grid.path_cost(&ahead[..=gap], rules));
            ahead = gap.map_or(&[], |gap| &ahead[gap..]);
            let stepped = is_step(from, to).then(|| grid.path_cost(&[from, to], rules));
            // Two checkpoints may lie on either side of a corner that the route goes round.
            let cuts_corner = stepped == Some(None) && (is_whole || routed.is_none());
            let cost = routed
                .filter(|_| !is_whole)
                .or(stepped.flatten())
                .unwrap_or_else(|| from.distance(to));
            soonest = soonest.max(left_at) + cost / speed;
            let faults = [
                (Fault::Wall, cuts_corner || !stands(to)),
                (Fault::Time, !(time > left_at && (time - left_at).is_finite())),
                (Fault::Speed, time + SLACK < soonest),
                (Fault::Route, is_bound && routed.is_none() && from != to),
            ];
            faults.into_iter().find_map(|(fault, applies)| applies.then_some(fault))
        };
        let faults = positions.windows(2).map(fault).zip(1..);
        Ok(faults.filter_map(|(fault, index)| Some(Rejection { fault: fault?, index })).collect())
    }
}
