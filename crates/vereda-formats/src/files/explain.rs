//! A question in words, for the command and the libraries, which cannot wait for an answer.

use std::fmt::Write;

use super::FileError;
use super::error::Fault;
use super::lines::printable;
use crate::{Legend, Meaning, Part, Question, Symbol, Table};

/// A message lists this many things of a kind.
const MOST_LISTED: usize = 24;

pub(super) fn quoted(name: &str) -> String {
    format!("`{}`", printable(name))
}

pub(super) fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MOST_LISTED);
    let mut items: Vec<String> = items.take(MOST_LISTED).collect();
    items.extend((more > 0).then(|| format!("{more} more")));
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

fn counted(Symbol { name, title, count, .. }: &Symbol) -> String {
    let title = if title.is_empty() { String::new() } else { format!("{}, ", printable(title)) };
    format!("{} ({title}{count} {})", quoted(name), if *count == 1 { "cell" } else { "cells" })
}

/// A legend that would answer, short enough to print.
fn example(table: &Table) -> Legend {
    let open = table.symbols.iter().filter(|symbol| !symbol.is_settled);
    let named: Vec<_> = open.map(|symbol| (printable(&symbol.name), symbol.meaning)).collect();
    let mut legend = if (1..=8).contains(&named.len()) {
        Legend { named, others: None }
    } else {
        table.legend()
    };
    if legend.named.len() > MOST_LISTED {
        legend.named.truncate(MOST_LISTED);
        legend.others.get_or_insert(Meaning::GROUND);
    }
    legend
}

impl Question {
    /// The question as an error that lists the choices and says how to answer. `spell` writes an
    /// option as its user would pass it. The options are `legend`, `walls`, `layer` and `level`.
    ///
    /// ```
    /// let opened = vereda_formats::open_files(&[("a.csv", b"0,1")], &Default::default())?;
    /// let error = opened.question.error(|option, value| format!("--{option} {value}"));
    /// assert!(error.cause.contains("pass --walls 0 or --walls 1"));
    /// # Ok::<(), vereda_formats::FileError>(())
    /// ```
    pub fn error(&self, spell: impl Fn(&str, &str) -> String) -> FileError {
        let mut text = self.cause.clone().unwrap_or_default();
        let mut ways = Vec::new();
        for (option, parts) in [("level", &self.levels), ("layer", &self.layers)] {
            let is_settled = |part: &Part| {
                option == "level"
                    && (parts.len() == 1 || self.reading.level.as_ref() == Some(&part.name))
            };
            if !parts.is_empty() && !parts.iter().any(is_settled) {
                let names = list(parts.iter().map(|part| format!("“{}”", printable(&part.name))));
                write!(text, ". Its {option}s are {names}").ok();
                let likely = parts.iter().find(|part| part.is_picked || parts.len() == 1);
                ways.push(spell(
                    option,
                    &likely.map_or("NAME".to_owned(), |part| printable(&part.name)),
                ));
            }
        }
        if let Some(table) = &self.table {
            write!(text, ". Its symbols are {}", list(table.symbols.iter().map(counted))).ok();
            let takes_walls = |symbol: &Symbol| {
                !symbol.is_settled
                    && (symbol.colour.is_some() && symbol.name.starts_with('#')
                        || matches!(&*symbol.name, "0" | "1"))
            };
            if self.layers.is_empty()
                && self.reading.walls.is_none()
                && table.symbols.iter().any(takes_walls)
            {
                ways.push(format!("{} or {}", spell("walls", "0"), spell("walls", "1")));
            }
            if table.symbols.iter().any(|symbol| !symbol.is_settled) || table.check().is_err() {
                ways.push(format!(
                    "a legend such as {}",
                    spell("legend", &example(table).to_string())
                ));
            }
        }
        if !ways.is_empty() {
            write!(text, ". To say how to read it, pass {}", ways.join(", or ")).ok();
        }
        Fault::new(text).in_file(&self.file)
    }
}
