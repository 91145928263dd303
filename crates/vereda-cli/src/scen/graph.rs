use std::time::Instant;

use anyhow::Result;
use vereda::{Algorithm, NamedGraph, Options, Outcome, Searcher, Status};
use vereda_formats::{GraphQuery, ScenarioRow, read_queries};

use super::{Answer, Expected, Run, answer_all};

/// Two shortest paths add their costs in different orders, so their sums may differ by this fraction.
const ROUNDING: f64 = 1e-9;

/// Runs lines of `q FROM TO`. Where a line gives no length, an untimed Dijkstra's algorithm does.
pub(super) fn run(
    graph: &NamedGraph,
    (name, bytes): (&str, &[u8]),
    options: &Options,
    threads: usize,
) -> Result<Run> {
    let queries = read_queries(name, bytes, graph)?;
    // A graph builds its indexes in its first steps, which no query should be charged for.
    let began = Instant::now();
    let mut first = Searcher::new();
    first.start_in(graph, queries[0].start, &[queries[0].goal], options)?;
    first.advance_in(graph, 2)?;
    let preparation = began.elapsed();
    let reference = Options::new(Algorithm::Dijkstra);
    let answer = |searcher: &mut Searcher<u32>, query: &GraphQuery| {
        let find = |searcher: &mut Searcher<u32>, options| {
            searcher.find_in(graph, query.start, &[query.goal], options).map(|outcome| outcome.cost)
        };
        let began = Instant::now();
        let cost = find(searcher, options);
        let time = began.elapsed();
        let Outcome { guarantee, status, .. } = *searcher.outcome();
        let (length, rounding, says) = if let Some(length) = query.length {
            (Some(length), ScenarioRow::rounding(length), "the file says")
        } else {
            let shortest =
                if *options == reference { cost.clone() } else { find(searcher, &reference) };
            let length = shortest.ok().flatten();
            (length, length.unwrap_or_default() * ROUNDING, "Dijkstra's algorithm finds")
        };
        let expected = Some(Expected { length, rounding, cuts_across: false, source: [says, ""] });
        Answer {
            line: query.line,
            gave_up: cost.is_ok() && status == Status::GaveUp,
            cost,
            guarantee,
            time,
            expected,
        }
    };
    Ok(Run { answers: answer_all(&queries, threads, Searcher::new, answer)?, preparation })
}
