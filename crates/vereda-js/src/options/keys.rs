//! Which options each call takes. `examples/declare.rs` writes the package's types from this.

use vereda::{Algorithm, Choice, Corners, Kind, Moves, Setting, choices};
use wasm_bindgen::prelude::*;

/// A family of calls that take the same options.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Call {
    Search,
    Unit,
    Route,
    Check,
    NewGraph,
    GraphSearch,
    MeshSearch,
}

/// An option that is not one of the core's [`Setting`]s.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extra {
    Moves,
    Corners,
    Diagonal,
    Size,
    Radius,
    Costs,
    Avoid,
    Algorithm,
    Estimates,
    Order,
    Speed,
    Strict,
    Directed,
}

// Each title is the option's comment in the types.
choices!(Extra {
    Moves => "moves", "The directions in which the unit steps, or a layout of hexes. Default 8.";
    Corners => "corners", "How many walls a diagonal may pass. Default \"never\".";
    Diagonal => "diagonal", "The length of a diagonal step, from 1 to 2. Default √2.";
    Size => "size", "The side of a square unit, in cells. Default 1.";
    Radius => "radius", "The radius of a round unit: no wall's centre may be nearer, or on a mesh no wall's edge.";
    Costs => "costs", "This unit's costs for some kinds of ground. Infinity is a wall.";
    Avoid => "avoid", "Cells that are walls for this query alone. The start is exempt.";
    Algorithm => "algorithm", "Default \"astar\", or on a mesh \"polyanya\".";
    Estimates => "estimates", "Each node's guess at its cost to a goal, for this query alone.";
    Order => "order", "Adds `order` to the outcome.";
    Speed => "speed", "In cells of plain ground a second.";
    Strict => "strict", "Holds even a claim of every cell to the honest route.";
    Directed => "directed", "Whether each edge leads only from its first node to its second.";
});

/// An option of any call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Extra(Extra),
    Setting(Setting),
}

impl Call {
    pub fn keys(self) -> impl Iterator<Item = Key> {
        let all = Extra::all().map(Key::Extra).chain(Setting::all().map(Key::Setting));
        all.filter(move |&key| self.takes(key))
    }

    fn takes(self, key: Key) -> bool {
        if self == Self::MeshSearch {
            return matches!(key, Key::Extra(Extra::Algorithm | Extra::Radius))
                || matches!(key, Key::Setting(setting) if setting.is_for_meshes());
        }
        let is_on_graph = matches!(self, Self::NewGraph | Self::GraphSearch);
        match key {
            Key::Extra(
                Extra::Moves | Extra::Corners | Extra::Diagonal | Extra::Size | Extra::Radius,
            ) => !is_on_graph,
            Key::Extra(Extra::Costs | Extra::Avoid) => matches!(self, Self::Search | Self::Unit),
            Key::Extra(Extra::Estimates) => self == Self::GraphSearch,
            Key::Extra(Extra::Speed | Extra::Strict) => self == Self::Check,
            Key::Extra(Extra::Directed) => self == Self::NewGraph,
            Key::Setting(setting) if setting.needs_grid() => self == Self::Search,
            Key::Setting(_) | Key::Extra(Extra::Algorithm | Extra::Order) => {
                matches!(self, Self::Search | Self::GraphSearch)
            }
        }
    }
}

impl Key {
    /// The letters of its name in camel case.
    pub fn letters(self) -> impl Iterator<Item = char> {
        let name = match self {
            Self::Extra(extra) => extra.name(),
            Self::Setting(setting) => setting.name(),
        };
        let mut begins_word = false;
        name.bytes().filter_map(move |byte| {
            let is_capital = std::mem::replace(&mut begins_word, byte == b'-');
            (!begins_word).then(|| if is_capital { byte.to_ascii_uppercase() } else { byte }.into())
        })
    }

    /// The values that it takes in `call`. None for one that is more than a name, number or switch.
    pub fn kind(self, call: Call) -> Option<Kind> {
        let extra = match self {
            Self::Extra(extra) => extra,
            Self::Setting(setting) => return Some(setting.kind()),
        };
        Some(match extra {
            Extra::Moves => names(Moves::all()),
            Extra::Corners => names(Corners::all()),
            Extra::Algorithm => names(Algorithm::all().filter(|each| match call {
                Call::GraphSearch => !each.needs_grid(),
                Call::MeshSearch => each.needs_mesh(),
                _ => true,
            })),
            Extra::Size => Kind::Whole,
            Extra::Diagonal | Extra::Radius | Extra::Speed => Kind::Decimal,
            Extra::Order | Extra::Strict | Extra::Directed => Kind::Switch,
            Extra::Costs | Extra::Avoid | Extra::Estimates => return None,
        })
    }
}

fn names(choices: impl Iterator<Item = impl Choice>) -> Kind {
    Kind::Names(choices.map(|choice| (choice.name(), "")).collect())
}

/// A name as JavaScript writes it: the moves "8" and "4" are numbers there.
pub fn literal(name: &str) -> String {
    if is_numeral(name) { name.to_owned() } else { format!("\"{name}\"") }
}

pub fn is_numeral(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_digit())
}
