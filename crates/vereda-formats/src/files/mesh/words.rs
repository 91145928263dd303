//! A file of numbers between white space, read one at a time.

use std::iter::Peekable;
use std::ops::RangeInclusive;

use vereda::Mesh;

use crate::files::error::Fault;
use crate::files::lines::{Line, excerpt, lines};

pub(super) struct Words<'a> {
    rest: Peekable<Box<dyn Iterator<Item = Line<'a>> + 'a>>,
    /// The line of the last word that was read.
    pub(super) line: usize,
}

impl<'a> Words<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let words = lines(text).flat_map(|line| {
            let before_comment = line.text.split('#').next().unwrap_or_default();
            before_comment.split_whitespace().map(move |text| Line { text, ..line })
        });
        Self { rest: (Box::new(words) as Box<dyn Iterator<Item = _>>).peekable(), line: 1 }
    }

    /// The line of the next word, if there is one.
    pub(super) fn next_line(&mut self) -> Option<usize> {
        self.rest.peek().map(|word| word.number)
    }

    pub(super) fn word(&mut self, what: &str) -> Result<&'a str, Fault> {
        let ended = || Fault::at(self.line, format!("the file ends where {what} should be"));
        let word = self.rest.next().ok_or_else(ended)?;
        self.line = word.number;
        Ok(word.text)
    }

    pub(super) fn whole(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64, Fault> {
        let word = self.word(what)?;
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            self.unexpected(&format!("{what}, from {least} to {most}"), word)
        })
    }

    /// With a point or a comma.
    pub(super) fn coordinate(&mut self) -> Result<f64, Fault> {
        let word = self.word("a coordinate")?;
        let number = word.parse().or_else(|_| word.replacen(',', ".", 1).parse()).ok();
        let number = number.filter(|number: &f64| number.abs() <= Mesh::MAX_COORDINATE);
        number.ok_or_else(|| self.unexpected("a coordinate, from -1e12 to 1e12", word))
    }

    fn unexpected(&self, wanted: &str, word: &str) -> Fault {
        Fault::at(self.line, format!("expected {wanted}, but found `{}`", excerpt(word)))
    }
}
