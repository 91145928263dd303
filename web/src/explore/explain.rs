//! Says why a step happened, and which line of the pseudocode it ran. `[` and `]` mark stress.

use vereda::trace::{CellState, Entry, Look, Verdict, Work};
use vereda::{
    Algorithm, Choice, Error, Expands, GoalTest, Guarantee, Line, Options, Outcome, Repeats,
    Status, Ties,
};
use vereda_picture::Figures;

use super::grid::explain_work;
use super::{Explore, World};
use crate::widgets::{counted, grouped, literal};

pub struct Explanation {
    pub line: Line,
    pub sentence: String,
}

impl<W: World> Explore<W> {
    /// The active pane's, with the algorithm that really runs.
    pub(super) fn options(&self) -> &Options {
        self.options_of(self.active)
    }

    pub(super) fn options_of(&self, pane: usize) -> &Options {
        self.runs.trace(pane).options().unwrap_or(&self.scene.panes()[pane])
    }

    /// A node's name, stressed.
    pub(super) fn mention(&self, node: W::Node) -> String {
        format!("[{}]", literal(&W::name(self, node)))
    }

    /// An entry's priority and how it comes about, such as `f = g + h = 1 + 2 = 3`.
    pub(super) fn equation(&self, entry: &Entry<W::Node>) -> String {
        let Figures { g, h, priority } = W::figures(entry, self.options());
        let [g, h, priority] = [g, h, priority].map(W::figure);
        match W::priority_name(self.options()) {
            "f" => format!(
                "f = g + {} = {g} + {h} = {priority}",
                Figures::estimate_name(self.options())
            ),
            name => format!("{name} = {priority}"),
        }
    }

    /// The neighbour that is being looked at, when the timeline goes neighbour by neighbour.
    pub(super) fn look(&self) -> Option<Look<W::Node>> {
        let position = self.position().within(self.trace().steps());
        let count = position.looks? as usize;
        self.scene.looks(self.trace(), position.step).into_iter().take(count).next_back()
    }

    pub(super) fn explain(&self) -> Explanation {
        W::explain(self).unwrap_or_else(|| self.explain_as_usual())
    }

    /// Why a pane's search cannot start, though the scene has its ends.
    pub(super) fn refusal(&self, pane: usize) -> Option<String> {
        self.scene.refusal(pane).or_else(|| match self.runs.error(pane)? {
            Error::NotStarted => None,
            error @ Error::Unhandled(..) => Some(format!(
                "{error}, so it is [off] here. A mesh knows only walls and a round unit."
            )),
            error => Some(format!("This search cannot start: {error}.")),
        })
    }

    fn explain_as_usual(&self) -> Explanation {
        let (trace, options) = (self.trace(), self.options());
        let step = self.position().step.min(trace.steps());
        let (line, sentence) = if let Some(outcome) = self.shown_outcome(trace) {
            self.ending(outcome)
        } else if let Some(refusal) = self.refusal(self.active) {
            (Line::Begin, refusal)
        } else if step == 0 {
            (
                Line::Begin,
                format!(
                    "{} {}",
                    Self::in_own_words(options.algorithm.info().summary),
                    W::invitation(self)
                ),
            )
        } else if let Some(look) = self.look() {
            self.looking(&look)
        } else if let Some(entry) = trace.expansion(step) {
            (Line::Take, self.taking(&entry, step) + &W::sequel(self, &entry, step))
        } else if let Some(work) = trace.work(step) {
            self.working(work)
        } else {
            let remedy = if self.focus().is_some_and(|focus| !W::knows(trace, focus)) {
                ", so they are being worked out again"
            } else {
                ""
            };
            (Line::Take, format!("This search is too large to keep every step's figures{remedy}."))
        };
        Explanation { line, sentence }
    }

    /// The algorithms describe themselves as they run on a grid.
    pub(super) fn in_own_words(text: &str) -> String {
        text.replace("cell", W::NOUN)
    }

    pub(super) fn describe(&self, node: W::Node) -> String {
        let what = W::describe(self, node);
        match self.trace().visit(node).at(self.position().step) {
            _ if what.ends_with('.') => what,
            CellState::Unseen => format!("{what}, not reached so far."),
            CellState::Frontier => format!("{what}, on the frontier."),
            CellState::Expanded(step) => {
                format!("{what}, expanded at step {}.", grouped(step.into()))
            }
        }
    }

    fn ending(&self, outcome: &Outcome<W::Node>) -> (Line, String) {
        let Some(cost) = outcome.cost else { return (Line::Loop, W::failure(self, outcome)) };
        let has_segments = self.options().smooth || outcome.guarantee == Guarantee::AnyAngle;
        let parts = counted(
            outcome.path.len() as u64 - 1,
            if has_segments { "straight segment" } else { "move" },
        );
        let cost = W::figure(cost);
        if outcome.status == Status::GaveUp {
            let failure = W::failure(self, outcome);
            return (
                Line::Loop,
                format!("{failure} As far as it came, it costs [{cost}] and takes {parts}."),
            );
        }
        let info = outcome.algorithm.info();
        let reached = outcome.path.last().map_or_default(|&end| W::arrival(self, end));
        let (line, arrival) = match info.expands {
            Expands::Entrances => (Line::Straighten, &*reached),
            Expands::Nothing => {
                (Line::Join, "Kept the cheaper of the two walks wherever they part")
            }
            _ if info.is_from_both_ends => {
                (Line::Arrive, "Nothing left can beat the best meeting of the two fronts")
            }
            _ if self.options().goal_test == GoalTest::Generate && outcome.path.len() > 1 => {
                (Line::Arrive, "The goal was generated, which ends the search")
            }
            _ => (Line::Arrive, &*reached),
        };
        let is_nearest = outcome.status == Status::Nearest;
        let arrival = if is_nearest {
            "The goal is out of reach, so it went [as near as it could]"
        } else {
            arrival
        };
        (line, format!("{arrival}. The path costs [{cost}] and takes {parts}."))
    }

