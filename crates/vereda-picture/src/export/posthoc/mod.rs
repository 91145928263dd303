//! A search as a trace for Posthoc (<https://posthoc.pathfinding.ai>).

mod events;
mod mesh;

use events::{Events, Map};
pub use mesh::posthoc_mesh;
use serde::Serialize;
use serde_json::{Value, json};
use vereda::trace::{Trace, Work};
use vereda::{Filter, Grid, NamedGraph, Options, Point, Rules, Space};
use vereda_formats::{GraphScene, Scene, WriteError};

use crate::graph::Drawing;

/// A step takes about 300 bytes of the file.
pub const MOST_TRACE_STEPS: u32 = 1_100_000;

const COLOUR: &str = "${{ color[$.type] }}";

/// The search of `options` on a scene's map, as the content of a `.trace.json`.
///
/// # Errors
/// The search cannot run, or takes more than [`MOST_TRACE_STEPS`].
pub fn posthoc(scene: &Scene, pane: usize) -> Result<Vec<u8>, WriteError> {
    let options = scene.panes.get(pane).ok_or_else(|| super::encoding("there is no such pane"))?;
    let trace = super::record(scene, pane, &limited(options), Trace::BUDGET)?;
    if trace.mesh().is_some() {
        // In Posthoc, a cell has its corner and not its centre at whole numbers.
        return mesh::write_shapes(&trace, 0.5);
    }
    let cell = json!({"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": COLOUR, "alpha": 1});
    let pivot = json!({"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1});
    let map = Cells { grid: &scene.grid, filter: scene.filter(pane), rules: options.rules };
    write(&map, &json!([cell]), &pivot, (scene.start, &scene.goals().collect::<Vec<_>>()), &trace)
}

/// The same for a graph. Each event has its node's `name`, and its place in a [`Drawing`].
///
/// ```
/// use vereda_formats::GraphScene;
///
/// let mut graph = vereda::NamedGraph::new();
/// graph.connect("S", "G", 2.0, true)?;
/// let scene = GraphScene::new(graph, Some(0), vec![1]);
/// let file = vereda_picture::export::posthoc_graph(&scene, &scene.panes[0])?;
/// assert!(String::from_utf8(file)?.contains(r#"{"type":"end","id":2,"pId":1,"name":"G""#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The scene lacks a start or a goal, or the search cannot run or takes more than [`MOST_TRACE_STEPS`].
pub fn posthoc_graph(scene: &GraphScene, options: &Options) -> Result<Vec<u8>, WriteError> {
    let ends = scene.ends().ok_or_else(|| super::encoding("a trace needs a start and a goal"))?;
    let trace = super::record_graph(scene, &limited(options), Trace::BUDGET)?;
    let here = json!({"x": "${{ $.x }}", "y": "${{ $.y }}"});
    let parent =
        json!({"x": "${{ parent ? parent.x : $.x }}", "y": "${{ parent ? parent.y : $.y }}"});
    let edge = json!({"$": "path", "points": [parent, here], "fill": COLOUR, "line-width": 0.12, "alpha": 1});
    let node = json!({"$": "circle", "x": here["x"], "y": here["y"], "radius": 0.5, "fill": COLOUR, "alpha": 1});
    let pivot = json!({"x": here["x"], "y": here["y"], "scale": 1});
    let map = Nodes { graph: &scene.graph, drawing: Drawing::new(&scene.graph) };
    write(&map, &json!([edge, node]), &pivot, ends, &trace)
}

/// Stops a search as soon as it is known to be too long.
fn limited(options: &Options) -> Options {
    let budget = options.budget_in_force().unwrap_or(u32::MAX).min(MOST_TRACE_STEPS + 1);
    Options { budget: Some(budget), ..*options }
}

fn write<M: Map>(
    map: &M,
    view: &Value,
    pivot: &Value,
    ends: (M::Node, &[M::Node]),
    trace: &Trace<M::Node>,
) -> Result<Vec<u8>, WriteError> {
    if trace.steps() > MOST_TRACE_STEPS || !trace.has_entries() {
        return Err(WriteError::TooLong(MOST_TRACE_STEPS));
    }
    let head =
        format!(r#"{{"version":"1.4.0","views":{{"main":{view}}},"pivot":{pivot},"events":["#);
    let mut file = Events::write(map, head.into(), ends, trace).map_err(super::encoding)?;
    file.extend(b"\n]}\n");
    Ok(file)
}

#[derive(Serialize)]
struct Place<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    x: T,
    y: T,
}

struct Cells<'a> {
    grid: &'a Grid,
    filter: Filter,
    rules: Rules,
}

impl Map for Cells<'_> {
    type Node = Point;

    fn id(&self, cell: Point) -> u32 {
        cell.y as u32 * self.grid.width() as u32 + cell.x as u32 + 1
    }

    fn place(&self, Point { x, y }: Point) -> impl Serialize {
        Place { name: None, x, y }
    }

    fn costs(&self, path: &[Point]) -> Vec<f64> {
        path.windows(2)
            .map(|pair| {
                self.grid.with(&self.filter).path_cost(pair, self.rules).unwrap_or_default()
            })
            .collect()
    }

    fn walked<'a>(&self, work: &'a Work) -> &'a [Point] {
        if let Work::Walk { cells, .. } = work { cells } else { &[] }
    }
}

struct Nodes<'a> {
    graph: &'a NamedGraph,
    drawing: Drawing,
}

impl Map for Nodes<'_> {
    type Node = u32;

    fn id(&self, node: u32) -> u32 {
        node + 1
    }

    fn place(&self, node: u32) -> impl Serialize {
        let [x, y] = ((self.drawing.place(node) * 100.0).round() / 100.0).into();
        Place { name: Some(self.graph.name(node)), x, y }
    }

    fn costs(&self, path: &[u32]) -> Vec<f64> {
        let cheapest = |[from, to]: &[u32; 2]| {
            let edges = self.graph.successors(from).filter(|(next, _)| next == to);
            edges.map(|(_, cost)| cost).reduce(f64::min).unwrap_or_default()
        };
        path.array_windows().map(cheapest).collect()
    }
}
