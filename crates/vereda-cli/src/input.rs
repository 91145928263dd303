//! Reads what the command line names: a file, standard input or a share link.

use std::fs::File;
use std::io::{Read, stdin};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use same_file::Handle;
use serde::de::DeserializeOwned;
use vereda_formats::link::{Envelope, looks_like_link};
use vereda_formats::{MAX_FILE_BYTES, Map, Reading, Scene, check_file_size, read_map_as};

use crate::destination::protect;

/// A file's bytes, or standard input's for `-`, and its name for messages.
pub fn read_file(path: &Path) -> Result<(String, Vec<u8>)> {
    let (name, source): (_, Box<dyn Read>) = if path == "-" {
        protect(Handle::stdin());
        ("standard input".to_owned(), Box::new(stdin()))
    } else {
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        protect(file.try_clone().and_then(Handle::from_file));
        check_file_size(&name, file.metadata()?.len())?;
        (name, Box::new(file))
    };
    // One byte more than the limit is enough for the reader to refuse an endless stream.
    let mut bytes = Vec::new();
    source
        .take(MAX_FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    Ok((name, bytes))
}

/// How to read a map where its file leaves that open.
#[derive(clap::Args)]
struct Hints {
    /// In a CSV of only 0 and 1: which of them is the wall
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    walls: Option<u8>,
    /// In a Tiled map: the layer whose tiles are walls [default: the one named like collision or walls]
    #[arg(long, value_name = "NAME", conflicts_with = "walls")]
    layer: Option<String>,
}

/// The map of a command that needs one.
#[derive(clap::Args)]
pub struct Source {
    /// A map file, a share link, or - for standard input
    map: PathBuf,
    #[command(flatten)]
    hints: Hints,
}

/// The map of a command that can make its own.
#[derive(clap::Args)]
pub struct OtherMap {
    /// A map file or a share link, in place of a generated map
    #[arg(long)]
    map: Option<PathBuf>,
    #[command(flatten)]
    hints: Hints,
}

impl Source {
    pub fn load(&self) -> Result<Map> {
        self.hints.load(&self.map)
    }
}

impl OtherMap {
    pub fn load(&self) -> Result<Option<Map>> {
        self.map.as_ref().map(|map| self.hints.load(map)).transpose()
    }
}

impl Hints {
    fn load(&self, map: &Path) -> Result<Map> {
        let text = map.to_string_lossy();
        let is_link = text.starts_with('#')
            || text.contains("://")
            || (looks_like_link(&text) && text.contains(".explore."))
            || Envelope::parse(&text).is_ok();
        if is_link && !map.exists() {
            return Ok(Scene::from_link(&text)?.into());
        }
        let (name, bytes) = read_file(map)?;
        let reading = self.walls.map(Reading::Walls).or(self.layer.clone().map(Reading::Layer));
        read_map_as(&name, &bytes, &reading.unwrap_or_default()).map_err(|error| {
            match error.readings.first() {
                Some(Reading::Walls(_)) => {
                    anyhow!("{error}: say which with --walls 0 or --walls 1")
                }
                Some(_) => anyhow!("{error}: pick one with --layer NAME"),
                None => error.into(),
            }
        })
    }
}

/// An error names the field that it is in.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let (name, bytes) = read_file(path)?;
    check_file_size(&name, bytes.len() as u64)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut reader = serde_json::Deserializer::from_str(&text);
    let value = serde_path_to_error::deserialize(&mut reader).context(name.clone())?;
    reader.end().context(name)?;
    Ok(value)
}
