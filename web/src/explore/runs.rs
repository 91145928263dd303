//! Records each pane's search and then times it, a slice at a time, with one searcher.

use vereda::trace::Trace;
use vereda::{Error, Expands, Guarantee, Rect, Searcher, Status};
use vereda_lab::Timing;

use super::world::{Purpose, World};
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

pub struct Runs<N> {
    searcher: Searcher<N>,
    traces: Vec<Trace<N>>,
    /// Of each pane's search, untraced.
    timings: Vec<Timing>,
    /// How many searches have ended: every pane's traced, then every pane's for `shortest`, and then
    /// every pane's timed.
    ended: usize,
    /// Whether the searcher has started the next one.
    is_under_way: bool,
    /// By pane.
    shortest: Vec<Option<f64>>,
    /// By pane: why its search could not be recorded.
    errors: Vec<Option<Error>>,
    generation: u64,
    pub is_halted: bool,
}

impl<N> Default for Runs<N> {
    fn default() -> Self {
        Self {
            searcher: Searcher::new(),
            traces: Vec::new(),
            timings: Vec::new(),
            ended: 0,
            is_under_way: false,
            shortest: Vec::new(),
            errors: Vec::new(),
            generation: 0,
            is_halted: false,
        }
    }
}

impl<N: Clone> Runs<N> {
    /// The traces share one budget.
    pub fn restart(&mut self, panes: usize) {
        self.traces = vec![Trace::with_budget(Trace::BUDGET / panes); panes];
        self.timings = vec![Timing::new(CLOCK, BATCHES); panes];
        self.shortest = vec![None; panes];
        self.errors = vec![None; panes];
        self.ended = 0;
        self.is_under_way = false;
        self.is_halted = false;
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
        self.ended < 3 * self.traces.len() && !self.is_halted
    }

    pub fn trace(&self, pane: usize) -> &Trace<N> {
        &self.traces[pane]
    }

    pub fn traces(&self) -> impl Iterator<Item = &Trace<N>> {
        self.traces.iter()
    }

    /// The longest search's steps, as far as they are recorded.
    pub fn length(&self) -> u32 {
        self.traces().map(Trace::steps).max().unwrap_or_default()
    }

    /// The cost of the shortest path in a pane, once known.
    pub fn shortest(&self, pane: usize) -> Option<f64> {
        self.shortest[pane]
    }

    pub fn error(&self, pane: usize) -> Option<&Error> {
        self.errors[pane].as_ref()
    }

    /// The milliseconds that a pane's search takes untraced, once known.
    pub fn time(&self, pane: usize) -> Option<f64> {
        self.timings[pane].result()
    }

    /// Whether a trace that outgrew its budget has yet to work out these figures again.
    pub fn is_recalling<W: World<Node = N>>(&self, focus: Option<Focus>) -> bool {
        self.is_complete() && focus.is_some_and(|focus| !W::knows(&self.traces[focus.pane], focus))
    }

    /// A search that cannot start, for want of ends, counts as ended.
    pub fn work<W: World<Node = N>>(
        &mut self,
        scene: &W,
        focus: Option<Focus>,
        in_time: &dyn Fn() -> bool,
    ) {
        while in_time() {
            if let Some(focus) = focus.filter(|_| self.is_recalling::<W>(focus)) {
                // That takes the searcher, so a search being timed begins again.
                self.is_under_way = false;
                if let Some(timing) = self.timed_pane().and_then(|pane| self.timings.get_mut(pane))
                {
                    *timing = Timing::new(CLOCK, BATCHES);
                }
                scene.recall(&mut self.searcher, &mut self.traces[focus.pane], focus);
            } else if !self.is_working() {
                break;
            } else if let ending @ (Ok(true) | Err(_)) = self.advance(scene) {
                if let Some(slot) = self.errors.get_mut(self.ended) {
                    *slot = ending.err();
                }
                self.ended += 1;
                self.is_under_way = false;
            }
        }
    }

    fn timed_pane(&self) -> Option<usize> {
        self.ended.checked_sub(2 * self.traces.len())
    }

    /// Returns whether the search in hand has ended.
    fn advance(&mut self, scene: &impl World<Node = N>) -> Result<bool, Error> {
        let panes = self.traces.len();
        let (pane, is_answering) = (self.ended % panes, self.ended / panes == 1);
        let is_asked_before = || (0..pane).any(|other| scene.is_same_query(pane, other));
        if is_answering && (self.shortest[pane].is_some() || is_asked_before()) {
            return Ok(true);
        }
        if !std::mem::replace(&mut self.is_under_way, true) {
            let options = if is_answering { scene.exact(pane) } else { scene.panes()[pane] };
            scene.start(&mut self.searcher, pane, &options, self.ended < panes)?;
            return Ok(false);
        }
        if self.timed_pane().is_some() {
            return Ok(self.errors[pane].is_some() || self.time_more(scene, pane));
        }
        // One step may build a cluster or a page of jumps, or close a large rectangle.
        let steps = match self.searcher.outcome().algorithm.info().expands {
            Expands::Entrances | Expands::Corners => 2,
            Expands::JumpPoints | Expands::Segments | Expands::Nothing => 32,
            Expands::Cells | Expands::Polygons | Expands::Intervals => 512,
        };
        let purpose =
            self.traces.get_mut(self.ended).map_or(Purpose::Answering, Purpose::Recording);
        let outcome = scene.advance(&mut self.searcher, steps, purpose)?;
        let is_exact =
            matches!(outcome.guarantee, Guarantee::Shortest | Guarantee::ShortestAtAnyAngle);
        if is_exact && outcome.status == Status::Found {
            for other in (0..panes).filter(|&other| scene.is_same_query(pane, other)) {
                self.shortest[other] = self.shortest[other].or(outcome.cost);
            }
        }
        Ok(outcome.status != Status::Searching)
    }

    /// Recording has built the indexes that the search needs. Short searches run several to a reading
    /// of the clock, which would otherwise take longer than they do.
    fn time_more(&mut self, scene: &impl World<Node = N>, pane: usize) -> bool {
        // A waypoint may look across the whole map.
        let steps = if scene.panes()[pane].algorithm.info().expands == Expands::Corners {
            32
        } else {
            1024
        };
        let repeats = (steps / (self.traces[pane].steps() + 16)).max(1);
        self.timings[pane].add(|| {
            let mut runs = 0;
            for _ in 0..repeats {
                let outcome = scene.advance(&mut self.searcher, steps.into(), Purpose::Timing);
                if !outcome.is_ok_and(|outcome| outcome.status == Status::Searching) {
                    runs += 1;
                    scene.start(&mut self.searcher, pane, &scene.panes()[pane], true).ok();
                }
            }
            runs
        });
        self.timings[pane].result().is_some()
    }
}
