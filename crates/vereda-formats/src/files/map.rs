use vereda::{Grid, Point};

use super::Reading;
use crate::Scene;

/// A map from a file, with the ends that the file marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// The cells.
    pub grid: Grid,
    /// The start, if the file has one.
    pub start: Option<Point>,
    /// The goal, if the file has one.
    pub goal: Option<Point>,
    /// An RTS level's capital letter for each cell, row by row; empty for any other kind of file.
    pub letters: Vec<u8>,
    /// The whole scene, if the file holds a share link.
    pub scene: Option<Scene>,
    /// The ways in which the file can be read, this one first, if there are several.
    pub readings: Vec<Reading>,
}

impl From<Grid> for Map {
    fn from(grid: Grid) -> Self {
        Self {
            grid,
            start: None,
            goal: None,
            letters: Vec::new(),
            scene: None,
            readings: Vec::new(),
        }
    }
}

impl From<Scene> for Map {
    fn from(scene: Scene) -> Self {
        Self {
            grid: scene.grid.clone(),
            start: Some(scene.start),
            goal: Some(scene.goal),
            letters: Vec::new(),
            scene: Some(scene),
            readings: Vec::new(),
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
