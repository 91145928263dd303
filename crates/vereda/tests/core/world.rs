//! A game's own rules written again, plainly, with hexes in cube coordinates; and random games.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::dijkstra_all;
use vereda::{
    Algorithm, Choice, Corners, Costs, Direction, Filter, Grid, Guarantee, Moves, Options, Outcome,
    Point, Random, Rect, Rules, Status,
};

/// A millionth of the least cost.
const SCALE: f64 = 1e9;

/// A map, a unit and its query.
#[derive(Clone, Debug)]
pub struct World {
    pub grid: Grid,
    pub filter: Filter,
    pub options: Options,
    pub start: Point,
    pub goals: Vec<Point>,
}

fn cube(moves: Moves, Point { x, y }: Point) -> Option<[i32; 3]> {
    let (q, r) = match moves {
        Moves::Eight | Moves::Four => return None,
        Moves::OddR => (x - (y - (y & 1)) / 2, y),
        Moves::EvenR => (x - y.midpoint(y & 1), y),
        Moves::OddQ => (x, y - (x - (x & 1)) / 2),
        Moves::EvenQ => (x, y - x.midpoint(x & 1)),
    };
    Some([q, r, -q - r])
}

fn centre(moves: Moves, cell: Point) -> [f64; 2] {
    let Some([q, r, _]) = cube(moves, cell).map(|cube| cube.map(f64::from)) else {
        return [cell.x.into(), cell.y.into()];
    };
    let pitch = 3f64.sqrt() / 2.0;
    if matches!(moves, Moves::OddR | Moves::EvenR) {
        [q + r / 2.0, r * pitch]
    } else {
        [q * pitch, r + q / 2.0]
    }
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.between(0, choices.len() as i32 - 1) as usize]
}

pub fn any_cell(random: &mut Random, grid: &Grid) -> Point {
    Point::new(
        random.between(0, grid.bounds().right - 1),
        random.between(0, grid.bounds().bottom - 1),
    )
}

impl World {
    /// Each rule is in force now and then. The start is a place where the unit fits, if a few tries find one.
    pub fn random(random: &mut Random, longest: i32) -> Self {
        let (width, height) =
            (random.between(1, longest) as usize, random.between(1, longest) as usize);
        let (walls, mixed) = (pick(random, &[0, 2, 10, 30]), pick(random, &[0, 20, 70]));
        let kinds = pick(random, &[[2, 3, 4], [2, 9, 18], [2, 19, 255], [128, 129, 130]]);
        let kind = |_| {
            if random.chance(walls) {
                0
            } else if random.chance(mixed) {
                pick(random, &kinds)
            } else {
                1
            }
        };
        let mut grid =
            Grid::from_cells(width, height, (0..width * height).map(kind).collect()).unwrap();
        let prices = pick(
            random,
            &[
                [0.5, 2.0, 1.0, 1.5],
                [0.1, 0.3, 14.0, 1.1],
                [0.001, 10_000.0, 1.0, 0.0017],
                [1.234_567, 0.987, 1.0, Costs::WALL],
            ],
        );
        let mut filter = Filter::default();
        let (map_share, unit_share) = (pick(random, &[0, 0, 0, 50]), pick(random, &[0, 0, 70]));
        for kind in kinds.into_iter().chain([1]) {
            if random.chance(map_share) {
                grid.set_cost(kind, pick(random, &prices)).unwrap();
            }
            if random.chance(unit_share) {
                filter.costs.set(kind, pick(random, &prices)).unwrap();
            }
        }
        for _ in 0..pick(random, &[0, 0, 0, 0, 1, 3, 25]) {
            grid.add_portal(
                any_cell(random, &grid),
                any_cell(random, &grid),
                pick(random, &prices[..3]),
            )
            .ok();
        }
        for _ in 0..pick(random, &[0, 0, 0, 0, 3, 40]) {
            let exits = Direction::all().filter(|_| random.chance(40)).collect();
            grid.set_exits(any_cell(random, &grid), exits).unwrap();
        }
        filter.avoid =
            (0..pick(random, &[0, 0, 0, 1, 12])).map(|_| any_cell(random, &grid)).collect();
        let moves = if random.chance(55) {
            Moves::Eight
        } else {
            pick(random, &Moves::all().collect::<Vec<_>>())
        };
        let rules = Rules {
            moves,
            corners: pick(random, &[Corners::Never, Corners::Never, Corners::One, Corners::Always]),
            size: pick(random, &[1, 1, 1, 1, 1, 2, 3, 11]),
            radius: pick(random, &[0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 2f64.sqrt(), 1.5, 2.0, 2.7]),
            diagonal: if moves.is_hex() || random.chance(75) {
                2f64.sqrt()
            } else {
                pick(random, &[1.0, 1.4, 1.5, 2.0])
            },
        };
        let options = Options {
            rules,
            heuristic: random
                .chance(30)
                .then(|| pick(random, &vereda::Heuristic::all().collect::<Vec<_>>())),
            weight: pick(random, &[1.0, 1.0, 1.0, 1.5]),
            cluster: pick(random, &[3, 8]),
            within: pick(random, &[0, 0, 0, 0, 1, 3]),
            fewest_turns: random.chance(15),
            nearest: random.chance(25),
            ties: if random.chance(15) { vereda::Ties::Name } else { vereda::Ties::Goal },
            ..Options::default()
        };
        let goals = (0..pick(random, &[1, 1, 1, 1, 1, 2, 5, 20]))
            .map(|_| any_cell(random, &grid))
            .collect();
        let mut world = Self { grid, filter, options, start: Point::default(), goals };
        for _ in 0..20 {
            world.start = any_cell(random, &world.grid);
            if world.fits(world.start) {
                break;
            }
        }
        world
    }

