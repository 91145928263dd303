//! One expansion, neighbour by neighbour. The log holds only the neighbours that were queued;
//! the rest follow from the map.

use super::{CellState, Entry, Trace};
use crate::cost::in_cells;
use crate::{Algorithm, Grid, Point};

/// What an expansion made of one neighbour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// The neighbour.
    pub point: Point,
    /// Its cost from the start by way of the expanded cell.
    pub cost: f64,
    /// What came of that.
    pub verdict: Verdict,
}

/// Whether a neighbour was queued, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// It was new.
    New(Entry),
    /// It was on the frontier as `before`, and was queued again.
    Requeued {
        /// Its new entry.
        entry: Entry,
        /// The one that this replaced.
        before: Entry,
    },
    /// It stays on the frontier as this entry, which is no dearer.
    NoBetter(Entry),
    /// It had been expanded already.
    Closed,
}

impl Trace {
    /// The neighbours that `step` looked at, in order. `grid` is the one that was searched.
    ///
    /// ```
    /// use vereda::trace::{Trace, Verdict};
    /// use vereda::{Grid, Options, Searcher};
    ///
    /// let grid = Grid::new(4, 1)?;
    /// let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
    /// searcher.start(&grid, (0, 0), (3, 0), &Options::default())?;
    /// searcher.record(&grid, u64::MAX, &mut trace)?;
    /// let verdicts: Vec<_> = trace.looks(&grid, 2).iter().map(|look| look.verdict).collect();
    /// assert!(matches!(verdicts[..], [Verdict::Closed, Verdict::New(_)]));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn looks(&self, grid: &Grid, step: u32) -> Vec<Look> {
        let taken = self.expansion(step).filter(|entry| entry.point != self.query.goal);
        let Some(taken) = taken.filter(|_| grid.bounds() == self.layout.bounds()) else {
            return Vec::new();
        };
        let options = &self.query.options;
        let layer = grid.layer(options.rules);
        let steps = layer.table.steps(self.layout.node(taken.point));
        let mut edges: Vec<(Point, f64)> = match options.algorithm {
            Algorithm::Hpa => layer.clusters(options.cluster).edges(taken.point).collect(),
            Algorithm::Bfs => steps.map(|(to, _)| (self.layout.point(to), 1.0)).collect(),
            _ => steps.map(|(to, cost)| (self.layout.point(to), in_cells(cost))).collect(),
        };
        // The links of the two ends belong to the query, not to the map.
        for entry in self.queued_by(step) {
            if edges.iter().all(|&(point, _)| point != entry.point) {
                edges.push((entry.point, entry.cost - taken.cost));
            }
        }
        let look = |(point, price)| Look {
            point,
            cost: taken.cost + price,
            verdict: self.verdict(point, step),
        };
        edges.into_iter().map(look).collect()
    }

    fn verdict(&self, point: Point, step: u32) -> Verdict {
        let now =
            self.entry(point, step).filter(|_| self.visit(point).at(step) == CellState::Frontier);
        match (now, self.entry(point, step - 1)) {
            (None, _) => Verdict::Closed,
            (Some(entry), None) => Verdict::New(entry),
            (Some(entry), Some(before)) if entry.step == step => {
                Verdict::Requeued { entry, before }
            }
            (Some(entry), Some(_)) => Verdict::NoBetter(entry),
        }
    }
}
