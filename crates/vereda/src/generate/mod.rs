//! Seeded maps of any size. They use integers only, so a seed gives the same map everywhere.

mod caves;
mod maze;
mod objects;
mod rooms;
mod terrain;

use crate::{Error, Grid, Point, Random, Rect, WALL, choices};

/// A kind of generated map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    /// Plain ground.
    Empty,
    /// Each cell is a wall by chance.
    Noise,
    /// Blocks, L shapes and U shapes that do not touch.
    Objects,
    /// Corridors with exactly one route between any two cells.
    Maze,
    /// Rooms joined by corridors, all connected.
    Rooms,
    /// Rounded caverns.
    Caves,
    /// Rolling costs from 1 to 9, with walls at the peaks.
    Terrain,
}

choices!(Generator {
    Empty => "empty", "Empty";
    Noise => "noise", "Noise";
    Objects => "objects", "Scattered objects";
    Maze => "maze", "Maze";
    Rooms => "rooms", "Rooms and corridors";
    Caves => "caves", "Caves";
    Terrain => "terrain", "Weighted terrain";
});

impl Generator {
    /// The usual percentage of walls, for the generators that take one.
    pub fn usual_density(self) -> Option<u32> {
        match self {
            Self::Noise => Some(25),
            Self::Objects => Some(15),
            _ => None,
        }
    }
}

/// All that decides a generated map.
///
/// ```
/// use vereda::{Generator, Recipe};
///
/// let recipe = Recipe::new(Generator::Maze, 31, 21, 7);
/// assert_eq!(recipe.generate()?, recipe.generate()?);
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The kind of map.
    pub generator: Generator,
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// Its seed.
    pub seed: u32,
    /// The percentage of walls, up to 90, in place of [the usual](Generator::usual_density).
    /// Objects stop short of it when no more fit.
    pub density: Option<u32>,
}

impl Recipe {
    /// A recipe with the usual density.
    pub fn new(generator: Generator, width: usize, height: usize, seed: u32) -> Self {
        Self { generator, width, height, seed, density: None }
    }

    /// Makes the map. It has at least one free cell.
    ///
    /// # Errors
    /// The size or the density is out of range.
    pub fn generate(&self) -> Result<Grid, Error> {
        Grid::check_size(self.width, self.height)?;
        let density = self.density.or(self.generator.usual_density()).unwrap_or(0);
        if density > 90 {
            return Err(Error::BadDensity(density));
        }
        let bounds = Rect::new(Point::default(), self.width as i32, self.height as i32);
        let mut sketch = Sketch { bounds, cells: vec![1; self.width * self.height] };
        let random = &mut Random::new(self.seed);
        match self.generator {
            Generator::Empty => {}
            Generator::Noise => sketch.scatter_walls(random, density),
            Generator::Objects => objects::draw(&mut sketch, random, density),
            Generator::Maze => maze::draw(&mut sketch, random),
            Generator::Rooms => rooms::draw(&mut sketch, random),
            Generator::Caves => caves::draw(&mut sketch, random),
            Generator::Terrain => terrain::draw(&mut sketch, random),
        }
        if sketch.cells.iter().all(|&cell| cell == WALL) {
            sketch.cells[0] = 1;
        }
        Grid::from_cells(self.width, self.height, sketch.cells)
    }
}

/// Cells being drawn, with none of a grid's checks or indexes.
struct Sketch {
    bounds: Rect,
    cells: Vec<u8>,
}

impl Sketch {
    fn get(&self, point: Point) -> Option<u8> {
        self.bounds
            .contains(point)
            .then(|| self.cells[(point.y * self.bounds.right + point.x) as usize])
    }

    /// Fills the part of `block` that is on the map.
    fn fill(&mut self, block: Rect, cell: u8) {
        for point in block.intersection(self.bounds).points() {
            self.cells[(point.y * self.bounds.right + point.x) as usize] = cell;
        }
    }

    fn scatter_walls(&mut self, random: &mut Random, percent: u32) {
        self.cells.fill_with(|| u8::from(!random.chance(percent)));
    }
}
