//! The searches of a grid, whole or spread over several calls.

use vereda::{Algorithm, Grid, Point, Searcher};
use wasm_bindgen::prelude::*;

use crate::grid::GridHandle;
use crate::needs::{self, Needs};
use crate::options::Settings;
use crate::refusal::Refusal;
use crate::reply::{self, Address};
use crate::{memory, points, slices};

#[wasm_bindgen]
impl GridHandle {
    pub fn find(
        &mut self,
        x: i32,
        y: i32,
        goals: &[i32],
        settings: &Settings,
    ) -> Result<Address, Refusal> {
        let fixed = self.needs(&settings.options);
        let query =
            Query::start(&mut self.searcher, &self.grid, fixed, (x, y).into(), goals, settings)?;
        let reply = query.advance(&mut self.searcher, &self.grid, u64::MAX, memory::check);
        self.keep_reserve();
        reply
    }

    /// `[place, cost, parent, …]`, cheapest first. The start is its own parent.
    pub fn range(
        &mut self,
        x: i32,
        y: i32,
        max_cost: f64,
        settings: &Settings,
    ) -> Result<Vec<f64>, Refusal> {
        let Settings { filter, options, .. } = settings;
        memory::check(needs::range(&self.grid, filter, max_cost))?;
        let range = self.searcher.range(&self.grid, (x, y), max_cost, filter, options.rules)?;
        let mut reached = Vec::with_capacity(3 * range.cells().len());
        for cell in range.cells() {
            let [place, parent] =
                [cell.point, cell.parent.unwrap_or(cell.point)].map(reply::packed);
            reached.extend([place.into(), cell.cost, parent.into()]);
        }
        drop(range);
        self.keep_reserve();
        Ok(reached)
    }
}

#[wasm_bindgen]
pub struct SearchHandle {
    searcher: Searcher,
    query: Query,
}

#[wasm_bindgen]
impl SearchHandle {
    pub fn start(
        owner: &mut GridHandle,
        x: i32,
        y: i32,
        goals: &[i32],
        settings: &Settings,
    ) -> Result<Self, Refusal> {
        memory::check_lasting(0)?;
        let fixed = owner.needs(&settings.options);
        let query =
            Query::start(&mut owner.spare, &owner.grid, fixed, (x, y).into(), goals, settings)?;
        Ok(Self { searcher: std::mem::take(&mut owner.spare), query })
    }

    /// `steps` may be infinite.
    pub fn advance(&mut self, owner: &GridHandle, steps: f64) -> Result<Address, Refusal> {
        self.query.advance(&mut self.searcher, &owner.grid, steps as u64, memory::check_lasting)
    }

    /// Ends the search, and leaves its memory for the next one.
    pub fn retire(self, owner: &mut GridHandle) {
        owner.spare = self.searcher;
    }
}

/// What a search's later calls must know of its options.
#[derive(Clone, Copy)]
struct Query {
    asked: Algorithm,
    wants_order: bool,
    needs: Needs,
}

impl Query {
    fn start(
        searcher: &mut Searcher,
        grid: &Grid,
        fixed_needs: u64,
        start: Point,
        goals: &[i32],
        settings: &Settings,
    ) -> Result<Self, Refusal> {
        let &Settings { ref options, ref filter, wants_order, .. } = settings;
        searcher.keep_order(wants_order);
        searcher.start_with(grid, start, &points(goals), filter, options)?;
        let needs = Needs::on_grid(fixed_needs, options, wants_order);
        Ok(Self { asked: options.algorithm, wants_order, needs })
    }

    fn advance(
        self,
        searcher: &mut Searcher,
        grid: &Grid,
        steps: u64,
        check: fn(u64) -> Result<(), Refusal>,
    ) -> Result<Address, Refusal> {
        slices::take(steps, searcher.outcome().expanded, self.needs, check, &mut |steps| {
            searcher.advance(grid, steps).map(Into::into)
        })?;
        let order = self.wants_order.then(|| searcher.order());
        Ok(reply::outcome(searcher.outcome(), self.asked, order))
    }
}
