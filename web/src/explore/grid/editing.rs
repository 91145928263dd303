//! The tools, under a pointer or the keyboard's cursor.

use std::cell::RefCell;
use std::rc::Rc;

use glam::DVec2;
use vereda::{Direction, End, Error, Exits, Point, Range, Rect, Searcher, WALL};

use vereda_picture::Palette;
use vereda_picture::mesh::{MeshPicture, MeshView};

use super::Explore;
use super::scenario::Scenario;
use super::snapshot::Cells;
use super::units::{check_end, goal_may_be_wall};
use crate::shell::message;
use crate::stage::cells::{Cursor, line};
use crate::stage::{Button, Gesture};

/// Where cells are smaller than this, an end is picked up from this many pixels around it.
const GRAB_RADIUS: f64 = 8.0;
/// A finger that misses the frontier by fewer pixels than this is taken to have meant it.
const SLIP: f64 = 9.0;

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
    Portal,
    OneWay,
    Occupied,
    MoreGoals,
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
    Portal => "portal", "Portal";
    OneWay => "one-way", "One-way";
    Occupied => "occupied", "Occupied";
    MoreGoals => "more-goals", "More goals";
});

impl Tool {
    /// Those that place a game's own rules, and share one menu.
    pub const PLACING: [Self; 4] = [Self::Portal, Self::OneWay, Self::Occupied, Self::MoreGoals];
}

/// One press, from down to up.
#[derive(Clone, Copy)]
pub struct Stroke {
    tool: Tool,
    last: Point,
    has_painted: bool,
}

pub struct Editor {
    pub tool: Tool,
    /// The side of the square that is painted.
    pub brush: i32,
    /// The kind of ground that the terrain tool paints.
    pub kind: u8,
    /// What the one-way tool paints.
    pub exits: Exits,
    pub portal_cost: f64,
    pub is_two_way: bool,
    /// That of a portal whose other end is yet to be picked.
    pub entrance: Option<Point>,
    /// Whether a change to the unit is for the active pane alone.
    pub has_own_units: bool,
    /// By pane, while the scene shows them.
    pub ranges: Vec<Option<Range>>,
    /// Finds the ranges.
    pub searcher: Searcher,
    pub cursor: Cursor,
    /// Where the pointer is, in pixels.
    pub hover: Option<DVec2>,
    /// The cells that the latest stroke changed.
    pub edited: Vec<Point>,
    pub stroke: Option<Stroke>,
    pub scenario: Option<Scenario>,
    /// The map as the latest snapshot has it.
    pub saved_cells: RefCell<Rc<Cells>>,
    /// Where the ends were moved to make room for a large unit, and where they were before.
    pub displaced_ends: Option<[[Point; 2]; 2]>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            tool: Tool::Wall,
            brush: 1,
            kind: 4,
            exits: [Direction::East].into_iter().collect(),
            portal_cost: 1.0,
            is_two_way: false,
            entrance: None,
            has_own_units: false,
            ranges: Vec::new(),
            searcher: Searcher::new(),
            cursor: Cursor::default(),
            hover: None,
            edited: Vec::new(),
            stroke: None,
            scenario: None,
            saved_cells: RefCell::default(),
            displaced_ends: None,
        }
    }
}

impl Editor {
    fn paint_of(&self, tool: Tool) -> Option<u8> {
        match tool {
            Tool::Wall => Some(WALL),
            Tool::Terrain => Some(self.kind),
            Tool::Erase => Some(1),
            _ => None,
        }
    }

    /// The cells that `tool` would act on at `cell`.
    pub fn reach(&self, tool: Tool, cell: Point) -> Rect {
        let side =
            if tool == Tool::OneWay || self.paint_of(tool).is_some() { self.brush } else { 1 };
        Rect::new(Point::new(cell.x - side / 2, cell.y - side / 2), side, side)
    }
}

