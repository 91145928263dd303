//! The algorithms, and the terms in which [`table`] describes them.

mod table;

use std::fmt;

use table::TABLE;

use crate::Choice;

/// A way to search. [`Algorithm::info`] describes each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search.
    Bfs,
    /// Depth-first search.
    Dfs,
    /// Dijkstra's algorithm.
    Dijkstra,
    /// Greedy best-first search.
    Greedy,
    /// A*.
    #[default]
    AStar,
    /// A* from both ends.
    Bidirectional,
    /// Iterative-deepening A*, which gives up past its [budget](crate::Options::budget).
    Ida,
    /// Jump point search. It needs plain ground, 8 moves and no corner cuts; elsewhere A* runs.
    Jps,
    /// Jump point search from tables. It needs the same.
    JpsPlus,
    /// Theta*, whose path is straight segments at any angle.
    Theta,
    /// Hierarchical A* (Botea, Müller and Schaeffer, 2004).
    Hpa,
    /// A walker that closes obstacles into rectangles (Lima and Santos). It may give up.
    Rectangles,
    /// JPS where it applies; elsewhere A* for ends at most 10 cells apart, and HPA* beyond that.
    Auto,
}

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
    /// No path has fewer steps.
    FewestSteps,
    /// The path is close to the shortest in practice, with no bound.
    NearShortest,
    /// The path is legal.
    SomePath,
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
            Self::AnyAngle => formatter.write_str("any angle, no dearer than A*"),
            Self::FewestSteps => formatter.write_str("fewest steps"),
            Self::NearShortest => formatter.write_str("near-shortest"),
            Self::SomePath => formatter.write_str("some path"),
        }
    }
}

/// A field of [`crate::Options`] that only some algorithms read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// [`crate::Options::heuristic`].
    Heuristic,
    /// [`crate::Options::weight`].
    Weight,
    /// [`crate::Options::cluster`].
    Cluster,
    /// [`crate::Options::seed`].
    Seed,
    /// [`crate::Options::lazy`].
    Lazy,
}

/// What a line of pseudocode does, so that a viewer can light the line that a step ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line {
    /// Sets the search up.
    Begin,
    /// Checks that there is still something to expand.
    Loop,
    /// Takes a node from the frontier.
    Take,
    /// Stops at the goal.
    Arrive,
    /// Decides whether a neighbour is worth queueing.
    Test,
    /// Queues a neighbour.
    Queue,
    /// Links an end to its cluster's entrances.
    Link,
    /// Turns an abstract edge into cells.
    Refine,
    /// Shortens a stretch of the path.
    Straighten,
    /// Raises the bound and starts over.
    Deepen,
    /// Moves toward the next waypoint.
    Walk,
    /// Opens a rectangle.
    Open,
    /// Goes round an obstacle.
    Detour,
    /// Merges two walks.
    Join,
    /// A line on which no step rests.
    Other,
}

/// One row of the table of algorithms.
///
/// ```
/// use vereda::{Algorithm, Guarantee};
///
/// assert_eq!(Algorithm::Bfs.info().guarantee, Guarantee::FewestSteps);
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct AlgorithmInfo {
    /// The algorithm described.
    pub algorithm: Algorithm,
    /// Its name in flags and links.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// Its idea, in a sentence.
    pub summary: &'static str,
    /// Its promise under default settings. [`crate::Options::guarantee`] allows for the others.
    pub guarantee: Guarantee,
    /// The settings that it reads.
    pub settings: &'static [Setting],
    /// Its pseudocode, indented by two spaces a level.
    pub pseudocode: &'static [(Line, &'static str)],
}

impl Algorithm {
    /// This algorithm's row of the table.
    pub fn info(self) -> &'static AlgorithmInfo {
        &TABLE[self as usize]
    }

    /// Why `ran` answered a query that asked for this algorithm, if it is another.
    ///
    /// ```
    /// use vereda::Algorithm;
    ///
    /// assert!(Algorithm::Jps.why_replaced(Algorithm::AStar).is_some());
    /// assert_eq!(Algorithm::Jps.why_replaced(Algorithm::Jps), None);
    /// ```
    pub fn why_replaced(self, ran: Self) -> Option<&'static str> {
        Some(match (self, ran) {
            _ if self == ran => return None,
            (Self::Auto, Self::AStar) => {
                "Jump points do not apply and the ends are at most 10 cells apart, so A* ran."
            }
            (Self::Auto, Self::Jps) => "Jump points apply to this map and these moves, so JPS ran.",
            (Self::Auto, _) => "The ends are far apart and jump points do not apply, so HPA* ran.",
            _ => "Jump points need plain ground, 8 moves and no corner cuts, so A* ran.",
        })
    }

    /// What to call a search that asked for this algorithm and was answered by those in `ran`.
    ///
    /// ```
    /// use vereda::Algorithm::{AStar, Jps};
    ///
    /// assert_eq!(Jps.title_when_run_as(&[AStar]), "A* (for JPS)");
    /// assert_eq!(Jps.title_when_run_as(&[Jps]), "JPS");
    /// ```
    pub fn title_when_run_as(self, ran: &[Self]) -> String {
        if ran.iter().all(|&other| other == self) {
            return self.title().to_owned();
        }
        let titles: Vec<_> = ran.iter().map(|other| other.title()).collect();
        format!("{} (for {})", titles.join(" or "), self.title())
    }

    /// Whether this algorithm reads `setting`.
    pub fn reads(self, setting: Setting) -> bool {
        self.info().settings.contains(&setting)
    }
}

impl Choice for Algorithm {
    fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.algorithm)
    }

    fn name(self) -> &'static str {
        self.info().name
    }

    fn title(self) -> &'static str {
        self.info().title
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_variants() {
        for algorithm in Algorithm::all() {
            assert_eq!(algorithm.info().algorithm, algorithm);
        }
    }

    #[test]
    fn a_bound_is_shown_rounded_up() {
        assert_eq!(Guarantee::Within(2f64.sqrt()).to_string(), "within 1.42× the shortest");
        assert_eq!(Guarantee::Within(1.1).to_string(), "within 1.1× the shortest");
    }
}
