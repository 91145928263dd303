//! One expansion, neighbour by neighbour. The log holds only the neighbours that were queued;
//! the rest follow from the map.

use super::{Entry, Trace};
use crate::cost::in_cells;
use crate::heuristic::octile;
use crate::index::{
    Arrival, LENGTHS, STRAIGHTS, Scan, direction_of, directions_in, extend_line, heading,
};
use crate::search::jps::Finish;
use crate::{Algorithm, End, Grid, Point};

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
    /// It would have been this entry, but its f is past IDA*'s bound.
    CutOff(Entry),
    /// It had been expanded already.
    Closed,
}

/// One scan of jump point search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ray {
    /// The cell expanded, or one on a diagonal from it.
    pub from: Point,
    /// The last free cell scanned.
    pub to: Point,
    /// Whether that is a jump point, not a dead end.
    pub is_jump: bool,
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
        let Some(taken) = self.expanding(grid, step).filter(|_| self.has_entries()) else {
            return Vec::new();
        };
        let options = &self.query.options;
        let layer = grid.layer(options.rules);
        let node = self.layout.node(taken.point);
        let steps =
            layer.table.steps(node).map(|(to, cost)| (self.layout.point(to), in_cells(cost)));
        let backward = |to| {
            in_cells(
                LENGTHS[heading(taken.point, to)] * u32::from(layer.table.costs[node as usize]),
            )
        };
        let mut edges: Vec<(Point, f64)> = match options.algorithm {
            Algorithm::Hpa => layer.clusters(options.cluster).edges(taken.point).collect(),
            Algorithm::Jps | Algorithm::JpsPlus => {
                let jumps = self.rays(grid, step).into_iter().filter(|ray| ray.is_jump);
                jumps.map(|ray| (ray.to, in_cells(octile(taken.point, ray.to)))).collect()
            }
            Algorithm::Bfs => steps.map(|(to, _)| (to, 1.0)).collect(),
            _ if taken.side == End::Goal => steps.map(|(to, _)| (to, backward(to))).collect(),
            _ => steps.collect(),
        };
        // The links of the two ends belong to the query, not to the map.
        for entry in self.queued_by(step) {
            if edges.iter().all(|&(point, _)| point != entry.point) {
                edges.push((entry.point, entry.cost - taken.cost));
            }
        }
        let look = |(point, price)| {
            let verdict = self.verdict(point, step, taken.side);
            let cost = match verdict {
                Verdict::New(entry) | Verdict::Requeued { entry, .. } => entry.cost,
                _ => taken.cost + price,
            };
            Look { point, cost, verdict }
        };
        edges.into_iter().map(look).collect()
    }

    /// The scans that `step` of jump point search made, or for JPS+ looked up.
    pub fn rays(&self, grid: &Grid, step: u32) -> Vec<Ray> {
        let (options, goal) = (&self.query.options, self.query.goal);
        let has_scans = matches!(options.algorithm, Algorithm::Jps | Algorithm::JpsPlus);
        let Some(taken) = self.expanding(grid, step).filter(|_| has_scans) else {
            return Vec::new();
        };
        let layer = grid.layer(options.rules);
        if let Some(turn) = Finish::new(layer, goal).turn_from(taken.point) {
            return vec![
                Ray { from: taken.point, to: turn, is_jump: false },
                Ray { from: turn, to: goal, is_jump: true },
            ];
        }
        let arrival = Arrival::at(taken.point, taken.parent.unwrap_or(taken.point));
        let is_from_table = options.algorithm == Algorithm::JpsPlus && arrival.is_straight();
        let (table, bits, from) = (&layer.table, layer.jump_bits(), taken.point);
        let straight = |from, direction| {
            let (to, is_jump) = bits.reach(table, from, direction);
            Ray { from, to, is_jump }
        };
        let onward = arrival.onward(table.moves[self.layout.node(from) as usize]);
        let mut rays: Vec<Ray> =
            directions_in(onward & STRAIGHTS).map(|way| straight(from, way)).collect();
        bits.scans(table, from, arrival, !is_from_table, |Scan { point: to, is_jump, .. }| {
            let (across, down) = (to.x - from.x, to.y - from.y);
            if across.abs() == down.abs() {
                let mut cells = Vec::new();
                extend_line(&mut cells, from, to);
                let sides = [direction_of(across.signum(), 0), direction_of(0, down.signum())];
                rays.extend(
                    cells.into_iter().flat_map(|cell| sides.map(|side| straight(cell, side))),
                );
                rays.push(Ray { from, to, is_jump });
            }
        });
        rays
    }

    /// The entry whose neighbours `step` looked at, if `grid` can be the one searched.
    fn expanding(&self, grid: &Grid, step: u32) -> Option<Entry> {
        let taken = self.expansion(step).filter(|_| grid.bounds() == self.layout.bounds())?;
        (taken.point != self.query.goal || taken.side == End::Goal).then_some(taken)
    }

    /// The entry as which `point` waits on the frontier at `step`, if it does. Where it waits on both
    /// of two frontiers, that of `side`.
    pub fn waiting(&self, point: Point, step: u32, side: End) -> Option<Entry> {
        let (log, node) = self.log.as_ref().zip(self.node(point))?;
        let open = log.history(node).filter(|&index| log.opening(index).is_open_at(step));
        open.take(1 + usize::from(self.has_two_fronts()))
            .map(|index| self.describe(log, index))
            .min_by_key(|entry| entry.side != side)
    }

    fn verdict(&self, point: Point, step: u32, side: End) -> Verdict {
        let open_at = |step| self.waiting(point, step, side).filter(|entry| entry.side == side);
        let cut_off = || {
            let (log, node) = self.log.as_ref().zip(self.node(point))?;
            let is_it =
                |&index: &u32| log.opening(index).node == node && log.opening(index).is_cut_off();
            Some(self.describe(log, log.queued_by(step).find(is_it)?))
        };
        match (open_at(step), open_at(step - 1)) {
            (None, _) => cut_off().map_or(Verdict::Closed, Verdict::CutOff),
            (Some(entry), None) => Verdict::New(entry),
            (Some(entry), Some(before)) if entry.step == step => {
                Verdict::Requeued { entry, before }
            }
            (Some(entry), Some(_)) => Verdict::NoBetter(entry),
        }
    }
}