impl Explore {
    pub(super) fn gesture(&mut self, pane: usize, gesture: Gesture) -> Result<(), String> {
        let view = self.view();
        match gesture {
            Gesture::Press { at, button: Button::Main } => {
                self.activate(pane);
                self.begin_stroke(self.tool_at(at), view.cell_at(at));
            }
            Gesture::Drag { from, to, .. } => {
                self.editor.hover = Some(to);
                match self.editor.stroke.as_ref().map(|stroke| stroke.tool) {
                    Some(
                        Tool::Pan
                        | Tool::Inspect
                        | Tool::Predict
                        | Tool::Occupied
                        | Tool::MoreGoals,
                    ) => self.camera.pan(to - from),
                    // A drag from a cell picks it as the entrance, and its release picks the other end.
                    Some(Tool::Portal) => {
                        let is_ground = |&cell: &Point| self.scene.grid.get(cell) > Some(WALL);
                        let pressed = self.editor.stroke.map(|stroke| stroke.last);
                        if pressed != Some(view.cell_at(to)) {
                            self.editor.entrance = pressed.filter(is_ground);
                        }
                    }
                    _ => self.extend_stroke(view.cell_at(to)),
                }
            }
            Gesture::Release { at, button, is_click } => {
                let tool =
                    self.editor.stroke.take().map(|stroke| stroke.tool).filter(|&tool| {
                        (is_click || tool == Tool::Portal) && tool == self.editor.tool
                    });
                if is_click && button == Button::Secondary {
                    self.activate(pane);
                    self.click_at(Tool::Inspect, at)?;
                } else if let Some(tool) = tool {
                    self.click_at(tool, at)?;
                }
            }
            Gesture::Cancel => self.editor.stroke = None,
            Gesture::Hover(at) => self.editor.hover = at,
            Gesture::Focus(has_focus) => {
                self.editor.cursor.focus(has_focus, &self.scene.grid, self.scene.start);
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
        let view = self.view();
        let is_on = |end| {
            view.cell_at(at) == end
                || (view.scale < GRAB_RADIUS && view.centre(end).distance(at) < GRAB_RADIUS)
        };
        match self.editor.tool {
            tool @ (Tool::Inspect | Tool::Predict | Tool::Start | Tool::Goal) => tool,
            tool if Tool::PLACING.contains(&tool) => tool,
            _ if is_on(self.scene.start) => Tool::Start,
            _ if is_on(self.scene.goal) => Tool::Goal,
            tool => tool,
        }
    }

    /// On a mesh, Inspect and Predict are about the search's own nodes.
    fn click_at(&mut self, tool: Tool, at: DVec2) -> Result<(), String> {
        let (trace, position, view) = (self.trace(), self.position(), self.view());
        if trace.mesh().is_none() || !matches!(tool, Tool::Inspect | Tool::Predict) {
            return self.click(tool, view.cell_at(at));
        }
        let node = MeshPicture {
            trace,
            position,
            view: MeshView::of_grid(*view),
            palette: &Palette::LIGHT,
        }
        .node_at(at);
        if tool == Tool::Inspect {
            self.inspected = node;
        }
        node.filter(|_| tool == Tool::Predict).map_or(Ok(()), |node| self.guess(node))
    }

    /// What a click does beyond a stroke's work. Only here is an end's refusal worth an alert.
    fn click(&mut self, tool: Tool, cell: Point) -> Result<(), String> {
        let grid = &self.scene.grid;
        match tool {
            Tool::Inspect => self.inspected = grid.get(cell).map(|_| cell),
            Tool::Predict if grid.get(cell).is_some() => self.guess(self.meant_by(cell))?,
            Tool::Start => self.check_place(End::Start, cell).map_err(message)?,
            Tool::Goal => self.check_place(End::Goal, cell).map_err(message)?,
            Tool::Portal => self.pick_portal_end(cell)?,
            Tool::Occupied => self.toggle_occupied(cell)?,
            Tool::MoreGoals => self.toggle_goal(cell)?,
            _ => {}
        }
        Ok(())
    }

    /// Checks that an end may be put on a cell, for the active pane's unit.
    pub(super) fn check_place(&self, end: End, cell: Point) -> Result<(), Error> {
        let scene = &self.scene;
        let is_free = end == End::Goal && goal_may_be_wall(scene) && scene.grid.get(cell).is_some();
        if is_free { Ok(()) } else { check_end(scene, self.active, end, cell) }
    }

    /// The cell of the frontier that a finger has just missed, or else the one that it is on.
    fn meant_by(&self, tapped: Point) -> Point {
        let around =
            Rect::cell(tapped).grown((SLIP / self.camera.view().scale).min(12.0) as i32).points();
        let waiting = around.filter(|&cell| self.waiting(cell).is_some());
        waiting.min_by_key(|cell| cell.distance_squared(tapped)).unwrap_or(tapped)
    }

    fn begin_stroke(&mut self, tool: Tool, cell: Point) {
        self.editor.stroke = Some(Stroke { tool, last: cell, has_painted: false });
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
            let scene = &explore.scene;
            (
                scene.grid.revision(),
                [scene.start, scene.goal],
                scene.avoid.len() + scene.more_goals.len(),
            )
        };
        let before = state(self);
        for cell in cells {
            self.apply_tool(&mut stroke, cell);
        }
        if state(self) != before {
            self.scene_changed();
        }
        self.editor.stroke = Some(stroke);
    }

    fn apply_tool(&mut self, stroke: &mut Stroke, cell: Point) {
        let block = self.editor.reach(stroke.tool, cell).intersection(self.scene.grid.bounds());
        match stroke.tool {
            Tool::Start if self.check_place(End::Start, cell).is_ok() => self.scene.start = cell,
            Tool::Goal if self.check_place(End::Goal, cell).is_ok() => self.scene.goal = cell,
            Tool::Erase => self.erase_placed(block),
            Tool::OneWay => {
                let grid = &mut self.scene.grid;
                for point in block.points() {
                    if grid.get(point) != Some(WALL) {
                        grid.set_exits(point, self.editor.exits).ok();
                    }
                }
            }
            _ => {}
        }
        if let Some(paint) = self.editor.paint_of(stroke.tool) {
            self.paint(stroke, block, paint);
        }
    }

    /// A wall spares the start and the first goal.
    fn paint(&mut self, stroke: &mut Stroke, block: Rect, paint: u8) {
        let scene = &mut self.scene;
        let size = scene.panes.iter().map(|options| options.rules.size).max().unwrap_or(1).into();
        let ends = [scene.start, scene.goal].map(|end| Rect::new(end, size, size));
        for point in block.points() {
            let is_spared = paint == WALL && ends.iter().any(|end| end.contains(point));
            if !is_spared && scene.grid.get(point) != Some(paint) {
                if !std::mem::replace(&mut stroke.has_painted, true) {
                    self.editor.edited.clear();
                }
                self.editor.edited.push(point);
                scene.grid.set(point, paint).ok();
            }
        }
    }

    pub(super) fn move_cursor(&mut self, by: (i32, i32), is_drawing: bool) {
        let [from, to] = [(0, 0), by]
            .map(|by| self.editor.cursor.move_by(by, &self.scene.grid, self.scene.start));
        self.guesses.latest = None;
        self.camera.reveal(self.view().place(to));
        if is_drawing {
            self.begin_stroke(self.editor.tool, from);
            self.extend_stroke(to);
            self.editor.stroke = None;
        }
    }

    pub(super) fn use_tool_at_cursor(&mut self) -> Result<(), String> {
        let Some(cell) = self.editor.cursor.shown() else { return Ok(()) };
        self.begin_stroke(self.editor.tool, cell);
        self.editor.stroke = None;
        self.click_at(self.editor.tool, self.view().centre(cell))
    }
}
