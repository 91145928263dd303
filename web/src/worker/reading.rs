//! Reads the files that were opened together.

use vereda::Grid;
use vereda_formats::{
    Map, Opened, PackedGrid, Reading, check_scenario, is_graph, is_mesh, is_scenario, link,
    open_files, other_map, read_graph, read_mesh, read_mesh_scenario, read_records, read_scenario,
};
use vereda_games::skirmish::Roster;

use super::jobs::Result;
use super::{Content, FileKind, Found, OpenedMap, PASTED, Query, Reply};
use crate::graph_files::graph_scene;
use crate::unit_kinds;

/// The longer side of a preview, in cells.
const PREVIEW: usize = 160;

/// Either all of the files open or none does. `shown` is the map for a scenario that comes without
/// one, and `shown_file` is its file's name.
pub fn read(
    files: &[(&str, &[u8])],
    reading: &Reading,
    is_preview: bool,
    (shown, shown_file): (Option<&PackedGrid>, Option<String>),
) -> Result<Reply> {
    let (mut by_kind, mut maps) = ([None; 3], Vec::new());
    if let Some(&(name, bytes)) = files.iter().find(|(name, bytes)| is_mesh(name, bytes)) {
        return mesh(name, bytes, files);
    }
    if let Some((name, _)) = files.iter().find(|(name, bytes)| is_graph(name, bytes)) {
        let scene =
            graph_scene(read_graph(files, false)?).map_err(|error| format!("{name}: {error}"))?;
        return Ok(Content { graph: Some(scene.to_link()), ..Content::default() }.into());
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
    let (mut found, mut map_file) = (Found::default(), shown_file);
    if !maps.is_empty() {
        map_file = Some(read_map(&maps, reading, is_preview, &mut found)?);
        if found.content.map.is_none() {
            return Ok(Reply::Read(found.into()));
        }
    }
    let content = &mut found.content;
    if let Some((name, bytes)) = scenario {
        let shown = shown.filter(|_| content.map.is_none()).map(PackedGrid::unpack).transpose()?;
        let grid = content.map.as_ref().map(|map| &map.scene.grid).or(shown.as_ref());
        // A mode with no map hands the file on to one that has.
        content.scenario = Some(grid.map_or(Ok(Vec::new()), |grid| queries(name, bytes, grid))?);
        found.notes.extend(other_map(
            name,
            bytes,
            map_file.as_deref().unwrap_or("the one on screen"),
        ));
    }
    if let Some((name, bytes)) = units {
        let records = read_records(name, bytes)?;
        let roster = Roster::from_rows(&records.rows, |cell| records.number(cell))
            .map_err(|error| format!("{name}: {error}"))?;
        content.units = Some(unit_kinds::to_wire(&roster));
    }
    Ok(Reply::Read(found.into()))
}

/// A scenario that comes with the mesh gives the ends: those of its last query, which is the longest.
fn mesh(name: &str, bytes: &[u8], files: &[(&str, &[u8])]) -> Result<Reply> {
    // A link brings its own panes.
    if let Some(link) = vereda_formats::find_link(bytes).filter(|_| files.len() == 1) {
        return Ok(Reply::Link(link));
    }
    let mut scene = read_mesh(name, bytes)?;
    for &(other, bytes) in files.iter().filter(|&&(other, _)| other != name) {
        if is_mesh(other, bytes) {
            return Err(format!(
                "{name} and {other} were picked together, but only one mesh can be open"
            )
            .into());
        } else if is_scenario(bytes)
            && let Some(query) = read_mesh_scenario(other, bytes)?.queries.last()
        {
            (scene.start, scene.goal) = (query.start, query.goal);
        }
    }
    Ok(Content { mesh: Some(scene.to_link()), ..Content::default() }.into())
}

fn queries(name: &str, bytes: &[u8], grid: &Grid) -> Result<Vec<Query>> {
    let rows = read_scenario(name, bytes, grid.bounds())?;
    check_scenario(name, &rows, grid)?;
    Ok(rows
        .iter()
        .map(|row| Query { start: row.start.into(), goal: row.goal.into(), length: row.length })
        .collect())
}

/// Returns the name of the map's own file.
fn read_map(
    files: &[(&str, &[u8])],
    reading: &Reading,
    is_preview: bool,
    found: &mut Found,
) -> Result<String> {
    let Opened { map, mut question, notes } = open_files(files, reading)?;
    let name = question.file.clone();
    let has_ends = |map: &Map| map.start.and(map.goals.first()).is_some();
    // Any number or row of dots would be a map, and is far more often pasted by mistake.
    let is_one_line = question.table.as_ref().is_some_and(|table| table.height == 1);
    if name == PASTED && is_one_line && !map.as_ref().is_some_and(has_ends) {
        let cause = "is a single line with no start and goal, so it was not taken for a map";
        return Err(format!("{name} {cause}").into());
    }
    if let Some(map) = map.filter(|_| !is_preview) {
        found.notes = notes;
        found
            .notes
            .extend(map.frame.map(|frame| format!("Each cell is {} m across", frame.resolution)));
        found.content.map =
            Some(opened(map).ok_or_else(|| format!("{name}: the map is all wall"))?);
    }
    question.table = question.table.map(|table| table.shrunk(PREVIEW));
    let has_choices = question.table.is_some() || !question.missing.is_empty();
    if let Some(cause) = question.cause.as_ref().filter(|_| !has_choices) {
        return Err(format!("{name}: {cause}").into());
    }
    found.question = has_choices.then_some(question);
    Ok(name)
}

/// By its opening, since a map may be large.
fn is_unit_file(file: &[u8]) -> bool {
    read_records("", &file[..file.len().min(4096)])
        .is_ok_and(|records| records.rows.iter().any(|(_, cells)| Roster::is_header(cells)))
}

/// None if it is all wall.
pub fn opened(mut map: Map) -> Option<Box<OpenedMap>> {
    let letters = std::mem::take(&mut map.letters);
    Some(Box::new(OpenedMap { scene: map.into_scene()?, letters }))
}
