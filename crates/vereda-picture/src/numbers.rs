//! Each cell's place in the order of expansion.

use std::collections::HashMap;

use vereda::Point;
use vereda::trace::{CellState, Fate};

use super::{Align, Painter, Pen, text};

/// Smaller numbers could not be read.
const LEAST_SIZE: f64 = 6.0;
const LARGEST_SIZE: f64 = 20.0;
/// Of a search that expands cells again and again, this many of the latest entries are read.
const MOST_ENTRIES: usize = 60_000;

impl Painter<'_> {
    /// The step that last expanded each cell in view, in the present round if there are rounds.
    /// It is empty if the numbers would not fit the cells.
    pub(super) fn expansions(&self) -> HashMap<Point, u32> {
        let mut steps = HashMap::new();
        if self.number_size() < LEAST_SIZE {
            return steps;
        }
        if self.expands_again() && self.trace.has_entries() {
            let visible = self.view.visible(self.grid.bounds());
            let branches = self.trace.tree(self.step).rev().take(MOST_ENTRIES);
            for branch in branches.filter(|branch| visible.contains(branch.entry.point)) {
                if let Fate::Expanded(step) = branch.fate {
                    let latest = steps.entry(branch.entry.point).or_default();
                    *latest = step.max(*latest);
                }
            }
        } else {
            for cell in self.cells_in_view() {
                if let CellState::Expanded(step) = self.trace.visit(cell).at(self.step) {
                    steps.insert(cell, step);
                }
            }
        }
        steps
    }

    /// One size for all, at which the highest number so far fits a cell.
    fn number_size(&self) -> f64 {
        let widest = text::width(&self.trace.expanded(self.step).to_string(), 1.0);
        (self.view.scale * (0.88 / widest).min(0.42)).min(LARGEST_SIZE).floor()
    }

    pub(super) fn numbers(&self, pen: &mut dyn Pen) {
        let size = self.number_size();
        for cell in self.cells_in_view().take_while(|_| !self.numbered.is_empty()) {
            let Some(&step) = self.numbered.get(&cell) else { continue };
            let is_end = self.is_end(cell);
            let colour = if is_end { self.palette.paper } else { self.palette.ink };
            let number = self.trace.expanded(step).to_string();
            let size = if is_end {
                size.min((1.3 * self.end_radius() / text::width(&number, 1.0)).max(LEAST_SIZE))
            } else {
                size
            };
            pen.text(&number, self.view.centre(cell), size, Align::Centre, colour);
        }
    }
}
