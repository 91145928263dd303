//! Text with a character a cell: Vereda's plain text, mazes, Pac-Man layouts and RTS levels.

use std::iter::repeat;

use vereda::{Grid, MAX_SIDE, Point};

use super::draft::{Draft, count_of, suggest_walls, tabulate_text};
use super::error::Fault;
use super::lines::{Line, OPENING_LINES, untrimmed};
use super::{foreign, numbers};
use crate::{Meaning, Reading, Symbol};

/// What a symbol of Vereda's own plain text means.
fn meaning_of(name: &str) -> Option<Meaning> {
    match name.as_bytes() {
        b"#" => Some(Meaning::Wall),
        b"." => Some(Meaning::GROUND),
        b"S" | b"s" => Some(Meaning::Start),
        b"G" | b"g" => Some(Meaning::Goal),
        &[digit @ b'1'..=b'9'] => Some(Meaning::Ground((digit - b'0').into())),
        _ => None,
    }
}

pub(super) fn is_cell(name: &str) -> bool {
    meaning_of(name).is_some()
}

fn level_meaning(name: &str) -> Option<Meaning> {
    match &*name.to_ascii_uppercase() {
        "T" | "U" | "A" | "B" | "C" => Some(Meaning::GROUND),
        "O" | "E" | "Y" | "Z" | "R" | "W" => Some(Meaning::Wall),
        _ => None,
    }
}

/// Whether these are the letters of an RTS level, which always has some plain or shaded ground.
fn is_level(symbols: &[Symbol]) -> bool {
    symbols.iter().all(|symbol| level_meaning(&symbol.name).is_some())
        && symbols.iter().any(|symbol| matches!(&*symbol.name, "T" | "U" | "t" | "u"))
}

/// Settles the symbols that mazes agree on.
pub(super) fn settle_maze(symbols: &mut [Symbol]) {
    let count = |name: &str| count_of(symbols, name).max(count_of(symbols, &name.to_lowercase()));
    let (has_hashes, has_percents) = (count("#") > 0, count("%") > 0);
    let is_pac_man = has_percents && !has_hashes && count_of(symbols, "P") == 1;
    // With no wall or ground beside them, letters are more likely the names of nodes.
    let is_maze = has_hashes || has_percents || count(".") > 0;
    let has_exit = is_maze && count("S") == 1 && count("G") == 0;
    let goes_from_a_to_b = is_maze && ["S", "G", "E", "A", "B"].map(count) == [0, 0, 0, 1, 1];
    for symbol in symbols {
        symbol.settle(match &*symbol.name.to_ascii_uppercase() {
            "%" if !has_hashes => Some(Meaning::Wall),
            _ if is_pac_man && symbol.name == "P" => Some(Meaning::Start),
            "." if is_pac_man => Some(Meaning::Goal),
            _ if is_pac_man => Some(Meaning::GROUND),
            "SPACE" if has_hashes || has_percents => Some(Meaning::GROUND),
            "E" if has_exit => Some(Meaning::Goal),
            "A" if goes_from_a_to_b => Some(Meaning::Start),
            "B" if goes_from_a_to_b => Some(Meaning::Goal),
            name => meaning_of(name),
        });
    }
}

fn length(line: &Line) -> usize {
    line.text.trim().chars().count()
}

/// How many lines of words stand above the map. A row with a slip in it is no title,
/// since its other symbols are cells and it is as long as the next row.
fn count_titles(lines: &[Line]) -> usize {
    let lower = &lines[lines.len().div_ceil(2)..];
    let mut cells: Vec<char> =
        lower.iter().rev().take(OPENING_LINES).flat_map(|line| line.text.chars()).collect();
    cells.extend("SsGg".chars());
    cells.sort_unstable();
    let is_new = |symbol: &char| symbol.is_alphabetic() && cells.binary_search(symbol).is_err();
    let is_title = |index: usize| {
        let (line, next) = (&lines[index], &lines[index + 1]);
        let symbols: Vec<char> = line.text.chars().take(200).collect();
        let has_word = symbols.split(|symbol| !symbol.is_alphabetic()).any(|word| {
            let mut new = word.iter().filter(|symbol| is_new(symbol));
            new.next().is_some_and(|first| new.any(|other| other != first))
        });
        let is_unlike = line.text.trim().contains(' ') || length(line) != length(next);
        has_word && is_unlike
    };
    (0..lines.len().saturating_sub(1)).take_while(|&index| is_title(index)).count()
}

