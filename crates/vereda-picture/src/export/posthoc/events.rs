//! The events of a Posthoc trace, one to a line, for a search on any kind of map.

use std::hash::Hash;

use serde::Serialize;
use vereda::Outcome;
use vereda::trace::{Entry, Trace, Work};

/// What a trace needs to know of a map.
pub(super) trait Map {
    type Node: Copy + Eq + Hash;

    /// From 1, since Posthoc takes a parent of 0 for none.
    fn id(&self, node: Self::Node) -> u32;

    /// The fields from which the trace's view draws a node.
    fn place(&self, node: Self::Node) -> impl Serialize;

    /// The nodes of the path that was found.
    fn path(&self, outcome: &Outcome<Self::Node>) -> Vec<Self::Node> {
        outcome.path.clone()
    }

    /// The cost of each move of a path.
    fn costs(&self, path: &[Self::Node]) -> Vec<f64>;

    /// The nodes that a step passed without a frontier.
    fn walked<'a>(&self, _work: &'a Work) -> &'a [Self::Node] {
        &[]
    }
}

#[derive(Serialize)]
struct Event<P> {
    #[serde(rename = "type")]
    kind: &'static str,
    id: u32,
    #[serde(rename = "pId")]
    parent: Option<u32>,
    #[serde(flatten)]
    place: P,
    g: f64,
    h: f64,
    f: f64,
}

pub(super) struct Events<'a, M> {
    map: &'a M,
    file: Vec<u8>,
    /// By id: the parent in the node's latest event.
    parents: Vec<Option<u32>>,
}

impl<'a, M: Map> Events<'a, M> {
    /// Adds the events of a search to `file`, which ends by opening their list.
    pub fn write(
        map: &'a M,
        file: Vec<u8>,
        (start, goals): (M::Node, &[M::Node]),
        trace: &Trace<M::Node>,
    ) -> serde_json::Result<Vec<u8>> {
        let mut events = Self { map, file, parents: Vec::new() };
        events.add("source", start, None, [0.0; 3])?;
        goals.iter().try_for_each(|&goal| events.add("destination", goal, None, [0.0; 3]))?;
        events.steps(trace)?;
        events.path(trace)?;
        Ok(events.file)
    }

    fn add(
        &mut self,
        kind: &'static str,
        node: M::Node,
        parent: Option<M::Node>,
        figures: [f64; 3],
    ) -> serde_json::Result<()> {
        let (id, parent) = (self.map.id(node), parent.map(|parent| self.map.id(parent)));
        self.parents.resize(self.parents.len().max(id as usize + 1), None);
        self.parents[id as usize] = parent;
        // A graph's costs may be too small or too large to round to four decimals.
        let rounded = |figure: f64| {
            if (0.1..1e9).contains(&figure) { (figure * 1e4).round() / 1e4 } else { figure }
        };
        let [g, h, f] = figures.map(rounded);
        self.file.extend(if self.file.ends_with(b"[") { "\n" } else { ",\n" }.bytes());
        serde_json::to_writer(
            &mut self.file,
            &Event { kind, id, parent, place: self.map.place(node), g, h, f },
        )
    }

    fn entry(&mut self, kind: &'static str, entry: &Entry<M::Node>) -> serde_json::Result<()> {
        self.add(kind, entry.point, entry.parent, [entry.cost, entry.estimate, entry.priority])
    }

    fn steps(&mut self, trace: &Trace<M::Node>) -> serde_json::Result<()> {
        for step in 0..=trace.steps() {
            let taken = trace.expansion(step);
            taken.iter().try_for_each(|entry| self.entry("expanding", entry))?;
            for entry in trace.queued_by(step) {
                let is_new = trace.visit(entry.point).opened() == Some(step);
                self.entry(if is_new { "generating" } else { "updating" }, &entry)?;
            }
            taken.iter().try_for_each(|entry| self.entry("closing", entry))?;
            for &node in trace.work(step).map_or_default(|work| self.map.walked(work)) {
                self.add("expanding", node, None, [0.0; 3])?;
            }
        }
        Ok(())
    }

    /// Posthoc draws a path by following the latest parents, so one that they do not give is spelt out.
    fn path(&mut self, trace: &Trace<M::Node>) -> serde_json::Result<()> {
        let Some(outcome) = trace.outcome() else { return Ok(()) };
        let path = &self.map.path(outcome);
        let (Some(total), Some(&end)) = (outcome.cost, path.last()) else { return Ok(()) };
        let ids = || path.iter().map(|&node| self.map.id(node));
        let written = ids().map(|id| self.parents.get(id as usize).copied().flatten());
        if !written.eq([None].into_iter().chain(ids().map(Some)).take(path.len())) {
            let mut cost = 0.0;
            self.add("updating", path[0], None, [0.0, total, total])?;
            for (&[from, to], more) in path.array_windows().zip(self.map.costs(path)) {
                cost += more;
                self.add("updating", to, Some(from), [cost, (total - cost).max(0.0), total])?;
            }
        }
        self.add("end", end, path.iter().copied().nth_back(1), [total, 0.0, total])
    }
}
