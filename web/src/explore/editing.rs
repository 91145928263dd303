//! The tools, under a pointer or the keyboard's cursor.

use glam::DVec2;
use vereda::{End, Point, Rect, WALL};

use super::action::message;
use super::history::{Change, Edit};
use super::{Explore, centre};
use crate::stage::cells::line;
use crate::stage::{Button, Gesture};

/// Where cells are smaller than this, an end is picked up from this many pixels around it.
const GRAB_RADIUS: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Terrain,
    Erase,
    Start,
    Goal,
    Inspect,
    Predict,
    Pan,
}

vereda::choices!(Tool {
    Wall => "wall", "Wall";
    Terrain => "terrain", "Terrain";
    Erase => "erase", "Erase";
    Start => "start", "Start";
    Goal => "goal", "Goal";
    Inspect => "inspect", "Inspect";
    Predict => "predict", "Predict";
    Pan => "pan", "Pan";
});

/// One press, from down to up. It is undone as a whole.
struct Stroke {
    tool: Tool,
    last: Point,
    before: Edit,
}

pub struct Editor {
    pub tool: Tool,
    /// The side of the square that is painted.
    pub brush: i32,
    /// What the terrain tool paints.
    pub cost: u8,
    /// Where the keyboard acts, while a stage has the focus.
    pub cursor: Option<Point>,
    /// Where the pointer is, in pixels.
    pub hover: Option<DVec2>,
    /// The cells that the latest stroke changed.
    pub edited: Vec<Point>,
    stroke: Option<Stroke>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            tool: Tool::Wall,
            brush: 1,
            cost: 4,
            cursor: None,
            hover: None,
            edited: Vec::new(),
            stroke: None,
        }
    }
}

impl Editor {
    fn paint_of(&self, tool: Tool) -> Option<u8> {
        match tool {
            Tool::Wall => Some(WALL),
            Tool::Terrain => Some(self.cost),
            Tool::Erase => Some(1),
            _ => None,
        }
    }

    /// The cells that `tool` would act on at `cell`.
    pub fn reach(&self, tool: Tool, cell: Point) -> Rect {
        let side = self.paint_of(tool).map_or(1, |_| self.brush);
        Rect::new(Point::new(cell.x - side / 2, cell.y - side / 2), side, side)
    }
}

