//! The tools, under a pointer or the keyboard's cursor.

use glam::{DVec2, dvec2};

use super::Explore;
use super::edit::{Part, Tool};
use crate::stage::{Button, Gesture};

/// How far a key moves a node, and how far from the cursor a new one goes. An edge is about 4 long.
const NUDGE: f64 = 0.5;
const NEW_NODE: DVec2 = dvec2(4.0, 0.0);

#[derive(Clone, Copy)]
pub enum Drag {
    Pan,
    /// With the offset of the node from the pointer, in the world.
    Node(u32, DVec2),
    /// A new edge from this node, as far as a point of the screen.
    Edge(u32, DVec2),
}

impl Explore {
    fn part_at(&self, at: DVec2) -> Option<Part> {
        let (drawing, view) = (&self.editor.drawing, self.camera.view());
        let edge = || drawing.edge_at(&self.scene.graph, &view, at).map(Part::Edge);
        drawing.node_at(&view, at).map(Part::Node).or_else(edge)
    }

    pub(super) fn gesture(&mut self, pane: usize, gesture: Gesture) -> Result<(), String> {
        let view = self.camera.view();
        match (gesture, self.editor.drag) {
            (Gesture::Press { at, button: Button::Main }, _) => {
                self.activate(pane);
                self.editor.drag = Some(match (self.editor.tool, self.part_at(at)) {
                    (Tool::Move, Some(Part::Node(node))) => {
                        Drag::Node(node, self.editor.drawing.place(node) - view.to_map(at))
                    }
                    (Tool::Node | Tool::Edge, Some(Part::Node(node))) => Drag::Edge(node, at),
                    _ => Drag::Pan,
                });
            }
            (Gesture::Drag { from, to, .. }, Some(Drag::Pan)) => self.camera.pan(to - from),
            (Gesture::Drag { to, .. }, Some(Drag::Node(node, offset))) => {
                self.move_node(node, view.to_map(to) + offset)?;
            }
            (Gesture::Drag { to, .. }, Some(Drag::Edge(node, _))) => {
                self.editor.opened = None;
                self.editor.drag = Some(Drag::Edge(node, to));
            }
            (Gesture::Release { at, button, is_click }, drag) => {
                self.editor.drag = None;
                match (drag, self.part_at(at)) {
                    (_, Some(Part::Node(node))) if is_click && button == Button::Secondary => {
                        self.activate(pane);
                        self.inspected = Some(node);
                    }
                    (Some(_), part) if is_click => self.use_tool(part, view.to_map(at))?,
                    (Some(Drag::Edge(from, _)), Some(Part::Node(to))) if from != to => {
                        self.add_edge(from, to)?;
                    }
                    _ => {}
                }
            }
            (Gesture::Cancel, _) => self.editor.drag = None,
            (Gesture::Focus(has_focus), _) => {
                self.editor.has_focus = has_focus;
                if has_focus {
                    self.activate(pane);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Uses the tool on a part, or on the empty ground at a point of the world.
    fn use_tool(&mut self, part: Option<Part>, at: DVec2) -> Result<(), String> {
        let edge_from = self.editor.edge_from.take();
        self.editor.opened = None;
        match (self.editor.tool, part) {
            (Tool::Move, _) => {
                self.editor.opened = part;
                self.editor.wants_focus = false;
                self.inspected = if let Some(Part::Node(node)) = part { Some(node) } else { None };
            }
            (Tool::Node, None) => self.add_node(at)?,
            (Tool::Edge, Some(Part::Node(node))) => match edge_from {
                Some(from) => self.add_edge(from, node)?,
                None => self.editor.edge_from = Some(node),
            },
            (Tool::Node | Tool::Edge, Some(part)) => self.open_fields(part),
            (Tool::Erase, Some(part)) => self.remove(part),
            (Tool::Start, Some(Part::Node(node))) => {
                self.scene.start = Some(node);
                self.scene_changed();
            }
            (Tool::Goal, Some(Part::Node(node))) => {
                self.scene.goals = vec![node];
                self.scene_changed();
            }
            (Tool::Predict, Some(Part::Node(node))) => self.guess(node)?,
            _ => {}
        }
        Ok(())
    }

    fn move_node(&mut self, node: u32, to: DVec2) -> Result<(), String> {
        let name = self.scene.graph.name(node).to_owned();
        self.place(&name, to).map(drop)
    }

    /// A node straight ahead is preferred to a nearer one that lies to the side.
    pub(super) fn move_cursor(&mut self, way: DVec2) {
        let (Some(cursor), drawing) = (self.editor.cursor, &self.editor.drawing) else { return };
        let remoteness = |node: u32| {
            let offset = drawing.place(node) - drawing.place(cursor);
            let ahead = offset.dot(way);
            (ahead > 0.0).then(|| ahead + 2.0 * offset.perp_dot(way).abs())
        };
        let ahead = self.scene.graph.nodes().filter_map(|node| Some((remoteness(node)?, node)));
        if let Some((_, node)) = ahead.min_by(|one, other| one.0.total_cmp(&other.0)) {
            self.editor.cursor = Some(node);
            self.guesses.latest = None;
            self.camera.reveal(drawing.place(node));
        }
    }

    pub(super) fn nudge(&mut self, way: DVec2) -> Result<(), String> {
        let Some(node) = self.editor.cursor else { return Ok(()) };
        self.move_node(node, self.editor.drawing.place(node) + way * NUDGE)
    }

    pub(super) fn use_tool_at_cursor(&mut self) -> Result<(), String> {
        let drawing = &self.editor.drawing;
        let Some(node) = self.editor.cursor else {
            return self.use_tool(None, drawing.extent() / 3.0);
        };
        if self.editor.tool == Tool::Node {
            let is_free = |at: &DVec2| {
                self.scene.graph.nodes().all(|node| drawing.place(node).distance(*at) > 1.5)
            };
            let places =
                (0..).map(|row| drawing.place(node) + NEW_NODE + dvec2(0.0, f64::from(row) * 3.0));
            let at = places.take(100).find(is_free).unwrap_or_default();
            self.camera.reveal(at);
            return self.add_node(at);
        }
        self.use_tool(Some(Part::Node(node)), DVec2::ZERO)?;
        if self.editor.tool == Tool::Move {
            self.open_fields(Part::Node(node));
        }
        Ok(())
    }
}
