//! Everything that a user can do in Explore, and the reducer.

use vereda::{Grid, Options, Point, Rules};
use vereda_formats::{Position, Scene};

use super::examples::EXAMPLES;
use super::history::Change;
use super::{Explore, Tool, centre};
use crate::shell::playback::Transport;
use crate::stage::{CameraMove, Gesture};
use crate::worker::Content;

#[derive(Clone, Debug)]
pub enum Action {
    Transport(Transport),
    SetFine(bool),
    /// Goes to the step that expands this cell in the active pane.
    RunUntil(Point),
    /// Stops a long search, or lets it go on.
    Halt(bool),

    Gesture(usize, Gesture),
    Camera(CameraMove),
    /// Moves the keyboard's cursor this many columns and rows, perhaps drawing as it goes.
    MoveCursor {
        by: (i32, i32),
        is_drawing: bool,
    },
    UseToolAtCursor,
    Inspect(Option<Point>),

    SetTool(Tool),
    SetBrush(i32),
    SetCost(u8),
    Undo,
    Redo,
    Clear,
    Resize {
        width: usize,
        height: usize,
    },
    Open(Content),
    /// Opens the example with this index.
    Example(usize),
    /// Moves the ends to this query of the scenario.
    PickQuery(usize),
    /// The next query that can be run, or with `false` the one before.
    NextQuery(bool),

    SetOptions(usize, Options),
    SetRules(Rules),
    Activate(usize),
    AddPane,
    RemovePane(usize),
}

