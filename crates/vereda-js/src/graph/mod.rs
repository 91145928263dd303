//! A graph and its edits. Nodes cross the boundary as their numbers.

mod network;
mod range;
mod search;

use vereda::{Error, NamedGraph, Searcher, Space, Ties};
use vereda_formats::{GraphScene, Position};
use wasm_bindgen::prelude::*;

use network::Network;

use crate::options::Settings;
use crate::refusal::Refusal;
use crate::{memory, needs};

#[wasm_bindgen]
#[derive(Default)]
pub struct GraphHandle {
    network: Network,
    is_directed: bool,
    searcher: Searcher<u32>,
    /// Left by a stepped search that has ended, for the next one to take.
    spare: Searcher<u32>,
}

impl GraphHandle {
    fn check_memory(&self) -> Result<(), Refusal> {
        memory::check_lasting(needs::of_graph(self.network.graph()))
    }
}

#[wasm_bindgen]
impl GraphHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &Settings) -> Self {
        Self { is_directed: settings.is_directed, ..Self::default() }
    }

    pub fn add_node(&mut self, name: &str) -> Result<u32, Refusal> {
        self.check_memory()?;
        Ok(self.network.edit().add_node(name)?)
    }

    /// `new_nodes` counts the ends that the graph lacks, so that a full graph gains neither.
    pub fn connect(
        &mut self,
        from: &str,
        to: &str,
        cost: f64,
        new_nodes: usize,
    ) -> Result<(), Refusal> {
        let graph = self.network.graph();
        if graph.nodes().len() + new_nodes > NamedGraph::MAX_NODES
            || graph.edges().len() == NamedGraph::MAX_EDGES
        {
            return Err(Error::GraphTooLarge.into());
        }
        self.check_memory()?;
        Ok(self.network.edit().connect(from, to, cost, self.is_directed)?)
    }

    /// Removes every edge that leads from `from` to `to`, and returns whether there was one.
    pub fn disconnect(&mut self, from: u32, to: u32) -> bool {
        let leads = |edge: &vereda::Edge| edge.ways().any(|way| way == (from, to));
        let is_there = self.network.graph().edges().iter().any(leads);
        if is_there {
            self.network.edit().retain_edges(|_, edge| !leads(edge));
        }
        is_there
    }

    /// Each of these calls builds an index or takes memory on its first use.
    pub fn prepare(&mut self, estimates: &[f64], settings: &Settings) -> Result<(), Refusal> {
        let options = &settings.options;
        self.check_memory()?;
        self.network.use_estimates(estimates)?;
        let Some(node) = self.network.graph().nodes().next() else { return Ok(()) };
        drop(self.network.successors(&node));
        if options.algorithm.info().is_from_both_ends {
            drop(self.network.predecessors(&node));
        }
        if options.ties == Ties::Name {
            self.network.rank(&node);
        }
        self.searcher.find_in(&self.network, node, &[node], options)?;
        Ok(())
    }

    /// The fragment of a link that shows the search at its end.
    pub fn link(
        &mut self,
        start: u32,
        goals: Vec<u32>,
        estimates: &[f64],
        settings: &Settings,
    ) -> Result<String, Refusal> {
        memory::check(3 * needs::of_graph(self.network.graph()))?;
        self.network.use_estimates(estimates)?;
        let scene = GraphScene {
            graph: self.network.graph().clone(),
            start: Some(start),
            goals,
            panes: vec![settings.options],
            position: Position::END,
        };
        Ok(scene.to_link())
    }
}
