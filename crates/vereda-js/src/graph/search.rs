//! The searches of a graph, whole or spread over several calls.

use vereda::Searcher;
use wasm_bindgen::prelude::*;

use super::{GraphHandle, Network};
use crate::needs::Needs;
use crate::options::Settings;
use crate::refusal::Refusal;
use crate::reply::{self, Address};
use crate::{memory, slices};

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
        let query = Query::start(&mut self.searcher, &self.network, start, goals, settings)?;
        query.advance(&mut self.searcher, &self.network, u64::MAX)
    }
}

#[wasm_bindgen]
pub struct GraphSearchHandle {
    searcher: Searcher<u32>,
    estimates: Vec<f64>,
    query: Query,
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
        let query = Query::start(&mut owner.spare, &owner.network, start, goals, settings)?;
        Ok(Self { searcher: std::mem::take(&mut owner.spare), estimates, query })
    }

    /// `steps` may be infinite.
    pub fn advance(&mut self, owner: &mut GraphHandle, steps: f64) -> Result<Address, Refusal> {
        owner.network.use_estimates(&self.estimates)?;
        self.query.advance(&mut self.searcher, &owner.network, steps as u64)
    }

    /// Ends the search, and leaves its memory for the next one.
    pub fn retire(self, owner: &mut GraphHandle) {
        owner.spare = self.searcher;
    }
}

/// What a search's later calls must know of its options.
#[derive(Clone, Copy)]
struct Query {
    options: vereda::Options,
    wants_order: bool,
}

impl Query {
    fn start(
        searcher: &mut Searcher<u32>,
        network: &Network,
        start: u32,
        goals: &[u32],
        settings: &Settings,
    ) -> Result<Self, Refusal> {
        let &Settings { options, wants_order, .. } = settings;
        // A search from both ends builds an index as it starts.
        memory::check_lasting(Needs::on_graph(network.graph(), &options, false).after(0))?;
        searcher.keep_order(wants_order);
        searcher.start_in(network, start, goals, &options)?;
        Ok(Self { options, wants_order })
    }

    fn advance(
        &self,
        searcher: &mut Searcher<u32>,
        network: &Network,
        steps: u64,
    ) -> Result<Address, Refusal> {
        // The graph may have grown since the last call.
        let needs = Needs::on_graph(network.graph(), &self.options, self.wants_order);
        let expanded = searcher.outcome().expanded;
        slices::take(steps, expanded, needs, memory::check_lasting, &mut |steps| {
            searcher.advance_in(network, steps).map(Into::into)
        })?;
        let order = self.wants_order.then(|| searcher.order_in(network));
        Ok(reply::outcome(searcher.outcome(), self.options.algorithm, order))
    }
}
