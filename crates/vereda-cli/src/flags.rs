//! The flags that several commands share.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use vereda::{Algorithm, Choice, Corners, Heuristic, Moves, Options, Point, Rules};
use vereda_formats::Map;

use crate::input::Source;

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

fn algorithm_help(algorithm: Algorithm) -> String {
    let info = algorithm.info();
    format!("{}, {}. {}", info.title, info.guarantee, info.summary)
}

pub fn point(text: &str) -> Result<Point, &'static str> {
    let coordinates = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',');
    coordinates
        .and_then(|(x, y)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
        .ok_or("expected column and row as whole numbers, such as 3,14")
}

/// A map and the two ends of a route on it.
#[derive(Args)]
pub struct Route {
    #[command(flatten)]
    source: Source,
    /// The start, as column and row from 0,0 at the top left [default: the map's S]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    from: Option<Point>,
    /// The goal [default: the map's G]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    to: Option<Point>,
}

impl Route {
    /// The map, with the ends that the flags give in place of its own.
    pub fn load(&self) -> anyhow::Result<Map> {
        let mut map = self.source.load()?;
        (map.start, map.goal) = (self.from.or(map.start), self.to.or(map.goal));
        Ok(map)
    }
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
    pub fn rules(&self, map: &Map) -> Rules {
        let base = base(map).rules;
        Rules {
            moves: self.moves.unwrap_or(base.moves),
            corners: self.corners.unwrap_or(base.corners),
            size: self.size.unwrap_or(base.size),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search (a share link brings its own defaults)")]
pub struct Search {
    /// How to search [default: astar]
    #[arg(long, value_name = "NAME", value_parser = described(algorithm_help), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// The guess at the cost to go [default: the tightest for the moves]
    #[arg(long, value_name = "NAME", value_parser = choice::<Heuristic>(), ignore_case = true)]
    heuristic: Option<Heuristic>,
    /// Multiplies A*'s heuristic: faster, and at most this many times the shortest [default: 1]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<f64>,
    /// The side of HPA*'s clusters, 2 to 64 [default: 16]
    #[arg(long, value_name = "N")]
    cluster: Option<u32>,
    /// Breaks the ties of dfs [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u32>,
    /// The rectangles walker closes each obstacle on contact, not all of them ahead
    #[arg(long)]
    lazy: bool,
    /// Gives up after this many steps [default: 1000000 for ida, else never]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u32>,
    /// If the goal is a wall or out of reach, goes as near as it can
    #[arg(long)]
    nearest: bool,
    /// Pulls the path into straight segments
    #[arg(long)]
    smooth: bool,
    #[command(flatten)]
    movement: Movement,
}

impl Search {
    pub fn options(&self, map: &Map) -> Result<Options, vereda::Error> {
        let base = base(map);
        let options = Options {
            algorithm: self.algorithm.unwrap_or(base.algorithm),
            rules: self.movement.rules(map),
            heuristic: self.heuristic.or(base.heuristic),
            weight: self.weight.unwrap_or(base.weight),
            cluster: self.cluster.unwrap_or(base.cluster),
            seed: self.seed.unwrap_or(base.seed),
            lazy: self.lazy || base.lazy,
            budget: self.budget.or(base.budget),
            nearest: self.nearest || base.nearest,
            smooth: self.smooth || base.smooth,
            ..base
        };
        options.check().map(|()| options)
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
