use vereda::{Grid, Moves, Point};

use crate::{Frame, Scene};

/// A map from a file, with the ends that the file marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// The cells, with their costs, portals and exits.
    pub grid: Grid,
    /// The start, if the file has one.
    pub start: Option<Point>,
    /// The file's goals. A search ends at the one that is cheapest to reach.
    pub goals: Vec<Point>,
    /// The layout of its hexes, or none if the cells are square.
    pub hexes: Option<Moves>,
    /// What some kinds of ground are called, each listed once.
    pub kind_names: Vec<(u8, String)>,
    /// Where it lies in metres, if it is a robot's map.
    pub frame: Option<Frame>,
    /// An RTS level's capital letter for each cell, row by row; empty for any other kind of file.
    pub letters: Vec<u8>,
    /// The whole scene, if the file holds a share link. Its grid and ends are those above.
    pub scene: Option<Scene>,
}

impl From<Grid> for Map {
    fn from(grid: Grid) -> Self {
        Self {
            grid,
            start: None,
            goals: Vec::new(),
            hexes: None,
            kind_names: Vec::new(),
            frame: None,
            letters: Vec::new(),
            scene: None,
        }
    }
}

impl From<Scene> for Map {
    fn from(scene: Scene) -> Self {
        let cells = Self::from(scene.grid.clone());
        Self {
            start: Some(scene.start),
            goals: scene.goals().collect(),
            hexes: Some(scene.rules().moves).filter(|moves| moves.is_hex()),
            kind_names: scene.kind_names.clone(),
            scene: Some(scene),
            ..cells
        }
    }
}

impl Map {
    /// The moves that its cells allow: a hex's six, or else the usual eight.
    pub fn moves(&self) -> Moves {
        self.hexes.unwrap_or_default()
    }

    /// The map as a scene, with a link's settings or else the defaults. Ends that the file lacks
    /// are placed far apart. `None` if that is needed and the map is all wall.
    ///
    /// ```
    /// let scene = vereda_formats::read_map("a.txt", b"...S")?.into_scene().unwrap();
    /// assert_eq!((scene.start.x, scene.goal.x), (3, 0));
    /// # Ok::<(), vereda_formats::FileError>(())
    /// ```
    pub fn into_scene(self) -> Option<Scene> {
        let (start, goal) = self.ends()?;
        let moves = self.moves();
        let mut scene = match self.scene {
            Some(scene) => Scene { grid: self.grid, start, goal, ..scene },
            None => Scene::new(self.grid, start, goal),
        };
        scene.more_goals = self.goals.into_iter().skip(1).collect();
        scene.kind_names = self.kind_names;
        scene.shape_cells(moves);
        Some(scene)
    }

    fn ends(&self) -> Option<(Point, Point)> {
        let goal = self.goals.first().copied();
        self.start.zip(goal).or_else(|| {
            let (low, high) = self.grid.suggest_ends()?;
            let opposite = |end: Point| {
                if end.distance_squared(low) > end.distance_squared(high) { low } else { high }
            };
            let start = self.start.or(goal.map(opposite)).unwrap_or(low);
            Some((start, goal.unwrap_or(opposite(start))))
        })
    }
}