impl Explore {
    pub(super) fn reduce(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Transport(command) => self.transport(command),
            Action::SetFine(is_fine) => {
                (self.is_fine, self.scene.position.looks) = (is_fine, None);
            }
            Action::RunUntil(cell) => self.run_until(cell)?,
            Action::Halt(is_halted) => self.runs.is_halted = is_halted,
            Action::Gesture(pane, gesture) => self.gesture(pane, gesture)?,
            Action::Camera(command) => self.camera.obey(command, centre(self.subject())),
            Action::MoveCursor { by, is_drawing } => self.move_cursor(by, is_drawing),
            Action::UseToolAtCursor => self.use_tool_at_cursor()?,
            Action::Inspect(cell) => self.inspected = cell,
            Action::SetTool(tool) => {
                self.editor.tool = tool;
                if tool == Tool::Predict {
                    self.begin_predicting();
                }
            }
            Action::SetBrush(side) => self.editor.brush = side,
            Action::SetCost(cost) => (self.editor.cost, self.editor.tool) = (cost, Tool::Terrain),
            Action::Undo => self.travel(super::History::undo),
            Action::Redo => self.travel(super::History::redo),
            Action::Clear => {
                let grid = &self.scene.grid;
                let cleared = Grid::new(grid.width(), grid.height()).map_err(message)?;
                self.replace_map(cleared, self.scene.start, self.scene.goal, self.scene.position)?;
            }
            Action::Resize { width, height } => self.resize(width, height)?,
            Action::Example(index) => {
                let example = EXAMPLES.get(index).ok_or("there is no such example")?;
                self.replace_scene(example.scene().map_err(message)?);
                self.camera.obey(CameraMove::Fit, centre(self.scene.start));
            }
            Action::PickQuery(index) => self.pick_query(index)?,
            Action::NextQuery(is_forward) => self.next_query(is_forward)?,
            Action::Open(Content::Scenario(queries)) => self.open_scenario(queries)?,
            Action::Open(Content::Kinds(_)) => {}
            Action::Open(Content::Map { grid, start, goal, .. }) => {
                let grid = grid.unpack().map_err(message)?;
                self.replace_map(grid, start.into(), goal.into(), Position::default())?;
            }
            Action::SetOptions(pane, options) => self.set_options(pane, options)?,
            Action::SetRules(rules) => self.set_rules(rules)?,
            Action::Activate(pane) => self.activate(pane),
            Action::AddPane => self.add_pane(),
            Action::RemovePane(pane) => {
                if self.scene.panes.len() > 1 && pane < self.scene.panes.len() {
                    self.scene.panes.remove(pane);
                    self.scene_changed();
                }
            }
        }
        Ok(())
    }

    /// Has the panel explain this pane.
    pub(super) fn activate(&mut self, pane: usize) {
        if pane != self.active {
            self.guesses.latest = None;
        }
        self.active = pane.min(self.scene.panes.len() - 1);
    }

    /// The cell that the user is most likely looking at.
    pub(super) fn subject(&self) -> Point {
        let current = || Some(self.trace().expansion(self.position().step)?.point);
        self.editor.cursor.or(self.inspected).or_else(current).unwrap_or(self.scene.start)
    }

    fn travel(&mut self, way: fn(&mut super::History, &mut Scene) -> Option<bool>) {
        self.end_stroke();
        if let Some(is_another_scene) = way(&mut self.history, &mut self.scene) {
            if is_another_scene {
                self.scenario = None;
            }
            self.editor.edited.clear();
            self.scene_changed();
        }
    }

    /// Undo brings the old scene back, so that opening something loses no work.
    pub(super) fn replace_scene(&mut self, scene: Scene) {
        self.end_stroke();
        self.scenario = None;
        self.is_fine = scene.position.looks.is_some();
        self.playback.obey(Transport::Start);
        let old = std::mem::replace(&mut self.scene, scene);
        // The scene that a page opens on, before its link is read, is nothing to go back to.
        if self.runs.has_begun() && old != self.scene {
            self.history.push(Change::whole(old));
        }
        self.editor.edited.clear();
        self.scene_changed();
        self.active = self.example.map_or(self.active, |example| example.subject);
    }

    /// Keeps the panes and rules. Ends that do not fit move to the nearest place that does.
    fn replace_map(
        &mut self,
        grid: Grid,
        start: Point,
        goal: Point,
        position: Position,
    ) -> Result<(), String> {
        let mut scene = Scene { grid, start, goal, panes: self.scene.panes.clone(), position };
        (scene.start, scene.goal) = fitting_ends(&scene, scene.rules())?;
        let is_fine = self.is_fine;
        self.replace_scene(scene);
        self.is_fine = is_fine;
        Ok(())
    }

    /// Keeps the top-left part of the map, and fills any new room with plain ground.
    fn resize(&mut self, width: usize, height: usize) -> Result<(), String> {
        Grid::check_size(width, height).map_err(message)?;
        let old = &self.scene.grid;
        let mut cells = vec![1; width * height];
        let kept = width.min(old.width());
        for (row, old_row) in cells.chunks_mut(width).zip(old.cells().chunks(old.width())) {
            row[..kept].copy_from_slice(&old_row[..kept]);
        }
        let grid = Grid::from_cells(width, height, cells).map_err(message)?;
        self.replace_map(grid, self.scene.start, self.scene.goal, self.scene.position)
    }

    fn set_options(&mut self, pane: usize, options: Options) -> Result<(), String> {
        let options = Options { rules: self.scene.rules(), ..options };
        options.check().map_err(message)?;
        if let Some(slot) = self.scene.panes.get_mut(pane) {
            (*slot, self.active) = (options, pane);
            self.scene_changed();
        }
        Ok(())
    }

    fn set_rules(&mut self, rules: Rules) -> Result<(), String> {
        Options { rules, ..Options::default() }.check().map_err(message)?;
        let ends = fitting_ends(&self.scene, rules)?;
        self.end_stroke();
        self.history.push(Change::before_edit(&self.scene));
        (self.scene.start, self.scene.goal) = ends;
        self.scene.set_rules(rules);
        self.scene_changed();
        Ok(())
    }

    /// With the first of the usual comparisons that no pane shows yet.
    fn add_pane(&mut self) {
        use vereda::Algorithm::{AStar, Dijkstra, Greedy, Hpa};
        let panes = &mut self.scene.panes;
        if panes.len() < Scene::MAX_PANES {
            let is_new = |&algorithm: &_| panes.iter().all(|pane| pane.algorithm != algorithm);
            let algorithm =
                [AStar, Dijkstra, Greedy, Hpa].into_iter().find(is_new).unwrap_or(AStar);
            panes.push(Options { rules: panes[0].rules, ..Options::new(algorithm) });
            self.scene_changed();
        }
    }
}

pub(super) fn message(error: impl std::fmt::Display) -> String {
    error.to_string()
}

fn fitting_ends(scene: &Scene, rules: Rules) -> Result<(Point, Point), String> {
    let nearest = |end| scene.grid.nearest_place(end, rules);
    nearest(scene.start)
        .zip(nearest(scene.goal))
        .ok_or_else(|| format!("a unit of size {} would fit nowhere on that map", rules.size))
}
