//! Any [`Space`] as a problem for the loop, which knows nodes by their numbers.

use std::cell::{Cell, RefCell};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::frontier::{Frontier, Heap};
use super::nodes::Nodes;
use super::observer::Observer;
use super::step::{Edges, Expander, Problem, Search};
use crate::cost::{Number, Real};
use crate::index::NodeId;
use crate::{Error, NamedGraph, Space};

/// The nodes of a space with no numbering of its own, in the order in which they were found.
pub(super) type Found<N> = IndexSet<N, FxBuildHasher>;

pub(super) struct Numbered<'a, S: Space> {
    pub(super) space: &'a S,
    pub(super) found: &'a RefCell<Found<S::Node>>,
    pub(super) start: NodeId,
    pub(super) goals: &'a [NodeId],
    /// The goals that estimates aim at: none for a search that uses no estimates.
    pub(super) targets: &'a [S::Node],
    /// What a cost of 1 is inside the search.
    pub(super) unit: f64,
    pub(super) counts_moves: bool,
    pub(super) is_backward: bool,
    /// Why an edge could not be followed.
    pub(super) fault: &'a Cell<Option<Error>>,
}

/// Rounds a number below 2⁵², without the call that `f64::round` is on many processors.
#[inline(always)]
fn whole(number: f64) -> f64 {
    const TOO_LARGE_FOR_FRACTIONS: f64 = (1_u64 << 52) as f64;
    number + TOO_LARGE_FOR_FRACTIONS - TOO_LARGE_FOR_FRACTIONS
}

/// A node's number, which it is given now if it has none.
#[inline(always)]
pub(super) fn number<S: Space>(
    space: &S,
    found: &RefCell<Found<S::Node>>,
    node: S::Node,
) -> Result<NodeId, Error> {
    let Some(numbering) = space.numbering() else {
        return Ok(found.borrow_mut().insert_full(node).0 as NodeId);
    };
    let (node, count) = ((numbering.number)(&node), numbering.count);
    if node < count { Ok(node) } else { Err(Error::NoSuchNode { node, count }) }
}

/// What a cost of 1 is inside a search of `space`.
pub(super) fn unit_of(space: &impl Space) -> f64 {
    10_u32.pow(space.decimals().min(9).into()).into()
}

/// Returns a function that gives a node's least cost to any of `goals`. It runs the loop itself,
/// since a `Searcher` would compile every algorithm once more.
pub(crate) fn costs_to(graph: &NamedGraph, goals: &[u32]) -> impl Fn(u32) -> Option<f64> + use<> {
    let unit = unit_of(graph);
    let problem = Numbered {
        space: graph,
        found: &RefCell::default(),
        start: 0,
        goals: &[],
        targets: &[],
        unit,
        counts_moves: false,
        is_backward: true,
        fault: &Cell::default(),
    };
    let sources: Vec<_> =
        goals.iter().copied().filter(|goal| graph.nodes().contains(goal)).collect();
    let (mut nodes, mut steps) = (Nodes::default(), u64::MAX);
    let mut search =
        Search { nodes: &mut nodes, frontier: &mut Heap::default(), observer: &mut () };
    search.begin_at(&problem, &sources);
    search.run(&problem, |_| false, &mut steps);
    move |node| Some(nodes.cost(node)?.get() / unit)
}

