//! The steps that are not expansions: HPA*'s phases, IDA*'s rounds, the walker's strides and the funnel's pulls.

use super::{Pull, Trace, Unit};
use crate::index::{Layout, NodeId};
use crate::search::frontier::Order;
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

/// What one step of the rectangles walker did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// It moved to the neighbour nearest this waypoint.
    Toward(Point),
    /// It went round this rectangle.
    Around(Rect),
    /// It followed the wall of an opened rectangle.
    Along,
    /// It opened a rectangle that holds an end of its leg.
    Opened {
        /// The rectangle.
        block: Rect,
        /// The way out, if it needs one.
        door: Option<Point>,
    },
    /// It found no way on.
    Stuck,
}

/// A step that was not one expansion.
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
    /// An iterative-deepening search started over.
    Deepen {
        /// The new bound on f, or on depth.
        bound: f64,
    },
    /// The walker took a step.
    Walk {
        /// The end that this walk began at.
        from: End,
        /// What it did.
        stride: Stride,
        /// How many cells of the walk stayed.
        kept: usize,
        /// The cells that follow them.
        cells: Vec<Point>,
    },
    /// The two walks became one path.
    Join,
    /// The funnel came to an edge across its corridor.
    Pull(Pull),
}

#[derive(Clone, Debug)]
struct Done {
    step: u32,
    /// All the nodes expanded up to and including this step.
    expanded: u64,
    work: Work,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tasks {
    done: Vec<Done>,
    pub(super) bytes: usize,
}

impl Tasks {
    pub(super) fn push(
        &mut self,
        task: Task<'_>,
        layout: Layout,
        unit: Unit,
        step: u32,
        expanded: u64,
    ) {
        let points = |nodes: &[NodeId]| nodes.iter().map(|&node| layout.point(node)).collect();
        let work = match task {
            Task::Link { end, block, edges } => {
                let entrances =
                    edges.iter().map(|edge| (layout.point(edge.to), unit.value(edge.cost.into())));
                Work::Link { end, block, entrances: entrances.collect() }
            }
            Task::Refine { cells } => Work::Refine { cells: points(cells) },
            Task::Straighten { kept, cells, taken, saved } => {
                Work::Straighten { kept, cells: points(cells), taken, saved: unit.value(saved) }
            }
            Task::Deepen { bound } => Work::Deepen { bound: unit.value(bound) },
            Task::Walk { from, stride, kept, cells } => {
                Work::Walk { from, stride, kept, cells: cells.to_vec() }
            }
            Task::Join => Work::Join,
            Task::Pull(pull) => Work::Pull(pull),
        };
        // The vector may be half empty.
        self.bytes += 2 * size_of::<Done>();
        if let Work::Refine { cells } | Work::Straighten { cells, .. } | Work::Walk { cells, .. } =
            &work
        {
            self.bytes += size_of_val(&cells[..]);
        }
        self.done.push(Done { step, expanded, work });
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = u32> {
        self.done.iter().map(|done| done.step)
    }

    fn until(&self, step: u32) -> &[Done] {
        &self.done[..self.done.partition_point(|done| done.step <= step)]
    }
}

impl<N> Trace<N> {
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
            _ => Phase::Abstract,
        })
    }

    /// How many nodes had been expanded at `step`, counting those inside [`Work`].
    pub fn expanded(&self, step: u32) -> u64 {
        let step = step.min(self.steps);
        let (since, before) = self
            .tasks
            .until(step)
            .last()
            .map_or((0, self.expanded_ahead), |done| (done.step, done.expanded));
        before + u64::from(step - since)
    }

    /// Under iterative deepening: the step at which the round that holds `step` began, and its bound.
    pub fn round(&self, step: u32) -> Option<(u32, f64)> {
        match self.tasks.until(step).last() {
            _ if Order::of(&self.query.options) != Order::Deepest => None,
            Some(&Done { step, work: Work::Deepen { bound }, .. }) => Some((step, bound)),
            _ => Some((0, self.unit.value(self.first_bound))),
        }
    }
}

impl Trace {
    /// For the walker: the walk from one end, as it stood at `step`.
    pub fn walk(&self, end: End, step: u32) -> Vec<Point> {
        let mut walk = vec![self.end(end)];
        for work in self.work_until(step) {
            if let Work::Walk { from, kept, cells, .. } = work
                && *from == end
            {
                walk.truncate(*kept);
                walk.extend(cells);
            }
        }
        walk
    }

    /// The path in cells as refinement and straightening had left it at `step`.
    pub fn draft(&self, step: u32) -> Vec<Point> {
        let (mut refined, mut straightened, mut rest) = (Vec::new(), Vec::new(), 0);
        for work in self.work_until(step) {
            match work {
                Work::Refine { cells } => {
                    refined.pop();
                    refined.extend(cells);
                }
                Work::Straighten { kept, cells, taken, .. } => {
                    straightened.truncate(*kept);
                    straightened.extend(cells);
                    rest = *taken;
                }
                _ => {}
            }
        }
        straightened.extend(&refined[rest..]);
        straightened
    }
}
