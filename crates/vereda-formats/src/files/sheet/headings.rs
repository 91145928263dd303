//! Finds the titles, the columns' headings and the rows' numbers round a table's cells.

use super::super::lines::OPENING_LINES;
use super::super::plain;
use super::{EMPTY, Row, Sheet};

/// What a column of row numbers may be headed.
const CORNERS: [&str; 12] =
    ["row", "rows", "y", "index", "id", "#", "no", "no.", "n", "y\\x", "y/x", "unnamed: 0"];

/// What stands over the columns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Header {
    None,
    /// It has a heading over every column, the first too.
    Full,
    /// Its corner says that the first column holds no cells.
    WithCorner,
}

impl Sheet {
    fn name(&self, field: u16) -> &str {
        &self.names[usize::from(field)]
    }

    fn number(&self, field: u16) -> Option<usize> {
        self.name(field).parse().ok()
    }

    fn is_word(&self, field: u16) -> bool {
        self.name(field).parse::<f64>().is_err() && !plain::is_cell(self.name(field))
    }

    /// The first of some fields that count up in ones from 0 or 1.
    fn counts_from(&self, fields: impl Iterator<Item = u16> + Clone) -> Option<usize> {
        let first = self.number(fields.clone().next()?).filter(|&first| first <= 1)?;
        fields
            .zip(first..)
            .all(|(field, number)| self.number(field) == Some(number))
            .then_some(first)
    }

    /// The rows from this one on that have a cell.
    fn body(&self, top: usize) -> impl Iterator<Item = &Row> + Clone {
        self.rows[top..].iter().filter(|row| row.span().is_some())
    }

    fn column(&self, top: usize, x: usize) -> impl Iterator<Item = u16> + Clone {
        self.body(top).map(move |row| row.fields.get(x).copied().unwrap_or(EMPTY))
    }

    /// Whether a column could name the rows: it has a different number or word for each, in order.
    fn are_labels(&self, top: usize, x: usize) -> bool {
        let column: Vec<u16> = self.column(top, x).collect();
        let follows = |&[one, next]: &[u16; 2]| match (self.number(one), self.number(next)) {
            // Rows that were filtered keep their numbers.
            (Some(one), Some(next)) => one < next && (next - one == 1 || column.len() > 4),
            _ => one != next && (self.is_word(one) || self.is_word(next)),
        };
        let may_begin =
            |&first: &u16| self.number(first).is_none_or(|first| first <= 1 || column.len() > 2);
        !column.contains(&EMPTY)
            && column.first().is_some_and(may_begin)
            && column.array_windows().all(follows)
    }

    /// Whether a row is words: different ones, which the map below does not use. A row with a slip in it is not.
    fn is_words(&self, index: usize) -> bool {
        let filled = self.rows[index].filled();
        let mut words: Vec<u16> = filled.clone().filter(|&field| self.is_word(field)).collect();
        let count = words.len();
        words.sort_unstable();
        words.dedup();
        let is_alphabet =
            || filled.clone().map(|field| self.name(field)).take(3).eq(["A", "B", "C"]);
        let is_used = || {
            let later = self.rows[index + 1..].iter().rev().take(OPENING_LINES);
            later.flat_map(Row::filled).any(|field| words.binary_search(&field).is_ok())
        };
        count * 2 > filled.clone().count() && words.len() == count && (is_alphabet() || !is_used())
    }

    /// Whether a row only gives the size of the map below it.
    fn is_size(&self, index: usize) -> bool {
        let (filled, below) = (self.rows[index].filled(), self.body(index + 1));
        let width = below.clone().next().map_or(0, |row| row.fields.len());
        let has = |size: usize| filled.clone().any(|field| self.number(field) == Some(size));
        let height = below.count();
        self.rows[index].span() == Some((0, 2))
            && width > 2
            && height > 1
            && has(width)
            && has(height)
    }

