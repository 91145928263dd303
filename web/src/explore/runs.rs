//! Records each pane's search and then times it, a slice at a time, with one searcher.

use vereda::trace::Trace;
use vereda::{Algorithm, Guarantee, Options, Rect, Searcher, Status};
use vereda_formats::Scene;
use vereda_lab::Timing;

use crate::shell::CLOCK;

/// More than Lab takes, since the browser may still be compiling the search.
const BATCHES: u32 = 8;

/// The part of a trace whose figures are wanted.
#[derive(Clone, Copy)]
pub struct Focus {
    pub pane: usize,
    pub step: u32,
    pub area: Rect,
}

#[derive(Default)]
pub struct Runs {
    searcher: Searcher,
    traces: Vec<Trace>,
    /// Of each pane's search, untraced.
    timings: Vec<Timing>,
    /// How many searches have ended: each pane's traced, the one for `shortest`, and each pane's timed.
    ended: usize,
    /// Whether the searcher has started the next one.
    is_under_way: bool,
    shortest: Option<f64>,
    generation: u64,
    pub is_halted: bool,
}

impl Runs {
    /// The traces share one budget.
    pub fn restart(&mut self, panes: usize) {
        self.traces = vec![Trace::with_budget(Trace::BUDGET / panes); panes];
        self.timings = vec![Timing::new(CLOCK, BATCHES); panes];
        (self.ended, self.is_under_way, self.is_halted, self.shortest) = (0, false, false, None);
        self.generation += 1;
    }

    /// Changes with every restart.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Whether every pane's search is recorded to its end.
    pub fn is_complete(&self) -> bool {
        self.ended >= self.traces.len()
    }

    pub fn is_working(&self) -> bool {
        self.ended <= 2 * self.traces.len() && !self.is_halted
    }

    pub fn trace(&self, pane: usize) -> &Trace {
        &self.traces[pane]
    }

    pub fn traces(&self) -> impl Iterator<Item = &Trace> {
        self.traces.iter()
    }

    /// The longest search's steps, as far as they are recorded.
    pub fn length(&self) -> u32 {
        self.traces().map(Trace::steps).max().unwrap_or_default()
    }

    /// The cost of the shortest path, once known.
    pub fn shortest(&self) -> Option<f64> {
        self.shortest
    }

    /// The milliseconds that a pane's search takes untraced, once known.
    pub fn time(&self, pane: usize) -> Option<f64> {
        self.timings[pane].result()
    }

    /// Whether a trace that outgrew its budget has yet to work out these figures again.
    pub fn is_recalling(&self, focus: Option<Focus>) -> bool {
        self.is_complete()
            && focus.is_some_and(|Focus { pane, step, area }| !self.traces[pane].knows(step, area))
    }

    /// A scene's ends and options are valid, so no search fails.
    pub fn work(&mut self, scene: &Scene, focus: Option<Focus>, in_time: &dyn Fn() -> bool) {
        while in_time() {
            if let Some(Focus { pane, step, area }) = focus.filter(|_| self.is_recalling(focus)) {
                // That takes the searcher, so a search being timed begins again.
                self.is_under_way = false;
                if let Some(timing) = self.timed_pane().and_then(|pane| self.timings.get_mut(pane))
                {
                    *timing = Timing::new(CLOCK, BATCHES);
                }
                self.searcher.recall(&scene.grid, 2048, &mut self.traces[pane], step, area).ok();
            } else if !self.is_working() {
                break;
            } else if self.advance(scene).unwrap_or(true) {
                (self.ended, self.is_under_way) = (self.ended + 1, false);
            }
        }
    }

    fn timed_pane(&self) -> Option<usize> {
        self.ended.checked_sub(self.traces.len() + 1)
    }

    /// Returns whether the search in hand has ended.
    fn advance(&mut self, scene: &Scene) -> Result<bool, vereda::Error> {
        let (exact, timed) =
            (Options { rules: scene.rules(), ..Options::default() }, self.timed_pane());
        let options = scene.panes.get(timed.unwrap_or(self.ended)).unwrap_or(&exact);
        if self.ended == self.traces.len() && self.shortest.is_some() {
            return Ok(true);
        }
        if !std::mem::replace(&mut self.is_under_way, true) {
            self.searcher.start(&scene.grid, scene.start, scene.goal, options)?;
            // On a large map each of these builds an index, which is a frame's work of its own.
            if self.ended < self.traces.len() {
                scene.grid.path_cost(&[scene.start], options.rules);
            } else {
                scene.grid.connects(scene.start, scene.goal, options.rules);
            }
            return Ok(false);
        }
        if let Some(pane) = timed {
            return Ok(self.time_more(scene, pane));
        }
        // One step may build a cluster or a page of jumps, or close a large rectangle.
        let steps = match self.searcher.outcome().algorithm {
            Algorithm::Hpa | Algorithm::Auto => 2,
            Algorithm::Jps | Algorithm::JpsPlus | Algorithm::Rectangles | Algorithm::Theta => 32,
            _ => 512,
        };
        let outcome = match self.traces.get_mut(self.ended) {
            Some(trace) => self.searcher.record(&scene.grid, steps, trace)?,
            None => self.searcher.advance(&scene.grid, steps)?,
        };
        if (outcome.guarantee, outcome.status) == (Guarantee::Shortest, Status::Found) {
            self.shortest = self.shortest.or(outcome.cost);
        }
        Ok(outcome.status != Status::Searching)
    }

    /// Recording has built the indexes that the search needs. Short searches run several to a reading
    /// of the clock, which would otherwise take longer than they do.
    fn time_more(&mut self, scene: &Scene, pane: usize) -> bool {
        const STEPS: u32 = 1024;
        let repeats = (STEPS / (self.traces[pane].steps() + 16)).max(1);
        self.timings[pane].add(|| {
            let mut runs = 0;
            for _ in 0..repeats {
                let outcome = self.searcher.advance_exhaustively(&scene.grid, STEPS.into());
                if !outcome.is_ok_and(|outcome| outcome.status == Status::Searching) {
                    runs += 1;
                    self.searcher
                        .start(&scene.grid, scene.start, scene.goal, &scene.panes[pane])
                        .ok();
                }
            }
            runs
        });
        self.timings[pane].result().is_some()
    }
}
