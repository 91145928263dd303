//! The ground, as units with continuous positions meet it.

use std::sync::Arc;

use glam::{DVec2, dvec2};
use vereda::{Grid, MAX_COST, Point, WALL};

use super::{Error, RADIUS};

/// The middle of a cell.
pub fn centre(cell: Point) -> DVec2 {
    dvec2(cell.x.into(), cell.y.into()) + 0.5
}

/// The cell that a position lies in.
pub fn cell_at(at: DVec2) -> Point {
    // `floor` is a call into the C library on the oldest x86-64.
    let floor = |part: f64| (part as i32).saturating_sub((f64::from(part as i32) > part).into());
    Point::new(floor(at.x), floor(at.y))
}

/// What a cell is, beyond its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    /// Ground or wall.
    Plain,
    /// Shaded ground.
    Shade,
    /// Ground in the event zone with this letter.
    Zone(char),
    /// A wall that is part of the building with this letter.
    Building(char),
    /// A wall that is beyond the level's edge.
    Outside,
}

/// A map to fight on. Copies share their cells until one is edited.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    grid: Arc<Grid>,
    letters: Arc<[u8]>,
}

impl From<Grid> for Field {
    fn from(grid: Grid) -> Self {
        Self { grid: grid.into(), letters: [].into() }
    }
}

impl Field {
    /// A map with an RTS level's capital letter for each cell, or with no letters at all.
    ///
    /// # Errors
    /// There is another number of letters.
    pub fn new(grid: Grid, letters: Vec<u8>) -> Result<Self, Error> {
        let fits = letters.is_empty() || letters.len() == grid.cells().len();
        fits.then(|| Self { grid: grid.into(), letters: letters.into() }).ok_or(Error::Scenery)
    }

    /// Units move freely between cells, at a speed that a cell's number gives, so they could honour
    /// nothing else that a grid can hold.
    pub(super) fn check(&self) -> Result<(), Error> {
        let grid = &self.grid;
        if grid.kinds().any(|kind| kind > MAX_COST || grid.costs().get(kind).is_some()) {
            Err(Error::Unhandled("terrain costs of its own"))
        } else if !grid.portals().is_empty() {
            Err(Error::Unhandled("portals"))
        } else if grid.one_way_cells().next().is_some() {
            Err(Error::Unhandled("one-way cells"))
        } else {
            Ok(())
        }
    }

    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn grid_mut(&mut self) -> &mut Grid {
        Arc::make_mut(&mut self.grid)
    }

    /// The letters that it was made with.
    pub fn letters(&self) -> &[u8] {
        &self.letters
    }

    /// What a cell of the map is now: a razed building is plain ground.
    pub fn scenery(&self, cell: Point) -> Scenery {
        let letter = self.grid.get(cell).and_then(|_| self.letters.get(self.offset(cell)));
        match (letter.map(|&letter| char::from(letter)), self.is_wall(cell)) {
            (Some('U'), false) => Scenery::Shade,
            (Some(letter @ 'A'..='C'), false) => Scenery::Zone(letter),
            (Some('O'), true) => Scenery::Outside,
            (Some(letter @ ('E' | 'Y' | 'Z' | 'R' | 'W')), true) => Scenery::Building(letter),
            _ => Scenery::Plain,
        }
    }

    pub(super) fn offset(&self, cell: Point) -> usize {
        cell.y as usize * self.grid.width() + cell.x as usize
    }

    /// What a cell costs. All that is off the map is wall.
    #[inline]
    pub fn cost(&self, cell: Point) -> u8 {
        let is_in_row = (cell.x as usize) < self.grid.width() && (0..1 << 15).contains(&cell.y);
        is_in_row
            .then(|| self.grid.cells().get(self.offset(cell)))
            .flatten()
            .map_or(WALL, |&cost| cost)
    }

    /// Whether nothing can enter a cell.
    #[inline]
    pub fn is_wall(&self, cell: Point) -> bool {
        self.cost(cell) == WALL
    }

    /// Whether the straight line between two positions meets no wall.
    pub(super) fn is_clear(&self, from: DVec2, to: DVec2) -> bool {
        let (mut cell, last, way) = (cell_at(from), cell_at(to), to - from);
        let stride = way.abs().recip();
        // The share of the line at which it leaves the cell's column, and its row.
        let mut leaves = (0.5 + (centre(cell) - from) * way.signum()) * stride;
        while cell != last {
            if cell.y == last.y || (cell.x != last.x && leaves.x < leaves.y) {
                (cell.x, leaves.x) = (cell.x + (last.x - cell.x).signum(), leaves.x + stride.x);
            } else {
                (cell.y, leaves.y) = (cell.y + (last.y - cell.y).signum(), leaves.y + stride.y);
            }
            if self.is_wall(cell) {
                return false;
            }
        }
        true
    }

    /// A velocity turned, at its full speed, along any wall that it is about to brush.
    pub(super) fn along_walls(&self, at: DVec2, velocity: DVec2) -> DVec2 {
        let ahead = at + (velocity * 2.5).clamp_length_max(RADIUS * 0.8);
        let free = self.off_walls(ahead);
        if free == ahead {
            velocity
        } else {
            (free - at).try_normalize().map_or(velocity, |way| way * velocity.length())
        }
    }

    /// The nearest position at which a unit centred in a free cell touches no wall. A unit is
    /// narrower than a cell, so only the three cells round the nearest corner can be in its way.
    pub(super) fn off_walls(&self, at: DVec2) -> DVec2 {
        let cell = cell_at(at);
        let (middle, side) = (centre(cell), (at - centre(cell)).signum());
        let mut gap = 0.5 - (at - middle).abs();
        let beyond = Point::new(cell.x + side.x as i32, cell.y + side.y as i32);
        let before = gap;
        if gap.x < RADIUS && self.is_wall(Point::new(beyond.x, cell.y)) {
            gap.x = RADIUS;
        }
        if gap.y < RADIUS && self.is_wall(Point::new(cell.x, beyond.y)) {
            gap.y = RADIUS;
        }
        if gap.length_squared() < RADIUS * RADIUS && self.is_wall(beyond) {
            gap = gap.normalize_or(DVec2::ONE.normalize()) * RADIUS;
        }
        if gap == before { at } else { middle + (0.5 - gap) * side }
    }
}