impl Explore {
    pub(super) fn gesture(&mut self, pane: usize, gesture: Gesture) -> Result<(), String> {
        if self.camera.follow(gesture) {
            return Ok(());
        }
        let view = self.camera.view();
        match gesture {
            Gesture::Press { at, button: Button::Main } => {
                self.activate(pane);
                self.begin_stroke(self.tool_at(at), view.cell_at(at));
            }
            Gesture::Drag { from, to, .. } => {
                self.editor.hover = Some(to);
                match self.editor.stroke.as_ref().map(|stroke| stroke.tool) {
                    Some(Tool::Pan | Tool::Inspect | Tool::Predict) => self.camera.pan(to - from),
                    _ => self.extend_stroke(view.cell_at(to)),
                }
            }
            Gesture::Release { at, button, is_click } => {
                let tool = self.end_stroke().filter(|&tool| is_click && tool == self.editor.tool);
                if is_click && button == Button::Secondary {
                    self.activate(pane);
                    self.click(Tool::Inspect, view.cell_at(at))?;
                } else if let Some(tool) = tool {
                    self.click(tool, view.cell_at(at))?;
                }
            }
            Gesture::Cancel => self.cancel_stroke(),
            Gesture::Hover(at) => self.editor.hover = at,
            Gesture::Focus(has_focus) => {
                self.editor.cursor = has_focus.then(|| self.inspected.unwrap_or(self.scene.start));
                if has_focus {
                    self.activate(pane);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A press on an end picks it up, whichever brush is in hand.
    pub(super) fn tool_at(&self, at: DVec2) -> Tool {
        let view = self.camera.view();
        let is_on = |end| {
            view.cell_at(at) == end
                || (view.scale < GRAB_RADIUS && view.centre(end).distance(at) < GRAB_RADIUS)
        };
        match self.editor.tool {
            Tool::Inspect | Tool::Predict | Tool::Start | Tool::Goal => self.editor.tool,
            _ if is_on(self.scene.start) => Tool::Start,
            _ if is_on(self.scene.goal) => Tool::Goal,
            tool => tool,
        }
    }

    /// What a click does beyond a stroke's work. Only here is an end's refusal worth an alert.
    fn click(&mut self, tool: Tool, cell: Point) -> Result<(), String> {
        let (grid, rules) = (&self.scene.grid, self.scene.rules());
        match tool {
            Tool::Inspect => self.inspected = grid.get(cell).map(|_| cell),
            Tool::Predict => self.guess(cell)?,
            Tool::Start => grid.check_end(End::Start, cell, rules).map_err(message)?,
            Tool::Goal => grid.check_end(End::Goal, cell, rules).map_err(message)?,
            _ => {}
        }
        Ok(())
    }

    fn begin_stroke(&mut self, tool: Tool, cell: Point) {
        self.end_stroke();
        self.editor.stroke = Some(Stroke { tool, last: cell, before: Edit::before(&self.scene) });
        // An end that was picked up from beside its cell stays put until it is dragged.
        if tool == self.editor.tool {
            self.stroke_over([cell].into_iter());
        }
    }

    fn extend_stroke(&mut self, to: Point) {
        if let Some(stroke) = &mut self.editor.stroke {
            let from = std::mem::replace(&mut stroke.last, to);
            self.stroke_over(line(from, to));
        }
    }

    fn stroke_over(&mut self, cells: impl Iterator<Item = Point>) {
        let Some(mut stroke) = self.editor.stroke.take() else { return };
        let state = |explore: &Self| {
            (explore.scene.grid.revision(), explore.scene.start, explore.scene.goal)
        };
        let before = state(self);
        for cell in cells {
            self.apply_tool(&mut stroke, cell);
        }
        if state(self) != before {
            self.editor.edited = stroke.before.cells.iter().map(|&(point, _)| point).collect();
            self.scene_changed();
        }
        self.editor.stroke = Some(stroke);
    }

    fn apply_tool(&mut self, stroke: &mut Stroke, cell: Point) {
        let scene = &mut self.scene;
        let rules = scene.rules();
        let fits = scene.grid.check_end(End::Start, cell, rules).is_ok();
        match (stroke.tool, self.editor.paint_of(stroke.tool)) {
            (Tool::Start, _) if fits => scene.start = cell,
            (Tool::Goal, _) if fits => scene.goal = cell,
            (tool, Some(paint)) => {
                let size = rules.size.into();
                let ends = [scene.start, scene.goal].map(|end| Rect::new(end, size, size));
                for point in
                    self.editor.reach(tool, cell).intersection(scene.grid.bounds()).points()
                {
                    let is_spared = paint == WALL && ends.iter().any(|end| end.contains(point));
                    if let Some(old) =
                        scene.grid.get(point).filter(|&old| old != paint && !is_spared)
                    {
                        stroke.before.cells.push((point, old));
                        scene.grid.set(point, paint).ok();
                    }
                }
            }
            _ => {}
        }
    }

    /// Returns the tool of the stroke, if there was one.
    pub(super) fn end_stroke(&mut self) -> Option<Tool> {
        let Stroke { tool, before, .. } = self.editor.stroke.take()?;
        if before.differs_from(&self.scene) {
            self.history.push(Change::Edit(before));
        }
        Some(tool)
    }

    fn cancel_stroke(&mut self) {
        if let Some(mut stroke) = self.editor.stroke.take()
            && stroke.before.differs_from(&self.scene)
        {
            stroke.before.swap(&mut self.scene);
            self.editor.edited.clear();
            self.scene_changed();
        }
    }

    pub(super) fn move_cursor(&mut self, (across, down): (i32, i32), is_drawing: bool) {
        let from = self.editor.cursor.unwrap_or(self.scene.start);
        let bounds = self.scene.grid.bounds();
        let to = Point::new(
            (from.x + across).clamp(0, bounds.right - 1),
            (from.y + down).clamp(0, bounds.bottom - 1),
        );
        (self.editor.cursor, self.guesses.latest) = (Some(to), None);
        self.camera.reveal(centre(to));
        if is_drawing {
            self.begin_stroke(self.editor.tool, from);
            self.extend_stroke(to);
            self.end_stroke();
        }
    }

    pub(super) fn use_tool_at_cursor(&mut self) -> Result<(), String> {
        let Some(cell) = self.editor.cursor else { return Ok(()) };
        self.begin_stroke(self.editor.tool, cell);
        self.end_stroke();
        self.click(self.editor.tool, cell)
    }
}
