//! How to search.

mod conventions;
mod settings;

use std::ops::RangeInclusive;

pub use conventions::{FrontierKind, GoalTest, Repeats, Ties};
pub use settings::{Kind, Setting, Value};

use crate::search::frontier::Order;
use crate::{Algorithm, Error, Guarantee, Heuristic, Quality, Rules};

/// How to search. An algorithm ignores the settings that it does not [read](Algorithm::reads).
///
/// ```
/// use vereda::{Algorithm, Guarantee, Options};
///
/// let hasty = Options { weight: 1.5, ..Options::new(Algorithm::AStar) };
/// assert_eq!(hasty.guarantee(), Guarantee::Within(1.5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Options {
    /// The algorithm to run.
    pub algorithm: Algorithm,
    /// How the unit moves.
    pub rules: Rules,
    /// `None` picks [the tightest](Heuristic::tightest) for the moves in force.
    pub heuristic: Option<Heuristic>,
    /// A* multiplies its heuristic by this: 1 or more.
    pub weight: f64,
    /// The side of HPA*'s clusters, within [`Self::CLUSTER_SIZES`].
    pub cluster: u32,
    /// Breaks the ties of depth-first search.
    pub seed: u32,
    /// Whether the walker closes each rectangle on contact, not all of them ahead. That needs no
    /// index, which suits a map that changes often.
    pub lazy: bool,
    /// The most steps before the search gives up, within [`Self::BUDGETS`]. With `None`, a search
    /// that could run on for ever has [a budget of its own](Self::budget_in_force).
    pub budget: Option<u32>,
    /// If the goal is a wall or out of reach, leads to the reachable place that is nearest it in a
    /// straight line, the cheaper one on a tie. A start on a wall gives way to the nearest free
    /// place, and a search that gives up leads as near as it has come.
    pub nearest: bool,
    /// Pulls the path into straight segments, which never raises its cost or breaks a rule.
    pub smooth: bool,
    /// Ends the path at the cheapest place that would be at most this many steps from a goal on open
    /// ground. The goal may then be a wall.
    pub within: u32,
    /// Of the shortest paths, takes one with the fewest changes of direction. That needs an exact
    /// search, so it sets aside any weight, overestimating heuristic or convention.
    pub fewest_turns: bool,
    /// Which of equal nodes goes first.
    pub ties: Ties,
    /// What becomes of a node that is reached again.
    pub repeats: Repeats,
    /// When a goal ends the search.
    pub goal_test: GoalTest,
    /// The most moves that depth-first search goes from the start. Its g then counts moves.
    pub depth: Option<u32>,
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Algorithm::default())
    }
}

impl Options {
    /// The cluster sides that HPA* accepts.
    pub const CLUSTER_SIZES: RangeInclusive<u32> = 2..=64;
    /// The budgets that a search accepts.
    pub const BUDGETS: RangeInclusive<u32> = 1..=100_000_000;
    /// The steps that IDA* takes before it gives up, unless told otherwise.
    pub const IDA_BUDGET: u32 = 1_000_000;

    /// The same for a tree search, which keeps every path that it has tried.
    pub const TREE_BUDGET: u32 = 100_000;