    /// With a budget that keeps the slow algorithms short.
    pub fn options_for(&self, algorithm: Algorithm) -> Options {
        Options {
            algorithm,
            budget: Options::new(algorithm).budget_in_force().map(|_| 3000),
            ..self.options
        }
    }

    fn distance(&self, one: Point, other: Point) -> f64 {
        let [one, other] = [one, other].map(|cell| centre(self.options.rules.moves, cell));
        ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
    }

    fn steps(&self, one: Point, other: Point) -> u32 {
        let moves = self.options.rules.moves;
        match cube(moves, one).zip(cube(moves, other)) {
            Some((one, other)) => (0..3).map(|axis| one[axis].abs_diff(other[axis])).max().unwrap(),
            None if moves == Moves::Four => one.x.abs_diff(other.x) + one.y.abs_diff(other.y),
            None => one.x.abs_diff(other.x).max(one.y.abs_diff(other.y)),
        }
    }

    fn ground(&self, cell: Point) -> Option<f64> {
        let kind = self.grid.get(cell).filter(|&kind| kind != 0)?;
        let cost =
            self.filter.costs.get(kind).or(self.grid.costs().get(kind)).unwrap_or(kind.into());
        cost.is_finite().then_some(cost)
    }

    fn square(&self, place: Point) -> Rect {
        Rect::new(place, self.options.rules.size.into(), self.options.rules.size.into())
    }

    fn footprint(&self, place: Point) -> impl Iterator<Item = Point> {
        let radius = self.options.rules.radius;
        let disc = Rect::cell(place).grown(radius as i32 * 2).points();
        disc.filter(move |&cell| self.distance(place, cell) < radius - 1e-9)
            .chain(self.square(place).points())
    }

    pub fn fits(&self, place: Point) -> bool {
        self.footprint(place).all(|cell| self.ground(cell).is_some())
    }

    /// What each place costs at which the unit can stand, if it has set out from `start`.
    pub fn places(&self, start: Option<Point>) -> BTreeMap<Point, f64> {
        let is_own = |cell| start.is_some_and(|start| self.square(start).contains(cell));
        let is_avoided = |cell| self.filter.avoid.contains(&cell) && !is_own(cell);
        let stands = |&place: &Point| {
            self.fits(place) && (Some(place) == start || !self.footprint(place).any(is_avoided))
        };
        let cost = |place| {
            self.square(place).points().filter_map(|cell| self.ground(cell)).fold(0.0, f64::max)
        };
        self.grid.bounds().points().filter(stands).map(|place| (place, cost(place))).collect()
    }

    fn heading(&self, from: Point, to: Point) -> Direction {
        let [from, to] = [from, to].map(|cell| centre(self.options.rules.moves, cell));
        let part = |gap: f64, names: [&'static str; 2]| {
            if gap.abs() < 1e-6 { "" } else { names[usize::from(gap > 0.0)] }
        };
        Direction::from_name(
            &[part(to[1] - from[1], ["n", "s"]), part(to[0] - from[0], ["w", "e"])].concat(),
        )
        .unwrap()
    }

