use std::fmt;

use anyhow::{Result, ensure};
use serde::Serialize;
use vereda::{Choice, Generator, Recipe, WALL};

use crate::flags::{Seed, choice};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// The kind of map
    #[arg(value_parser = choice::<Generator>(), ignore_case = true)]
    kind: Generator,
    /// Columns
    #[arg(long, value_name = "W", default_value_t = 64)]
    width: usize,
    /// Rows
    #[arg(long, value_name = "H", default_value_t = 36)]
    height: usize,
    #[command(flatten)]
    seed: Seed,
    /// The percentage of walls, for noise [default: 25] and objects [default: 15]
    #[arg(long, value_name = "PERCENT")]
    density: Option<u32>,
}

#[derive(Serialize)]
struct Report<'a> {
    seed: u32,
    map: Vec<&'a str>,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let &Arguments { kind: generator, width, height, density, .. } = arguments;
    let seed = arguments.seed.get()?;
    ensure!(
        density.is_none() || generator.usual_density().is_some(),
        "{} takes no --density: only noise and objects do",
        generator.name()
    );
    let mut grid = Recipe { generator, width, height, seed, density }.generate()?;
    if let (Generator::Objects, Some(wanted)) = (generator, density) {
        let walls = grid.cells().iter().map(|&cell| usize::from(cell == WALL)).sum::<usize>();
        let most = (walls * 100 + 99) / grid.cells().len();
        ensure!(
            most >= wanted as usize,
            "objects never touch, so with this size and seed they cover at most {most}% of the map, not {wanted}%"
        );
    }
    let ends = grid.suggest_ends();
    // `S` and `G` are plain ground.
    for end in ends.into_iter().flat_map(<[_; 2]>::from) {
        grid.set(end, 1)?;
    }
    let (start, goal) = ends.unzip();
    let text = vereda_formats::write_plain(&grid, start, goal.as_slice());
    output.print(&Report { seed, map: text.lines().collect() })?;
    Ok(true)
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.map.join("\n"))
    }
}
