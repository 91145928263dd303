//! Builds a graph from the rows of an edge list.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::super::super::error::Fault;
use super::super::super::lines::{Line, excerpt};
use super::super::{GraphFile, missing_cost};
use super::cells::{fields_of, has_open_quote, is_number, readings, split, unquote};
use super::row::{Direction, EdgeRow, Row};
use super::{OPENING_LINES, find_header, rows};

/// Past this many lines, what comes before the first edge is no title.
const MOST_TITLES: usize = 4;

#[derive(Default)]
struct Builder<'a> {
    file: GraphFile,
    is_directed: bool,
    has_costs: bool,
    first_without_cost: Option<Fault>,
    has_decimal_commas: bool,
    /// The first number such as 1.234, which is unclear if others have decimal commas.
    first_with_point: Option<Fault>,
    /// Estimates and ends, with their lines. They wait until every node is known.
    deferred: Vec<(usize, Row<'a>)>,
}

pub(in super::super) fn read(text: &str, is_directed: bool) -> Result<GraphFile, Fault> {
    let found = find_header(text);
    let header = found.map(|(_, header)| header);
    let heading = found.map_or_else(|| lines_before_edges(text), |(index, _)| index + 1);
    if header.is_some_and(|header| header.is_cost_unclear) {
        let line = rows(text).nth(heading - 1).map_or(1, |line| line.number);
        return Err(Fault::at(line, "several columns could be the cost: name one of them `cost`"));
    }
    // `h A 7` is an estimate, unless another row in that style leads to a node named h.
    let is_h_a_node = LazyCell::new(|| {
        rows(text).any(|line| {
            matches!(
                Row::parse(line.text, header),
                Ok(Row::Edge(EdgeRow { to: "h", separator: ' ', .. }))
            )
        })
    });
    let mut builder = Builder { is_directed, ..Builder::default() };
    let mut titles = Vec::new();
    for (index, line) in rows(text).enumerate() {
        let row =
            match Row::parse(line.text, header.filter(|_| index >= heading)) {
                Ok(Row::Edge(EdgeRow {
                    from: "h", to, cost: Some(cost), separator: ' ', ..
                })) if !*is_h_a_node => Row::Estimates(vec![(to, cost)]),
                _ if header.is_some() && index + 1 == heading => continue,
                Ok(Row::Edge(_) | Row::Name(_)) | Err(_) if index < heading => {
                    titles.extend(header.is_none().then_some(line));
                    continue;
                }
                row => row.map_err(|cause| Fault::at(line.number, cause))?,
            };
        builder.add(line.number, row).map_err(|cause| Fault::at(line.number, cause))?;
    }
    for line in titles {
        if builder.is_row(line) {
            let added = Row::parse(line.text, None).and_then(|row| builder.add(line.number, row));
            added.map_err(|cause| Fault::at(line.number, cause))?;
        }
    }
    builder.finish()
}

/// How many rows come before the first edge with a cost, or else before the first edge.
fn lines_before_edges(text: &str) -> usize {
    let first = |fits: fn(Option<&str>) -> bool| {
        let is_edge = |line: Line| matches!(Row::parse(line.text, None), Ok(Row::Edge(edge)) if fits(edge.cost));
        rows(text).take(OPENING_LINES).position(is_edge)
    };
    let index = first(|cost| cost.is_some_and(is_number)).or_else(|| first(|cost| cost.is_none()));
    index.unwrap_or(0).min(MOST_TITLES)
}

impl<'a> Builder<'a> {
    /// Whether a line above the edges is a row, perhaps with a slip in it, and not a title.
    fn is_row(&self, line: Line) -> bool {
        let is_name = |cell: &str| {
            cell.chars().count() <= 2 && !is_number(cell)
                || self.file.graph.node(&unquote(cell)).is_ok()
        };
        match Row::parse(line.text, None) {
            Ok(Row::Edge(edge)) => {
                edge.direction == Direction::Forward
                    || is_name(edge.from)
                    || self.file.graph.node(&unquote(edge.to)).is_ok()
            }
            Ok(Row::Name(name)) => is_name(name),
            _ => {
                let fields = fields_of(line.text);
                let has_node = fields.iter().any(|field| self.file.graph.node(field).is_ok());
                line.text.contains("->")
                    || has_open_quote(line.text)
                    || (has_node && fields.last().is_some_and(|last| is_number(last)))
            }
        }
    }

