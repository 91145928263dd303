//! What a map's file leaves open, and the answer to that.

use serde::{Deserialize, Serialize};

use crate::{Legend, Table};

/// Settles what a file leaves open. A kind of file ignores the fields that do not concern it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// It goes before the file's own convention.
    pub legend: Legend,
    /// In a table of numbers, 0 makes 0 the wall and the others costs, and 1 makes 1 the wall and 0
    /// ground. In a picture of several colours, 0 makes the dark ones walls, and 1 the light ones.
    pub walls: Option<u8>,
    /// The Tiled or LDtk layers that hold the walls, each by its path or its name.
    pub layers: Vec<String>,
    /// The LDtk level.
    pub level: Option<String>,
}

/// A layer or a level of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// What a [`Reading`] calls it. No other has the same.
    pub name: String,
    /// Whether the table was made from it.
    pub is_picked: bool,
}

/// How a file was read, and all that can be changed about that.
///
/// ```
/// use vereda_formats::{Reading, open_files};
///
/// let files = [("a.csv", &b"0,0,1"[..])];
/// let mut question = open_files(&files, &Reading::default())?.question;
/// assert!(question.cause.is_some());
/// question.table.as_mut().unwrap().apply(&"0=2,1=wall".parse()?);
/// assert_eq!(open_files(&files, &question.answer())?.map.unwrap().grid.to_string(), "22#\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The name of the map's file.
    pub file: String,
    /// Why the map needs an answer before it opens. None if it opened.
    pub cause: Option<String>,
    /// None if the cells are in a missing file, or need no legend, as in a link.
    pub table: Option<Table>,
    /// Its levels, of which one is picked.
    pub levels: Vec<Part>,
    /// Its layers, of which any may be picked.
    pub layers: Vec<Part>,
    /// The files that it names, and that were not found.
    pub missing: Vec<String>,
    /// What it was read with.
    pub reading: Reading,
}

fn picked(parts: &[Part]) -> impl Iterator<Item = String> {
    parts.iter().filter(|part| part.is_picked).map(|part| part.name.clone())
}

impl Question {
    /// The reading that accepts the table as it now stands.
    pub fn answer(&self) -> Reading {
        Reading {
            legend: self.table.as_ref().map_or_default(Table::legend),
            level: picked(&self.levels).next(),
            ..self.reading.clone()
        }
    }

    /// The reading that picks one layer more, or one less. It has no legend, since the symbols change.
    pub fn with_layer(&self, name: &str, is_picked: bool) -> Reading {
        let others = picked(&self.layers).filter(|other| other != name);
        Reading {
            layers: others.chain(is_picked.then(|| name.to_owned())).collect(),
            level: picked(&self.levels).next(),
            ..Reading::default()
        }
    }

    /// The reading that picks another level.
    pub fn with_level(&self, name: &str) -> Reading {
        Reading { level: Some(name.to_owned()), ..self.reading.clone() }
    }
}
