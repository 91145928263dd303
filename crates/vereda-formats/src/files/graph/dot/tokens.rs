//! Respells DOT in the subset that `graphviz_rust` reads, and bounds its nesting.
//!
//! That parser knows only lower-case keywords, ASCII names and subgraphs that say `subgraph`. It
//! recurses without a limit, and backtracks exponentially on a subgraph that begins a statement.

use super::super::super::error::Fault;

const MOST_DEPTH: usize = 32;
const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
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
fn tokens(mut text: &str) -> impl Iterator<Item = (Token<'_>, usize)> {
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

/// The same graph, with each token on the line where it was.
///
/// Every name is quoted. A subgraph that begins a statement becomes the head of an edge from the
/// one unquoted name, `_`, which stands for no node. A list such as `a, b` becomes a subgraph.
pub(super) fn respell(text: &str) -> Result<String, Fault> {
    let mut out = String::new();
    let mut out_line = 1;
    let mut depth = 0;
    let mut arrow = None;
    let mut is_in_attributes = false;
    let mut is_in_node_list = false;
    let mut before = [Token::Gap; 2];
    let mut tokens = tokens(text).peekable();
    while let Some((token, line)) = tokens.next() {
        out.extend((out_line..line).map(|_| '\n'));
        out_line = out_line.max(line);
        let written = out.len();
        let begin_subgraph = match before[1] {
            Token::Mark("->" | "--") => "subgraph ",
            _ => "_ -- subgraph ",
        };
        match token {
            Token::Unclosed => {
                return Err(Fault::at(line, "a quotation or a comment begins here and never ends"));
            }
            Token::Keyword(_) | Token::Html(_) | Token::Mark(_) if is_in_node_list => {
                return Err(Fault::at(line, "a node's name must follow the comma"));
            }
            Token::Keyword("subgraph") => out.push_str(begin_subgraph),
            Token::Keyword(word) => {
                arrow = arrow.or(match word {
                    "graph" => Some("--"),
                    "digraph" => Some("->"),
                    _ => None,
                });
                out.extend([word, " "]);
            }
            Token::Id(id) => {
                let is_listed = !is_in_attributes
                    && tokens.next_if(|(token, _)| *token == Token::Mark(",")).is_some();
                if is_listed && !is_in_node_list {
                    out.extend([begin_subgraph, "{"]);
                }
                out.extend(["\"", id]);
                while tokens.next_if(|(token, _)| *token == Token::Mark("+")).is_some() {
                    let Some((Token::Id(more), _)) = tokens.next() else {
                        return Err(Fault::at(line, "a `+` must join two quoted strings"));
                    };
                    out.push_str(more);
                }
                out.push_str(if is_in_node_list && !is_listed { "\"}" } else { "\"" });
                is_in_node_list = is_listed;
            }
            Token::Html(html) => out.extend(["\"", &super::escape(html), "\""]),
            Token::Mark("{") if depth == MOST_DEPTH => {
                return Err(Fault::at(
                    line,
                    format!("subgraphs are nested more than {MOST_DEPTH} deep"),
                ));
            }
            Token::Mark("{") => {
                let is_announced = matches!(
                    before,
                    [_, Token::Keyword("subgraph")] | [Token::Keyword("subgraph"), Token::Id(_)]
                );
                out.extend([if depth > 0 && !is_announced { begin_subgraph } else { "" }, "{"]);
                depth += 1;
            }
            Token::Mark("}") if depth == 1 => {
                return match tokens.find(|(token, _)| *token != Token::Mark(";")) {
                    Some((_, line)) => {
                        Err(Fault::at(line, "the graph has ended, but the file goes on"))
                    }
                    None => Ok(out + "}"),
                };
            }
            Token::Mark("}") => {
                out.push('}');
                depth = depth.saturating_sub(1);
            }
            Token::Mark(mark @ ("->" | "--")) if arrow.is_some_and(|arrow| arrow != mark) => {
                return Err(Fault::at(
                    line,
                    "a `graph` joins its nodes with `--`, and a `digraph` with `->`",
                ));
            }
            // A port only says where on its node an edge is drawn.
            Token::Mark(":")
                if tokens.next_if(|(token, _)| matches!(token, Token::Id(_))).is_some() => {}
            Token::Mark(mark) => {
                is_in_attributes = mark == "[" || (is_in_attributes && mark != "]");
                out.push_str(mark);
            }
            Token::Gap => {}
        }
        out_line += out[written..].matches('\n').count();
        before = [before[1], token];
    }
    let cause = if depth == 0 {
        "this is not DOT: it has no `graph {`"
    } else {
        "the file is cut short: it ends before the last `}`"
    };
    Err(Fault::at(out_line, cause))
}
