//! The orders in which a search can take its open nodes, and a queue tuned for each.
//!
//! An improved node is queued again; its old entry is skipped when it comes up closed.

mod buckets;
mod heap;
mod line;
mod stack;

pub(super) use buckets::{Buckets, Leaps};
pub(super) use heap::Heap;
pub(super) use line::Line;
pub(super) use stack::Stack;

use super::nodes::Nodes;
use crate::cost::Cost;
use crate::index::NodeId;
use crate::{Algorithm, Guarantee, Options, Random};

pub(super) trait Frontier {
    /// Whether an open node is queued again even by a dearer route.
    const REQUEUES: bool = false;
    /// Whether an expanded node is queued again by a cheaper route. A grid's heuristics are
    /// consistent, so A* needs no reopening there, with a weight too (Likhachev, Gordon and Thrun, 2003).
    const REOPENS: bool = false;

    /// Empties it for a search whose first node has this estimate.
    fn clear(&mut self, lowest: Cost);

    fn push(&mut self, node: NodeId, cost: Cost, estimate: u32);

    /// Whether a node with these figures is turned away, as IDA* does past its bound.
    fn cuts_off(&self, _cost: Cost, _estimate: u32) -> bool {
        false
    }

    /// The first node that is still open.
    fn pop(&mut self, nodes: &Nodes) -> Option<NodeId>;
}

/// A frontier that reopens nodes, so that A* is exact with any estimate that never overestimates.
pub(super) struct Reopening<'a, F>(pub(super) &'a mut F);

impl<F: Frontier> Frontier for Reopening<'_, F> {
    const REOPENS: bool = true;

    fn clear(&mut self, lowest: Cost) {
        self.0.clear(lowest);
    }

    #[inline]
    fn push(&mut self, node: NodeId, cost: Cost, estimate: u32) {
        self.0.push(node, cost, estimate);
    }

    #[inline]
    fn pop(&mut self, nodes: &Nodes) -> Option<NodeId> {
        self.0.pop(nodes)
    }
}

/// Which open node goes first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Order {
    /// The one queued first.
    Oldest,
    /// Of those queued by the latest expansion, the one nearest the goal.
    Newest { seed: u32 },
    /// Of those queued by the latest expansion, the one with the lowest cost plus estimate.
    Deepest,
    /// The lowest estimate.
    Nearest,
    /// The lowest cost plus estimate, for an estimate that makes that sum never fall.
    #[default]
    Cheapest,
    /// The lowest cost plus weighted estimate.
    Weighted { weight: f64 },
}

impl Order {
    pub(crate) fn of(options: &Options) -> Self {
        match (options.algorithm, options.guarantee()) {
            (Algorithm::Bfs, _) => Self::Oldest,
            (Algorithm::Dfs, _) => Self::Newest { seed: options.seed },
            (Algorithm::Greedy, _) => Self::Nearest,
            (Algorithm::Ida, _) => Self::Deepest,
            (_, Guarantee::Within(_)) => Self::Weighted { weight: options.weight },
            _ => Self::Cheapest,
        }
    }

    /// The figure that the frontier is sorted by, where there is one.
    #[inline]
    pub(crate) fn priority(self, cost: Cost, estimate: u32) -> Cost {
        match self {
            Self::Oldest => cost,
            Self::Newest { .. } | Self::Nearest => estimate.into(),
            Self::Cheapest | Self::Deepest => cost + Cost::from(estimate),
            Self::Weighted { weight } => {
                cost.saturating_add((f64::from(estimate) * weight) as Cost)
            }
        }
    }

    /// Sorts open nodes as the queues do, lowest first. `step` is the one that queued `node`.
    #[inline]
    pub(crate) fn rank(self, node: NodeId, cost: Cost, estimate: u32, step: u32) -> u128 {
        let (major, minor) = match self {
            // IDA*'s budget keeps its steps under 2²⁷, and no bound within it reaches 2³⁷.
            Self::Deepest => {
                (Cost::from(!step) << 37 | self.priority(cost, estimate), nearness(estimate))
            }
            Self::Oldest => (step.into(), 0),
            Self::Newest { seed } => {
                (Cost::from(!step) << 32 | Cost::from(estimate), Random::stream(seed, node).bits())
            }
            _ => (self.priority(cost, estimate), nearness(estimate)),
        };
        u128::from(major) << 64 | u128::from(minor) << 32 | u128::from(node)
    }
}

/// Breaks ties toward the goal. It fits 24 bits on any map.
#[inline]
fn nearness(estimate: u32) -> u32 {
    estimate >> 3
}
