use std::fmt;

/// The largest file that any reader takes.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    /// The file's name.
    pub file: String,
    /// The line at fault, from 1, where there is one.
    pub line: Option<usize>,
    /// What is wrong, for people.
    pub cause: String,
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "{}, line {line}: {}", self.file, self.cause),
            None => write!(formatter, "{}: {}", self.file, self.cause),
        }
    }
}

/// A refusal from a reader, which does not know the file's name.
#[derive(Debug)]
pub(super) struct Fault {
    line: Option<usize>,
    cause: String,
}

impl Fault {
    pub(super) fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    pub(super) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), cause: cause.to_string() }
    }

    /// Refuses a row of another length than the first.
    pub(super) fn check_row(line: usize, found: usize, width: usize) -> Result<(), Self> {
        let cause = || format!("this row has {found} cells, but the first row has {width}");
        if found == width { Ok(()) } else { Err(Self::at(line, cause())) }
    }

    /// The same fault, found in a file that the map's file names.
    pub(super) fn in_companion(self, file: &str) -> Self {
        Self::new(self.in_file(file))
    }

    pub(super) fn in_file(self, file: &str) -> FileError {
        FileError { file: file.to_owned(), line: self.line, cause: self.cause }
    }
}

impl From<vereda::Error> for Fault {
    fn from(error: vereda::Error) -> Self {
        Self::new(error)
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
        let kind = if error.is_data() { "is not as it should be" } else { "is damaged" };
        Self::at(error.line(), format!("the JSON {kind}: {cause}"))
    }
}

/// Checks a file's size, so that a caller can refuse it without reading it.
///
/// ```
/// assert!(vereda_formats::check_file_size("huge.map", 1 << 30).is_err());
/// ```
///
/// # Errors
/// It is larger than [`MAX_FILE_BYTES`].
pub fn check_file_size(file: &str, bytes: u64) -> Result<(), FileError> {
    if bytes > MAX_FILE_BYTES {
        let cause = format!("the file is too large: the limit is {} MB", MAX_FILE_BYTES >> 20);
        return Err(Fault::new(cause).in_file(file));
    }
    Ok(())
}
