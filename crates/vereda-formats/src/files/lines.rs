//! Text files as numbered lines, free of what editors add to them.

/// Enough to get past a title.
pub(super) const OPENING_LINES: usize = 20;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// The lines of `text` that are not empty, whether they end in LF, CR LF or CR.
pub(super) fn untrimmed(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines
        .zip(1..)
        .map(|(text, number)| Line { number, text })
        // A map copied from a chat may come with its code fence.
        .filter(|line| !line.text.is_empty() && !line.text.trim_start().starts_with("```"))
}

/// Those that are not blank, trimmed.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    untrimmed(text)
        .map(|line| Line { text: line.text.trim(), ..line })
        .filter(|line| !line.text.is_empty())
}

/// What is inside a code fence, if the text is one. Its lines keep their numbers.
pub(super) fn unfenced(text: &str) -> &str {
    let inside = text.trim_end().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.and_then(|inside| Some(&inside[inside.find('\n')?..])).unwrap_or(text)
}

/// The first of the lines that are not blank.
pub(super) fn opening(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).take(OPENING_LINES).map(|line| line.text)
}

/// The start of some text from a file, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    let mut short: String = text.chars().take(24).flat_map(char::escape_debug).collect();
    if text.chars().nth(24).is_some() {
        short.push('…');
    }
    short
}

/// A name from a file that may have to be typed, and so is whole unless it is absurd.
pub(super) fn printable(text: &str) -> String {
    text.chars().take(200).map(|letter| if letter.is_control() { '?' } else { letter }).collect()
}
