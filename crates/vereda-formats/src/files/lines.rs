//! Text files as numbered lines, free of what editors add to them.

use std::borrow::Cow;

/// UTF-8, or whatever a byte-order mark names.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A line with something on it, trimmed.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// The lines of `text` that are not blank, whether they end in LF, CR LF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines
        .zip(1..)
        .map(|(text, number)| Line { number, text: text.trim() })
        // A map copied from a chat may come with its code fence.
        .filter(|line| !line.text.is_empty() && !line.text.starts_with("```"))
}

/// The start of some text from a file, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    let mut short: String = text.chars().take(24).flat_map(char::escape_debug).collect();
    if text.chars().nth(24).is_some() {
        short.push('…');
    }
    short
}
