use std::path::PathBuf;

use anyhow::{Context, Result};
use vereda::Choice;
use vereda_formats::{MapFormat, write_map};

use crate::destination::Destination;
use crate::input::Source;
use crate::output::{Output, warn};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The file to write. Its extension gives the format: txt, map, png or link; - prints plain text
    out: PathBuf,
}

#[derive(serde::Serialize)]
struct Report {
    file: String,
    width: usize,
    height: usize,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let map = arguments.source.load()?;
    let file = Destination::new(&arguments.out)?;
    let format = MapFormat::from_name(&file.extension("txt"));
    let format = format.with_context(|| {
        format!("cannot tell a format from {file}: end its name in .txt, .map, .png or .link")
    })?;
    file.save(&write_map(&map, format)?)?;
    if let Some(omission) = format.omission(&map) {
        warn(format_args!("note: {omission}"));
    }
    output.print(&Report {
        file: file.to_string(),
        width: map.grid.width(),
        height: map.grid.height(),
    })?;
    Ok(true)
}

impl std::fmt::Display for Report {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "wrote {}: {}×{} cells", self.file, self.width, self.height)
    }
}
