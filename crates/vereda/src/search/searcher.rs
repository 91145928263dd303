use super::bidirectional::Bidirectional;
use super::hpa::Hpa;
use super::ida::Deepening;
use super::nearest::Candidates;
use super::observer::Observer;
use super::slice::{Memory, Slice};
use super::walker::Walker;
use super::{Outcome, Query, Status, jps, jps_plus, plain, smooth, theta};
use crate::index::{Layer, Layout, MoveTable};
use crate::trace::Trace;
use crate::{Algorithm, End, Error, Grid, Options, Point, Rect};

/// How far a search has got.
#[derive(Clone, Copy, Debug, Default)]
enum Progress {
    #[default]
    Waiting,
    /// The goal is out of reach, and the nearest place is being picked.
    Choosing(Candidates),
    Running,
    Ended,
}

/// Runs searches and keeps their working memory, so that later ones allocate nothing.
///
/// It borrows nothing between calls, so a search can be spread over a game's frames:
///
/// ```
/// use vereda::{Grid, Options, Searcher, Status};
///
/// let grid = Grid::new(100, 100)?;
/// let mut searcher = Searcher::new();
/// searcher.start(&grid, (0, 0), (99, 40), &Options::default())?;
/// while searcher.advance(&grid, 20)?.status == Status::Searching {
///     // Draw a frame.
/// }
/// assert_eq!(searcher.outcome().path.len(), 100);
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Searcher {
    asked: Query,
    /// With the algorithm that suits the grid, and the goal that can be reached.
    query: Query,
    progress: Progress,
    /// The revision of the grid that the search has begun on.
    begun_on: u64,
    /// How many steps the budget still allows.
    allowance: u64,
    /// How many steps it has taken, apart from choosing the nearest place.
    steps: u64,
    /// Whether a trace holds every step so far.
    is_traced: bool,
    memory: Memory,
    bidirectional: Bidirectional,
    deepening: Deepening,
    hpa: Hpa,
    walker: Walker,
    outcome: Outcome,
}

impl Searcher {
    /// A searcher that has taken no memory for a map yet. It serves any grid and any options.
    pub fn new() -> Self {
        Self::default()
    }

    /// A searcher that takes its memory for `grid` now, so that its first searches need not.
    pub fn for_grid(grid: &Grid) -> Self {
        let mut searcher = Self::new();
        searcher.memory.nodes.reserve(Layout::new(grid.bounds()).node_count());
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
        self.asked = query;
        self.walker.moving.clear();
        self.forget_progress();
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
        let start = self.asked.start;
        let blocks = moving.iter().filter(|block| block.overlaps(grid.bounds()));
        let places = blocks.map(|block| {
            let block = block.intersection(grid.bounds());
            block
                .union(MoveTable::places_covering(Point::new(block.left, block.top), options.rules))
        });
        self.walker.moving.extend(places.filter(|block| !block.contains(start)));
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
        self.run(grid, steps, true, &mut ())
    }

