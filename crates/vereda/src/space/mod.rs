//! What can be searched.

mod graph;
pub(crate) mod grid;
pub(crate) mod mesh;
mod numbered;

use std::hash::Hash;

pub use graph::{Audit, Edge, Estimates, NamedGraph};
pub use mesh::Mesh;
pub use numbered::{Graph, GraphSearcher, Route};

/// Anything with nodes and priced edges, which a [`Searcher`](crate::Searcher) can search, pause
/// and trace. Nodes are found as the search goes, so there may be more than could ever be listed.
///
/// Here the nodes are the positions of the 8-puzzle, with 0 for the gap:
///
/// ```
/// use vereda::trace::Trace;
/// use vereda::{Options, Searcher, Space, Status};
///
/// struct Puzzle;
///
/// fn distance(one: usize, other: usize) -> usize {
///     (one % 3).abs_diff(other % 3) + (one / 3).abs_diff(other / 3)
/// }
///
/// impl Space for Puzzle {
///     type Node = [u8; 9];
///
///     fn successors(&self, tiles: &[u8; 9]) -> impl Iterator<Item = ([u8; 9], f64)> {
///         let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
///         (0..9).filter(move |&place| distance(place, gap) == 1).map(move |place| {
///             let mut slid = *tiles;
///             slid.swap(gap, place);
///             (slid, 1.0)
///         })
///     }
///
///     /// How far the tiles are from their places.
///     fn estimate(&self, tiles: &[u8; 9], goal: &[u8; 9]) -> f64 {
///         let home = |tile| goal.iter().position(|&other| other == tile).unwrap();
///         let away = (0..9).filter(|&place| tiles[place] != 0);
///         away.map(|place| distance(place, home(tiles[place]))).sum::<usize>() as f64
///     }
/// }
///
/// let (start, goal) = ([7, 2, 4, 5, 0, 6, 8, 3, 1], [0, 1, 2, 3, 4, 5, 6, 7, 8]);
/// let mut searcher = Searcher::new();
/// let outcome = searcher.find_in(&Puzzle, start, &[goal], &Options::default())?;
/// assert_eq!(outcome.cost, Some(26.0));
///
/// // The same search, a hundred steps at a time, with a record of each.
/// let mut trace = Trace::new();
/// searcher.start_in(&Puzzle, start, &[goal], &Options::default())?;
/// while searcher.record_in(&Puzzle, 100, &mut trace)?.status == Status::Searching {}
/// assert_eq!(trace.expansion(1).map(|entry| entry.estimate), Some(18.0));
/// # Ok::<(), vereda::Error>(())
/// ```
pub trait Space {
    /// A place or a state.
    type Node: Clone + Eq + Hash;

    /// The edges that leave `node`: where each leads, and its cost, a finite number from 0 up.
    fn successors(&self, node: &Self::Node) -> impl Iterator<Item = (Self::Node, f64)>;

    /// A guess at the cost from `node` to `goal`. A* finds the shortest path if the guess is never
    /// too high. One that is negative or NaN counts as 0.
    fn estimate(&self, _node: &Self::Node, _goal: &Self::Node) -> f64 {
        0.0
    }

    /// How far the estimates toward `goals` can be trusted, which decides a search's
    /// [guarantee](crate::Outcome::guarantee).
    fn quality(&self, _goals: &[Self::Node]) -> Quality {
        Quality::Admissible
    }

    /// The edges that enter `node`, if the space can list them. Bidirectional search needs them.
    fn predecessors(&self, _node: &Self::Node) -> Option<impl Iterator<Item = (Self::Node, f64)>> {
        None::<std::iter::Empty<_>>
    }

    /// Where a node's name comes in the order of all names, for [`Ties::Name`](crate::Ties::Name).
    fn rank(&self, _node: &Self::Node) -> u32 {
        0
    }

    /// The decimal places of the costs, if they are known. Sums are then exact, so that 0.1 + 0.2
    /// ties with 0.3.
    fn decimals(&self) -> u8 {
        0
    }

    /// A space whose nodes have numbers says so here, which saves the search a hash table.
    fn numbering(&self) -> Option<Numbering<Self::Node>> {
        None
    }

    /// A hint that the [successors](Self::successors) of `node` may soon be asked for. A space with a
    /// [numbering](Self::numbering) gets it as the node is queued, and can start to load its edges.
    #[inline(always)]
    fn prefetch(&self, _node: &Self::Node) {}

    /// A number that changes with the space. A paused search starts over when it has changed.
    fn revision(&self) -> u64 {
        0
    }
}

/// How good a space's estimates are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// None is too high, and no edge lowers one by more than its own cost.
    Consistent,
    /// None is too high.
    Admissible,
    /// Some may be too high.
    Overestimating,
}

/// Numbers a space's nodes from 0: see [`Space::numbering`].
#[derive(Clone, Copy, Debug)]
pub struct Numbering<N> {
    /// How many nodes there are.
    pub count: u32,
    /// A node's number.
    pub number: fn(&N) -> u32,
    /// The node with a number.
    pub node: fn(u32) -> N,
}

impl Numbering<u32> {
    /// For `count` nodes that are their own numbers.
    #[inline]
    pub fn up_to(count: u32) -> Self {
        Self { count, number: |&node| node, node: |number| number }
    }
}
