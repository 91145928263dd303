//! Tells a file's kind from its content, and hands it to that kind's reader.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::error::Fault;
use super::lines::{decode, excerpt, lines};
use super::{
    FileError, Map, check_file_size, image, letters, moving_ai, native, plain, scenario, table,
    tiled,
};
use crate::{Scene, link};

/// Enough to get past a title.
const OPENING_LINES: usize = 20;

/// Settles what a file leaves open. A kind of file that it does not concern ignores it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    /// As the file itself suggests.
    #[default]
    Usual,
    /// In a table of only 0 and 1, this number is the wall.
    Walls(u8),
    /// The tiles of this Tiled layer are the walls.
    Layer(String),
}

impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usual => formatter.write_str("As usual"),
            Self::Walls(number) => write!(formatter, "{number} is a wall"),
            Self::Layer(name) => write!(formatter, "Layer “{}”", excerpt(name)),
        }
    }
}

/// Reads a map of any kind, told from its content. `file` is only for messages.
///
/// ```
/// let bytes = b"type octile\nheight 2\nwidth 3\nmap\n.@.\n..\n";
/// let error = vereda_formats::read_map("den.map", bytes).unwrap_err();
/// assert_eq!(error.to_string(), "den.map, line 6: this row has 2 cells, but the header says width 3");
/// ```
///
/// # Errors
/// The file is malformed, ambiguous or past a limit. The error names the line and the cause.
pub fn read_map(file: &str, bytes: &[u8]) -> Result<Map, FileError> {
    read_map_as(file, bytes, &Reading::Usual)
}

/// Like [`read_map`], for a file that can be read in several ways.
///
/// ```
/// use vereda_formats::{Reading, read_map, read_map_as};
///
/// assert_eq!(read_map("a.csv", b"0,1").unwrap_err().readings, [Reading::Walls(0), Reading::Walls(1)]);
/// assert_eq!(read_map_as("a.csv", b"0,1", &Reading::Walls(1))?.grid.to_string(), ".#\n");
/// # Ok::<(), vereda_formats::FileError>(())
/// ```
///
/// # Errors
/// As for [`read_map`].
pub fn read_map_as(file: &str, bytes: &[u8], reading: &Reading) -> Result<Map, FileError> {
    check_file_size(file, bytes.len() as u64)?;
    let map = match image::format_of(bytes) {
        Some(format) => image::read(bytes, format).map(Map::from),
        None => read_text(&decode(bytes), reading),
    };
    map.map_err(|fault| fault.in_file(file))
}

fn opening(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).take(OPENING_LINES).map(|line| line.text)
}

/// The share link that a file holds, whatever its mode.
///
/// ```
/// assert_eq!(vereda_formats::find_link(b"Look:\n#v1.board.AA.0\n").unwrap(), "#v1.board.AA.0");
/// ```
pub fn find_link(bytes: &[u8]) -> Option<String> {
    let text = image::format_of(bytes).is_none().then(|| decode(bytes))?;
    opening(&text).find(|line| link::looks_like_link(line)).map(str::to_owned)
}

/// Whether a file is for [`super::read_scenario`].
///
/// ```
/// assert!(vereda_formats::is_scenario(b"version 1\n0 a.map 4 4 0 0 3 0 3\n"));
/// ```
pub fn is_scenario(bytes: &[u8]) -> bool {
    image::format_of(bytes).is_none() && opening(&decode(bytes)).any(scenario::is_header)
}

fn read_text(text: &str, reading: &Reading) -> Result<Map, Fault> {
    if text.contains('\0') {
        return Err(Fault::new(
            "this is not text, a PNG or a PGM, so it is no map that Vereda reads",
        ));
    } else if text.trim_start().starts_with('<') {
        return tiled::read(text, reading);
    } else if text.trim_start().starts_with('{') && text.contains(native::FORMAT) {
        return native::read(text);
    }
    for line in opening(text) {
        if link::looks_like_link(line) {
            return Scene::from_link(line).map(Map::from).map_err(Fault::new);
        } else if moving_ai::is_header(line) {
            return moving_ai::read(text).map(Map::from);
        } else if scenario::is_header(line) {
            return Err(Fault::new("this is a scenario, not a map"));
        }
    }
    // By the later lines, since the first may be a title.
    let sample = opening(text).skip(opening(text).count() / 2);
    if let Some(separator) = sample.clone().find_map(table::separator_of) {
        table::read(text, separator, reading)
    } else if sample.clone().any(letters::is_row) {
        letters::read(text)
    } else {
        plain::read(text)
    }
}
