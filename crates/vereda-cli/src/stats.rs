use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use serde::Serialize;
use vereda_formats::read_records;
use vereda_lab::statistics::{Comparison, compare};
use vereda_lab::{Error, two_columns};

use crate::input::read_file;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// A table with a sample in each of two columns, or - for standard input
    #[arg(value_name = "FILE.csv")]
    file: PathBuf,
    /// Each row is one case, measured both ways: the verdict then uses the paired test, not Welch's
    #[arg(long)]
    paired: bool,
    /// Which two columns to compare, by heading or by number from 1
    #[arg(long, value_name = "A,B")]
    columns: Option<String>,
    /// The first row holds the headings, although they are numbers
    #[arg(long)]
    header: bool,
    /// The first row holds measurements, although it is unlike the rest
    #[arg(long, conflicts_with = "header")]
    no_header: bool,
}

#[derive(Serialize)]
struct Report {
    names: [String; 2],
    #[serde(flatten)]
    tests: Comparison,
    verdict: String,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let (name, bytes) = read_file(&arguments.file)?;
    let wanted = arguments
        .columns
        .as_ref()
        .map(|text| text.split_once(',').context("--columns needs two, with a comma between"));
    let has_header = (arguments.header || arguments.no_header).then_some(arguments.header);
    let columns =
        two_columns(&read_records(&name, &bytes)?, wanted.transpose()?.map(Into::into), has_header);
    let [one, other] = columns.map_err(|error| match error {
        Error::MaybeHeader(_) => anyhow!("{name}: {error}: say which with --header or --no-header"),
        _ => anyhow!("{name}: {error}"),
    })?;
    let mut tests = compare(&one.values, &other.values).context(name.clone())?;
    if one.lines != other.lines {
        ensure!(!arguments.paired, "{name}: --paired needs both values in every row");
        tests.paired = None;
    }
    let names = [one.name, other.name].map(|name| name.replace(char::is_control, " "));
    let verdict = tests.verdict([&names[0], &names[1]], "", arguments.paired);
    output.print(&Report { names, tests, verdict })?;
    Ok(true)
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{:21}{} and {}", "Columns", self.names[0], self.names[1])?;
        for [name, result] in self.tests.rows() {
            writeln!(formatter, "{name:21}{result}")?;
        }
        write!(formatter, "\n{}", self.verdict)
    }
}
