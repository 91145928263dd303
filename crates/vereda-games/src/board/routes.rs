//! Distances and routes, all from the core's searches.

use vereda::{Algorithm, Options, Random, Searcher};

use super::{Decision, Game, Lattice, Node, PieceId, Routing, Side};

#[derive(Clone, Debug, Default)]
pub(super) struct Router {
    searcher: Searcher<Node>,
    /// By side and then by destination, filled on first use.
    distances: [Vec<Vec<u16>>; 2],
}

impl Router {
    /// The fewest links that a piece of `side` needs between each node and `destination`.
    pub(super) fn distances(&mut self, lattice: &Lattice, side: Side, destination: Node) -> &[u16] {
        let tables = &mut self.distances[side as usize];
        tables.resize(lattice.nodes().len(), Vec::new());
        let table = &mut tables[usize::from(destination)];
        if table.is_empty() {
            *table = lattice.seen_by(side).distances(&mut self.searcher, destination);
        }
        table
    }

    /// Every node, nearest the base of `side` first, ties by id, with its distance in links.
    pub(super) fn around_base(&mut self, lattice: &Lattice, side: Side) -> Vec<(u16, Node)> {
        let distances = self.distances(lattice, side, lattice.base(side));
        ascending(lattice.nodes().map(|node| (distances[usize::from(node)], node)))
    }
}

/// Sorts distances, each with the id that breaks its ties.
pub(super) fn ascending(pairs: impl Iterator<Item = (u16, u16)>) -> Vec<(u16, u16)> {
    let mut pairs: Vec<_> = pairs.collect();
    pairs.sort_unstable();
    pairs
}

impl Game {
    pub(super) fn distance(&mut self, side: Side, from: Node, to: Node) -> u16 {
        self.router.distances(&self.lattice, side, to)[usize::from(from)]
    }

    /// Each piece has its own chance in each turn, so any route can be found again later.
    fn search_options(&self, turn: u32, piece: PieceId) -> (Side, Options) {
        let side = self.piece(piece).side;
        let algorithm = match self.settings.routing[side as usize] {
            Routing::DepthFirst => Algorithm::Dfs,
            Routing::Shortest => Algorithm::AStar,
        };
        let seed = Random::stream(self.settings.seed, (turn + 1) << 16 | u32::from(piece)).bits();
        (side, Options { seed, ..Options::new(algorithm) })
    }

    /// The links in the route that `piece` finds by way of `via`, the link to `via` included.
    pub(super) fn route_length(&mut self, piece: PieceId, via: Node, destination: Node) -> u16 {
        let (side, options) = self.search_options(self.state.turn + 1, piece);
        if options.algorithm == Algorithm::AStar {
            return self.distance(side, via, destination).saturating_add(1);
        }
        let graph = self.lattice.seen_by(side);
        let outcome = self.router.searcher.find_in(&graph, via, &[destination], &options).ok();
        outcome
            .filter(|outcome| outcome.cost.is_some())
            .map_or(u16::MAX, |outcome| outcome.path.len() as u16)
    }

    /// The route behind a [`super::Candidate`] of a decision in turn number `turn` (the first is
    /// 1), from the node where the piece stood.
    pub fn route(&self, turn: u32, decision: &Decision, via: Node) -> Vec<Node> {
        let (side, options) = self.search_options(turn, decision.piece);
        let (graph, mut searcher) = (self.lattice.seen_by(side), Searcher::new());
        let outcome = searcher.find_in(&graph, via, &[decision.destination], &options);
        [&[decision.from][..], outcome.map_or(&[][..], |outcome| &outcome.path)].concat()
    }
}
