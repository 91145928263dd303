//! Plain text: rows of `.` free, `#` wall, `1`–`9` cost, `S` start and `G` goal.

use vereda::{End, Grid, Point};

use crate::Map;
use crate::error::Fault;
use crate::lines::{Line, lines};

fn end_of(symbol: char) -> Option<End> {
    match symbol {
        'S' | 's' => Some(End::Start),
        'G' | 'g' => Some(End::Goal),
        _ => None,
    }
}

fn cell_of(symbol: char) -> Option<u8> {
    Grid::cell_of(symbol).or(end_of(symbol).map(|_| 1))
}

/// Words above the map. A row with a slip in it is no title, since its other symbols are cells and
/// it is as long as the next row.
fn is_title(line: &str, next: &str) -> bool {
    let in_word = |pair: &[char]| {
        pair.iter().all(|&symbol| symbol.is_alphabetic() && cell_of(symbol).is_none())
    };
    let symbols: Vec<char> = line.chars().take(200).collect();
    let has_word = symbols.windows(2).any(in_word);
    has_word && (line.contains(' ') || line.chars().count() != next.chars().count())
}

/// Whether a row has a space or tab after each cell, as when it is typed to look square.
fn is_spaced(row: &str) -> bool {
    let mut symbols = row.chars();
    std::iter::from_fn(|| symbols.nth(1)).all(char::is_whitespace)
}

pub(crate) fn read(text: &str) -> Result<Map, Fault> {
    let titles = lines(text)
        .zip(lines(text).skip(1))
        .take_while(|(line, next)| is_title(line.text, next.text));
    let rows = lines(text).skip(titles.count());
    let spacing = if rows.clone().all(|row| is_spaced(row.text)) { 2 } else { 1 };
    let symbols = |row: &str| row.chars().step_by(spacing).count();
    let first = rows.clone().next().ok_or_else(|| Fault::new("the file is empty"))?;
    let (width, height) = (symbols(first.text), rows.clone().count());
    Grid::check_size(width, height).map_err(Fault::new)?;

    let mut cells = Vec::new();
    let mut ends: [Option<Point>; 2] = [None; 2];
    for (Line { number, text }, y) in rows.zip(0..) {
        let before = cells.len();
        for (symbol, x) in text.chars().step_by(spacing).zip(0..) {
            cells.push(cell_of(symbol).ok_or_else(|| {
                let column = x as usize * spacing + 1;
                Fault::at(number, format!("{symbol:?} in column {column} is not a cell: use . for ground, # for a wall, 1 to 9 for costs, S and G for the ends"))
            })?);
            if let Some(end) = end_of(symbol)
                && let Some(first) = ends[end as usize].replace(Point::new(x, y))
            {
                return Err(Fault::at(
                    number,
                    format!("a second {end} at ({x}, {y}); the first is at {first}"),
                ));
            }
        }
        let found = cells.len() - before;
        if found != width {
            return Err(Fault::at(
                number,
                format!("this row has {found} cells, but the first row has {width}"),
            ));
        }
    }
    let [start, goal] = ends;
    Ok(Map { start, goal, ..Grid::from_cells(width, height, cells).map_err(Fault::new)?.into() })
}

/// Writes a map as plain text. An end is marked only on plain ground, since `S` and `G` cost 1.
///
/// ```
/// let grid = vereda::Grid::from_rows(&["..#", ".3."])?;
/// let text = vereda_formats::write_plain(&grid, Some(((0, 0).into(), (2, 1).into())));
/// assert_eq!(text, "S.#\n.3G\n");
/// # Ok::<(), vereda::Error>(())
/// ```
pub fn write_plain(grid: &Grid, ends: Option<(Point, Point)>) -> String {
    let mut text = grid.to_string();
    for (end, symbol) in ends.into_iter().flat_map(|(start, goal)| [(goal, "G"), (start, "S")]) {
        if grid.get(end) == Some(1) {
            let offset = end.y as usize * (grid.width() + 1) + end.x as usize;
            text.replace_range(offset..=offset, symbol);
        }
    }
    text
}
