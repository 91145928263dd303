//! Searches again, to fill in one step of a trace that has dropped its log.

use super::Searcher;
use super::grid_search::Manner;
use super::progress::Stage;
use crate::trace::Trace;
use crate::{End, Error, Grid, Rect, Status};

impl Searcher {
    /// For a trace that has outgrown its budget: searches again, at most `steps` steps a call, as far
    /// as `step`, and then gives the trace that step's entries and those of the cells in `area`.
    /// Call it until [`Trace::knows`] them. `grid` is the one that was searched.
    ///
    /// ```
    /// use vereda::trace::Trace;
    /// use vereda::{Grid, Options, Rect, Searcher};
    ///
    /// let (grid, mut searcher, mut trace) = (Grid::new(9, 1)?, Searcher::new(), Trace::with_budget(0));
    /// searcher.start(&grid, (0, 0), (8, 0), &Options::default())?;
    /// searcher.record(&grid, u64::MAX, &mut trace)?;
    /// searcher.recall(&grid, u64::MAX, &mut trace, 4, Rect::default())?;
    /// assert_eq!(trace.expansion(4).map(|entry| entry.cost), Some(3.0));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::advance`].
    pub fn recall(
        &mut self,
        grid: &Grid,
        steps: u64,
        trace: &mut Trace,
        step: u32,
        area: Rect,
    ) -> Result<(), Error> {
        let Some(asked) = trace.asked_on(grid).filter(|_| !trace.knows(step, area)) else {
            return Ok(());
        };
        let step = step.min(trace.steps());
        let (search, outcome) = self.parts();
        let was_cut_short = outcome.status == Status::NoPath && outcome.expanded == 0;
        let is_same =
            search.asked == *asked && search.progress.revision == grid.revision() && !was_cut_short;
        if !is_same || search.steps > step.into() {
            search.asked.clone_from(asked);
            search.forget_progress(outcome);
        }
        // Choosing the nearest place is no part of a trace, so it goes one step at a time.
        let mut steps = steps;
        while steps > 0 && (search.progress.stage == Stage::Waiting || search.candidates.is_some())
        {
            let taken = search.candidates.is_some().into();
            search.run(grid, taken, Manner::Exhaustive, outcome, &mut ())?;
            steps -= taken;
        }
        search.run(
            grid,
            (u64::from(step) - search.steps).min(steps),
            Manner::Exhaustive,
            outcome,
            &mut (),
        )?;
        let is_there = search.candidates.is_none() && search.steps >= step.into();
        if is_there || search.progress.stage == Stage::Ended {
            let sides = [&search.memory.nodes, &search.memory.backward.nodes];
            let is_backward = outcome.algorithm.info().is_from_both_ends && step.is_multiple_of(2);
            let side = if is_backward { End::Goal } else { End::Start };
            let taken = (step > 0 && trace.work(step).is_none())
                .then(|| (sides[side as usize].latest, side));
            trace.recall(step, area, taken, sides);
        }
        Ok(())
    }
}
