//! The flags that several commands share.

mod route;
mod search;
mod settings;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use vereda::{Choice, Corners, Moves, Options, Point, Rules};
use vereda_formats::Map;

pub use route::Route;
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

pub fn point(text: &str) -> Result<Point, &'static str> {
    let coordinates = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',');
    coordinates
        .and_then(|(x, y)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
        .ok_or("expected column and row as whole numbers, such as 3,14")
}

#[derive(Args)]
#[command(next_help_heading = "Movement (a share link brings its own defaults)")]
pub struct Movement {
    /// Directions of movement [default: 8]
    #[arg(long, value_parser = choice::<Moves>())]
    moves: Option<Moves>,
    /// When a diagonal may pass a wall [default: never]
    #[arg(long, value_name = "RULE", value_parser = choice::<Corners>(), ignore_case = true)]
    corners: Option<Corners>,
    /// The unit covers K×K cells, 1 to 8 [default: 1]
    #[arg(long, value_name = "K")]
    size: Option<u8>,
}

/// The settings of the map's first pane if it came from a link, or else the defaults.
fn base(map: &Map) -> Options {
    map.scene.as_ref().map_or_default(|scene| scene.panes[0])
}

impl Movement {
    /// The first of these flags that was given.
    fn given(&self) -> Option<&'static str> {
        (self.moves.map(|_| "moves"))
            .or(self.corners.map(|_| "corners"))
            .or(self.size.map(|_| "size"))
    }

    pub fn rules(&self, map: &Map) -> Rules {
        let base = base(map).rules;
        Rules {
            moves: self.moves.unwrap_or(base.moves),
            corners: self.corners.unwrap_or(base.corners),
            size: self.size.unwrap_or(base.size),
            ..Rules::default()
        }
    }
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
