//! One expansion, neighbour by neighbour. The log holds only the neighbours that were queued;
//! the rest follow from the map.

use std::hash::Hash;

use super::{Entry, Trace, Unit};
use crate::algorithms::jps::Finish;
use crate::cost::Cost;
use crate::index::{Arrival, STRAIGHTS, Scan, direction_of, directions_in, extend_path};
use crate::search::cells::{Cells, Pricing};
use crate::search::plan::Plan;
use crate::space::grid::heuristic::octile;
use crate::{Algorithm, End, Expands, Grid, Heuristic, Point, Space};

/// What an expansion made of one neighbour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look<N = Point> {
    /// The neighbour.
    pub point: N,
    /// Its cost from the start by way of the expanded cell.
    pub cost: f64,
    /// What came of that.
    pub verdict: Verdict<N>,
}

/// Whether a neighbour was queued, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict<N = Point> {
    /// It was not on the frontier, and was queued.
    New(Entry<N>),
    /// It was on the frontier as `before`, and was queued again.
    Requeued {
        /// Its new entry.
        entry: Entry<N>,
        /// The one that this replaced.
        before: Entry<N>,
    },
    /// It stays on the frontier as this entry, which is no costlier.
    NoBetter(Entry<N>),
    /// It would have been this entry, but it is past the bound on f or on depth.
    CutOff(Entry<N>),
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
        if self.shapes.is_some() {
            return self.looks_on_mesh(step);
        }
        let Some((taken, plan)) = self.expanding(grid, step).filter(|_| self.has_entries()) else {
            return Vec::new();
        };
        let (options, layer) = (&self.query.options, plan.movement.layer(grid));
        let (node, mut edges) = (self.layout.node(taken.point), Vec::new());
        let mut add = |to, price: Cost| edges.push((self.layout.point(to), self.unit.value(price)));
        match options.algorithm.info().expands {
            Expands::Cells if plan.is_priced => {
                let steps = plan.movement.steps(grid, &layer.table);
                steps.each_move(node, taken.side == End::Goal, &mut add);
            }
            Expands::Cells | Expands::Segments => {
                let pricing = Pricing::of(options, taken.side);
                let cells = Cells {
                    table: &layer.table,
                    estimator: Heuristic::Zero.toward(taken.point),
                    pricing,
                    fence: None,
                };
                cells.successors(node, add);
            }
            Expands::JumpPoints => {
                for ray in self.rays(grid, step).into_iter().filter(|ray| ray.is_jump) {
                    add(self.layout.node(ray.to), octile(taken.point, ray.to).into());
                }
            }
            Expands::Entrances => {
                for edge in layer.clusters(options.cluster).node_edges(node) {
                    add(edge.to, edge.cost.into());
                }
            }
            Expands::Nothing | Expands::Corners | Expands::Polygons | Expands::Intervals => {}
        }
        // The links of the two ends belong to the query, not to the map.
        for entry in self.queued_by(step) {
            if edges.iter().all(|&(point, _)| point != entry.point) {
                edges.push((entry.point, entry.cost - taken.cost));
            }
        }
        self.look_along(edges, &taken, step)
    }

    /// The same for a search on a mesh. Of polygons and intervals it lists only those that were queued.
    pub fn looks_on_mesh(&self, step: u32) -> Vec<Look> {
        let look = |taken| self.look_along(self.edges_on_mesh(&taken, step), &taken, step);
        self.expansion(step).map_or_default(look)
    }

    /// The scans that `step` of jump point search made, or for JPS+ looked up.
    pub fn rays(&self, grid: &Grid, step: u32) -> Vec<Ray> {
        let (options, goal) = (&self.query.options, self.query.goal);
        let has_scans = options.algorithm.info().expands == Expands::JumpPoints;
        let Some((taken, plan)) = self.expanding(grid, step).filter(|_| has_scans) else {
            return Vec::new();
        };
        let layer = &*plan.movement.layer(grid);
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
                extend_path(&mut cells, from, to);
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
    fn expanding(&self, grid: &Grid, step: u32) -> Option<(Entry, &Plan)> {
        let taken = self.expansion(step).filter(|_| grid.bounds() == self.layout.bounds())?;
        (!self.ends_at(taken.point) || taken.side == End::Goal)
            .then_some(taken)
            .zip(self.plan.as_deref())
    }
}

impl<N: Clone + Eq + Hash> Trace<N> {
    /// The edges that `step` looked at, in order. `space` is the one that was searched.
    pub fn looks_in(&self, space: &impl Space<Node = N>, step: u32) -> Vec<Look<N>> {
        let is_goal = |taken: &Entry<N>| {
            let found = self.outcome.as_ref().and_then(|outcome| outcome.path.last());
            step == self.steps && !self.has_two_fronts && found == Some(&taken.point)
        };
        let Some(taken) = self.expansion(step).filter(|taken| !is_goal(taken)) else {
            return Vec::new();
        };
        let mut edges: Vec<(N, f64)> = match taken.side {
            End::Start => space.successors(&taken.point).collect(),
            End::Goal => space.predecessors(&taken.point).into_iter().flatten().collect(),
        };
        if self.query.options.counts_moves() {
            for (_, price) in &mut edges {
                *price = 1.0;
            }
        }
        self.look_along(edges, &taken, step)
    }

    /// The log has the entries that the edges made, in their order. The other edges made none.
    fn look_along(&self, edges: Vec<(N, f64)>, taken: &Entry<N>, step: u32) -> Vec<Look<N>> {
        let Some(log) = &self.log else { return Vec::new() };
        let (side, is_of_paths) = (taken.side, self.query.options.searches_paths());
        let mut made: Vec<_> = log
            .queued_by(step)
            .map(|index| (self.describe(log, index), log.opening(index).is_cut_off()))
            .collect();
        let mut looks: Vec<Look<N>> = Vec::new();
        for (point, price) in edges {
            let is_by_this_edge = |(entry, _): &(Entry<N>, bool)| {
                // A segment of Theta* comes from another parent, at a cost of its own.
                let is_priced = (entry.cost - taken.cost - price).abs() <= 1e-9 * entry.cost;
                entry.point == point && (is_priced || matches!(self.unit, Unit::Cells(_)))
            };
            let by_parallel =
                looks.iter().rev().filter(|look| look.point == point).find_map(|look| match &look
                    .verdict
                {
                    Verdict::New(entry) | Verdict::Requeued { entry, .. } => Some(entry.clone()),
                    _ => None,
                });
            let earlier = || {
                self.waiting(point.clone(), step - 1, side)
                    .filter(|entry| entry.side == side && entry != taken)
            };
            let before = by_parallel.or_else(earlier).filter(|_| !is_of_paths);
            let own = made.iter().position(is_by_this_edge).map(|index| made.remove(index));
            let cost = own.as_ref().map_or(taken.cost + price, |(entry, _)| entry.cost);
            let verdict = match (own, before) {
                (Some((entry, true)), _) => Verdict::CutOff(entry),
                (Some((entry, false)), Some(before)) => Verdict::Requeued { entry, before },
                (Some((entry, false)), None) => Verdict::New(entry),
                (None, Some(before)) => Verdict::NoBetter(before),
                (None, None) => Verdict::Closed,
            };
            looks.push(Look { point, cost, verdict });
        }
        looks
    }
}
