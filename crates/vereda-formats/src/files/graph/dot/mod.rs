//! Graphviz's DOT language.

mod read;
mod respell;
mod tokens;
mod write;

pub(super) use read::read;
pub(super) use tokens::begins;
pub use write::write_dot;

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

/// A backslash before a line break joins the lines. Before a letter it stays, as in Graphviz.
fn unescape(text: &str) -> String {
    let parts = text.split("\\\\");
    let parts =
        parts.map(|part| part.replace("\\\"", "\"").replace("\\\r\n", "").replace("\\\n", ""));
    parts.collect::<Vec<_>>().join("\\")
}
