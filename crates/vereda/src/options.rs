use std::ops::RangeInclusive;

use crate::index::MoveTable;
use crate::{Algorithm, Error, Guarantee, Heuristic, Moves, Point, Rules, Setting};

/// Where jump points do not apply, `auto` picks A* for ends at most this far apart on both axes.
const NEAR: u32 = 10;

/// How to search. An algorithm ignores the settings that it does not [read](Algorithm::reads).
///
/// ```
/// use vereda::{Algorithm, Guarantee, Options};
///
/// let hasty = Options { weight: 1.5, ..Options::new(Algorithm::AStar) };
/// assert_eq!(hasty.guarantee(), Guarantee::Within(1.5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// The most steps before the search gives up, within [`Self::BUDGETS`]. `None` sets no limit,
    /// but for IDA*, which then has [`Self::IDA_BUDGET`].
    pub budget: Option<u32>,
    /// If the goal is a wall or out of reach, leads to the reachable place that is nearest it in a
    /// straight line, the cheaper one on a tie.
    pub nearest: bool,
    /// Pulls the path into straight segments, which never raises its cost or breaks a rule.
    pub smooth: bool,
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
        }
    }

    /// The heuristic that the algorithm will really use.
    pub fn heuristic_in_force(&self) -> Heuristic {
        match (self.algorithm, self.heuristic) {
            (Algorithm::Bfs | Algorithm::Dijkstra, _) => Heuristic::Zero,
            (Algorithm::Theta, _) if self.rules.moves == Moves::Eight => Heuristic::Euclidean,
            (algorithm, Some(chosen)) if algorithm.reads(Setting::Heuristic) => chosen,
            _ => Heuristic::tightest(self.rules.moves),
        }
    }

    /// What these settings really promise: a weight or an overestimate loosens "shortest".
    pub fn guarantee(&self) -> Guarantee {
        let weight = if self.algorithm.reads(Setting::Weight) { self.weight } else { 1.0 };
        let factor = weight * self.heuristic_in_force().overestimate(self.rules.moves);
        match self.algorithm.info().guarantee {
            Guarantee::Shortest if factor > 1.0 => Guarantee::Within(factor),
            Guarantee::Shortest if self.smooth => Guarantee::AnyAngle,
            Guarantee::FewestSteps if self.smooth => Guarantee::SomePath,
            guarantee => guarantee,
        }
    }

    pub(crate) fn budget_in_force(&self) -> u64 {
        let default = (self.algorithm == Algorithm::Ida).then_some(Self::IDA_BUDGET);
        self.budget.or(default).map_or(u64::MAX, u64::from)
    }

    /// The options that answer this query: `auto` makes its pick, and A* stands in where jump
    /// points do not apply.
    pub(crate) fn resolved(self, table: &MoveTable, start: Point, goal: Point) -> Self {
        let algorithm = match self.algorithm {
            Algorithm::Auto if table.suits_jumps() => Algorithm::Jps,
            Algorithm::Auto if start.steps_to(goal) <= NEAR => Algorithm::AStar,
            Algorithm::Auto => Algorithm::Hpa,
            Algorithm::Jps | Algorithm::JpsPlus if !table.suits_jumps() => Algorithm::AStar,
            _ => return self,
        };
        Self { algorithm, heuristic: None, weight: 1.0, ..self }
    }

    /// Checks every setting, whether or not the algorithm reads it.
    ///
    /// # Errors
    /// The unit size, weight, cluster size or budget is out of range.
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
