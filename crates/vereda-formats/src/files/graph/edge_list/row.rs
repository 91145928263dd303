//! What one line of an edge list says.

use super::super::super::lines::excerpt;
use super::cells::{
    SEPARATORS, find, has_open_quote, is_number, separator_of, split, split_once, unquote,
};
use super::header::Header;

/// Longer arrows come before the shorter ones that they contain.
const ARROWS: [(&str, Direction); 12] = [
    ("<-->", Direction::Both),
    ("<->", Direction::Both),
    ("↔", Direction::Both),
    ("-->", Direction::Forward),
    ("->", Direction::Forward),
    ("=>", Direction::Forward),
    ("→", Direction::Forward),
    ("<-", Direction::Back),
    ("--", Direction::Both),
    (" - ", Direction::Both),
    (" – ", Direction::Both),
    ("—", Direction::Both),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Unstated,
    Forward,
    Back,
    Both,
}

/// Its cells are as written, with any quotes.
#[derive(Clone, Copy)]
pub(super) struct EdgeRow<'a> {
    pub(super) from: &'a str,
    pub(super) to: &'a str,
    pub(super) cost: Option<&'a str>,
    pub(super) direction: Direction,
    pub(super) separator: char,
}

pub(super) enum Row<'a> {
    Edge(EdgeRow<'a>),
    /// A name alone on its line.
    Name(&'a str),
    Nodes(Vec<&'a str>),
    /// Names and their estimates.
    Estimates(Vec<(&'a str, &'a str)>),
    Start(&'a str),
    Goals(Vec<&'a str>),
}

impl<'a> Row<'a> {
    pub(super) fn parse(line: &'a str, header: Option<Header>) -> Result<Self, String> {
        let line = line.trim_end_matches(|symbol| symbol == ' ' || SEPARATORS.contains(&symbol));
        if has_open_quote(line) {
            return Err("a quotation begins here, and does not end on this line".to_owned());
        } else if let Some(row) = estimates(line).or_else(|| statement(line)) {
            return Ok(row);
        } else if let Some(edge) = arrow_edge(line, header.is_some())? {
            return Ok(Self::Edge(edge));
        }
        match header {
            Some(header) => table_edge(line, header).map(Self::Edge),
            None => plain_row(line),
        }
    }
}

/// `h(A) = 7`, perhaps several times over.
fn estimates(line: &str) -> Option<Row<'_>> {
    let mut rest = line.strip_prefix("h(").or_else(|| line.strip_prefix("H("))?;
    let mut pairs = Vec::new();
    loop {
        let (name, after) = split_once(rest, ")")?;
        let (value, next) =
            split_once(after, "h(").map_or((after, None), |(value, next)| (value, Some(next)));
        pairs.push((name, value.trim_matches(['=', ':', ',', ';', '\t', ' '])));
        let Some(next) = next else { return Some(Row::Estimates(pairs)) };
        rest = next;
    }
}

/// `start S`, `goal G` or `nodes: A, B`. With no colon, `start A 3` is an edge from a node named start.
fn statement(line: &str) -> Option<Row<'_>> {
    let (word, rest) = line.split_at(line.find([' ', ':', '='])?);
    let is = |words: &[&str]| words.iter().any(|other| word.eq_ignore_ascii_case(other));
    if !is(&["start", "goal", "goals", "node", "nodes"]) {
        return None;
    }
    let names = if let Some(names) =
        rest.trim_start().strip_prefix([':', '=']).filter(|names| !names.starts_with('>'))
    {
        names.trim()
    } else {
        let is_edge = matches!(plain_row(line), Ok(Row::Edge(edge)) if edge.cost.is_some_and(is_number))
            || !matches!(arrow_edge(line, false), Ok(None));
        (!is_edge).then(|| rest.trim())?
    };
    Some(if is(&["start"]) {
        Row::Start(names)
    } else if is(&["goal", "goals"]) {
        Row::Goals(split(names, ','))
    } else {
        Row::Nodes(split(names, ','))
    })
}

/// A dash may be part of a name in a table, so it joins two nodes only if the rest fits.
fn arrow_edge(line: &str, is_in_table: bool) -> Result<Option<EdgeRow<'_>>, String> {
    if !line.bytes().any(|byte| matches!(byte, b'-' | b'>' | 0x80..)) {
        return Ok(None);
    }
    let found = ARROWS
        .iter()
        .find_map(|&(arrow, direction)| Some((arrow, direction, split_once(line, arrow)?)));
    let Some((arrow, direction, (from, rest))) = found else { return Ok(None) };
    let (to, cost) = if let Some((at, _)) = find(rest, &[',', ';', ':', '=', '\t', '|']) {
        match rest.rsplit_once(' ') {
            Some((to, cost)) if to.len() < at && is_number(cost) && !cost.starts_with(',') => {
                (to, Some(cost))
            }
            _ => (&rest[..at], Some(rest[at + 1..].trim())),
        }
    } else {
        match split(rest, ' ')[..] {
            [_, .., cost] if is_number(cost) && rest.ends_with(cost) => {
                (&rest[..rest.len() - cost.len()], Some(cost))
            }
            _ => (rest, None),
        }
    };
    let is_dash = !arrow.contains(['<', '>', '→', '↔']);
    if find(from, &SEPARATORS).is_some()
        || (is_dash && cost.map_or(is_in_table, |cost| !is_number(cost)))
    {
        return Ok(None);
    } else if ARROWS
        .iter()
        .any(|(arrow, _)| split_once(rest, arrow).or(split_once(from, arrow)).is_some())
    {
        return Err(
            "write one edge a line, and quote a name that holds an arrow or a dash".to_owned()
        );
    }
    Ok(Some(EdgeRow { from, to: to.trim(), cost, direction, separator: ',' }))
}

fn table_edge(line: &str, header: Header) -> Result<EdgeRow<'_>, String> {
    let Header { separator, width, .. } = header;
    let mut cells = split(line, separator);
    if cells.len() == 1 {
        cells = split(line, separator_of(line));
    }
    if cells.len() > width || cells.len() <= header.from.max(header.to) {
        return Err(format!("this row has {} cells, but the header has {width}", cells.len()));
    }
    let cell = |column: Option<usize>| {
        cells.get(column?).copied().filter(|cell| !matches!(*cell, "" | "\"\""))
    };
    let direction = match cell(header.direction).map(|cell| unquote(cell).to_lowercase()).as_deref()
    {
        Some("directed") => Direction::Forward,
        Some("undirected") => Direction::Both,
        _ => Direction::Unstated,
    };
    Ok(EdgeRow {
        from: cells[header.from],
        to: cells[header.to],
        cost: cell(header.cost),
        direction,
        separator,
    })
}

