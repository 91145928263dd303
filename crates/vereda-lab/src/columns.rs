//! Finds the two samples in a table.

use vereda_formats::Records;

use crate::Error;
use crate::statistics::is_outlier;

/// Words that begin a row which sums up the others.
const SUMMARIES: [&str; 7] = ["total", "sum", "mean", "average", "median", "std", "sd"];

type Row = (usize, Vec<String>);

/// One sample of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Its heading, or its number.
    pub name: String,
    /// Its numbers. Empty cells are left out.
    pub values: Vec<f64>,
    /// The line of each.
    pub lines: Vec<usize>,
}

/// The two columns of numbers, or the two `wanted` by heading or by number from 1. A first column
/// that only numbers the rows does not count. `has_header` says whether a first row of numbers
/// holds the headings.
///
/// ```
/// let records = vereda_formats::read_records("a.csv", b"Times\nrun;old;new\n1;2,5;3\n2;4;1\n")?;
/// let [old, _] = vereda_lab::two_columns(&records, None, None)?;
/// assert_eq!((&*old.name, &*old.values), ("old", &[2.5, 4.0][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// There are not two such columns, or one has a cell that is no number. The error says where.
/// It is [`Error::MaybeHeader`] if `has_header` is not given and the first row is unlike the rest.
pub fn two_columns(
    records: &Records,
    wanted: Option<[&str; 2]>,
    has_header: Option<bool>,
) -> Result<[Column; 2], Error> {
    let number = |cells: &[String], column: usize| records.number(cells.get(column)?);
    let is_numeric = |column: usize| {
        let filled = records
            .rows
            .iter()
            .filter_map(|(_, cells)| cells.get(column))
            .filter(|cell| !cell.is_empty());
        let numbers = filled.clone().filter(|cell| records.number(cell).is_some()).count();
        numbers > 0 && numbers * 2 >= filled.count().saturating_sub(1)
    };
    let width = records.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or_default();
    if width > 1000 {
        return Err(Error::other(
            "the table has more than 1,000 columns: put each sample in a column, not a row",
        ));
    }
    let mut columns: Vec<usize> = (0..width).filter(|&column| is_numeric(column)).collect();
    let first = records.rows.iter().position(|(_, cells)| {
        cells.len() > 1 && columns.iter().any(|&column| number(cells, column).is_some())
    });
    let (headings, mut rows) = records.rows.split_at(first.unwrap_or_default());
    // The header is the first row that names every column; a row of units may follow it.
    let names = |cells: &[String]| {
        columns.iter().skip(1).all(|&column| cells.get(column).is_some_and(|cell| !cell.is_empty()))
    };
    let is_units = |cells: &[String]| {
        cells.iter().all(|cell| {
            cell.starts_with(['(', '[']) || cell.is_empty() || Some(cell) == cells.last()
        })
    };
    let mut header = headings
        .iter()
        .rev()
        .map(|(_, cells)| cells)
        .find(|cells| names(cells) && !is_units(cells));
    if header.is_none() && has_header == Some(true) {
        header = rows.split_off_first().map(|(_, cells)| cells);
    }
    let name = |column: usize| {
        header
            .and_then(|cells| cells.get(column))
            .filter(|cell| !cell.is_empty())
            .cloned()
            .unwrap_or(format!("column {}", column + 1))
    };
    let counts = |column| {
        rows.windows(2).all(|pair| {
            number(&pair[0].1, column).map(|value| value + 1.0) == number(&pair[1].1, column)
        })
    };
    if let Some(wanted) = wanted {
        let find = |text: &str| {
            let found = (0..width).find(|&column| name(column).eq_ignore_ascii_case(text.trim()));
            found
                .or(text
                    .trim()
                    .parse::<usize>()
                    .ok()
                    .and_then(|place| place.checked_sub(1))
                    .filter(|&column| column < width))
                .ok_or_else(|| Error::other(format!("there is no column {text:?}")))
        };
        columns = vec![find(wanted[0])?, find(wanted[1])?];
    } else if columns.len() == 3 && counts(columns[0]) {
        columns.remove(0);
    }
    let &[one, other] = &columns[..] else {
        let names: Vec<_> =
            columns.iter().take(8).map(|&column| format!("{:.24?}", name(column))).collect();
        let found = if names.is_empty() {
            "none".to_owned()
        } else {
            format!("{}: {}", columns.len(), names.join(", "))
        };
        return Err(Error::other(format!(
            "two columns of numbers are needed, and there are {found}"
        )));
    };
    let widest =
        rows.first().map_or(0, |(_, cells)| cells.len()).max(header.map_or(width, Vec::len));
    rows.iter().try_for_each(|row| check_row(row, widest.max(one.max(other) + 1)))?;
    let samples = [read(records, rows, one, name(one))?, read(records, rows, other, name(other))?];
    if header.is_none() && has_header.is_none() && begin_with_headings(&samples) {
        return Err(Error::MaybeHeader(samples[0].lines[0]));
    }
    Ok(samples)
}

/// Whether the first values look like headings: one is far from the rest of its column, both are
/// whole above columns of fractions, or they count from 0 or 1 as a program numbers its columns.
fn begin_with_headings([one, other]: &[Column; 2]) -> bool {
    let ([first, ones @ ..], [second, others @ ..]) = (&one.values[..], &other.values[..]) else {
        return false;
    };
    let is_whole = |value: &f64| value.fract() == 0.0;
    let has_fractions =
        |rest: &[f64]| rest.iter().filter(|value| is_whole(value)).count() * 4 < rest.len();
    is_outlier(*first, ones)
        || is_outlier(*second, others)
        || (is_whole(first) && is_whole(second) && has_fractions(ones) && has_fractions(others))
        || [[0.0, 1.0], [1.0, 2.0]].contains(&[*first, *second])
}

/// Refuses a row that would be misread as a measurement.
fn check_row((line, cells): &Row, widest: usize) -> Result<(), Error> {
    let is_summary = |cell: &&String| {
        SUMMARIES.iter().any(|word| cell.trim_end_matches([':', 's']).eq_ignore_ascii_case(word))
    };
    let cause = match cells.iter().find(is_summary) {
        Some(word) => format!("{word:?} looks like a summary of the other rows: remove that row"),
        None if cells.len() > widest => {
            "this row has more cells than the first; is a decimal comma unquoted?".to_owned()
        }
        None => return Ok(()),
    };
    Err(Error::other(format!("line {line}: {cause}")))
}

fn read(records: &Records, rows: &[Row], column: usize, name: String) -> Result<Column, Error> {
    let (mut values, mut lines) = (Vec::new(), Vec::new());
    for (line, cell) in rows.iter().filter_map(|(line, cells)| {
        Some((line, cells.get(column).filter(|cell| !cell.is_empty())?))
    }) {
        let cause = || {
            Error::other(format!(
                "line {line}: {cell:.24?} in {name:.24?} is not a number, or its decimal mark is unclear"
            ))
        };
        values.push(records.number(cell).ok_or_else(cause)?);
        lines.push(*line);
    }
    Ok(Column { name, values, lines })
}
