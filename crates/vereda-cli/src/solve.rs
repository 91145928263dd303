use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde::Serialize;
use vereda::{Choice, Searcher};
use vereda_formats::{Position, Scene};
use vereda_picture::export::{Sheet, posthoc};

use crate::destination::Destination;
use crate::flags::{Route, Search};
use crate::output::{Output, warn};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    route: Route,
    /// Also writes the search as a Posthoc trace, whose name should end in .trace.json; - is standard output
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Also draws the search: its end as a .png, or all of it as a .gif
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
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
    export(arguments, &Scene { panes: vec![options], ..Scene::new(map.grid, start, goal) })?;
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

/// Makes both files before it writes either.
fn export(arguments: &Arguments, scene: &Scene) -> Result<()> {
    let mut files = Vec::new();
    let trace = Destination::optional(arguments.trace.as_ref())?;
    if let Some(file) = Destination::optional(arguments.picture.as_ref())? {
        let bytes = match &*file.extension("png") {
            "png" => Sheet::record(scene)?.png(Position::END)?,
            "gif" => Sheet::record(scene)?.gif()?,
            _ => bail!("cannot tell a format from {file}: end its name in .png or .gif"),
        };
        files.push((file, bytes));
    }
    if let Some(file) = trace {
        let name = file.to_string();
        if name != "-" && !name.ends_with(".trace.json") {
            warn(format_args!(
                "note: Posthoc opens only names that end in .trace.json, which {name} does not"
            ));
        }
        files.push((file, posthoc(scene, &scene.panes[0])?));
    }
    files.into_iter().try_for_each(|(file, bytes)| file.save(&bytes))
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