/// The lines without those above and below the map that hold a few numbers, such as its size or
/// its ends. One number alone could be a short row of costs, unless it is the size or the map has blanks.
fn without_figures<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let middle = &lines[lines.len() / 2];
    let has_blanks = lines.iter().any(|line| line.text.trim().contains(' '));
    let is_figures = |line: &&Line| {
        let words = line.text.split([' ', '\t', ',', 'x']).filter(|word| !word.is_empty());
        let numbers: Option<Vec<usize>> = words.take(7).map(|word| word.parse().ok()).collect();
        match numbers.as_deref() {
            Some(&[one]) if length(line) != length(middle) => {
                has_blanks || one == length(middle) || one + 1 == lines.len()
            }
            Some(numbers) => {
                (2..7).contains(&numbers.len()) && line.text.trim().contains([' ', '\t', ','])
            }
            None => false,
        }
    };
    let (upper, lower) = (&lines[..lines.len() / 2], &lines[lines.len() / 2 + 1..]);
    let below = lower.iter().rev().take_while(is_figures).count();
    &lines[upper.iter().take_while(is_figures).count()..lines.len() - below]
}

/// The rows of a map that has no blanks in it, which must all be of one length.
fn solid_rows<'a>(lines: &[Line<'a>]) -> Result<Vec<&'a str>, Fault> {
    let width = length(&lines[0]);
    lines.iter().try_for_each(|line| Fault::check_row(line.number, length(line), width))?;
    Ok(lines.iter().map(|line| line.text.trim()).collect())
}

/// The rows of a map whose blanks are cells, less the indent that they share. A blank line
/// among them is a row only if it is as wide as the map.
fn spaced_rows<'a>(text: &'a str, filled: &[Line<'a>]) -> Vec<&'a str> {
    let indent =
        |line: &Line| line.text.chars().take_while(|symbol| symbol.is_whitespace()).count();
    let margin = filled.iter().map(indent).min().unwrap_or_default();
    let width = filled.iter().map(|line| indent(line) + length(line)).max().unwrap_or_default();
    let span = filled[0].number..=filled[filled.len() - 1].number;
    let is_row =
        |line: &Line| span.contains(&line.number) && (length(line) > 0 || indent(line) == width);
    let cut = |line: Line<'a>| {
        let start = line.text.char_indices().nth(margin).map_or(0, |(start, _)| start);
        line.text[start..].trim_end()
    };
    untrimmed(text).filter(is_row).map(cut).take(MAX_SIDE + 1).collect()
}

/// In prose no two characters stand out, as a map's wall and ground do.
fn is_prose(symbols: &[Symbol]) -> bool {
    let counts = symbols.iter().filter(|symbol| symbol.name != "space").map(|symbol| symbol.count);
    symbols.len() > 12 && counts.clone().take(2).sum::<u32>() * 5 < counts.sum::<u32>() * 2
}

pub(super) fn read(text: &str, reading: &Reading) -> Result<Draft, Fault> {
    let filled = untrimmed(text).filter(|line| !line.text.trim().is_empty());
    let filled: Vec<Line> = filled.take(MAX_SIDE + OPENING_LINES).collect();
    if filled.is_empty() {
        return Err(Fault::new("the file is empty"));
    } else if filled.len() == MAX_SIDE + OPENING_LINES {
        return Err(Fault::new(format!("the map is too large: the limit is {MAX_SIDE} rows")));
    }
    // Before any line is taken apart, since that takes more memory than its text.
    filled.iter().try_for_each(|line| Grid::check_size(length(line), 1))?;
    let untitled = &filled[count_titles(&filled)..];
    let filled = without_figures(untitled);
    let notes = Vec::from_iter(
        (filled.len() < untitled.len())
            .then(|| "the lines of numbers round the map were left out".to_owned()),
    );
    let has_blanks = filled.iter().any(|line| line.text.trim().contains(char::is_whitespace));
    let rows = if has_blanks { spaced_rows(text, filled) } else { solid_rows(filled)? };
    // A blank after every cell only makes the cells look square.
    let is_stretched = |row: &&str| row.chars().skip(1).step_by(2).all(|symbol| symbol == ' ');
    let step = if has_blanks && rows.iter().all(is_stretched) { 2 } else { 1 };
    let width = rows.iter().map(|row| row.chars().count().div_ceil(step)).max().unwrap_or(0);
    let cells =
        rows.iter().flat_map(|row| row.chars().step_by(step).chain(repeat(' ')).take(width));
    let mut table = tabulate_text(width, rows.len(), cells)?;

    let symbols = &mut table.symbols;
    let is_level = is_level(symbols);
    let mut cause = None;
    if is_level {
        for symbol in symbols {
            symbol.settle(level_meaning(&symbol.name));
        }
    } else if has_blanks && is_prose(symbols) && reading.legend.others.is_none() {
        return Err(foreign::other_text());
    } else if count_of(symbols, "0") > 0 && count_of(symbols, "#") + count_of(symbols, "%") == 0 {
        cause = numbers::settle(&mut table, reading, width == 1);
    } else {
        settle_maze(symbols);
    }
    suggest_walls(&mut table);
    Ok(Draft { cause, notes, is_level, ..table.into() })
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
