//! What each pane has found at the moment shown.

use vereda::trace::Trace;
use vereda::{Choice, Options, Outcome, Status};

use super::Explore;
use crate::widgets::{counted, grouped};

pub const HEADINGS: &[&str] = &["Algorithm", "State", "Expanded", "Path cost", "Above shortest"];

const NOTHING: &str = "–";

impl Explore {
    /// How a search ended, if the timeline has got that far.
    pub(super) fn shown_outcome<'a>(&self, trace: &'a Trace) -> Option<&'a Outcome> {
        trace.outcome().filter(|_| self.position().step >= trace.steps())
    }

    fn panes(&self) -> impl Iterator<Item = (&Options, &Trace)> {
        self.scene.panes.iter().zip(self.runs.traces())
    }

    pub(super) fn result_rows(&self) -> Vec<Vec<String>> {
        let step = self.position().step;
        let row = |(options, trace): (&Options, &Trace)| {
            let outcome = self.shown_outcome(trace);
            let state = match outcome.map(|outcome| outcome.status) {
                Some(Status::Searching) | None if step == 0 => "ready",
                Some(Status::Searching) | None => "searching",
                Some(status) => status.name(),
            };
            let cost = outcome.and_then(|outcome| outcome.cost);
            vec![
                options.algorithm.title().to_owned(),
                state.replace('-', " "),
                grouped(trace.expanded(step)),
                cost.map_or(NOTHING.to_owned(), |cost| format!("{cost:.2}")),
                cost.zip(self.runs.shortest()).map_or(NOTHING.to_owned(), excess),
            ]
        };
        self.panes().map(row).collect()
    }

    /// For screen readers: the keyboard's cell, or else the results once there are some.
    pub(super) fn announcement(&self) -> String {
        if let Some(cell) = self.editor.cursor {
            return format!("{cell}: {}", self.describe_cell(cell));
        }
        let sentence = |(options, trace): (&Options, &Trace)| {
            let (title, outcome) = (options.algorithm.title(), self.shown_outcome(trace)?);
            let expanded = counted(outcome.expanded, "cell");
            Some(match outcome.cost {
                Some(cost) => {
                    format!("{title} found a path of cost {cost:.2} after expanding {expanded}. ")
                }
                None if outcome.status == Status::GaveUp => {
                    format!("{title} gave up after expanding {expanded}. ")
                }
                None => format!("{title} found no path after expanding {expanded}. "),
            })
        };
        self.panes().filter_map(sentence).collect()
    }
}

/// A path that is dearer at all never shows as 0.
fn excess((cost, shortest): (f64, f64)) -> String {
    match (cost / shortest - 1.0) * 100.0 {
        percent @ 0.05.. => format!("{percent:.1}%"),
        1e-5.. => "<0.1%".to_owned(),
        percent @ ..-0.05 => format!("−{:.1}%", -percent),
        _ => "0%".to_owned(),
    }
}
