use std::fmt;

use anyhow::{Result, ensure};
use serde::Serialize;
use vereda::{Choice, Costs, Direction, Filter, FlowField, Grid, Moves, Point};

use crate::flags::{Place, Unit, cells};
use crate::output::Output;
use crate::source::Source;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// A goal; repeat the flag for several [default: the map's own]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Vec<Place>,
    #[command(flatten)]
    unit: Unit,
}

/// Both are by row and then by column.
#[derive(Serialize)]
struct Report {
    costs: Vec<Vec<Option<f64>>>,
    arrows: Vec<String>,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let mut map = arguments.source.load()?;
    let (rules, filter) = arguments.unit.apply(&mut map)?;
    let goals = if arguments.to.is_empty() { &map.goals } else { &cells(&arguments.to, &map)? };
    ensure!(!goals.is_empty(), "the map marks no goal: give one with --to X,Y");
    let mut field = FlowField::default();
    field.aim_with(goals, &filter, rules);
    field.advance(&map.grid, u64::MAX)?;
    let symbol = |cell| match field.cost(cell) {
        Some(_) => field.next(cell).map_or('G', |next| arrow(rules.moves, cell, next)),
        None if is_wall(&map.grid, &filter, cell) => '#',
        None => '.',
    };
    let bounds = map.grid.bounds();
    let rows = || (0..bounds.bottom).map(|y| (0..bounds.right).map(move |x| Point::new(x, y)));
    output.print(&Report {
        costs: rows().map(|row| row.map(|cell| field.cost(cell)).collect()).collect(),
        arrows: rows().map(|row| row.map(symbol).collect()).collect(),
    })?;
    Ok(true)
}

/// A move to a cell that is no neighbour goes through a portal.
fn arrow(moves: Moves, cell: Point, next: Point) -> char {
    let mut arrows = Direction::all().zip("↑↗→↘↓↙←↖".chars());
    let found = arrows.find(|&(direction, _)| moves.neighbour(cell, direction) == Some(next));
    found.map_or('@', |(_, arrow)| arrow)
}

fn is_wall(grid: &Grid, filter: &Filter, cell: Point) -> bool {
    let cost = grid.get(cell).map(|kind| filter.costs.get(kind).unwrap_or(grid.cost(kind)));
    cost == Some(Costs::WALL) || filter.avoid.contains(&cell)
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.arrows.join("\n"))
    }
}
