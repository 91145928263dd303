use std::f64::consts::SQRT_2;

use super::cells::{Cells, Pricing};
use super::frontier::{Buckets, Frontier, Heap, Line, Order, Stack};
use super::hpa::{Hpa, Workspace};
use super::nodes::Nodes;
use super::observer::Observer;
use super::step::Search;
use super::{Outcome, Query, Status};
use crate::index::{MoveTable, NodeId};
use crate::trace::Trace;
use crate::{Algorithm, End, Error, Grid, Options, Point};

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
    query: Query,
    /// The revision of the grid that the search has begun on.
    begun_on: Option<u64>,
    nodes: Nodes,
    buckets: Buckets,
    heap: Heap,
    line: Line,
    stack: Stack,
    hpa: Hpa,
    route: Vec<NodeId>,
    outcome: Outcome,
}

impl Searcher {
    /// A searcher that has taken no memory for a map yet. It serves any grid and any options.
    pub fn new() -> Self {
        Self::default()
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
        self.query = query;
        self.forget_progress();
        Ok(())
    }

    /// Takes at most `steps` more steps. A step expands one node; outside its abstract search, a
    /// step of HPA* is one search within a few clusters.
    ///
    /// If the grid has been edited since the last call, the search starts over on the new cells.
    ///
    /// # Errors
    /// An edit has put a wall on one of the ends.
    pub fn advance(&mut self, grid: &Grid, steps: u64) -> Result<&Outcome, Error> {
        self.run(grid, steps, &mut ())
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
        if !trace.is_level_with(&self.query, self.nodes.expanded) {
            self.forget_progress();
        }
        self.run(grid, steps, trace)
    }

    /// What the latest search has found so far.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    fn forget_progress(&mut self) {
        let mut path = std::mem::take(&mut self.outcome.path);
        path.clear();
        let Options { algorithm, .. } = self.query.options;
        self.outcome = Outcome {
            algorithm,
            guarantee: self.query.options.guarantee(),
            path,
            ..Outcome::default()
        };
        self.begun_on = None;
        self.nodes.expanded = 0;
        self.route.clear();
    }

    fn run(
        &mut self,
        grid: &Grid,
        steps: u64,
        observer: &mut impl Observer,
    ) -> Result<&Outcome, Error> {
        if self.begun_on.is_some_and(|revision| revision != grid.revision()) {
            self.forget_progress();
        }
        let query = self.query;
        let layer = grid.layer(query.options.rules);
        let fresh = self.begun_on.is_none();
        if fresh {
            check_ends(grid, &query)?;
            self.begun_on = Some(grid.revision());
            observer.began(layer.table.layout, &query);
        } else if self.outcome.status != Status::Searching {
            return Ok(&self.outcome);
        }
        let Self { nodes, buckets, heap, line, stack, hpa, route, .. } = self;
        let order = Order::of(&query.options);
        (heap.order, stack.order) = (order, order);
        let status = if query.options.algorithm == Algorithm::Hpa {
            if fresh {
                hpa.reset();
            }
            hpa.run(&mut Workspace { layer, query, nodes, buckets, heap, route }, steps, observer)
        } else {
            let slice = Slice { table: &layer.table, query, fresh, steps, nodes, route };
            match order {
                Order::Oldest => slice.run(line, Pricing::Steps, observer),
                Order::Newest { .. } => slice.run(stack, Pricing::Forward, observer),
                Order::Cheapest => slice.run(buckets, Pricing::Forward, observer),
                Order::Nearest | Order::Weighted { .. } => {
                    slice.run(heap, Pricing::Forward, observer)
                }
            }
        };
        self.report(&layer.table, status);
        if status != Status::Searching {
            observer.finished(&self.outcome);
        }
        Ok(&self.outcome)
    }

    fn report(&mut self, table: &MoveTable, status: Status) {
        self.outcome.status = status;
        self.outcome.expanded = self.nodes.expanded;
        if status == Status::Found {
            self.outcome.path.extend(self.route.iter().map(|&node| table.layout.point(node)));
            // Summed afresh with the true √2, which the search's integers only approach.
            let (straight, diagonal) = table.tally(&self.route);
            self.outcome.cost = Some(straight as f64 + diagonal as f64 * SQRT_2);
        }
    }
}

fn check_ends(grid: &Grid, query: &Query) -> Result<(), Error> {
    grid.check_end(End::Start, query.start, query.options.rules)?;
    grid.check_end(End::Goal, query.goal, query.options.rules)
}

/// Some steps of a search over the whole map's cells.
struct Slice<'a> {
    table: &'a MoveTable,
    query: Query,
    fresh: bool,
    steps: u64,
    nodes: &'a mut Nodes,
    route: &'a mut Vec<NodeId>,
}

impl Slice<'_> {
    fn run(
        mut self,
        frontier: &mut impl Frontier,
        pricing: Pricing,
        observer: &mut impl Observer,
    ) -> Status {
        let Query { start, goal, options } = self.query;
        let estimator = options.heuristic_in_force().toward(goal);
        let cells = Cells { table: self.table, estimator, pricing, fence: None };
        let mut search = Search { nodes: self.nodes, frontier, observer };
        if self.fresh {
            search.begin(&cells, self.table.layout.node(start));
        }
        let goal = self.table.layout.node(goal);
        let status = search.run(&cells, Some(goal), &mut self.steps);
        if status == Status::Found {
            self.nodes.append_route(goal, self.route);
        }
        status
    }
}
