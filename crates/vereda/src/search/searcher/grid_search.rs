//! One search on a grid, from its query to its outcome.

use super::progress::{Progress, Stage};
use crate::algorithms::OwnMemory;
use crate::index::Layer;
use crate::search::context::{GridContext, Memory};
use crate::search::nearest::Candidates;
use crate::search::observer::Observer;
use crate::search::{Query, smooth};
use crate::trace::{Bookmark, Unit};
use crate::{End, Error, Grid, Outcome, Status};

#[derive(Clone, Debug, Default)]
pub(super) struct GridSearch {
    pub(super) asked: Query,
    /// With the algorithm that suits the grid, and the goal that can be reached.
    query: Query,
    pub(super) progress: Progress,
    /// Set while the goal is out of reach, and the nearest place is being picked.
    pub(super) candidates: Option<Candidates>,
    /// How many steps it has taken, apart from choosing the nearest place.
    pub(super) steps: u64,
    pub(super) memory: Memory,
    pub(super) own: OwnMemory,
}

impl GridSearch {
    pub(super) fn bookmark(&self) -> Bookmark {
        let Progress { revision, remaining_budget, .. } = self.progress;
        Bookmark { asked: self.asked, revision, remaining_budget }
    }

    pub(super) fn forget_progress(&mut self, outcome: &mut Outcome) {
        outcome.clear(self.asked.options.algorithm);
        self.progress = Progress::default();
        self.candidates = None;
        self.steps = 0;
        self.memory.nodes.expanded = 0;
        self.memory.route.clear();
    }

    pub(super) fn run<O: Observer>(
        &mut self,
        grid: &Grid,
        mut steps: u64,
        asks_regions: bool,
        outcome: &mut Outcome,
        observer: &mut O,
    ) -> Result<(), Error> {
        if self.progress.stage != Stage::Waiting && self.progress.revision != grid.revision() {
            self.forget_progress(outcome);
        }
        let layer = grid.layer(self.asked.options.rules);
        let mut is_fresh = self.progress.stage == Stage::Waiting;
        if is_fresh {
            check_ends(grid, &self.asked)?;
            self.begin(grid, layer, outcome);
            observer.began(layer.table.layout, Unit::Cells, &self.query);
        }
        self.progress.has_untraced_steps |= !O::WATCHES;
        if let Some(candidates) = self.candidates {
            let (query, memory, mut nearest) = (&self.query, &mut self.memory, None);
            let (status, taken) = self.progress.spend(steps, |steps| {
                let mut context =
                    GridContext { layer, query, is_fresh, steps: *steps, memory, outcome };
                nearest = candidates.choose(&mut context, observer.inner());
                *steps = context.steps;
                if nearest.is_some() { Status::Found } else { Status::Searching }
            });
            steps -= taken;
            outcome.expanded = self.memory.nodes.expanded;
            if status == Status::Searching {
                return Ok(());
            }
            // With the budget spent, the search toward any of the candidates gives up at once.
            self.query.goal = nearest.unwrap_or(candidates.first);
            self.candidates = None;
            is_fresh = true;
            observer.redirected(self.query.goal, outcome.expanded);
        }
        if self.progress.stage == Stage::Running {
            let (query, memory, own) = (&self.query, &mut self.memory, &mut self.own);
            let (status, taken) = self.progress.spend(steps, |steps| {
                if is_fresh && asks_regions && !layer.joins(query.start, query.goal) {
                    return Status::NoPath;
                }
                let mut context =
                    GridContext { layer, query, is_fresh, steps: *steps, memory, outcome };
                let status = query.options.algorithm.search_grid(&mut context, own, observer);
                *steps = context.steps;
                status
            });
            self.steps += taken;
            outcome.expanded = self.memory.nodes.expanded;
            if status != Status::Searching {
                self.end(layer, status, outcome);
            }
        }
        Ok(())
    }

    fn begin(&mut self, grid: &Grid, layer: &Layer, outcome: &mut Outcome) {
        let Query { start, goal, options } = self.asked;
        let options = options.resolved(&layer.table, start, goal);
        self.query = Query { start, goal, options };
        self.progress.begin(grid.revision(), &options);
        outcome.algorithm = options.algorithm;
        outcome.guarantee = options.guarantee();
        self.candidates = options.nearest.then(|| Candidates::of(layer, start, goal)).flatten();
    }

    fn end(&mut self, layer: &Layer, status: Status, outcome: &mut Outcome) {
        let Query { start, goal, options } = self.query;
        self.progress.stage = Stage::Ended;
        outcome.status = match status {
            Status::Found if goal != self.asked.goal => Status::Nearest,
            Status::GaveUp if !layer.joins(start, goal) => Status::NoPath,
            status => status,
        };
        if options.smooth && status == Status::Found {
            outcome.cost = smooth::smooth(&layer.table, &mut outcome.path);
        }
    }
}

pub(super) fn check_ends(grid: &Grid, query: &Query) -> Result<(), Error> {
    grid.check_end(End::Start, query.start, query.options.rules)?;
    if query.options.nearest && grid.bounds().contains(query.goal) {
        return Ok(());
    }
    grid.check_end(End::Goal, query.goal, query.options.rules)
}
