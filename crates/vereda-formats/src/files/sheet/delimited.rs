//! Rows whose fields are set apart by tabs, semicolons, bars, commas or blanks.

use csv::{ReaderBuilder, StringRecord};
use vereda::MAX_SIDE;

use super::super::draft::Draft;
use super::super::error::Fault;
use super::super::lines::{Line, OPENING_LINES, untrimmed};
use super::Sheet;
use crate::Reading;

/// A semicolon comes before the comma, which may then be a decimal one.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// The brackets of a matrix copied from a program.
const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];
/// Enough of a row to tell its separator.
const SAMPLE_FIELDS: usize = 100;

/// Without its blanks, quotes and brackets.
#[inline]
fn bare(field: &str) -> &str {
    if let [b'0'..=b'9'] = field.as_bytes() {
        return field;
    }
    field.trim_matches([' ', '\t', '\u{a0}', '[', ']', '{', '}', '"', '\'', ';'])
}

fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let is_separator = move |mark: char| mark == separator || (separator == ' ' && mark == '\t');
    line.split(is_separator).map(bare).filter(|field| !field.is_empty()).take(SAMPLE_FIELDS)
}

fn is_number(field: &str) -> bool {
    field.replacen(',', ".", 1).parse::<f64>().is_ok()
}

/// A run such as `###` or `+--+` is a maze's wall, and no field.
fn is_wall(field: &str) -> bool {
    field.chars().nth(1).is_some() && !field.contains(char::is_alphanumeric)
}

/// What separates the fields, if the text is a table.
pub(in super::super) fn separator_of(text: &str) -> Option<u8> {
    let filled = untrimmed(text).map(|line| line.text).filter(|line| {
        line.contains(|mark: char| {
            !mark.is_whitespace() && !SEPARATORS.contains(&mark) && !"[]{}".contains(mark)
        })
    });
    let opening: Vec<&str> = filled.take(OPENING_LINES).collect();
    // By the later lines, since the first may be titles.
    let sample = &opening[opening.len() / 2..];
    let most = |holds: &dyn Fn(&str) -> bool| {
        sample.iter().filter(|line| holds(line)).count() * 2 > sample.len()
    };
    let splits = |separator: char| {
        let has_walls = |line: &str| fields(line, separator).any(is_wall);
        most(&|line| line.contains(separator) && !has_walls(line))
            && sample.iter().any(|line| fields(line, separator).nth(1).is_some())
    };
    let is_spaced = |line: &str| {
        let mut fields = fields(line, ' ');
        fields.clone().nth(1).is_some()
            && fields.all(|field| is_number(field) || field.chars().nth(1).is_none())
    };
    let count = |line: &str| fields(line, ' ').count();
    // Blanks between symbols are ground, unless every row has as many symbols.
    let is_typed = || {
        most(&is_spaced)
            && (most(&|line| fields(line, ' ').all(is_number))
                || opening
                    .iter()
                    .filter(|line| is_spaced(line))
                    .all(|line| count(line) == count(sample[0]))
                    && !opening
                        .iter()
                        .any(|line| fields(line, ' ').all(|field| is_wall(field) || is_run(field))))
    };
    let is_drawn = opening.iter().any(|line| line.contains("+-") || line.contains("_|"));
    let separator = SEPARATORS.into_iter().find(|&mark| splits(mark) && !(mark == '|' && is_drawn));
    separator.map(|mark| mark as u8).or_else(|| is_typed().then_some(b' '))
}

/// A run such as `XXX` is a wall too.
fn is_run(field: &str) -> bool {
    field.len() > 2 && !is_number(field) && field.chars().all(|mark| field.starts_with(mark))
}

/// A closing bracket ends a row too, and the comma after it is no field.
fn rows_of(line: &str) -> impl Iterator<Item = &str> {
    let has_brackets = line.contains(OPENING) && line.contains(CLOSING);
    let rows = line.splitn(if has_brackets { usize::MAX } else { 1 }, CLOSING);
    rows.filter_map(
        move |row| if has_brackets { Some(row.rsplit_once(OPENING)?.1) } else { Some(row) },
    )
}

pub(in super::super) fn read(text: &str, separator: u8, reading: &Reading) -> Result<Draft, Fault> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).delimiter(separator).buffer_capacity(256);
    let (mut sheet, mut record) = (Sheet::new(separator == b';'), StringRecord::new());
    let is_open = |text: &str| text.matches('[').count() > text.matches(']').count();
    if text.trim_start().starts_with('[') && is_open(text) {
        return Err(Fault::new("the matrix is cut short: a bracket is never closed"));
    }
    let is_blank = |line: &Line| {
        line.text.trim().is_empty() && !(separator == b'\t' && line.text.contains('\t'))
    };
    for Line { number, text } in untrimmed(text).filter(|line| !is_blank(line)) {
        for row in rows_of(text) {
            // Before the row is split, since each field takes more memory than its text.
            if row.bytes().filter(|&byte| byte == separator).count() > 8 * MAX_SIDE {
                return Err(Fault::at(
                    number,
                    format!("this row is too long: the limit is {MAX_SIDE} cells"),
                ));
            }
            // Typed rows may mix tabs with runs of spaces; only a spreadsheet's tabs mark empty cells.
            if separator == b' ' || (separator == b'\t' && !row.contains('\t')) {
                let fields = row.split_whitespace().map(bare).filter(|field| !field.is_empty());
                sheet.add_row(number, fields)?;
            } else if builder
                .from_reader(row.as_bytes())
                .read_record(&mut record)
                .map_err(|error| Fault::at(number, error))?
            {
                sheet.add_row(number, record.iter().map(bare))?;
            }
        }
    }
    let notes = sheet.drop_headings();
    sheet.draft(reading, notes)
}
