//! Respells DOT in the subset that `graphviz_rust` reads, and bounds its nesting and its size.
//!
//! That parser knows only lower-case keywords, ASCII names and subgraphs that say `subgraph`. It
//! recurses without a limit, and backtracks exponentially on a subgraph that begins a statement.
//!
//! So every name is quoted, and a list such as `a, b` becomes a subgraph. A subgraph that begins a
//! statement becomes the head of an edge from the one unquoted name, `_`, which stands for no node.

use std::iter::Peekable;

use super::super::super::error::Fault;
use super::escape;
use super::tokens::{Token, tokens};

const MOST_DEPTH: usize = 32;
/// The parser takes over 100 bytes of memory for each byte of text, so it gets a part at a time.
const PART_BYTES: usize = 1 << 13;
const MOST_PART_BYTES: usize = 8 << 20;

/// Some of a graph's statements, as a graph of their own.
pub(super) struct Part {
    pub(super) text: String,
    /// How many lines of the file come before it.
    pub(super) lines_before: usize,
}

#[derive(Default)]
struct Writer<'a> {
    text: String,
    depth: usize,
    /// The edge operator that this kind of graph uses.
    arrow: Option<&'static str>,
    is_in_attributes: bool,
    is_in_node_list: bool,
    /// The two latest tokens.
    before: [Option<Token<'a>>; 2],
}

/// The same graph in parts, of which the first says what kind it is. Each token keeps its line.
pub(super) fn respell(text: &str) -> Result<Vec<Part>, Fault> {
    let mut parts = Vec::new();
    let mut writer = Writer::default();
    let mut lines_before = 0;
    let mut line_reached = 1;
    let mut tokens = tokens(text).peekable();
    while let Some((token, line)) = tokens.next() {
        if writer.text.len() > PART_BYTES && writer.begins_outer_statement(token) {
            let text = std::mem::replace(&mut writer.text, "graph {".to_owned()) + "}";
            parts.push(Part { text, lines_before });
            lines_before = line_reached - 1;
        }
        writer.text.extend((line_reached..line).map(|_| '\n'));
        let written = writer.text.len();
        writer.write(token, &mut tokens).map_err(|cause| Fault::at(line, cause))?;
        line_reached = line_reached.max(line) + writer.text[written..].matches('\n').count();
        if token == Token::Mark("}") && writer.depth == 0 {
            parts.push(Part { text: writer.text, lines_before });
            return match tokens.find(|(token, _)| *token != Token::Mark(";")) {
                Some((_, line)) => {
                    Err(Fault::at(line, "the graph has ended, but the file goes on"))
                }
                None => Ok(parts),
            };
        }
    }
    let cause = match writer.depth {
        0 => "this is not DOT: it has no `graph {`",
        _ => "the file is cut short: it ends before the last `}`",
    };
    Err(Fault::at(line_reached, cause))
}

impl<'a> Writer<'a> {
    fn begins_outer_statement(&self, token: Token) -> bool {
        self.depth == 1
            && !(self.is_in_attributes || self.is_in_node_list)
            && matches!(self.before[1], Some(Token::Id(_) | Token::Mark(";" | "]" | "}")))
            && matches!(token, Token::Id(_) | Token::Keyword(_))
    }

    fn begin_subgraph(&mut self) {
        let is_head = matches!(self.before[1], Some(Token::Mark("->" | "--")));
        self.text.push_str(if is_head { "subgraph " } else { "_ -- subgraph " });
    }

    /// Takes from `rest` whatever belongs with `token`.
    fn write(
        &mut self,
        token: Token<'a>,
        rest: &mut Peekable<impl Iterator<Item = (Token<'a>, usize)>>,
    ) -> Result<(), String> {
        match token {
            _ if self.text.len() > MOST_PART_BYTES => {
                return Err(format!(
                    "a subgraph or a statement is larger than the limit of {} MB",
                    MOST_PART_BYTES >> 20
                ));
            }
            Token::Unclosed => {
                return Err("a quotation or a comment begins here and never ends".to_owned());
            }
            Token::Id(id) => {
                let mut name = id.to_owned();
                while rest.next_if(|(token, _)| *token == Token::Mark("+")).is_some() {
                    let Some((Token::Id(more), _)) = rest.next() else {
                        return Err("a `+` must join two quoted strings".to_owned());
                    };
                    name.push_str(more);
                }
                let has_comma = !self.is_in_attributes
                    && rest.next_if(|(token, _)| *token == Token::Mark(",")).is_some();
                self.write_name(&name, has_comma);
            }
            _ if self.is_in_node_list => {
                return Err("a node's name must follow the comma".to_owned());
            }
            Token::Html(html) => self.write_name(&escape(html), false),
            Token::Keyword("subgraph") => self.begin_subgraph(),
            Token::Keyword(word) => {
                self.arrow = self.arrow.or(match word {
                    "graph" => Some("--"),
                    "digraph" => Some("->"),
                    _ => None,
                });
                self.text.extend([word, " "]);
            }
            // A port only says where on its node an edge is drawn.
            Token::Mark(":")
                if rest.next_if(|(token, _)| matches!(token, Token::Id(_))).is_some() => {}
            Token::Mark(mark) => self.write_mark(mark)?,
            Token::Gap => {}
        }
        self.before = [self.before[1], Some(token)];
        Ok(())
    }

    fn write_name(&mut self, name: &str, has_comma: bool) {
        if has_comma && !self.is_in_node_list {
            self.begin_subgraph();
            self.text.push('{');
        }
        self.text.extend(["\"", name, "\""]);
        if self.is_in_node_list && !has_comma {
            self.text.push('}');
        }
        self.is_in_node_list = has_comma;
    }

    fn write_mark(&mut self, mark: &str) -> Result<(), String> {
        match mark {
            "{" if self.depth > MOST_DEPTH => {
                return Err(format!("subgraphs are nested more than {MOST_DEPTH} deep"));
            }
            "{" => {
                let is_announced = matches!(
                    self.before,
                    [_, Some(Token::Keyword("subgraph"))]
                        | [Some(Token::Keyword("subgraph")), Some(Token::Id(_))]
                );
                if self.depth > 0 && !is_announced {
                    self.begin_subgraph();
                }
                self.depth += 1;
            }
            "}" => self.depth = self.depth.saturating_sub(1),
            "[" | "]" => self.is_in_attributes = mark == "[",
            "->" | "--" if self.arrow.is_some_and(|arrow| arrow != mark) => {
                return Err(
                    "a `graph` joins its nodes with `--`, and a `digraph` with `->`".to_owned()
                );
            }
            _ => {}
        }
        self.text.push_str(mark);
        Ok(())
    }
}
