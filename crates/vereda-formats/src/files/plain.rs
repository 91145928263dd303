//! Plain text: rows of `.` free, `#` wall, `1`–`9` cost, `S` start and `G` goal.

use vereda::{End, Grid, Point};

use super::Map;
use super::error::Fault;
use super::lines::{Line, lines};

fn end_of(symbol: char) -> Option<End> {
    match symbol {
        'S' | 's' => Some(End::Start),
        'G' | 'g' => Some(End::Goal),
        _ => None,
    }
}

/// The `S` and the `G` met so far.
#[derive(Default)]
pub(super) struct Ends([Option<Point>; 2]);

impl Ends {
    #[inline]
    pub(super) fn note(&mut self, symbol: char, point: Point, line: usize) -> Result<(), Fault> {
        match end_of(symbol).and_then(|end| Some((end, self.0[end as usize].replace(point)?))) {
            Some((end, first)) => {
                Err(Fault::at(line, format!("a second {end} at {point}; the first is at {first}")))
            }
            None => Ok(()),
        }
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.0.into_iter().flatten()
    }

    pub(super) fn on(self, grid: Grid) -> Map {
        Map { start: self.0[0], goals: self.0[1].into_iter().collect(), ..grid.into() }
    }
}

pub(super) fn cell_of(symbol: char) -> Option<u8> {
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

pub(super) fn read(text: &str) -> Result<Map, Fault> {
    let titles = lines(text)
        .zip(lines(text).skip(1))
        .take_while(|(line, next)| is_title(line.text, next.text));
    let rows = lines(text).skip(titles.count());
    let first = rows.clone().next().ok_or_else(|| Fault::new("the file is empty"))?;
    let (width, height) = (first.text.chars().count(), rows.clone().count());
    Grid::check_size(width, height).map_err(Fault::new)?;

    let mut cells = Vec::new();
    let mut ends = Ends::default();
    for (Line { number, text }, y) in rows.zip(0..) {
        let before = cells.len();
        for (symbol, x) in text.chars().zip(0..) {
            cells.push(cell_of(symbol).ok_or_else(|| {
                let column = x + 1;
                Fault::at(number, format!("{symbol:?} in column {column} is not a cell: use . for ground, # for a wall, 1 to 9 for costs, S and G for the ends"))
            })?);
            ends.note(symbol, Point::new(x, y), number)?;
        }
        Fault::check_row(number, cells.len() - before, width)?;
    }
    Ok(ends.on(Grid::from_cells(width, height, cells).map_err(Fault::new)?))
}

/// Writes a map as plain text. An end is marked only on plain ground, since `S` and `G` cost 1.
///
/// ```
/// let grid = vereda::Grid::from_rows(&["..#", ".3."])?;
/// let text = vereda_formats::write_plain(&grid, Some((0, 0).into()), &[(2, 1).into()]);
/// assert_eq!(text, "S.#\n.3G\n");
/// # Ok::<(), vereda::Error>(())
/// ```
pub fn write_plain(grid: &Grid, start: Option<Point>, goals: &[Point]) -> String {
    let mut symbols: Vec<char> = grid.cells().iter().map(|&cell| Grid::symbol_of(cell)).collect();
    for (&end, symbol) in goals.iter().map(|goal| (goal, 'G')).chain(start.iter().zip(['S'])) {
        if grid.get(end) == Some(1) {
            symbols[end.y as usize * grid.width() + end.x as usize] = symbol;
        }
    }
    symbols.chunks(grid.width()).flat_map(|row| row.iter().chain(&['\n'])).collect()
}
