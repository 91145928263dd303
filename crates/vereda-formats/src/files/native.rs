//! Vereda's own `.json` map, which holds everything that a map can.
//!
//! A released version is frozen. Unknown fields are refused, so a new field needs a new version.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use vereda::{Choice, Costs, Direction, Grid, Moves, Point, Portal};

use super::Map;
use super::error::Fault;
use super::lines::excerpt;
use crate::Frame;

/// The value of the field `format`.
pub(super) const FORMAT: &str = "vereda-map";
const VERSION: u32 = 1;
/// A grid keeps its portals sorted, so adding many takes time that grows with their square.
const MOST_PORTALS: usize = 100_000;

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Version1 {
    format: String,
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hexes: Option<String>,
    rows: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    costs: BTreeMap<u8, Cost>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    names: BTreeMap<u8, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<[i32; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    goals: Vec<[i32; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    portals: Vec<WirePortal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    exits: Vec<WireExits>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    metres: Option<Metres>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", expecting = "a cost must be a number or \"wall\"")]
enum Cost {
    Wall,
    #[serde(untagged)]
    Number(f64),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WirePortal {
    from: [i32; 2],
    to: [i32; 2],
    cost: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WireExits {
    cell: [i32; 2],
    directions: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Metres {
    resolution: f64,
    origin: [f64; 2],
    #[serde(default)]
    yaw: f64,
}

pub(super) fn write(map: &Map) -> serde_json::Result<String> {
    let grid = &map.grid;
    let cost = |cost: f64| if cost.is_finite() { Cost::Number(cost) } else { Cost::Wall };
    let portal = |&Portal { from, to, cost }| WirePortal { from: from.into(), to: to.into(), cost };
    let exits = grid.one_way_cells().map(|(cell, exits)| WireExits {
        cell: cell.into(),
        directions: exits.iter().map(|direction| direction.name().to_owned()).collect(),
    });
    let file = Version1 {
        format: FORMAT.to_owned(),
        version: VERSION,
        hexes: map.hexes.map(|moves| moves.name().to_owned()),
        rows: grid.to_string().lines().map(str::to_owned).collect(),
        costs: grid.costs().iter().map(|(kind, number)| (kind, cost(number))).collect(),
        names: map.kind_names.iter().cloned().collect(),
        start: map.start.map(Into::into),
        goals: map.goals.iter().map(|&goal| goal.into()).collect(),
        portals: grid.portals().iter().map(portal).collect(),
        exits: exits.collect(),
        metres: map.frame.map(|Frame { resolution, origin, yaw, .. }| Metres {
            resolution,
            origin,
            yaw,
        }),
    };
    Ok(serde_json::to_string_pretty(&file)? + "\n")
}

pub(super) fn read(text: &str) -> Result<Map, Fault> {
    match serde_json::from_str::<Versioned>(text)?.version {
        VERSION => serde_json::from_str::<Version1>(text)?.map(),
        0 => Err(Fault::new("there was no version 0 of Vereda's map")),
        _ => Err(Fault::new("the map is from a newer version of Vereda")),
    }
}

fn named<T: Choice>(field: &str, name: &str, is_allowed: fn(&T) -> bool) -> Result<T, Fault> {
    T::from_name(name).filter(is_allowed).ok_or_else(|| {
        let names: Vec<_> = T::all().filter(is_allowed).map(T::name).collect();
        Fault::new(format!("`{}` in `{field}` is not one of {}", excerpt(name), names.join(", ")))
    })
}

impl Version1 {
    fn map(self) -> Result<Map, Fault> {
        let grid = self.grid()?;
        let inside = |end: &str, cell: [i32; 2]| match (Point::from(cell), grid.get(cell)) {
            (cell, Some(_)) => Ok(cell),
            (cell, None) => Err(Fault::new(format!("the {end} {cell} is outside the map"))),
        };
        let start = self.start.map(|cell| inside("start", cell)).transpose()?;
        let goals = self.goals.iter().map(|&cell| inside("goal", cell));
        let hexes = self.hexes.map(|name| named("hexes", &name, |moves: &Moves| moves.is_hex()));
        let rows = grid.height() as u32;
        let frame = self.metres.map(|Metres { resolution, origin, yaw }| Frame {
            resolution,
            origin,
            yaw,
            rows,
        });
        if frame.is_some_and(|frame| frame.resolution <= 0.0) {
            return Err(Fault::new("the resolution must be above 0"));
        }
        Ok(Map {
            start,
            goals: goals.collect::<Result<_, _>>()?,
            hexes: hexes.transpose()?,
            kind_names: self.names.into_iter().collect(),
            frame,
            ..grid.into()
        })
    }

    fn grid(&self) -> Result<Grid, Fault> {
        if self.portals.len() > MOST_PORTALS {
            return Err(Fault::new(format!(
                "the map has more portals than the limit of {MOST_PORTALS}"
            )));
        }
        let mut grid = Grid::from_rows(&self.rows)?;
        for (&kind, cost) in &self.costs {
            grid.set_cost(
                kind,
                if let &Cost::Number(number) = cost { number } else { Costs::WALL },
            )?;
        }
        for &WirePortal { from, to, cost } in &self.portals {
            grid.restore_portal(Portal { from: from.into(), to: to.into(), cost })?;
        }
        for WireExits { cell, directions } in &self.exits {
            let ways = directions.iter().map(|name| named::<Direction>("exits", name, |_| true));
            grid.set_exits(*cell, ways.collect::<Result<_, _>>()?)?;
        }
        Ok(grid)
    }
}
