//! RTS level text: rows of letters with no header.

use vereda::{Grid, WALL};

use super::Map;
use super::error::Fault;
use super::lines::{Line, lines};

fn cell_of(symbol: char) -> Option<u8> {
    match symbol.to_ascii_uppercase() {
        'T' | 'U' | 'A' | 'B' | 'C' => Some(1),
        'O' | 'E' | 'Y' | 'Z' | 'R' | 'W' => Some(WALL),
        _ => None,
    }
}

/// Whether a line is mostly this format's letters.
pub(super) fn is_row(line: &str) -> bool {
    let known = line.chars().filter(|&symbol| cell_of(symbol).is_some()).count();
    known * 3 > line.len() * 2 && !line.contains(' ')
}

pub(super) fn read(text: &str) -> Result<Map, Fault> {
    // A row with a slip in it is no title, since it is as long as the next.
    let is_title = |(line, next): &(Line, Line)| {
        let is_foreign = line.text.chars().any(|symbol| cell_of(symbol).is_none());
        is_foreign && (line.text.len() != next.text.len() || !is_row(line.text))
    };
    let rows = lines(text).skip(lines(text).zip(lines(text).skip(1)).take_while(is_title).count());
    let width = rows.clone().next().map_or(0, |row| row.text.chars().count());
    let height = rows.clone().count();
    Grid::check_size(width, height).map_err(Fault::new)?;
    let (mut cells, mut letters) = (Vec::new(), Vec::new());
    for Line { number, text } in rows {
        for (symbol, column) in text.chars().zip(1..) {
            let cause = || {
                format!(
                    "{symbol:?} in column {column} is not a cell of an RTS level: use T U A B C for ground and O E Y Z R W for walls"
                )
            };
            cells.push(cell_of(symbol).ok_or_else(|| Fault::at(number, cause()))?);
        }
        Fault::check_row(number, text.len(), width)?;
        letters.extend(text.bytes().map(|letter| letter.to_ascii_uppercase()));
    }
    Ok(Map { letters, ..Grid::from_cells(width, height, cells).map_err(Fault::new)?.into() })
}
