//! The searcher's calls for grids.

use super::Searcher;
use super::grid_search::{GridSearch, Manner};
use super::progress::Stage;
use crate::index::Layout;
use crate::search::observer::Among;
use crate::search::plan::Asked;
use crate::trace::Trace;
use crate::{Algorithm, End, Error, Filter, Grid, Options, Outcome, Point, Range, Rect, Rules};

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
    /// An end is outside the map or on a wall, or a setting is out of range. The options `nearest`
    /// and `within` allow for walls; so does [`Self::find_with`] for a goal.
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
        let goal = goal.into();
        let must_be_free = !options.nearest && options.within == 0;
        self.set_up(grid, start.into(), &[goal], Filter::NONE, options, must_be_free)
    }

    /// Searches to the end, for the one of `goals` that is cheapest to reach, on the grid as `filter`
    /// shows it. Goals on walls or out of reach are passed over. [`Filter`] has an example.
    ///
    /// # Errors
    /// A cell is outside the map, a setting is out of range, or the unit cannot stand at the start
    /// and `nearest` is not set.
    pub fn find_with(
        &mut self,
        grid: &Grid,
        start: impl Into<Point>,
        goals: &[Point],
        filter: &Filter,
        options: &Options,
    ) -> Result<&Outcome, Error> {
        self.start_with(grid, start, goals, filter, options)?;
        self.advance(grid, u64::MAX)
    }

    /// Sets up that search for [`Self::advance`] or [`Self::record`], and drops any earlier one.
    ///
    /// # Errors
    /// As for [`Self::find_with`]. The earlier search is then kept.
    pub fn start_with(
        &mut self,
        grid: &Grid,
        start: impl Into<Point>,
        goals: &[Point],
        filter: &Filter,
        options: &Options,
    ) -> Result<(), Error> {
        self.set_up(grid, start.into(), goals, filter, options, false)
    }

    #[inline]
    fn set_up(
        &mut self,
        grid: &Grid,
        start: Point,
        goals: &[Point],
        filter: &Filter,
        options: &Options,
        must_goal_be_free: bool,
    ) -> Result<(), Error> {
        options.check()?;
        if !options.nearest {
            grid.with(filter).check_end(End::Start, start, options.rules)?;
        }
        Asked::check_bounds(grid, start, goals, filter)?;
        if must_goal_be_free {
            grid.check_end(End::Goal, goals[0], options.rules)?;
        }
        if options.algorithm.needs_mesh() {
            grid.with(filter).check_mesh(options)?;
        }
        self.in_space.drop_search();
        let keeps_order = self.keeps_order;
        let (search, outcome) = self.parts();
        search.asked.start = start;
        goals.clone_into(&mut search.asked.goals);
        search.asked.filter.copy_from(filter);
        search.asked.options = *options;
        search.expansions.keeps_order = keeps_order;
        search.own.walker.moving.clear();
        search.forget_progress(outcome);
        self.is_on_mesh_of_grid = false;
        if options.algorithm.needs_mesh() {
            self.take_to_mesh(grid, must_goal_be_free);
        }
        Ok(())
    }

    /// Makes the search on a grid begin again, with its whole budget.
    pub fn start_over(&mut self) {
        self.start_over_on_mesh();
        let (search, outcome) = self.parts();
        search.forget_progress(outcome);
    }

    /// Every place that a unit at `start` can reach for at most `cost`, and the way to each. The work
    /// grows with the answer, not with the map. Any search under way starts over afterwards.
    ///
    /// ```
    /// use vereda::{Filter, Grid, Point, Rules, Searcher};
    ///
    /// let grid = Grid::from_rows(&["..3.."])?;
    /// let range = Searcher::new().range(&grid, (0, 0), 4.0, Filter::NONE, Rules::default())?;
    /// assert_eq!(range.cells().map(|cell| cell.cost).collect::<Vec<_>>(), [0.0, 1.0, 4.0]);
    /// assert_eq!(range.path_to((1, 0)), [Point::new(0, 0), Point::new(1, 0)]);
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// A cell is outside the map, the unit cannot stand at the start, a rule is out of range, or the
    /// cost is negative or not a number.
    pub fn range(
        &mut self,
        grid: &Grid,
        start: impl Into<Point>,
        cost: f64,
        filter: &Filter,
        rules: Rules,
    ) -> Result<Range, Error> {
        let start = start.into();
        rules.check()?;
        filter.check(grid)?;
        grid.with(filter).check_end(End::Start, start, rules)?;
        if cost.is_nan() || cost < 0.0 {
            return Err(Error::BadRange(cost));
        }
        self.start_over();
        let sweep = self.sweep.get_or_insert_default();
        let nodes = &mut self.on_grid.get_or_insert_default().memory.nodes;
        nodes.reset(0);
        nodes.spare_memory(true);
        sweep.spread_from(grid, start, filter, rules, nodes);
        let range = Range::of(sweep, grid, nodes, cost);
        nodes.expanded = 0;
        Ok(range)
    }

    /// The cells that the latest try of the search has expanded, in order, if it was to
    /// [keep their order](Self::keep_order).
    ///
    /// ```
    /// use vereda::{Grid, Options, Searcher};
    ///
    /// let mut searcher = Searcher::new();
    /// searcher.keep_order(true);
    /// searcher.find(&Grid::new(3, 1)?, (2, 0), (0, 0), &Options::default())?;
    /// assert!(searcher.order().map(|cell| cell.x).eq([2, 1, 0]));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn order(&self) -> impl Iterator<Item = Point> {
        let searches = self.on_grid.iter().filter(|search| search.progress.stage != Stage::Waiting);
        searches.flat_map(|search| search.expansions.order().map(|node| search.layout.point(node)))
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
        // A* would stand in for the walker, and knows nothing of `moving`.
        grid.with(Filter::NONE).plain(&options)?;
        self.start(grid, start, goal, &options)?;
        let search = self.parts().0;
        let start = search.asked.start;
        let blocks = moving.iter().filter(|block| block.overlaps(grid.bounds()));
        let places = blocks.map(|block| {
            let block = block.intersection(grid.bounds());
            let corners = [(block.left, block.top), (block.right - 1, block.bottom - 1)];
            corners.into_iter().fold(block, |block, corner| {
                block.union(options.rules.places_covering(corner.into()))
            })
        });
        search.own.walker.moving.extend(places.filter(|block| !block.contains(start)));
        self.advance(grid, u64::MAX)
    }

    /// Takes at most `steps` more steps. A step expands one node; outside its abstract search, a
    /// step of HPA* is one search within a few clusters; a step of the walker is a move or a detour.
    ///
    /// The grid may be edited between calls. Edits away from the search cost it nothing, and edits in
    /// its way make it start over, twice at most. The path is legal on the grid as it then is; if an
    /// edit may have left a shorter one, its guarantee is [`SomePath`](crate::Guarantee::SomePath).
    /// If even the third try is spoilt, the search ends within that call, whatever `steps` is. The
    /// budget counts across all tries, and an end that is built over gives no path.
    ///
    /// A searcher that has not yet taken its memory for the map holds only what it has reached.
    ///
    /// # Errors
    /// `grid` is another one, which does not hold the query's cells.
    pub fn advance(&mut self, grid: &Grid, steps: u64) -> Result<&Outcome, Error> {
        self.run(grid, steps, Manner::Quick)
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
    /// As for [`Self::advance`], or the algorithm that would run is not in the set, or a
    /// [`Rule`](crate::Rule), a convention or a limit on depth is in force.
    pub fn advance_among<const SET: u64>(
        &mut self,
        grid: &Grid,
        steps: u64,
    ) -> Result<&Outcome, Error> {
        if SET & Algorithm::set(&[Algorithm::Waypoints, Algorithm::Funnel, Algorithm::Polyanya])
            != 0
            && self.is_on_mesh_of_grid
        {
            return self.run_on_mesh(grid, steps, Manner::Quick);
        }
        let (search, outcome) = self.parts();
        search.run(grid, steps, Manner::Quick, outcome, &mut Among::<SET>(()))?;
        Ok(outcome)
    }

    /// Like [`Self::advance`], but searches even for a goal that the grid knows to be out of reach,
    /// and starts over after any edit, as a recorded search does. Use it to time the search that a trace shows.
    ///
    /// # Errors
    /// As for [`Self::advance`].
    pub fn advance_exhaustively(&mut self, grid: &Grid, steps: u64) -> Result<&Outcome, Error> {
        self.run(grid, steps, Manner::Exhaustive)
    }

    /// Like [`Self::advance`], and writes the steps to `trace`. See [`Trace`] for an example.
    ///
    /// # Errors
    /// As for [`Self::advance`].
    pub fn record(
        &mut self,
        grid: &Grid,
        steps: u64,
        trace: &mut Trace,
    ) -> Result<&Outcome, Error> {
        if self.is_on_mesh_of_grid {
            let mesh = self.mesh_of(grid)?;
            return self.record_on(&mesh, steps, trace);
        }
        let (search, outcome) = self.parts();
        if search.progress.has_untraced_steps || !trace.is_in_sync_with(&search.bookmark()) {
            search.forget_progress(outcome);
        }
        trace.name_cells();
        search.run(grid, steps, Manner::Exhaustive, outcome, trace)?;
        trace.keep_plan(&search.plan);
        trace.sync_to(search.bookmark(), outcome);
        Ok(outcome)
    }

    fn run(&mut self, grid: &Grid, steps: u64, manner: Manner) -> Result<&Outcome, Error> {
        if self.is_on_mesh_of_grid {
            return self.run_on_mesh(grid, steps, manner);
        }
        let (search, outcome) = self.parts();
        search.run(grid, steps, manner, outcome, &mut ())?;
        Ok(outcome)
    }

    pub(super) fn parts(&mut self) -> (&mut GridSearch, &mut Outcome) {
        (self.on_grid.get_or_insert_default(), &mut self.outcome)
    }
}
