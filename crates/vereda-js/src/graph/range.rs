//! The nodes within a cost of a start.

use vereda::trace::Trace;
use vereda::{Algorithm, Options};
use wasm_bindgen::prelude::*;

use super::GraphHandle;
use crate::refusal::Refusal;

/// The search goes at most this many steps past the limit.
const SLICE: u64 = 32;

#[wasm_bindgen]
impl GraphHandle {
    /// `[node, cost, parent, …]`, cheapest first. The start is its own parent.
    pub fn range(&mut self, start: u32, max_cost: f64) -> Result<Vec<f64>, Refusal> {
        // Estimates have a say in how sums are rounded, so the last query's must go.
        self.network.use_estimates(&[])?;
        self.searcher.start_in(&self.network, start, &[], &Options::new(Algorithm::Dijkstra))?;
        // The graph's own limits bound this trace, since each node is expanded once.
        let mut trace = Trace::with_budget(usize::MAX);
        let mut reached = Vec::new();
        for step in 1.. {
            if step > trace.steps() {
                self.searcher.record_in(&self.network, SLICE, &mut trace)?;
            }
            let taken = (step <= trace.steps()).then(|| trace.expansion(step)).flatten();
            let Some(entry) = taken.filter(|entry| entry.cost <= max_cost) else { break };
            reached.extend([entry.point.into(), entry.cost, entry.parent.unwrap_or(start).into()]);
        }
        Ok(reached)
    }
}
