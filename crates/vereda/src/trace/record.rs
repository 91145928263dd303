//! Writes a trace as its search runs.

use super::{Log, Names, Paged, Shape, Trace, Unit, Written};
use crate::index::{Layout, NodeId};
use crate::search::Query;
use crate::search::observer::{Observer, Task};
use crate::search::plan::{Asked, Plan};
use crate::{End, Grid, Outcome, Point, Status, Vec2};

/// More than one step adds to a trace: a chunk of each list, and a page for each cell that it queues.
const HEADROOM: usize = 1 << 20;

/// Where a search stood when recording last paused.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bookmark {
    pub(crate) asked: Asked,
    pub(crate) revision: u64,
    pub(crate) remaining_budget: u64,
}

impl<N> Trace<N> {
    /// Whether this trace holds all that a searcher has done so far, so that it can be continued.
    pub(crate) fn is_in_sync_with(&self, bookmark: &Bookmark) -> bool {
        self.bookmark.as_ref() == Some(bookmark)
    }

    pub(crate) fn sync_to(&mut self, bookmark: Bookmark, outcome: &Outcome<N>)
    where
        N: Clone,
    {
        self.bookmark = Some(bookmark);
        if outcome.status != Status::Searching && self.outcome.is_none() {
            let is_new = |&(node, is_written): &(NodeId, bool)| {
                is_written && self.visits.get(node).opened().is_none()
            };
            self.reached += self.written.0.written().filter(is_new).count();
            self.written = Written::default();
            self.outcome = Some(outcome.clone());
        }
    }

    /// Keeps what a search on a grid has worked out from its query, unless it has that already.
    pub(crate) fn keep_plan(&mut self, plan: &Plan) {
        if self.plan.as_ref().is_none_or(|kept| kept.query != plan.query) {
            self.plan = Some(Box::new(plan.clone()));
        }
    }

    /// The query that was recorded, if that was on `grid` as it is now.
    pub(crate) fn asked_on(&self, grid: &Grid) -> Option<&Asked> {
        self.bookmark
            .as_ref()
            .filter(|bookmark| bookmark.revision == grid.revision())
            .map(|bookmark| &bookmark.asked)
    }

    #[inline]
    fn note_queued(&mut self, node: NodeId) {
        let visit = self.visits.get_mut(node);
        if visit.opened().is_none() {
            self.reached += 1;
            self.names.note(node);
        }
        visit.open(self.steps, self.side);
    }

    fn note_cut_off(&mut self, node: NodeId) {
        if !std::mem::replace(self.written.0.get_mut(node), true) {
            self.names.note(node);
        }
    }

    #[inline]
    fn note_expanded(&mut self, node: NodeId) {
        self.begin_step();
        self.expanded += 1;
        self.visits.get_mut(node).close(self.steps, self.side);
    }

    #[inline]
    fn begin_step(&mut self) {
        // A search on a mesh is short, and could not be recalled.
        if self.bytes() + HEADROOM > self.budget && self.shapes.is_none() {
            self.log = None;
        }
        self.log.iter_mut().for_each(Log::begin_step);
        self.steps += 1;
    }
}

impl<N> Observer for Trace<N> {
    type Inner = Written;

    fn inner(&mut self) -> &mut Written {
        &mut self.written
    }

    fn began(&mut self, layout: Layout, unit: Unit, query: &Query) {
        let names = std::mem::replace(&mut self.names, Names::listed());
        // The old one is dropped first, so that the budget never has to hold both.
        *self = Self { layout, unit, query: *query, ..Self::with_budget(self.budget) };
        if matches!(unit, Unit::Cells(_)) {
            self.names = names;
        }
        self.has_two_fronts = query.options.algorithm.info().is_from_both_ends;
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
        self.note_expanded(node);
        if let Some(log) = &mut self.log {
            log.take(node, self.side, self.has_two_fronts);
        }
    }

    fn opened(&mut self, node: NodeId, cost: u64, estimate: u64, parent: NodeId) {
        // A side never takes a node that the other has expanded.
        if self.has_two_fronts && self.visits.get(node).expanded().is_some() {
            return;
        } else if self.steps == 0 {
            self.first_bound = estimate;
        }
        self.note_queued(node);
        if let Some(log) = &mut self.log {
            log.open(node, [cost, estimate], parent, self.side);
        }
    }

    fn cut_off(&mut self, node: NodeId, cost: u64, estimate: u64, parent: NodeId) {
        self.note_cut_off(node);
        if let Some(log) = &mut self.log {
            log.open(node, [cost, estimate], parent, self.side);
            log.cut_off_latest();
        }
    }

    fn extended(&mut self, node: NodeId, figures: [u64; 2], parent: Option<u32>, is_cut_off: bool) {
        if self.steps == 0 {
            self.first_bound = figures[1];
        }
        if is_cut_off {
            self.note_cut_off(node);
        } else {
            self.note_queued(node);
        }
        if let Some(log) = &mut self.log {
            log.open_path(node, figures, parent);
            if is_cut_off {
                log.cut_off_latest();
            }
        }
    }

    fn expanded_path(&mut self, node: NodeId, path: u32) {
        self.note_expanded(node);
        if let Some(log) = &mut self.log {
            log.take_path(path, self.query.options.repeats);
        }
    }

    fn shaped(&mut self, node: NodeId, shape: Shape, root: u32) {
        if let Some(shapes) = &mut self.shapes {
            shapes.listed.resize(shapes.listed.len().max(node as usize + 1), (shape, root, false));
            shapes.listed[node as usize] = (shape, root, false);
        }
    }

    fn rooted(&mut self, place: Vec2, parent: u32) {
        self.shapes.iter_mut().for_each(|shapes| shapes.roots.push((place, parent)));
    }

    fn dropped(&mut self, node: NodeId) {
        self.shapes.iter_mut().for_each(|shapes| shapes.listed[node as usize].2 = true);
    }

    fn worked(&mut self, task: Task<'_>, expanded: u64) {
        self.begin_step();
        self.expanded += expanded;
        self.tasks.push(task, self.layout, self.unit, self.steps, self.expanded);
    }
}
