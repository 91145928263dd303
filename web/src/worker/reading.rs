//! Reads the files that were opened together.

use std::fmt::Write;

use vereda::Grid;
use vereda_formats::{
    Map, Meaning, Opened, PackedGrid, Reading, Table, check_scenario, is_graph, is_scenario, link,
    open_files, read_graph, read_records, read_scenario,
};
use vereda_games::skirmish::Roster;

use super::jobs::Result;
use super::{Answer, Content, FileKind, OpenedMap, PASTED, Query, Question, Reply};
use crate::graph_files::graph_scene;
use crate::unit_kinds;

/// The longer side of a preview, in dots.
const PREVIEW: usize = 56;
/// Further ways to read a file are offered without one, since each means reading it again.
const MOST_PREVIEWS: usize = 8;

/// Either all of the files open or none does. `shown` is the map for a scenario that comes without one.
pub fn read(
    files: &[(&str, &[u8])],
    reading: &Reading,
    shown: Option<&PackedGrid>,
) -> Result<Reply> {
    let (mut by_kind, mut maps) = ([None; 3], Vec::new());
    if let Some((name, _)) = files.iter().find(|(name, bytes)| is_graph(name, bytes)) {
        let scene =
            graph_scene(read_graph(files, false)?).map_err(|error| format!("{name}: {error}"))?;
        return Ok(Reply::Read(
            Content { graph: Some(scene.to_link()), ..Content::default() },
            None,
        ));
    }
    for &(name, bytes) in files {
        // A link may be for any mode, so the page opens it.
        if let Some(text) =
            vereda_formats::find_link(bytes).filter(|text| link::Envelope::parse(text).is_ok())
        {
            return if files.len() == 1 {
                Ok(Reply::Link(text))
            } else {
                Err(format!("{name} holds a whole scene: open it by itself").into())
            };
        }
        let kind = match bytes {
            _ if is_unit_file(bytes) => FileKind::Units,
            _ if is_scenario(bytes) => FileKind::Scenario,
            _ => FileKind::Map,
        };
        if kind == FileKind::Map {
            maps.push((name, bytes));
        } else if let Some((other, _)) = by_kind[kind as usize].replace((name, bytes)) {
            return Err(format!(
                "{other} and {name} were picked together, but only one {} can be open",
                kind.noun()
            )
            .into());
        }
    }
    let [units, _, scenario] = by_kind;
    let (mut content, mut question) = (Content::default(), None);
    if !maps.is_empty() {
        (content.map, question) = read_map(&maps, reading)?;
        if content.map.is_none() {
            return Ok(Reply::Read(content, question));
        }
    }
    if let Some((name, bytes)) = scenario {
        let grid = match &content.map {
            Some(map) => Some(map.scene()?.grid),
            None => shown.map(PackedGrid::unpack).transpose()?,
        };
        // A mode with no map hands the file on to one that has.
        content.scenario = Some(grid.map_or(Ok(Vec::new()), |grid| queries(name, bytes, &grid))?);
    }
    if let Some((name, bytes)) = units {
        let records = read_records(name, bytes)?;
        let roster = Roster::from_rows(&records.rows, |cell| records.number(cell))
            .map_err(|error| format!("{name}: {error}"))?;
        content.units = Some(unit_kinds::to_wire(&roster));
    }
    Ok(Reply::Read(content, question))
}

fn queries(name: &str, bytes: &[u8], grid: &Grid) -> Result<Vec<Query>> {
    let rows = read_scenario(name, bytes, grid.bounds())?;
    check_scenario(name, &rows, grid)?;
    Ok(rows
        .iter()
        .map(|row| Query { start: row.start.into(), goal: row.goal.into(), length: row.length })
        .collect())
}

fn read_map(
    files: &[(&str, &[u8])],
    reading: &Reading,
) -> Result<(Option<OpenedMap>, Option<Question>)> {
    let Opened { map, question, .. } = open_files(files, reading)?;
    let name = &question.file;
    let has_ends = |map: &Map| map.start.and(map.goals.first()).is_some();
    // Any number or row of dots would be a map, and is far more often pasted by mistake.
    let is_one_line = question.table.as_ref().is_some_and(|table| table.height == 1);
    if name == PASTED && is_one_line && !map.as_ref().is_some_and(has_ends) {
        let cause = "is a single line with no start and goal, so it was not taken for a map";
        return Err(format!("{name} {cause}").into());
    }
    let mut layers: Vec<_> = question.layers.iter().collect();
    layers.sort_by_key(|layer| !layer.is_picked);
    let by_layer = layers.iter().map(|layer| {
        let reading = Reading { layers: vec![layer.name.clone()], ..Reading::default() };
        (format!("Layer “{}”", layer.name), reading)
    });
    let by_walls = [0, 1].map(|walls| {
        (format!("{walls} is a wall"), Reading { walls: Some(walls), ..Reading::default() })
    });
    let ask = |text, readings: Vec<(String, Reading)>| {
        let answers = readings.into_iter().enumerate().map(|(index, (title, reading))| {
            let opened = (index < MOST_PREVIEWS).then(|| open_files(files, &reading).ok());
            preview(opened.flatten().and_then(|opened| opened.question.table), title, reading)
        });
        Question { text, answers: answers.collect() }
    };
    let Some(map) = map else {
        let cause = format!("{name}: {}", question.cause.as_deref().unwrap_or_default());
        let readings = match &question.table {
            Some(table) if table.symbols.len() > 1 && layers.is_empty() => by_walls.into(),
            Some(table) if table.symbols.len() > 1 => by_layer.collect(),
            _ => return Err(cause.into()),
        };
        return Ok((None, Some(ask(format!("{cause}. Pick the walls:"), readings))));
    };
    let text = format!("{name} has several layers. Which holds the walls?");
    let others = (layers.len() > 1).then(|| ask(text, by_layer.collect()));
    Ok((Some(opened(map).ok_or_else(|| format!("{name}: the map is all wall"))?), others))
}

/// By its opening, since a map may be large.
fn is_unit_file(file: &[u8]) -> bool {
    read_records("", &file[..file.len().min(4096)])
        .is_ok_and(|records| records.rows.iter().any(|(_, cells)| Roster::is_header(cells)))
}

/// None if it is all wall.
pub fn opened(mut map: Map) -> Option<OpenedMap> {
    let letters = std::mem::take(&mut map.letters);
    Some(OpenedMap { link: map.into_scene()?.to_link(), letters })
}

fn preview(table: Option<Table>, title: String, reading: Reading) -> Answer {
    let mut answer = Answer { title, reading, size: (1, 1), walls: String::new() };
    if let Some(table) = table.map(|table| table.shrunk(PREVIEW)) {
        answer.size = (table.width, table.height);
        for (index, _) in table.meanings().enumerate().filter(|&(_, cell)| cell == Meaning::Wall) {
            write!(answer.walls, "M{} {}h1v1h-1z", index % table.width, index / table.width).ok();
        }
    }
    answer
}
