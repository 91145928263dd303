//! Recorded searches. A picture is a function of a trace and a step: nothing is replayed.
//!
//! Step 0 is the moment before the search takes anything; step `n` is the moment after its `n`th step.

mod chunked;
mod log;
mod looks;
mod names;
mod paged;
mod recall;
mod record;
mod shapes;
mod tree;
mod unit;
mod visits;
mod work;
mod written;

use std::hash::Hash;

use log::Log;
pub use looks::{Look, Ray, Verdict};
use names::Names;
use paged::Paged;
use recall::Recalled;
pub(crate) use record::Bookmark;
use shapes::Shapes;
pub(crate) use shapes::{FIRST_OF_MESH, GOAL, START};
pub use shapes::{Pull, Shape};
pub use tree::{Branch, Fate};
use unit::Queued;
pub(crate) use unit::Unit;
pub use visits::{CellState, Visit};
use work::Tasks;
pub use work::{Phase, Stride, Work};

use written::Written;

use crate::index::Layout;
use crate::search::Query;
use crate::search::frontier::Order;
use crate::search::plan::{Aim, Plan};
use crate::{End, Expands, Options, Outcome, Point};

/// What the search knew about a node when it put it on the frontier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry<N = Point> {
    /// The node: on a grid, a cell.
    pub point: N,
    /// The step that queued it.
    pub step: u32,
    /// The end that its search came from: the start, but for half of a bidirectional search.
    pub side: End,
    /// The node that it was reached from; none for that end.
    pub parent: Option<N>,
    /// g: the cost from the start. Some searches [count moves](Options::counts_moves) instead.
    pub cost: f64,
    /// h: the heuristic's guess at the cost to the goal, before any weight.
    pub estimate: f64,
    /// What the frontier is sorted by: f for A*, g for Dijkstra, h for greedy.
    pub priority: f64,
}

/// The record of one search, whose nodes are of the type `N`.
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
pub struct Trace<N = Point> {
    budget: usize,
    layout: Layout,
    unit: Unit,
    names: Names<N>,
    has_two_fronts: bool,
    /// The estimate at the start, which is the first round's bound under iterative deepening.
    first_bound: u64,
    query: Query,
    /// None off a grid.
    plan: Option<Box<Plan>>,
    /// None off a mesh.
    shapes: Option<Box<Shapes>>,
    steps: u32,
    expanded: u64,
    /// The nodes expanded before step 1, to choose the nearest place to the goal.
    expanded_ahead: u64,
    /// The nodes that the search wrote to. Those of `written` are added when it ends.
    reached: usize,
    written: Written,
    /// The end that the search being recorded came from.
    side: End,
    bookmark: Option<Bookmark>,
    visits: Paged<Visit>,
    /// Dropped once it outgrows the budget.
    log: Option<Log>,
    /// What stands in for the log then.
    recalled: Option<Recalled<N>>,
    tasks: Tasks,
    outcome: Option<Outcome<N>>,
}

impl<N> Default for Trace<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<N> Trace<N> {
    /// An empty trace. Recording into a used one replaces it.
    pub fn new() -> Self {
        Self::with_budget(Trace::BUDGET)
    }

    /// An empty trace that, past `bytes`, keeps only when each cell was opened and expanded.
    pub fn with_budget(bytes: usize) -> Self {
        Self {
            budget: bytes,
            layout: Layout::default(),
            unit: Unit::Real(1.0),
            names: Names::listed(),
            has_two_fronts: false,
            first_bound: 0,
            query: Query::default(),
            plan: None,
            shapes: None,
            steps: 0,
            expanded: 0,
            expanded_ahead: 0,
            reached: 0,
            written: Written::default(),
            recalled: None,
            side: End::Start,
            bookmark: None,
            visits: Paged::default(),
            log: None,
            tasks: Tasks::default(),
            outcome: None,
        }
    }

    /// The options of the recorded search, with the algorithm that really ran; none before it begins.
    pub fn options(&self) -> Option<&Options> {
        self.bookmark.is_some().then_some(&self.query.options)
    }

    /// Why another algorithm ran than the one that was asked for, in a sentence.
    pub fn why_replaced(&self) -> Option<String> {
        let asked = self.bookmark.as_ref()?.asked.options.algorithm;
        asked.why_stood_in(self.query.options.algorithm, self.plan.as_ref()?.unmet)
    }

