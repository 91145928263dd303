//! The nodes within a cost of a start.

use vereda::{Algorithm, Options, Status};
use wasm_bindgen::prelude::*;

use super::GraphHandle;
use crate::refusal::Refusal;
use crate::{memory, needs};

/// The search looks for the limit after this many steps, and again each time that it has doubled them.
const FIRST_STEPS: u64 = 16;

#[wasm_bindgen]
impl GraphHandle {
    /// `[node, cost, parent, …]`, cheapest first. The start is its own parent.
    pub fn range(&mut self, start: u32, max_cost: f64) -> Result<Vec<f64>, Refusal> {
        let Self { network, searcher, .. } = self;
        memory::check_lasting(2 * needs::of_graph(network.graph()))?;
        // Estimates have a say in how sums are rounded, so the last query's must go.
        network.use_estimates(&[])?;
        searcher.keep_order(true);
        searcher.start_in(network, start, &[], &Options::new(Algorithm::Dijkstra))?;
        let mut reached = Vec::new();
        loop {
            let taken = searcher.outcome().expanded;
            let status = searcher.advance_in(network, taken.max(FIRST_STEPS))?.status;
            for node in searcher.order_in(network).skip(taken as usize) {
                let cost = searcher.cost_in(network, &node).filter(|&cost| cost <= max_cost);
                let Some(cost) = cost else { return Ok(reached) };
                let parent = searcher.parent_in(network, &node).unwrap_or(node);
                reached.extend([node.into(), cost, parent.into()]);
            }
            if status != Status::Searching {
                return Ok(reached);
            }
        }
    }
}