    fn taking(&self, entry: &Entry<W::Node>, step: u32) -> String {
        let info = self.options().algorithm.info();
        let reason = info.reason.replace("{figure}", &self.equation(entry));
        let reason = reason.replace("{moves}", &counted(entry.cost as u64, "move"));
        let round = self.trace().round(step);
        let bound = round.map_or_default(|(_, bound)| {
            format!(" This round's bound is [{}].", self.bound(bound))
        });
        let side = info
            .is_from_both_ends
            .then(|| format!(" This is the search from the [{}].", entry.side));
        format!("Took {}: {reason}.{bound}{}", self.mention(entry.point), side.unwrap_or_default())
    }

    fn bound(&self, bound: f64) -> String {
        if self.options().counts_moves() { counted(bound as u64, "move") } else { W::figure(bound) }
    }

    fn looking(&self, &Look { point, cost, verdict }: &Look<W::Node>) -> (Line, String) {
        let (options, cost) = (self.options(), W::figure(cost));
        let is_bounded = self.trace().round(0).is_some() || options.depth.is_some();
        let (line, finding) = match verdict {
            Verdict::Closed if is_bounded && options.repeats == Repeats::Reopen => {
                (Line::Test, "was reached as cheaply earlier in this round".to_owned())
            }
            Verdict::Closed => {
                (Line::Test, "has been expanded already, so it is left alone".to_owned())
            }
            Verdict::CutOff(entry) if options.counts_moves() => {
                (Line::Queue, format!("is [cut off]: at {} it is too deep", self.bound(entry.cost)))
            }
            Verdict::CutOff(entry) => (
                Line::Queue,
                format!("is [cut off]: its {} is past the bound", self.equation(&entry)),
            ),
            Verdict::New(_) if is_bounded => {
                (Line::Queue, format!("is within the bound: stacked with [g = {cost}]"))
            }
            Verdict::New(entry) if self.is_reached_again(&entry) => {
                (Line::Queue, format!("is queued again, with [g = {cost}]"))
            }
            Verdict::New(_) => (Line::Queue, format!("is new: queued with [g = {cost}]")),
            Verdict::NoBetter(_) if options.counts_moves() => {
                (Line::Test, "is in the queue already".to_owned())
            }
            Verdict::Requeued { .. } if options.algorithm == Algorithm::Dfs => {
                (Line::Queue, "is still unexpanded, so it goes back on top of the stack".to_owned())
            }
            Verdict::Requeued { before, .. } => (
                Line::Queue,
                format!("has a cheaper route: [g = {cost}] beats its {}", W::figure(before.cost)),
            ),
            Verdict::NoBetter(entry) => (
                Line::Test,
                format!("keeps its g of {}, which [{cost}] does not beat", W::figure(entry.cost)),
            ),
        };
        (line, format!("{} {} {finding}.", self.node_nouns().0, self.mention(point)))
    }

    /// Whether an earlier step had queued the entry's node too.
    pub(super) fn is_reached_again(&self, entry: &Entry<W::Node>) -> bool {
        let is_earlier =
            |other: Entry<W::Node>| other.step < entry.step && other.side == entry.side;
        self.trace().history(entry.point).any(is_earlier)
    }

    fn working(&self, work: &Work) -> (Line, String) {
        let &Work::Deepen { bound } = work else { return explain_work(work) };
        let source =
            if self.options().counts_moves() { "" } else { ", the lowest f that was cut off," };
        let bound = self.bound(bound);
        (
            Line::Deepen,
            format!(
                "Nothing is left under the bound, so it grows to [{bound}]{source} and the search starts over."
            ),
        )
    }

    /// What the algorithm queues: as a successor at the head of a sentence, and as a thing to count.
    pub(super) fn node_nouns(&self) -> (&'static str, &'static str) {
        match self.options().algorithm.info().expands {
            Expands::Entrances => ("Entrance", "entrance"),
            Expands::JumpPoints => ("Jump point", "jump point"),
            Expands::Corners | Expands::Polygons | Expands::Intervals => {
                ("Next,", self.noun_of(self.active))
            }
            Expands::Cells | Expands::Segments | Expands::Nothing => ("Neighbour", W::NOUN),
        }
    }

    /// What a pane counts as it expands.
    pub(super) fn noun_of(&self, pane: usize) -> &'static str {
        match self.options_of(pane).algorithm.info().expands {
            Expands::Corners => "waypoint",
            Expands::Polygons => "polygon",
            Expands::Intervals => "interval",
            _ => W::NOUN,
        }
    }
}

/// How a rule for ties decides, to follow "goes first".
pub fn tie_rule(ties: Ties) -> String {
    match ties {
        Ties::Oldest => "since it was queued earlier".to_owned(),
        Ties::Newest => "since it was queued later".to_owned(),
        Ties::Goal | Ties::Name => ties.title().to_ascii_lowercase(),
    }
}
