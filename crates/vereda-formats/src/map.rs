use vereda::{Grid, Point};

use crate::error::Fault;
use crate::lines::{decode, lines};
use crate::{FileError, Scene, check_file_size, link, moving_ai, plain, scenario};

/// A map from a file, with the ends that the file marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// The cells.
    pub grid: Grid,
    /// The start, if the file has one.
    pub start: Option<Point>,
    /// The goal, if the file has one.
    pub goal: Option<Point>,
    /// The whole scene, if the file holds a share link.
    pub scene: Option<Scene>,
}

impl From<Grid> for Map {
    fn from(grid: Grid) -> Self {
        Self { grid, start: None, goal: None, scene: None }
    }
}

impl From<Scene> for Map {
    fn from(scene: Scene) -> Self {
        Self {
            grid: scene.grid.clone(),
            start: Some(scene.start),
            goal: Some(scene.goal),
            scene: Some(scene),
        }
    }
}

impl Map {
    /// The map as a scene with default settings. Ends that the file lacks are placed far apart.
    /// `None` if the map is all wall.
    pub fn into_scene(self) -> Option<Scene> {
        if self.scene.is_some() {
            return self.scene;
        }
        let (start, goal) = match (self.start, self.goal) {
            (Some(start), Some(goal)) => (start, goal),
            (start, goal) => {
                let (low, high) = self.grid.suggest_ends()?;
                let opposite = |end: Point| {
                    if end.distance_squared(low) > end.distance_squared(high) { low } else { high }
                };
                let start = start.or(goal.map(opposite)).unwrap_or(low);
                (start, goal.unwrap_or(opposite(start)))
            }
        };
        Some(Scene::new(self.grid, start, goal))
    }
}

/// Reads a map of any kind, told from its content. `file` is only for messages.
///
/// ```
/// let bytes = b"type octile\nheight 2\nwidth 3\nmap\n.@.\n..\n";
/// let error = vereda_formats::read_map("den.map", bytes).unwrap_err();
/// assert_eq!(error.to_string(), "den.map, line 6: this row has 2 cells, but the header says width 3");
/// ```
///
/// # Errors
/// The file is malformed or past a limit. The error names the line and the cause.
pub fn read_map(file: &str, bytes: &[u8]) -> Result<Map, FileError> {
    check_file_size(file, bytes.len() as u64)?;
    read_text(&decode(bytes)).map_err(|fault| fault.in_file(file))
}

/// Enough to get past a title.
const OPENING_LINES: usize = 20;

/// The share link that a file holds, whatever its mode.
///
/// ```
/// assert_eq!(vereda_formats::find_link(b"Look:\n#v1.board.AA.0\n").unwrap(), "#v1.board.AA.0");
/// ```
pub fn find_link(bytes: &[u8]) -> Option<String> {
    let text = decode(bytes);
    let line = lines(&text).take(OPENING_LINES).find(|line| link::looks_like_link(line.text))?;
    Some(line.text.to_owned())
}

fn read_text(text: &str) -> Result<Map, Fault> {
    if text.contains('\0') {
        return Err(Fault::new("this is not a text file, so it is no map that Vereda reads"));
    }
    for line in lines(text).take(OPENING_LINES) {
        if link::looks_like_link(line.text) {
            return Scene::from_link(line.text).map(Map::from).map_err(Fault::new);
        } else if moving_ai::is_header(line.text) {
            return moving_ai::read(text).map(Map::from);
        } else if scenario::is_header(line.text) {
            return Err(Fault::new("this is a scenario, not a map"));
        }
    }
    plain::read(text)
}
