use std::fmt::Display;
use std::io::{BufWriter, ErrorKind, Result, Write, stderr, stdout};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::destination::is_stdout_taken;

/// Prints each command's report, for people or as JSON.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// The report goes to standard error if a file has taken standard output.
    pub fn print(self, report: &(impl Serialize + Display)) -> Result<()> {
        let write = |out: &mut dyn Write| {
            if self.json {
                serde_json::to_writer(&mut *out, report)?;
                writeln!(out)
            } else {
                writeln!(out, "{report}")
            }
        };
        if is_stdout_taken() {
            write(&mut BufWriter::new(stderr())).ok();
            return Ok(());
        }
        to_stdout(write)
    }
}

/// A reader that closes the pipe has seen enough, as `head` has, so that is no error.
pub fn to_stdout(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes a line to standard error. If that fails there is no one left to tell.
pub fn warn(message: impl Display) {
    writeln!(stderr(), "{message}").ok();
}

/// A bar on standard error, drawn only on a terminal.
pub fn progress_bar(length: usize) -> ProgressBar {
    let bar = ProgressBar::new(length as u64).with_finish(ProgressFinish::AndClear);
    match ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left") {
        Ok(style) => bar.with_style(style),
        Err(_) => bar,
    }
}
