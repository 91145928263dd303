//! Reads the files that were opened together.

use std::fmt::Write;

use vereda::{Grid, WALL};
use vereda_formats::{
    FileError, Map, PackedGrid, Reading, check_scenario, is_graph, is_scenario, link, read_graph,
    read_map_as, read_records, read_scenario,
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
    let mut by_kind = [None; 3];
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
        if let Some((other, _)) = by_kind[kind as usize].replace((name, bytes)) {
            return Err(format!(
                "{other} and {name} were picked together, but only one {} can be open",
                kind.noun()
            )
            .into());
        }
    }
    let [units, map, scenario] = by_kind;
    let (mut content, mut question) = (Content::default(), None);
    if let Some((name, bytes)) = map {
        (content.map, question) = read_map(name, bytes, read_map_as(name, bytes, reading))?;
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
    name: &str,
    bytes: &[u8],
    read: std::result::Result<Map, FileError>,
) -> Result<(Option<OpenedMap>, Option<Question>)> {
    let ask = |text, readings: Vec<Reading>| {
        let answers = readings.into_iter().enumerate().map(|(index, reading)| {
            preview(
                (index < MOST_PREVIEWS).then(|| read_map_as(name, bytes, &reading).ok()).flatten(),
                reading,
            )
        });
        Some(Question { text, answers: answers.collect() })
            .filter(|question| !question.answers.is_empty())
    };
    match read {
        // Any number or row of dots would be a map, and is far more often pasted by mistake.
        Ok(map)
            if name == PASTED
                && map.grid.height() == 1
                && map.start.and(map.goals.first()).is_none() =>
        {
            Err(format!(
                "{name} is a single line with no start and goal, so it was not taken for a map"
            )
            .into())
        }
        Ok(map) => {
            let question = ask(
                format!("{name} has several layers. Which holds the walls?"),
                map.readings.clone(),
            );
            match (opened(map), question) {
                (None, None) => Err(format!("{name}: the map is all wall").into()),
                read => Ok(read),
            }
        }
        Err(error) if error.readings.is_empty() => Err(error.into()),
        Err(error) => Ok((None, ask(format!("{error}. Pick the walls:"), error.readings))),
    }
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

fn preview(map: Option<Map>, reading: Reading) -> Answer {
    let mut answer = Answer { reading, size: (1, 1), walls: String::new() };
    if let Some(Map { grid, .. }) = map {
        let every = grid.width().max(grid.height()).div_ceil(PREVIEW);
        answer.size = (grid.width().div_ceil(every), grid.height().div_ceil(every));
        for (y, row) in grid.cells().chunks(grid.width()).step_by(every).enumerate() {
            for (x, _) in row.iter().step_by(every).enumerate().filter(|&(_, &cell)| cell == WALL) {
                write!(answer.walls, "M{x} {y}h1v1h-1z").ok();
            }
        }
    }
    answer
}
