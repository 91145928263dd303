use std::fmt;

use anyhow::{Result, ensure};
use serde::Serialize;
use vereda::{FlowField, Grid, Point, WALL};

use crate::flags::{Movement, point};
use crate::output::Output;
use crate::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// A goal; repeat the flag for several [default: the map's G]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    to: Vec<Point>,
    #[command(flatten)]
    movement: Movement,
}

/// Both are by row and then by column.
#[derive(Serialize)]
struct Report {
    costs: Vec<Vec<Option<f64>>>,
    arrows: Vec<String>,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let map = arguments.source.load()?;
    let goals = if arguments.to.is_empty() { map.goal.as_slice() } else { &arguments.to };
    ensure!(!goals.is_empty(), "the map marks no goal: give one with --to X,Y");
    let field = FlowField::new(&map.grid, goals, arguments.movement.rules(&map))?;
    let bounds = map.grid.bounds();
    let rows = || (0..bounds.bottom).map(|y| (0..bounds.right).map(move |x| Point::new(x, y)));
    output.print(&Report {
        costs: rows().map(|row| row.map(|cell| field.cost(cell)).collect()).collect(),
        arrows: rows()
            .map(|row| row.map(|cell| symbol(&map.grid, &field, cell)).collect())
            .collect(),
    })?;
    Ok(true)
}

fn symbol(grid: &Grid, field: &FlowField, cell: Point) -> char {
    const ARROWS: [char; 9] = ['↖', '↑', '↗', '←', 'G', '→', '↙', '↓', '↘'];
    let next = field.next(cell).unwrap_or(cell);
    match field.cost(cell) {
        Some(_) => ARROWS[((next.y - cell.y) * 3 + next.x - cell.x + 4) as usize],
        None if grid.get(cell) == Some(WALL) => '#',
        None => '.',
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.arrows.join("\n"))
    }
}
