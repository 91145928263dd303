//! Runs many queries on one map, and checks each against its shortest length.

mod graph;
mod grid;
mod mesh;

use std::fmt;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use vereda::Guarantee;
use vereda_formats::is_scenario;

use crate::flags::Search;
use crate::input::read_file;
use crate::output::{Output, progress_bar, warn};
use crate::source::{AnySource, Space};

/// The readable report lists this many faults; the JSON has them all.
const FAULTS_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: AnySource,
    /// A Moving AI scenario for a grid or a mesh, or lines of `q FROM TO` for a graph
    scen: PathBuf,
    /// How many threads share the queries [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct Report {
    queries: usize,
    solved: usize,
    gave_up: usize,
    optimal: usize,
    mean_excess: f64,
    prepare_us: f64,
    mean_query_us: f64,
    faults: Vec<Fault>,
}

/// A row whose result breaks the algorithm's guarantee, or that could not be run.
#[derive(Serialize)]
struct Fault {
    line: usize,
    cause: String,
}

/// What one query cost, and what it should have.
struct Answer {
    line: usize,
    cost: Result<Option<f64>, vereda::Error>,
    guarantee: Guarantee,
    gave_up: bool,
    time: Duration,
    /// None if the file gives no lengths.
    expected: Option<Expected>,
}

#[derive(Clone, Copy)]
struct Expected {
    /// The shortest length, or `None` if there is no path.
    length: Option<f64>,
    /// How far that may be from the true length.
    rounding: f64,
    /// Whether a path may be shorter still, because it leaves the grid's moves.
    cuts_across: bool,
    /// The words before and after the length, in a message.
    source: [&'static str; 2],
}

/// Every answer in the order of the lines, and the time taken before the first query.
struct Run {
    answers: Vec<Answer>,
    preparation: Duration,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let (name, bytes) = read_file(&arguments.scen)?;
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = arguments.threads.map_or_else(cores, usize::from);
    let Run { answers, preparation } = match arguments.source.load(!is_scenario(&bytes))? {
        Space::Grid(mut map) => {
            let (options, filter) = arguments.search.apply(&mut map)?;
            arguments.source.note_other_map((&name, &bytes));
            grid::run(&map.grid, &filter, (&name, &bytes), &options, threads)?
        }
        Space::Graph(scene) => graph::run(
            &scene.graph,
            (&name, &bytes),
            &arguments.search.graph_options(&scene)?,
            threads,
        )?,
        Space::Mesh(scene) => mesh::run(scene, (&name, &bytes), &arguments.search, threads)?,
    };
    if answers.iter().any(|answer| answer.expected.is_none()) {
        warn(format_args!("note: every length in {name} is 0, so there are none to check"));
    }
    let excesses: Vec<f64> = answers.iter().filter_map(Answer::excess).collect();
    let count = |holds: fn(&Answer) -> bool| answers.iter().filter(|answer| holds(answer)).count();
    let report = Report {
        queries: answers.len(),
        solved: count(|answer| matches!(answer.cost, Ok(Some(_)))),
        gave_up: count(|answer| answer.gave_up),
        optimal: count(Answer::is_optimal),
        mean_excess: excesses.iter().fold(0.0, |sum, excess| sum + excess)
            / excesses.len().max(1) as f64,
        prepare_us: preparation.as_secs_f64() * 1e6,
        mean_query_us: answers.iter().map(|answer| answer.time.as_secs_f64()).sum::<f64>() * 1e6
            / answers.len() as f64,
        faults: answers
            .iter()
            .filter_map(|answer| Some(Fault { line: answer.line, cause: answer.fault()? }))
            .collect(),
    };
    output.print(&report)?;
    Ok(report.faults.is_empty() && report.gave_up == 0)
}

/// Each thread keeps one searcher and takes the next row, since rows grow longer down the file.
fn answer_all<Row: Sync, Searcher>(
    rows: &[Row],
    threads: usize,
    searcher: impl Fn() -> Searcher + Sync,
    answer: impl Fn(&mut Searcher, &Row) -> Answer + Sync,
) -> Result<Vec<Answer>> {
    let next = AtomicUsize::new(0);
    let bar = progress_bar(rows.len());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.min(rows.len())).build()?;
    let shares = pool.broadcast(|_| {
        let mut searcher = searcher();
        std::iter::from_fn(|| rows.get(next.fetch_add(1, Ordering::Relaxed)))
            .map(|row| answer(&mut searcher, row))
            .inspect(|_| bar.inc(1))
            .collect::<Vec<_>>()
    });
    let mut answers: Vec<Answer> = shares.into_iter().flatten().collect();
    answers.sort_by_key(|answer| answer.line);
    Ok(answers)
}

impl Answer {
    fn is_optimal(&self) -> bool {
        let Some(Expected { length, rounding, .. }) = self.expected else { return false };
        match (&self.cost, length) {
            (Ok(Some(cost)), Some(length)) => (cost - length).abs() <= rounding,
            (Ok(None), None) => !self.gave_up,
            _ => false,
        }
    }

    /// How much costlier than the shortest length, as a fraction. Its rounding is no excess.
    fn excess(&self) -> Option<f64> {
        let cost = self.cost.clone().ok()??;
        let length = self.expected?.length?;
        Some(if self.is_optimal() || length == 0.0 { 0.0 } else { cost / length - 1.0 })
    }

    fn fault(&self) -> Option<String> {
        let cost = match &self.cost {
            Ok(cost) => cost,
            Err(error) => return Some(error.to_string()),
        };
        let Expected { length, rounding, cuts_across, source: [says, rules] } = self.expected?;
        match (cost, length) {
            (None, None) => None,
            (None, Some(_)) if self.gave_up => None,
            (None, Some(length)) => Some(format!("no path, but {says} {length}{rules}")),
            (Some(cost), None) => Some(format!("cost {cost:.4}, but {says} no path{rules}")),
            (Some(cost), Some(length)) => {
                let is_wrong = (*cost < length - rounding && !cuts_across)
                    || *cost > (length + rounding) * self.guarantee.bound();
                is_wrong.then(|| format!("cost {cost:.4}, but {says} {length}{rules}"))
            }
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "queries      {}", self.queries)?;
        writeln!(formatter, "solved       {}", self.solved)?;
        if self.gave_up > 0 {
            writeln!(formatter, "gave up      {}", self.gave_up)?;
        }
        writeln!(formatter, "optimal      {}", self.optimal)?;
        writeln!(formatter, "mean excess  {:.3}%", self.mean_excess * 100.0)?;
        writeln!(formatter, "preparation  {:.0} µs", self.prepare_us)?;
        write!(formatter, "mean query   {:.1} µs", self.mean_query_us)?;
        for Fault { line, cause } in self.faults.iter().take(FAULTS_SHOWN) {
            write!(formatter, "\nline {line}: {cause}")?;
        }
        match self.faults.len().saturating_sub(FAULTS_SHOWN) {
            0 => Ok(()),
            more => write!(formatter, "\nand {more} more; --json lists them all"),
        }
    }
}
