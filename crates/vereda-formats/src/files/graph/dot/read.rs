//! Gives the parsed statements their meaning: defaults, chains, subgraphs and `strict`.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use graphviz_rust::dot_structures::{
    Attribute, Edge as Statement, EdgeTy, Graph, GraphAttributes, Id, NodeId, Stmt, Vertex,
};
use vereda::{Edge, Error, NamedGraph};

use super::super::super::error::Fault;
use super::super::super::lines::excerpt;
use super::super::{GraphFile, finite};
use super::respell::respell;
use super::unescape;

/// The attributes of a node or an edge that matter to a search, as written.
#[derive(Clone, Default)]
struct Attributes {
    weight: Option<Rc<str>>,
    label: Option<Rc<str>>,
    dir: Option<Rc<str>>,
    h: Option<Rc<str>>,
    pos: Option<Rc<str>>,
    start: Option<Rc<str>>,
    goal: Option<Rc<str>>,
}

#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

#[derive(Default)]
struct Builder {
    graph: NamedGraph,
    is_directed: bool,
    nodes: Vec<Attributes>,
    /// A strict graph has one edge for a pair of nodes: its index and attributes are kept here.
    strict_edges: Option<BTreeMap<[u32; 2], (usize, Attributes)>>,
}

/// The text between the quotes. Only the placeholder before a subgraph has none.
fn quoted(id: &Id) -> Option<&str> {
    let Id::Escaped(text) = id else { return None };
    text.strip_prefix('"')?.strip_suffix('"')
}

impl Attributes {
    fn set(&mut self, list: &[Attribute]) {
        for Attribute(key, value) in list {
            let field = match quoted(key) {
                Some("weight") => &mut self.weight,
                Some("label") => &mut self.label,
                Some("dir") => &mut self.dir,
                Some("h") => &mut self.h,
                Some("pos") => &mut self.pos,
                Some("start") => &mut self.start,
                Some("goal") => &mut self.goal,
                _ => continue,
            };
            *field = quoted(value).filter(|value| !value.is_empty()).map(Rc::from);
        }
    }
}

pub(in super::super) fn read(text: &str) -> Result<GraphFile, Fault> {
    let mut builder = Builder::default();
    let mut defaults = Defaults::default();
    for (index, part) in respell(text)?.into_iter().enumerate() {
        let parsed = graphviz_rust::parse(&part.text)
            .map_err(|error| syntax_fault(text, part.lines_before, &error))?;
        let (Graph::Graph { strict, stmts, .. } | Graph::DiGraph { strict, stmts, .. }) = &parsed;
        if index == 0 {
            builder.is_directed = matches!(parsed, Graph::DiGraph { .. });
            builder.strict_edges = strict.then(BTreeMap::new);
        }
        builder.add_statements(stmts, &mut defaults)?;
    }
    builder.finish()
}

/// The parser's error is text that begins ` --> LINE:COLUMN`.
fn syntax_fault(text: &str, lines_before: usize, error: &str) -> Fault {
    let line = error
        .split_once("--> ")
        .and_then(|(_, rest)| rest.split_once(':')?.0.parse::<usize>().ok());
    let line = line.map(|line| lines_before + line);
    match line.and_then(|line| Some((line, text.lines().nth(line.checked_sub(1)?)?))) {
        Some((line, text)) => {
            Fault::at(line, format!("this is not valid DOT: `{}`", excerpt(text.trim())))
        }
        None => Fault::new("this is not valid DOT"),
    }
}

impl Builder {
    /// Returns the nodes that the statements name.
    fn add_statements(
        &mut self,
        statements: &[Stmt],
        defaults: &mut Defaults,
    ) -> Result<Vec<u32>, Fault> {
        let mut named = BTreeSet::new();
        for statement in statements {
            match statement {
                Stmt::GAttribute(GraphAttributes::Node(list)) => defaults.node.set(list),
                Stmt::GAttribute(GraphAttributes::Edge(list)) => defaults.edge.set(list),
                Stmt::GAttribute(GraphAttributes::Graph(_)) | Stmt::Attribute(_) => {}
                Stmt::Subgraph(subgraph) => {
                    named.extend(self.add_statements(&subgraph.stmts, &mut defaults.clone())?);
                }
                Stmt::Node(statement) => {
                    if let Some(node) = self.add_node(&statement.id.0, defaults)? {
                        self.nodes[node as usize].set(&statement.attributes);
                        named.insert(node);
                    }
                }
                // What was written as `a, b [h=1]`.
                Stmt::Edge(Statement {
                    ty: EdgeTy::Pair(Vertex::N(NodeId(Id::Plain(_), _)), Vertex::S(list)),
                    attributes,
                }) => {
                    for node in self.add_statements(&list.stmts, &mut defaults.clone())? {
                        self.nodes[node as usize].set(attributes);
                        named.insert(node);
                    }
                }
                Stmt::Edge(statement) => {
                    let chain = match &statement.ty {
                        EdgeTy::Pair(from, to) => vec![from, to],
                        EdgeTy::Chain(vertices) => vertices.iter().collect(),
                    };
                    let mut tails = Vec::new();
                    for vertex in chain {
                        let heads = match vertex {
                            Vertex::N(id) => self.add_node(&id.0, defaults)?.into_iter().collect(),
                            Vertex::S(subgraph) => {
                                self.add_statements(&subgraph.stmts, &mut defaults.clone())?
                            }
                        };
                        if tails.len().saturating_mul(heads.len()) > NamedGraph::MAX_EDGES {
                            return Err(Fault::new(Error::GraphTooLarge));
                        }
                        for ends in tails
                            .iter()
                            .flat_map(|&tail| heads.iter().map(move |&head| [tail, head]))
                        {
                            self.add_edge(ends, &defaults.edge, &statement.attributes)?;
                        }
                        named.extend(&heads);
                        tails = heads;
                    }
                }
            }
        }
        Ok(named.into_iter().collect())
    }

