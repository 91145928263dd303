//! Edits of a grid's cells and costs, and the record of them that paused searches read.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::index::MAX_PLAIN;
use crate::{Costs, Error, Grid, Point};

/// A search that has missed more edits than this takes them to be in its way.
const REMEMBERED: usize = 4096;

/// Repairing the indexes around one cell takes about as long as building them for this many.
const CELLS_PER_REPAIR: usize = 128;

/// The latest edits, each with the revision that came before it.
pub(super) type EditLog = VecDeque<(u64, Point)>;

/// Unique across grids, so that a paused search also notices being handed another grid.
pub(crate) fn next_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Grid {
    /// Makes one cell a wall or a kind of ground, and repairs the indexes around it.
    ///
    /// # Errors
    /// The point is outside the map. The grid is then unchanged.
    pub fn set(&mut self, point: impl Into<Point>, kind: u8) -> Result<(), Error> {
        let point = point.into();
        let offset = self.offset(point).ok_or(Error::Outside(point))?;
        let before = std::mem::replace(&mut self.cells[offset], kind);
        if before != kind {
            self.high_cells += usize::from(kind > MAX_PLAIN);
            self.high_cells -= usize::from(before > MAX_PLAIN);
            if let Some(census) = self.census.get_mut() {
                census.add(before, -1);
                census.add(kind, 1);
            }
            self.note_edit(point);
            self.indexes.repair(&self.cells, point, [before, kind]);
        }
        Ok(())
    }

    /// Sets many cells. Where that is much of the map, it is faster than [`Self::set`] for each.
    ///
    /// ```
    /// use vereda::{Grid, Point, WALL};
    ///
    /// let mut grid = Grid::new(3, 1)?;
    /// assert!(grid.set_cells(&[(Point::new(0, 0), WALL), (Point::new(3, 0), WALL)]).is_err());
    /// grid.set_cells(&[(Point::new(1, 0), WALL), (Point::new(2, 0), 5)])?;
    /// assert_eq!(grid.cells(), [1, WALL, 5]);
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// A point is outside the map. The grid is then unchanged.
    pub fn set_cells(&mut self, edits: &[(Point, u8)]) -> Result<(), Error> {
        let mut changes = 0;
        for &(point, kind) in edits {
            changes += usize::from(self.get(point).ok_or(Error::Outside(point))? != kind);
        }
        if changes * CELLS_PER_REPAIR > self.cells.len() {
            self.forget_indexes();
        }
        edits.iter().try_for_each(|&(point, kind)| self.set(point, kind))
    }

    /// Sets what a kind of ground costs every unit that has no cost of its own for it.
    ///
    /// ```
    /// use vereda::{Grid, Options, Searcher};
    ///
    /// let mut grid = Grid::from_rows(&[".222."])?;
    /// grid.set_cost(2, 0.5)?;
    /// assert_eq!(Searcher::new().find(&grid, (0, 0), (4, 0), &Options::default())?.cost, Some(2.5));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Costs::set`]. The grid is then unchanged.
    pub fn set_cost(&mut self, kind: u8, cost: f64) -> Result<(), Error> {
        let before = self.cost(kind);
        self.costs.set(kind, cost)?;
        if cost.to_bits() == f64::from(kind).to_bits() {
            self.costs.remove(kind);
        }
        if cost.to_bits() != before.to_bits() {
            self.note_wide_edit();
        }
        Ok(())
    }

    /// What a kind of ground costs on this map: [`Costs::WALL`] for a wall.
    pub fn cost(&self, kind: u8) -> f64 {
        self.costs.get(kind).unwrap_or(if kind == crate::WALL { Costs::WALL } else { kind.into() })
    }

    /// The kinds that do not cost their own number.
    pub fn costs(&self) -> &Costs {
        &self.costs
    }

    pub(super) fn note_edit(&mut self, cell: Point) {
        if self.edits.len() == REMEMBERED {
            self.edits.pop_front();
        }
        self.edits.push_back((self.revision, cell));
        self.revision = next_revision();
    }

    /// For an edit that may change any route, or any estimate.
    pub(super) fn note_wide_edit(&mut self) {
        self.edits.clear();
        self.revision = next_revision();
    }

    /// The cells that have been edited since an earlier revision, if that is all that has changed.
    pub(crate) fn edits_since(&self, revision: u64) -> Option<impl Iterator<Item = Point>> {
        let first = self.edits.binary_search_by_key(&revision, |&(before, _)| before).ok()?;
        Some(self.edits.range(first..).map(|&(_, cell)| cell))
    }
}
