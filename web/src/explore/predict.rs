//! The user picks the node that will be expanded next, and learns why that was right or wrong.

use vereda::trace::{CellState, Entry};
use vereda::{Expands, FrontierKind, GoalTest, Ties};
use vereda_formats::Position;
use vereda_picture::{Palette, Stroke};

use super::explain::tie_rule;
use super::{Explore, World};
use crate::shell::playback::Transport;

/// How many of the frontier's first nodes are listed, and kept in sight.
pub const CANDIDATES: usize = 12;

pub struct Verdict<N> {
    pub node: N,
    pub is_right: bool,
    /// `[` and `]` mark stress.
    pub sentence: String,
    /// The step that was shown after the guess.
    step: u32,
}

pub struct Guesses<N> {
    pub made: u32,
    pub right: u32,
    pub latest: Option<Verdict<N>>,
}

impl<N> Default for Guesses<N> {
    fn default() -> Self {
        Self { made: 0, right: 0, latest: None }
    }
}

impl<W: World> Explore<W> {
    /// What came of the last guess, while it is still about the step shown.
    pub(super) fn verdict(&self) -> Option<&Verdict<W::Node>> {
        let latest = self.guesses.latest.as_ref();
        latest.filter(|verdict| W::is_predicting(self) && verdict.step == self.position().step)
    }

    /// How a pane marks the node of the last guess, and the one that is inspected.
    pub(super) fn marks(
        &self,
        pane: usize,
        palette: &Palette,
    ) -> impl Iterator<Item = (W::Node, Stroke)> {
        let guess = self.verdict().filter(|_| pane == self.active).map(|verdict| {
            let stroke = if verdict.is_right {
                Stroke::solid(palette.start, 3.0)
            } else {
                Stroke::dashed(palette.path, 3.0)
            };
            (verdict.node, stroke)
        });
        guess
            .into_iter()
            .chain(self.inspected.map(|node| (node, Stroke::solid(palette.accent, 2.5))))
    }

    /// The next step that expands anything, and what it takes.
    fn upcoming(&self) -> Option<(u32, Entry<W::Node>)> {
        let trace = self.trace();
        let step =
            (self.position().step + 1..=trace.steps()).find(|&step| trace.work(step).is_none())?;
        Some((step, trace.expansion(step)?))
    }

    /// Pauses where there is a choice to make.
    pub(super) fn begin_predicting(&mut self) {
        let step = self.position().step;
        self.transport(Transport::Seek(if step == 0 || step >= self.trace().steps() {
            1
        } else {
            step
        }));
        let Some((step, _)) = self.upcoming() else { return };
        self.scene.set_position(Position::at(step - 1));
        W::reveal_frontier(self);
    }

    /// The entry as which a node waits for the next expansion, if it does.
    pub(super) fn waiting(&self, node: W::Node) -> Option<Entry<W::Node>> {
        let (step, next) = self.upcoming()?;
        self.trace().waiting(node, step - 1, next.side)
    }

    pub(super) fn guess(&mut self, node: W::Node) -> Result<(), String> {
        let (step, next) =
            self.upcoming().ok_or(match self.options().algorithm.info().expands {
                Expands::Nothing => {
                    "the rectangles walker has no frontier to pick from: choose another algorithm"
                }
                _ if self.trace().steps() > 0 && !self.trace().has_entries() => {
                    "this search is too large to predict"
                }
                _ => "the search expands nothing more: step back to predict",
            })?;
        let (name, noun) = (self.mention(node), self.noun_of(self.active));
        let (is_right, sentence) = match (self.waiting(node), self.trace().visit(node).at(step - 1))
        {
            (Some(_), _) if W::skips_queue(self, &next, step) => (
                node == next.point,
                "The last step made only one interval, which goes next whatever its f.".to_owned(),
            ),
            (Some(guess), _) => self.compare(&guess, &next),
            (None, CellState::Expanded(_)) => {
                (false, format!("{name} has been expanded already. Pick a {noun} of the frontier."))
            }
            (None, _) => (
                false,
                format!("{name} is not on the frontier, and only those {noun}s can be expanded."),
            ),
        };
        if is_right {
            self.transport(Transport::Seek(step));
            W::reveal_frontier(self);
        }
        self.guesses.made += 1;
        self.guesses.right += u32::from(is_right);
        let sentence =
            format!("[{}] {sentence}", if is_right { "Right." } else { "Not this one." });
        self.guesses.latest =
            Some(Verdict { node, is_right, sentence, step: self.position().step });
        Ok(())
    }

    /// Whether `guess`, which is on the frontier, may go as soon as `next`, and why. Under the default
    /// ties, figures that look the same count as a tie.
    fn compare(&self, guess: &Entry<W::Node>, next: &Entry<W::Node>) -> (bool, String) {
        let options = self.options();
        let [own, best] = [guess, next].map(|entry| W::figures(entry, options).priority);
        let [node, winner] = [guess, next].map(|entry| self.mention(entry.point));
        let figure = format!("[{}]", self.equation(guess));
        let is_stack = options.frontier() == FrontierKind::Stack;
        let among = if is_stack { "of those stacked last" } else { "on the frontier" };
        let path = self.trace().outcome().map_or(&[][..], |outcome| &outcome.path);
        if options.goal_test == GoalTest::Generate && path.last() == Some(&next.point) {
            (
                guess.point == next.point,
                "A goal has been generated, and goes before all else.".to_owned(),
            )
        } else if guess.point == next.point {
            (true, format!("{node} has [{}], the lowest {among}.", self.equation(next)))
        } else if guess.side != next.side {
            (
                false,
                format!(
                    "{node} waits on the {}'s frontier, and it is the {}'s turn.",
                    guess.side, next.side
                ),
            )
        } else if is_stack && guess.step != next.step {
            (false, format!("{node} is on the stack, but under others that were stacked later."))
        } else if own > best {
            let (name, best) = (W::priority_name(options), W::figure(best));
            (
                false,
                format!(
                    "{node} has {figure}, but another {} has {name} = {best}.",
                    self.noun_of(self.active)
                ),
            )
        } else if options.ties == Ties::Goal {
            (
                true,
                format!(
                    "{node} has {figure}, as low as any. The search broke the tie for {}.",
                    winner.replace(['[', ']'], "")
                ),
            )
        } else if options.frontier() == FrontierKind::Queue && guess.step != next.step {
            (false, format!("{node} is in the queue, but behind others that have waited longer."))
        } else {
            (
                false,
                format!(
                    "{node} has {figure}, but it ties with another, which goes first {}.",
                    tie_rule(options.ties)
                ),
            )
        }
    }
}
