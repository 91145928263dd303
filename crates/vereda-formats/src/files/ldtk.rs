//! LDtk's projects and level files: the values of IntGrid layers are the symbols.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;
use vereda::Grid;

use super::companions::{Companions, base_name};
use super::draft::{Draft, tabulate};
use super::error::Fault;
use super::layers;
use super::lines::{excerpt, printable};
use super::text::decode;
use crate::{Meaning, Reading, Symbol};

/// Words in a value's name that suggest that it can be crossed, although its layer holds the walls.
const OPEN_WORDS: [&str; 12] = [
    "floor", "ladder", "grass", "path", "road", "water", "door", "walk", "empty", "air", "spawn",
    "way",
];

#[derive(Deserialize)]
struct Project<'a> {
    #[serde(default)]
    defs: Definitions,
    #[serde(default, borrow)]
    levels: Vec<Level<'a>>,
    #[serde(default, borrow)]
    worlds: Vec<World<'a>>,
}

#[derive(Default, Deserialize)]
struct Definitions {
    #[serde(default)]
    layers: Vec<Definition>,
}

#[derive(Deserialize)]
struct Definition {
    #[serde(default)]
    identifier: String,
    #[serde(default, rename = "intGridValues")]
    values: Vec<Value>,
}

#[derive(Deserialize)]
struct Value {
    /// Before LDtk 0.8, a value was its place in the list.
    #[serde(rename = "value")]
    number: Option<u32>,
    identifier: Option<String>,
    color: Option<String>,
}

#[derive(Deserialize)]
struct World<'a> {
    identifier: String,
    #[serde(borrow)]
    levels: Vec<Level<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Level<'a> {
    #[serde(default)]
    identifier: String,
    /// The top one first.
    #[serde(borrow)]
    layer_instances: Option<Vec<Layer<'a>>>,
    external_rel_path: Option<String>,
}

#[derive(Deserialize)]
struct Layer<'a> {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(default, rename = "__cWid")]
    width: usize,
    #[serde(default, rename = "__cHei")]
    height: usize,
    #[serde(borrow, rename = "intGridCsv")]
    values: Option<&'a RawValue>,
    /// The cells that have a value, before LDtk 0.8.
    #[serde(borrow, rename = "intGrid")]
    listed: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    coord_id: usize,
    /// One less than the value.
    v: u16,
}

impl Layer<'_> {
    /// Each cell's value, or 0 for none.
    fn cells(&self) -> Result<Vec<u32>, Fault> {
        let damaged =
            |_| Fault::new(format!("the values of layer “{}” are damaged", excerpt(&self.name)));
        let count = self.width * self.height;
        let Some(values) = self.values else {
            let listed = self.listed.map_or("[]", RawValue::get);
            let mut cells = vec![0; count];
            for Listed { coord_id, v } in serde_json::from_str::<Vec<_>>(listed).map_err(damaged)? {
                cells.get_mut(coord_id).into_iter().for_each(|cell| *cell = u32::from(v) + 1);
            }
            return Ok(cells);
        };
        let cells: Vec<u32> = serde_json::from_str(values.get()).map_err(damaged)?;
        if cells.len() != count {
            let (name, found) = (excerpt(&self.name), cells.len());
            return Err(Fault::new(format!(
                "layer “{name}” has {found} values, but its size needs {count}"
            )));
        }
        Ok(cells)
    }
}

pub(super) fn read(
    text: &str,
    companions: &mut Companions,
    reading: &Reading,
) -> Result<Draft, Fault> {
    let Project { defs, mut levels, worlds } = serde_json::from_str(text)?;
    for World { identifier: world, levels: more } in worlds {
        for mut level in more {
            level.identifier = format!("{}/{}", printable(&world), level.identifier);
            levels.push(level);
        }
    }
    if levels.is_empty() {
        return Err(Fault::new("the project has no level"));
    }
    let mut parts = layers::parts(levels.iter().map(|level| level.identifier.clone()));
    let obstacle = match &reading.level {
        Some(name) => layers::pick_named(&mut parts, "level", name).err(),
        None => (levels.len() > 1).then(|| "the project has several levels".to_owned()),
    };
    let index = parts.iter().position(|part| part.is_picked).unwrap_or(0);
    parts[index].is_picked = true;
    let draft = match &levels[index] {
        Level { layer_instances: None, external_rel_path: Some(path), .. } => {
            let name = printable(base_name(path));
            if let Some(bytes) = companions.find(path)? {
                let read = decode(&name, &bytes)
                    .and_then(|text| draft(&serde_json::from_str(&text)?, &defs, reading));
                read.map_err(|fault| fault.in_companion(&name))?
            } else {
                let obstacle = format!("the level's file {name} is missing: open the two together");
                Draft { obstacle: Some(obstacle), ..Draft::default() }
            }
        }
        level => draft(level, &defs, reading)?,
    };
    Ok(Draft { levels: parts, obstacle: obstacle.or(draft.obstacle), ..draft })
}

