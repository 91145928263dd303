//! The editor's state, and the changes that a user can make to a graph.

use std::cell::RefCell;
use std::rc::Rc;

use glam::DVec2;
use vereda::{Audit, Edge, Estimates, NamedGraph, Options, Space};
use vereda_formats::GraphScene;
use vereda_picture::graph::Drawing;

use super::Explore;
use super::pointing::Drag;
use super::text::Draft;
use crate::graph_files::check_size;
use crate::shell::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Node,
    Edge,
    Erase,
    Start,
    Goal,
    Predict,
}

vereda::choices!(Tool {
    Move => "move", "Move";
    Node => "node", "Node";
    Edge => "edge", "Edge";
    Erase => "erase", "Erase";
    Start => "start", "Start";
    Goal => "goal", "Goal";
    Predict => "predict", "Predict";
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Node(u32),
    Edge(usize),
}

#[derive(Clone, Debug)]
pub enum Edit {
    SetTool(Tool),
    /// Opens the fields of a node or an edge, in place, with the focus in them.
    Open(Part),
    Close,
    Rename(u32, String),
    SetEstimate(u32, Option<f64>),
    SetEdge(usize, Edge),
    /// Makes a node one of the goals, or no longer one.
    SetGoal(u32, bool),
    Remove(Part),
    /// Moves the keyboard's cursor to the nearest node in this direction.
    MoveCursor(DVec2),
    /// Moves the cursor's node in this direction.
    Nudge(DVec2),
    UseToolAtCursor,
    RemoveAtCursor,
    ShowText(bool),
    /// Keeps what has been typed, without yet changing the graph.
    Type(String),
    ApplyText,
}

#[expect(clippy::struct_excessive_bools, reason = "they vary independently")]
pub struct Editor {
    pub tool: Tool,
    pub drawing: Drawing,
    pub audit: Audit,
    /// The part whose fields are open.
    pub opened: Option<Part>,
    /// Whether those fields were opened to be typed in, and how many times that has happened.
    pub wants_focus: bool,
    pub focus_requests: u32,
    pub drag: Option<Drag>,
    /// Where a new edge begins, when its ends are picked one after the other.
    pub edge_from: Option<u32>,
    /// Whether the last edge that was edited runs one way, as the next new one then does.
    pub is_directed: bool,
    pub cursor: Option<u32>,
    pub has_focus: bool,
    pub shows_text: bool,
    pub draft: Option<Draft>,
    /// The graph as the latest snapshot has it.
    pub saved: RefCell<Rc<NamedGraph>>,
    /// The revision of the graph that the drawing shows.
    drawn: u64,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            tool: Tool::Move,
            drawing: Drawing::new(&NamedGraph::new()),
            audit: Audit::default(),
            opened: None,
            wants_focus: false,
            focus_requests: 0,
            drag: None,
            edge_from: None,
            is_directed: false,
            cursor: None,
            has_focus: false,
            shows_text: false,
            draft: None,
            saved: RefCell::default(),
            drawn: 0,
        }
    }
}

impl Editor {
    /// Lays out a graph that is new.
    pub fn begin(&mut self, graph: &NamedGraph) {
        self.lay_out(graph);
        self.let_go();
        self.draft = None;
        self.is_directed = graph.edges().last().is_some_and(|edge| edge.is_directed);
        if graph.nodes().is_empty() {
            self.tool = Tool::Node;
        }
    }

    pub fn lay_out(&mut self, graph: &NamedGraph) {
        self.drawing = Drawing::new(graph);
        self.drawn = graph.revision();
    }

    /// Forgets the nodes and edges in hand, whose numbers may now be others'.
    pub fn let_go(&mut self) {
        self.opened = None;
        self.drag = None;
        self.edge_from = None;
    }

    pub fn follow(&mut self, GraphScene { graph, goals, start, .. }: &GraphScene) {
        if std::mem::replace(&mut self.drawn, graph.revision()) != graph.revision() {
            self.drawing.update(graph);
        }
        self.audit = graph.audit(goals);
        self.cursor = self
            .cursor
            .filter(|node| graph.nodes().contains(node))
            .or(*start)
            .or(graph.nodes().next());
        self.draft.take_if(|draft| draft.revision != graph.revision());
    }
}