    /// Each move from a place, with its cost and, unless it is a portal, its direction.
    fn moves(
        &self,
        places: &BTreeMap<Point, f64>,
        from: Point,
    ) -> Vec<(Point, f64, Option<Direction>)> {
        let rules = self.options.rules;
        let step = |to: Point| {
            let is_diagonal = rules.moves == Moves::Eight && from.x != to.x && from.y != to.y;
            let sides = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
            let walls = sides.iter().filter(|side| !places.contains_key(side)).count();
            let allowed = [Corners::Never, Corners::One, Corners::Always]
                .iter()
                .position(|&rule| rule == rules.corners)?;
            let heading = self.heading(from, to);
            let is_legal =
                (!is_diagonal || walls <= allowed) && self.grid.exits(from).contains(heading);
            let cost = places.get(&to)? * if is_diagonal { rules.diagonal } else { 1.0 };
            is_legal.then_some((to, cost, Some(heading)))
        };
        let steps = Rect::cell(from)
            .grown(1)
            .points()
            .filter(|&to| self.steps(from, to) == 1)
            .filter_map(step);
        let portals = self
            .grid
            .portals()
            .iter()
            .filter(|portal| portal.from == from && places.contains_key(&portal.to));
        steps.chain(portals.map(|portal| (portal.to, portal.cost, None))).collect()
    }

    /// The least cost of every place that can be reached, where a move costs what `price` makes of its cost.
    fn reach(
        &self,
        places: &BTreeMap<Point, f64>,
        start: Point,
        price: fn(f64) -> f64,
    ) -> BTreeMap<Point, f64> {
        let scaled = |(to, cost, _)| (to, (price(cost) * SCALE).round() as u128);
        let reached =
            dijkstra_all(&start, |&from| self.moves(places, from).into_iter().map(scaled));
        reached
            .into_iter()
            .map(|(place, (_, cost))| (place, cost as f64 / SCALE))
            .chain([(start, 0.0)])
            .collect()
    }

    pub fn costs_from(&self, places: &BTreeMap<Point, f64>, start: Point) -> BTreeMap<Point, f64> {
        self.reach(places, start, |cost| cost)
    }

    /// Panics if a move is illegal.
    pub fn price(&self, places: &BTreeMap<Point, f64>, path: &[Point]) -> f64 {
        assert!(places.contains_key(&path[0]), "{path:?} begins on a wall in {self:?}");
        let cheapest = |&[from, to]: &[Point; 2]| {
            let costs =
                self.moves(places, from).into_iter().filter(|step| step.0 == to).map(|step| step.1);
            costs
                .reduce(f64::min)
                .unwrap_or_else(|| panic!("{from} to {to} is illegal in {self:?}"))
        };
        path.array_windows().map(cheapest).sum()
    }

    /// The fewest straight runs, a portal being one, of any shortest path that `allows` each move of.
    fn fewest_runs(
        &self,
        places: &BTreeMap<Point, f64>,
        start: Point,
        ends: &BTreeSet<Point>,
        allows: impl Fn(Point, Point) -> bool,
    ) -> Option<u32> {
        let costs = self.costs_from(places, start);
        let next = |&(from, heading): &(Point, Option<u8>)| {
            let is_tight = |step: &(Point, f64, _)| {
                (costs[&from] + step.1 - costs[&step.0]).abs() < 1e-7 && allows(from, step.0)
            };
            let moves = self.moves(places, from).into_iter().filter(is_tight);
            let states =
                moves.map(|(to, _, way): (_, _, Option<Direction>)| (to, way.map(|way| way as u8)));
            states
                .map(|state| (state, u32::from(state.1.is_none() || state.1 != heading)))
                .collect::<Vec<_>>()
        };
        pathfinding::prelude::dijkstra(&(start, None), next, |state| ends.contains(&state.0))
            .map(|(_, runs)| runs)
    }

    pub fn is_goal(&self, place: Point) -> bool {
        self.goals.iter().any(|&goal| self.steps(place, goal) <= self.options.within)
    }

