use std::fmt;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;
use vereda::{Grid, Guarantee, Options, Outcome, Rules, Searcher, Status};
use vereda_formats::{ScenarioRow, read_scenario};

use crate::flags::Search;
use crate::input::{Source, read_file};
use crate::output::{Output, progress_bar};

/// The readable report lists this many faults; the JSON has them all.
const FAULTS_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// A Moving AI scenario for that map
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

struct Answer {
    row: ScenarioRow,
    cost: Result<Option<f64>, vereda::Error>,
    guarantee: Guarantee,
    gave_up: bool,
    time: Duration,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let map = arguments.source.load()?;
    let options = arguments.search.options(&map)?;
    let (name, bytes) = read_file(&arguments.scen)?;
    let rows = read_scenario(&name, &bytes, map.grid.bounds())?;
    let began = Instant::now();
    map.grid.prepare(&options)?;
    let prepare = began.elapsed();
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let answers =
        answer_all(&map.grid, &rows, &options, arguments.threads.map_or_else(cores, usize::from))?;

    let costs = || {
        answers
            .iter()
            .filter(|answer| !answer.gave_up)
            .filter_map(|answer| Some((answer.row, *answer.cost.as_ref().ok()?)))
    };
    let excesses: Vec<f64> = costs().filter_map(|(row, cost)| excess(&row, cost?)).collect();
    let report = Report {
        queries: rows.len(),
        solved: costs().filter(|(_, cost)| cost.is_some()).count(),
        gave_up: answers.iter().filter(|answer| answer.gave_up).count(),
        optimal: costs().filter(|(row, cost)| row.agrees(*cost)).count(),
        mean_excess: excesses.iter().fold(0.0, |sum, excess| sum + excess)
            / excesses.len().max(1) as f64,
        prepare_us: prepare.as_secs_f64() * 1e6,
        mean_query_us: answers.iter().map(|answer| answer.time.as_secs_f64()).sum::<f64>() * 1e6
            / rows.len() as f64,
        faults: answers
            .iter()
            .filter_map(|answer| {
                Some(Fault { line: answer.row.line, cause: fault(answer, &options)? })
            })
            .collect(),
    };
    output.print(&report)?;
    Ok(report.faults.is_empty() && report.gave_up == 0)
}

/// Each thread keeps one searcher and takes the next row, since rows grow longer down the file.
fn answer_all(
    grid: &Grid,
    rows: &[ScenarioRow],
    options: &Options,
    threads: usize,
) -> Result<Vec<Answer>> {
    let (next, bar) = (AtomicUsize::new(0), progress_bar(rows.len()));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.min(rows.len())).build()?;
    let shares = pool.broadcast(|_| {
        let mut searcher = Searcher::for_grid(grid);
        let answer = |&row: &ScenarioRow| {
            let began = Instant::now();
            let cost =
                searcher.find(grid, row.start, row.goal, options).map(|outcome| outcome.cost);
            let time = began.elapsed();
            bar.inc(1);
            let Outcome { guarantee, status, .. } = *searcher.outcome();
            Answer { row, guarantee, gave_up: cost.is_ok() && status == Status::GaveUp, cost, time }
        };
        std::iter::from_fn(|| rows.get(next.fetch_add(1, Ordering::Relaxed)))
            .map(answer)
            .collect::<Vec<_>>()
    });
    let mut answers: Vec<Answer> = shares.into_iter().flatten().collect();
    answers.sort_by_key(|answer| answer.row.line);
    Ok(answers)
}

/// How much dearer than the published length, as a fraction. Its rounding is no excess.
fn excess(row: &ScenarioRow, cost: f64) -> Option<f64> {
    let length = row.length?;
    Some(if row.agrees(Some(cost)) || length == 0.0 { 0.0 } else { cost / length - 1.0 })
}

fn fault(answer: &Answer, options: &Options) -> Option<String> {
    let allowed = match answer.guarantee {
        Guarantee::Shortest | Guarantee::AnyAngle => 1.0,
        Guarantee::Within(factor) => factor,
        _ => f64::INFINITY,
    };
    let other_rules =
        if options.rules == Rules::default() { "" } else { " for the default movement rules" };
    match (&answer.cost, answer.row.length) {
        (Err(error), _) => Some(error.to_string()),
        (Ok(None), None) => None,
        (Ok(None), Some(_)) if answer.gave_up => None,
        (Ok(None), Some(length)) => {
            Some(format!("no path, but the file says {length}{other_rules}"))
        }
        (Ok(Some(cost)), None) => {
            Some(format!("cost {cost:.4}, but the file says no path{other_rules}"))
        }
        (Ok(Some(cost)), Some(length)) => {
            let rounding = ScenarioRow::rounding(length);
            let cuts_across = options.smooth || answer.guarantee == Guarantee::AnyAngle;
            let is_wrong = (*cost < length - rounding && !cuts_across)
                || *cost > (length + rounding) * allowed;
            is_wrong.then(|| format!("cost {cost:.4}, but the file says {length}{other_rules}"))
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
