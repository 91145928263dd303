//! Reads a file or standard input, up to its limit.

use std::fs::File;
use std::io::{Read, stdin};
use std::path::Path;

use anyhow::{Context, Result};
use same_file::Handle;
use serde::de::DeserializeOwned;
use vereda_formats::{
    MAX_FILE_BYTES, MAX_GRAPH_FILE_BYTES, check_file_size, check_graph_file_size, read_text,
};

use crate::destination::protect;

/// Enough of a file to tell whether it is a graph.
const OPENING_BYTES: u64 = 1 << 16;

/// A file's bytes, or standard input's for `-`, and its name for messages.
pub fn read_file(path: &Path) -> Result<(String, Vec<u8>)> {
    read_file_or_graph(path, |_, _| false)
}

/// The same, with a graph's higher limit if `is_graph` holds for the file's name and its opening.
pub fn read_file_or_graph(
    path: &Path,
    is_graph: impl FnOnce(&str, &[u8]) -> bool,
) -> Result<(String, Vec<u8>)> {
    let (name, size, mut source): (_, _, Box<dyn Read>) = if path == "-" {
        protect(Handle::stdin());
        ("standard input".to_owned(), 0, Box::new(stdin()))
    } else {
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        protect(file.try_clone().and_then(Handle::from_file));
        (name, file.metadata()?.len(), Box::new(file))
    };
    let mut read_up_to = |length: u64, bytes: &mut Vec<u8>| {
        let mut rest = source.by_ref().take(length - bytes.len() as u64);
        rest.read_to_end(bytes).with_context(|| format!("cannot read {name}"))
    };
    let mut bytes = Vec::new();
    if (read_up_to(OPENING_BYTES, &mut bytes)? as u64) < OPENING_BYTES {
        return Ok((name, bytes));
    }
    let limit = if is_graph(&name, &bytes) {
        check_graph_file_size(&name, size)?;
        MAX_GRAPH_FILE_BYTES
    } else {
        check_file_size(&name, size)?;
        MAX_FILE_BYTES
    };
    bytes.reserve_exact(size as usize);
    // One byte more than the limit is enough for the reader to refuse an endless stream.
    read_up_to(limit + 1, &mut bytes)?;
    Ok((name, bytes))
}

/// An error names the field that it is in.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let (name, bytes) = read_file(path)?;
    let text = read_text(&name, &bytes)?;
    let mut reader = serde_json::Deserializer::from_str(&text);
    let value = serde_path_to_error::deserialize(&mut reader).context(name.clone())?;
    reader.end().context(name)?;
    Ok(value)
}
