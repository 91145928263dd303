//! Moving AI's `.map`: a header of `type`, `height`, `width` and `map`, then the rows.

use vereda::{Grid, WALL};

use super::error::Fault;
use super::lines::{Line, excerpt, lines};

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

pub(super) fn read(text: &str) -> Result<Grid, Fault> {
    let mut lines = lines(text).skip_while(|line| !is_header(line.text));
    let (width, height) = read_header(&mut lines)?;
    let mut cells = Vec::new();
    let mut last_line = 0;
    for Line { number, text } in lines {
        if cells.len() == width * height {
            return Err(Fault::at(
                number,
                format!("the header says height {height}, but there are more rows"),
            ));
        }
        let found = text.chars().count();
        if found != width {
            return Err(Fault::at(
                number,
                format!("this row has {found} cells, but the header says width {width}"),
            ));
        }
        for (symbol, column) in text.chars().zip(1..) {
            cells.push(match symbol.to_ascii_uppercase() {
                '.' | 'G' | 'S' => 1,
                '@' | 'O' | 'T' | 'W' => WALL,
                _ => {
                    let cause = format!("{symbol:?} in column {column} is not a Moving AI cell: use . G S for ground and @ O T W for walls");
                    return Err(Fault::at(number, cause));
                }
            });
        }
        last_line = number;
    }
    match cells.len() / width {
        0 => Err(Fault::new(format!("the header says height {height}, but no rows follow it"))),
        rows if rows < height => Err(Fault::at(
            last_line,
            format!("the header says height {height}, but the file ends after row {rows}"),
        )),
        _ => Grid::from_cells(width, height, cells).map_err(Fault::new),
    }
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
