//! Records each pane's search and then times it, a slice at a time, with one searcher.

use vereda::trace::Trace;
use vereda::{Algorithm, Guarantee, Options, Rect, Searcher, Status};
use vereda_formats::Scene;

use crate::shell::now;

/// A quick search is repeated for this many milliseconds a sample, since the browser's clock is coarse.
const SAMPLE: f64 = 1.5;
/// The best sample counts, since the browser compiles as it goes. Sampling ends after this many milliseconds.
const SAMPLING: f64 = 25.0;

/// The part of a trace whose figures are wanted.
#[derive(Clone, Copy)]
pub struct Focus {
    pub pane: usize,
    pub step: u32,
    pub area: Rect,
}

/// Of one pane's search, untraced.
#[derive(Clone, Copy, Default)]
struct Timing {
    /// The milliseconds and the runs of the sample in hand.
    sample: (f64, u32),
    spent: f64,
    best: Option<f64>,
}

#[derive(Default)]
pub struct Runs {
    searcher: Searcher,
    traces: Vec<Trace>,
    timings: Vec<Timing>,
    /// How many searches have ended: each pane's traced, the one for `shortest`, and each pane's timed.
    ended: usize,
    /// Whether the searcher has started the next one.
    is_under_way: bool,
    shortest: Option<f64>,
    generation: u64,
    has_begun: bool,
    pub is_halted: bool,
}

impl Runs {
    /// The traces share one budget.
    pub fn restart(&mut self, panes: usize) {
        self.traces = vec![Trace::with_budget(Trace::BUDGET / panes); panes];
        self.timings = vec![Timing::default(); panes];
        (self.ended, self.is_under_way, self.is_halted, self.shortest) = (0, false, false, None);
        self.generation += 1;
    }

    /// Changes with every restart.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Whether any search has ever run.
    pub fn has_begun(&self) -> bool {
        self.has_begun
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
        self.timings[pane].best.filter(|_| self.ended > self.traces.len() + 1 + pane)
    }

    /// Whether a trace that outgrew its budget has yet to work out these figures again.
    pub fn is_recalling(&self, focus: Option<Focus>) -> bool {
        self.is_complete()
            && focus.is_some_and(|Focus { pane, step, area }| !self.traces[pane].knows(step, area))
    }

    /// A scene's ends and options are valid, so no search fails.
    pub fn work(&mut self, scene: &Scene, focus: Option<Focus>, in_time: &dyn Fn() -> bool) {
        self.has_begun = true;
        while in_time() {
            if let Some(Focus { pane, step, area }) = focus.filter(|_| self.is_recalling(focus)) {
                // That takes the searcher, so a search being timed begins again.
                self.is_under_way = false;
                if let Some(timing) = self.timed_pane().and_then(|pane| self.timings.get_mut(pane))
                {
                    *timing = Timing::default();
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
            return self.time_more(scene, pane);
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
    fn time_more(&mut self, scene: &Scene, pane: usize) -> Result<bool, vereda::Error> {
        const STEPS: u32 = 1024;
        let (began, timing) = (now(), &mut self.timings[pane]);
        let mut has_ended = false;
        for _ in 0..(STEPS / (self.traces[pane].steps() + 16)).max(1) {
            has_ended = self.searcher.advance_exhaustively(&scene.grid, STEPS.into())?.status
                != Status::Searching;
            if has_ended {
                timing.sample.1 += 1;
                self.searcher.start(&scene.grid, scene.start, scene.goal, &scene.panes[pane])?;
            }
        }
        timing.sample.0 += now() - began;
        if has_ended && timing.sample.0 >= SAMPLE {
            let (milliseconds, runs) = std::mem::take(&mut timing.sample);
            timing.spent += milliseconds;
            timing.best = Some(timing.best.unwrap_or(f64::MAX).min(milliseconds / f64::from(runs)));
        }
        Ok(timing.spent >= SAMPLING)
    }
}
