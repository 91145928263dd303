//! Everything that a user can do in Explore, and the reducer.

use vereda::{Grid, Options, Point, Rules};
use vereda_formats::Scene;

use super::examples::EXAMPLES;
use super::{Explore, Tool, centre};
use crate::shell::message;
use crate::shell::playback::Transport;
use crate::stage::{CameraMove, Gesture};
use crate::worker::{Content, OpenedMap};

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
            Action::Camera(command) => self.camera.apply(command, centre(self.subject())),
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
            Action::Clear => {
                let grid = &self.scene.grid;
                self.edit_map(Grid::new(grid.width(), grid.height()).map_err(message)?)?;
            }
            Action::Resize { width, height } => self.resize(width, height)?,
            Action::Example(index) => {
                let example = EXAMPLES.get(index).ok_or("there is no such example")?;
                self.replace_scene(example.scene().map_err(message)?);
            }
            Action::PickQuery(index) => self.pick_query(index)?,
            Action::NextQuery(is_forward) => self.next_query(is_forward)?,
            Action::Open(content) => self.open(content)?,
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
        self.editor.cursor.shown().or(self.inspected).or_else(current).unwrap_or(self.scene.start)
    }

    pub(super) fn replace_scene(&mut self, scene: Scene) {
        self.is_fine = scene.position.looks.is_some();
        self.playback.pause();
        self.scene = scene;
        self.scene_number = self.runs.generation() as u32;
        self.scenario = None;
        self.editor.stroke = None;
        self.editor.edited.clear();
        self.scene_changed();
        self.camera.apply(CameraMove::Fit, centre(self.scene.start));
        self.active = self.example.map_or(self.active, |example| example.subject);
    }

    /// A new map keeps the panes and the rules.
    fn open(&mut self, Content { map, scenario, .. }: Content) -> Result<(), String> {
        if let Some(OpenedMap { grid, ends, .. }) = map {
            let ([start, goal], is_fine) = (ends.map(Point::from), self.is_fine);
            let mut scene = Scene {
                panes: self.scene.panes.clone(),
                ..Scene::new(grid.unpack().map_err(message)?, start, goal)
            };
            self.notice = fit_ends(&mut scene)?;
            self.replace_scene(scene);
            self.is_fine = is_fine;
        }
        scenario.map_or(Ok(()), |queries| self.open_scenario(queries))
    }

    fn edit_map(&mut self, grid: Grid) -> Result<(), String> {
        self.scene.grid = grid;
        self.notice = fit_ends(&mut self.scene)?;
        self.editor.edited.clear();
        self.scene_changed();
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
        self.edit_map(grid)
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
        let now = [self.scene.start, self.scene.goal];
        let wanted = self
            .displaced_ends
            .filter(|[moved, _]| *moved == now)
            .map_or(now, |[_, wanted]| wanted);
        [self.scene.start, self.scene.goal] = wanted;
        self.scene.set_rules(rules);
        self.notice = fit_ends(&mut self.scene)?;
        self.displaced_ends = Some([[self.scene.start, self.scene.goal], wanted]);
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

/// Moves each end to the nearest place where the unit fits, and says so if either has moved.
fn fit_ends(scene: &mut Scene) -> Result<Option<String>, String> {
    let (rules, before) = (scene.rules(), [scene.start, scene.goal]);
    let nearest = |end| scene.grid.nearest_place(end, rules);
    let (start, mut goal) = nearest(scene.start)
        .zip(nearest(scene.goal))
        .ok_or_else(|| format!("a unit of size {} would fit nowhere on that map", rules.size))?;
    if start == goal && before[0] != before[1] {
        let corners = [Point::default(), Point::new(i32::from(i16::MAX), i32::from(i16::MAX))];
        goal = corners
            .into_iter()
            .filter_map(nearest)
            .max_by_key(|place| place.distance_squared(start))
            .unwrap_or(goal);
    }
    scene.start = start;
    scene.goal = goal;
    let moves = [("the start", before[0], start), ("the goal", before[1], goal)];
    let moves: Vec<_> = moves
        .iter()
        .filter(|(_, from, to)| from != to)
        .map(|(end, _, to)| format!("{end} to {to}"))
        .collect();
    Ok((!moves.is_empty())
        .then(|| format!("To fit the unit on the map, Vereda moved {}", moves.join(" and "))))
}
