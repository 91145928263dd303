//! How a game begins.

use glam::DVec2;
use vereda::{Generator, Grid, Point, Random, Recipe, Rect, WALL, choices};

use super::movement::Places;
use super::sorting::sort_by_number;
use super::{Error, Field, Game, MOST_UNITS, Order, Roster, Side, Snapshot, Unit, centre};

/// The cost of a scenario's slow ground.
const MUD: u8 = 3;

/// A beginning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario {
    /// One group crosses a map with obstacles and slow ground.
    March,
    /// One group passes a gap three cells wide.
    Choke,
    /// Two friendly groups trade places through a corridor.
    Swap,
    /// Two mixed armies, and some neutrals.
    Battle,
}

choices!(Scenario {
    March => "march", "March";
    Choke => "choke", "Choke";
    Swap => "swap", "Swap";
    Battle => "battle", "Battle";
});

/// All that decides a game, but for the player's commands.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// Who is there, and with what orders.
    pub scenario: Scenario,
    /// How many units there are in all.
    pub units: u32,
    /// Decides the map, the blows and the scouting.
    pub seed: u32,
    /// The kinds.
    pub roster: Roster,
    /// A map and its two ends, in place of the one that the scenario would make.
    pub map: Option<(Field, [Point; 2])>,
}

impl Setup {
    /// With the usual kinds, on a map sized to fit.
    pub fn new(scenario: Scenario, units: u32, seed: u32) -> Self {
        Self { scenario, units, seed, roster: Roster::default(), map: None }
    }

    /// The side of a square that holds all the units.
    fn span(&self) -> i32 {
        self.units.isqrt() as i32 + 1
    }

    fn make_map(&self) -> Result<(Field, [Point; 2]), Error> {
        let (span, mut random) = (self.span(), Random::stream(self.seed, 1));
        let (width, height) = (span * 4 + 20, span * 2 + 14);
        let mut grid = Grid::new(width as usize, height as usize)?;
        let camp = if matches!(self.scenario, Scenario::March | Scenario::Choke) {
            span / 2 + 2
        } else {
            span * 3 / 8 + 2
        };
        let ends = [camp + 1, width - camp - 2]
            .map(|x| Point::new(x, random.between(camp, height - camp - 1)));
        let between = Rect::spanning(
            Point::new(camp * 2 + 3, 0),
            Point::new(width - camp * 2 - 4, height - 1),
        );
        match self.scenario {
            Scenario::March | Scenario::Battle => self.scatter(&mut grid, between, &mut random)?,
            Scenario::Choke | Scenario::Swap => {
                let (length, gap) = if self.scenario == Scenario::Choke {
                    (2, 3)
                } else {
                    (8 + span / 3, 4.max(span / 4))
                };
                let top = random.between(height / 4, height * 3 / 4 - gap);
                let barrier = Rect::new(Point::new((width - length) / 2, 0), length, height);
                barrier
                    .points()
                    .filter(|cell| !(top..top + gap).contains(&cell.y))
                    .try_for_each(|cell| grid.set(cell, WALL))?;
            }
        }
        Ok((grid.into(), ends))
    }

    /// Ponds of mud, and the generator's objects enlarged so that the gaps between them take a column.
    fn scatter(&self, grid: &mut Grid, area: Rect, random: &mut Random) -> Result<(), Error> {
        let zoom = 2.max(self.span() / 10);
        for _ in 0..3 + self.span() / 8 {
            let middle =
                Point::new(random.between(area.left, area.right), random.between(0, area.bottom));
            let radius = random.between(zoom + 1, zoom * 2 + 1);
            let pond = Rect::cell(middle).grown(radius).intersection(grid.bounds()).points();
            pond.filter(|cell| cell.distance(middle) < f64::from(radius) + 0.4)
                .try_for_each(|cell| grid.set(cell, MUD))?;
        }
        let [width, height] = [area.width(), area.height()].map(|side| (side / zoom) as usize);
        let density = if self.scenario == Scenario::Battle { 5 } else { 9 };
        let objects = Recipe {
            density: Some(density),
            ..Recipe::new(Generator::Objects, width, height, self.seed)
        }
        .generate()?;
        let is_wall =
            |cell: &Point| objects.get(((cell.x - area.left) / zoom, cell.y / zoom)) == Some(WALL);
        Ok(area.points().filter(is_wall).try_for_each(|cell| grid.set(cell, WALL))?)
    }