    fn add_node(&mut self, id: &Id, defaults: &Defaults) -> Result<Option<u32>, Fault> {
        let Some(name) = quoted(id) else { return Ok(None) };
        let node = self.graph.add_node(&unescape(name)).map_err(Fault::new)?;
        self.nodes.resize_with(self.graph.nodes().len(), || defaults.node.clone());
        Ok(Some(node))
    }

    fn add_edge(
        &mut self,
        [from, to]: [u32; 2],
        defaults: &Attributes,
        list: &[Attribute],
    ) -> Result<(), Fault> {
        let count = self.graph.edges().len();
        let pair = if self.is_directed { [from, to] } else { [from.min(to), from.max(to)] };
        let mut fresh = (count, defaults.clone());
        let entry = match &mut self.strict_edges {
            Some(edges) => edges.entry(pair).or_insert(fresh),
            None => &mut fresh,
        };
        entry.1.set(list);
        let (index, Attributes { ref weight, ref label, ref dir, .. }) = *entry;
        let cost = match weight {
            Some(weight) => finite(weight).ok_or_else(|| {
                let [from, to] = [from, to].map(|node| self.graph.name(node));
                Fault::new(format!(
                    "the weight `{}` of the edge from “{from}” to “{to}” is not a number",
                    excerpt(weight)
                ))
            })?,
            None => label.as_deref().and_then(finite).unwrap_or(1.0),
        };
        let edge = match dir.as_deref() {
            Some("forward") => Edge { from, to, cost, is_directed: true },
            Some("back") => Edge { from: to, to: from, cost, is_directed: true },
            Some("none" | "both") => Edge { from, to, cost, is_directed: false },
            _ => Edge { from, to, cost, is_directed: self.is_directed },
        };
        let added = if index == count {
            self.graph.add_edge(edge)
        } else {
            self.graph.set_edge(index, edge)
        };
        added.map_err(Fault::new)
    }

    fn finish(self) -> Result<GraphFile, Fault> {
        let mut file = GraphFile::from(self.graph);
        let mut goals = Vec::new();
        let is_set = |value: &&str| {
            !["false", "no", "0"].iter().any(|word| value.eq_ignore_ascii_case(word))
        };
        for (node, Attributes { h, pos, start, goal, .. }) in (0..).zip(&self.nodes) {
            let [h, pos, start, goal] = [h, pos, start, goal].map(Option::as_deref);
            let malformed = |key: &str, value: &str, expected: &str| {
                let name = file.graph.name(node);
                Fault::new(format!("the {key} `{}` of “{name}” is not {expected}", excerpt(value)))
            };
            let estimate =
                h.map(|h| finite(h).ok_or_else(|| malformed("h", h, "a number"))).transpose()?;
            let position = pos
                .map(|pos| point(pos).ok_or_else(|| malformed("pos", pos, "two numbers, x,y")))
                .transpose()?;
            file.graph.set_estimate(node, estimate).map_err(Fault::new)?;
            file.graph.set_position(node, position).map_err(Fault::new)?;
            if start.as_ref().is_some_and(is_set) {
                file.mark_start(node).map_err(Fault::new)?;
            }
            goals.extend(goal.filter(is_set).map(|rank| (rank.parse().unwrap_or(u32::MAX), node)));
        }
        goals.sort_unstable();
        file.goals = goals.into_iter().map(|(_, node)| node).collect();
        Ok(file)
    }
}

/// Graphviz allows a third coordinate, and a `!` that pins the node.
fn point(text: &str) -> Option<[f64; 2]> {
    let mut parts = text.trim().trim_end_matches('!').split(',').map(finite);
    Some([parts.next()??, parts.next()??])
}