    /// Holds an outcome to the rules and to the guarantee that it claims.
    pub fn check(&self, options: &Options, outcome: &Outcome) {
        let about = || {
            format!(
                "{outcome:?}\n{options:?}\n{self:?}\n{:?}",
                (
                    self.grid.costs(),
                    self.grid.portals(),
                    self.grid.one_way_cells().collect::<Vec<_>>()
                )
            )
        };
        let mut start = self.start;
        if !self.fits(start) {
            let free = self.places(None).into_keys().map(|place| self.distance(place, start));
            let Some(least) = free.reduce(f64::min).filter(|_| options.nearest) else {
                return assert_eq!(
                    (outcome.status, outcome.path.len()),
                    (Status::NoPath, 0),
                    "{}",
                    about()
                );
            };
            assert!((self.distance(start, outcome.path[0]) - least).abs() < 1e-9, "{}", about());
            start = outcome.path[0];
        }
        let places = self.places(Some(start));
        let costs = self.costs_from(&places, start);
        let mut ends: BTreeSet<Point> =
            costs.keys().copied().filter(|&place| self.is_goal(place)).collect();
        let expected = match (ends.is_empty(), options.nearest) {
            (false, _) => Status::Found,
            (true, true) => Status::Nearest,
            (true, false) => Status::NoPath,
        };
        let may_give_up = outcome.algorithm == Algorithm::Rectangles || options.budget.is_some();
        assert!(
            outcome.status == expected || (may_give_up && outcome.status == Status::GaveUp),
            "{}",
            about()
        );
        if !options.nearest && outcome.status != Status::Found {
            return assert_eq!((outcome.cost, outcome.path.len()), (None, 0), "{}", about());
        }
        let (path, cost) = (&outcome.path, outcome.cost.unwrap_or_else(|| panic!("{}", about())));
        assert_eq!(path[0], start, "{}", about());
        let price =
            if outcome.algorithm == Algorithm::Theta { cost } else { self.price(&places, path) };
        let repriced = self
            .grid
            .with(&self.filter)
            .path_cost(path, options.rules)
            .unwrap_or_else(|| panic!("{}", about()));
        assert!(
            [price, repriced].iter().all(|other| (cost - other).abs() <= 1e-9 * cost),
            "{price} {repriced} {}",
            about()
        );
        if outcome.status == Status::GaveUp {
            return;
        } else if expected == Status::Nearest {
            let gap = |place| {
                self.goals
                    .iter()
                    .map(|&goal| self.distance(place, goal))
                    .fold(f64::INFINITY, f64::min)
            };
            let least = costs.keys().map(|&place| gap(place)).fold(f64::INFINITY, f64::min);
            ends = costs.keys().copied().filter(|&place| gap(place) < least + 1e-9).collect();
        }
        assert!(ends.contains(&path[path.len() - 1]), "{}", about());
        let least = ends.iter().map(|end| costs[end]).fold(f64::INFINITY, f64::min);
        match outcome.guarantee {
            Guarantee::Shortest | Guarantee::AnyAngle => {
                assert!(cost <= least * 1.0001, "{least} {}", about());
            }
            Guarantee::Within(factor) => {
                assert!(cost <= least * factor * 1.0001, "{least} {}", about());
            }
            Guarantee::FewestSteps => {
                let fewest = self.reach(&places, start, |_| 1.0)[&path[path.len() - 1]];
                assert_eq!(path.len() - 1, fewest as usize, "{}", about());
            }
            _ => {}
        }
        if options.fewest_turns
            && (outcome.guarantee, expected) == (Guarantee::Shortest, Status::Found)
        {
            ends.retain(|end| costs[end] < least + 1e-7);
            self.check_turns(&places, path, &ends);
        }
    }

    /// `ends` are the goals that are cheapest to reach.
    fn check_turns(&self, places: &BTreeMap<Point, f64>, path: &[Point], ends: &BTreeSet<Point>) {
        // Ties are exact only among costs with few digits.
        let is_round = |cost: f64| {
            [0.5, 1.0, 1.5, 2.0].contains(&cost) || (cost.fract() == 0.0 && cost < 300.0)
        };
        let has_exact_ties = places
            .values()
            .copied()
            .chain(self.grid.portals().iter().map(|portal| portal.cost))
            .all(is_round)
            && self
                .filter
                .costs
                .iter()
                .chain(self.grid.costs().iter())
                .all(|(_, cost)| is_round(cost))
            && self.options.rules.diagonal.to_bits() != 1.4_f64.to_bits();
        let is_on_path = |from, to| path.array_windows().any(|step| *step == [from, to]);
        let own = self.fewest_runs(places, path[0], &[path[path.len() - 1]].into(), is_on_path);
        assert!(
            !has_exact_ties || own == self.fewest_runs(places, path[0], ends, |_, _| true),
            "{path:?} in {self:?}"
        );
    }
}