impl<S: Space> Numbered<'_, S> {
    #[inline(always)]
    pub(super) fn node(&self, number: NodeId) -> S::Node {
        match self.space.numbering() {
            Some(numbering) => (numbering.node)(number),
            None => self.found.borrow()[number as usize].clone(),
        }
    }

    /// The cost of a route by its cheapest edges, whatever the search itself counted.
    pub(super) fn price(&self, route: &[NodeId]) -> f64 {
        let cheapest = |&[from, to]: &[NodeId; 2]| {
            let (from, to) = (self.node(from), self.node(to));
            let edges = self.space.successors(&from).filter(|(end, _)| *end == to);
            edges.map(|(_, cost)| self.scaled(cost)).fold(f64::INFINITY, f64::min)
        };
        route.array_windows().map(cheapest).fold(0.0, |sum, cost| sum + cost) / self.unit
    }

    #[inline(always)]
    fn scaled(&self, cost: f64) -> f64 {
        if self.unit > 1.0 { whole(cost * self.unit) } else { cost }
    }

    /// Out of line, so that what is left is short enough to join the loop of a search with no targets.
    #[inline(never)]
    fn lowest_estimate(&self, node: NodeId) -> Real {
        let node = self.node(node);
        let estimates = self.targets.iter().map(|goal| self.space.estimate(&node, goal).max(0.0));
        let estimate = estimates.fold(f64::INFINITY, f64::min) * self.unit;
        let is_whole = self.unit > 1.0 && (whole(estimate) - estimate).abs() < 1e-3;
        Real::new(if is_whole { whole(estimate) } else { estimate })
    }

    #[inline(always)]
    fn follow(&self, (to, cost): (S::Node, f64), each: &mut impl FnMut(NodeId, Real)) {
        let to = match number(self.space, self.found, to) {
            Ok(to) => to,
            Err(error) => return self.refuse(error),
        };
        // The search waits on this price, so the usual one is passed on with no arithmetic.
        let is_unscaled = self.unit <= 1.0 && !self.counts_moves;
        let price = if is_unscaled && cost.to_bits() < f64::INFINITY.to_bits() {
            Real::from_bits(cost.to_bits())
        } else if (0.0..=f64::MAX).contains(&cost) {
            std::hint::cold_path();
            Real::new(if self.counts_moves { self.unit } else { self.scaled(cost) })
        } else {
            return self.refuse(Error::BadEdgeCost(cost));
        };
        each(to, price);
    }

    #[cold]
    fn refuse(&self, error: Error) {
        self.fault.set(Some(error));
    }
}

impl<S: Space> Expander<Real> for Numbered<'_, S> {
    fn node_count(&self) -> usize {
        self.space
            .numbering()
            .map_or_else(|| self.found.borrow().len(), |numbering| numbering.count as usize)
    }

    #[inline(always)]
    fn estimate(&self, node: NodeId) -> Real {
        if self.targets.is_empty() { Real::default() } else { self.lowest_estimate(node) }
    }

    #[inline(always)]
    fn expand<F: Frontier<Real>, O: Observer>(
        &self,
        node: NodeId,
        cost: Real,
        search: &mut Search<F, O, Real>,
    ) {
        self.successors(
            node,
            #[inline(always)]
            |to, price| {
                if self.space.numbering().is_none() {
                    search.nodes.grow_to(to);
                }
                // A stack queues a node again at any cost, but should not by a costlier parallel edge.
                let is_worse_parallel = search.frontier.requeues()
                    && search.nodes.cost(to).is_some_and(|known| known <= cost + price)
                    && search.nodes.parent(to) == node;
                if !is_worse_parallel {
                    search.offer_with(to, cost + price, node, || {
                        if let Some(numbering) =
                            self.space.numbering().filter(|_| !self.is_backward)
                        {
                            self.space.prefetch(&(numbering.node)(to));
                        }
                        self.estimate(to)
                    });
                }
            },
        );
    }
}

impl<S: Space> Problem<Real> for Numbered<'_, S> {
    fn start(&self) -> NodeId {
        self.start
    }

    fn goals(&self) -> &[NodeId] {
        self.goals
    }

    fn rank(&self, node: NodeId) -> u32 {
        self.space.rank(&self.node(node))
    }
}

impl<S: Space> Edges<Real> for Numbered<'_, S> {
    #[inline(always)]
    fn successors(&self, node: NodeId, mut each: impl FnMut(NodeId, Real)) {
        let node = self.node(node);
        if self.is_backward {
            for edge in self.space.predecessors(&node).into_iter().flatten() {
                self.follow(edge, &mut each);
            }
        } else {
            for edge in self.space.successors(&node) {
                self.follow(edge, &mut each);
            }
        }
    }

    fn reversed(&self) -> Self {
        Self { is_backward: true, targets: &[], ..*self }
    }
}
