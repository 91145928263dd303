//! The searcher's calls for any [`Space`].

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use super::Searcher;
use super::progress::{Progress, Stage};
use crate::cost::Real;
use crate::index::{Layout, NodeId};
use crate::search::Query;
use crate::search::context::{Context, Memory};
use crate::search::expansions::{Expansions, Listing};
use crate::search::numbering::{Found, Numbered, number, unit_of};
use crate::search::observer::Observer;
use crate::search::plan::Asked;
use crate::search::step::Problem;
use crate::sort::sorted;
use crate::space::grid::next_revision;
use crate::trace::{Bookmark, Trace, Unit};
use crate::{Choice, Error, Numbering, Options, Outcome, Space, Status};

#[derive(Clone, Debug)]
pub(super) struct SpaceSearch<N> {
    /// The start, and then the goals. Empty if there is no search.
    ends: Vec<N>,
    options: Options,
    progress: Progress,
    /// Differs for each search that has begun.
    serial: u64,
    start: NodeId,
    /// In ascending order.
    goals: Vec<NodeId>,
    found: Found<N>,
    /// What a cost of 1 is inside the search.
    unit: f64,
    expansions: Expansions,
    memory: Memory<Real>,
}

impl<N> Default for SpaceSearch<N> {
    fn default() -> Self {
        Self {
            ends: Vec::new(),
            options: Options::default(),
            progress: Progress::default(),
            serial: 0,
            start: 0,
            goals: Vec::new(),
            found: Found::default(),
            unit: 1.0,
            expansions: Expansions::default(),
            memory: Memory::default(),
        }
    }
}

impl<N: Clone + Eq + Hash> Searcher<N> {
    /// Searches any [`Space`], from `start` to whichever of `goals` it comes to first. With no goals
    /// it searches all that it can reach, for [`Self::cost_in`]. [`Space`] has an example.
    ///
    /// Of `options` it ignores the rules and the settings that [need a grid](crate::Setting::needs_grid).
    ///
    /// # Errors
    /// The algorithm does not work on this space, a setting is out of range, a numbered node is not
    /// in the space, or an edge's cost is negative or not finite.
    pub fn find_in<S: Space<Node = N>>(
        &mut self,
        space: &S,
        start: N,
        goals: &[N],
        options: &Options,
    ) -> Result<&Outcome<N>, Error> {
        self.start_in(space, start, goals, options)?;
        self.advance_in(space, u64::MAX)
    }

    /// Sets up a search for [`Self::advance_in`] or [`Self::record_in`], and drops any earlier one.
    ///
    /// # Errors
    /// As for [`Self::find_in`], but for the edges. The earlier search is then kept.
    pub fn start_in<S: Space<Node = N>>(
        &mut self,
        space: &S,
        start: N,
        goals: &[N],
        options: &Options,
    ) -> Result<(), Error> {
        options.check()?;
        let algorithm = options.algorithm;
        if algorithm.needs_grid() {
            return Err(Error::NeedsGrid(algorithm.name()));
        }
        if space.numbering().is_some() {
            for end in goals.iter().chain([&start]) {
                number(space, &RefCell::default(), end.clone())?;
            }
        }
        if algorithm.info().is_from_both_ends && space.predecessors(&start).is_none() {
            return Err(Error::NeedsPredecessors(algorithm.name()));
        }
        let search = &mut self.in_space;
        search.drop_search();
        search.expansions.keeps_order = self.keeps_order;
        search.ends.push(start);
        search.ends.extend_from_slice(goals);
        search.options = options.for_any_space();
        self.outcome.clear(algorithm);
        Ok(())
    }

    /// Expands at most `steps` more nodes. If the space's [revision](Space::revision) has changed
    /// since the last call, the search starts over.
    ///
    /// # Errors
    /// No search has been started, or as for [`Self::find_in`]. The next call then starts over.
    pub fn advance_in<S: Space<Node = N>>(
        &mut self,
        space: &S,
        steps: u64,
    ) -> Result<&Outcome<N>, Error> {
        self.in_space.run(space, steps, &mut self.outcome, &mut (), |(), _| {})?;
        Ok(&self.outcome)
    }

    /// Like [`Self::advance_in`], and writes the steps to `trace`.
    ///
    /// # Errors
    /// As for [`Self::advance_in`].
    pub fn record_in<S: Space<Node = N>>(
        &mut self,
        space: &S,
        steps: u64,
        trace: &mut Trace<N>,
    ) -> Result<&Outcome<N>, Error> {
        let search = &mut self.in_space;
        if search.progress.has_untraced_steps || !trace.is_in_sync_with(&search.bookmark()) {
            search.progress = Progress::default();
        }
        let by_name = search.options.ties == crate::Ties::Name;
        search.run(space, steps, &mut self.outcome, trace, |trace, problem| {
            trace.name_new_nodes(|node| {
                (problem.node(node), if by_name { problem.rank(node) } else { 0 })
            });
        })?;
        trace.sync_to(search.bookmark(), &self.outcome);
        Ok(&self.outcome)
    }

    /// The nodes that the latest search of `space` has expanded, in order, if it was to
    /// [keep their order](Self::keep_order).
    pub fn order_in<S: Space<Node = N>>(&self, space: &S) -> impl Iterator<Item = N> {
        let (search, numbering) = (&self.in_space, space.numbering());
        let numbers = search.expansions.order().filter(|_| search.progress.stage != Stage::Waiting);
        numbers.filter_map(move |number| search.node(numbering.as_ref(), number))
    }

