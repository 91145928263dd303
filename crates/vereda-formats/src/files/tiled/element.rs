//! A Tiled file as a tree in the shape of its XML, into which its JSON is read too.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use super::super::error::Fault;
use super::super::lines::excerpt;
use super::{json, xml};

const MOST_ELEMENTS: usize = 500_000;
const MOST_DEPTH: usize = 40;
/// No element of Tiled's has this many.
pub(super) const MOST_ATTRIBUTES: usize = 40;

#[derive(Clone, Default)]
pub(super) struct Element<'a> {
    pub(super) tag: String,
    pub(super) attributes: Vec<(String, String)>,
    pub(super) children: Vec<Self>,
    /// The tiles of a layer or a chunk, still encoded.
    pub(super) text: Cow<'a, str>,
    /// Where it begins, in XML.
    pub(super) line: Option<usize>,
}

/// Checks that there is room for an element after `count` others, inside `depth` of them.
pub(super) fn check_room(count: usize, depth: usize) -> Result<(), Fault> {
    if count >= MOST_ELEMENTS {
        Err(Fault::new(format!("the file has more elements than the limit of {MOST_ELEMENTS}")))
    } else if depth >= MOST_DEPTH {
        Err(Fault::new(format!("its elements are nested deeper than the limit of {MOST_DEPTH}")))
    } else {
        Ok(())
    }
}

impl<'a> Element<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Fault> {
        if text.trim_start().starts_with('{') { json::parse(text) } else { xml::parse(text) }
    }

    pub(super) fn new(tag: &str) -> Self {
        Self { tag: tag.to_owned(), ..Self::default() }
    }

    pub(super) fn fault(&self, cause: impl Display) -> Fault {
        self.line.map_or_else(|| Fault::new(&cause), |line| Fault::at(line, &cause))
    }

    /// Empty if it is missing.
    pub(super) fn get(&self, name: &str) -> &str {
        self.attributes.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value)
    }

    /// 0 if it is missing.
    pub(super) fn number<T: FromStr + Default>(&self, name: &str) -> Result<T, Fault> {
        match self.get(name).trim() {
            "" => Ok(T::default()),
            text => text.parse().map_err(|_| {
                self.fault(format!(
                    "the {name} `{}` is not a number that a map can have",
                    excerpt(text)
                ))
            }),
        }
    }

    pub(super) fn pair(&self, x: &str, y: &str) -> Result<[f64; 2], Fault> {
        Ok([self.number(x)?, self.number(y)?])
    }

    pub(super) fn all(&self, tag: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub(super) fn child(&self, tag: &'static str) -> Option<&Self> {
        self.all(tag).next()
    }
}
