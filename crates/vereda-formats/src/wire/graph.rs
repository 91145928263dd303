//! The link of a [`GraphScene`].

use serde::{Deserialize, Serialize};
use vereda::{Algorithm, Choice, Edge, Error, NamedGraph, Options};

use super::{NamedSetting, check_pane_count, differences, with_settings};
use crate::link::{self, Envelope, LinkError, by_name};
use crate::{GraphScene, Position};

#[derive(Serialize, Deserialize)]
struct Version1 {
    nodes: Vec<Node1>,
    edges: Vec<Edge1>,
    start: Option<u32>,
    goals: Vec<u32>,
    panes: Vec<Pane1>,
    step: u32,
    looks: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct Node1 {
    name: String,
    position: Option<[f64; 2]>,
    estimate: Option<f64>,
}

#[derive(Serialize, Deserialize)]
struct Edge1 {
    from: u32,
    to: u32,
    cost: f64,
    is_directed: bool,
}

#[derive(Serialize, Deserialize)]
struct Pane1 {
    #[serde(with = "by_name")]
    algorithm: Algorithm,
    settings: Vec<NamedSetting>,
}

impl Version1 {
    fn graph(&self) -> Result<NamedGraph, Error> {
        let mut graph = NamedGraph::new();
        for (number, Node1 { name, position, estimate }) in (0..).zip(&self.nodes) {
            if graph.add_node(name)? != number {
                return Err(Error::NameTaken(name.clone()));
            }
            graph.set_position(number, *position)?;
            graph.set_estimate(number, *estimate)?;
        }
        for &Edge1 { from, to, cost, is_directed } in &self.edges {
            graph.add_edge(Edge { from, to, cost, is_directed })?;
        }
        let count = graph.nodes().end;
        match self.goals.iter().chain(&self.start).find(|&&node| node >= count) {
            Some(&node) => Err(Error::NoSuchNode { node, count }),
            None => Ok(graph),
        }
    }
}

impl GraphScene {
    /// The share link's fragment, `#` included.
    pub fn to_link(&self) -> String {
        let graph = &self.graph;
        let node = |node| Node1 {
            name: graph.name(node).into(),
            position: graph.position(node),
            estimate: graph.given_estimate(node),
        };
        let edge = |&Edge { from, to, cost, is_directed }| Edge1 { from, to, cost, is_directed };
        let pane = |options: &Options| Pane1 {
            algorithm: options.algorithm,
            settings: differences(options, &Options::default()),
        };
        let wire = Version1 {
            nodes: graph.nodes().map(node).collect(),
            edges: graph.edges().iter().map(edge).collect(),
            start: self.start,
            goals: self.goals.clone(),
            panes: self.panes.iter().map(pane).collect(),
            step: self.position.step,
            looks: self.position.looks,
        };
        link::seal(Self::MODE, 1, &wire)
    }

    /// Opens a share link: a whole address or only its fragment.
    ///
    /// # Errors
    /// The link is cut short, altered, newer than this program or for another mode.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let wire: Version1 = Envelope::parse(text)?.open(Self::MODE, 1)?;
        check_pane_count(wire.panes.len())?;
        let pane = |&Pane1 { algorithm, ref settings }| {
            if algorithm.needs_grid() {
                return Err(LinkError::invalid(Error::NeedsGrid(algorithm.name())));
            }
            with_settings(Options::new(algorithm), settings)
        };
        Ok(Self {
            graph: wire.graph().map_err(LinkError::invalid)?,
            panes: wire.panes.iter().map(pane).collect::<Result<_, _>>()?,
            start: wire.start,
            goals: wire.goals,
            position: Position { step: wire.step, looks: wire.looks },
        })
    }
}
