//! Records each pane's search, a slice at a time, with one searcher.

use vereda::trace::Trace;
use vereda::{Algorithm, Guarantee, Options, Searcher, Status};
use vereda_formats::Scene;

#[derive(Default)]
pub struct Runs {
    searcher: Searcher,
    traces: Vec<Trace>,
    /// Stands in for a pane whose turn has not come.
    blank: Trace,
    /// How many searches have ended: the panes' in order, and then the one for `shortest`.
    ended: usize,
    /// Whether the searcher has started the next one.
    is_under_way: bool,
    shortest: Option<f64>,
    generation: u64,
    has_begun: bool,
    pub is_halted: bool,
}

impl Runs {
    /// The traces share one budget, and keep their memory while there are as many of them.
    pub fn restart(&mut self, panes: usize) {
        if self.traces.len() != panes {
            self.traces = vec![Trace::with_budget(Trace::BUDGET / panes); panes];
        }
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
        self.ended <= self.traces.len() && !self.is_halted
    }

    pub fn trace(&self, pane: usize) -> &Trace {
        let is_fresh = pane < self.ended + usize::from(self.is_under_way);
        self.traces.get(pane).filter(|_| is_fresh).unwrap_or(&self.blank)
    }

    pub fn traces(&self) -> impl Iterator<Item = &Trace> {
        (0..self.traces.len()).map(|pane| self.trace(pane))
    }

    /// The longest search's steps, as far as they are recorded.
    pub fn length(&self) -> u32 {
        self.traces().map(Trace::steps).max().unwrap_or_default()
    }

    /// The cost of the shortest path, once known.
    pub fn shortest(&self) -> Option<f64> {
        self.shortest
    }

    pub fn work(&mut self, scene: &Scene, in_time: &dyn Fn() -> bool) {
        self.has_begun = true;
        while self.is_working() && in_time() {
            if self.advance(scene).unwrap_or(true) {
                (self.ended, self.is_under_way) = (self.ended + 1, false);
            }
        }
    }

    /// Returns whether the search has ended. A scene's ends and options are valid, so none fails.
    fn advance(&mut self, scene: &Scene) -> Result<bool, vereda::Error> {
        let exact = Options { rules: scene.rules(), ..Options::default() };
        let options = scene.panes.get(self.ended).unwrap_or(&exact);
        let trace = self.traces.get_mut(self.ended);
        if trace.is_none() && self.shortest.is_some() {
            return Ok(true);
        }
        if !std::mem::replace(&mut self.is_under_way, true) {
            self.searcher.start(&scene.grid, scene.start, scene.goal, options)?;
        }
        // One step may build a cluster or a page of jumps, or close a large rectangle.
        let steps = match self.searcher.outcome().algorithm {
            Algorithm::Hpa | Algorithm::Auto => 2,
            Algorithm::Jps | Algorithm::JpsPlus | Algorithm::Rectangles | Algorithm::Theta => 32,
            _ => 512,
        };
        let outcome = match trace {
            Some(trace) => self.searcher.record(&scene.grid, steps, trace)?,
            None => self.searcher.advance(&scene.grid, steps)?,
        };
        if (outcome.guarantee, outcome.status) == (Guarantee::Shortest, Status::Found) {
            self.shortest = self.shortest.or(outcome.cost);
        }
        Ok(outcome.status != Status::Searching)
    }
}
