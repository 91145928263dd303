//! Times the first query after an edit of the largest map.

use anyhow::{Context, Result};
use vereda::{Algorithm, Choice, Generator, Grid, Options, Point, Recipe, Rules, Searcher, WALL};

use crate::timing::once;

const SIDE: usize = 4096;
const GENERATORS: [Generator; 3] = [Generator::Objects, Generator::Caves, Generator::Noise];
const ALGORITHMS: [Algorithm; 4] =
    [Algorithm::AStar, Algorithm::Jps, Algorithm::JpsPlus, Algorithm::Hpa];

/// The median microseconds by which an edit and a query take longer than that query does again.
/// Each edit builds a wall on the path of a query of about 40 steps.
fn excess(mut grid: Grid, options: &Options) -> Result<f64> {
    grid.prepare(options)?;
    let (mut searcher, mut excesses) = (Searcher::for_grid(&grid), Vec::new());
    for place in (40..SIDE as i32 - 40).step_by(97) {
        let [start, goal] = [place - 20, place + 20].map(|x| {
            grid.nearest_place(Point::new(x, place), Rules::default())
                .context("the map is all wall")
        });
        let (start, goal) = (start?, goal?);
        let path = &searcher.find(&grid, start, goal, options)?.path;
        let Some(&middle) = path.get(path.len() / 2).filter(|_| path.len() > 2) else { continue };
        let first = once(|| {
            grid.set(middle, WALL)?;
            searcher.find(&grid, start, goal, options).map(drop)
        });
        let again = once(|| searcher.find(&grid, start, goal, options).map(drop));
        first.result.and(again.result)?;
        excesses.push(first.microseconds - again.microseconds);
    }
    excesses.sort_by(f64::total_cmp);
    excesses.get(excesses.len() / 2).copied().context("no query had a path")
}

pub fn table() -> Result<()> {
    println!("| map | {} |", ALGORITHMS.map(Choice::name).join(" | "));
    println!("|---|{}", "---|".repeat(ALGORITHMS.len()));
    for generator in GENERATORS {
        let grid = Recipe::new(generator, SIDE, SIDE, 1).generate()?;
        print!("| {} |", generator.name());
        for algorithm in ALGORITHMS {
            print!(" {:.0} µs |", excess(grid.without_indexes(), &Options::new(algorithm))?);
        }
        println!();
    }
    println!();
    Ok(())
}
