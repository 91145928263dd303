//! The files that a command writes. None may be a file that it reads, or one that it writes twice.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use crate::output::to_stdout;

static INPUTS: Mutex<Vec<Handle>> = Mutex::new(Vec::new());
static OUTPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static IS_STDOUT_TAKEN: AtomicBool = AtomicBool::new(false);

/// Keeps an input from being overwritten, under any of its names.
pub fn protect(input: std::io::Result<Handle>) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(input);
}

/// Whether a file goes to standard output, so that nothing else may.
pub fn is_stdout_taken() -> bool {
    IS_STDOUT_TAKEN.load(Ordering::Relaxed)
}

/// A file that is safe to write, or standard output for `-`.
pub struct Destination(PathBuf);

impl Destination {
    /// Call it once the inputs are read and before the work begins, so that a refusal loses nothing.
    pub fn new(path: &Path) -> Result<Self> {
        let (name, destination) = (path.display(), Self(path.to_owned()));
        if path == "-" {
            ensure!(
                !IS_STDOUT_TAKEN.swap(true, Ordering::Relaxed),
                "only one file can go to standard output"
            );
        } else if !destination.is_device() {
            let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
            let is_input = Handle::from_path(path).is_ok_and(|file| inputs.contains(&file));
            ensure!(!is_input, "{name} is an input of this command: write to another file");
            let mut outputs = OUTPUTS.lock().unwrap_or_else(PoisonError::into_inner);
            ensure!(
                !outputs.contains(&destination.target()),
                "{name} is named for two outputs: give each its own file"
            );
            outputs.push(destination.target());
        }
        Ok(destination)
    }

    /// The same, for a flag that may be absent.
    pub fn optional(path: Option<&PathBuf>) -> Result<Option<Self>> {
        path.map(|path| Self::new(path)).transpose()
    }

    /// Its extension in lower case, or `usual` for standard output.
    pub fn extension(&self, usual: &str) -> String {
        if self.0 == *"-" {
            return usual.to_owned();
        }
        self.0.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// Writes it whole or not at all, so that a failure leaves an existing file as it was.
    pub fn save(&self, bytes: &[u8]) -> Result<()> {
        let write = || {
            if self.0 == *"-" {
                return to_stdout(|out| out.write_all(bytes));
            } else if self.is_device() {
                return std::fs::write(&self.0, bytes);
            }
            let mut file = AtomicWriteFile::open(self.target())?;
            file.write_all(bytes)?;
            file.commit()
        };
        write().with_context(|| format!("cannot write {self}"))
    }

    /// A device or a pipe cannot be replaced, only written to.
    fn is_device(&self) -> bool {
        self.0.exists() && !self.0.is_file()
    }

    /// Where the file is or will be, with every symbolic link followed.
    fn target(&self) -> PathBuf {
        let in_folder = || {
            let folder = std::path::absolute(&self.0).ok()?.parent()?.canonicalize().ok()?;
            Some(folder.join(self.0.file_name()?))
        };
        self.0.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| self.0.clone())
    }
}

impl std::fmt::Display for Destination {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.display().fmt(formatter)
    }
}
