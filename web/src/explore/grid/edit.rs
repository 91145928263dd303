//! The changes that a user can make to a grid, other than by a stroke.

use vereda::{Costs, Exits, Grid, Point, Rules};
use vereda_formats::Scene;

use super::map_rules::MapRules;
use super::units::goal_may_be_wall;
use super::{Explore, Tool};
use crate::shell::message;
use crate::worker::Content;

/// The most characters in the name of a kind of ground.
const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug)]
pub enum Edit {
    /// Moves the keyboard's cursor this many columns and rows, perhaps drawing as it goes.
    MoveCursor {
        by: (i32, i32),
        is_drawing: bool,
    },
    UseToolAtCursor,
    SetTool(Tool),
    SetBrush(i32),
    /// Takes up the terrain tool, with this kind of ground.
    SetKind(u8),
    /// A blank name takes the kind's name away.
    NameKind(u8, String),
    SetKindCost(u8, f64),
    /// The exits that the one-way tool gives to cells.
    SetExits(Exits),
    /// For the portals that are placed from now on.
    SetPortalCost(f64),
    SetTwoWay(bool),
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
    /// With none, the unit pays the map's cost for the kind.
    SetUnitCost(u8, Option<f64>),
    SetOwnUnits(bool),
    SetRange(Option<f64>),
}

impl Explore {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), String> {
        match edit {
            Edit::MoveCursor { by, is_drawing } => self.move_cursor(by, is_drawing),
            Edit::UseToolAtCursor => self.use_tool_at_cursor()?,
            Edit::SetTool(tool) => {
                self.editor.tool = tool;
                self.editor.entrance = None;
                if tool == Tool::Predict {
                    self.begin_predicting();
                }
            }
            Edit::SetBrush(side) => self.editor.brush = side,
            Edit::SetKind(kind) => {
                self.editor.kind = kind;
                self.editor.tool = Tool::Terrain;
            }
            Edit::NameKind(kind, name) => self.name_kind(kind, name.trim())?,
            Edit::SetKindCost(kind, cost) => {
                self.scene.grid.set_cost(kind, cost).map_err(message)?;
                self.scene_changed();
            }
            Edit::SetExits(exits) => self.editor.exits = exits,
            Edit::SetPortalCost(cost) if (Costs::LEAST..=Costs::MOST).contains(&cost) => {
                self.editor.portal_cost = cost;
            }
            Edit::SetPortalCost(cost) => return Err(message(vereda::Error::BadPortalCost(cost))),
            Edit::SetTwoWay(is_two_way) => self.editor.is_two_way = is_two_way,
            Edit::Clear => {
                let old = &self.scene.grid;
                let mut grid = Grid::new(old.width(), old.height()).map_err(message)?;
                MapRules::costs_of(old).write_to(&mut grid);
                self.scene.avoid.clear();
                self.scene.more_goals.clear();
                self.edit_map(grid)?;
            }
            Edit::Resize { width, height } => self.resize(width, height)?,
            Edit::PickQuery(index) => self.pick_query(index)?,
            Edit::NextQuery(is_forward) => self.next_query(is_forward)?,
            Edit::SetRules(rules) => self.set_rules(rules)?,
            Edit::SetUnitCost(kind, cost) => self.set_unit_cost(kind, cost)?,
            Edit::SetOwnUnits(has_own_units) => self.set_own_units(has_own_units),
            Edit::SetRange(range) => self.set_range(range)?,
        }
        Ok(())
    }

    /// A new map keeps the panes and their rules, but brings the shape of its cells.
    pub(super) fn open(&mut self, Content { map, scenario, .. }: Content) -> Result<(), String> {
        if let Some(map) = map {
            let (mut scene, is_fine) = (map.scene, self.is_fine);
            let moves = scene.rules().moves;
            scene.panes.clone_from(&self.scene.panes);
            scene.shape_cells(moves);
            self.notice = fit_ends(&mut scene)?;
            self.replace_scene(scene);
            self.is_fine = is_fine;
        }
        scenario.map_or(Ok(()), |queries| self.open_scenario(queries))
    }

    fn name_kind(&mut self, kind: u8, name: &str) -> Result<(), String> {
        if name.chars().count() > LONGEST_NAME {
            return Err(format!("a name can have at most {LONGEST_NAME} characters"));
        }
        let names = &mut self.scene.kind_names;
        names.retain(|&(named, _)| named != kind);
        if !name.is_empty() {
            names
                .insert(names.partition_point(|&(named, _)| named < kind), (kind, name.to_owned()));
        }
        self.scene_changed();
        Ok(())
    }

    fn edit_map(&mut self, grid: Grid) -> Result<(), String> {
        for cells in [&mut self.scene.avoid, &mut self.scene.more_goals] {
            cells.retain(|&cell| grid.bounds().contains(cell));
        }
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
        let mut grid = Grid::from_cells(width, height, cells).map_err(message)?;
        MapRules::of(old).write_to(&mut grid);
        self.edit_map(grid)
    }
}

/// Moves each end to the nearest place where the widest unit fits, and says so if either has moved.
pub fn fit_ends(scene: &mut Scene) -> Result<Option<String>, String> {
    let widest = |widest: Rules, rules: Rules| Rules {
        size: widest.size.max(rules.size),
        radius: widest.radius.max(rules.radius),
        ..widest
    };
    let rules = scene.panes.iter().map(|options| options.rules).fold(scene.rules(), widest);
    let before = [scene.start, scene.goal];
    let nearest = |end| scene.grid.nearest_place(end, rules);
    let may_stay = goal_may_be_wall(scene) && scene.grid.get(scene.goal).is_some();
    let goal = if may_stay { Some(scene.goal) } else { nearest(scene.goal) };
    let (start, mut goal) = nearest(scene.start).zip(goal).ok_or_else(|| {
        let radius = if rules.radius > 1.0 {
            format!(" and radius {}", rules.radius)
        } else {
            String::new()
        };
        format!("a unit of size {}{radius} would fit nowhere on that map", rules.size)
    })?;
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
