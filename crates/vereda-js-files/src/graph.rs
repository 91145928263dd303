//! Graphs.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use wasm_bindgen::prelude::*;

use crate::{NoOthers, UNNAMED, bad_file, read_options, to_js};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    name: Option<String>,
    directed: Option<bool>,
    coordinates: Option<ByteBuf>,
    #[serde(flatten)]
    _rest: NoOthers,
}

#[derive(Serialize)]
struct Node<'a> {
    name: &'a str,
    estimate: Option<f64>,
    position: Option<[f64; 2]>,
}

#[derive(Serialize)]
struct Edge {
    from: u32,
    to: u32,
    cost: f64,
    directed: bool,
}

#[derive(Serialize)]
struct Graph<'a> {
    nodes: Vec<Node<'a>>,
    edges: Vec<Edge>,
    start: Option<u32>,
    goals: &'a [u32],
}

#[wasm_bindgen]
pub fn read_graph(bytes: &[u8], options: JsValue) -> Result<JsValue, JsValue> {
    let Options { name, directed, coordinates, .. } = read_options(options)?;
    let mut files = vec![(name.as_deref().unwrap_or(UNNAMED), bytes)];
    files.extend(coordinates.as_ref().map(|bytes| ("coordinates", &bytes[..])));
    let file = vereda_formats::read_graph(&files, directed.unwrap_or_default())
        .map_err(|error| bad_file(&error))?;
    let graph = &file.graph;
    let node = |node| Node {
        name: graph.name(node),
        estimate: graph.given_estimate(node),
        position: graph.position(node),
    };
    let edge = |&vereda::Edge { from, to, cost, is_directed }| Edge {
        from,
        to,
        cost,
        directed: is_directed,
    };
    to_js(&Graph {
        nodes: graph.nodes().map(node).collect(),
        edges: graph.edges().iter().map(edge).collect(),
        start: file.start,
        goals: &file.goals,
    })
}
