//! Algorithms on one map, each on the same queries.

mod findings;

use serde::{Deserialize, Serialize};
use vereda::trace::Trace;
use vereda::{Algorithm, Choice, Generator, Grid, Options, Point, Random, Recipe, Rules};
use vereda_formats::{Feature, Scene};

use crate::error::{check_count, check_list};
use crate::{Bench, Error, Sample, Table};

/// How many draws may fail to give two joined places.
const PATIENCE: u32 = 300;
/// Its multiples spread evenly between 0 and 1, however few are taken.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

/// Algorithms by distance, with 8 moves and no corner cuts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Searches {
    /// The map. One with portals, one-way cells or costs other than 1 to 9 is refused.
    pub grid: Grid,
    /// The others are compared with the first.
    pub algorithms: Vec<Algorithm>,
    /// A scenario's starts and goals. With none, queries are drawn at every scale of distance.
    pub scenario: Vec<[Point; 2]>,
    /// How many queries to draw, or to take evenly from a longer scenario.
    pub queries: u32,
    /// Decides the queries that are drawn.
    pub seed: u32,
}

/// One algorithm on one query.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub microseconds: f32,
    pub expanded: u32,
    pub bytes: u32,
    /// Hundredths above the shortest cost; none if it gave up.
    pub excess: Option<f32>,
    /// The algorithm that really ran.
    #[serde(with = "vereda_formats::link::by_name")]
    pub ran: Algorithm,
}

/// One query, with a run for each algorithm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub(crate) ends: [[i32; 2]; 2],
    /// The length of the shortest path, in cells.
    pub(crate) distance: f32,
    pub(crate) runs: Vec<Run>,
}

impl Query {
    /// The start and the goal.
    pub fn ends(&self) -> [Point; 2] {
        self.ends.map(Point::from)
    }

    /// The length of the shortest path, in cells.
    pub fn distance(&self) -> f64 {
        self.distance.into()
    }

    /// An algorithm's run, unless it gave up.
    fn solved(&self, algorithm: usize) -> Option<&Run> {
        Some(&self.runs[algorithm]).filter(|run| run.excess.is_some())
    }

    pub(crate) fn is_sound(&self, searches: &Searches) -> bool {
        let ([start, goal], is_size) = (self.ends(), |value: f32| (1e-6..1e12).contains(&value));
        let is_run = |run: &Run| {
            is_size(run.microseconds) && run.excess.is_none_or(|excess| excess.abs() < 1e12)
        };
        self.runs.len() == searches.algorithms.len()
            && is_size(self.distance)
            && self.runs.iter().all(is_run)
            && searches.grid.connects(start, goal, Rules::default())
    }
}

pub(crate) fn queries(samples: &[Sample]) -> impl Iterator<Item = (usize, &Query)> + Clone {
    samples.iter().enumerate().filter_map(|(index, sample)| {
        if let Sample::Query(query) = sample { Some((index, query)) } else { None }
    })
}

impl Searches {
    /// The map of the opening experiment.
    pub const OPENING_MAP: Recipe =
        Recipe { generator: Generator::Rooms, width: 512, height: 512, seed: 1, density: None };
    /// The most queries.
    pub const MOST_QUERIES: usize = 100_000;

    /// A* against HPA*, on 150 drawn queries.
    pub fn on(grid: Grid) -> Self {
        Self {
            grid,
            algorithms: vec![Algorithm::AStar, Algorithm::Hpa],
            scenario: Vec::new(),
            queries: 150,
            seed: 1,
        }
    }

