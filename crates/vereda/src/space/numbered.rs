//! A shorthand for a [`Space`] whose nodes and costs are whole numbers.

use crate::{Algorithm, Error, Numbering, Options, Searcher, Space};

/// Anything with numbered nodes and priced edges: waypoints, a navigation mesh, a game's board.
///
/// ```
/// use vereda::{Graph, GraphSearcher, Options};
///
/// struct Roads(Vec<Vec<(u32, u32)>>);
///
/// impl Graph for Roads {
///     fn node_count(&self) -> u32 {
///         self.0.len() as u32
///     }
///
///     fn successors(&self, node: u32) -> impl Iterator<Item = (u32, u32)> {
///         self.0[node as usize].iter().copied()
///     }
/// }
///
/// let roads = Roads(vec![vec![(1, 4), (2, 9)], vec![(2, 3)], vec![]]);
/// let mut searcher = GraphSearcher::new();
/// let route = searcher.find(&roads, 0, 2, &Options::default())?.unwrap();
/// assert_eq!((route.nodes, route.cost), (&[0, 1, 2][..], 7));
/// # Ok::<(), vereda::Error>(())
/// ```
pub trait Graph {
    /// Nodes are numbered from 0 up to this.
    fn node_count(&self) -> u32;

    /// The edges that leave `node`: where each leads, and what it costs.
    fn successors(&self, node: u32) -> impl Iterator<Item = (u32, u32)>;

    /// A guess at the cost from `node` to `goal`. A* finds the shortest route if the guess is
    /// never too high. Where an edge lowers it by more than its own cost, A* may expand a node again.
    fn estimate(&self, _node: u32, _goal: u32) -> u32 {
        0
    }
}

/// A way through a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route<'a> {
    /// From start to goal, both included.
    pub nodes: &'a [u32],
    /// The sum of its edges' costs.
    pub cost: u64,
}

/// A [`Searcher`] that takes a [`Graph`], and answers in whole numbers.
#[derive(Clone, Debug, Default)]
pub struct GraphSearcher(Searcher<u32>);

impl GraphSearcher {
    /// A searcher that has taken no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A route from `start` to `goal`, if there is one.
    ///
    /// # Errors
    /// The algorithm works only on grids or needs predecessors, or a node is not in the graph.
    pub fn find(
        &mut self,
        graph: &impl Graph,
        start: u32,
        goal: u32,
        options: &Options,
    ) -> Result<Option<Route<'_>>, Error> {
        let outcome = self.0.find_in(&Whole(graph), start, &[goal], options)?;
        Ok(outcome.cost.map(|cost| Route { nodes: &outcome.path, cost: cost as u64 }))
    }

    /// The least cost from `source` to each node in turn; none for those out of reach.
    ///
    /// # Errors
    /// A node is not in the graph.
    pub fn costs_from(
        &mut self,
        graph: &impl Graph,
        source: u32,
    ) -> Result<impl Iterator<Item = Option<u64>>, Error> {
        self.0.find_in(&Whole(graph), source, &[], &Options::new(Algorithm::Dijkstra))?;
        Ok((0..graph.node_count()).map(|node| Some(self.0.cost_in(&Whole(graph), &node)? as u64)))
    }
}

struct Whole<'a, G>(&'a G);

impl<G: Graph> Space for Whole<'_, G> {
    type Node = u32;

    fn successors(&self, &node: &u32) -> impl Iterator<Item = (u32, f64)> {
        self.0.successors(node).map(|(to, cost)| (to, cost.into()))
    }

    fn estimate(&self, &node: &u32, &goal: &u32) -> f64 {
        self.0.estimate(node, goal).into()
    }

    fn numbering(&self) -> Option<Numbering<u32>> {
        Some(Numbering::up_to(self.0.node_count()))
    }
}
