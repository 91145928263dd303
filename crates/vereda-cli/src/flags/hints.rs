//! How to read a map where its file leaves that open.

use std::path::{Path, PathBuf};

use anyhow::Result;
use vereda_formats::{Legend, Map, Opened, Reading, open_map};

use crate::input::read_file;
use crate::output::warn;

#[derive(clap::Args)]
pub struct Hints {
    /// What the file's symbols mean: wall, start, goal or a cost, as in '%=wall,P=start,*=1', where * is every other symbol
    #[arg(long, value_name = "SYMBOL=MEANING,…", allow_hyphen_values = true)]
    legend: Option<Legend>,
    /// Which of 0 and 1 is the wall. In a picture of several colours, 0 is the dark ones and 1 the light
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    walls: Option<u8>,
    /// A Tiled or LDtk layer that holds walls, by its name or its path; repeat the flag for several [default: the one named like collision or walls]
    #[arg(long, value_name = "NAME")]
    layer: Vec<String>,
    /// The level of an LDtk project
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// A picture, tileset, template or level that the map names, if it is not where the map says; repeat the flag for several
    #[arg(long, value_name = "FILE")]
    with: Vec<PathBuf>,
}

/// A flag as it is typed in a shell.
fn spell(flag: &str, value: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_/.".contains(letter);
    if !value.is_empty() && value.chars().all(is_plain) {
        format!("--{flag} {value}")
    } else {
        format!("--{flag} '{}'", value.replace('\'', r"'\''"))
    }
}

impl Hints {
    /// Only a grid has a legend, so one settles whether a file is a grid or an edge list.
    pub fn has_legend(&self) -> bool {
        self.legend.is_some()
    }

    /// Opens `file`, which was read from `path`, with the files that it names.
    pub fn open(&self, path: &Path, file: (&str, &[u8])) -> Result<Map> {
        let reading = Reading {
            legend: self.legend.clone().unwrap_or_default(),
            walls: self.walls,
            layers: self.layer.clone(),
            level: self.level.clone(),
        };
        let others = self.with.iter().map(|path| read_file(path)).collect::<Result<Vec<_>>>()?;
        let mut files = vec![file];
        files.extend(others.iter().map(|(name, bytes)| (&**name, &**bytes)));
        let beside = |named: &str| {
            let path = Path::new(".").join(path).with_file_name("").join(named);
            // Opening a pipe or a device could wait for ever.
            path.is_file().then(|| read_file(&path).ok()).flatten().map(|(_, bytes)| bytes)
        };
        let Opened { map, question, notes } = open_map(&files, &beside, &reading)?;
        let Some(map) = map else {
            let mut error = question.error(spell);
            if !question.missing.is_empty() {
                error.cause += ". Give a file that is missing with --with FILE";
            }
            return Err(error.into());
        };
        for note in notes {
            warn(format_args!("note: {note}"));
        }
        let symbols = question.table.map_or_default(|table| table.symbols);
        for (name, _) in &reading.legend.named {
            if !symbols.iter().any(|symbol| symbol.name == *name) {
                warn(format_args!(
                    "note: the legend names `{name}`, which {} lacks",
                    question.file
                ));
            }
        }
        Ok(map)
    }
}
