//! The points on which textbooks and courses differ.

use crate::choices;

/// Which of equal nodes goes first.
///
/// ```
/// use vereda::{Algorithm, NamedGraph, Options, Searcher, Ties};
///
/// let mut graph = NamedGraph::new();
/// for (from, to) in [("S", "B"), ("S", "A"), ("A", "G"), ("B", "G")] {
///     graph.connect(from, to, 1.0, true)?;
/// }
/// let options = Options { ties: Ties::Name, ..Options::new(Algorithm::Bfs) };
/// let mut searcher = Searcher::new();
/// let outcome = searcher.find_in(&graph, graph.node("S")?, &[graph.node("G")?], &options)?;
/// assert_eq!(graph.name(outcome.path[1]), "A");
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ties {
    /// The one whose estimate is lowest. Breadth-first search takes the oldest.
    #[default]
    Goal,
    /// The one whose name comes first. A cell's name sorts by row, then column.
    Name,
    /// The one that was queued first.
    Oldest,
    /// The one that was queued last.
    Newest,
}

choices!(Ties {
    Goal => "goal", "Toward the goal";
    Name => "name", "By name";
    Oldest => "oldest", "Oldest first";
    Newest => "newest", "Newest first";
});

/// What becomes of a node that is reached again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeats {
    /// An expanded node is queued again when a cheaper path reaches it. Depth-first search does
    /// that only under a limit on depth. On a grid, whose heuristics keep their bounds without it,
    /// only the searches with such a limit or a bound on f do.
    #[default]
    Reopen,
    /// An expanded node is never queued again.
    Closed,
    /// Nothing is remembered, so a node is queued every time that it is reached.
    Tree,
}

choices!(Repeats {
    Reopen => "reopen", "Reopen";
    Closed => "closed", "Never reopen";
    Tree => "tree", "Tree search";
});

/// When a goal ends the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GoalTest {
    /// When it is taken from the frontier in its turn.
    #[default]
    Expand,
    /// As soon as it is queued: the next step takes it, whatever else is waiting.
    Generate,
}

choices!(GoalTest {
    Expand => "expand", "On expansion";
    Generate => "generate", "On generation";
});

/// Which node a frontier gives up next: see [`Options::frontier`](crate::Options::frontier).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontierKind {
    /// The oldest.
    Queue,
    /// One of the newest.
    Stack,
    /// The one whose figure is lowest.
    Priority,
}