    /// Each group's side, size, place and order.
    fn groups(&self, [west, east]: [Point; 2], grid: &Grid) -> Vec<(Side, u32, Point, Order)> {
        let units = self.units;
        match self.scenario {
            Scenario::March | Scenario::Choke => {
                vec![(Side::Player, units, west, Order::Move(east))]
            }
            Scenario::Swap => vec![
                (Side::Player, units.div_ceil(2), west, Order::Move(east)),
                (Side::Player, units / 2, east, Order::Move(west)),
            ],
            Scenario::Battle => {
                let army = (units - units / 20) / 2;
                let aside = Point::new(west.x.midpoint(east.x), west.y.midpoint(east.y) / 3);
                let aside = grid.nearest_place(aside, vereda::Rules::default());
                let aside =
                    aside.filter(|&aside| grid.connects(aside, west, vereda::Rules::default()));
                vec![
                    (Side::Player, army, west, Order::Assault(east)),
                    (Side::Computer, army, east, Order::Assault(west)),
                    (Side::Neutral, units - army * 2, aside.unwrap_or(west), Order::Stop),
                ]
            }
        }
    }

    /// Kinds in the proportion of their shares, those of the shortest range first.
    fn muster(&self, count: usize) -> Vec<usize> {
        let kinds = self.roster.kinds();
        let mut counts = vec![0_u64; kinds.len()];
        for _ in 0..count {
            // Sainte-Laguë's rule, by which even a small share is soon served.
            let next = (0..kinds.len()).min_by_key(|&kind| {
                (counts[kind] * 2 + 1) * 1_000_000 / u64::from(kinds[kind].share)
            });
            counts[next.unwrap_or_default()] += 1;
        }
        let mut army: Vec<_> =
            (0..kinds.len()).flat_map(|kind| vec![kind; counts[kind] as usize]).collect();
        Random::stream(self.seed, 2).shuffle(&mut army);
        sort_by_number(&mut army, |&kind| (kinds[kind].maximum_range as u32 / 2).into());
        army
    }
}

impl Game {
    /// A game at its first tick.
    ///
    /// # Errors
    /// There are too few or too many units, or they do not fit on the set-up's own map, or that
    /// has portals, one-way cells or costs other than 1 to 9.
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let least = if setup.scenario == Scenario::Battle { 2 } else { 1 };
        if !(least..=MOST_UNITS).contains(&setup.units) {
            return Err(Error::UnitCount { units: setup.units as usize, least });
        }
        let (field, ends) = setup.map.clone().map_or_else(|| setup.make_map(), Ok)?;
        field.check()?;
        ends.iter().try_for_each(|&end| {
            field.grid().check_end(vereda::End::Start, end, vereda::Rules::default())
        })?;
        let (mut places, mut units) = (Places::new(&field, []), Vec::new());
        for (side, count, middle, order) in setup.groups(ends, field.grid()) {
            let forward = if middle == ends[1] { -DVec2::X } else { DVec2::X };
            let mut cells = places.claim_block(middle, count as usize, forward);
            if cells.len() < count as usize {
                return Err(Error::NoRoom(setup.units));
            }
            sort_by_number(&mut cells, |cell| (-cell.x * forward.x as i32).into());
            units.extend(cells.iter().zip(setup.muster(cells.len())).map(|(&cell, kind)| Unit {
                order,
                facing: if forward.x > 0.0 { 0 } else { 4 },
                ..Unit::new(kind, &setup.roster.kinds()[kind], side, centre(cell))
            }));
        }
        let is_autopilot = setup.scenario == Scenario::Battle;
        Self::resume(Snapshot {
            field,
            roster: setup.roster.clone(),
            units,
            seed: setup.seed,
            tick: 0,
            is_autopilot,
        })
    }
}
