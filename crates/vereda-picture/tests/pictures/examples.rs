//! Graphs to draw.

use glam::DVec2;
use vereda::trace::Trace;
use vereda::{Edge, NamedGraph, Options, Random, Searcher};
use vereda_formats::GraphScene;
use vereda_picture::graph::{Drawing, GraphPicture};
use vereda_picture::{Palette, View};

/// From Russell and Norvig, Artificial Intelligence: A Modern Approach, chapter 3.
pub fn romania() -> GraphScene {
    let cities = [
        ("Arad", 366, [32, 355]),
        ("Bucharest", 0, [510, 104]),
        ("Craiova", 160, [280, 89]),
        ("Drobeta", 242, [166, 122]),
        ("Eforie", 161, [763, 51]),
        ("Fagaras", 176, [397, 306]),
        ("Giurgiu", 77, [497, 29]),
        ("Hirsova", 151, [695, 142]),
        ("Iasi", 226, [659, 495]),
        ("Lugoj", 244, [90, 265]),
        ("Mehadia", 241, [136, 189]),
        ("Neamt", 234, [537, 462]),
        ("Oradea", 380, [92, 482]),
        ("Pitesti", 100, [387, 166]),
        ("Rimnicu Vilcea", 193, [305, 207]),
        ("Sibiu", 253, [285, 300]),
        ("Timisoara", 329, [23, 295]),
        ("Urziceni", 80, [580, 157]),
        ("Vaslui", 199, [673, 386]),
        ("Zerind", 374, [52, 419]),
    ];
    let roads = [
        ("Arad", "Zerind", 75),
        ("Arad", "Sibiu", 140),
        ("Arad", "Timisoara", 118),
        ("Zerind", "Oradea", 71),
        ("Oradea", "Sibiu", 151),
        ("Timisoara", "Lugoj", 111),
        ("Lugoj", "Mehadia", 70),
        ("Mehadia", "Drobeta", 75),
        ("Drobeta", "Craiova", 120),
        ("Craiova", "Rimnicu Vilcea", 146),
        ("Craiova", "Pitesti", 138),
        ("Sibiu", "Fagaras", 99),
        ("Sibiu", "Rimnicu Vilcea", 80),
        ("Rimnicu Vilcea", "Pitesti", 97),
        ("Fagaras", "Bucharest", 211),
        ("Pitesti", "Bucharest", 101),
        ("Bucharest", "Giurgiu", 90),
        ("Bucharest", "Urziceni", 85),
        ("Urziceni", "Hirsova", 98),
        ("Hirsova", "Eforie", 86),
        ("Urziceni", "Vaslui", 142),
        ("Vaslui", "Iasi", 92),
        ("Iasi", "Neamt", 87),
    ];
    let mut graph = NamedGraph::new();
    for (name, estimate, position) in cities {
        let node = graph.add_node(name).unwrap();
        graph.set_estimate(node, Some(estimate.into())).unwrap();
        graph.set_position(node, Some(position.map(f64::from))).unwrap();
    }
    for (from, to, cost) in roads {
        graph.connect(from, to, cost.into(), false).unwrap();
    }
    GraphScene::new(graph, Some(0), vec![1])
}

/// From S to G, along edges such as `SA3`: from S to A for 3.
pub fn lettered(edges: &str, is_directed: bool) -> GraphScene {
    let mut graph = NamedGraph::new();
    for edge in edges.split(' ') {
        graph.connect(&edge[..1], &edge[1..2], edge[2..].parse().unwrap(), is_directed).unwrap();
    }
    let (start, goal) = (graph.node("S").ok(), graph.node("G").ok());
    GraphScene::new(graph, start, goal.into_iter().collect())
}

/// Seven nodes with no positions. B's estimate overestimates.
pub fn exam() -> GraphScene {
    let mut scene = lettered("SA2 SB1 SC5 AD3 AB1 BD6 BE4 CE2 DG4 EG3 DE1", true);
    for (node, estimate) in (0..).zip([7.0, 6.0, 9.0, 4.0, 3.0, 2.0, 0.0]) {
        scene.graph.set_estimate(node, Some(estimate)).unwrap();
    }
    scene
}

pub fn parallels_and_loops() -> GraphScene {
    lettered("SA2 SA5 AS1 AA3 AB1.5 BA4 BB1 BB2 BG7 SG12 GG0", true)
}

/// Nodes in rows of `width`, each joined to up to three of those before it. It has no positions.
pub fn mesh(width: u32, height: u32) -> GraphScene {
    let (mut graph, mut random) = (NamedGraph::new(), Random::new(3));
    for to in 0..width * height {
        graph.add_node(&to.to_string()).unwrap();
        let left = to.checked_sub(1).filter(|_| to % width > 0);
        for from in [left, to.checked_sub(width), left.and_then(|left| left.checked_sub(width))]
            .into_iter()
            .flatten()
        {
            let cost = random.between(1, 9).into();
            graph.add_edge(Edge { from, to, cost, is_directed: false }).unwrap();
        }
    }
    GraphScene::new(graph, Some(width * (height / 2) + width / 4), vec![width * height - 2])
}

/// A random tree with more edges between random nodes, which may be loops or parallel.
pub fn tangle(nodes: u32, more_edges: u32, seed: u32) -> GraphScene {
    let (mut graph, mut random) = (NamedGraph::new(), Random::new(seed));
    for node in 0..nodes {
        let name = if nodes <= 26 {
            char::from(b'A' + node as u8).to_string()
        } else {
            format!("n{node}")
        };
        graph.add_node(&name).unwrap();
        graph.set_estimate(node, Some(random.below(3).into())).unwrap();
    }
    for index in 1..nodes + more_edges {
        let to = if index < nodes { index } else { random.below(nodes) };
        let (from, cost) = (random.below(index.min(nodes)), random.between(2, 15).into());
        graph.add_edge(Edge { from, to, cost, is_directed: seed % 2 == 1 }).unwrap();
    }
    GraphScene::new(graph, Some(0), vec![nodes - 1])
}

pub fn trace(scene: &GraphScene, options: &Options) -> Trace<u32> {
    let (mut searcher, mut trace) = (Searcher::default(), Trace::new());
    if let Some((start, goals)) = scene.ends() {
        searcher.start_in(&scene.graph, start, goals, options).unwrap();
        searcher.record_in(&scene.graph, u64::MAX, &mut trace).unwrap();
    }
    trace
}

/// The view that the app begins with.
pub fn fitted(drawing: &Drawing, size: DVec2) -> View {
    let scale = ((size - 16.0) / drawing.extent()).min_element().min(84.0);
    let scale = if scale >= 10.0 { scale.floor() } else { scale };
    View { origin: ((size - drawing.extent() * scale) / 2.0).round(), scale, size }
}

pub fn picture<'a>(
    scene: &'a GraphScene,
    drawing: &'a Drawing,
    trace: &'a Trace<u32>,
    size: DVec2,
) -> GraphPicture<'a> {
    GraphPicture {
        scene,
        drawing,
        trace,
        step: u32::MAX,
        view: fitted(drawing, size),
        palette: &Palette::LIGHT,
        audit: None,
        selected_node: None,
        selected_edge: None,
        shows_figures: true,
    }
}