/// A level's own file, which lacks the names and colours of the values.
pub(super) fn read_level(text: &str, reading: &Reading) -> Result<Draft, Fault> {
    draft(&serde_json::from_str(text)?, &Definitions::default(), reading)
}

fn draft(level: &Level, definitions: &Definitions, reading: &Reading) -> Result<Draft, Fault> {
    let grids: Vec<&Layer> =
        level.layer_instances.iter().flatten().filter(|layer| layer.kind == "IntGrid").collect();
    if grids.is_empty() {
        let obstacle = "the level has no IntGrid layer, which is where LDtk keeps walls";
        return Ok(Draft { obstacle: Some(obstacle.to_owned()), ..Draft::default() });
    }
    layers::check_count(grids.len())?;
    let mut parts = layers::parts(grids.iter().map(|layer| layer.name.clone()));
    let mut obstacle =
        reading.layers.iter().find_map(|name| layers::pick_named(&mut parts, "layer", name).err());
    let (mut cause, mut notes) = (None, Vec::new());
    if !parts.iter().any(|part| part.is_picked) {
        let ranks: Vec<_> = grids.iter().map(|layer| layers::rank(&layer.name)).collect();
        cause = layers::doubt(layers::pick_surest(&mut parts, &ranks));
        notes.extend(layers::passed_over(&parts, &ranks));
    }
    let first = parts.iter().position(|part| part.is_picked).unwrap_or(0);
    parts[first].is_picked = true;
    let Layer { width, height, .. } = *grids[first];
    Grid::check_size(width, height)?;
    let mut cells = vec![0; width * height];
    let mut picked = Vec::new();
    for (layer, part) in grids.iter().zip(&mut parts).filter(|(_, part)| part.is_picked) {
        if (layer.width, layer.height) != (width, height) {
            part.is_picked = false;
            obstacle = obstacle.or((!reading.layers.is_empty())
                .then(|| "the layers have cells of different sizes".to_owned()));
            continue;
        } else if picked.len() * cells.len() >= layers::MOST_CELLS {
            return Err(layers::too_many_cells());
        }
        for (cell, value) in cells.iter_mut().zip(layer.cells()?).filter(|(cell, _)| **cell == 0) {
            *cell = value;
        }
        picked.push(&layer.name);
    }
    let values = definitions.values_of(&picked);
    let mut table = tabulate(width, height, cells.into_iter(), |number| {
        symbol(number, values.get(&number).copied())
    })?;
    let is_open = |symbol: &Symbol| {
        let title = symbol.title.to_lowercase();
        let is_in = |word: &str| OPEN_WORDS.iter().any(|open| word.starts_with(open));
        layers::rank(&title).is_none() && title.split('_').any(is_in)
    };
    for symbol in &mut table.symbols {
        let is_doubtful = reading.layers.is_empty() && is_open(symbol);
        symbol.meaning =
            if symbol.name == "0" || is_doubtful { Meaning::GROUND } else { Meaning::Wall };
        symbol.is_settled = cause.is_none() && !is_doubtful;
    }
    Ok(Draft { cause, obstacle, layers: parts, notes, ..table.into() })
}

impl Definitions {
    /// The values of these layers, by their numbers.
    fn values_of(&self, names: &[&String]) -> BTreeMap<u32, &Value> {
        let layers = self.layers.iter().rev().filter(|layer| names.contains(&&layer.identifier));
        let values = layers.flat_map(|layer| layer.values.iter().zip(1..));
        values.map(|(value, place)| (value.number.unwrap_or(place), value)).collect()
    }
}

fn symbol(number: u32, value: Option<&Value>) -> Symbol {
    let colour = value
        .and_then(|value| u32::from_str_radix(value.color.as_ref()?.strip_prefix('#')?, 16).ok());
    Symbol {
        title: value.and_then(|value| value.identifier.clone()).unwrap_or_default(),
        colour: colour.map(u32::to_be_bytes).map(|[_, red, green, blue]| [red, green, blue]),
        ..Symbol::new(number.to_string())
    }
}
