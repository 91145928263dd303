//! The one table of algorithms. Menus, command help and the test matrix derive from it.

use std::fmt;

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
    /// Hierarchical A* (Botea, Müller and Schaeffer, 2004).
    Hpa,
}

/// What a search promises about the path that it finds. All of them find one if one exists.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Guarantee {
    /// No path costs less.
    #[default]
    Shortest,
    /// The path costs at most this many times the shortest.
    Within(f64),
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

/// In the order of the variants of [`Algorithm`].
static TABLE: [AlgorithmInfo; 6] = [
    AlgorithmInfo {
        algorithm: Algorithm::Bfs,
        name: "bfs",
        title: "Breadth-first",
        summary: "Spreads one step at a time and ignores what steps cost.",
        guarantee: Guarantee::FewestSteps,
        settings: &[],
        pseudocode: &[
            (Line::Begin, "put start in the queue"),
            (Line::Loop, "while the queue has cells:"),
            (Line::Take, "  take the oldest cell"),
            (Line::Arrive, "  if it is the goal: stop"),
            (Line::Other, "  for each neighbour:"),
            (Line::Test, "    if it is new:"),
            (Line::Other, "      remember its parent"),
            (Line::Queue, "      add it to the queue"),
        ],
    },
    AlgorithmInfo {
        algorithm: Algorithm::Dfs,
        name: "dfs",
        title: "Depth-first",
        summary: "Heads for the goal and backs up only at a dead end.",
        guarantee: Guarantee::SomePath,
        settings: &[Setting::Seed],
        pseudocode: &[
            (Line::Begin, "put start on the stack"),
            (Line::Loop, "while the stack has cells:"),
            (Line::Take, "  take the top cell"),
            (Line::Arrive, "  if it is the goal: stop"),
            (Line::Other, "  for each neighbour:"),
            (Line::Test, "    if not yet expanded:"),
            (Line::Other, "      remember its parent"),
            (Line::Queue, "      stack it, lowest h on top"),
        ],
    },
    AlgorithmInfo {
        algorithm: Algorithm::Dijkstra,
        name: "dijkstra",
        title: "Dijkstra",
        summary: "Spreads in order of cost, with no idea where the goal is.",
        guarantee: Guarantee::Shortest,
        settings: &[],
        pseudocode: &[
            (Line::Begin, "put start on the frontier"),
            (Line::Loop, "while the frontier has cells:"),
            (Line::Take, "  take the cell with lowest g"),
            (Line::Arrive, "  if it is the goal: stop"),
            (Line::Other, "  for each neighbour:"),
            (Line::Other, "    g = cost so far + step"),
            (Line::Test, "    if g beats its best:"),
            (Line::Other, "      remember g and parent"),
            (Line::Queue, "      queue it by g"),
        ],
    },
    AlgorithmInfo {
        algorithm: Algorithm::Greedy,
        name: "greedy",
        title: "Greedy",
        summary: "Always tries the cell that looks nearest the goal, whatever it cost to get there.",
        guarantee: Guarantee::SomePath,
        settings: &[Setting::Heuristic],
        pseudocode: &[
            (Line::Begin, "put start on the frontier"),
            (Line::Loop, "while the frontier has cells:"),
            (Line::Take, "  take the cell with lowest h"),
            (Line::Arrive, "  if it is the goal: stop"),
            (Line::Other, "  for each neighbour:"),
            (Line::Other, "    g = cost so far + step"),
            (Line::Test, "    if g beats its best:"),
            (Line::Other, "      remember g and parent"),
            (Line::Queue, "      queue it by h"),
        ],
    },
    AlgorithmInfo {
        algorithm: Algorithm::AStar,
        name: "astar",
        title: "A*",
        summary: "Weighs the cost so far together with a guess at the cost to go.",
        guarantee: Guarantee::Shortest,
        settings: &[Setting::Heuristic, Setting::Weight],
        pseudocode: &[
            (Line::Begin, "put start on the frontier"),
            (Line::Loop, "while the frontier has cells:"),
            (Line::Take, "  take the cell with lowest f"),
            (Line::Arrive, "  if it is the goal: stop"),
            (Line::Other, "  for each neighbour:"),
            (Line::Other, "    g = cost so far + step"),
            (Line::Test, "    if g beats its best:"),
            (Line::Other, "      remember g and parent"),
            (Line::Queue, "      queue it with f = g + h"),
        ],
    },
    AlgorithmInfo {
        algorithm: Algorithm::Hpa,
        name: "hpa",
        title: "HPA*",
        summary: "Plans between the entrances of clusters first, then fills in the cells.",
        guarantee: Guarantee::NearShortest,
        settings: &[Setting::Cluster],
        pseudocode: &[
            (Line::Begin, "cut the map into clusters"),
            (Line::Link, "link both ends to entrances"),
            (Line::Loop, "while the frontier has nodes:"),
            (Line::Take, "  take the node with lowest f"),
            (Line::Arrive, "  if it is the goal: stop"),
            (Line::Other, "  for each edge from it:"),
            (Line::Test, "    if g beats the end's best:"),
            (Line::Queue, "      queue it with f = g + h"),
            (Line::Refine, "refine each edge into cells"),
            (Line::Straighten, "straighten the path"),
        ],
    },
];

impl Algorithm {
    /// This algorithm's row of the table.
    pub fn info(self) -> &'static AlgorithmInfo {
        &TABLE[self as usize]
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