    fn add(&mut self, line: usize, row: Row<'a>) -> Result<(), String> {
        match row {
            Row::Edge(edge) => return self.add_edge(line, edge),
            Row::Name(name) => self.add_node(name)?,
            Row::Nodes(names) => names.into_iter().try_for_each(|name| self.add_node(name))?,
            Row::Estimates(_) | Row::Start(_) | Row::Goals(_) => self.deferred.push((line, row)),
        }
        Ok(())
    }

    fn add_node(&mut self, name: &str) -> Result<(), String> {
        self.file.graph.add_node(&unquote(name)).map(drop).map_err(|error| error.to_string())
    }

    fn add_edge(&mut self, line: usize, edge: EdgeRow) -> Result<(), String> {
        let ends = if edge.direction == Direction::Back {
            [edge.to, edge.from]
        } else {
            [edge.from, edge.to]
        };
        let [from, to] = ends.map(unquote);
        let cost = if let Some(cost) = edge.cost {
            self.has_costs = true;
            self.number(line, cost, edge.separator)?
        } else {
            self.first_without_cost
                .get_or_insert_with(|| Fault::at(line, missing_cost(&from, &to)));
            1.0
        };
        let is_directed = match edge.direction {
            Direction::Unstated => self.is_directed,
            Direction::Forward | Direction::Back => true,
            Direction::Both => false,
        };
        self.file.graph.connect(&from, &to, cost, is_directed).map_err(|error| error.to_string())
    }

    fn number(&mut self, line: usize, cell: &str, separator: char) -> Result<f64, String> {
        let unclear = |one: f64, other: f64| {
            format!(
                "`{}` could be {} or {}: write it with no thousands mark, and with a decimal point throughout",
                excerpt(cell),
                one.min(other),
                one.max(other)
            )
        };
        match readings(cell) {
            [None, None] => Err(format!("`{}` is not a number", excerpt(cell))),
            [Some(point), Some(comma)] if cell.contains('.') => {
                self.first_with_point.get_or_insert_with(|| Fault::at(line, unclear(point, comma)));
                Ok(point)
            }
            // A spreadsheet uses semicolons because its decimal mark is the comma.
            [Some(point), Some(comma)] if cell.contains(',') && separator != ';' => {
                Err(unclear(point, comma))
            }
            [_, Some(comma)] => {
                self.has_decimal_commas |= cell.contains(',');
                Ok(comma)
            }
            [Some(point), None] => Ok(point),
        }
    }

    fn node(&self, name: &str) -> Result<u32, String> {
        self.file.graph.node(&unquote(name)).map_err(|error| error.to_string())
    }

    fn apply(&mut self, line: usize, row: Row) -> Result<(), String> {
        match row {
            Row::Estimates(pairs) => {
                for (name, value) in pairs {
                    let node = self.node(name)?;
                    let estimate = self.number(line, value, ' ')?;
                    if self
                        .file
                        .graph
                        .given_estimate(node)
                        .is_some_and(|first| first.total_cmp(&estimate).is_ne())
                    {
                        return Err(format!("“{}” has another estimate above", unquote(name)));
                    }
                    self.file
                        .graph
                        .set_estimate(node, Some(estimate))
                        .map_err(|error| error.to_string())?;
                }
            }
            Row::Start(name) => self.file.mark_start(self.node(name)?)?,
            Row::Goals(names) => {
                for name in names {
                    // `goals G1 G2` names two nodes, if none has the whole as its name.
                    let several = |error| {
                        split(name, ' ')
                            .iter()
                            .map(|name| self.node(name).ok())
                            .collect::<Option<_>>()
                            .ok_or(error)
                    };
                    let goals = self.node(name).map(|goal| vec![goal]).or_else(several)?;
                    self.file.goals.extend(goals);
                }
            }
            Row::Edge(_) | Row::Name(_) | Row::Nodes(_) => {}
        }
        Ok(())
    }

    fn finish(mut self) -> Result<GraphFile, Fault> {
        if let Some(fault) = self.first_without_cost.take().filter(|_| self.has_costs) {
            return Err(fault);
        }
        for (line, row) in std::mem::take(&mut self.deferred) {
            self.apply(line, row).map_err(|cause| Fault::at(line, cause))?;
        }
        let mut seen = BTreeSet::new();
        self.file.goals.retain(|&goal| seen.insert(goal));
        self.first_with_point.filter(|_| self.has_decimal_commas).map_or(Ok(self.file), Err)
    }
}
