//! Graphs that each make one point. A test checks that each makes it.

use vereda::Algorithm::{AStar, Bfs, Dfs, Dijkstra, Greedy, Iddfs};
use vereda::{Algorithm, Error, GoalTest, NamedGraph, Options, Repeats, Ties};
use vereda_formats::GraphScene;

use crate::explore::Caption;

/// Its first node is the start, and its last the goal.
struct Sketch {
    /// Each one's name, x and y.
    nodes: &'static [(&'static str, i8, i8)],
    /// For each node, or for none.
    estimates: &'static [u16],
    edges: &'static [(&'static str, &'static str, u8)],
    is_directed: bool,
}

pub struct Example {
    pub title: &'static str,
    caption: &'static str,
    sketch: &'static Sketch,
    algorithms: &'static [Algorithm],
    /// Changes the settings of the last pane, which the caption is mostly about.
    adjust: fn(&mut Options),
}

impl Example {
    pub(super) fn to_caption(&self) -> Caption {
        Caption { title: self.title, text: self.caption, subject: self.algorithms.len() - 1 }
    }

    /// Whether `scene` is this example, at any step.
    pub(super) fn is(&self, scene: &GraphScene) -> bool {
        scene.graph.nodes().len() == self.sketch.nodes.len()
            && self
                .scene()
                .is_ok_and(|own| GraphScene { position: scene.position, ..own } == *scene)
    }

    pub fn scene(&self) -> Result<GraphScene, Error> {
        let (&Sketch { nodes, estimates, edges, is_directed }, mut graph) =
            (self.sketch, NamedGraph::new());
        for (index, &(name, x, y)) in nodes.iter().enumerate() {
            let node = graph.add_node(name)?;
            graph.set_position(node, Some([x.into(), y.into()]))?;
            graph.set_estimate(node, estimates.get(index).copied().map(f64::from))?;
        }
        for &(from, to, cost) in edges {
            graph.connect(from, to, cost.into(), is_directed)?;
        }
        let pane = |&algorithm| Options { ties: Ties::Name, ..Options::new(algorithm) };
        let mut panes: Vec<Options> = self.algorithms.iter().map(pane).collect();
        panes.last_mut().map(self.adjust);
        Ok(GraphScene { panes, ..GraphScene::new(graph, Some(0), vec![nodes.len() as u32 - 1]) })
    }
}

/// The roads and the straight-line distances to Bucharest are those of Russell and Norvig,
/// Artificial Intelligence: A Modern Approach, chapter 3.
#[rustfmt::skip]
const ROMANIA: &Sketch = &Sketch {
    nodes: &[
        ("Arad", 0, 33), ("Zerind", 6, 43), ("Oradea", 15, 52), ("Timisoara", 0, 21), ("Lugoj", 13, 17),
        ("Mehadia", 13, 7), ("Drobeta", 13, -3), ("Craiova", 33, -3), ("Sibiu", 25, 31),
        ("Rimnicu Vilcea", 31, 18), ("Fagaras", 44, 31), ("Pitesti", 46, 11), ("Giurgiu", 56, -6),
        ("Urziceni", 73, 12), ("Hirsova", 87, 12), ("Eforie", 92, 0), ("Vaslui", 82, 30), ("Iasi", 76, 42),
        ("Neamt", 62, 47), ("Bucharest", 61, 5),
    ],
    estimates: &[366, 374, 380, 329, 244, 241, 242, 160, 253, 193, 176, 100, 77, 80, 151, 161, 199, 226, 234, 0],
    edges: &[
        ("Arad", "Sibiu", 140), ("Arad", "Timisoara", 118), ("Arad", "Zerind", 75), ("Zerind", "Oradea", 71),
        ("Oradea", "Sibiu", 151), ("Timisoara", "Lugoj", 111), ("Lugoj", "Mehadia", 70), ("Mehadia", "Drobeta", 75),
        ("Drobeta", "Craiova", 120), ("Craiova", "Pitesti", 138), ("Craiova", "Rimnicu Vilcea", 146),
        ("Sibiu", "Fagaras", 99), ("Sibiu", "Rimnicu Vilcea", 80), ("Rimnicu Vilcea", "Pitesti", 97),
        ("Fagaras", "Bucharest", 211), ("Pitesti", "Bucharest", 101), ("Bucharest", "Giurgiu", 90),
        ("Bucharest", "Urziceni", 85), ("Urziceni", "Hirsova", 98), ("Hirsova", "Eforie", 86),
        ("Urziceni", "Vaslui", 142), ("Vaslui", "Iasi", 92), ("Iasi", "Neamt", 87),
    ],
    is_directed: false,
};

