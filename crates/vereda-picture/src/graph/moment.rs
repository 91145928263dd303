//! What each node and edge is to a search at one step.

use vereda::trace::{Branch, CellState, Entry, Fate, Trace};
use vereda::{End, NamedGraph, Outcome};

/// Of a search tree that is far larger than its graph, only this many of the latest entries are read.
const MOST_ENTRIES: usize = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Unseen,
    /// An earlier round of iterative deepening reached it, and the present one has not.
    Earlier,
    /// By the search from this end.
    Expanded(End),
    Frontier,
}

impl State {
    /// In the order of drawing.
    pub const ALL: [Self; 5] = [
        Self::Unseen,
        Self::Earlier,
        Self::Expanded(End::Start),
        Self::Expanded(End::Goal),
        Self::Frontier,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// A node was reached by it.
    Parent,
    /// It is on the way to the current node.
    Route,
    /// It is on the path that was found.
    Path,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub state: State,
    pub entry: Option<Entry<u32>>,
    /// The step that last expanded it.
    pub expanded: Option<u32>,
}

pub(super) struct Moment {
    pub nodes: Vec<Node>,
    pub edges: Vec<Role>,
    /// The node that the step expanded, unless the path is shown instead.
    pub current: Option<u32>,
}

/// How the search ended, if it has found a path by `step`.
pub(super) fn found(trace: &Trace<u32>, step: u32) -> Option<&Outcome<u32>> {
    trace.outcome().filter(|outcome| step >= trace.steps() && !outcome.path.is_empty())
}

impl Moment {
    pub fn new(graph: &NamedGraph, trace: &Trace<u32>, step: u32) -> Self {
        let step = step.min(trace.steps());
        let current = trace.expansion(step).filter(|_| found(trace, step).is_none());
        let mut moment = Self {
            nodes: graph.nodes().map(|node| first_visit(trace, node, step)).collect(),
            edges: vec![Role::Plain; graph.edges().len()],
            current: current.map(|entry| entry.point),
        };
        for branch in trace.tree(step).rev().take(MOST_ENTRIES.max(4 * moment.nodes.len())) {
            moment.read(&branch, step);
        }
        let way_in = |node: &Node| Some((node.entry?.parent?, node.entry?.side));
        let parents: Vec<_> = moment.nodes.iter().map(way_in).collect();
        moment.mark(graph, &parents, Role::Parent);
        if let Some(outcome) = found(trace, step) {
            moment.mark_route(graph, outcome.path.iter().rev().copied(), End::Start, Role::Path);
        } else if let Some(entry) = current {
            moment.mark_route(graph, trace.route_back(&entry), entry.side, Role::Route);
        }
        moment
    }

    /// Given the entries latest first, a node shows the one just expanded, or else its latest.
    fn read(&mut self, &Branch { entry, fate, .. }: &Branch<u32>, step: u32) {
        let Some(node) = self.nodes.get_mut(entry.point as usize) else { return };
        let state = match fate {
            Fate::Waiting => State::Frontier,
            Fate::Expanded(at) => {
                node.expanded = node.expanded.max(Some(at));
                State::Expanded(entry.side)
            }
            Fate::Superseded | Fate::CutOff => return,
        };
        if node.entry.is_none() || fate == Fate::Expanded(step) {
            node.entry = Some(entry);
            node.state = state;
        }
    }

    /// `back` runs from a node back to the end that its search came from. A tree search's route may
    /// pass a node twice, so each pass through it is marked in turn.
    fn mark_route(
        &mut self,
        graph: &NamedGraph,
        back: impl Iterator<Item = u32>,
        side: End,
        role: Role,
    ) {
        let back: Vec<u32> = back.take(MOST_ENTRIES.max(self.nodes.len())).collect();
        let mut left: Vec<[u32; 2]> = back.array_windows().copied().collect();
        left.sort_unstable();
        left.dedup();
        left.retain(|&[node, _]| graph.nodes().contains(&node));
        while !left.is_empty() {
            let mut parents = vec![None; self.nodes.len()];
            left.retain(|&[node, parent]| {
                *parents[node as usize].get_or_insert((parent, side)) != (parent, side)
            });
            self.mark(graph, &parents, role);
        }
    }

    /// Gives `role` to the cheapest edge between each node and its parent.
    fn mark(&mut self, graph: &NamedGraph, parents: &[Option<(u32, End)>], role: Role) {
        let edges = graph.edges();
        let mut cheapest: Vec<Option<u32>> = vec![None; parents.len()];
        for (edge, index) in edges.iter().zip(0..) {
            // The search from the goal follows directed edges backward.
            for (node, other, side) in
                [(edge.to, edge.from, End::Start), (edge.from, edge.to, End::Goal)]
            {
                let Some((parent, from)) = parents[node as usize] else { continue };
                let best = &mut cheapest[node as usize];
                if parent == other
                    && (from == side || !edge.is_directed)
                    && best.is_none_or(|best| edge.cost < edges[best as usize].cost)
                {
                    *best = Some(index);
                }
            }
        }
        for index in cheapest.into_iter().flatten() {
            self.edges[index as usize] = role;
        }
    }
}

/// All that is known of a node without its entries.
fn first_visit(trace: &Trace<u32>, node: u32, step: u32) -> Node {
    let visit = trace.visit(node);
    let state = match visit.at(step) {
        CellState::Unseen => State::Unseen,
        _ if trace.has_entries() && trace.round(step).is_some() => State::Earlier,
        CellState::Frontier => State::Frontier,
        CellState::Expanded(_) => State::Expanded(visit.side()),
    };
    Node { state, entry: None, expanded: None }
}
