//! Recorded searches. A picture is a function of a trace and a step: nothing is replayed.
//!
//! Step 0 is the moment before the search takes anything; step `n` is the moment after its `n`th step.

mod chunked;
mod log;
mod looks;
mod paged;
mod recall;
mod record;
mod visits;
mod work;
mod written;

use log::Log;
pub use looks::{Look, Ray, Verdict};
use paged::Paged;
use recall::Recalled;
pub use visits::{CellState, Visit};
use work::Tasks;
pub use work::{Phase, Stride, Work};

use written::Written;

use crate::cost::in_cells;
use crate::index::{Layout, NodeId};
use crate::search::Query;
use crate::search::frontier::Order;
use crate::{End, Options, Outcome, Point};

/// What the search knew about a cell when it put it on the frontier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// The cell.
    pub point: Point,
    /// The step that queued it.
    pub step: u32,
    /// The end that its search came from: the start, but for half of a bidirectional search.
    pub side: End,
    /// The cell that it was reached from; none for that end.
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
    /// The nodes expanded before step 1, to choose the nearest place to the goal.
    expanded_ahead: u64,
    /// The nodes that the search wrote to. Those of `written` are added when it ends.
    reached: usize,
    written: Written,
    /// The end that the search being recorded came from.
    side: End,
    /// The query, the grid's revision and the searcher's allowance when recording last paused.
    level: Option<(Query, u64, u64)>,
    visits: Paged<Visit>,
    /// Dropped once it outgrows the budget.
    log: Option<Log>,
    /// What stands in for the log then.
    recalled: Option<Recalled>,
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

    /// An empty trace. Recording into a used one replaces it.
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
            expanded_ahead: 0,
            reached: 0,
            written: Written::default(),
            recalled: None,
            side: End::Start,
            level: None,
            visits: Paged::default(),
            log: None,
            tasks: Tasks::default(),
            outcome: None,
        }
    }

    /// The options of the recorded search, with the algorithm that really ran; none before it begins.
    pub fn options(&self) -> Option<&Options> {
        self.level.is_some().then_some(&self.query.options)
    }

    /// Where the search starts, or the place that it heads for: the goal, or the nearest to it.
    pub fn end(&self, end: End) -> Point {
        if end == End::Start { self.query.start } else { self.query.goal }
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
        self.visits.bytes()
            + self.written.0.bytes()
            + self.tasks.bytes
            + self.log.as_ref().map_or(0, Log::bytes)
    }

    /// The working memory that the search itself wrote to: 12 bytes for each node that it reached.
    pub fn working_bytes(&self) -> usize {
        12 * self.reached.max(self.outcome.as_ref().map_or(0, |outcome| outcome.path.len()))
    }

    /// The first step at which this search and another on the same map do different things.
    ///
    /// ```
    /// use vereda::trace::Trace;
    /// use vereda::{Algorithm, Grid, Options, Searcher};
    ///
    /// let (grid, mut searcher) = (Grid::new(5, 1)?, Searcher::new());
    /// let mut traces = [Trace::new(), Trace::new()];
    /// for (trace, algorithm) in traces.iter_mut().zip([Algorithm::AStar, Algorithm::Dijkstra]) {
    ///     searcher.start(&grid, (1, 0), (4, 0), &Options::new(algorithm))?;
    ///     searcher.record(&grid, u64::MAX, trace)?;
    /// }
    /// assert_eq!(traces[0].first_difference(&traces[1]), Some(2));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn first_difference(&self, other: &Self) -> Option<u32> {
        let unshared = |(one, other): (&Self, &Self)| {
            let cells = one
                .visits
                .written()
                .filter(|&(node, visit)| visit.expanded() != other.visits.get(node).expanded());
            let task = one.tasks.steps().find(|&step| one.work(step) != other.work(step));
            cells.filter_map(|(_, visit)| visit.expanded()).chain(task).min()
        };
        let shorter = (self.steps != other.steps).then(|| self.steps.min(other.steps) + 1);
        [(self, other), (other, self)].into_iter().filter_map(unshared).chain(shorter).min()
    }

    /// Whether entries are kept. If not, the trace outgrew its budget and has only its [`Visit`]s, and
    /// the entries of one step that [`crate::Searcher::recall`] has worked out again.
    pub fn has_entries(&self) -> bool {
        self.log.is_some()
    }

    /// When each cell of row `y` was opened and expanded, by column: all that drawing needs.
    #[inline]
    pub fn row(&self, y: i32) -> impl Fn(usize) -> Visit {
        let first = self.node(Point::new(0, y));
        let width = first.map_or(0, |_| self.layout.bounds().width() as usize);
        let first = first.unwrap_or_default();
        move |x| if x < width { self.visits.get(first + x as u32) } else { Visit::default() }
    }

    /// When one cell was opened and expanded.
    pub fn visit(&self, point: Point) -> Visit {
        self.node(point).map_or_else(Visit::default, |node| self.visits.get(node))
    }

    /// The entry that `step` took from the frontier; none if it was [`Work`] instead.
    pub fn expansion(&self, step: u32) -> Option<Entry> {
        let Some(log) = &self.log else { return self.recalled_at(step)?.taken };
        Some(self.describe(log, log.taken_by(step)?))
    }

    /// What was known about `point` at `step`.
    pub fn entry(&self, point: Point, step: u32) -> Option<Entry> {
        let recalled = || self.recalled_at(step)?.entry(point);
        self.history(point).find(|entry| entry.step <= step).or_else(recalled)
    }

    /// Every time that `point` was queued, latest first.
    pub fn history(&self, point: Point) -> impl Iterator<Item = Entry> {
        let source = self.log.as_ref().zip(self.node(point)).into_iter();
        source.flat_map(|(log, node)| self.queued_among(log, log.history(node)))
    }

    /// The entries that `step` queued, in order.
    pub fn queued_by(&self, step: u32) -> impl Iterator<Item = Entry> {
        self.log.iter().flat_map(move |log| self.queued_among(log, log.queued_by(step)))
    }

    fn queued_among(
        &self,
        log: &Log,
        openings: impl Iterator<Item = u32>,
    ) -> impl Iterator<Item = Entry> {
        let queued = openings.filter(|&index| !log.opening(index).is_cut_off());
        queued.map(|index| self.describe(log, index))
    }

    /// The size of the frontier at `step`, and its first `limit` entries in the order of taking.
    pub fn frontier(&self, step: u32, limit: usize) -> (usize, Vec<Entry>) {
        let Some(log) = &self.log else {
            return self
                .recalled_at(step)
                .map_or((0, Vec::new()), |recalled| recalled.frontier(limit));
        };
        let (step, order) = (step.min(self.steps), Order::of(&self.query.options));
        let next = log.taken_by(step + 1);
        let mut first: Vec<(u128, u32)> = Vec::new();
        let mut count = 0;
        for index in log.open_at(step) {
            let opening = log.opening(index);
            // Of equals, and of two fronts, only the record tells which goes first.
            let rank = order.rank(opening.node, opening.cost(), opening.estimate, opening.step);
            keep_lowest(&mut first, (if next == Some(index) { 0 } else { rank }, index), limit);
            count += 1;
        }
        (count, first.into_iter().map(|(_, index)| self.describe(log, index)).collect())
    }

    /// The route by which `entry` was reached, from it back to its end.
    pub fn route_back(&self, entry: &Entry) -> impl Iterator<Item = Point> {
        let wanted @ Entry { step, side, .. } = *entry;
        let recalled = self.recalled.iter().filter(move |recalled| recalled.taken == Some(wanted));
        let logged = self.log.iter().zip(self.node(entry.point)).flat_map(move |(log, node)| {
            let is_it =
                |&index: &u32| (log.opening(index).step, log.opening(index).side()) == (step, side);
            std::iter::successors(log.history(node).find(is_it), |&index| {
                log.opening(index).parent()
            })
            .map(|index| self.layout.point(log.opening(index).node))
        });
        logged.chain(recalled.flat_map(|recalled| recalled.route.iter().copied()))
    }

    fn node(&self, point: Point) -> Option<NodeId> {
        self.layout.bounds().contains(point).then(|| self.layout.node(point))
    }

    fn describe(&self, log: &Log, index: u32) -> Entry {
        let opening = log.opening(index);
        Entry {
            point: self.layout.point(opening.node),
            step: opening.step,
            side: opening.side(),
            parent: opening.parent().map(|parent| self.layout.point(log.opening(parent).node)),
            cost: in_cells(opening.cost()),
            estimate: in_cells(opening.estimate),
            priority: in_cells(
                Order::of(&self.query.options).priority(opening.cost(), opening.estimate),
            ),
        }
    }
}

/// Adds `item` to a sorted list of at most `limit`.
fn keep_lowest<T>(list: &mut Vec<(u128, T)>, item: (u128, T), limit: usize) {
    if list.len() < limit || list.last().is_some_and(|last| item.0 < last.0) {
        list.insert(list.partition_point(|other| other.0 <= item.0), item);
        list.truncate(limit);
    }
}