impl Explore {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), String> {
        match edit {
            Edit::SetTool(tool) => {
                self.editor.tool = tool;
                self.editor.let_go();
                if tool == Tool::Predict {
                    self.inspected = None;
                    self.begin_predicting();
                }
            }
            Edit::Open(part) if self.has(part) => self.open_fields(part),
            Edit::Close => {
                self.editor.let_go();
                self.inspected = None;
            }
            Edit::Rename(node, name) => self.change(|graph| graph.rename(node, name.trim()))?,
            Edit::SetEstimate(node, estimate) => {
                self.change(|graph| graph.set_estimate(node, estimate))?;
            }
            Edit::SetEdge(index, edge) if self.has(Part::Edge(index)) => {
                self.change(|graph| graph.set_edge(index, edge))?;
                self.editor.is_directed = edge.is_directed;
            }
            Edit::SetGoal(node, is_goal) if self.has(Part::Node(node)) => {
                self.scene.goals.retain(|&goal| goal != node);
                self.scene.goals.extend(is_goal.then_some(node));
                self.scene_changed();
            }
            Edit::Remove(part) if self.has(part) => self.remove(part),
            Edit::Open(_) | Edit::SetEdge(..) | Edit::SetGoal(..) | Edit::Remove(_) => {}
            Edit::MoveCursor(way) => self.move_cursor(way),
            Edit::Nudge(way) => self.nudge(way)?,
            Edit::UseToolAtCursor => self.use_tool_at_cursor()?,
            Edit::RemoveAtCursor => {
                self.editor.cursor.map_or_default(|node| self.remove(Part::Node(node)));
            }
            Edit::ShowText(shows) => self.editor.shows_text = shows,
            Edit::Type(text) => self.type_text(text),
            Edit::ApplyText => self.apply_text(),
        }
        Ok(())
    }

    /// The panes that a new graph keeps: the user's own, but not an example's.
    pub(super) fn own_panes(&self) -> Vec<Options> {
        if self.caption.is_some() { vec![Options::default()] } else { self.scene.panes.clone() }
    }

    fn has(&self, part: Part) -> bool {
        match part {
            Part::Node(node) => self.scene.graph.nodes().contains(&node),
            Part::Edge(index) => index < self.scene.graph.edges().len(),
        }
    }

    pub(super) fn open_fields(&mut self, part: Part) {
        self.editor.opened = Some(part);
        self.editor.wants_focus = true;
        self.editor.focus_requests += 1;
    }

    /// Says so if the change gives the graph another kind of estimates.
    pub(super) fn change<T>(
        &mut self,
        change: impl FnOnce(&mut NamedGraph) -> Result<T, vereda::Error>,
    ) -> Result<T, String> {
        let graph = &mut self.scene.graph;
        let before = (graph.estimates(), graph.edges().is_empty());
        let changed = change(graph);
        self.notice = match (before, graph.estimates()) {
            ((Estimates::Zero, false), Estimates::StraightLine(_)) => {
                Some("Every node now has a position and none has an h, so h is the straight line to the goal")
            }
            ((Estimates::StraightLine(_), _), Estimates::Given) => Some("Now that one node has an h of its own, any node with none has 0"),
            _ => None,
        }
        .map(str::to_owned);
        self.scene_changed();
        check_size(&self.scene.graph)?;
        changed.map_err(message)
    }

    /// Whether every node has a position of its own.
    pub(super) fn is_pinned(&self) -> bool {
        self.scene.graph.nodes().all(|node| self.scene.graph.position(node).is_some())
    }

    /// Puts a node at a point of the world. The nodes that were laid out keep their places for good,
    /// so that a link shows the same picture.
    pub(super) fn place(&mut self, name: &str, at: DVec2) -> Result<u32, String> {
        let (graph, drawing) = (&self.scene.graph, &self.editor.drawing);
        let unplaced = graph.nodes().filter(|&node| graph.position(node).is_none());
        let places: Vec<_> =
            unplaced.map(|node| (node, drawing.position_at(drawing.place(node)))).collect();
        let position = drawing.position_at(at);
        self.change(|graph| {
            let node = graph.add_node(name)?;
            for (node, position) in places.into_iter().chain([(node, position)]) {
                graph.set_position(node, Some(position))?;
            }
            Ok(node)
        })
    }

    /// The first two nodes become the start and the goal, so that there is a search to see.
    pub(super) fn add_node(&mut self, at: DVec2) -> Result<(), String> {
        let letters = ('A'..='Z').map(String::from);
        let mut names = letters.chain((27..).map(|number| format!("N{number}")));
        let name = names.find(|name| self.scene.graph.node(name).is_err()).unwrap_or_default();
        let node = self.place(&name, at)?;
        match self.scene.graph.nodes().len() {
            1 => self.scene.start = Some(node),
            2 if self.scene.goals.is_empty() => self.scene.goals.push(node),
            _ => {}
        }
        self.editor.cursor = Some(node);
        self.scene_changed();
        self.open_fields(Part::Node(node));
        Ok(())
    }

    pub(super) fn add_edge(&mut self, from: u32, to: u32) -> Result<(), String> {
        let is_directed = self.editor.is_directed;
        self.change(|graph| graph.add_edge(Edge { from, to, cost: 1.0, is_directed }))?;
        self.open_fields(Part::Edge(self.scene.graph.edges().len() - 1));
        Ok(())
    }

    pub(super) fn remove(&mut self, part: Part) {
        let scene = &mut self.scene;
        match part {
            Part::Edge(index) => scene.graph.retain_edges(|other, _| other != index),
            Part::Node(node) => {
                let renumbered =
                    |other: u32| (other != node).then(|| other - u32::from(other > node));
                scene.graph.remove_node(node);
                scene.start = scene.start.and_then(renumbered);
                scene.goals = scene.goals.iter().copied().filter_map(renumbered).collect();
                self.inspected = self.inspected.and_then(renumbered);
                self.editor.cursor = self.editor.cursor.and_then(renumbered);
            }
        }
        self.editor.let_go();
        self.scene_changed();
    }
}
