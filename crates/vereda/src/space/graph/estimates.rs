//! Where a graph's estimates come from, and whether they can be trusted.

use super::{Edge, NamedGraph};
use crate::Quality;
use crate::search::costs_to;

/// Allows for the rounding of a sum of floating-point numbers.
const ROUNDING: f64 = 1.0 + 1e-12;

/// Where a [`NamedGraph`]'s estimates come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Estimates {
    /// Some nodes were given one. The others have 0.
    Given,
    /// None was given, but every node has a position: the straight line to the goal, times the
    /// lowest cost that any edge has for its length. That never overestimates.
    StraightLine(f64),
    /// Every estimate is 0.
    Zero,
}

/// What is wrong with a graph's estimates: see [`NamedGraph::audit`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Audit {
    /// Each node whose h is above its least cost to a goal, with that cost.
    pub overestimates: Vec<(u32, f64)>,
    /// Each edge along which h falls by more than the edge costs: its index, and the edge turned
    /// the way in which that happens.
    pub inconsistencies: Vec<(usize, Edge)>,
}

impl NamedGraph {
    /// Where its estimates come from.
    #[inline]
    pub fn estimates(&self) -> Estimates {
        *self.indexes.estimates.get_or_init(|| {
            // Beyond this, the square of a distance would overflow.
            let is_placed =
                |node| self.position(node).is_some_and(|[x, y]| x.abs().max(y.abs()) < 1e150);
            if self.nodes().any(|node| self.given_estimate(node).is_some()) {
                return Estimates::Given;
            } else if !self.nodes().all(is_placed) {
                return Estimates::Zero;
            }
            let rates = self.edges.iter().map(|edge| edge.cost / self.distance(edge.from, edge.to));
            // An edge with no length has no rate: `min` passes over its NaN.
            let lowest = rates.fold(f64::INFINITY, f64::min) / ROUNDING;
            if lowest.is_normal() { Estimates::StraightLine(lowest) } else { Estimates::Zero }
        })
    }

    /// A node's h: the lowest of its estimates toward `goals`, or with no goals any that it was given.
    pub fn estimate_toward(&self, node: u32, goals: &[u32]) -> f64 {
        let estimates = goals.iter().map(|&goal| self.estimate_between(node, goal));
        estimates.reduce(f64::min).or(self.given_estimate(node)).unwrap_or_default()
    }

    /// Checks its estimates against the true costs to `goals`. Only given ones can be wrong.
    ///
    /// ```
    /// use vereda::NamedGraph;
    ///
    /// let mut graph = NamedGraph::new();
    /// graph.connect("S", "G", 3.0, true)?;
    /// graph.set_estimate(graph.node("S")?, Some(5.0))?;
    /// assert_eq!(graph.audit(&[graph.node("G")?]).overestimates, [(0, 3.0)]);
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn audit(&self, goals: &[u32]) -> Audit {
        if self.estimates() != Estimates::Given {
            return Audit::default();
        }
        Audit {
            overestimates: self.overestimates(goals),
            inconsistencies: self.inconsistencies().collect(),
        }
    }

    #[inline]
    pub(super) fn estimate_between(&self, node: u32, goal: u32) -> f64 {
        match self.estimates() {
            Estimates::Given => self.given(node),
            Estimates::StraightLine(rate) => (rate * self.distance(node, goal)).min(Self::MAX_COST),
            Estimates::Zero => 0.0,
        }
    }

    pub(super) fn quality_toward(&self, goals: &[u32]) -> Quality {
        if self.estimates() != Estimates::Given {
            Quality::Consistent
        } else if goals.iter().any(|&goal| self.given(goal) > 0.0) {
            Quality::Overestimating
        } else if *self
            .indexes
            .is_consistent
            .get_or_init(|| self.inconsistencies().next().is_none())
        {
            Quality::Consistent
        } else if self.overestimates(goals).is_empty() {
            Quality::Admissible
        } else {
            Quality::Overestimating
        }
    }

    #[inline]
    fn given(&self, node: u32) -> f64 {
        self.given_estimate(node).unwrap_or_default()
    }

    #[inline]
    fn distance(&self, one: u32, other: u32) -> f64 {
        let [one, other] = [one, other].map(|node| self.nodes[node as usize].position);
        let (across, up) = (one[0] - other[0], one[1] - other[1]);
        (across * across + up * up).sqrt()
    }

    fn inconsistencies(&self) -> impl Iterator<Item = (usize, Edge)> {
        let ways = self.edges.iter().enumerate().flat_map(|(index, &edge)| {
            edge.ways().map(move |(from, to)| (index, Edge { from, to, ..edge }))
        });
        ways.filter(|(_, edge)| {
            self.given(edge.from) > (edge.cost + self.given(edge.to)) * ROUNDING
        })
    }

    fn overestimates(&self, goals: &[u32]) -> Vec<(u32, f64)> {
        let cost_of = costs_to(self, goals);
        let costs = self.nodes().filter_map(|node| Some((node, cost_of(node)?)));
        costs.filter(|&(node, cost)| self.given(node) > cost * ROUNDING).collect()
    }
}
