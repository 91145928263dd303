//! Algorithms on one map, each on the same queries.

mod findings;
mod trials;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use vereda::{Algorithm, Choice, Filter, Generator, Grid, Options, Point, Recipe, Rules, Vec2};
use vereda_formats::{Feature, MeshScene, Position, Scene};

use crate::error::{check_count, check_list};
use crate::{Error, Sample, Table};

/// What is searched.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there are only ever a few")]
pub enum Map {
    /// With 8 moves and no corner cuts. Portals, one-way cells and costs other than 1 to 9 are refused.
    Grid(Grid),
    /// The link of a [`MeshScene`]. Only a trial makes the mesh, so a page that shows results needs no geometry.
    Mesh(Arc<str>),
}

/// Algorithms by distance.
#[derive(Clone, Debug, PartialEq)]
pub struct Searches {
    /// What they search.
    pub map: Map,
    /// The others are compared with the first.
    pub algorithms: Vec<Algorithm>,
    /// A scenario's starts and goals. With none, queries are drawn at every scale of distance.
    pub scenario: Vec<[Vec2; 2]>,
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
    pub(crate) ends: [[f64; 2]; 2],
    /// The length of the shortest path.
    pub(crate) distance: f32,
    pub(crate) runs: Vec<Run>,
}

impl Query {
    /// The start and the goal.
    pub fn ends(&self) -> [Vec2; 2] {
        self.ends.map(Vec2::from)
    }

    /// The length of the shortest path, in cells or in the mesh's units.
    pub fn distance(&self) -> f64 {
        self.distance.into()
    }

    /// An algorithm's run, unless it gave up.
    fn solved(&self, algorithm: usize) -> Option<&Run> {
        Some(&self.runs[algorithm]).filter(|run| run.excess.is_some())
    }

    pub(crate) fn is_sound(&self, searches: &Searches) -> bool {
        let ([start, goal], is_size) =
            (self.ends().map(cell), |value: f32| (1e-6..1e12).contains(&value));
        let is_run = |run: &Run| {
            is_size(run.microseconds) && run.excess.is_none_or(|excess| excess.abs() < 1e12)
        };
        self.runs.len() == searches.algorithms.len()
            && is_size(self.distance)
            && self.runs.iter().all(is_run)
            && self
                .ends
                .as_flattened()
                .iter()
                .all(|part| part.abs() <= vereda::Mesh::MAX_COORDINATE)
            && searches.grid().is_none_or(|grid| grid.connects(start, goal, Rules::default()))
    }
}

fn cell(place: Vec2) -> Point {
    Point::new(place.x as i32, place.y as i32)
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
            map: Map::Grid(grid),
            algorithms: vec![Algorithm::AStar, Algorithm::Hpa],
            scenario: Vec::new(),
            queries: 150,
            seed: 1,
        }
    }

    /// The algorithms that a mesh is first searched with.
    pub const ON_MESHES: [Algorithm; 3] =
        [Algorithm::Waypoints, Algorithm::Funnel, Algorithm::Polyanya];

    /// Those, on 150 drawn queries, on the mesh of a [`MeshScene`]'s link.
    pub fn on_mesh(link: &str) -> Self {
        let (map, algorithms) = (Map::Mesh(link.into()), Self::ON_MESHES.into());
        Self { map, algorithms, scenario: Vec::new(), queries: 150, seed: 1 }
    }

    /// The map, unless it is a mesh.
    pub fn grid(&self) -> Option<&Grid> {
        if let Map::Grid(grid) = &self.map { Some(grid) } else { None }
    }

    /// Whether the algorithm can search this map.
    pub fn offers(&self, algorithm: Algorithm) -> bool {
        self.check_fit(algorithm).is_ok()
    }

    fn check_fit(&self, algorithm: Algorithm) -> Result<(), vereda::Error> {
        match &self.map {
            Map::Grid(grid) => grid.with(Filter::NONE).check_mesh(&Options::new(algorithm)),
            Map::Mesh(_) if algorithm.needs_mesh() => Ok(()),
            Map::Mesh(_) => Err(vereda::Error::NotForMeshes(algorithm.name())),
        }
    }

    /// A link that shows one of the queries in Explore, unless the mesh's own link is broken. Its
    /// panes hold the first algorithms, and always the one with the index `picked`.
    pub fn link_to(&self, query: &Query, picked: usize) -> Option<String> {
        let last = picked.max(Scene::MAX_PANES - 1);
        let shown =
            (0..Scene::MAX_PANES - 1).chain([last]).filter_map(|index| self.algorithms.get(index));
        let panes: Vec<_> = shown.map(|&algorithm| Options::new(algorithm)).collect();
        let [start, goal] = query.ends().map(cell);
        match &self.map {
            Map::Grid(grid) => {
                let scene = Scene::new(grid.clone(), start, goal);
                Some(Scene { panes, position: Position::END, ..scene }.to_link())
            }
            Map::Mesh(link) => MeshScene::link_with(link, query.ends(), &panes).ok(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        check_list("algorithms", &self.algorithms)?;
        check_count("queries", self.queries as usize, Self::MOST_QUERIES)?;
        let fits = self.algorithms.iter().try_for_each(|&algorithm| self.check_fit(algorithm));
        fits.map_err(Error::other)?;
        let Some(grid) = self.grid() else { return Ok(()) };
        Feature::check_plain("Lab", grid, Rules::DEFAULT.moves).map_err(Error::Other)?;
        trials::any_query(grid).map(drop)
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

    pub(crate) fn data(&self, samples: &[Sample]) -> Table {
        let rows = queries(samples).flat_map(|(_, query)| {
            self.algorithms.iter().zip(&query.runs).map(|(algorithm, run)| {
                let ends = query.ends.as_flattened().iter().map(|&part| match self.map {
                    Map::Grid(_) => (part as u32).into(),
                    Map::Mesh(_) => part.into(),
                });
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
