//! The tools, under a pointer or the keyboard's cursor.

use glam::DVec2;
use vereda::{End, Vec2, choices};
use vereda_formats::Floor;
use vereda_picture::Palette;
use vereda_picture::mesh::MeshPicture;

use super::Explore;
use crate::shell::message;
use crate::stage::{Button, Gesture};

/// How near a pointer must be to an end or a vertex, in pixels.
const REACH: f64 = 14.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Obstacle,
    Erase,
    Start,
    Goal,
    Inspect,
    Predict,
}

choices!(Tool {
    Move => "move", "Move";
    Obstacle => "obstacle", "Obstacle";
    Erase => "erase", "Erase";
    Start => "start", "Start";
    Goal => "goal", "Goal";
    Inspect => "inspect", "Inspect";
    Predict => "predict", "Predict";
});

impl Tool {
    /// A mesh from a file has no obstacles for these to act on.
    pub const DRAWING: [Self; 2] = [Self::Obstacle, Self::Erase];
}

#[derive(Clone, Copy)]
pub enum Edit {
    SetTool(Tool),
    SetRadius(f64),
    /// By this many of the camera's units.
    MoveCursor(DVec2),
    UseToolAtCursor,
    /// Closes the outline that is being drawn.
    Finish,
    Close,
}

#[derive(Clone, Copy)]
enum Drag {
    Pan,
    End(End),
    /// An obstacle's, by the two indexes.
    Vertex(usize, usize),
    /// With the place that the pointer was last at.
    Obstacle(usize, Vec2),
    /// A new obstacle, from this corner.
    Box(Vec2),
}

#[derive(Default)]
pub struct Editor {
    pub tool: Tool,
    drag: Option<Drag>,
    /// The vertices of the obstacle that is being drawn.
    pub draft: Vec<Vec2>,
    pub hover: Option<Vec2>,
    pub cursor: Vec2,
    pub has_focus: bool,
}

impl Editor {
    pub fn let_go(&mut self) {
        self.drag = None;
        self.draft.clear();
    }
}

/// By the parity of the edges that a ray from `place` crosses.
fn is_inside(outline: &[Vec2], place: Vec2) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crosses = |&(from, to): &(&Vec2, &Vec2)| {
        (from.y > place.y) != (to.y > place.y)
            && place.x < from.x + (to.x - from.x) * (place.y - from.y) / (to.y - from.y)
    };
    edges.filter(crosses).count() % 2 == 1
}

impl Explore {
    /// Whether the floor is outlines, which can be edited.
    pub(super) fn is_drawn(&self) -> bool {
        matches!(self.scene.floor(), Floor::Outlines { .. })
    }

    pub(super) fn obstacles(&self) -> &[Vec<Vec2>] {
        if let Floor::Outlines { obstacles, .. } = self.scene.floor() { obstacles } else { &[] }
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), String> {
        match edit {
            Edit::SetTool(tool) if Tool::DRAWING.contains(&tool) && !self.is_drawn() => {
                return Err("a mesh from a file has no obstacles to edit".to_owned());
            }
            Edit::SetTool(tool) => {
                self.editor.tool = tool;
                self.editor.let_go();
                if tool == Tool::Predict {
                    self.begin_predicting();
                }
            }
            Edit::SetRadius(radius) => {
                self.scene.set_radius(radius).map_err(message)?;
                self.scene_changed();
            }
            Edit::MoveCursor(by) => {
                let view = self.view();
                let world = vereda_picture::mesh::MeshView::extent(&self.scene);
                let to = (view.to_map(self.editor.cursor) + by).clamp(DVec2::ZERO, world);
                self.editor.cursor = self.place_at(view.view.to_screen(to));
                self.camera.reveal(to);
            }
            Edit::UseToolAtCursor => {
                self.click(self.editor.tool, self.view().to_screen(self.editor.cursor))?;
            }
            Edit::Finish => self.finish_draft()?,
            Edit::Close => {
                self.editor.let_go();
                self.inspected = None;
            }
        }
        Ok(())
    }

