use std::path::PathBuf;

use anyhow::{Context, Result};
use vereda::Choice;
use vereda_formats::{MapFormat, write_map};

use crate::input::Source;
use crate::output::{Output, extension, save};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The file to write. Its extension gives the format: txt, map, png or link
    out: PathBuf,
}

#[derive(serde::Serialize)]
struct Report {
    file: String,
    width: usize,
    height: usize,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let file = arguments.out.display().to_string();
    let format = MapFormat::from_name(&extension(&arguments.out));
    let format = format.with_context(|| {
        format!("cannot tell a format from {file}: end its name in .txt, .map, .png or .link")
    })?;
    let map = arguments.source.load()?;
    save(&arguments.out, &write_map(&map, format)?)?;
    output.print(&Report { file, width: map.grid.width(), height: map.grid.height() })?;
    Ok(true)
}

impl std::fmt::Display for Report {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "wrote {}: {}×{} cells", self.file, self.width, self.height)
    }
}
