//! The user picks the cell that will be expanded next, and learns why that was right or wrong.

use vereda::trace::{CellState, Entry};
use vereda::{Algorithm, Options, Point, Rect, WALL};
use vereda_formats::Position;
use vereda_picture::Figures;

use super::{Explore, Tool, centre};
use crate::shell::playback::Transport;

/// A finger that misses the frontier by fewer pixels than this is taken to have meant it.
const SLIP: f64 = 9.0;
/// Predicting zooms in on the frontier and the goal, until a cell is this large.
const TAPPABLE_SCALE: f64 = 22.0;

/// How many of the frontier's first cells are listed, and kept in sight.
pub const CANDIDATES: usize = 12;

pub struct Verdict {
    pub cell: Point,
    pub is_right: bool,
    /// `[` and `]` mark stress.
    pub sentence: String,
    /// The step that was shown after the guess.
    step: u32,
}

#[derive(Default)]
pub struct Guesses {
    pub made: u32,
    pub right: u32,
    pub latest: Option<Verdict>,
}

/// Whether `guess`, which is on the frontier, may go as soon as `next`, and why. Figures that look
/// the same count as a tie.
fn compare(options: &Options, guess: &Entry, next: &Entry) -> (bool, String) {
    let (algorithm, name, point) =
        (options.algorithm, Figures::priority_name(options), guess.point);
    let [own, best] = [guess, next].map(|entry| Figures::of(entry, options).priority);
    let figure = format!("[{}]", Figures::of(guess, options).equation(options));
    let is_stack = matches!(algorithm, Algorithm::Dfs | Algorithm::Ida);
    let among = if is_stack { "of the cells stacked last" } else { "on the frontier" };
    if point == next.point {
        (true, format!("[{point}] has {figure}, the lowest {among}."))
    } else if guess.side != next.side {
        (
            false,
            format!(
                "[{point}] waits on the {}'s frontier, and it is the {}'s turn.",
                guess.side, next.side
            ),
        )
    } else if is_stack && guess.step != next.step {
        (false, format!("[{point}] is on the stack, but under cells that were stacked later."))
    } else if own <= best {
        (
            true,
            format!(
                "[{point}] has {figure}, as low as any. The search broke the tie for {}.",
                next.point
            ),
        )
    } else {
        (false, format!("[{point}] has {figure}, but another cell has {name} = {best:.2}."))
    }
}

impl Explore {
    pub(super) fn is_predicting(&self) -> bool {
        self.editor.tool == Tool::Predict
    }

    /// What came of the last guess, while it is still about the step shown.
    pub(super) fn verdict(&self) -> Option<&Verdict> {
        self.guesses
            .latest
            .as_ref()
            .filter(|verdict| self.is_predicting() && verdict.step == self.position().step)
    }

    /// The next step that expands anything, and what it takes.
    fn upcoming(&self) -> Option<(u32, Entry)> {
        let trace = self.trace();
        let step =
            (self.position().step + 1..=trace.steps()).find(|&step| trace.work(step).is_none())?;
        Some((step, trace.expansion(step)?))
    }

    /// Pauses where there is a choice to make, with the frontier large enough to tap.
    pub(super) fn begin_predicting(&mut self) {
        let step = self.position().step;
        self.transport(Transport::Seek(if step == 0 || step >= self.trace().steps() {
            1
        } else {
            step
        }));
        let Some((step, _)) = self.upcoming() else { return };
        self.scene.position = Position::at(step - 1);
        self.reveal_frontier();
    }

    /// Shows the goal and the next cell, among the others that come soon so that the camera gives
    /// nothing away. A view that the user chose and that shows them all stays.
    fn reveal_frontier(&mut self) {
        let (_, soon) = self.trace().frontier(self.position().step, CANDIDATES);
        let block = soon
            .iter()
            .map(|entry| Rect::cell(entry.point))
            .fold(Rect::cell(self.scene.goal), Rect::union);
        let view = self.camera.view();
        let is_in_sight = view.visible(block.grown(1)) == block.grown(1);
        if !is_in_sight || (self.camera.is_fitted() && view.scale < TAPPABLE_SCALE) {
            let Rect { left, top, right, bottom } = block.grown(3);
            let [least, most] =
                [(left, top), (right, bottom)].map(|corner| centre(corner.into()) - 0.5);
            self.camera.frame(least, most, TAPPABLE_SCALE);
        }
    }

    pub(super) fn guess(&mut self, tapped: Point) -> Result<(), String> {
        let (trace, algorithm) = (self.trace(), self.options().algorithm);
        let (step, next) = self.upcoming().ok_or(match algorithm {
            Algorithm::Rectangles => {
                "the rectangles walker has no frontier to pick from: choose another algorithm"
            }
            _ if !trace.has_entries() => "this search is too large to predict",
            _ => "the search expands nothing more: step back to predict",
        })?;
        let waiting = |cell: Point| trace.waiting(cell, step - 1, next.side);
        let around =
            Rect::cell(tapped).grown((SLIP / self.camera.view().scale).min(12.0) as i32).points();
        let cell = around
            .filter(|&cell| waiting(cell).is_some())
            .min_by_key(|cell| cell.distance_squared(tapped))
            .unwrap_or(tapped);
        let (is_right, sentence) = match (waiting(cell), trace.visit(cell).at(step - 1)) {
            (Some(guess), _) => compare(self.options(), &guess, &next),
            _ if self.scene.grid.get(cell).is_none() => return Ok(()),
            _ if self.scene.grid.get(cell) == Some(WALL) => {
                (false, format!("[{cell}] is a wall. Pick a cell of the frontier."))
            }
            (None, CellState::Expanded(_)) => {
                (false, format!("[{cell}] has been expanded already. Pick a cell of the frontier."))
            }
            (None, _) => (
                false,
                format!("[{cell}] is not on the frontier, and only those cells can be expanded."),
            ),
        };
        if is_right {
            self.transport(Transport::Seek(step));
            self.reveal_frontier();
        }
        self.guesses.made += 1;
        self.guesses.right += u32::from(is_right);
        let sentence =
            format!("[{}] {sentence}", if is_right { "Right." } else { "Not this one." });
        self.guesses.latest =
            Some(Verdict { cell, is_right, sentence, step: self.position().step });
        Ok(())
    }
}
