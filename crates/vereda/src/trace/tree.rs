//! The search tree: every entry of the frontier so far, under the one that it was reached from.

use std::hash::Hash;

use super::{Entry, Trace};

/// One node of the search tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch<N> {
    /// The node, and its figures when it was queued.
    pub entry: Entry<N>,
    /// The index of the branch that it grew from; none for a root.
    pub parent: Option<usize>,
    /// What has become of it.
    pub fate: Fate,
}

/// What has become of an entry by some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is on the frontier.
    Waiting,
    /// This step expanded it.
    Expanded(u32),
    /// Another entry for the same node has taken its place.
    Superseded,
    /// It was past the bound, and never on the frontier.
    CutOff,
}

impl<N: Clone + Eq + Hash> Trace<N> {
    /// The search tree at `step`, in the order of queueing, so a parent comes before its children.
    /// Under iterative deepening it is that of the round. A trace with no entries has none.
    ///
    /// ```
    /// use vereda::trace::{Fate, Trace};
    /// use vereda::{NamedGraph, Options, Searcher};
    ///
    /// let (mut graph, mut searcher, mut trace) = (NamedGraph::new(), Searcher::new(), Trace::new());
    /// for (from, to, cost) in [("S", "G", 9.0), ("S", "A", 1.0), ("A", "G", 1.0)] {
    ///     graph.connect(from, to, cost, true)?;
    /// }
    /// searcher.start_in(&graph, 0, &[1], &Options::default())?;
    /// searcher.record_in(&graph, u64::MAX, &mut trace)?;
    /// let fates: Vec<_> = trace.tree(2).map(|branch| branch.fate).collect();
    /// assert_eq!(fates, [Fate::Expanded(1), Fate::Superseded, Fate::Expanded(2), Fate::Waiting]);
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn tree(
        &self,
        step: u32,
    ) -> impl ExactSizeIterator<Item = Branch<N>> + DoubleEndedIterator {
        let (step, log) = (step.min(self.steps), self.log.as_ref());
        let began = self.round(step).map_or(0, |(began, _)| began);
        let openings = log.map_or(0..0, |log| log.queued_by(began).start..log.queued_by(step).end);
        let first = openings.start;
        openings.map(move |index| {
            let log = log.unwrap_or_else(|| unreachable!("only a log has openings"));
            let opening = log.opening(index);
            let fate = if opening.is_cut_off() {
                Fate::CutOff
            } else if opening.is_open_at(step) {
                Fate::Waiting
            } else if log.taken_by(opening.ended) == Some(index) {
                Fate::Expanded(opening.ended)
            } else {
                Fate::Superseded
            };
            let parent = opening.parent().map(|parent| (parent - first) as usize);
            Branch { entry: self.describe(log, index), parent, fate }
        })
    }

    /// The nodes as they were taken from the frontier, the goal last. A trace with no entries has none.
    pub fn order(&self) -> impl Iterator<Item = N> {
        let taken =
            |step| Some(self.log.as_ref()?.opening(self.log.as_ref()?.taken_by(step)?).node);
        (1..=self.steps).filter_map(taken).map(|node| self.named(node))
    }
}
