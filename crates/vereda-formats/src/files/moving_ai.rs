//! Moving AI's `.map`: a header of `type`, `height`, `width` and `map`, then the rows.

use vereda::Grid;

use super::draft::{Draft, tabulate_text};
use super::error::Fault;
use super::lines::{Line, excerpt, lines};
use crate::Meaning;

/// A header line's word, in lower case, and the one value after it.
fn field(line: &str) -> Option<(String, &str)> {
    let mut words = line.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty());
    let (word, value) = (words.next()?.to_ascii_lowercase(), words.next()?);
    (matches!(&*word, "type" | "height" | "width") && words.next().is_none())
        .then_some((word, value))
}

pub(super) fn is_header(line: &str) -> bool {
    field(line).is_some()
}

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    let mut lines = lines(text).skip_while(|line| !is_header(line.text));
    let (width, height) = read_header(&mut lines)?;
    let rows: Vec<Line> = lines.take(height + 1).collect();
    for (index, &Line { number, text }) in rows.iter().enumerate() {
        let found = text.chars().count();
        let cause = if index == height {
            format!("the header says height {height}, but there are more rows")
        } else if found != width {
            format!("this row has {found} cells, but the header says width {width}")
        } else if index + 1 == rows.len() && rows.len() < height {
            format!("the header says height {height}, but the file ends after row {}", rows.len())
        } else {
            continue;
        };
        return Err(Fault::at(number, cause));
    }
    if rows.is_empty() {
        return Err(Fault::new(format!("the header says height {height}, but no rows follow it")));
    }
    let mut table = tabulate_text(width, height, rows.iter().flat_map(|row| row.text.chars()))?;
    let meaning = |name: &str| match &*name.to_ascii_uppercase() {
        "." | "G" | "S" | "E" => Some(Meaning::GROUND),
        "@" | "O" | "T" | "W" => Some(Meaning::Wall),
        _ => None,
    };
    // Where letters stand for terrain, the usual ones may do so too.
    let is_letter = |name: &str| name.len() == 1 && name.starts_with(char::is_alphabetic);
    let has_terrain = table
        .symbols
        .iter()
        .any(|symbol| is_letter(&symbol.name) && meaning(&symbol.name).is_none());
    for symbol in &mut table.symbols {
        symbol.settle(meaning(&symbol.name));
        symbol.is_settled &= !(has_terrain && is_letter(&symbol.name));
    }
    Ok(table.into())
}

/// Reads up to and including the line `map`, and returns the width and height.
fn read_header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<(usize, usize), Fault> {
    let (mut width, mut height) = (None, None);
    for Line { number, text } in lines {
        if text.eq_ignore_ascii_case("map") {
            let missing = |word| Fault::at(number, format!("the header has no {word}"));
            return Ok((
                width.ok_or_else(|| missing("width"))?,
                height.ok_or_else(|| missing("height"))?,
            ));
        }
        let Some((word, value)) = field(text) else {
            return Err(Fault::at(
                number,
                format!("expected `map` to end the header, found `{}`", excerpt(text)),
            ));
        };
        let side = match &*word {
            "width" => &mut width,
            "height" => &mut height,
            _ => continue,
        };
        let not_a_size = |_| {
            Fault::at(number, format!("the {word} `{}` is not a size in cells", excerpt(value)))
        };
        *side = Some(value.parse().map_err(not_a_size)?);
        if let (Some(width), Some(height)) = (width, height) {
            Grid::check_size(width, height).map_err(|error| Fault::at(number, error))?;
        }
    }
    Err(Fault::new("the file ends inside its header, before the line `map`"))
}
