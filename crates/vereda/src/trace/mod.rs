//! Recorded searches. A picture is a function of a trace and a step: nothing is replayed.
//!
//! Step 0 is the moment before the search takes anything; step `n` is the moment after its `n`th step.

mod log;
mod looks;
mod visits;
mod work;

use log::Log;
pub use looks::{Look, Verdict};
use visits::Visits;
pub use visits::{CellState, Visit};
use work::Tasks;
pub use work::{Phase, Work};

use crate::cost::{Cost, in_cells};
use crate::index::{Layout, NodeId};
use crate::search::Query;
use crate::search::frontier::Order;
use crate::search::observer::{Observer, Task};
use crate::{Options, Outcome, Point};

/// What the search knew about a cell when it put it on the frontier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// The cell.
    pub point: Point,
    /// The step that queued it.
    pub step: u32,
    /// The cell that it was reached from; none for the start.
    pub parent: Option<Point>,
    /// g: the cost from the start. Breadth-first search counts steps instead.
    pub cost: f64,
    /// h: the heuristic's guess at the cost to the goal, before any weight.
    pub estimate: f64,
    /// What the frontier is sorted by: f for A*, g for Dijkstra, h for greedy.
    pub priority: f64,
}

/// The record of one search.
///
/// ```
/// use vereda::trace::Trace;
/// use vereda::{Grid, Options, Point, Searcher};
///
/// let grid = Grid::new(5, 1)?;
/// let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
/// searcher.start(&grid, (0, 0), (4, 0), &Options::default())?;
/// searcher.record(&grid, u64::MAX, &mut trace)?;
/// assert_eq!(trace.steps(), 5);
/// assert_eq!(trace.expansion(3).map(|entry| entry.point), Some(Point::new(2, 0)));
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    budget: usize,
    layout: Layout,
    query: Query,
    steps: u32,
    expanded: u64,
    visits: Visits,
    /// Dropped once it outgrows the budget.
    log: Option<Log>,
    tasks: Tasks,
    outcome: Option<Outcome>,
}

impl Default for Trace {
    fn default() -> Self {
        Self::new()
    }
}

impl Trace {
    /// The bytes that a trace may take unless told otherwise.
    pub const BUDGET: usize = 512_000_000;

    /// An empty trace. Recording into a used one replaces it and reuses its memory.
    pub fn new() -> Self {
        Self::with_budget(Self::BUDGET)
    }

    /// An empty trace that, past `bytes`, keeps only when each cell was opened and expanded.
    pub fn with_budget(bytes: usize) -> Self {
        Self {
            budget: bytes,
            layout: Layout::default(),
            query: Query::default(),
            steps: 0,
            expanded: 0,
            visits: Visits::default(),
            log: None,
            tasks: Tasks::default(),
            outcome: None,
        }
    }

    /// The options of the recorded search.
    pub fn options(&self) -> &Options {
        &self.query.options
    }

    /// How many steps have been recorded.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// How the search ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The memory taken, in bytes.
    pub fn bytes(&self) -> usize {
        self.visits.bytes() + self.log.as_ref().map_or(0, Log::bytes)
    }

    /// Whether entries are kept. If not, the trace outgrew its budget and has only its [`Visit`]s.
    pub fn has_entries(&self) -> bool {
        self.log.is_some()
    }

    /// When each cell of row `y` was opened and expanded: all that drawing needs. Empty outside the map.
    pub fn row(&self, y: i32) -> &[Visit] {
        self.node(Point::new(0, y))
            .map_or(&[], |first| self.visits.run(first, self.layout.bounds().width() as usize))
    }

    /// When one cell was opened and expanded.
    pub fn visit(&self, point: Point) -> Visit {
        self.node(point).map_or_else(Visit::default, |node| self.visits.get(node))
    }

    /// The entry that `step` took from the frontier; none if it was [`Work`] instead.
    pub fn expansion(&self, step: u32) -> Option<Entry> {
        let log = self.log.as_ref()?;
        Some(self.describe(log, log.taken_by(step)?))
    }

    /// What was known about `point` at `step`.
    pub fn entry(&self, point: Point, step: u32) -> Option<Entry> {
        self.history(point).find(|entry| entry.step <= step)
    }

    /// Every time that `point` was queued, latest first.
    pub fn history(&self, point: Point) -> impl Iterator<Item = Entry> {
        let source = self.log.as_ref().zip(self.node(point)).into_iter();
        source.flat_map(|(log, node)| log.history(node).map(|index| self.describe(log, index)))
    }

