//! What Undo keeps of Explore. Snapshots share the parts of the map that an edit left alone.

use std::rc::Rc;

use vereda::{Costs, Grid, Options, Point};
use vereda_formats::{Position, Scene};

use super::Explore;
use super::map_rules::MapRules;
use super::scenario::Scenario;

/// The cells in one shared part.
const PART: usize = 1 << 14;
/// With more changed cells than this, building the indexes afresh is quicker than repairing them.
const MOST_REPAIRED: usize = 20_000;

/// A map at one revision.
#[derive(Default)]
pub struct Cells {
    revision: Option<u64>,
    width: usize,
    parts: Vec<Rc<[u8]>>,
    rules: MapRules,
}

impl Cells {
    fn of(grid: &Grid, earlier: &Self) -> Self {
        let part = |(index, cells): (usize, &[u8])| {
            earlier
                .parts
                .get(index)
                .filter(|&part| **part == *cells)
                .cloned()
                .unwrap_or_else(|| cells.into())
        };
        let parts = grid.cells().chunks(PART).enumerate().map(part).collect();
        Self {
            revision: Some(grid.revision()),
            width: grid.width(),
            parts,
            rules: MapRules::of(grid),
        }
    }

    fn write_to(&self, grid: &mut Grid) {
        let cells = self.parts.concat();
        let point =
            |index: usize| Point::new((index % self.width) as i32, (index / self.width) as i32);
        let pairs = cells.iter().zip(grid.cells()).enumerate();
        let changed: Vec<_> = pairs
            .filter(|(_, (old, new))| old != new)
            .take(MOST_REPAIRED)
            .map(|(index, _)| index)
            .collect();
        if (self.width, cells.len()) == (grid.width(), grid.cells().len())
            && changed.len() < MOST_REPAIRED
        {
            for index in changed {
                grid.set(point(index), cells[index]).ok();
            }
        } else if let Ok(whole) = Grid::from_cells(self.width, cells.len() / self.width, cells) {
            *grid = whole;
        }
        self.rules.write_to(grid);
    }
}

/// A scene but for its map and its position.
#[derive(PartialEq)]
struct Query {
    start: Point,
    goal: Point,
    more_goals: Vec<Point>,
    avoid: Vec<Point>,
    panes: Vec<Options>,
    unit_costs: [Costs; Scene::MAX_PANES],
    kind_names: Vec<(u8, String)>,
    range: Option<f64>,
}

pub struct Snapshot {
    cells: Rc<Cells>,
    query: Query,
    scenario: Option<Scenario>,
    /// These come back only with a scene that was replaced.
    position: Position,
    scene_number: u32,
}

impl crate::shell::Snapshot for Snapshot {
    fn is_same(&self, other: &Self) -> bool {
        let queries = |snapshot: &Self| {
            snapshot.scenario.as_ref().map(|scenario| Rc::as_ptr(&scenario.queries))
        };
        (&self.query, queries(self)) == (&other.query, queries(other))
            && (Rc::ptr_eq(&self.cells, &other.cells)
                || (self.cells.width, &self.cells.parts, &self.cells.rules)
                    == (other.cells.width, &other.cells.parts, &other.cells.rules))
    }

    fn bytes(&self) -> usize {
        let shares = self
            .cells
            .parts
            .iter()
            .map(|part| size_of_val(part) + part.len() / Rc::strong_count(part));
        (shares.sum::<usize>() + self.cells.rules.bytes()) / Rc::strong_count(&self.cells)
    }
}

impl Explore {
    pub(super) fn take_snapshot(&self) -> Snapshot {
        let (scene, mut cells) = (&self.scene, self.editor.saved_cells.borrow_mut());
        if cells.revision != Some(scene.grid.revision()) {
            *cells = Cells::of(&scene.grid, &cells).into();
        }
        let Scene {
            grid: _,
            start,
            goal,
            more_goals,
            avoid,
            panes,
            unit_costs,
            kind_names,
            range,
            position,
        } = scene;
        let query = Query {
            start: *start,
            goal: *goal,
            more_goals: more_goals.clone(),
            avoid: avoid.clone(),
            panes: panes.clone(),
            unit_costs: unit_costs.clone(),
            kind_names: kind_names.clone(),
            range: *range,
        };
        Snapshot {
            cells: cells.clone(),
            query,
            scenario: self.editor.scenario.clone(),
            position: *position,
            scene_number: self.scene_number,
        }
    }

    pub(super) fn restore_snapshot(&mut self, snapshot: Snapshot) {
        snapshot.cells.write_to(&mut self.scene.grid);
        self.editor.saved_cells.replace(snapshot.cells);
        let scene = &mut self.scene;
        Query {
            start: scene.start,
            goal: scene.goal,
            more_goals: scene.more_goals,
            avoid: scene.avoid,
            panes: scene.panes,
            unit_costs: scene.unit_costs,
            kind_names: scene.kind_names,
            range: scene.range,
        } = snapshot.query;
        self.editor.scenario = snapshot.scenario;
        if std::mem::replace(&mut self.scene_number, snapshot.scene_number) != snapshot.scene_number
        {
            self.scene.position = snapshot.position;
        }
        self.editor.stroke = None;
        self.editor.edited.clear();
        self.scene_changed();
    }
}
