//! The searches of a graph, whole or spread over several calls.

use vereda::Searcher;
use vereda::trace::Trace;
use wasm_bindgen::prelude::*;

use super::{GraphHandle, Network};
use crate::options::Settings;
use crate::refusal::Refusal;
use crate::reply::{self, Address};

#[wasm_bindgen]
impl GraphHandle {
    pub fn find(
        &mut self,
        start: u32,
        goals: &[u32],
        estimates: &[f64],
        settings: &Settings,
    ) -> Result<Address, Refusal> {
        self.network.use_estimates(estimates)?;
        self.searcher.start_in(&self.network, start, goals, &settings.options)?;
        advance(&mut self.searcher, &self.network, u64::MAX, settings.trace().as_deref_mut())
    }
}

#[wasm_bindgen]
pub struct GraphSearchHandle {
    searcher: Searcher<u32>,
    estimates: Vec<f64>,
    trace: Option<Box<Trace<u32>>>,
}

#[wasm_bindgen]
impl GraphSearchHandle {
    pub fn start(
        owner: &mut GraphHandle,
        start: u32,
        goals: &[u32],
        estimates: Vec<f64>,
        settings: &Settings,
    ) -> Result<Self, Refusal> {
        owner.spare.start_in(&owner.network, start, goals, &settings.options)?;
        Ok(Self { searcher: std::mem::take(&mut owner.spare), estimates, trace: settings.trace() })
    }

    /// `steps` may be infinite.
    pub fn advance(&mut self, owner: &mut GraphHandle, steps: f64) -> Result<Address, Refusal> {
        owner.network.use_estimates(&self.estimates)?;
        advance(&mut self.searcher, &owner.network, steps as u64, self.trace.as_deref_mut())
    }

    /// Ends the search, and leaves its memory for the next one.
    pub fn retire(self, owner: &mut GraphHandle) {
        owner.spare = self.searcher;
    }
}

fn advance(
    searcher: &mut Searcher<u32>,
    network: &Network,
    steps: u64,
    trace: Option<&mut Trace<u32>>,
) -> Result<Address, Refusal> {
    match trace {
        Some(trace) => reply::outcome(searcher.record_in(network, steps, trace)?, Some(trace)),
        None => reply::outcome(searcher.advance_in(network, steps)?, None),
    }
}
