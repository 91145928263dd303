//! Chooses each query, and measures the algorithms on it.

use std::sync::Arc;

use vereda::trace::Trace;
use vereda::{Algorithm, Grid, Mesh, Options, Point, Random, Rules, Searcher, Vec2};
use vereda_formats::MeshScene;

use super::{Map, Query, Run, Searches, cell};
use crate::{Bench, Clock, Error, Sample};

/// How many draws may fail to give two joined places.
const PATIENCE: u32 = 300;
/// Its multiples spread evenly between 0 and 1, however few are taken.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;
/// On a mesh, the longest distance that is drawn is this many times the shortest.
const SCALES: f64 = 100.0;

/// Runs the query in hand, and records it if it is given a trace.
type Search<'a> =
    &'a mut dyn FnMut(&mut Searcher, &Options, Option<&mut Trace>) -> Result<(), vereda::Error>;

pub(super) fn any_query(grid: &Grid) -> Result<[Point; 2], Error> {
    grid.suggest_ends().filter(|(start, goal)| start != goal).map(Into::into).ok_or(Error::NoQuery)
}

fn direction(random: &mut Random) -> Vec2 {
    let (sine, cosine) = libm::sincos(f64::from(random.below(3600)).to_radians() / 10.0);
    Vec2::new(cosine, sine)
}

/// The length of the shortest path, if the ends are on the mesh, apart and joined.
fn shortest(searcher: &mut Searcher, mesh: &Mesh, [start, goal]: [Vec2; 2]) -> Option<f64> {
    let outcome = searcher.find_on(mesh, start, goal, &Options::new(Algorithm::Polyanya)).ok()?;
    outcome.cost.filter(|cost| (1e-6..1e12).contains(cost))
}

impl Searches {
    pub(crate) fn run(&self, trial: usize, bench: &mut Bench) -> Result<Sample, Error> {
        match &self.map {
            Map::Grid(grid) => self.run_on_grid(grid, trial, bench),
            Map::Mesh(link) => {
                let scene = match bench.mesh.take().filter(|(known, _)| Arc::ptr_eq(known, link)) {
                    Some((_, scene)) => scene,
                    None => MeshScene::from_link(link).map_err(Error::other)?,
                };
                let sample = self.run_on_mesh(&scene, trial, bench);
                bench.mesh = Some((Arc::clone(link), scene));
                sample
            }
        }
    }

    fn run_on_grid(&self, grid: &Grid, trial: usize, bench: &mut Bench) -> Result<Sample, Error> {
        let Some(number) = trial.checked_sub(1) else {
            let mut grid = grid.clone();
            return Ok(self.preparation(bench.clock, |options| {
                grid.forget_indexes();
                grid.prepare(options).ok();
            }));
        };
        let drawn = || self.draw_cells(grid, number);
        let [start, goal] =
            if self.scenario.is_empty() { drawn()? } else { self.row(number).map(cell) };
        if start == goal || !grid.connects(start, goal, Rules::default()) {
            return Ok(Sample::Skipped);
        }
        let shortest =
            bench.searcher.find(grid, start, goal, &Options::default()).map_err(Error::other)?;
        let distance = shortest.path.windows(2).map(|step| step[0].distance(step[1])).sum();
        let least = shortest.cost.ok_or(Error::NoQuery)?;
        let ends = [start, goal].map(Vec2::from);
        self.compare(number, (ends, distance, least), bench, &mut |searcher, options, trace| {
            searcher.start(grid, start, goal, options)?;
            match trace {
                Some(trace) => searcher.record(grid, u64::MAX, trace).map(drop),
                None => searcher.advance(grid, u64::MAX).map(drop),
            }
        })
    }

    fn run_on_mesh(
        &self,
        scene: &MeshScene,
        trial: usize,
        bench: &mut Bench,
    ) -> Result<Sample, Error> {
        let Some(number) = trial.checked_sub(1) else {
            return Ok(self.preparation(bench.clock, |_| {
                scene.clone().set_floor(scene.floor().clone()).ok();
            }));
        };
        let mesh = scene.mesh();
        let mut drawn = || self.draw_places(mesh, number, &mut bench.searcher);
        let ends = if self.scenario.is_empty() { drawn()? } else { self.row(number) };
        let Some(least) = shortest(&mut bench.searcher, mesh, ends) else {
            return Ok(Sample::Skipped);
        };
        self.compare(number, (ends, least, least), bench, &mut |searcher, options, trace| {
            searcher.start_on(mesh, ends[0], ends[1], options)?;
            match trace {
                Some(trace) => searcher.record_on(mesh, u64::MAX, trace).map(drop),
                None => searcher.advance_on(mesh, u64::MAX).map(drop),
            }
        })
    }

