use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;
use vereda::{Choice, Searcher};

use crate::flags::{Route, Search};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    route: Route,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct Report {
    status: &'static str,
    algorithm: &'static str,
    guarantee: String,
    /// Why another algorithm ran than the one asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'static str>,
    cost: Option<f64>,
    expanded: u64,
    path: Vec<[i32; 2]>,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let map = arguments.route.load()?;
    let options = arguments.search.options(&map)?;
    let start = map.start.context("the map marks no start: give one with --from X,Y")?;
    let goal = map.goal.context("the map marks no goal: give one with --to X,Y")?;
    let mut searcher = Searcher::new();
    let outcome = searcher.find(&map.grid, start, goal, &options)?;
    output.print(&Report {
        status: outcome.status.name(),
        algorithm: outcome.algorithm.name(),
        guarantee: outcome.guarantee.to_string(),
        note: options.algorithm.why_replaced(outcome.algorithm),
        cost: outcome.cost,
        expanded: outcome.expanded,
        path: outcome.path.iter().map(|&point| point.into()).collect(),
    })?;
    Ok(outcome.cost.is_some())
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "status     {}", self.status)?;
        writeln!(formatter, "algorithm  {} ({})", self.algorithm, self.guarantee)?;
        if let Some(note) = self.note {
            writeln!(formatter, "note       {note}")?;
        }
        write!(formatter, "expanded   {}", self.expanded)?;
        let Some(cost) = self.cost else { return Ok(()) };
        write!(formatter, "\ncost       {cost:.2}\npath      ")?;
        self.path.iter().try_for_each(|[x, y]| write!(formatter, " {x},{y}"))
    }
}
