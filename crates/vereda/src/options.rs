use std::ops::RangeInclusive;

use crate::{Algorithm, Error, Guarantee, Heuristic, Rules, Setting};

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
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Algorithm::default())
    }
}

impl Options {
    /// The cluster sides that HPA* accepts.
    pub const CLUSTER_SIZES: RangeInclusive<u32> = 2..=64;

    /// The default settings for `algorithm`.
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            rules: Rules::default(),
            heuristic: None,
            weight: 1.0,
            cluster: 16,
            seed: 0,
        }
    }

    /// The heuristic that the algorithm will really use.
    pub fn heuristic_in_force(&self) -> Heuristic {
        match (self.algorithm, self.heuristic) {
            (Algorithm::Bfs | Algorithm::Dijkstra, _) => Heuristic::Zero,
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
            guarantee => guarantee,
        }
    }

    /// Checks every setting, whether or not the algorithm reads it.
    ///
    /// # Errors
    /// The unit size, weight or cluster size is out of range.
    pub fn check(&self) -> Result<(), Error> {
        if !(self.weight.is_finite() && self.weight >= 1.0) {
            return Err(Error::BadWeight(self.weight));
        }
        if !Self::CLUSTER_SIZES.contains(&self.cluster) {
            return Err(Error::BadCluster(self.cluster));
        }
        self.rules.check()
    }
}