    fn preparation(&self, clock: Clock, mut prepare: impl FnMut(&Options)) -> Sample {
        let time = |&algorithm| clock.time(|| prepare(&Options::new(algorithm))) as f32;
        Sample::Preparation(self.algorithms.iter().map(time).collect())
    }

    /// `distance` is the length of the shortest path, and `least` its cost.
    fn compare(
        &self,
        number: usize,
        (ends, distance, least): ([Vec2; 2], f64, f64),
        Bench { clock, searcher, .. }: &mut Bench,
        search: Search,
    ) -> Result<Sample, Error> {
        let run = |&algorithm| {
            let (options, mut trace) = (Options::new(algorithm), Trace::with_budget(0));
            // This first run also builds any index that the query needs, so the timed ones do not.
            search(searcher, &options, Some(&mut trace))?;
            let outcome = searcher.outcome();
            let excess =
                outcome.cost.map(|cost| (((cost / least - 1.0) * 1e7).round() / 1e5) as f32 + 0.0);
            let (expanded, ran) = (outcome.expanded as u32, outcome.algorithm);
            let bytes = trace.working_bytes() as u32;
            let microseconds = (clock.time(|| drop(search(searcher, &options, None))) * 1e3) as f32;
            Ok::<_, vereda::Error>(Run { microseconds, expanded, bytes, excess, ran })
        };
        // Whoever goes first finds the caches colder, so they take turns at it.
        let (earlier, later) = self.algorithms.split_at(number % self.algorithms.len());
        let mut runs: Vec<_> =
            later.iter().chain(earlier).map(run).collect::<Result<_, _>>().map_err(Error::other)?;
        runs.rotate_right(earlier.len());
        Ok(Sample::Query(Query { ends: ends.map(Into::into), distance: distance as f32, runs }))
    }

    /// Draws pairs of ends until `try_one` accepts one. It is given how far apart they should be, which
    /// is evenly spread on a logarithmic scale from `least` to `most`.
    fn draw<Ends>(
        &self,
        number: usize,
        [least, most]: [f64; 2],
        mut try_one: impl FnMut(&mut Random, f64) -> Option<Ends>,
    ) -> Option<Ends> {
        let mut random = Random::stream(self.seed, number as u32);
        let first = least * libm::pow(most / least, (number as f64 * GOLDEN_RATIO).fract());
        let reaches = std::iter::successors(Some(first), |reach| Some(reach * 0.997));
        reaches.take(PATIENCE as usize).find_map(|reach| try_one(&mut random, reach))
    }

    fn draw_cells(&self, grid: &Grid, number: usize) -> Result<[Point; 2], Error> {
        let bounds = grid.bounds();
        let drawn =
            self.draw(number, [2.0, bounds.right.max(bounds.bottom).into()], |random, reach| {
                let start = Point::new(
                    random.between(0, bounds.right - 1),
                    random.between(0, bounds.bottom - 1),
                );
                let Vec2 { x, y } = direction(random) * reach;
                let goal = Point::new(start.x + x.round() as i32, start.y + y.round() as i32);
                (start != goal && grid.connects(start, goal, Rules::default()))
                    .then_some([start, goal])
            });
        drawn.map_or_else(|| any_query(grid), Ok)
    }

    fn draw_places(
        &self,
        mesh: &Mesh,
        number: usize,
        searcher: &mut Searcher,
    ) -> Result<[Vec2; 2], Error> {
        let ([low, high], count) = (mesh.bounds(), mesh.polygon_count() as u32);
        let longest = (high.x - low.x).max(high.y - low.y);
        let drawn = self.draw(number, [longest / SCALES, longest], |random, reach| {
            let start = (count > 0).then(|| mesh.middle(random.below(count) as usize))?;
            let ends = [start, mesh.nearest_place(start + direction(random) * reach)?];
            shortest(searcher, mesh, ends).and(Some(ends))
        });
        drawn.ok_or(Error::NoQuery)
    }

    /// A scenario is sorted by length, so its rows are taken in a scattered order.
    fn row(&self, number: usize) -> [Vec2; 2] {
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
}
