//! The tokens of DOT.

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    /// Blanks or a comment.
    Gap,
    Keyword(&'static str),
    /// A name or a number, without its quotes.
    Id(&'a str),
    Html(&'a str),
    Mark(&'a str),
    Unclosed,
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '_' | '.') || !symbol.is_ascii()
}

/// The length of the quoted string or the HTML string that begins `text`.
fn enclosed_length(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate();
    let is_html = bytes.next()?.1 == b'<';
    let mut depth = 1;
    while let Some((index, byte)) = bytes.next() {
        match (byte, is_html) {
            (b'\\', false) => drop(bytes.next()),
            (b'<', true) => depth += 1,
            (b'>', true) if depth > 1 => depth -= 1,
            (b'"', false) | (b'>', true) => return Some(index + 1),
            _ => {}
        }
    }
    None
}

/// The token that begins `text`, and its length.
fn first_token(text: &str) -> Option<(Token<'_>, usize)> {
    let first = text.chars().next()?;
    let until = |from: usize, ends: fn(char) -> bool| {
        text[from..].find(ends).map_or(text.len(), |at| from + at)
    };
    let unclosed = (Token::Unclosed, text.len());
    Some(match first {
        _ if first.is_whitespace() => (Token::Gap, until(0, |symbol| !symbol.is_whitespace())),
        _ if text.starts_with("/*") => {
            text[2..].find("*/").map_or(unclosed, |end| (Token::Gap, end + 4))
        }
        _ if ["#", "//", "```"].iter().any(|opening| text.starts_with(opening)) => {
            (Token::Gap, until(0, |symbol| matches!(symbol, '\n' | '\r')))
        }
        _ if text.starts_with("->") || text.starts_with("--") => (Token::Mark(&text[..2]), 2),
        '"' => enclosed_length(text).map_or(unclosed, |end| (Token::Id(&text[1..end - 1]), end)),
        '<' => enclosed_length(text).map_or(unclosed, |end| (Token::Html(&text[1..end - 1]), end)),
        _ if first == '-' || is_in_word(first) => {
            let end =
                until(first.len_utf8(), |symbol| !is_in_word(symbol) || symbol.is_whitespace());
            let keyword = KEYWORDS.into_iter().find(|word| word.eq_ignore_ascii_case(&text[..end]));
            (keyword.map_or(Token::Id(&text[..end]), Token::Keyword), end)
        }
        _ => (Token::Mark(&text[..1]), 1),
    })
}

/// Each token that is not a gap, and the line on which it begins.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = (Token<'_>, usize)> {
    let mut line = 1;
    let next = move || {
        let (token, length) = first_token(text)?;
        let found = (token, line);
        line += text[..length].matches('\n').count();
        text = &text[length..];
        Some(found)
    };
    std::iter::from_fn(next).filter(|(token, _)| *token != Token::Gap)
}

/// Whether `text` begins as DOT does.
pub(in super::super) fn begins(text: &str) -> bool {
    let first: Vec<_> = tokens(text).map(|(token, _)| token).take(4).collect();
    matches!(
        first.strip_prefix(&[Token::Keyword("strict")]).unwrap_or(&first),
        [Token::Keyword("graph" | "digraph"), Token::Mark("{"), ..]
            | [Token::Keyword("graph" | "digraph"), Token::Id(_), Token::Mark("{"), ..]
    )
}
