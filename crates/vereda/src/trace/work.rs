//! The steps of HPA* that are not expansions, and the phases that they mark.

use super::Trace;
use crate::cost::in_cells;
use crate::index::{Layout, NodeId};
use crate::search::observer::Task;
use crate::{Algorithm, End, Point, Rect, choices};

/// A part of an HPA* query.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// The ends are joined to their clusters' entrances.
    Linking,
    /// A* runs over the entrances.
    Abstract,
    /// Each edge of its route becomes cells.
    Refining,
    /// The detours through entrances are taken out.
    Straightening,
}

choices!(Phase {
    Linking => "linking", "Linking";
    Abstract => "abstract", "Abstract search";
    Refining => "refinement", "Refinement";
    Straightening => "straightening", "Straightening";
});

/// A step that was a whole small search.
#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    /// One end was joined to its cluster's entrances.
    Link {
        /// Which end.
        end: End,
        /// Its cluster.
        block: Rect,
        /// The entrances that it can reach there, with the cost of each.
        entrances: Vec<(Point, f64)>,
    },
    /// An edge of the abstract route became cells.
    Refine {
        /// Those cells, both ends of the edge included.
        cells: Vec<Point>,
    },
    /// A stretch of the path was searched again.
    Straighten {
        /// How many cells of the path come before the stretch.
        kept: usize,
        /// The stretch, after this step.
        cells: Vec<Point>,
        /// How many cells of the refined path have been through straightening.
        taken: usize,
        /// How much cheaper the path became.
        saved: f64,
    },
}

#[derive(Clone, Debug)]
struct Done {
    step: u32,
    /// All the nodes expanded up to and including this step.
    expanded: u64,
    work: Work,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tasks(Vec<Done>);

impl Tasks {
    pub(super) fn push(&mut self, task: Task<'_>, layout: Layout, step: u32, expanded: u64) {
        let points = |nodes: &[NodeId]| nodes.iter().map(|&node| layout.point(node)).collect();
        let work = match task {
            Task::Link { end, block, edges } => {
                let entrances =
                    edges.iter().map(|edge| (layout.point(edge.to), in_cells(edge.cost)));
                Work::Link { end, block, entrances: entrances.collect() }
            }
            Task::Refine { cells } => Work::Refine { cells: points(cells) },
            Task::Straighten { kept, cells, taken, saved } => {
                Work::Straighten { kept, cells: points(cells), taken, saved: in_cells(saved) }
            }
        };
        self.0.push(Done { step, expanded, work });
    }

    fn until(&self, step: u32) -> &[Done] {
        &self.0[..self.0.partition_point(|done| done.step <= step)]
    }
}

impl Trace {
    /// What `step` did, if it was not an expansion.
    pub fn work(&self, step: u32) -> Option<&Work> {
        self.tasks.until(step).last().filter(|done| done.step == step).map(|done| &done.work)
    }

    /// All the work up to and including `step`.
    pub fn work_until(&self, step: u32) -> impl Iterator<Item = &Work> {
        self.tasks.until(step).iter().map(|done| &done.work)
    }

    /// The phase that `step` belongs to, if the algorithm has phases and has started.
    pub fn phase(&self, step: u32) -> Option<Phase> {
        if self.query.options.algorithm != Algorithm::Hpa || step == 0 {
            return None;
        }
        Some(match self.work(step) {
            Some(Work::Link { .. }) => Phase::Linking,
            Some(Work::Refine { .. }) => Phase::Refining,
            Some(Work::Straighten { .. }) => Phase::Straightening,
            None => Phase::Abstract,
        })
    }

    /// How many nodes had been expanded at `step`, counting those inside [`Work`].
    pub fn expanded(&self, step: u32) -> u64 {
        let step = step.min(self.steps);
        let (since, before) =
            self.tasks.until(step).last().map_or((0, 0), |done| (done.step, done.expanded));
        before + u64::from(step - since)
    }

    /// The path in cells as refinement and straightening had left it at `step`.
    pub fn draft(&self, step: u32) -> Vec<Point> {
        let (mut refined, mut straightened, mut rest) = (Vec::new(), Vec::new(), 0);
        for work in self.work_until(step) {
            match work {
                Work::Link { .. } => {}
                Work::Refine { cells } => {
                    refined.pop();
                    refined.extend(cells);
                }
                Work::Straighten { kept, cells, taken, .. } => {
                    straightened.truncate(*kept);
                    straightened.extend(cells);
                    rest = *taken;
                }
            }
        }
        straightened.extend(&refined[rest..]);
        straightened
    }
}