    /// One of the queries as a scene for Explore. Its panes hold the first algorithms, and always
    /// the one with the index `picked`.
    pub fn scene(&self, query: &Query, picked: usize) -> Scene {
        let [start, goal] = query.ends();
        let last = picked.max(Scene::MAX_PANES - 1);
        let shown =
            (0..Scene::MAX_PANES - 1).chain([last]).filter_map(|index| self.algorithms.get(index));
        Scene {
            panes: shown.map(|&algorithm| Options::new(algorithm)).collect(),
            position: vereda_formats::Position::END,
            ..Scene::new(self.grid.clone(), start, goal)
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        check_list("algorithms", &self.algorithms)?;
        check_count("queries", self.queries as usize, Self::MOST_QUERIES)?;
        Feature::check_plain("Lab", &self.grid, Rules::DEFAULT.moves).map_err(Error::Other)?;
        for &algorithm in &self.algorithms {
            let plain = self.grid.with(vereda::Filter::NONE);
            plain.check_mesh(&Options::new(algorithm)).map_err(Error::other)?;
        }
        self.any_query().map(drop)
    }

    fn count(&self) -> usize {
        if self.scenario.is_empty() {
            self.queries as usize
        } else {
            self.scenario.len().min(self.queries as usize)
        }
    }

    /// The first is the preparation.
    pub(crate) fn trials(&self) -> usize {
        self.count() + 1
    }

    /// Two joined places, whose distance is evenly spread on a logarithmic scale.
    fn draw(&self, number: usize) -> Result<[Point; 2], Error> {
        let (bounds, mut random) = (self.grid.bounds(), Random::stream(self.seed, number as u32));
        let longest = f64::from(bounds.right.max(bounds.bottom));
        let mut reach = 2.0 * libm::pow(longest / 2.0, (number as f64 * GOLDEN_RATIO).fract());
        for _ in 0..PATIENCE {
            let start = Point::new(
                random.between(0, bounds.right - 1),
                random.between(0, bounds.bottom - 1),
            );
            let (sine, cosine) = libm::sincos(f64::from(random.below(3600)).to_radians() / 10.0);
            let goal = Point::new(
                start.x + (cosine * reach).round() as i32,
                start.y + (sine * reach).round() as i32,
            );
            if start != goal && self.grid.connects(start, goal, Rules::default()) {
                return Ok([start, goal]);
            }
            reach *= 0.997;
        }
        self.any_query()
    }

    fn any_query(&self) -> Result<[Point; 2], Error> {
        self.grid
            .suggest_ends()
            .filter(|(start, goal)| start != goal)
            .map(Into::into)
            .ok_or(Error::NoQuery)
    }

    /// A scenario is sorted by length, so its rows are taken in a scattered order.
    fn row(&self, number: usize) -> [Point; 2] {
        let (count, rows) = (self.count() as u64, self.scenario.len() as u64);
        // With a stride that shares no factor with the count, each place comes once.
        let is_coprime = |stride: &u64| {
            (2..=count.isqrt())
                .flat_map(|low| [low, count / low])
                .chain([count.max(2)])
                .all(|factor| count % factor != 0 || !stride.is_multiple_of(factor))
        };
        let stride = ((count as f64 * GOLDEN_RATIO) as u64..=count).find(is_coprime).unwrap_or(1);
        let place = number as u64 * stride % count;
        self.scenario[(place * rows / count) as usize]
    }

    pub(crate) fn run(&self, trial: usize, bench: &mut Bench) -> Result<Sample, Error> {
        let (clock, grid) = (bench.clock, &self.grid);
        let Some(number) = trial.checked_sub(1) else {
            let mut grid = grid.clone();
            let time = |&algorithm| {
                clock.time(|| {
                    grid.forget_indexes();
                    grid.prepare(&Options::new(algorithm)).ok();
                }) as f32
            };
            return Ok(Sample::Preparation(self.algorithms.iter().map(time).collect()));
        };
        let ends = if self.scenario.is_empty() { self.draw(number)? } else { self.row(number) };
        let [start, goal] = ends;
        if start == goal || !grid.connects(start, goal, Rules::default()) {
            return Ok(Sample::Skipped);
        }
        let shortest =
            bench.searcher.find(grid, start, goal, &Options::default()).map_err(Error::other)?;
        let distance =
            shortest.path.windows(2).map(|step| step[0].distance(step[1])).sum::<f64>() as f32;
        let least = shortest.cost.ok_or(Error::NoQuery)?;
        let run = |&algorithm| {
            let (options, searcher, mut trace) =
                (Options::new(algorithm), &mut bench.searcher, Trace::with_budget(0));
            // This first run also builds any index that the query needs, so the timed ones do not.
            searcher.start(grid, start, goal, &options)?;
            let outcome = searcher.record(grid, u64::MAX, &mut trace)?;
            let excess =
                outcome.cost.map(|cost| (((cost / least - 1.0) * 1e7).round() / 1e5) as f32 + 0.0);
            let (expanded, ran) = (outcome.expanded as u32, outcome.algorithm);
            let bytes = trace.working_bytes() as u32;
            let microseconds =
                (clock.time(|| drop(searcher.find(grid, start, goal, &options))) * 1e3) as f32;
            Ok::<_, vereda::Error>(Run { microseconds, expanded, bytes, excess, ran })
        };
        // Whoever goes first finds the caches colder, so they take turns at it.
        let (earlier, later) = self.algorithms.split_at(number % self.algorithms.len());
        let mut runs: Vec<_> =
            later.iter().chain(earlier).map(run).collect::<Result<_, _>>().map_err(Error::other)?;
        runs.rotate_right(earlier.len());
        Ok(Sample::Query(Query { ends: ends.map(Into::into), distance, runs }))
    }

    pub(crate) fn data(&self, samples: &[Sample]) -> Table {
        let rows = queries(samples).flat_map(|(_, query)| {
            self.algorithms.iter().zip(&query.runs).map(|(algorithm, run)| {
                let ends = query.ends.as_flattened().iter().map(|&part| (part as u32).into());
                let measures = [
                    query.distance().into(),
                    f64::from(run.microseconds).into(),
                    run.expanded.into(),
                    run.bytes.into(),
                    run.excess.map(f64::from).into(),
                    u32::from(run.excess.is_some()).into(),
                    algorithm.name().into(),
                ];
                [run.ran.name().into()].into_iter().chain(ends).chain(measures).collect()
            })
        });
        let columns = [
            "algorithm",
            "start_x",
            "start_y",
            "goal_x",
            "goal_y",
            "distance",
            "time_us",
            "expanded",
            "memory_bytes",
            "excess_percent",
            "solved",
            "asked",
        ];
        Table::new("Queries", &columns, rows)
    }
}
