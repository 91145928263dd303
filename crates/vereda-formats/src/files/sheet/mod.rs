//! Tables with a field a cell: CSV, TSV, cells pasted from a spreadsheet, and JSON matrices.

mod delimited;
mod headings;
mod json;

use std::collections::HashMap;

use vereda::{MAX_CELLS, MAX_SIDE};

use super::draft::{Draft, check_symbols, suggest_walls, tabulate};
use super::error::Fault;
use super::records::number_with;
use super::{foreign, numbers};
use crate::legend::symbol_name;
use crate::{Reading, Symbol, Table};
pub(super) use delimited::{read, separator_of};
pub(super) use json::read_json;

/// The symbol of a field with nothing in it.
const EMPTY: u16 = 0;

struct Row {
    line: usize,
    /// Indexes into the sheet's names.
    fields: Vec<u16>,
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = u16> + Clone {
        self.fields.iter().copied().filter(|&field| field != EMPTY)
    }

    /// The column of its first filled field, and the one after its last.
    fn span(&self) -> Option<(usize, usize)> {
        let is_filled = |&field: &u16| field != EMPTY;
        Some((
            self.fields.iter().position(is_filled)?,
            self.fields.iter().rposition(is_filled)? + 1,
        ))
    }
}

/// A map repeats its symbols, and sentences and records do not.
fn is_prose(table: &Table) -> bool {
    let is_phrase = |name: &str| name.len() > 6 && name.contains(char::is_alphabetic);
    let phrases =
        table.symbols.iter().filter(|symbol| symbol.count == 1 && is_phrase(&symbol.name));
    phrases.count() * 5 > table.cells.len()
}

/// Every field of a file, its titles and headings too.
struct Sheet {
    rows: Vec<Row>,
    names: Vec<String>,
    /// By each way in which a name is spelled, such as `1` and `1.0`.
    indexes: HashMap<String, u16>,
    /// The same for a spelling of one byte, which nearly all are.
    by_byte: [Option<u16>; 128],
    fields: usize,
    has_decimal_commas: bool,
}

impl Sheet {
    fn new(has_decimal_commas: bool) -> Self {
        Self {
            rows: Vec::new(),
            names: vec![symbol_name("")],
            indexes: [(String::new(), EMPTY), (symbol_name(""), EMPTY)].into(),
            by_byte: [None; 128],
            fields: 0,
            has_decimal_commas,
        }
    }

    fn add_row<'a>(
        &mut self,
        line: usize,
        fields: impl Iterator<Item = &'a str>,
    ) -> Result<(), Fault> {
        let fields: Vec<u16> =
            fields.map(|field| self.index_of(field)).collect::<Result<_, _>>()?;
        self.fields += fields.len();
        self.rows.push(Row { line, fields });
        // Headings and empty margins come on top of the map's own limits.
        if self.rows.len() > 2 * MAX_SIDE || self.fields > MAX_CELLS + 16 * MAX_SIDE {
            let cause = format!(
                "the table is too large: the limit is {MAX_CELLS} cells, and {MAX_SIDE} on a side"
            );
            return Err(Fault::at(line, cause));
        }
        Ok(())
    }

    #[inline]
    fn index_of(&mut self, field: &str) -> Result<u16, Fault> {
        let known = match *field.as_bytes() {
            [] => Some(EMPTY),
            [byte] => self.by_byte[usize::from(byte)],
            _ => self.indexes.get(field).copied(),
        };
        known.map_or_else(|| self.add_spelling(field), Ok)
    }

    fn add_spelling(&mut self, field: &str) -> Result<u16, Fault> {
        check_symbols(self.indexes.len())?;
        let number = match (number_with(field, '.'), number_with(field, ',')) {
            (Some(_), Some(comma)) if field.contains(',') => {
                self.has_decimal_commas.then_some(comma)
            }
            (point, comma) => point.or(comma),
        };
        let name = number
            .filter(|number| number.abs() < 1e15)
            .map_or_else(|| symbol_name(field), |number| symbol_name(&number.to_string()));
        let index = *self.indexes.entry(name).or_insert_with_key(|name| {
            self.names.push(name.clone());
            (self.names.len() - 1) as u16
        });
        self.indexes.insert(field.to_owned(), index);
        if let &[byte] = field.as_bytes() {
            self.by_byte[usize::from(byte)] = Some(index);
        }
        Ok(index)
    }

    fn draft(mut self, reading: &Reading, notes: Vec<String>) -> Result<Draft, Fault> {
        let spans = self.rows.iter().filter_map(Row::span);
        let (mut left, mut right) = spans
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .ok_or_else(|| Fault::new("the table is empty"))?;
        let has_gap = |row: &Row| {
            row.span().is_some()
                && row.fields.iter().take(right).skip(left).any(|&field| field == EMPTY)
        };
        if self.rows.iter().any(has_gap) {
            // Empty cells are part of this map, so its empty margins are too.
            (left, right) =
                (0, self.rows.iter().map(|row| row.fields.len()).min().unwrap_or(0).max(right));
        } else {
            self.rows.retain(|row| row.span().is_some());
            let width = |row: &Row| row.filled().count();
            self.rows
                .iter()
                .try_for_each(|row| Fault::check_row(row.line, width(row), width(&self.rows[0])))?;
        }
        let keys = self.rows.iter().flat_map(|row| {
            (left..right).map(|x| row.fields.get(x).map_or(0, |&field| field.into()))
        });
        let mut table = tabulate(right - left, self.rows.len(), keys, |key| {
            Symbol::new(&self.names[key as usize])
        })?;
        if is_prose(&table) && reading.legend.others.is_none() {
            return Err(foreign::other_text());
        }
        let cause = numbers::settle(&mut table, reading, true);
        suggest_walls(&mut table);
        Ok(Draft { cause, notes, ..table.into() })
    }
}
