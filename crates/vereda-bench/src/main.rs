//! Times Vereda's searches beside the `pathfinding` crate. docs/performance.md gives the method.

mod baseline;
mod games;
mod workload;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use serde::{Deserialize, Serialize};
use vereda::{Algorithm, Choice, Moves, Options, Searcher};

use baseline::Baseline;
use workload::Workload;

const BASELINE: &str = "baseline";

/// Times the searches, as multiples of the speed of the `pathfinding` crate's A*.
#[derive(Parser)]
struct Arguments {
    /// A folder of Moving AI maps, each beside its NAME.map.scen [default: generated maps]
    folder: Option<PathBuf>,
    /// The algorithms to time
    #[arg(long, value_delimiter = ',', default_value = "astar,dijkstra,hpa")]
    algorithms: Vec<String>,
    /// How many fresh processes time each; the best counts
    #[arg(long, default_value_t = 3)]
    rounds: u32,
    /// Times the games instead
    #[arg(long)]
    games: bool,
    /// Times one algorithm on one map in this process
    #[arg(long, hide = true, num_args = 2)]
    child: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Timing {
    prepare_ms: f64,
    query_us: f64,
    costs: Vec<f64>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if let [source, contestant] = &arguments.child[..] {
        println!("{}", serde_json::to_string(&time(&Workload::load(source)?, contestant)?)?);
        return Ok(());
    }
    if arguments.games {
        return games::board();
    }
    let algorithms = &arguments.algorithms;
    println!("| map | baseline | {} |", algorithms.join(" | "));
    println!("|---|{}", "---|".repeat(algorithms.len() + 1));
    let sources = workload::sources(arguments.folder.as_deref())?;
    let mut logarithms = vec![0.0; algorithms.len()];
    for source in &sources {
        let baseline = best(source, BASELINE, arguments.rounds)?;
        let name = Path::new(source).file_stem().unwrap_or_default().display();
        print!("| {name} | {:.0} µs |", baseline.query_us);
        for (algorithm, sum) in algorithms.iter().zip(&mut logarithms) {
            let timing = best(source, algorithm, arguments.rounds)?;
            let ratio = baseline.query_us / timing.query_us;
            *sum += ratio.log2();
            print!(" {ratio:.1}×{} |", remarks(&timing, &baseline));
        }
        println!();
    }
    let means =
        logarithms.iter().map(|sum| format!("**{:.1}×**", (sum / sources.len() as f64).exp2()));
    println!("| **geometric mean** | | {} |", means.collect::<Vec<_>>().join(" | "));
    Ok(())
}

/// The mean excess over the shortest and the preparation, where there is any to speak of.
fn remarks(timing: &Timing, baseline: &Timing) -> String {
    let ratios = timing.costs.iter().zip(&baseline.costs).filter(|(_, shortest)| **shortest > 0.0);
    let excess = ratios.map(|(cost, shortest)| cost / shortest - 1.0).sum::<f64>()
        / timing.costs.len() as f64;
    let excess = (excess.abs() > 1e-6).then(|| format!(", {:+.2}%", excess * 100.0));
    let prepare = (timing.prepare_ms > 2.0).then(|| format!(", {:.0} ms", timing.prepare_ms));
    excess.into_iter().chain(prepare).collect()
}

fn best(source: &str, contestant: &str, rounds: u32) -> Result<Timing> {
    let mut timings = Vec::new();
    for _ in 0..rounds {
        let output = Command::new(std::env::current_exe()?)
            .args(["--child", source, contestant])
            .output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        timings.push(serde_json::from_slice::<Timing>(&output.stdout)?);
    }
    timings
        .into_iter()
        .min_by(|one, other| one.query_us.total_cmp(&other.query_us))
        .context("no rounds were run")
}

fn time(workload: &Workload, contestant: &str) -> Result<Timing> {
    let Workload { grid, queries } = workload;
    let began = Instant::now();
    let mut find: Box<dyn FnMut(_, _) -> _> = if contestant == BASELINE {
        let baseline = Baseline::new(grid, Moves::Eight);
        Box::new(move |start, goal| baseline.find(start, goal))
    } else {
        let options = Options::new(
            Algorithm::from_name(contestant)
                .with_context(|| format!("no algorithm is named {contestant}"))?,
        );
        grid.prepare(&options)?;
        let mut searcher = Searcher::new();
        Box::new(move |start, goal| searcher.find(grid, start, goal, &options).ok()?.cost)
    };
    let prepare_ms = began.elapsed().as_secs_f64() * 1e3;
    let began = Instant::now();
    let costs: Option<Vec<f64>> = queries.iter().map(|&(start, goal)| find(start, goal)).collect();
    let query_us = began.elapsed().as_secs_f64() * 1e6 / queries.len() as f64;
    Ok(Timing {
        prepare_ms,
        query_us,
        costs: costs.with_context(|| format!("{contestant} missed a path"))?,
    })
}