const DIAMOND: &[(&str, i8, i8)] = &[("S", 0, 0), ("A", 4, 4), ("B", 8, 0), ("G", 14, 0)];
const DIAMOND_EDGES: &[(&str, &str, u8)] =
    &[("S", "A", 1), ("S", "B", 4), ("A", "B", 1), ("B", "G", 4)];

const TOLL_ROAD: &Sketch = &Sketch {
    nodes: &[("S", 0, 0), ("A", 3, 4), ("B", 9, 4), ("G", 12, 0)],
    estimates: &[],
    edges: &[("S", "A", 2), ("A", "B", 3), ("B", "G", 2), ("S", "G", 12)],
    is_directed: true,
};

#[rustfmt::skip]
const BRANCHES: &Sketch = &Sketch {
    nodes: &[("S", 0, 4), ("A", 4, 7), ("B", 4, 0), ("C", 8, 9), ("D", 8, 5), ("E", 12, 8), ("F", 13, 3), ("G", 9, 0)],
    estimates: &[],
    edges: &[("S", "A", 1), ("S", "B", 1), ("A", "C", 1), ("A", "D", 1), ("C", "E", 1), ("E", "F", 1), ("F", "G", 1), ("B", "G", 1)],
    is_directed: true,
};

pub const EXAMPLES: &[Example] = &[
    Example {
        title: "The map of Romania",
        caption: "Russell and Norvig's trip from Arad to Bucharest. A* reaches Bucharest first through Fagaras, but goes on until it has the cheaper way through Pitesti.",
        sketch: ROMANIA,
        algorithms: &[AStar],
        adjust: |_| {},
    },
    Example {
        title: "Greedy in Romania",
        caption: "Greedy search expands only four towns, since it always takes the one that looks nearest. Its route is 32 km longer than the shortest.",
        sketch: ROMANIA,
        algorithms: &[AStar, Greedy],
        adjust: |_| {},
    },
    Example {
        title: "Fewest edges, or least cost",
        caption: "Dijkstra's algorithm adds up the costs, and goes round. Breadth-first search counts only edges, so it takes the one that costs 12.",
        sketch: TOLL_ROAD,
        algorithms: &[Dijkstra, Bfs],
        adjust: |_| {},
    },
    Example {
        title: "Testing for the goal too soon",
        caption: "The first way to the goal that a search generates need not be the cheapest. The pane that stops there pays 12, and the one that waits to expand the goal pays 7.",
        sketch: TOLL_ROAD,
        algorithms: &[Dijkstra, Dijkstra],
        adjust: |pane| pane.goal_test = GoalTest::Generate,
    },
    Example {
        title: "An h that is too high",
        caption: "A's estimate of 9 is above its true cost of 5, so A* never tries it. It settles for a path of 8, where Dijkstra's algorithm finds one of 6.",
        sketch: &Sketch {
            nodes: DIAMOND,
            estimates: &[5, 9, 3, 0],
            edges: DIAMOND_EDGES,
            is_directed: true,
        },
        algorithms: &[Dijkstra, AStar],
        adjust: |_| {},
    },
    Example {
        title: "An inconsistent h",
        caption: "No estimate is too high, but B is expanded before its cheaper way through A is known. The pane that reopens B finds 6, and the one that never reopens finds 8.",
        sketch: &Sketch {
            nodes: DIAMOND,
            estimates: &[2, 5, 1, 0],
            edges: DIAMOND_EDGES,
            is_directed: true,
        },
        algorithms: &[AStar, AStar],
        adjust: |pane| pane.repeats = Repeats::Closed,
    },
    Example {
        title: "Deepening, one move at a time",
        caption: "Depth-first search follows its first branch for five moves. Iterative deepening repeats itself, but finds the way of two.",
        sketch: BRANCHES,
        algorithms: &[Dfs, Iddfs],
        adjust: |_| {},
    },
];
