//! Times A* under a query's own rules, node for node against plain A* on the same map.

use anyhow::Result;
use vereda::{Costs, Filter, Grid, Options, Point, Searcher, WALL};

use crate::timing::{Timed, best_of, geometric_mean};
use crate::workload::{Variant, Workload, name_of};

const GRASS: u8 = 1;
const ROAD: u8 = 2;
const SWAMP: u8 = 3;
const AVOIDED: usize = 50;

struct Query {
    start: Point,
    goals: Vec<Point>,
    filter: Filter,
}

/// Roads every 32 cells, and patches of swamp.
fn with_terrain(grid: &Grid) -> Result<Grid> {
    let kind = |Point { x, y }| match grid.get((x, y)) {
        Some(WALL) => WALL,
        _ if x % 32 == 0 || y % 32 == 0 => ROAD,
        _ if (x / 8 * 7 + y / 8 * 3) % 5 == 0 => SWAMP,
        _ => GRASS,
    };
    Ok(Grid::from_cells(grid.width(), grid.height(), grid.bounds().points().map(kind).collect())?)
}

/// Returns a function that runs the queries, and counts the nodes that they expand.
fn runner(grid: &Grid, queries: Vec<Query>) -> Result<impl FnMut() -> u64> {
    let (mut searcher, options) = (Searcher::for_grid(grid), Options::default());
    grid.prepare(&options)?;
    Ok(move || {
        let expanded = |Query { start, goals, filter }: &Query| {
            let outcome = searcher.find_with(grid, *start, goals, filter, &options);
            outcome.map_or(0, |outcome| outcome.expanded)
        };
        queries.iter().map(expanded).sum()
    })
}

/// Nanoseconds a node: plain and with costs on terrain, then plain, with avoided cells and with goals.
fn time(Workload { grid, queries: ends }: &Workload, rounds: u32) -> Result<[f64; 5]> {
    // The ends of the following queries stand in for other units and goals.
    let queries = |costs: &Costs, avoided: usize, goals: usize| {
        let query = |first: usize| {
            let following = || ends.iter().cycle().skip(first);
            let (start, goal) = ends[first];
            let others = following().skip(1).take(avoided).map(|&(other, _)| other);
            let avoid = others.filter(|&other| other != goal).collect();
            let goals = following().take(goals).map(|&(_, goal)| goal).collect();
            Query { start, goals, filter: Filter { costs: costs.clone(), avoid } }
        };
        (0..ends.len()).map(query).collect()
    };
    let (terrain, none) = (with_terrain(grid)?, Costs::new());
    let rider = Costs::from_pairs([(ROAD, 0.7), (SWAMP, 14.0)])?;
    let timings = best_of(
        rounds,
        [
            &mut runner(&terrain, queries(&none, 0, 1))?,
            &mut runner(&terrain, queries(&rider, 0, 1))?,
            &mut runner(grid, queries(&none, 0, 1))?,
            &mut runner(grid, queries(&none, AVOIDED, 1))?,
            &mut runner(grid, queries(&none, 0, 3))?,
        ],
    );
    Ok(timings.map(|Timed { microseconds, result }| microseconds * 1e3 / result as f64))
}

pub fn table(sources: &[String], rounds: u32) -> Result<()> {
    println!("| map | plain A*, a node | own costs | {AVOIDED} avoided cells | 3 goals |");
    println!("|---|---|---|---|---|");
    let mut rows = Vec::new();
    for source in sources {
        let [on_terrain, costs, plain, avoid, goals] =
            time(&Workload::load(source, Variant::default())?, rounds)?;
        let shares = [on_terrain / costs, plain / avoid, plain / goals].map(|share| share * 100.0);
        let cells = shares.map(|share| format!("{share:.0}%")).join(" | ");
        println!("| {} | {plain:.0} ns | {cells} |", name_of(source));
        rows.push(shares);
    }
    let mean = |column| format!("**{:.0}%**", geometric_mean(rows.iter().map(|row| row[column])));
    println!("| **geometric mean** | | {} |\n", [0, 1, 2].map(mean).join(" | "));
    Ok(())
}