    /// The default settings for `algorithm`.
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            rules: Rules::default(),
            heuristic: None,
            weight: 1.0,
            cluster: 16,
            seed: 0,
            lazy: false,
            budget: None,
            nearest: false,
            smooth: false,
            within: 0,
            fewest_turns: false,
            ties: Ties::default(),
            repeats: Repeats::default(),
            goal_test: GoalTest::default(),
            depth: None,
        }
    }

    /// The heuristic that the algorithm will really use on a grid.
    pub fn heuristic_in_force(&self) -> Heuristic {
        let chosen = self.heuristic.filter(|heuristic| {
            self.algorithm.reads(Setting::Heuristic) && heuristic.suits(self.rules.moves)
        });
        chosen.unwrap_or_else(|| (self.algorithm.info().heuristic)(self))
    }

    /// Whether the search asks a [`Space`](crate::Space) for its estimates.
    pub fn uses_estimates(&self) -> bool {
        self.heuristic_in_force() != Heuristic::Zero && !self.algorithm.info().is_from_both_ends
    }

    /// Whether g counts moves, as it does in breadth-first search, and not their costs.
    pub fn counts_moves(&self) -> bool {
        self.algorithm.info().is_counting_steps || self.has_depth()
    }

    /// What kind of frontier the search keeps.
    pub fn frontier(&self) -> FrontierKind {
        match Order::of(self) {
            Order::Oldest => FrontierKind::Queue,
            Order::Newest { .. } | Order::Deepest => FrontierKind::Stack,
            Order::Nearest | Order::Cheapest | Order::Weighted { .. } => FrontierKind::Priority,
        }
    }

    /// The steps after which the search gives up, if it ever does.
    pub fn budget_in_force(&self) -> Option<u32> {
        let is_tree = self.repeats == Repeats::Tree && self.algorithm.reads(Setting::Repeats);
        let own = self.has_depth().then_some(Self::IDA_BUDGET).or(self.algorithm.info().budget);
        self.budget.or(if is_tree { Some(Self::TREE_BUDGET) } else { own })
    }

    #[inline]
    fn has_depth(&self) -> bool {
        self.depth.is_some() && self.algorithm.reads(Setting::Depth)
    }

    /// What these settings really promise on a grid: a weight, an overestimate or a convention may
    /// loosen "shortest".
    pub fn guarantee(&self) -> Guarantee {
        let (reads, factor) = (|setting| self.algorithm.reads(setting), self.overestimate());
        let tests_early = self.goal_test == GoalTest::Generate && reads(Setting::GoalTest);
        let never_reopens = self.repeats == Repeats::Closed && reads(Setting::Repeats);
        match self.algorithm.info().guarantee {
            Guarantee::Shortest if tests_early => Guarantee::SomePath,
            // A depth-first search may first come to a node by a long way.
            _ if never_reopens && self.as_read().is_bounded() => Guarantee::SomePath,
            Guarantee::Shortest if factor > 1.0 => Guarantee::Within(factor),
            Guarantee::Shortest if self.smooth && !self.rules.moves.is_hex() => Guarantee::AnyAngle,
            Guarantee::FewestSteps if self.smooth => Guarantee::SomePath,
            guarantee => guarantee,
        }
    }

    /// The same on a space whose estimates have the quality that `quality` gives.
    pub(crate) fn guarantee_with(&self, quality: impl FnOnce() -> Quality) -> Guarantee {
        let guarantee = self.guarantee();
        let holds = || match quality() {
            Quality::Consistent => true,
            Quality::Admissible => self.repeats != Repeats::Closed,
            Quality::Overestimating => false,
        };
        let is_at_stake = self.uses_estimates() && guarantee != Guarantee::SomePath;
        if is_at_stake && !holds() { Guarantee::SomePath } else { guarantee }
    }

    /// The most by which the weighted heuristic can exceed the true cost, as a multiple of it.
    pub(crate) fn overestimate(&self) -> f64 {
        let is_weighted = self.weight > 1.0 && self.algorithm.reads(Setting::Weight);
        let weight = if is_weighted { self.weight } else { 1.0 };
        weight * self.heuristic_in_force().overestimate(self.rules)
    }

    /// With the default in place of each convention that the algorithm does not read.
    #[inline]
    pub(crate) fn as_read(&self) -> Self {
        if self.has_default_conventions() {
            return *self;
        }
        let of = |setting| if self.algorithm.reads(setting) { *self } else { Self::default() };
        Self {
            ties: of(Setting::Ties).ties,
            repeats: of(Setting::Repeats).repeats,
            goal_test: of(Setting::GoalTest).goal_test,
            depth: of(Setting::Depth).depth,
            ..*self
        }
    }

    #[inline]
    pub(crate) fn has_default_conventions(&self) -> bool {
        (self.ties, self.repeats, self.goal_test, self.depth) == Default::default()
    }

    /// Whether the search turns away what is past a bound.
    pub(crate) fn is_bounded(&self) -> bool {
        self.depth.is_some() || Order::of(self) == Order::Deepest
    }

    /// Whether each way of reaching a node is a node of its own: see `search::paths`.
    pub(crate) fn searches_paths(&self) -> bool {
        self.repeats == Repeats::Tree || (self.counts_moves() && self.is_bounded())
    }

    /// The options with which another algorithm stands in for this one.
    pub(crate) fn handed_to(self, other: Algorithm) -> Self {
        let Self { rules, cluster, budget, nearest, smooth, within, fewest_turns, .. } = self;
        Self { rules, cluster, budget, nearest, smooth, within, fewest_turns, ..Self::new(other) }
    }

    /// The same algorithm, with no setting that could make its path longer.
    pub(crate) fn exact(self) -> Self {
        let heuristic =
            self.heuristic.filter(|heuristic| heuristic.overestimate(self.rules) <= 1.0);
        Self { heuristic, ..self.handed_to(self.algorithm) }
    }

    /// The options that answer a query on any other space, which has no use for a grid's settings.
    pub(crate) fn for_any_space(self) -> Self {
        let heuristic = self.heuristic.filter(|&heuristic| heuristic == Heuristic::Zero);
        let Self { rules, nearest, smooth, within, fewest_turns, .. } = Self::default();
        Self { rules, heuristic, nearest, smooth, within, fewest_turns, ..self.as_read() }
    }

    /// Checks every setting, whether or not the algorithm reads it.
    ///
    /// # Errors
    /// A rule, the weight, cluster size or budget is out of range.
    pub fn check(&self) -> Result<(), Error> {
        if !(self.weight.is_finite() && self.weight >= 1.0) {
            return Err(Error::BadWeight(self.weight));
        }
        if !Self::CLUSTER_SIZES.contains(&self.cluster) {
            return Err(Error::BadCluster(self.cluster));
        }
        if let Some(budget) = self.budget.filter(|budget| !Self::BUDGETS.contains(budget)) {
            return Err(Error::BadBudget(budget));
        }
        self.rules.check()
    }
}
