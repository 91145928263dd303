//! The maps and queries to time.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use vereda::{Choice, Generator, Grid, Moves, Options, Point, Random, Recipe, Searcher, WALL};
use vereda_formats::{read_map, read_scenario};

const QUERIES: usize = 200;
const GENERATED: [Generator; 6] = [
    Generator::Noise,
    Generator::Objects,
    Generator::Maze,
    Generator::Rooms,
    Generator::Caves,
    Generator::Terrain,
];

/// The longest path of a short query.
const SHORT: f64 = 32.0;

/// Which queries to time, and under which moves.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Variant {
    /// Moves along the axes only
    #[arg(long)]
    four: bool,
    /// Only queries whose path costs at most 32
    #[arg(long)]
    short: bool,
}

impl Variant {
    pub fn moves(self) -> Moves {
        if self.four { Moves::Four } else { Moves::Eight }
    }
}

pub fn name_of(source: &str) -> impl std::fmt::Display {
    Path::new(source).file_stem().unwrap_or_default().display()
}

pub struct Workload {
    pub grid: Grid,
    pub queries: Vec<(Point, Point)>,
}

/// The paths of the maps in `folder` that have a scenario, or the names of the generators.
pub fn sources(folder: Option<&Path>) -> Result<Vec<String>> {
    let Some(folder) = folder else {
        return Ok(GENERATED.map(|generator| generator.name().to_owned()).into());
    };
    let entries =
        std::fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let paths: Vec<PathBuf> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    let maps = paths.iter().filter(|path| path.with_added_extension("scen").exists());
    let mut sources: Vec<String> = maps.map(|path| path.display().to_string()).collect();
    sources.sort_by_key(|source| source.to_lowercase());
    Ok(sources)
}

impl Workload {
    /// Queries evenly spaced through those available, sorted by length.
    pub fn load(source: &str, variant: Variant) -> Result<Self> {
        let generated = |generator| generated(generator, if variant.short { 16 } else { 512 });
        let (grid, mut queries) =
            Generator::from_name(source).map_or_else(|| published(source), generated)?;
        queries.retain(|&(length, _)| length <= SHORT || !variant.short);
        queries.sort_by(|one, other| one.0.total_cmp(&other.0));
        let count = QUERIES.min(queries.len());
        let queries = (0..count).map(|index| queries[index * queries.len() / count].1).collect();
        Ok(Self { grid, queries })
    }
}

type Measured = (Grid, Vec<(f64, (Point, Point))>);

fn is_free(grid: &Grid, point: Point) -> bool {
    grid.get(point).is_some_and(|cell| cell != WALL)
}

fn published(path: &str) -> Result<Measured> {
    let grid = read_map(path, &std::fs::read(path)?)?.grid;
    let scenario = format!("{path}.scen");
    let rows = read_scenario(&scenario, &std::fs::read(&scenario)?, grid.bounds())?;
    let usable = rows.iter().filter(|row| is_free(&grid, row.start) && is_free(&grid, row.goal));
    let queries = usable.filter_map(|row| Some((row.length?, (row.start, row.goal)))).collect();
    Ok((grid, queries))
}

/// Random pairs that have a path, at most `reach` apart on a 512×512 map.
fn generated(generator: Generator, reach: u32) -> Result<Measured> {
    let grid = Recipe::new(generator, 512, 512, 1).generate()?;
    // On a copy, so that no index is ready before it is timed.
    let scratch = grid.clone();
    let (mut random, mut searcher) = (Random::new(1), Searcher::new());
    let options = Options::new(vereda::Algorithm::Greedy);
    let pairs = std::iter::repeat_with(|| {
        [(); 2].map(|()| Point::new(random.between(0, 511), random.between(0, 511)))
    });
    let solved =
        pairs.filter(|[start, goal]| start.steps_to(*goal) <= reach).filter_map(|[start, goal]| {
            Some((searcher.find(&scratch, start, goal, &options).ok()?.cost?, (start, goal)))
        });
    let queries = solved.take(QUERIES).collect();
    Ok((grid, queries))
}
