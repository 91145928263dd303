use crate::cost::{DIAGONAL, STRAIGHT};
use crate::{Moves, Point, Rules, choices};

/// A guess at the cost from a cell to the goal, as if there were no walls.
///
/// ```
/// use vereda::{Heuristic, Moves};
///
/// assert_eq!(Heuristic::tightest(Moves::Four), Heuristic::Manhattan);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// Exact on an empty map with 8 moves.
    Octile,
    /// Exact on an empty map with 4 moves; with 8 it overestimates by up to √2.
    Manhattan,
    /// The straight line.
    Euclidean,
    /// The longer of the two distances along the axes.
    Chebyshev,
    /// No guess, which turns A* into Dijkstra.
    Zero,
    /// The number of steps between two hexes.
    Hex,
}

choices!(Heuristic {
    Octile => "octile", "Octile";
    Manhattan => "manhattan", "Manhattan";
    Euclidean => "euclidean", "Euclidean";
    Chebyshev => "chebyshev", "Chebyshev";
    Zero => "zero", "Zero";
    Hex => "hex", "Hex distance";
});

impl Heuristic {
    /// The highest guess that never overestimates under these moves.
    pub fn tightest(moves: Moves) -> Self {
        match moves {
            Moves::Eight => Self::Octile,
            Moves::Four => Self::Manhattan,
            Moves::OddR | Moves::EvenR | Moves::OddQ | Moves::EvenQ => Self::Hex,
        }
    }

    /// Whether it means anything on cells of this shape. Where it does not, the tightest is used.
    pub fn suits(self, moves: Moves) -> bool {
        matches!(self, Self::Euclidean | Self::Zero) || (self == Self::Hex) == moves.is_hex()
    }

    /// The most by which one step can lower the guess, as a multiple of that step's cost.
    pub(crate) fn overestimate(self, rules: Rules) -> f64 {
        match (self, rules.moves) {
            (Self::Zero, _) => 0.0,
            (Self::Manhattan, Moves::Eight) if rules.has_own_diagonal() => 2.0 / rules.diagonal,
            (Self::Manhattan, Moves::Eight) => std::f64::consts::SQRT_2,
            _ => 1.0,
        }
    }

    /// For square cells under plain rules. `search::estimate` has the form for any rules.
    #[inline]
    pub(crate) fn toward(self, goal: Point) -> Estimator {
        let (longer, shorter) = match self {
            Self::Octile => (STRAIGHT, DIAGONAL - STRAIGHT),
            Self::Manhattan => (STRAIGHT, STRAIGHT),
            Self::Chebyshev => (STRAIGHT, 0),
            Self::Zero | Self::Euclidean | Self::Hex => (0, 0),
        };
        Estimator { goal, longer, shorter, euclidean: self == Self::Euclidean }
    }
}

/// A heuristic bound to a goal. All but the Euclidean are one formula, so they need no branch.
#[derive(Clone, Copy)]
pub(crate) struct Estimator {
    goal: Point,
    longer: u32,
    shorter: u32,
    euclidean: bool,
}

impl Estimator {
    /// Below 2²⁷ on any map. Rounding down keeps the Euclidean guess consistent.
    #[inline]
    pub(crate) fn estimate(self, from: Point) -> u32 {
        if self.euclidean {
            return ((from.distance_squared(self.goal) as f64).sqrt() * f64::from(STRAIGHT)) as u32;
        }
        let across = from.x.abs_diff(self.goal.x);
        let down = from.y.abs_diff(self.goal.y);
        across.max(down) * self.longer + across.min(down) * self.shorter
    }
}

/// The cost of the shortest path across plain ground, with 8 moves.
#[inline]
pub(crate) fn octile(from: Point, to: Point) -> u32 {
    Heuristic::Octile.toward(to).estimate(from)
}