    /// The entries that `step` queued, in order.
    pub fn queued_by(&self, step: u32) -> impl Iterator<Item = Entry> {
        self.log
            .iter()
            .flat_map(move |log| log.queued_by(step).map(|index| self.describe(log, index)))
    }

    /// The size of the frontier at `step`, and its first `limit` entries in the order of taking.
    pub fn frontier(&self, step: u32, limit: usize) -> (usize, Vec<Entry>) {
        let Some(log) = &self.log else { return (0, Vec::new()) };
        let order = Order::of(&self.query.options);
        let mut first: Vec<(u128, u32)> = Vec::new();
        let mut count = 0;
        for index in log.open_at(step.min(self.steps), &self.visits) {
            let opening = log.opening(index);
            let rank =
                (order.rank(opening.node, opening.cost, opening.estimate, opening.step), index);
            count += 1;
            if first.len() < limit || first.last().is_some_and(|&last| rank < last) {
                first.insert(first.partition_point(|&other| other < rank), rank);
                first.truncate(limit);
            }
        }
        (count, first.into_iter().map(|(_, index)| self.describe(log, index)).collect())
    }

    /// The best route to `point` that was known at `step`, from `point` back to the start.
    pub fn route_back(&self, point: Point, step: u32) -> impl Iterator<Item = Point> {
        self.log.iter().zip(self.node(point)).flat_map(move |(log, node)| {
            let last = log.history(node).find(|&index| log.opening(index).step <= step);
            std::iter::successors(last, |&index| log.taken_by(log.opening(index).step))
                .map(|index| self.layout.point(log.opening(index).node))
        })
    }

    /// Whether this trace holds all that a searcher has done so far, so that it can be continued.
    pub(crate) fn is_level_with(&self, query: &Query, expanded: u64) -> bool {
        self.query == *query && self.expanded == expanded && expanded > 0
    }

    fn node(&self, point: Point) -> Option<NodeId> {
        self.layout.bounds().contains(point).then(|| self.layout.node(point))
    }

    fn describe(&self, log: &Log, index: u32) -> Entry {
        let opening = log.opening(index);
        Entry {
            point: self.layout.point(opening.node),
            step: opening.step,
            parent: log
                .taken_by(opening.step)
                .map(|parent| self.layout.point(log.opening(parent).node)),
            cost: in_cells(opening.cost),
            estimate: in_cells(opening.estimate),
            priority: in_cells(
                Order::of(&self.query.options).priority(opening.cost, opening.estimate),
            ),
        }
    }

    fn begin_step(&mut self, taken: Option<NodeId>) {
        if let Some(log) = &mut self.log {
            if log.make_room(self.budget.saturating_sub(self.visits.bytes())) {
                log.begin_step(taken, &self.visits);
            } else {
                self.log = None;
            }
        }
        self.steps += 1;
    }
}

impl Observer for Trace {
    fn began(&mut self, layout: Layout, query: &Query) {
        let count = layout.node_count();
        match &mut self.log {
            // Undoing the last search costs less than wiping a large map.
            Some(log) if layout == self.layout => log.clear(&mut self.visits),
            _ => {
                (self.log, self.visits) = (None, Visits::default());
                self.visits = Visits::new(count);
                self.log = Log::new(count, self.budget.saturating_sub(self.visits.bytes()));
            }
        }
        (self.layout, self.query, self.steps, self.expanded) = (layout, *query, 0, 0);
        (self.tasks, self.outcome) = (Tasks::default(), None);
    }

    #[inline]
    fn expanded(&mut self, node: NodeId) {
        self.begin_step(Some(node));
        self.expanded += 1;
        self.visits.close(node, self.steps);
    }

    #[inline]
    fn opened(&mut self, node: NodeId, cost: Cost, estimate: u32) {
        self.visits.open(node, self.steps);
        if let Some(log) = &mut self.log {
            log.open(node, cost, estimate);
        }
    }

    fn worked(&mut self, task: Task<'_>, expanded: u64) {
        self.begin_step(None);
        self.expanded += expanded;
        self.tasks.push(task, self.layout, self.steps, self.expanded);
    }

    fn finished(&mut self, outcome: &Outcome) {
        self.outcome = Some(outcome.clone());
    }
}