    /// Whether a row numbers the columns, and if so how.
    fn numbering(&self, index: usize, left: usize) -> Header {
        let row = &self.rows[index];
        let (count, has_corner) =
            (row.filled().count(), row.fields.get(left).is_none_or(|&corner| corner == EMPTY));
        let corner_is_word = !has_corner && self.is_word(row.fields[left]);
        let Some(first) = self.counts_from(row.filled().skip(corner_is_word.into())) else {
            return Header::None;
        };
        // Costs may run from 1 too, so there it takes a last number that is beyond the map's own.
        let is_beyond = || {
            let below = self.body(index + 1).flat_map(Row::filled);
            let mut seen = vec![false; self.names.len()];
            below.for_each(|field| seen[usize::from(field)] = true);
            let numbers = (0..)
                .zip(seen)
                .filter(|&(_, is_seen)| is_seen)
                .filter_map(|(field, _)| self.number(field));
            let (low, high) = numbers
                .fold((usize::MAX, 0), |(low, high), number| (low.min(number), high.max(number)));
            low == 0 && high + 2 < count && self.body(index + 1).count() > 1
        };
        match first {
            _ if has_corner || corner_is_word => {
                if count >= 2 && self.are_labels(index + 1, left) {
                    Header::WithCorner
                } else {
                    Header::None
                }
            }
            0 if count > 2 => Header::Full,
            1 if is_beyond() => Header::Full,
            _ => Header::None,
        }
    }

    /// Takes away all that is not the map, and says so where that could have been cells.
    pub(super) fn drop_headings(&mut self) -> Vec<String> {
        let mut notes = Vec::new();
        let Some(last) = self.rows.iter().rposition(|row| row.span().is_some()) else {
            return notes;
        };
        let left = self.rows[last / 2..]
            .iter()
            .rev()
            .filter_map(Row::span)
            .take(OPENING_LINES)
            .map(|span| span.0)
            .min()
            .unwrap_or(0);
        let (mut top, mut header) = (0, Header::None);
        for index in
            (0..last).filter(|&index| self.rows[index].span().is_some()).take(OPENING_LINES)
        {
            let row = &self.rows[index];
            let numbering = self.numbering(index, left);
            if numbering != Header::None {
                if numbering == Header::Full {
                    notes.push(format!("line {} was taken for the columns' numbers", row.line));
                }
                (top, header) = (index + 1, numbering);
                break;
            }
            header = match index {
                _ if self.is_words(index) => self.header_of(index, left),
                _ if self.is_size(index) => Header::None,
                _ => break,
            };
            top = index + 1;
        }
        let has_labels = header == Header::WithCorner || self.has_row_numbers(top, left, header);
        if has_labels && header != Header::WithCorner {
            notes.push("the first column was taken for the rows' numbers".to_owned());
        }
        self.rows.drain(..top);
        for row in self.rows.iter_mut().filter(|_| has_labels) {
            row.fields.drain(..row.fields.len().min(left + 1));
        }
        notes
    }

    /// What a row of words is to the columns below it.
    fn header_of(&self, index: usize, left: usize) -> Header {
        let row = &self.rows[index];
        let corner = row.fields.get(left).copied().unwrap_or(EMPTY);
        let width = self
            .body(index + 1)
            .filter_map(Row::span)
            .take(OPENING_LINES)
            .map(|span| span.1)
            .max()
            .unwrap_or(0);
        let headings = row.span().map_or(0, |span| span.1);
        let is_named = corner == EMPTY || CORNERS.contains(&&*self.name(corner).to_lowercase());
        match row.filled().count() {
            ..2 => Header::None,
            // R leaves the corner out.
            _ if (is_named || headings + 1 == width) && self.are_labels(index + 1, left) => {
                Header::WithCorner
            }
            _ => Header::Full,
        }
    }

    /// Whether the first column counts for too long to be costs, which no other column does.
    fn has_row_numbers(&self, top: usize, left: usize, header: Header) -> bool {
        let fewest = match (self.counts_from(self.column(top, left)), header) {
            (None, _) => return false,
            (Some(0), _) | (_, Header::Full) => 3,
            _ => 5,
        };
        let next = self.column(top, left + 1);
        next.clone().count() >= fewest
            && next.clone().any(|field| field != EMPTY)
            && self.counts_from(next).is_none()
    }
}
