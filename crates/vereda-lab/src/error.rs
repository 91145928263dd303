/// Why an experiment could not run, or two samples could not be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{name} must be from 1 to {most}, not {found}")]
    Count { name: &'static str, most: usize, found: usize },
    #[error("{0} must each be named once")]
    Repeated(&'static str),
    #[error("the map has no two places that are joined, so there is nothing to search for")]
    NoQuery,
    #[error("each sample needs at least 3 values, and one has {0}")]
    TooFew(usize),
    #[error("neither sample varies, so there is no chance to weigh their difference against")]
    NoVariance,
    #[error("the values are too large or too small to square")]
    OutOfRange,
    #[error("line {0}: these numbers could be headings or the first measurements")]
    MaybeHeader(usize),
    #[error("{0}")]
    Other(String),
}

impl Error {
    pub(crate) fn other(cause: impl std::fmt::Display) -> Self {
        Self::Other(cause.to_string())
    }
}

pub(crate) fn check_count(name: &'static str, found: usize, most: usize) -> Result<(), Error> {
    if (1..=most).contains(&found) { Ok(()) } else { Err(Error::Count { name, most, found }) }
}

pub(crate) fn check_list<T: PartialEq>(name: &'static str, list: &[T]) -> Result<(), Error> {
    check_count(name, list.len(), 32)?;
    let is_repeated = list.iter().enumerate().any(|(index, item)| list[..index].contains(item));
    if is_repeated { Err(Error::Repeated(name)) } else { Ok(()) }
}
