//! The flags that several commands share.

mod hints;
mod place;
mod route;
mod rules;
mod search;
mod settings;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use vereda::{Choice, Options};
use vereda_formats::Map;

pub use hints::Hints;
pub use place::{Length, Place, cells};
pub use route::Route;
pub use rules::{Ground, Movement, Unit};
pub use search::Search;

/// Parses any of the library's named settings, and lists them in the help.
pub fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    described(|value: T| value.title().to_owned())
}

fn described<T: Choice + Send + Sync>(
    help: impl Fn(T) -> String,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(
        T::all().map(|value| PossibleValue::new(value.name()).help(help(value))),
    )
    .try_map(|name| T::from_name(&name).ok_or("unknown name"))
}

/// Two named settings, such as `medium,attacking`. The start of a name is enough.
pub fn pair<T: Choice>(text: &str) -> Result<[T; 2], String> {
    let names = T::all().map(T::name).collect::<Vec<_>>().join(", ");
    let named = |word: &str| {
        let word = word.trim().to_lowercase();
        let found = T::all().find(|value| !word.is_empty() && value.name().starts_with(&word));
        found.ok_or_else(|| format!("`{word}` is not one of {names}"))
    };
    let (one, other) = text
        .split_once(',')
        .ok_or_else(|| format!("expected two of {names}, with a comma between"))?;
    Ok([named(one)?, named(other)?])
}

/// The settings of the map's first pane if it came from a link, or else the defaults.
fn base(map: &Map) -> Options {
    map.scene.as_ref().map_or_default(|scene| scene.panes[0])
}

#[derive(Args)]
pub struct Seed {
    /// The same seed gives the same result [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u32>,
}

impl Seed {
    pub fn get(&self) -> anyhow::Result<u32> {
        self.seed.map_or_else(|| getrandom::u32().map_err(anyhow::Error::msg), Ok)
    }
}
