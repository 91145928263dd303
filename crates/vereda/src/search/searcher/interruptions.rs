//! How a paused search on a grid follows edits, so that it always ends, and with a legal path.
//!
//! An edit in its way makes it start over, twice at most. After that it goes on over the grid as it
//! is, and checks its result at the end. Only if that fails too does it search within one call.

use super::grid_search::GridSearch;
use super::progress::Stage;
use crate::cost::in_cells;
use crate::index::Layer;
use crate::search::edits::{MOST_RESTARTS, is_in_the_way};
use crate::search::nearest::Candidates;
use crate::search::plan::{Aim, Plan};
use crate::space::grid::heuristic::octile;
use crate::{Expands, Grid, Guarantee, Outcome, Point, Status};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Interruptions {
    restarts: u8,
    /// The steps of its budget that went into earlier tries.
    pub(super) spent: u64,
    /// Whether this try has gone on past edits that may bear on its result.
    pub(super) has_missed_edits: bool,
    /// No path by way of one of those costs less than this.
    least_by_edits: f64,
}

impl GridSearch {
    /// Decides whether to go on after the edits since the last call. It may raise `steps`.
    #[cold]
    pub(super) fn follow_edits(&mut self, grid: &Grid, steps: &mut u64) {
        let edits =
            grid.edits_since(self.progress.revision).filter(|_| self.plan.movement.holds_on(grid));
        let layer = self.plan.movement.layer(grid);
        let Some(edits) = edits.filter(|_| self.can_go_on(grid, &layer)) else {
            return self.try_again(steps);
        };
        self.progress.revision = grid.revision();
        let (options, memory) = (&self.plan.query.options, &self.memory);
        let info = options.algorithm.info();
        // The nodes of any other search do not show all that it has depended on.
        let knows_its_cells = info.expands == Expands::Cells
            && !options.is_bounded()
            && !options.searches_paths()
            && self.candidates.is_none();
        let sides =
            &[&memory.nodes, &memory.backward.nodes][..=usize::from(info.is_from_both_ends)];
        let mut least = if self.has_same_goals(grid, &layer) { f64::INFINITY } else { 0.0 };
        for cell in edits {
            let places = options.rules.places_covering(cell);
            if !knows_its_cells {
                least = least.min(self.least_cost_by(cell, places.width()));
            } else if least > 0.0 && sides.iter().any(|nodes| is_in_the_way(grid, places, nodes)) {
                least = 0.0;
            }
        }
        let state = &mut self.interruptions;
        if least == 0.0 && state.restarts < MOST_RESTARTS {
            self.try_again(steps);
        } else if least.is_finite() {
            state.least_by_edits =
                if state.has_missed_edits { state.least_by_edits.min(least) } else { least };
            state.has_missed_edits = true;
        }
    }

    /// Whether its ends are still free, and its algorithm still applies.
    fn can_go_on(&self, grid: &Grid, layer: &Layer) -> bool {
        let Plan { query, is_ruled, .. } = &self.plan;
        let has_plain_goal = || {
            (layer.table.is_free(query.goal) || self.candidates.is_some())
                && !grid.links.has_exits()
        };
        let stand_in =
            (query.options.algorithm.info().stand_in)(&layer.table, query.start, query.goal);
        layer.table.is_free(query.start) && stand_in.is_none() && (*is_ruled || has_plain_goal())
    }

    /// Whether it would head for the same places if it began now.
    fn has_same_goals(&self, grid: &Grid, layer: &Layer) -> bool {
        let Plan { query, is_ruled, aim, goals, .. } = &self.plan;
        if *is_ruled {
            let mut points = Vec::new();
            return self.plan.list_goals(grid, layer, &self.asked, &mut points) == *aim
                && points == goals.points;
        }
        let goal = self.asked.goals[0];
        let distance = |place: Option<Point>| place.map_or(0, |place| place.distance_squared(goal));
        let aimed_at = self.candidates.map_or(query.goal, |candidates| candidates.first);
        !query.options.nearest
            || distance(Some(aimed_at))
                == distance(Candidates::of(layer, query.start, goal).map(|found| found.first))
    }

    /// A lower bound, above 0, for a path that passes within `reach` cells of `cell`.
    fn least_cost_by(&self, cell: Point, reach: i32) -> f64 {
        let Plan { query, is_priced, movement, .. } = &self.plan;
        let length = in_cells(octile(query.start, cell)) + in_cells(octile(cell, query.goal));
        // A segment at any angle may be 8% shorter than its steps.
        let least = (length * 0.92 - 3.0 * f64::from(reach)) * movement.unit;
        if *is_priced { f64::MIN_POSITIVE } else { least.max(f64::MIN_POSITIVE) }
    }

    /// Starts over with the budget that is left, or after too many tries, searches within this call.
    fn try_again(&mut self, steps: &mut u64) {
        let budget = self.plan.query.options.budget_in_force();
        let Interruptions { restarts, .. } = self.interruptions;
        if restarts >= MOST_RESTARTS {
            *steps = u64::MAX;
        }
        self.interruptions = Interruptions {
            restarts: restarts.saturating_add(1),
            spent: budget.map_or(0, |budget| u64::from(budget) - self.progress.remaining_budget),
            ..Interruptions::default()
        };
        self.progress.stage = Stage::Waiting;
        self.candidates = None;
    }

    /// Keeps the result of a search that has missed edits only if it is a path that is legal now.
    #[cold]
    pub(super) fn check_result(&mut self, grid: &Grid, steps: &mut u64, outcome: &mut Outcome) {
        let is_spent = self.progress.remaining_budget == 0;
        let cost = grid.with(&self.asked.filter).path_cost(&outcome.path, self.asked.options.rules);
        let is_answer = outcome.status == Status::Found
            || (outcome.status == Status::Nearest && self.plan.aim == Aim::Nearest);
        match cost.filter(|_| is_answer || is_spent) {
            Some(cost) => {
                outcome.cost = Some(cost);
                if cost > self.interruptions.least_by_edits {
                    outcome.guarantee = Guarantee::SomePath;
                }
            }
            None => self.try_again(steps),
        }
    }
}
