//! The files of the 9th DIMACS challenge: arcs in a `.gr`, and positions in a `.co`.

use std::fmt::Write;

use vereda::{Edge, Error, NamedGraph};

use super::super::error::Fault;
use super::super::lines::{Line, excerpt, lines};
use super::{Kind, finite};

/// Numbers index a table, so they may have gaps but cannot be of any size.
const HIGHEST_NUMBER: u32 = 5 * NamedGraph::MAX_NODES as u32;

/// The line `p sp NODES ARCS`.
#[derive(Clone, Copy)]
struct Problem {
    line: usize,
    nodes: u32,
    arcs: usize,
}

struct Arc {
    from: u32,
    to: u32,
    cost: f64,
}

pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with('#') || matches!(line.split_ascii_whitespace().next(), Some("c" | "C"))
}

/// The first four words of a line, which are empty where it has fewer. None if it has more.
fn words(line: &str) -> Option<[&str; 4]> {
    let mut words = line.split_ascii_whitespace();
    let first = std::array::from_fn(|_| words.next().unwrap_or_default());
    words.next().is_none().then_some(first)
}

pub(super) fn kind_of(opening: &str) -> Option<Kind> {
    // The second line counts too, since the first may be a title.
    lines(opening).filter(|line| !is_comment(line.text)).take(2).find_map(|line| {
        let are_numbers = |words: &[&str]| words.iter().all(|word| finite(word).is_some());
        match line.text.split_ascii_whitespace().take(6).collect::<Vec<_>>()[..] {
            ["p", "sp", nodes, arcs] if are_numbers(&[nodes, arcs]) => Some(Kind::Arcs),
            ["a", from, to, cost] if are_numbers(&[from, to, cost]) => Some(Kind::Arcs),
            ["p", "aux", "sp", "co", _] => Some(Kind::Coordinates),
            ["v", node, x, y] if are_numbers(&[node, x, y]) => Some(Kind::Coordinates),
            _ => None,
        }
    })
}

fn node_number(word: &str) -> Result<u32, String> {
    word.parse().ok().filter(|&number| number <= HIGHEST_NUMBER).ok_or_else(|| {
        format!("`{}` is not a node: nodes are whole numbers up to {HIGHEST_NUMBER}", excerpt(word))
    })
}

fn arc([from, to, cost]: [&str; 3], problem: Option<Problem>) -> Result<Arc, String> {
    let whole = cost.parse::<u32>().ok().map(f64::from);
    let Some(cost) = whole.or_else(|| finite(cost)) else {
        return Err(format!("expected `a FROM TO COST`, but the cost is `{}`", excerpt(cost)));
    };
    if !(0.0..=NamedGraph::MAX_COST).contains(&cost) {
        return Err(Error::BadEdge { from: from.to_owned(), to: to.to_owned(), cost }.to_string());
    }
    let arc = Arc { from: node_number(from)?, to: node_number(to)?, cost };
    match problem.filter(|problem| arc.from.max(arc.to) > problem.nodes) {
        Some(Problem { nodes, .. }) => Err(format!(
            "there is no node {}: the `p` line says {nodes} nodes",
            arc.from.max(arc.to)
        )),
        None => Ok(arc),
    }
}

fn problem(line: usize, nodes: &str, arcs: &str) -> Result<Problem, String> {
    let (Ok(nodes), Ok(arcs)) = (nodes.parse::<u64>(), arcs.parse::<u64>()) else {
        return Err("expected `p sp NODES ARCS`, with two whole numbers".to_owned());
    };
    if nodes > NamedGraph::MAX_NODES as u64 || arcs > NamedGraph::MAX_EDGES as u64 {
        return Err(Error::GraphTooLarge.to_string());
    }
    Ok(Problem { line, nodes: nodes as u32, arcs: arcs as usize })
}

pub(super) fn read(text: &str) -> Result<NamedGraph, Fault> {
    let mut declared = None;
    let mut arcs = Vec::new();
    for (index, Line { number, text }) in lines(text).enumerate() {
        let taken = match words(text) {
            _ if arcs.len() > NamedGraph::MAX_EDGES => Err(Error::GraphTooLarge.to_string()),
            Some(["a", from, to, cost]) => {
                arc([from, to, cost], declared).map(|arc| arcs.push(arc))
            }
            Some(["p", "sp", nodes, arcs]) if declared.is_none() => {
                problem(number, nodes, arcs).map(|problem| declared = Some(problem))
            }
            _ if is_comment(text) || (index == 0 && !text.starts_with("a ")) => Ok(()),
            _ => Err(format!("expected `a FROM TO COST`, not `{}`", excerpt(text))),
        };
        taken.map_err(|cause| Fault::at(number, cause))?;
    }
    if let Some(Problem { line, arcs: count, .. }) = declared.filter(|p| p.arcs > arcs.len()) {
        let cause = format!(
            "the file is cut short: this line says {count} arcs, but it has {}",
            arcs.len()
        );
        return Err(Fault::at(line, cause));
    }
    build(&arcs, declared.map_or(0, |problem| problem.nodes)).map_err(Fault::new)
}

/// Nodes go in the order of their numbers, which keeps neighbours on a road map near in memory.
fn build(arcs: &[Arc], declared: u32) -> Result<NamedGraph, Error> {
    let ends = || arcs.iter().flat_map(|arc| [arc.from, arc.to]);
    let mut is_used = vec![false; ends().fold(declared, u32::max) as usize + 1];
    ends().for_each(|number| is_used[number as usize] = true);
    let first = usize::from(!is_used[0]);
    is_used[first..first + declared as usize].fill(true);

    let mut graph = NamedGraph::new();
    let mut nodes = vec![0; is_used.len()];
    let mut name = String::new();
    for number in (0..is_used.len()).filter(|&number| is_used[number]) {
        name.clear();
        let _ = write!(name, "{number}");
        nodes[number] = graph.add_node(&name)?;
    }
    for &Arc { from, to, cost } in arcs {
        let [from, to] = [from, to].map(|number| nodes[number as usize]);
        graph.add_edge(Edge { from, to, cost, is_directed: true })?;
    }
    Ok(graph)
}

/// Gives the graph the positions of a `.co`. A node that no arc touches is added.
pub(super) fn place(graph: &mut NamedGraph, text: &str) -> Result<(), Fault> {
    let count = graph.nodes().end;
    let mut next = 0;
    for (index, Line { number, text }) in lines(text).enumerate() {
        if let Some(["v", name, x, y]) = words(text)
            && let (Some(x), Some(y)) = (finite(x), finite(y))
        {
            // The lines are nearly always in the nodes' order, which saves looking up the name.
            let is_next = next < count && graph.name(next) == name;
            let node = if is_next { Ok(next) } else { graph.add_node(name) };
            let placed =
                node.and_then(|node| graph.set_position(node, Some([x, y])).map(|()| node));
            next = placed.map_err(|error| Fault::at(number, error))? + 1;
        } else if !is_comment(text)
            && !text.starts_with("p ")
            && (index > 0 || text.starts_with("v "))
        {
            return Err(Fault::at(
                number,
                format!("expected `v NODE X Y`, not `{}`", excerpt(text)),
            ));
        }
    }
    match graph.nodes().find(|&node| graph.position(node).is_none()) {
        Some(node) => Err(Fault::new(format!(
            "node {} has no position: the file is cut short, or is for another graph",
            graph.name(node)
        ))),
        None => Ok(()),
    }
}
