use std::time::Instant;

use anyhow::Result;
use vereda::{End, Filter, Grid, Guarantee, Options, Outcome, Rules, Searcher, Status};
use vereda_formats::{ScenarioRow, read_scenario};

use super::{Answer, Expected, Run, answer_all};

/// Runs a Moving AI scenario, whose rows give their lengths.
pub(super) fn run(
    grid: &Grid,
    filter: &Filter,
    (name, bytes): (&str, &[u8]),
    options: &Options,
    threads: usize,
) -> Result<Run> {
    let rows = read_scenario(name, bytes, grid.bounds())?;
    let began = Instant::now();
    grid.with(filter).prepare(options)?;
    let preparation = began.elapsed();
    let is_usual =
        options.rules == Rules::default() && options.within == 0 && filter == Filter::NONE;
    let rules = if is_usual { "" } else { " for the default movement rules" };
    let answer = |searcher: &mut Searcher, row: &ScenarioRow| {
        let began = Instant::now();
        let found = searcher.find_with(grid, row.start, &[row.goal], filter, options);
        let mut cost = found.map(|outcome| outcome.cost);
        let time = began.elapsed();
        if cost == Ok(None) && !options.nearest && options.within == 0 {
            cost = grid.with(filter).check_end(End::Goal, row.goal, options.rules).and(cost);
        }
        let Outcome { algorithm, guarantee, status, .. } = *searcher.outcome();
        let expected = Expected {
            length: row.length,
            rounding: ScenarioRow::rounding(row.length.unwrap_or_default()),
            cuts_across: options.smooth
                || guarantee == Guarantee::AnyAngle
                || algorithm.needs_mesh(),
            source: ["the file says", rules],
        };
        Answer {
            line: row.line,
            gave_up: cost.is_ok() && status == Status::GaveUp,
            cost,
            guarantee,
            time,
            expected: row.has_length.then_some(expected),
        }
    };
    Ok(Run {
        answers: answer_all(&rows, threads, || Searcher::for_grid(grid), answer)?,
        preparation,
    })
}