    /// How many steps have been recorded.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// How the search ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome<N>> {
        self.outcome.as_ref()
    }

    /// The memory taken, in bytes.
    pub fn bytes(&self) -> usize {
        self.visits.bytes()
            + self.written.0.bytes()
            + self.names.bytes()
            + self.tasks.bytes
            + self.shapes.as_deref().map_or(0, Shapes::bytes)
            + self.log.as_ref().map_or(0, Log::bytes)
    }

    /// The working memory that the search itself wrote to: 12 bytes for each cell that it reached, or
    /// 20 for each node of another space, or 72 for each of Polyanya's intervals.
    pub fn working_bytes(&self) -> usize {
        let each = match self.unit {
            Unit::Cells(_) => 12,
            Unit::Real(_) if self.query.options.algorithm.info().expands == Expands::Intervals => {
                72
            }
            Unit::Real(_) => 20,
        };
        each * self.reached.max(self.outcome.as_ref().map_or(0, |outcome| outcome.path.len()))
    }
}

#[expect(clippy::needless_pass_by_value, reason = "most nodes are small, as a cell is")]
impl<N: Clone + Eq + Hash> Trace<N> {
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
        // On a mesh, each algorithm has its own kind of node.
        let has_mesh = self.shapes.is_some() || other.shapes.is_some();
        if has_mesh && self.query.options.algorithm != other.query.options.algorithm {
            return Some(1);
        }
        let unshared = |(one, other): (&Self, &Self)| {
            let nodes = one.visits.written().filter_map(|(node, visit)| {
                let step = visit.expanded()?;
                (other.visit(one.named(node)).expanded() != Some(step)).then_some(step)
            });
            let task = one.tasks.steps().find(|&step| one.work(step) != other.work(step));
            nodes.chain(task).min()
        };
        let shorter = (self.steps != other.steps).then(|| self.steps.min(other.steps) + 1);
        let first =
            [(self, other), (other, self)].into_iter().filter_map(unshared).chain(shorter).min();
        // Visits tell only of a node's first expansion, so the logs tell of any later ones.
        let differs = |&step: &u32| {
            let taken = |trace: &Self| trace.expansion(step).map(|entry| entry.point);
            taken(self) != taken(other)
        };
        let logged =
            if self.has_entries() && other.has_entries() { first.unwrap_or(self.steps) } else { 0 };
        (1..=logged).find(differs).or(first)
    }

    /// Whether entries are kept. If not, the trace outgrew its budget and has only its [`Visit`]s, and
    /// the entries of one step that [`crate::Searcher::recall`] has worked out again.
    pub fn has_entries(&self) -> bool {
        self.log.is_some()
    }

    /// When one node was opened and expanded.
    pub fn visit(&self, point: N) -> Visit {
        self.number(&point).map_or_else(Visit::default, |node| self.visits.get(node))
    }

    /// The entry that `step` took from the frontier; none if it was [`Work`] instead.
    pub fn expansion(&self, step: u32) -> Option<Entry<N>> {
        let Some(log) = &self.log else { return self.recalled_at(step)?.taken.clone() };
        Some(self.describe(log, log.taken_by(step)?))
    }

    /// What was known about `point` at `step`.
    pub fn entry(&self, point: N, step: u32) -> Option<Entry<N>> {
        let number = self.number(&point);
        let recalled = || self.recalled_at(step)?.entry(number?);
        self.history(point).find(|entry| entry.step <= step).or_else(recalled)
    }

    /// Every time that `point` was queued, latest first.
    pub fn history(&self, point: N) -> impl Iterator<Item = Entry<N>> {
        let source = self.log.as_ref().zip(self.number(&point)).into_iter();
        source.flat_map(|(log, node)| self.queued_among(log, log.history(node)))
    }

    /// The entries that `step` queued, in order.
    pub fn queued_by(&self, step: u32) -> impl Iterator<Item = Entry<N>> {
        self.log.iter().flat_map(move |log| self.queued_among(log, log.queued_by(step)))
    }

    fn queued_among(
        &self,
        log: &Log,
        openings: impl Iterator<Item = u32>,
    ) -> impl Iterator<Item = Entry<N>> {
        let queued = openings.filter(|&index| !log.opening(index).is_cut_off());
        queued.map(|index| self.describe(log, index))
    }

    /// The size of the frontier at `step`, and its first `limit` entries in the order of taking.
    pub fn frontier(&self, step: u32, limit: usize) -> (usize, Vec<Entry<N>>) {
        let Some(log) = &self.log else {
            return self
                .recalled_at(step)
                .map_or((0, Vec::new()), |recalled| recalled.frontier(limit));
        };
        let (step, order) = (step.min(self.steps), Order::of(&self.query.options));
        let next = log.taken_by(step + 1);
        let mut first = Vec::new();
        let mut count = 0;
        for index in log.open_at(step) {
            let opening = log.opening(index);
            let (node, cost, estimate) = (opening.node, opening.cost, opening.estimate);
            let queued = Queued {
                node,
                cost,
                estimate,
                step: opening.step(),
                count: index,
                rank: self.rank(node),
            };
            // Of two fronts, and with a goal test on generation, only the record tells which goes first.
            let turn =
                (next != Some(index)).then(|| self.unit.turn(&self.query.options, order, &queued));
            keep_lowest(&mut first, (turn, index), limit);
            count += 1;
        }
        (count, first.into_iter().map(|(_, index)| self.describe(log, index)).collect())
    }

    /// The route by which `entry` was reached, from it back to its end.
    pub fn route_back(&self, entry: &Entry<N>) -> impl Iterator<Item = N> + use<'_, N> {
        let recalled =
            self.recalled.as_ref().filter(|recalled| recalled.taken.as_ref() == Some(entry));
        let last = self.log.as_ref().zip(self.number(&entry.point)).and_then(|(log, node)| {
            log.history(node).find(|&index| {
                log.opening(index).step() == entry.step && self.describe(log, index) == *entry
            })
        });
        let logged = self.log.iter().flat_map(move |log| {
            let route = std::iter::successors(last, |&index| log.opening(index).parent());
            route.map(|index| self.named(log.opening(index).node))
        });
        logged.chain(recalled.into_iter().flat_map(|recalled| recalled.route.iter().cloned()))
    }

    /// The entry as which `point` waits on the frontier at `step`, if it does. Where it waits on both
    /// of two frontiers, that of `side`.
    pub fn waiting(&self, point: N, step: u32, side: End) -> Option<Entry<N>> {
        let (log, node) = self.log.as_ref().zip(self.number(&point))?;
        let open = log.history(node).filter(|&index| log.opening(index).is_open_at(step));
        open.take(1 + usize::from(self.has_two_fronts))
            .map(|index| self.describe(log, index))
            .min_by_key(|entry| entry.side != side)
    }

    fn describe(&self, log: &Log, index: u32) -> Entry<N> {
        let opening = log.opening(index);
        Entry {
            point: self.named(opening.node),
            step: opening.step(),
            side: opening.side(),
            parent: opening.parent().map(|parent| self.named(log.opening(parent).node)),
            cost: self.unit.value(opening.cost),
            estimate: self.unit.value(opening.estimate),
            priority: self.unit.priority(
                Order::of(&self.query.options),
                opening.cost,
                opening.estimate,
            ),
        }
    }
}