fn plain_row(line: &str) -> Result<Row<'_>, String> {
    let separator = separator_of(line);
    let mut cells = split(line, separator);
    if separator == ' ' {
        for cell in &mut cells {
            *cell = cell.trim_end_matches(':');
        }
    }
    let edge = |from, to, cost| {
        Ok(Row::Edge(EdgeRow { from, to, cost, direction: Direction::Unstated, separator }))
    };
    match cells[..] {
        [name] => Ok(Row::Name(name)),
        // `A-B 3` and `A B, 3` hold both names in their first cell.
        [first, second] => match (&split(first, '-')[..], &split(first, ' ')[..]) {
            (&[from, to], _) | (_, &[from, to]) if !from.is_empty() && is_number(second) => {
                edge(from, to, Some(second))
            }
            _ => edge(first, second, None),
        },
        // networkx writes `{}` for an edge with no data.
        [from, to, "{}"] => edge(from, to, None),
        [from, to, cost] => edge(from, to, Some(cost)),
        [from, to, "{'weight'", cost] => edge(from, to, Some(cost.trim_end_matches('}'))),
        _ => match line.rsplit_once(", ").map(|(names, cost)| (split(names, ','), cost)) {
            Some((names, cost)) if names.len() == 2 && is_number(cost) => {
                edge(names[0], names[1], Some(cost))
            }
            _ => Err(format!(
                "expected `from, to, cost`, but `{}` has {} parts: put commas between them, or quote what belongs together",
                excerpt(line),
                cells.len()
            )),
        },
    }
}
