//! What each pane has found at the moment shown.

use vereda::trace::Trace;
use vereda::{Outcome, Status};

use super::{Explore, World};
use crate::widgets::{counted, grouped, unstressed};

pub const HEADINGS: &[&str] =
    &["Algorithm", "State", "Expanded", "Path cost", "Above shortest", "Time", "Memory"];

const NOTHING: &str = "–";

impl<W: World> Explore<W> {
    /// How a search ended, if the timeline has got that far.
    pub(super) fn shown_outcome<'a>(
        &self,
        trace: &'a Trace<W::Node>,
    ) -> Option<&'a Outcome<W::Node>> {
        self.outcome_at(self.position(), trace)
    }

    /// Names the algorithm that really runs in a pane, and the pane too if another has that name.
    pub(super) fn pane_name(&self, pane: usize) -> String {
        let title = |pane: usize| {
            self.scene.panes()[pane].algorithm.title_when_run_as(&[self.options_of(pane).algorithm])
        };
        let is_shared =
            (0..self.scene.panes().len()).any(|other| other != pane && title(other) == title(pane));
        if is_shared { format!("{} (pane {})", title(pane), pane + 1) } else { title(pane) }
    }

    pub(super) fn result_rows(&self) -> Vec<Vec<String>> {
        let step = self.position().step;
        let row = |(pane, trace): (usize, &Trace<W::Node>)| {
            let outcome = self.shown_outcome(trace);
            let state = match outcome.map(|outcome| outcome.status) {
                None if self.refusal(pane).is_some() => "cannot start",
                Some(Status::Searching) | None if step == 0 => "ready",
                Some(Status::Searching) | None => "searching",
                Some(status) => status.name(),
            };
            let cost = outcome.and_then(|outcome| outcome.cost);
            vec![
                self.pane_name(pane),
                state.replace('-', " "),
                grouped(trace.expanded(step)),
                cost.map_or(NOTHING.to_owned(), |cost| {
                    if cost < 1e12 { format!("{cost:.2}") } else { W::figure(cost) }
                }),
                cost.filter(|_| outcome.is_some_and(|outcome| outcome.status == Status::Found))
                    .zip(self.runs.shortest(pane))
                    .map_or(NOTHING.to_owned(), excess),
                outcome
                    .and(self.runs.time(pane))
                    .map_or(NOTHING.to_owned(), |time| measured(time * 1e3, ["µs", "ms", "s"])),
                outcome.map_or(NOTHING.to_owned(), |_| {
                    measured(trace.working_bytes() as f64, ["B", "kB", "MB"])
                }),
            ]
        };
        self.runs.traces().enumerate().map(row).collect()
    }

    /// For each two panes: what to call them, and the first step at which they differ.
    pub(super) fn first_differences(&self) -> Vec<(String, Option<u32>)> {
        let count = self.scene.panes().len();
        let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
        let difference = |(one, other)| {
            let names = format!("{} and {}", self.pane_name(one), self.pane_name(other));
            (names, self.runs.trace(one).first_difference(self.runs.trace(other)))
        };
        pairs.map(difference).collect()
    }

    /// For screen readers: what came of a guess, the keyboard's node, or else the results once there are some.
    pub(super) fn announcement(&self) -> String {
        if let Some(verdict) = self.verdict() {
            return unstressed(&verdict.sentence);
        } else if let Some(node) = W::cursor(self) {
            return format!("{}: {}", W::name(self, node), self.describe(node));
        }
        let sentence = |(pane, trace): (usize, &Trace<W::Node>)| {
            let (title, outcome) = (self.pane_name(pane), self.shown_outcome(trace)?);
            let expanded = counted(outcome.expanded, self.noun_of(pane));
            Some(match outcome.cost {
                _ if outcome.status == Status::GaveUp => {
                    format!("{title} gave up after expanding {expanded}. ")
                }
                Some(cost) => {
                    format!(
                        "{title} found a path of cost {} after expanding {expanded}. ",
                        W::figure(cost)
                    )
                }
                None => format!("{title} found no path after expanding {expanded}. "),
            })
        };
        self.runs.traces().enumerate().filter_map(sentence).collect()
    }
}

/// A path that is costlier at all never shows as 0.
fn excess((cost, shortest): (f64, f64)) -> String {
    match (cost / shortest - 1.0) * 100.0 {
        1e9.. => "far".to_owned(),
        percent @ 0.05.. => format!("{percent:.1}%"),
        1e-5.. => "<0.1%".to_owned(),
        percent @ ..-0.05 => format!("−{:.1}%", -percent),
        _ => "0%".to_owned(),
    }
}

/// To two or three figures, in the first of `units`, each a thousand of the last, that suits it.
fn measured(mut amount: f64, units: [&str; 3]) -> String {
    let mut unit = 0;
    while amount >= 999.5 && unit < 2 {
        (amount, unit) = (amount / 1000.0, unit + 1);
    }
    format!("{amount:.*} {}", usize::from(amount < 9.95), units[unit])
}
