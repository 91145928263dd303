use crate::cost::Number;
use crate::index::NodeId;
use crate::{Options, Random, Ties};

/// What a queue sorts by, lowest first. From the top bit down: the priority, the tie-breaker, the node.
pub(crate) type Key = u128;

/// Which open node goes first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Order {
    /// The one queued first.
    Oldest,
    /// Of those queued by the latest expansion, the one with the lowest estimate.
    Newest { seed: u32 },
    /// Of those queued by the latest expansion, the one with the lowest cost plus estimate. That
    /// sum has a bound, which grows from round to round.
    Deepest,
    /// The lowest estimate.
    Nearest,
    /// The lowest cost plus estimate.
    #[default]
    Cheapest,
    /// The lowest cost plus weighted estimate.
    Weighted { weight: f64 },
}

impl Order {
    pub(crate) fn of(options: &Options) -> Self {
        (options.algorithm.info().order)(options)
    }

    /// The figure that the frontier is sorted by, where there is one.
    #[inline]
    pub(crate) fn priority<C: Number>(self, cost: C, estimate: C::Estimate) -> C {
        match self {
            Self::Oldest => cost,
            Self::Newest { .. } | Self::Nearest => estimate.into(),
            Self::Cheapest | Self::Deepest => cost + estimate.into(),
            Self::Weighted { weight } => cost.weighted(estimate, weight),
        }
    }

    /// Breaks ties as [`Ties::Goal`] does.
    #[inline]
    fn toward_goal<C: Number>(self, node: NodeId, cost: C, estimate: C::Estimate) -> u32 {
        match self {
            Self::Newest { seed } => Random::stream(seed, node).bits(),
            // With no estimates this is Dijkstra's order, in which no node is ever reopened.
            Self::Nearest if C::IS_REAL => cost.coarse(),
            _ => estimate.into().coarse(),
        }
    }

    /// The tie-breaker of a node that is the `count`th to be queued. `rank` gives its name's place.
    #[inline]
    pub(crate) fn tie<C: Number>(
        self,
        ties: Ties,
        node: NodeId,
        (cost, estimate): (C, C::Estimate),
        count: u32,
        rank: impl FnOnce() -> u32,
    ) -> u32 {
        match ties {
            Ties::Goal if self != Self::Oldest => self.toward_goal(node, cost, estimate),
            Ties::Goal | Ties::Oldest => count,
            Ties::Newest => !count,
            Ties::Name => rank(),
        }
    }

    #[inline]
    pub(crate) fn key<C: Number>(
        self,
        node: NodeId,
        cost: C,
        estimate: C::Estimate,
        tie: u32,
    ) -> Key {
        Key::from(self.priority(cost, estimate).bits()) << 64
            | Key::from(tie) << 32
            | Key::from(node)
    }

    /// The key under the default ties, for any order but [`Self::Oldest`].
    #[inline]
    pub(crate) fn usual_key<C: Number>(self, node: NodeId, cost: C, estimate: C::Estimate) -> Key {
        self.key(node, cost, estimate, self.toward_goal(node, cost, estimate))
    }

    /// What goes before the key, for a node that `step` queued. A queue or a stack needs no such
    /// figure, but a trace does, to sort a frontier as they would.
    pub(crate) fn age(self, step: u32) -> u32 {
        match self {
            Self::Oldest => step,
            Self::Newest { .. } | Self::Deepest => !step,
            Self::Nearest | Self::Cheapest | Self::Weighted { .. } => 0,
        }
    }
}
