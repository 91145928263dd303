//! What the symbols of a map's file mean.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use vereda::Costs;

/// What a symbol stands for. It is written as `wall`, `start`, `goal` or a cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Meaning {
    /// A cell that no unit enters.
    Wall,
    /// Ground of this cost, from [`Costs::LEAST`] to [`Costs::MOST`].
    Ground(f64),
    /// The start, on plain ground.
    Start,
    /// A goal, on plain ground.
    Goal,
}

impl Meaning {
    /// Plain ground.
    pub const GROUND: Self = Self::Ground(1.0);

    /// Ground of this cost, if ground can cost that.
    pub(crate) fn ground(cost: f64) -> Option<Self> {
        (Costs::LEAST..=Costs::MOST).contains(&cost).then_some(Self::Ground(cost))
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall => formatter.write_str("wall"),
            Self::Ground(cost) => write!(formatter, "{cost}"),
            Self::Start => formatter.write_str("start"),
            Self::Goal => formatter.write_str("goal"),
        }
    }
}

impl FromStr for Meaning {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match &*text.trim().to_ascii_lowercase() {
            "wall" => Ok(Self::Wall),
            "ground" => Ok(Self::GROUND),
            "start" => Ok(Self::Start),
            "goal" => Ok(Self::Goal),
            cost => cost.parse().ok().and_then(Self::ground).ok_or_else(|| {
                format!("`{cost}` is not `wall`, `start`, `goal` or a cost from 0.001 to 10000")
            }),
        }
    }
}

/// Gives symbols their meanings, by [name](crate::Symbol::name). In its text, `*` is every other symbol.
///
/// ```
/// use vereda_formats::{Legend, Meaning};
///
/// let legend: Legend = "%=wall, P=start, *=2.5".parse()?;
/// assert_eq!([legend.get("%"), legend.get("~")], [Some(Meaning::Wall), Some(Meaning::Ground(2.5))]);
/// assert_eq!(legend.to_string(), "%=wall,P=start,*=2.5");
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Legend {
    /// Symbols and their meanings. One that a file lacks does no harm.
    pub named: Vec<(String, Meaning)>,
    /// What every other symbol means. Without this they keep the meanings that their file gives them.
    pub others: Option<Meaning>,
}

impl Legend {
    /// What it says of the symbol with this name.
    pub fn get(&self, name: &str) -> Option<Meaning> {
        let entry = self.named.iter().find(|(named, _)| named == name);
        entry.map(|&(_, meaning)| meaning).or(self.others)
    }
}

/// The name of the symbol that is written so. Those that would not show in a legend get words.
pub(crate) fn symbol_name(text: &str) -> String {
    let is_colour = text.strip_prefix('#').is_some_and(|digits| {
        digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    });
    match (text, text.parse::<f64>()) {
        ("", _) => "empty".to_owned(),
        (" ", _) => "space".to_owned(),
        (",", _) => "comma".to_owned(),
        ("*", _) => "star".to_owned(),
        // Adding zero turns -0 into 0.
        (_, Ok(number)) if number.abs() < 1e15 => (number + 0.0).to_string(),
        _ if is_colour => text.to_ascii_lowercase(),
        _ => text.to_owned(),
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = self.named.iter().map(|(name, meaning)| format!("{name}={meaning}"));
        let others = self.others.map(|meaning| format!("*={meaning}"));
        formatter.write_str(&named.chain(others).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Legend {
    type Err = String;

    fn from_str(mut text: &str) -> Result<Self, String> {
        let mut legend = Self::default();
        while !text.trim().is_empty() {
            // A symbol has at least one character, so it may itself be `=` or a comma.
            let sign = text.char_indices().skip(1).find(|&(_, sign)| sign == '=');
            let (sign, _) = sign.ok_or_else(|| {
                format!("expected a symbol and its meaning, such as #=wall, but found `{text}`")
            })?;
            let (symbol, rest) = (text[..sign].trim(), &text[sign + 1..]);
            let (meaning, rest) = rest.split_once(',').unwrap_or((rest, ""));
            let name = symbol_name(if symbol.is_empty() { " " } else { symbol });
            let is_repeated = if symbol == "*" {
                legend.others.replace(meaning.parse()?).is_some()
            } else {
                let is_named = legend.named.iter().any(|(named, _)| *named == name);
                legend.named.push((name, meaning.parse()?));
                is_named
            };
            if is_repeated {
                return Err(format!("`{symbol}` is given two meanings"));
            }
            text = rest;
        }
        Ok(legend)
    }
}
