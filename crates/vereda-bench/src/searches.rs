//! Times queries, each algorithm and map in a fresh process.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use serde::{Deserialize, Serialize};
use vereda::{Algorithm, Choice, Options, Rules, Searcher};

use crate::baseline::Baseline;
use crate::workload::{Variant, Workload, name_of};

const BASELINE: &str = "baseline";

#[derive(Serialize, Deserialize)]
struct Timing {
    prepare_ms: f64,
    query_us: f64,
    expanded: u64,
    costs: Vec<Option<f64>>,
}

pub fn table(sources: &[String], algorithms: &[String], rounds: u32) -> Result<()> {
    println!("| map | baseline | {} |", algorithms.join(" | "));
    println!("|---|{}", "---|".repeat(algorithms.len() + 1));
    let mut logarithms = vec![0.0; algorithms.len()];
    for source in sources {
        let baseline = best(source, BASELINE, rounds)?;
        print!(
            "| {} | {:.*} µs |",
            name_of(source),
            usize::from(baseline.query_us < 100.0),
            baseline.query_us
        );
        for (algorithm, sum) in algorithms.iter().zip(&mut logarithms) {
            let timing = best(source, algorithm, rounds)?;
            let ratio = baseline.query_us / timing.query_us;
            *sum += ratio.log2();
            print!(" {}{} |", times(ratio), remarks(&timing, &baseline));
        }
        println!();
    }
    let means =
        logarithms.iter().map(|sum| format!("**{}**", times((sum / sources.len() as f64).exp2())));
    println!("| **geometric mean** | | {} |\n", means.collect::<Vec<_>>().join(" | "));
    Ok(())
}

fn times(ratio: f64) -> String {
    format!("{ratio:.*}×", usize::from(ratio < 10.0) + usize::from(ratio < 2.0))
}

/// The share given up, the mean excess and the preparation, where there is any to speak of.
fn remarks(timing: &Timing, baseline: &Timing) -> String {
    let pairs =
        timing.costs.iter().zip(&baseline.costs).filter_map(|(cost, shortest)| cost.zip(*shortest));
    let excesses: Vec<f64> = pairs
        .map(|(cost, shortest)| if shortest > 0.0 { cost / shortest - 1.0 } else { 0.0 })
        .collect();
    let solved = excesses.len() as f64 / timing.costs.len() as f64;
    let excess = excesses.iter().sum::<f64>() / excesses.len() as f64;
    let remarks = [
        (solved < 1.0).then(|| format!(", {:.0}% solved", (solved * 100.0).floor())),
        (excess.abs() > 1e-6).then(|| format!(", {:+.2}%", excess * 100.0)),
        (timing.prepare_ms > 3.0).then(|| format!(", {:.0} ms", timing.prepare_ms)),
    ];
    remarks.into_iter().flatten().collect()
}

fn best(source: &str, contestant: &str, rounds: u32) -> Result<Timing> {
    let mut timings = Vec::new();
    for _ in 0..rounds {
        let mut command = Command::new(std::env::current_exe()?);
        let output = command
            .args(std::env::args().skip(1))
            .args(["--child", source, contestant])
            .output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        timings.push(serde_json::from_slice::<Timing>(&output.stdout)?);
    }
    let fastest = timings.into_iter().min_by(|one, other| one.query_us.total_cmp(&other.query_us));
    fastest.context("no rounds were run")
}

pub fn child(source: &str, contestant: &str, variant: Variant) -> Result<()> {
    let Workload { grid, queries } = &Workload::load(source, variant)?;
    let (began, mut expanded) = (ThreadTime::now(), 0);
    let mut find: Box<dyn FnMut(_, _) -> _> = if contestant == BASELINE {
        let baseline = Baseline::new(grid, variant.moves());
        Box::new(move |start, goal| baseline.find(start, goal))
    } else {
        let algorithm = Algorithm::from_name(contestant)
            .with_context(|| format!("no algorithm is named {contestant}"))?;
        let options = Options {
            rules: Rules { moves: variant.moves(), ..Rules::default() },
            ..Options::new(algorithm)
        };
        grid.prepare(&options)?;
        let (mut searcher, expanded) = (Searcher::for_grid(grid), &mut expanded);
        Box::new(move |start, goal| {
            let outcome = searcher.find(grid, start, goal, &options).ok()?;
            *expanded += outcome.expanded;
            outcome.cost
        })
    };
    let prepare_ms = began.elapsed().as_secs_f64() * 1e3;
    let began = ThreadTime::now();
    let costs = queries.iter().map(|&(start, goal)| find(start, goal)).collect();
    let query_us = began.elapsed().as_secs_f64() * 1e6 / queries.len() as f64;
    drop(find);
    let expanded = expanded / queries.len() as u64;
    println!("{}", serde_json::to_string(&Timing { prepare_ms, query_us, expanded, costs })?);
    Ok(())
}
