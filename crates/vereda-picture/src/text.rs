//! How much room text takes. A pen cannot be asked, since each browser picks its own font.

use std::borrow::Cow;

/// The width of a line of text, erring on the wide side for the usual sans-serif fonts.
pub(crate) fn width(text: &str, size: f64) -> f64 {
    text.chars().map(advance).sum::<f64>() * size
}

fn advance(symbol: char) -> f64 {
    match symbol {
        ' ' | '.' | ',' | ':' | ';' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.3,
        'f' | 'r' | 't' | '(' | ')' => 0.41,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'A'..='Z' | '+' | '×' => 0.74,
        'a'..='z' | 'à'..='ž' => 0.62,
        ..='\u{7f}' => 0.66,
        '\u{80}'..='\u{2ff}' => 0.76,
        '\u{300}'..='\u{1fff}' => 0.85,
        _ => 1.1,
    }
}

/// `name` on one line, cut to at most `most` characters with an ellipsis.
pub(crate) fn shortened(name: &str, most: usize) -> Cow<'_, str> {
    let is_long = name.chars().nth(most).is_some();
    if !is_long && !name.contains(char::is_control) {
        return name.into();
    }
    let kept = name.chars().take(most - usize::from(is_long));
    let kept = kept.map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    kept.chain(is_long.then_some('…')).collect()
}
