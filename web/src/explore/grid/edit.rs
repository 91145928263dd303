//! The changes that a user can make to a grid, other than by a stroke.

use vereda::{Grid, Options, Point, Rules};
use vereda_formats::Scene;

use super::{Explore, Tool};
use crate::shell::message;
use crate::worker::{Content, OpenedMap};

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    /// Moves the keyboard's cursor this many columns and rows, perhaps drawing as it goes.
    MoveCursor {
        by: (i32, i32),
        is_drawing: bool,
    },
    UseToolAtCursor,
    SetTool(Tool),
    SetBrush(i32),
    SetCost(u8),
    Clear,
    Resize {
        width: usize,
        height: usize,
    },
    /// Moves the ends to this query of the scenario.
    PickQuery(usize),
    /// The next query that can be run, or with `false` the one before.
    NextQuery(bool),
    SetRules(Rules),
}

impl Explore {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), String> {
        match edit {
            Edit::MoveCursor { by, is_drawing } => self.move_cursor(by, is_drawing),
            Edit::UseToolAtCursor => self.use_tool_at_cursor()?,
            Edit::SetTool(tool) => {
                self.editor.tool = tool;
                if tool == Tool::Predict {
                    self.begin_predicting();
                }
            }
            Edit::SetBrush(side) => self.editor.brush = side,
            Edit::SetCost(cost) => {
                self.editor.cost = cost;
                self.editor.tool = Tool::Terrain;
            }
            Edit::Clear => {
                let grid = &self.scene.grid;
                self.edit_map(Grid::new(grid.width(), grid.height()).map_err(message)?)?;
            }
            Edit::Resize { width, height } => self.resize(width, height)?,
            Edit::PickQuery(index) => self.pick_query(index)?,
            Edit::NextQuery(is_forward) => self.next_query(is_forward)?,
            Edit::SetRules(rules) => self.set_rules(rules)?,
        }
        Ok(())
    }

    /// A new map keeps the panes and the rules.
    pub(super) fn open(&mut self, Content { map, scenario, .. }: Content) -> Result<(), String> {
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

    fn set_rules(&mut self, rules: Rules) -> Result<(), String> {
        Options { rules, ..Options::default() }.check().map_err(message)?;
        let now = [self.scene.start, self.scene.goal];
        let wanted = self
            .editor
            .displaced_ends
            .filter(|[moved, _]| *moved == now)
            .map_or(now, |[_, wanted]| wanted);
        [self.scene.start, self.scene.goal] = wanted;
        self.scene.set_rules(rules);
        self.notice = fit_ends(&mut self.scene)?;
        self.editor.displaced_ends = Some([[self.scene.start, self.scene.goal], wanted]);
        self.scene_changed();
        Ok(())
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
