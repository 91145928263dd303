//! Writes a trace as its search runs.

use super::{Log, Paged, Trace, Written};
use crate::cost::Cost;
use crate::index::{Layout, NodeId};
use crate::search::Query;
use crate::search::observer::{Observer, Task};
use crate::{Algorithm, End, Grid, Outcome, Point};

/// More than one step adds to a trace: a chunk of each list, and a page for each cell that it queues.
const HEADROOM: usize = 1 << 20;

impl Trace {
    /// Whether this trace holds all that a searcher has done so far, so that it can be continued.
    pub(crate) fn is_level_with(&self, asked: &Query, revision: u64, allowance: u64) -> bool {
        self.level == Some((*asked, revision, allowance))
    }

    pub(crate) fn level_with(&mut self, asked: &Query, revision: u64, allowance: u64) {
        self.level = Some((*asked, revision, allowance));
    }

    /// The query that was recorded, if that was on `grid` as it is now.
    pub(crate) fn asked_on(&self, grid: &Grid) -> Option<Query> {
        self.level.filter(|&(_, revision, _)| revision == grid.revision()).map(|(asked, ..)| asked)
    }

    pub(super) fn has_two_fronts(&self) -> bool {
        self.query.options.algorithm == Algorithm::Bidirectional
    }

    #[inline]
    fn begin_step(&mut self) {
        if self.bytes() + HEADROOM > self.budget {
            self.log = None;
        }
        self.log.iter_mut().for_each(Log::begin_step);
        self.steps += 1;
    }
}

impl Observer for Trace {
    type Inner = Written;

    fn inner(&mut self) -> &mut Written {
        &mut self.written
    }

    fn began(&mut self, layout: Layout, query: &Query) {
        // The old one is dropped first, so that the budget never has to hold both.
        *self = Self { layout, query: *query, ..Self::with_budget(self.budget) };
        self.visits = Paged::new(layout.node_count());
        self.written = Written(Paged::new(layout.node_count()));
        self.log = Some(Log::new(layout.node_count()));
    }

    fn redirected(&mut self, nearest: Point, expanded: u64) {
        self.query.goal = nearest;
        self.expanded = expanded;
        self.expanded_ahead = expanded;
    }

    fn turned(&mut self, from: End) {
        self.side = from;
    }

    fn expanded(&mut self, node: NodeId) {
        self.begin_step();
        self.expanded += 1;
        self.visits.get_mut(node).close(self.steps, self.side);
        let has_two_fronts = self.has_two_fronts();
        if let Some(log) = &mut self.log {
            log.take(node, self.side, has_two_fronts);
        }
    }

    fn opened(&mut self, node: NodeId, cost: Cost, estimate: u32, parent: NodeId) {
        // A side never takes a cell that the other has expanded.
        if self.has_two_fronts() && self.visits.get(node).expanded().is_some() {
            return;
        }
        let visit = self.visits.get_mut(node);
        self.reached += usize::from(visit.opened().is_none());
        visit.open(self.steps, self.side);
        if let Some(log) = &mut self.log {
            log.open(node, cost, estimate, parent, self.side);
        }
    }

    fn cut_off(&mut self, node: NodeId, cost: Cost, estimate: u32, parent: NodeId) {
        self.written.opened(node, cost, estimate, parent);
        if let Some(log) = &mut self.log {
            log.open(node, cost, estimate, parent, self.side);
            log.cut_off_latest();
        }
    }

    fn worked(&mut self, task: Task<'_>, expanded: u64) {
        self.begin_step();
        self.expanded += expanded;
        self.tasks.push(task, self.layout, self.steps, self.expanded);
    }

    fn finished(&mut self, outcome: &Outcome) {
        let is_new = |&(node, is_written): &(NodeId, bool)| {
            is_written && self.visits.get(node).opened().is_none()
        };
        self.reached += self.written.0.written().filter(is_new).count();
        self.written = Written::default();
        self.outcome = Some(outcome.clone());
    }
}
