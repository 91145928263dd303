//! The same searches, over a graph of the caller's own.

use std::cell::Cell;

use super::Status;
use super::frontier::{Frontier, Heap, Line, Order, Reopening, Stack};
use super::nodes::{MOST_COST, Nodes};
use super::observer::Observer;
use super::step::{Search, Space};
use crate::cost::Cost;
use crate::{Algorithm, Choice, Error, Options};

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

/// Searches any [`Graph`], and keeps its working memory between searches.
#[derive(Clone, Debug, Default)]
pub struct GraphSearcher {
    nodes: Nodes,
    heap: Heap,
    line: Line,
    stack: Stack,
    route: Vec<u32>,
}

impl GraphSearcher {
    /// A searcher that has taken no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A route from `start` to `goal`, if there is one. Of `options` it reads the algorithm, the
    /// weight and the seed.
    ///
    /// # Errors
    /// The algorithm works only on grids, a node is not in the graph, or a cost passes 2⁴².
    pub fn find(
        &mut self,
        graph: &impl Graph,
        start: u32,
        goal: u32,
        options: &Options,
    ) -> Result<Option<Route<'_>>, Error> {
        options.check()?;
        check_node(graph, goal)?;
        if self.run(graph, start, Some(goal), options)? != Status::Found {
            return Ok(None);
        }
        self.route.clear();
        self.nodes.append_route(goal, &mut self.route);
        let price = |edge: &[u32]| {
            graph
                .successors(edge[0])
                .filter(|&(to, _)| to == edge[1])
                .map(|(_, cost)| Cost::from(cost))
                .min()
        };
        let cost = match options.algorithm {
            Algorithm::Bfs => self.route.windows(2).filter_map(price).sum(),
            _ => self.nodes.cost(goal).unwrap_or_default(),
        };
        Ok(Some(Route { nodes: &self.route, cost }))
    }

    /// The least cost from `source` to each node in turn; none for those out of reach.
    ///
    /// # Errors
    /// A node is not in the graph, or a cost passes 2⁴².
    pub fn costs_from(
        &mut self,
        graph: &impl Graph,
        source: u32,
    ) -> Result<impl Iterator<Item = Option<u64>>, Error> {
        self.run(graph, source, None, &Options::new(Algorithm::Dijkstra))?;
        Ok((0..graph.node_count()).map(|node| self.nodes.cost(node)))
    }

    fn run(
        &mut self,
        graph: &impl Graph,
        start: u32,
        goal: Option<u32>,
        options: &Options,
    ) -> Result<Status, Error> {
        check_node(graph, start)?;
        let guide = match options.algorithm {
            Algorithm::Bfs | Algorithm::Dijkstra => None,
            Algorithm::Dfs | Algorithm::Greedy | Algorithm::AStar => goal,
            other => return Err(Error::NeedsGrid(other.name())),
        };
        let counts_steps = options.algorithm == Algorithm::Bfs;
        let space = GraphSpace { graph, guide, counts_steps, fault: Cell::new(None) };
        let order = Order::of(options);
        (self.heap.order, self.stack.order) = (order, order);
        let status = match order {
            Order::Oldest => space.search(&mut self.nodes, &mut self.line, start, goal),
            Order::Newest { .. } => space.search(&mut self.nodes, &mut self.stack, start, goal),
            Order::Nearest => space.search(&mut self.nodes, &mut self.heap, start, goal),
            _ => space.search(&mut self.nodes, &mut Reopening(&mut self.heap), start, goal),
        };
        space.fault.take().map_or(Ok(status), Err)
    }
}

fn check_node(graph: &impl Graph, node: u32) -> Result<(), Error> {
    let count = graph.node_count();
    if node < count { Ok(()) } else { Err(Error::NoSuchNode { node, count }) }
}

struct GraphSpace<'a, G> {
    graph: &'a G,
    /// The node that estimates aim at, for a search that uses them.
    guide: Option<u32>,
    counts_steps: bool,
    /// An edge that could not be followed.
    fault: Cell<Option<Error>>,
}

impl<G: Graph> GraphSpace<'_, G> {
    fn search(
        &self,
        nodes: &mut Nodes,
        frontier: &mut impl Frontier,
        start: u32,
        goal: Option<u32>,
    ) -> Status {
        let mut search = Search { nodes, frontier, observer: &mut () };
        search.begin(self, start);
        search.run(self, |node| Some(node) == goal, &mut { u64::MAX })
    }
}

impl<G: Graph> Space for GraphSpace<'_, G> {
    fn node_count(&self) -> usize {
        self.graph.node_count() as usize
    }

    #[inline]
    fn estimate(&self, node: u32) -> u32 {
        self.guide.map_or(0, |goal| self.graph.estimate(node, goal))
    }

    #[inline]
    fn expand<F: Frontier, O: Observer>(&self, node: u32, cost: Cost, search: &mut Search<F, O>) {
        for (to, price) in self.graph.successors(node) {
            let cost = cost + if self.counts_steps { 1 } else { Cost::from(price) };
            match check_node(self.graph, to) {
                Ok(()) if cost < MOST_COST => search.offer(self, to, cost, node),
                checked => self.fault.set(Some(checked.err().unwrap_or(Error::CostOverflow))),
            }
        }
    }
}
