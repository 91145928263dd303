//! CSV files of named columns, as spreadsheets save and read them.

use csv::{ReaderBuilder, WriterBuilder};

use super::error::Fault;
use super::lines::unfenced;
use super::{FileError, read_text};

/// A semicolon comes before the comma, which may then be a decimal one.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// The separator is told from this many lines at the end, where no title is.
const SAMPLE: usize = 20;
/// Each cell takes far more memory than its text.
const MOST_CELLS: usize = 4_000_000;

/// The cells of a CSV file.
///
/// ```
/// let records = vereda_formats::read_records("a.csv", b"Times, in ms\r\n\r\nold;new\r\n1,5;2\r\n")?;
/// let (line, cells) = &records.rows[2];
/// assert_eq!((*line, records.number(&cells[0])), (4, Some(1.5)));
/// # Ok::<(), vereda_formats::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Records {
    /// Each row that is not blank: its line, and its trimmed cells less the empty ones at its end.
    pub rows: Vec<(usize, Vec<String>)>,
    /// The decimal mark, where the file shows it.
    decimal: Option<char>,
}

/// Whether `mark` could only set off thousands in `text`, as the comma does in 12,345.
fn groups_thousands(text: &str, mark: char) -> bool {
    let mut groups = text.trim_start_matches(['-', '+']).split(mark);
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    groups.next().is_some_and(|first| {
        (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0')
    }) && groups.all(|group| group.len() == 3 && is_digits(group))
}

/// The number in `text` if `decimal` is the decimal mark, and the other mark groups thousands.
pub(super) fn number_with(text: &str, decimal: char) -> Option<f64> {
    let (text, other) = (
        text.replace('−', "-").replace(['\u{a0}', '\u{202f}'], ""),
        if decimal == '.' { ',' } else { '.' },
    );
    let whole = text.split(decimal).next()?;
    let is_sound = !text[whole.len()..].contains(other)
        && (!whole.contains(other) || groups_thousands(whole, other));
    let number: f64 = text.replace(other, "").replace(decimal, ".").parse().ok()?;
    (is_sound && number.is_finite()).then_some(number)
}

impl Records {
    /// The number in a cell, with either decimal mark. None for 1,234 where the file does not show
    /// whether that is a thousand times 1.234.
    pub fn number(&self, cell: &str) -> Option<f64> {
        match (number_with(cell, '.'), number_with(cell, ',')) {
            (Some(_), Some(comma)) if self.decimal == Some(',') => Some(comma),
            (Some(_), Some(_)) if self.decimal.is_none() && cell.contains(',') => None,
            (point, comma) => point.or(comma),
        }
    }
}

/// Typed rows such as `1,5 2,5` are set apart by their blanks, which no comma touches.
fn separator_of(text: &str) -> char {
    let sample: Vec<_> =
        text.lines().rev().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE).collect();
    let is_spaced = |line: &str| {
        line.contains(' ')
            && line.split_whitespace().all(|cell| {
                number_with(cell, ',').or(number_with(cell, '.')).is_some() && !cell.ends_with(',')
            })
    };
    let share = |mark| {
        sample
            .iter()
            .filter(|line| line.contains(mark) && !(mark == ',' && is_spaced(line)))
            .count()
    };
    let most = SEPARATORS.map(share).into_iter().max().unwrap_or_default();
    let is_typed = sample.iter().filter(|line| is_spaced(line)).count() > most;
    SEPARATORS.into_iter().find(|&mark| !is_typed && share(mark) * 2 > most).unwrap_or(' ')
}

/// Reads a CSV file whose cells are set apart by commas, semicolons, tabs, bars or blanks.
///
/// # Errors
/// The file is not text, or is past a limit.
pub fn read_records(file: &str, bytes: &[u8]) -> Result<Records, FileError> {
    let text = unfenced(&read_text(file, bytes)?).replace("\r\n", "\n").replace('\r', "\n");
    let separator = separator_of(&text);
    if text.matches([separator, '\n']).count() > MOST_CELLS {
        return Err(
            Fault::new("the table is too large: the limit is 4,000,000 cells").in_file(file)
        );
    }
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| Fault::new(error).in_file(file))?;
        let cells = record.iter().map(|cell| cell.trim().trim_matches('"').to_owned());
        let mut cells: Vec<_> = cells.filter(|cell| separator != ' ' || !cell.is_empty()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        // A record's position is that of any blank lines before it.
        let line = record.position().map_or(0, |at| {
            at.line() as usize
                + text[at.byte() as usize..].bytes().take_while(|&byte| byte == b'\n').count()
        });
        rows.extend((!cells.is_empty()).then_some((line, cells)));
    }
    let shown =
        rows.iter().flat_map(|(_, cells)| cells).filter(|cell| cell.contains(['.', ','])).find_map(
            |cell| match (number_with(cell, '.'), number_with(cell, ',')) {
                (Some(_), None) => Some('.'),
                (None, Some(_)) => Some(','),
                _ => None,
            },
        );
    // A spreadsheet uses semicolons because its decimal mark is the comma.
    let has_decimal_commas = separator == ';'
        && rows
            .iter()
            .flat_map(|(_, cells)| cells)
            .any(|cell| cell.contains(',') && number_with(cell, ',').is_some());
    Ok(Records { rows, decimal: shown.or(has_decimal_commas.then_some(',')) })
}

/// Writes rows as CSV. Text that a spreadsheet would run as a formula gets an apostrophe before it.
///
/// ```
/// let rows = [["=1+1".to_owned(), "-2".to_owned(), "a, b".to_owned()]];
/// assert_eq!(vereda_formats::write_records(&rows), "'=1+1,-2,\"a, b\"\n");
/// ```
pub fn write_records(rows: &[impl AsRef<[String]>]) -> String {
    let mut writer = WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        let is_formula = |cell: &str| {
            cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<f64>().is_err()
        };
        // Writing to memory cannot fail.
        let _ = writer.write_record(
            row.as_ref()
                .iter()
                .map(|cell| if is_formula(cell) { format!("'{cell}") } else { cell.clone() }),
        );
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}
