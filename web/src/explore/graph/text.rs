//! The same graph as text: an edge a line.

use vereda::Space;
use vereda_formats::{GraphFile, GraphScene, read_edge_list, write_edge_list};

use super::Explore;
use crate::graph_files::graph_scene;
use crate::shell::message;

/// A longer text would be read again too slowly at each pause in the typing.
const MOST_LINES: usize = 2000;

/// The text as it was typed, for as long as nothing else changes the graph.
pub struct Draft {
    pub text: String,
    /// Why the graph does not follow it.
    pub error: Option<String>,
    /// The graph's, when the text was typed or applied.
    pub revision: u64,
}

impl Explore {
    /// None if the graph is too large to edit as text.
    pub(super) fn text(&self) -> Option<String> {
        let graph = &self.scene.graph;
        let written = || {
            (graph.edges().len().max(graph.nodes().len()) <= MOST_LINES)
                .then(|| write_edge_list(graph))
        };
        self.editor.draft.as_ref().map(|draft| draft.text.clone()).or_else(written)
    }

    pub(super) fn type_text(&mut self, text: String) {
        let error = self.editor.draft.take().and_then(|draft| draft.error);
        self.editor.draft = Some(Draft { text, error, revision: self.scene.graph.revision() });
        self.keystrokes += 1;
    }

    /// A text with a fault leaves the graph as it is.
    pub(super) fn apply_text(&mut self) {
        let Some(mut draft) = self.editor.draft.take() else { return };
        draft.error = self.read(&draft.text).map(|scene| self.take_graph(scene)).err();
        draft.revision = self.scene.graph.revision();
        self.editor.draft = Some(draft);
    }

    /// The nodes that keep their names keep their positions, and the ends unless the text names others.
    fn read(&self, text: &str) -> Result<GraphScene, String> {
        let is_blank =
            text.lines().all(|line| line.trim().is_empty() || line.trim().starts_with('#'));
        let mut file = if is_blank {
            GraphFile::default()
        } else {
            read_edge_list("The text", text, false).map_err(message)?
        };
        let old = &self.scene;
        let renumbered = |file: &GraphFile, node| file.graph.node(old.graph.name(node)).ok();
        for node in old.graph.nodes() {
            if let Some(same) = renumbered(&file, node) {
                file.graph.set_position(same, old.graph.position(node)).map_err(message)?;
            }
        }
        // Ends that were only guessed, as a graph is typed line by line, are guessed again.
        let guessed = graph_scene(old.graph.clone().into())?;
        if old.start != guessed.start {
            file.start = file.start.or(old.start.and_then(|node| renumbered(&file, node)));
        }
        if file.goals.is_empty() && old.goals != guessed.goals {
            file.goals = old.goals.iter().filter_map(|&node| renumbered(&file, node)).collect();
        }
        graph_scene(file)
    }

    fn take_graph(&mut self, GraphScene { mut graph, start, goals, .. }: GraphScene) {
        let placed = graph.nodes().filter(|&node| graph.position(node).is_some()).count();
        if 2 * placed > graph.nodes().len() {
            // A few new nodes go beside their neighbours, and stay there.
            let drawing = &mut self.editor.drawing;
            drawing.update(&graph);
            for node in graph.nodes() {
                let position = graph
                    .position(node)
                    .unwrap_or_else(|| drawing.position_at(drawing.place(node)));
                graph.set_position(node, Some(position)).ok();
            }
        } else {
            for node in graph.nodes() {
                graph.set_position(node, None).ok();
            }
            self.editor.lay_out(&graph);
        }
        self.scene = GraphScene {
            graph,
            start,
            goals,
            panes: std::mem::take(&mut self.scene.panes),
            ..self.scene
        };
        self.inspected = None;
        self.editor.let_go();
        self.scene_changed();
    }
}
