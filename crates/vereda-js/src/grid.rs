//! A grid, its edits, and the queries that end within one call.

use vereda::{Checker, Grid, Searcher};
use wasm_bindgen::prelude::*;

use crate::options::Settings;
use crate::points;
use crate::refusal::Refusal;
use crate::reply::Address;
use crate::search;

#[wasm_bindgen]
pub struct GridHandle {
    pub(crate) grid: Grid,
    searcher: Searcher,
    /// Left by a stepped search that has ended, for the next one to take.
    pub(crate) spare: Searcher,
    pub(crate) checker: Checker,
}

impl From<Grid> for GridHandle {
    fn from(grid: Grid) -> Self {
        Self { grid, searcher: Searcher::new(), spare: Searcher::new(), checker: Checker::new(1.0) }
    }
}

#[wasm_bindgen]
impl GridHandle {
    pub fn from_cells(width: usize, height: usize, cells: Vec<u8>) -> Result<Self, Refusal> {
        Ok(Grid::from_cells(width, height, cells)?.into())
    }

    pub fn cells(&self) -> Vec<u8> {
        self.grid.cells().to_vec()
    }

    pub fn get(&self, x: i32, y: i32) -> Option<u8> {
        self.grid.get((x, y))
    }

    pub fn set(&mut self, x: i32, y: i32, cell: u8) -> Result<(), Refusal> {
        Ok(self.grid.set((x, y), cell)?)
    }

    pub fn prepare(&mut self, settings: &Settings) -> Result<(), Refusal> {
        self.grid.prepare(&settings.options)?;
        self.searcher = Searcher::for_grid(&self.grid);
        Ok(())
    }

    pub fn find(
        &mut self,
        start_x: i32,
        start_y: i32,
        goal_x: i32,
        goal_y: i32,
        settings: &Settings,
    ) -> Result<Address, Refusal> {
        self.searcher.start(&self.grid, (start_x, start_y), (goal_x, goal_y), &settings.options)?;
        search::advance(&mut self.searcher, &self.grid, u64::MAX, settings.trace().as_deref_mut())
    }

    pub fn path_cost(&self, path: &[i32], settings: &Settings) -> Option<f64> {
        self.grid.path_cost(&points(path), settings.options.rules)
    }
}
