//! Splits a line into cells, round whatever is quoted.

use std::borrow::Cow;

use super::super::super::records::number_with;
use super::super::finite;

/// A semicolon comes before the comma, which may then be a decimal one.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

/// Each character that is outside quotes, and its offset. A quote opens only at the start of a word.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_quoted = false;
    let mut is_in_word = false;
    text.char_indices().filter(move |&(_, symbol)| {
        if symbol == '"' && (is_quoted || !is_in_word) {
            is_quoted = !is_quoted;
            return false;
        }
        is_in_word = !is_quoted && symbol.is_alphanumeric();
        !is_quoted
    })
}

/// Whether a quotation runs to the end of the line, so that a mark added there would be quoted.
pub(super) fn has_open_quote(text: &str) -> bool {
    text.contains('"') && find(&[text, "\n"].concat(), &['\n']).is_none()
}

/// The text on either side of the first unquoted `pattern`.
pub(super) fn split_once<'a>(text: &'a str, pattern: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = text
        .contains(pattern)
        .then(|| unquoted(text).find(|&(at, _)| text[at..].starts_with(pattern)))??;
    Some((text[..at].trim(), text[at + pattern.len()..].trim()))
}

/// The first unquoted character that is one of `marks`, and its offset.
pub(super) fn find(text: &str, marks: &[char]) -> Option<(usize, char)> {
    unquoted(text).find(|(_, symbol)| marks.contains(symbol))
}

/// The trimmed cells, still in their quotes. A blank as `separator` stands for any run of blanks.
pub(super) fn split(text: &str, separator: char) -> Vec<&str> {
    let is_blank = separator == ' ';
    let mut cells = Vec::new();
    let mut start = 0;
    for (at, symbol) in unquoted(text) {
        if symbol == separator || (is_blank && symbol.is_whitespace()) {
            cells.push(text[start..at].trim());
            start = at + symbol.len_utf8();
        }
    }
    cells.push(text[start..].trim());
    if is_blank {
        cells.retain(|cell| !matches!(*cell, "" | ":" | "="));
    }
    cells
}

/// What sets a line's cells apart. The comma of `A B 1,5` is a decimal one.
pub(super) fn separator_of(text: &str) -> char {
    let found =
        SEPARATORS.into_iter().find(|&mark| text.contains(mark) && find(text, &[mark]).is_some());
    let is_decimal = || {
        matches!(split(text, ' ')[..], [from, to, cost]
            if find(from, &[',']).or(find(to, &[','])).is_none() && !cost.starts_with(',') && is_number(cost))
    };
    found.filter(|&mark| mark != ',' || !text.contains(' ') || !is_decimal()).unwrap_or(' ')
}

/// A cell without its quotes, in which `""` is one quote.
pub(super) fn unquote(cell: &str) -> Cow<'_, str> {
    match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if inner.contains('"') => inner.replace("\"\"", "\"").into(),
        inner => inner.unwrap_or(cell).into(),
    }
}

pub(in super::super) fn fields_of(text: &str) -> Vec<Cow<'_, str>> {
    split(text.trim_end_matches(SEPARATORS), separator_of(text)).into_iter().map(unquote).collect()
}

/// The cell's value if the decimal mark is the point, and its value if that is the comma.
pub(super) fn readings(cell: &str) -> [Option<f64>; 2] {
    let cell = cell.trim_matches(['"', '(', ')', '[', ']', ' ']);
    match finite(cell) {
        Some(number) if !cell.contains('.') => [Some(number); 2],
        // Only a point before exactly three digits can set off thousands.
        Some(number) if cell.rsplit('.').next().is_some_and(|last| last.len() != 3) => {
            [Some(number), None]
        }
        _ => ['.', ','].map(|mark| number_with(cell, mark)),
    }
}

pub(super) fn is_number(cell: &str) -> bool {
    readings(cell) != [None; 2]
}
