//! The connected parts of a graph, without costs, loops or parallel edges.

use vereda::NamedGraph;

/// Its nodes are numbered from 0 in breadth-first order, from the one that the graph names first.
pub(super) struct Component {
    /// Each node's number in the graph.
    pub nodes: Vec<u32>,
    pub neighbours: Vec<Vec<u32>>,
    /// The edges that run one way.
    pub arcs: Vec<[u32; 2]>,
}

/// Each node's neighbours, whichever way the edges run.
pub(super) fn neighbours(graph: &NamedGraph) -> Vec<Vec<u32>> {
    let mut neighbours = vec![Vec::new(); graph.nodes().len()];
    for edge in graph.edges().iter().filter(|edge| edge.from != edge.to) {
        neighbours[edge.from as usize].push(edge.to);
        neighbours[edge.to as usize].push(edge.from);
    }
    for list in &mut neighbours {
        list.sort_unstable();
        list.dedup();
    }
    neighbours
}

impl Component {
    pub fn all(graph: &NamedGraph) -> Vec<Self> {
        let mut lists = neighbours(graph);
        // For each node: its component, and its number there.
        let mut homes: Vec<Option<[u32; 2]>> = vec![None; lists.len()];
        let mut components = Vec::new();
        for first in graph.nodes() {
            if homes[first as usize].is_some() {
                continue;
            }
            let index = components.len() as u32;
            let (mut nodes, mut neighbours) = (vec![first], Vec::new());
            homes[first as usize] = Some([index, 0]);
            while let Some(&node) = nodes.get(neighbours.len()) {
                let mut list = std::mem::take(&mut lists[node as usize]);
                for other in &mut list {
                    *other = homes[*other as usize].get_or_insert_with(|| {
                        nodes.push(*other);
                        [index, nodes.len() as u32 - 1]
                    })[1];
                }
                neighbours.push(list);
            }
            components.push(Self { nodes, neighbours, arcs: Vec::new() });
        }
        for edge in graph.edges().iter().filter(|edge| edge.is_directed && edge.from != edge.to) {
            if let [Some([index, from]), Some([_, to])] =
                [edge.from, edge.to].map(|node| homes[node as usize])
            {
                components[index as usize].arcs.push([from, to]);
            }
        }
        components
    }

    /// Each pair of neighbours, once.
    pub fn edges(&self) -> impl Iterator<Item = [u32; 2]> {
        self.neighbours.iter().zip(0..).flat_map(|(list, node)| {
            list.iter().filter(move |&&other| node < other).map(move |&other| [node, other])
        })
    }

    /// How many edges each node is from `source`.
    pub fn hops(&self, source: u32) -> Vec<u32> {
        let mut hops = vec![u32::MAX; self.nodes.len()];
        hops[source as usize] = 0;
        let mut queue = std::collections::VecDeque::from([source]);
        while let Some(node) = queue.pop_front() {
            for &other in &self.neighbours[node as usize] {
                if hops[other as usize] == u32::MAX {
                    hops[other as usize] = hops[node as usize] + 1;
                    queue.push_back(other);
                }
            }
        }
        hops
    }

    /// If this is a tree: its nodes from the root down, and the index of each one's parent among them.
    pub fn as_tree(&self) -> Option<(Vec<u32>, Vec<Option<usize>>)> {
        if self.edges().count() + 1 != self.nodes.len() {
            return None;
        }
        let mut is_source = vec![true; self.nodes.len()];
        for &[_, to] in &self.arcs {
            is_source[to as usize] = false;
        }
        let root = is_source.iter().position(|&is_source| is_source).unwrap_or(0);
        let (mut order, mut parents) = (vec![root as u32], vec![None]);
        for index in 0..self.nodes.len() {
            let parent = parents[index].map(|parent: usize| order[parent]);
            for &child in &self.neighbours[order[index] as usize] {
                if Some(child) != parent {
                    order.push(child);
                    parents.push(Some(index));
                }
            }
        }
        Some((order, parents))
    }
}