impl Trace {
    /// The bytes that a trace may take unless told otherwise.
    pub const BUDGET: usize = 512_000_000;

    /// Where the search starts, or the first place that it heads for: a goal, or the nearest to one.
    pub fn end(&self, end: End) -> Point {
        if end == End::Start { self.query.start } else { self.query.goal }
    }

    /// Whether the search ends on taking `place` from its frontier.
    pub fn ends_at(&self, place: Point) -> bool {
        match (self.plan.as_ref().filter(|plan| plan.is_ruled), self.number(&place)) {
            (Some(plan), Some(node)) => plan.aim != Aim::Nowhere && plan.goals.holds(node),
            _ => place == self.query.goal,
        }
    }

    /// When each cell of row `y` was opened and expanded, by column: all that drawing needs.
    #[inline]
    pub fn row(&self, y: i32) -> impl Fn(usize) -> Visit {
        let first = self.number(&Point::new(0, y));
        let width = first.map_or(0, |_| self.layout.bounds().width() as usize);
        let first = first.unwrap_or_default();
        move |x| if x < width { self.visits.get(first + x as u32) } else { Visit::default() }
    }
}

/// Adds `item` to a sorted list of at most `limit`.
fn keep_lowest<K: Ord, T>(list: &mut Vec<(K, T)>, item: (K, T), limit: usize) {
    if list.len() < limit || list.last().is_some_and(|last| item.0 < last.0) {
        list.insert(list.partition_point(|other| other.0 <= item.0), item);
        list.truncate(limit);
    }
}
