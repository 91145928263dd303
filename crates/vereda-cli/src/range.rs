use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use vereda::{Options, Reached, Searcher};
use vereda_formats::{Position, Scene};
use vereda_picture::export::Sheet;

use crate::destination::Destination;
use crate::flags::{Length, Place, Unit};
use crate::output::Output;
use crate::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Where the unit stands [default: the map's start]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    from: Option<Place>,
    /// The most that it may spend [default: a share link's range]
    #[arg(long, value_name = "C", allow_hyphen_values = true)]
    cost: Option<Length>,
    /// Also draws the range as a .png
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    unit: Unit,
}

#[derive(Serialize)]
struct Report {
    /// Column, row and cost, cheapest first.
    cells: Vec<(i32, i32, f64)>,
    /// For each of those, the cell before it on a shortest path.
    parents: Vec<Option<[i32; 2]>>,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let mut map = arguments.source.load()?;
    let (rules, filter) = arguments.unit.apply(&mut map)?;
    let start = arguments.from.map(|place| place.cell(&map)).transpose()?.or(map.start);
    let start = start.context("the map marks no start: give one with --from X,Y")?;
    let cost = arguments.cost.map(|cost| cost.cells(&map)).transpose()?;
    let cost = cost.or(map.scene.as_ref().and_then(|scene| scene.range));
    let cost = cost.context("say how much the unit may spend with --cost C")?;
    let range = Searcher::new().range(&map.grid, start, cost, &filter, rules)?;
    if let Some(file) = Destination::optional(arguments.picture.as_ref())? {
        ensure!(file.extension("png") == "png", "a range is drawn as a PNG: end {file} in .png");
        let mut scene = Scene::new(map.grid, start, start);
        scene.panes[0] = Options { rules, ..Options::default() };
        scene.unit_costs[0] = filter.costs;
        scene.avoid = filter.avoid;
        scene.range = Some(cost);
        file.save(&Sheet::record(&scene)?.png(Position::default())?)?;
    }
    output.print(&Report {
        cells: range.cells().map(|Reached { point, cost, .. }| (point.x, point.y, cost)).collect(),
        parents: range.cells().map(|reached| reached.parent.map(Into::into)).collect(),
    })?;
    Ok(true)
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:10} {:>8}  from", "cell", "cost")?;
        for ((x, y, cost), parent) in self.cells.iter().zip(&self.parents) {
            write!(formatter, "\n{:10} {cost:8.2}", format!("{x},{y}"))?;
            if let Some([x, y]) = parent {
                write!(formatter, "  {x},{y}")?;
            }
        }
        Ok(())
    }
}
