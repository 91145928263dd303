//! Reads what the command line names: a file, standard input or a share link.

use std::fs::File;
use std::io::{Read, stdin};
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use vereda_formats::{MAX_FILE_BYTES, Map, Scene, check_file_size, read_map};

/// A file's bytes, or standard input's for `-`, and its name for messages.
pub fn read_file(path: &Path) -> Result<(String, Vec<u8>)> {
    let (name, source): (_, Box<dyn Read>) = if path == "-" {
        ("standard input".to_owned(), Box::new(stdin()))
    } else {
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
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

pub fn load_map(source: &Path) -> Result<Map> {
    let text = source.to_string_lossy();
    if (text.contains("#v") || text.contains("://")) && !source.exists() {
        return Ok(Scene::from_link(&text)?.into());
    }
    let (name, bytes) = read_file(source)?;
    Ok(read_map(&name, &bytes)?)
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