    /// The g at which the latest search of `space` has reached `node`, if it has. After Dijkstra's
    /// algorithm with no goals, that is the least cost. A tree search or one with a limit on depth has none.
    pub fn cost_in<S: Space<Node = N>>(&self, space: &S, node: &N) -> Option<f64> {
        let search = &self.in_space;
        Some(search.memory.nodes.cost(search.number(space, node)?)?.get() / search.unit)
    }

    /// The node from which that search has reached `node` at [its g](Self::cost_in). The start has none.
    ///
    /// ```
    /// use vereda::{Algorithm, NamedGraph, Options, Searcher};
    ///
    /// let (mut graph, mut searcher) = (NamedGraph::new(), Searcher::new());
    /// graph.connect("a", "b", 1.0, false)?;
    /// searcher.find_in(&graph, 0, &[], &Options::new(Algorithm::Dijkstra))?;
    /// assert_eq!([0, 1].map(|node| searcher.parent_in(&graph, &node)), [None, Some(0)]);
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn parent_in<S: Space<Node = N>>(&self, space: &S, node: &N) -> Option<N> {
        let (search, nodes) = (&self.in_space, &self.in_space.memory.nodes);
        let number = search.number(space, node).filter(|&number| nodes.cost(number).is_some())?;
        search.node(space.numbering().as_ref(), nodes.route_back(number).nth(1)?)
    }
}

impl<N> SpaceSearch<N> {
    pub(super) fn drop_search(&mut self) {
        self.ends.clear();
        self.progress = Progress::default();
    }

    fn query(&self) -> Query {
        Query { options: self.options, ..Query::default() }
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark {
            asked: Asked { options: self.options, ..Asked::default() },
            revision: self.serial,
            remaining_budget: self.progress.remaining_budget,
        }
    }
}

impl<N: Clone + Eq + Hash> SpaceSearch<N> {
    fn node(&self, numbering: Option<&Numbering<N>>, number: NodeId) -> Option<N> {
        match numbering {
            Some(numbering) => Some((numbering.node)(number)),
            None => self.found.get_index(number as usize).cloned(),
        }
    }

    /// None unless a search has begun, and keeps one record for each node.
    fn number<S: Space<Node = N>>(&self, space: &S, node: &N) -> Option<NodeId> {
        if self.progress.stage == Stage::Waiting || self.options.searches_paths() {
            return None;
        }
        match space.numbering() {
            Some(numbering) => Some((numbering.number)(node)),
            None => self.found.get_index_of(node).map(|index| index as NodeId),
        }
    }

    /// `afterwards` gets the observer and the problem, once the steps are taken.
    fn run<S: Space<Node = N>, O: Observer>(
        &mut self,
        space: &S,
        steps: u64,
        outcome: &mut Outcome<N>,
        observer: &mut O,
        afterwards: impl FnOnce(&mut O, &Numbered<S>),
    ) -> Result<(), Error> {
        let is_fresh =
            self.progress.stage == Stage::Waiting || self.progress.revision != space.revision();
        if is_fresh {
            self.begin(space, outcome)?;
            observer.began(Layout::default(), Unit::Real(self.unit), &self.query());
        }
        self.progress.has_untraced_steps |= !O::WATCHES;
        if self.progress.stage == Stage::Ended {
            return Ok(());
        }
        let (found, fault) = (RefCell::new(std::mem::take(&mut self.found)), Cell::new(None));
        let (options, memory) = (&self.options, &mut self.memory);
        let problem = Numbered {
            space,
            found: &found,
            start: self.start,
            goals: &self.goals,
            targets: if options.uses_estimates() { &self.ends[1..] } else { &[] },
            unit: self.unit,
            counts_moves: options.counts_moves(),
            is_backward: false,
            fault: &fault,
        };
        let (status, _) = self.progress.spend(steps, |steps| {
            let one_move = Real::new(problem.unit);
            let mut context = Context { options, is_fresh, steps: *steps, one_move, memory };
            let status = options.algorithm.search(
                &mut context,
                &problem,
                &mut Listing(&mut self.expansions, observer),
            );
            *steps = context.steps;
            status.unwrap_or(Status::GaveUp)
        });
        afterwards(observer, &problem);
        outcome.expanded = self.memory.nodes.expanded;
        outcome.status = status;
        if status != Status::Searching {
            self.progress.stage = Stage::Ended;
        }
        if status == Status::Found {
            outcome.path.extend(self.memory.route.iter().map(|&node| problem.node(node)));
            outcome.cost = Some(problem.price(&self.memory.route));
        }
        self.found = found.into_inner();
        let overflow = outcome.cost.is_some_and(f64::is_infinite).then_some(Error::CostOverflow);
        let Some(error) = fault.take().or(overflow) else { return Ok(()) };
        self.progress = Progress::default();
        outcome.clear(self.options.algorithm);
        Err(error)
    }

    fn begin<S: Space<Node = N>>(
        &mut self,
        space: &S,
        outcome: &mut Outcome<N>,
    ) -> Result<(), Error> {
        let (start, goals) = self.ends.split_first().ok_or(Error::NotStarted)?;
        self.progress = Progress::default();
        outcome.clear(self.options.algorithm);
        self.found.clear();
        let found = RefCell::new(std::mem::take(&mut self.found));
        self.start = number(space, &found, start.clone())?;
        self.goals.clear();
        for goal in goals {
            self.goals.push(number(space, &found, goal.clone())?);
        }
        self.goals = sorted(std::mem::take(&mut self.goals));
        self.goals.dedup();
        self.found = found.into_inner();
        self.serial = next_revision();
        self.unit = unit_of(space);
        self.memory.nodes.expanded = 0;
        self.memory.route.clear();
        self.expansions.reset(false);
        self.progress.begin(space.revision(), &self.options);
        outcome.guarantee = self.options.guarantee_with(|| space.quality(goals));
        Ok(())
    }
}
