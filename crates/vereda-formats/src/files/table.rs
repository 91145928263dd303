//! CSV: a number a cell, as a spreadsheet saves it. 0 is a wall and 1 to 9 are costs.

use csv::{ReaderBuilder, StringRecord};
use vereda::{Grid, MAX_COST, MAX_SIDE, Point, WALL};

use super::error::Fault;
use super::lines::{Line, excerpt, lines};
use super::plain::{self, Ends};
use super::{Map, Reading};

/// A semicolon comes before the comma, which may then be a decimal one.
const SEPARATORS: [u8; 5] = *b"\t;|, ";

/// Blanks, and the brackets of a matrix copied from a program.
const PADDING: [char; 6] = [' ', '\t', '\u{a0}', '[', ']', '"'];
/// Past this many, a line that is no row is a fault, not a title.
const MOST_HEADINGS: usize = 20;

fn bare(field: &str) -> &str {
    field.trim_matches(PADDING)
}

fn number(field: &str) -> Option<f64> {
    field.replacen(',', ".", 1).parse().ok()
}

/// What separates the cells of `line`, if it is a row of a table.
pub(super) fn separator_of(line: &str) -> Option<u8> {
    let separator = SEPARATORS.into_iter().find(|separator| line.as_bytes().contains(separator));
    let Some(separator) = separator else { return (line == "0").then_some(b',') };
    let fields = line.split(char::from(separator)).map(bare).filter(|field| !field.is_empty());
    let cells = fields.clone().filter_map(cell_of).count();
    // A title such as "Level 3" has blanks too.
    (cells * 2 > if separator == b' ' { fields.count() } else { 0 }).then_some(separator)
}

/// A symbol of plain text, which a table may hold too.
fn symbol(field: &str) -> Option<char> {
    field.parse().ok().filter(|&symbol| plain::cell_of(symbol).is_some())
}

#[inline]
fn cell_of(field: &str) -> Option<u8> {
    if let &[digit @ b'0'..=b'9'] = field.as_bytes() {
        return Some(digit - b'0');
    }
    let whole = || {
        number(field)
            .filter(|value| value.fract() == 0.0 && (0.0..=MAX_COST.into()).contains(value))
    };
    symbol(field).and_then(plain::cell_of).or_else(|| Some(whole()? as u8))
}

/// Calls `take` with the number and the fields of each line that has any, less the empty ones at its end.
fn each_row(
    text: &str,
    separator: u8,
    mut take: impl FnMut(usize, &[&str]) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).delimiter(separator).buffer_capacity(256);
    let mut record = StringRecord::new();
    let is_filled = |line: &Line| {
        line.text
            .chars()
            .any(|symbol| symbol != char::from(separator) && !PADDING.contains(&symbol))
    };
    for Line { number, text } in lines(text).filter(is_filled) {
        // Before the line is split, since each field takes more memory than its text.
        if text.bytes().filter(|&byte| byte == separator).count() > 4 * MAX_SIDE {
            return Err(Fault::at(
                number,
                format!("this row is too long: the limit is {MAX_SIDE} cells"),
            ));
        }
        builder
            .from_reader(text.as_bytes())
            .read_record(&mut record)
            .map_err(|error| Fault::at(number, error))?;
        let mut fields: Vec<&str> = record.iter().map(bare).collect();
        // Typed rows may mix tabs with runs of spaces; only a spreadsheet's tabs mark empty cells.
        if separator == b' ' || (separator == b'\t' && fields.len() == 1) {
            fields = text.split_whitespace().map(bare).filter(|field| !field.is_empty()).collect();
        }
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        take(number, &fields)?;
    }
    Ok(())
}

/// Whether a line above the map is a title or a header. A row with a slip in it is neither.
fn is_heading(fields: &[&str]) -> bool {
    let filled = fields.iter().filter(|field| !field.is_empty());
    filled.clone().filter(|field| cell_of(field).is_none() && number(field).is_none()).count() * 2
        > filled.count()
}

/// The columns' numbers, after an empty corner.
fn is_numbering(fields: &[&str]) -> bool {
    let counts =
        |pair: &[&str]| number(pair[0]).is_some_and(|one| number(pair[1]) == Some(one + 1.0));
    fields.len() > 2 && fields[0].is_empty() && fields[1..].windows(2).all(counts)
}

pub(super) fn read(text: &str, separator: u8, reading: &Reading) -> Result<Map, Fault> {
    let (mut cells, mut ends) = (Vec::new(), Ends::default());
    let (mut width, mut height, mut margin, mut headings, mut has_symbols) = (0, 0, 0, 0, false);
    let mut has_labels = false;
    each_row(text, separator, |line, fields| {
        if height == 0 {
            if headings < MOST_HEADINGS && (is_numbering(fields) || is_heading(fields)) {
                headings += 1;
                // An empty corner stands over the rows' own numbers.
                has_labels = fields.len() > 2 && fields[0].is_empty();
                return Ok(());
            }
            margin =
                fields.iter().take_while(|field| field.is_empty()).count().max(has_labels.into());
            width = fields.len() - margin;
        }
        let (labels, row) = fields.split_at(margin.min(fields.len()));
        let is_label = |field: &str| {
            has_labels
                && cell_of(field).is_none_or(|cell| (height..=height + 1).contains(&cell.into()))
        };
        if labels.iter().any(|field| !field.is_empty() && !is_label(field)) {
            return Err(Fault::at(
                line,
                "this row begins further left than the first, whose first cell is empty",
            ));
        }
        Fault::check_row(line, row.len(), width)?;
        Grid::check_size(width, height + 1).map_err(|error| Fault::at(line, error))?;
        for (x, field) in row.iter().enumerate() {
            let cause = || {
                format!(
                    "`{}` in column {} is not a cell: use 0 for a wall and 1 to 9 for costs",
                    excerpt(field),
                    x + margin + 1
                )
            };
            cells.push(cell_of(field).ok_or_else(|| Fault::at(line, cause()))?);
            if let &[symbol @ (b'#' | b'.' | b'A'..)] = field.as_bytes() {
                has_symbols |= symbol < b'A';
                ends.note(symbol.into(), Point::new(x as i32, height as i32), line)?;
            }
        }
        height += 1;
        Ok(())
    })?;
    let is_binary = !has_symbols && cells.iter().all(|&cell| cell <= 1);
    match reading {
        Reading::Walls(1) if is_binary => {
            cells = cells.into_iter().map(|cell| 1 - cell).collect();
            ends.points().for_each(|end| cells[end.y as usize * width + end.x as usize] = 1);
        }
        Reading::Walls(1) => {
            return Err(Fault::new(
                "1 can be the wall only in a table of 0 and 1, and this one holds more",
            ));
        }
        Reading::Walls(_) => {}
        _ if is_binary && cells.contains(&WALL) => {
            let cause = "the table holds only 0 and 1, and either could be the wall";
            return Err(Fault::ambiguous(cause, vec![Reading::Walls(0), Reading::Walls(1)]));
        }
        _ => {}
    }
    Ok(ends.on(Grid::from_cells(width, height, cells).map_err(Fault::new)?))
}
