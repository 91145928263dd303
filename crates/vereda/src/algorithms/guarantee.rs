use std::fmt;

/// What a search promises about the path that it finds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Guarantee {
    /// No path costs less.
    #[default]
    Shortest,
    /// The path costs at most this many times the shortest.
    Within(f64),
    /// The path is straight segments, and costs no more than the shortest one from cell to cell.
    AnyAngle,
    /// No path at any angle is shorter.
    ShortestAtAnyAngle,
    /// No path has fewer steps.
    FewestSteps,
    /// The path is close to the shortest in practice, with no bound.
    NearShortest,
    /// The path is legal.
    SomePath,
}

impl Guarantee {
    /// The path costs at most this many times the shortest, which may be no bound at all.
    ///
    /// ```
    /// assert_eq!(vereda::Guarantee::Within(1.5).bound(), 1.5);
    /// assert_eq!(vereda::Guarantee::SomePath.bound(), f64::INFINITY);
    /// ```
    pub fn bound(self) -> f64 {
        match self {
            Self::Shortest | Self::AnyAngle | Self::ShortestAtAnyAngle => 1.0,
            Self::Within(factor) => factor,
            Self::FewestSteps | Self::NearShortest | Self::SomePath => f64::INFINITY,
        }
    }
}

impl fmt::Display for Guarantee {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shortest => formatter.write_str("always shortest"),
            Self::Within(factor) => {
                // Rounded up, since a bound that is rounded down is no longer true.
                let factor = (factor * 100.0 - 1e-9).ceil() / 100.0;
                write!(formatter, "within {factor}× the shortest")
            }
            Self::AnyAngle => formatter.write_str("any angle, no costlier than A*"),
            Self::ShortestAtAnyAngle => formatter.write_str("shortest at any angle"),
            Self::FewestSteps => formatter.write_str("fewest steps"),
            Self::NearShortest => formatter.write_str("near-shortest"),
            Self::SomePath => formatter.write_str("some path"),
        }
    }
}
