//! Explore's scene when its space is a graph.

use vereda::{NamedGraph, Options};

use crate::Position;

/// All that Explore shows of a graph.
///
/// ```
/// use vereda_formats::GraphScene;
///
/// let mut graph = vereda::NamedGraph::new();
/// graph.connect("S", "G", 2.5, true)?;
/// let scene = GraphScene::new(graph, Some(0), vec![1]);
/// assert_eq!(GraphScene::from_link(&scene.to_link())?, scene);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct GraphScene {
    /// The graph.
    pub graph: NamedGraph,
    /// Where every pane's search starts. A graph that is being drawn may have no start yet.
    pub start: Option<u32>,
    /// The nodes at which it may end.
    pub goals: Vec<u32>,
    /// One search a pane: from 1 to [`Scene::MAX_PANES`](crate::Scene::MAX_PANES).
    pub panes: Vec<Options>,
    /// The place on the timeline that the panes share.
    pub position: Position,
}

impl GraphScene {
    /// The mode's name in links.
    pub const MODE: &str = "graph";

    /// One pane of A*, before its first step.
    pub fn new(graph: NamedGraph, start: Option<u32>, goals: Vec<u32>) -> Self {
        Self { graph, start, goals, panes: vec![Options::default()], position: Position::default() }
    }

    /// The start and the goals, once there are both.
    pub fn ends(&self) -> Option<(u32, &[u32])> {
        self.start.zip(Some(&self.goals[..]).filter(|goals| !goals.is_empty()))
    }
}
