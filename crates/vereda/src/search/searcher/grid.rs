//! The searcher's calls for grids.

use super::Searcher;
use super::grid_search::{GridSearch, check_ends};
use crate::index::{Layout, MoveTable};
use crate::search::Query;
use crate::search::observer::{Among, Observer};
use crate::trace::Trace;
use crate::{Algorithm, Error, Grid, Options, Outcome, Point, Rect};

impl Searcher {
    /// A searcher that takes its memory for `grid` now, so that its first searches need not.
    pub fn for_grid(grid: &Grid) -> Self {
        let mut searcher = Self::new();
        searcher.parts().0.memory.nodes.reserve(Layout::new(grid.bounds()).node_count());
        searcher
    }

    /// Searches to the end.
    ///
    /// ```
    /// use vereda::{Grid, Options, Searcher, Status};
    ///
    /// let grid = Grid::from_rows(&[".3.#."])?;
    /// let mut searcher = Searcher::new();
    /// let options = Options::default();
    /// assert_eq!(searcher.find(&grid, (0, 0), (2, 0), &options)?.cost, Some(4.0));
    /// assert_eq!(searcher.find(&grid, (0, 0), (4, 0), &options)?.status, Status::NoPath);
    /// assert!(searcher.find(&grid, (0, 0), (3, 0), &options).is_err());
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// An end is outside the map or on a wall, or a setting is out of range.
    pub fn find(
        &mut self,
        grid: &Grid,
        start: impl Into<Point>,
        goal: impl Into<Point>,
        options: &Options,
    ) -> Result<&Outcome, Error> {
        self.start(grid, start, goal, options)?;
        self.advance(grid, u64::MAX)
    }

    /// Sets up a search for [`Self::advance`] or [`Self::record`], and drops any earlier one.
    ///
    /// # Errors
    /// As for [`Self::find`]. The earlier search is then kept.
    pub fn start(
        &mut self,
        grid: &Grid,
        start: impl Into<Point>,
        goal: impl Into<Point>,
        options: &Options,
    ) -> Result<(), Error> {
        let query = Query { start: start.into(), goal: goal.into(), options: *options };
        options.check()?;
        check_ends(grid, &query)?;
        self.in_space.drop_search();
        let (search, outcome) = self.parts();
        search.asked = query;
        search.own.walker.moving.clear();
        search.forget_progress(outcome);
        Ok(())
    }

    /// Runs [`Algorithm::Rectangles`] among `moving` obstacles: blocks of cells, such as other
    /// units, that the walker learns of on contact. One that the unit starts on is ignored.
    ///
    /// ```
    /// use vereda::{Grid, Options, Point, Rect, Searcher};
    ///
    /// let (grid, cart) = (Grid::new(9, 5)?, Rect::new(Point::new(4, 1), 2, 3));
    /// let mut searcher = Searcher::new();
    /// let outcome = searcher.walk_among(&grid, (0, 2), (8, 2), &Options::default(), &[cart])?;
    /// assert!(outcome.cost.is_some() && outcome.path.iter().all(|&cell| !cart.contains(cell)));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::find`].
    pub fn walk_among(
        &mut self,
        grid: &Grid,
        start: impl Into<Point>,
        goal: impl Into<Point>,
        options: &Options,
        moving: &[Rect],
    ) -> Result<&Outcome, Error> {
        // Smoothing knows only of walls.
        let options = Options { algorithm: Algorithm::Rectangles, smooth: false, ..*options };
        self.start(grid, start, goal, &options)?;
        let search = self.parts().0;
        let start = search.asked.start;
        let blocks = moving.iter().filter(|block| block.overlaps(grid.bounds()));
        let places = blocks.map(|block| {
            let block = block.intersection(grid.bounds());
            block
                .union(MoveTable::places_covering(Point::new(block.left, block.top), options.rules))
        });
        search.own.walker.moving.extend(places.filter(|block| !block.contains(start)));
        self.advance(grid, u64::MAX)
    }

    /// Takes at most `steps` more steps. A step expands one node; outside its abstract search, a
    /// step of HPA* is one search within a few clusters; a step of the walker is a move or a detour.
    ///
    /// If the grid has been edited since the last call, the search starts over on the new cells.
    ///
    /// # Errors
    /// An edit has put a wall on one of the ends.
    pub fn advance(&mut self, grid: &Grid, steps: u64) -> Result<&Outcome, Error> {
        self.run(grid, steps, true)
    }

    /// Like [`Self::advance`], in a program that should hold the code of only the algorithms of
    /// `SET`, as a download should. The set must include any that may stand in for the one asked for.
    ///
    /// ```
    /// use vereda::{Algorithm, Grid, Options, Searcher};
    ///
    /// const ONLY_A_STAR: u64 = Algorithm::set(&[Algorithm::AStar]);
    /// let (grid, mut searcher) = (Grid::new(9, 9)?, Searcher::new());
    /// searcher.start(&grid, (0, 0), (8, 0), &Options::default())?;
    /// assert_eq!(searcher.advance_among::<ONLY_A_STAR>(&grid, u64::MAX)?.cost, Some(8.0));
    /// searcher.start(&grid, (0, 0), (8, 0), &Options::new(Algorithm::Theta))?;
    /// assert!(searcher.advance_among::<ONLY_A_STAR>(&grid, u64::MAX).is_err());
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// An edit has put a wall on one of the ends, the algorithm that would run is not in the set,
    /// or a convention or a limit on depth is not the default.
    pub fn advance_among<const SET: u64>(
        &mut self,
        grid: &Grid,
        steps: u64,
    ) -> Result<&Outcome, Error> {
        let (search, outcome) = self.parts();
        let Query { start, goal, options } = search.asked;
        let options = options.resolved(&grid.layer(options.rules).table, start, goal);
        if !(Among::<SET>::links(options.algorithm) && options.has_default_conventions()) {
            return Err(Error::LeftOut(options.algorithm.info().name));
        }
        search.run(grid, steps, true, outcome, &mut Among::<SET>(()))?;
        Ok(outcome)
    }

    /// Like [`Self::advance`], but searches even for a goal that the grid knows to be out of reach,
    /// as a recorded search does. Use it to time the search that a trace shows.
    ///
    /// # Errors
    /// An edit has put a wall on one of the ends.
    pub fn advance_exhaustively(&mut self, grid: &Grid, steps: u64) -> Result<&Outcome, Error> {
        self.run(grid, steps, false)
    }

    /// Like [`Self::advance`], and writes the steps to `trace`. See [`Trace`] for an example.
    ///
    /// # Errors
    /// An edit has put a wall on one of the ends.
    pub fn record(
        &mut self,
        grid: &Grid,
        steps: u64,
        trace: &mut Trace,
    ) -> Result<&Outcome, Error> {
        let (search, outcome) = self.parts();
        if search.progress.has_untraced_steps || !trace.is_in_sync_with(search.bookmark()) {
            search.forget_progress(outcome);
        }
        trace.name_cells();
        search.run(grid, steps, false, outcome, trace)?;
        trace.sync_to(search.bookmark(), outcome);
        Ok(outcome)
    }

    fn run(&mut self, grid: &Grid, steps: u64, asks_regions: bool) -> Result<&Outcome, Error> {
        let (search, outcome) = self.parts();
        search.run(grid, steps, asks_regions, outcome, &mut ())?;
        Ok(outcome)
    }

    pub(super) fn parts(&mut self) -> (&mut GridSearch, &mut Outcome) {
        (self.on_grid.get_or_insert_default(), &mut self.outcome)
    }
}
