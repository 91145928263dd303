//! The files that a map's file names: its picture, tilesets, templates or levels.

use std::borrow::Cow;

use super::MAX_FILE_BYTES;
use super::error::Fault;
use super::lines::printable;

const MOST_FILES: usize = 1000;

pub(super) struct Companions<'a> {
    /// Those that were opened with it.
    pub(super) given: Vec<(&'a str, &'a [u8])>,
    pub(super) missing: Vec<String>,
    beside: &'a dyn Fn(&str) -> Option<Vec<u8>>,
    /// How many files and bytes have been asked for.
    taken: (usize, u64),
}

/// A file's name without its folders, whichever system wrote the path.
pub(super) fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

impl<'a> Companions<'a> {
    pub(super) fn new(
        given: Vec<(&'a str, &'a [u8])>,
        beside: &'a dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Self {
        Self { given, missing: Vec::new(), beside, taken: (0, 0) }
    }

    /// The file at `path`, or one of its name, since a path may be from another machine.
    pub(super) fn find(&mut self, path: &str) -> Result<Option<Cow<'a, [u8]>>, Fault> {
        let name = base_name(path);
        let given =
            self.given.iter().find(|(given, _)| base_name(given).eq_ignore_ascii_case(name));
        let found = given.map(|&(_, bytes)| Cow::Borrowed(bytes)).or_else(|| {
            (self.beside)(&path.replace('\\', "/")).or_else(|| (self.beside)(name)).map(Cow::Owned)
        });
        self.taken.0 += 1;
        self.taken.1 += found.as_ref().map_or(0, |bytes| bytes.len() as u64);
        if self.taken.0 > MOST_FILES || self.taken.1 > MAX_FILE_BYTES {
            return Err(Fault::new(format!(
                "the files that it names are past the limit of {MOST_FILES} files and {} MB",
                MAX_FILE_BYTES >> 20
            )));
        } else if found.is_none() && !self.missing.contains(&printable(name)) {
            self.missing.push(printable(name));
        }
        Ok(found)
    }
}
