//! A grid and its edits.

use vereda::{Checker, Choice, Direction, Grid, Options, Searcher};
use wasm_bindgen::prelude::*;

use crate::options::Settings;
use crate::refusal::Refusal;
use crate::{memory, needs, points};

#[wasm_bindgen]
pub struct GridHandle {
    pub(crate) grid: Grid,
    pub(crate) searcher: Searcher,
    /// Left by a stepped search that has ended, for the next one to take.
    pub(crate) spare: Searcher,
    pub(crate) checker: Checker,
    /// Counted when a mesh is first needed after an edit.
    corners: Option<u64>,
}

impl GridHandle {
    /// The most memory that a query with these options may need, but for what grows with its steps.
    pub(crate) fn needs(&mut self, options: &Options) -> u64 {
        if !options.algorithm.needs_mesh() {
            return needs::grid_query(&self.grid, options);
        }
        let corners = *self.corners.get_or_insert_with(|| needs::corners(&self.grid));
        needs::plain_query(&self.grid) + needs::mesh(corners, options.rules.radius)
    }

    /// Gives back what the grid can build again, if a query has left too little for the other grids.
    pub(crate) fn keep_reserve(&mut self) {
        if memory::is_short() {
            self.grid.forget_indexes();
            self.searcher = Searcher::new();
            self.spare = Searcher::new();
            self.checker = Checker::new(1.0);
        }
    }
}

#[wasm_bindgen]
impl GridHandle {
    /// Comes before [`Self::from_cells`], whose argument is copied in before it can check anything.
    pub fn reserve(cells: u32) -> Result<(), Refusal> {
        memory::reserve(cells.into(), u64::from(cells) * needs::PLAIN_QUERY)
    }

    pub fn from_cells(width: usize, height: usize, cells: Vec<u8>) -> Result<Self, Refusal> {
        Ok(Self {
            grid: Grid::from_cells(width, height, cells)?,
            searcher: Searcher::new(),
            spare: Searcher::new(),
            checker: Checker::new(1.0),
            corners: None,
        })
    }

    /// The reserve has room for this copy.
    pub fn cells(&self) -> Vec<u8> {
        self.grid.cells().to_vec()
    }

    pub fn get(&self, x: i32, y: i32) -> Option<u8> {
        self.grid.get((x, y))
    }

    pub fn set(&mut self, x: i32, y: i32, kind: u8) -> Result<(), Refusal> {
        self.corners = None;
        Ok(self.grid.set((x, y), kind)?)
    }

    pub fn set_cells(&mut self, cells: &[i32], kinds: &[u8]) -> Result<(), Refusal> {
        let edits: Vec<_> = points(cells).into_iter().zip(kinds.iter().copied()).collect();
        self.corners = None;
        Ok(self.grid.set_cells(&edits)?)
    }

    pub fn cost(&self, kind: u8) -> f64 {
        self.grid.cost(kind)
    }

    pub fn set_cost(&mut self, kind: u8, cost: f64) -> Result<(), Refusal> {
        Ok(self.grid.set_cost(kind, cost)?)
    }

    pub fn add_portal(
        &mut self,
        from_x: i32,
        from_y: i32,
        to_x: i32,
        to_y: i32,
        cost: f64,
    ) -> Result<(), Refusal> {
        memory::check_lasting(needs::link(&self.grid))?;
        Ok(self.grid.add_portal((from_x, from_y), (to_x, to_y), cost)?)
    }

    pub fn remove_portal(&mut self, from_x: i32, from_y: i32, to_x: i32, to_y: i32) -> bool {
        self.grid.remove_portal((from_x, from_y), (to_x, to_y))
    }

    /// Each bit of `exits` stands for the direction at that place in their list.
    pub fn set_exits(&mut self, x: i32, y: i32, exits: u8) -> Result<(), Refusal> {
        memory::check_lasting(needs::link(&self.grid))?;
        let listed = Direction::all().zip(0..).filter(|&(_, place)| exits >> place & 1 == 1);
        Ok(self.grid.set_exits((x, y), listed.map(|(direction, _)| direction).collect())?)
    }

    pub fn prepare(&mut self, settings: &Settings) -> Result<(), Refusal> {
        memory::check_lasting(self.needs(&settings.options))?;
        self.grid.with(&settings.filter).prepare(&settings.options)?;
        self.searcher = Searcher::for_grid(&self.grid);
        Ok(())
    }

    pub fn path_cost(&mut self, path: &[i32], settings: &Settings) -> Result<Option<f64>, Refusal> {
        settings.filter.check(&self.grid)?;
        memory::check(needs::plain_query(&self.grid))?;
        let cost =
            self.grid.with(&settings.filter).path_cost(&points(path), settings.options.rules);
        self.keep_reserve();
        Ok(cost)
    }
}