    /// Like [`Self::advance`], but searches even for a goal that the grid knows to be out of reach,
    /// as a recorded search does. Use it to time the search that a trace shows.
    ///
    /// # Errors
    /// An edit has put a wall on one of the ends.
    pub fn advance_exhaustively(&mut self, grid: &Grid, steps: u64) -> Result<&Outcome, Error> {
        self.run(grid, steps, false, &mut ())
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
        if !(self.is_traced && trace.is_level_with(&self.asked, self.begun_on, self.allowance)) {
            self.forget_progress();
        }
        self.run(grid, steps, false, trace)?;
        trace.level_with(&self.asked, self.begun_on, self.allowance);
        Ok(&self.outcome)
    }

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
    /// An edit has put a wall on one of the ends.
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
        let was_cut_short = self.outcome.status == Status::NoPath && self.outcome.expanded == 0;
        let is_same = self.asked == asked && self.begun_on == grid.revision() && !was_cut_short;
        if !is_same || self.steps > step.into() {
            self.asked = asked;
            self.forget_progress();
        }
        // Choosing the nearest place is no part of a trace, so it goes one step at a time.
        let mut steps = steps;
        while steps > 0 && matches!(self.progress, Progress::Waiting | Progress::Choosing(_)) {
            let is_choosing = matches!(self.progress, Progress::Choosing(_));
            self.run(grid, is_choosing.into(), false, &mut ())?;
            steps -= u64::from(is_choosing);
        }
        self.run(grid, (u64::from(step) - self.steps).min(steps), false, &mut ())?;
        let is_there = matches!(self.progress, Progress::Running) && self.steps >= step.into();
        if is_there || matches!(self.progress, Progress::Ended) {
            let sides = [&self.memory.nodes, &self.bidirectional.nodes];
            let is_backward =
                self.outcome.algorithm == Algorithm::Bidirectional && step.is_multiple_of(2);
            let side = if is_backward { End::Goal } else { End::Start };
            let taken = (step > 0 && trace.work(step).is_none())
                .then(|| (sides[side as usize].latest, side));
            trace.recall(step, area, taken, sides);
        }
        Ok(())
    }

    /// What the latest search has found so far.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    fn forget_progress(&mut self) {
        let mut path = std::mem::take(&mut self.outcome.path);
        path.clear();
        let options = &self.asked.options;
        self.outcome = Outcome { algorithm: options.algorithm, path, ..Outcome::default() };
        (self.progress, self.is_traced) = (Progress::Waiting, true);
        self.steps = 0;
        self.memory.nodes.expanded = 0;
        self.memory.route.clear();
    }

    fn run<O: Observer>(
        &mut self,
        grid: &Grid,
        mut steps: u64,
        asks_regions: bool,
        observer: &mut O,
    ) -> Result<&Outcome, Error> {
        if self.begun_on != grid.revision() {
            self.forget_progress();
        }
        let layer = grid.layer(self.asked.options.rules);
        let mut is_fresh = matches!(self.progress, Progress::Waiting);
        if is_fresh {
            check_ends(grid, &self.asked)?;
            self.begin(grid, layer);
            observer.began(layer.table.layout, &self.query);
        }
        self.is_traced &= O::WATCHES;
        if let Progress::Choosing(candidates) = self.progress {
            let allowed = steps.min(self.allowance);
            let mut slice = Slice {
                layer,
                query: &self.query,
                is_fresh,
                steps: allowed,
                memory: &mut self.memory,
                outcome: &mut self.outcome,
            };
            let nearest = candidates.choose(&mut slice, observer.inner());
            let taken = allowed - slice.steps;
            steps -= taken;
            self.allowance -= taken;
            self.outcome.expanded = self.memory.nodes.expanded;
            if nearest.is_none() && self.allowance > 0 {
                return Ok(&self.outcome);
            }
            // With the budget spent, the search toward any of the candidates gives up at once.
            self.query.goal = nearest.unwrap_or(candidates.first);
            self.progress = Progress::Running;
            is_fresh = true;
            observer.redirected(self.query.goal, self.outcome.expanded);
        }
        if matches!(self.progress, Progress::Running) {
            let is_hopeless =
                is_fresh && asks_regions && !layer.joins(self.query.start, self.query.goal);
            let status = if is_hopeless {
                Status::NoPath
            } else {
                self.search(layer, is_fresh, steps, observer)
            };
            self.outcome.expanded = self.memory.nodes.expanded;
            if status != Status::Searching {
                self.end(layer, status);
                observer.finished(&self.outcome);
            }
        }
        Ok(&self.outcome)
    }

    fn begin(&mut self, grid: &Grid, layer: &Layer) {
        let Query { start, goal, options } = self.asked;
        self.query = Query { start, goal, options: options.resolved(&layer.table, start, goal) };
        (self.begun_on, self.allowance) = (grid.revision(), options.budget_in_force());
        self.outcome.algorithm = self.query.options.algorithm;
        self.outcome.guarantee = self.query.options.guarantee();
        let candidates = options.nearest.then(|| Candidates::of(layer, start, goal)).flatten();
        self.progress = candidates.map_or(Progress::Running, Progress::Choosing);
    }

    fn search(
        &mut self,
        layer: &Layer,
        is_fresh: bool,
        steps: u64,
        observer: &mut impl Observer,
    ) -> Status {
        let steps = steps.min(self.allowance);
        let slice = &mut Slice {
            layer,
            query: &self.query,
            is_fresh,
            steps,
            memory: &mut self.memory,
            outcome: &mut self.outcome,
        };
        // In wasm none of these is inlined: an engine compiles whole functions, on first use.
        let status = match self.query.options.algorithm {
            Algorithm::Bidirectional => self.bidirectional.run(slice, observer),
            Algorithm::Ida => self.deepening.run(slice, observer),
            Algorithm::Jps => jps::run(slice, observer),
            Algorithm::JpsPlus => jps_plus::run(slice, observer),
            Algorithm::Theta => theta::run(slice, observer),
            Algorithm::Hpa => self.hpa.run(slice, observer),
            Algorithm::Rectangles => self.walker.run(slice, observer),
            _ => plain::run(slice, observer),
        };
        self.allowance -= steps - slice.steps;
        self.steps += steps - slice.steps;
        if status == Status::Searching && self.allowance == 0 { Status::GaveUp } else { status }
    }

    fn end(&mut self, layer: &Layer, status: Status) {
        let Query { start, goal, options } = self.query;
        self.progress = Progress::Ended;
        self.outcome.status = match status {
            Status::Found if goal != self.asked.goal => Status::Nearest,
            Status::GaveUp if !layer.joins(start, goal) => Status::NoPath,
            status => status,
        };
        if options.smooth && status == Status::Found {
            self.outcome.cost = smooth::smooth(&layer.table, &mut self.outcome.path);
        }
    }
}

fn check_ends(grid: &Grid, query: &Query) -> Result<(), Error> {
    grid.check_end(End::Start, query.start, query.options.rules)?;
    if query.options.nearest && grid.bounds().contains(query.goal) {
        return Ok(());
    }
    grid.check_end(End::Goal, query.goal, query.options.rules)
}
