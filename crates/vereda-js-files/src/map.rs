//! Maps.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use vereda::{Choice, Point};
use vereda_formats::{Frame, Opened, Question, Reading, Symbol, open_files};
use wasm_bindgen::prelude::*;

use crate::{NoOthers, UNNAMED, bad_file, failure, read_options, to_js};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    name: Option<String>,
    legend: Option<String>,
    walls: Option<u8>,
    layer: Option<Layers>,
    level: Option<String>,
    files: Option<Vec<(String, ByteBuf)>>,
    #[serde(flatten)]
    _rest: NoOthers,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name or a list of names")]
enum Layers {
    One(String),
    Several(Vec<String>),
}

impl Layers {
    fn into_names(self) -> Vec<String> {
        match self {
            Self::One(name) => vec![name],
            Self::Several(names) => names,
        }
    }
}

#[derive(Serialize)]
#[serde(remote = "Point")]
struct PointFields {
    x: i32,
    y: i32,
}

#[derive(Serialize)]
struct Cell(#[serde(with = "PointFields")] Point);

#[derive(Serialize)]
struct Map<'a> {
    width: usize,
    height: usize,
    #[serde(with = "serde_bytes")]
    cells: &'a [u8],
    costs: Vec<(u8, f64)>,
    portals: Vec<(Cell, Cell, f64)>,
    exits: Vec<(Cell, Vec<&'static str>)>,
    start: Option<Cell>,
    goals: Vec<Cell>,
    moves: Option<&'static str>,
    frame: Option<Frame>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Counted<'a> {
    name: &'a str,
    count: u32,
}

#[derive(Serialize)]
struct Choices<'a> {
    symbols: Vec<Counted<'a>>,
    layers: Vec<&'a str>,
    levels: Vec<&'a str>,
    missing: &'a [String],
}

#[wasm_bindgen]
pub fn read_map(bytes: &[u8], options: JsValue) -> Result<JsValue, JsValue> {
    let Options { name, legend, walls, layer, level, files, .. } = read_options(options)?;
    if let Some(walls @ 2..) = walls {
        return Err(failure("bad-option", &format!("walls must be 0 or 1, not {walls}")));
    }
    let legend = legend.unwrap_or_default().parse();
    let reading = Reading {
        legend: legend.map_err(|cause| failure("bad-option", &format!("legend: {cause}")))?,
        walls,
        layers: layer.map_or_default(Layers::into_names),
        level,
    };
    let mut all = vec![(name.as_deref().unwrap_or(UNNAMED), bytes)];
    all.extend(files.iter().flatten().map(|(name, bytes)| (&**name, &***bytes)));
    let Opened { map, question, notes } =
        open_files(&all, &reading).map_err(|error| bad_file(&error))?;
    let map = map.ok_or_else(|| ambiguity(&question))?;
    let grid = &map.grid;
    let exits = grid
        .one_way_cells()
        .map(|(cell, exits)| (Cell(cell), exits.iter().map(Choice::name).collect()));
    to_js(&Map {
        width: grid.width(),
        height: grid.height(),
        cells: grid.cells(),
        costs: grid.costs().iter().collect(),
        portals: grid
            .portals()
            .iter()
            .map(|portal| (Cell(portal.from), Cell(portal.to), portal.cost))
            .collect(),
        exits: exits.collect(),
        start: map.start.map(Cell),
        goals: map.goals.iter().copied().map(Cell).collect(),
        moves: map.hexes.map(Choice::name),
        frame: map.frame,
        notes,
    })
}

/// The error for a file that needs an answer, with the choices as its `question`.
fn ambiguity(question: &Question) -> JsValue {
    let spell = |option: &str, value: &str| match option {
        "walls" => format!("walls: {value}"),
        _ => format!("{option}: {value:?}"),
    };
    let symbols = question.table.iter().flat_map(|table| &table.symbols);
    let choices = Choices {
        symbols: symbols
            .map(|Symbol { name, count, .. }| Counted { name, count: *count })
            .collect(),
        layers: question.layers.iter().map(|part| &*part.name).collect(),
        levels: question.levels.iter().map(|part| &*part.name).collect(),
        missing: &question.missing,
    };
    let error = bad_file(&question.error(spell));
    match to_js(&choices) {
        Ok(choices) => {
            js_sys::Reflect::set(&error, &"question".into(), &choices).err().unwrap_or(error)
        }
        Err(error) => error,
    }
}