    pub(super) fn gesture(&mut self, pane: usize, gesture: Gesture) -> Result<(), String> {
        match (gesture, self.editor.drag) {
            (Gesture::Press { at, button: Button::Main }, _) => {
                self.activate(pane);
                self.editor.drag = Some(self.grab(at));
            }
            (Gesture::Drag { from, to, .. }, Some(Drag::Pan)) => self.camera.pan(to - from),
            // A move that would leave no floor is not made, and the drag goes on.
            (Gesture::Drag { to, .. }, Some(drag)) => drop(self.drag(drag, self.place_at(to))),
            (Gesture::Release { at, button, is_click }, drag) => {
                self.editor.drag = None;
                if is_click && button == Button::Secondary {
                    self.activate(pane);
                    self.click(Tool::Inspect, at)?;
                } else if let Some(Drag::Box(_)) = drag {
                    if is_click {
                        self.editor.draft.clear();
                    }
                    return if is_click {
                        self.click(Tool::Obstacle, at)
                    } else {
                        self.finish_draft()
                    };
                } else if is_click && drag.is_some() {
                    self.click(self.editor.tool, at)?;
                }
            }
            (Gesture::Cancel, drag) => {
                self.editor.drag = None;
                self.editor.draft.retain(|_| !matches!(drag, Some(Drag::Box(_))));
            }
            (Gesture::Hover(at), _) => self.editor.hover = at.map(|at| self.place_at(at)),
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

    /// The place that is drawn `at`, with no more decimals than a pixel can tell apart.
    fn place_at(&self, at: DVec2) -> Vec2 {
        let (view, mut steps) = (self.view(), 1.0);
        while steps * 4.0 < view.scale() && steps < 1e9 {
            steps *= 10.0;
        }
        <[f64; 2]>::from(view.place_at(at)).map(|value| (value * steps).round() / steps).into()
    }

    fn is_near(&self, place: Vec2, at: DVec2) -> bool {
        self.view().to_screen(place).distance(at) <= REACH
    }

    /// The topmost.
    fn obstacle_at(&self, place: Vec2) -> Option<usize> {
        self.obstacles().iter().rposition(|outline| is_inside(outline, place))
    }

    fn grab(&self, at: DVec2) -> Drag {
        let (place, is_near) = (self.place_at(at), |&place: &Vec2| self.is_near(place, at));
        let mut obstacles = self.obstacles().iter().enumerate().rev();
        let vertex = obstacles.find_map(|(index, outline)| {
            Some(Drag::Vertex(index, outline.iter().position(is_near)?))
        });
        match self.editor.tool {
            Tool::Start => Drag::End(End::Start),
            Tool::Goal => Drag::End(End::Goal),
            Tool::Obstacle if self.editor.draft.is_empty() => Drag::Box(place),
            Tool::Move if is_near(&self.scene.start) => Drag::End(End::Start),
            Tool::Move if is_near(&self.scene.goal) => Drag::End(End::Goal),
            Tool::Move => vertex
                .or(self.obstacle_at(place).map(|index| Drag::Obstacle(index, place)))
                .unwrap_or(Drag::Pan),
            _ => Drag::Pan,
        }
    }

    fn drag(&mut self, drag: Drag, to: Vec2) -> Result<(), String> {
        match drag {
            Drag::End(end) => self.move_end(end, to),
            Drag::Vertex(obstacle, vertex) => {
                self.change_obstacles(|obstacles| obstacles[obstacle][vertex] = to)?;
            }
            Drag::Obstacle(obstacle, from) => {
                self.change_obstacles(|obstacles| {
                    for vertex in &mut obstacles[obstacle] {
                        // Sums of decimals would gather stray digits.
                        *vertex = <[f64; 2]>::from(*vertex + (to - from))
                            .map(|value| (value * 1e9).round() / 1e9)
                            .into();
                    }
                })?;
                self.editor.drag = Some(Drag::Obstacle(obstacle, to));
            }
            Drag::Box(from) => {
                self.editor.draft =
                    vec![from, Vec2::new(to.x, from.y), to, Vec2::new(from.x, to.y)];
            }
            Drag::Pan => {}
        }
        Ok(())
    }

    fn click(&mut self, tool: Tool, at: DVec2) -> Result<(), String> {
        let (trace, place) = (self.trace(), self.place_at(at));
        let node = MeshPicture {
            trace,
            position: self.position(),
            view: self.view(),
            palette: &Palette::LIGHT,
        }
        .node_at(at);
        match tool {
            Tool::Move | Tool::Inspect => self.inspected = node,
            Tool::Predict => node.map_or(Ok(()), |node| self.guess(node))?,
            Tool::Start => self.move_end(End::Start, place),
            Tool::Goal => self.move_end(End::Goal, place),
            Tool::Erase => {
                if let Some(index) = self.obstacle_at(place) {
                    self.change_obstacles(|obstacles| drop(obstacles.remove(index)))?;
                }
            }
            Tool::Obstacle => {
                let draft = &self.editor.draft;
                let is_closing =
                    draft.first().into_iter().chain(draft.last()).any(|&end| self.is_near(end, at));
                if is_closing && draft.len() > 2 {
                    self.finish_draft()?;
                } else if !draft.contains(&place) {
                    self.editor.draft.push(place);
                }
            }
        }
        Ok(())
    }

    /// An end slides along the walls and never enters one.
    fn move_end(&mut self, end: End, to: Vec2) {
        let Some(to) = self.scene.mesh().nearest_place(to) else { return };
        let place = if end == End::Start { &mut self.scene.start } else { &mut self.scene.goal };
        if std::mem::replace(place, to) != to {
            self.scene_changed();
        }
    }

    fn finish_draft(&mut self) -> Result<(), String> {
        let draft = std::mem::take(&mut self.editor.draft);
        if draft.len() < 3 {
            return Err("an obstacle needs at least three corners".to_owned());
        }
        self.change_obstacles(|obstacles| obstacles.push(draft))
    }

    fn change_obstacles(&mut self, change: impl FnOnce(&mut Vec<Vec<Vec2>>)) -> Result<(), String> {
        let mut floor = self.scene.floor().clone();
        if let Floor::Outlines { obstacles, .. } = &mut floor {
            change(obstacles);
            self.scene.set_floor(floor).map_err(message)?;
            self.scene_changed();
        }
        Ok(())
    }
}
