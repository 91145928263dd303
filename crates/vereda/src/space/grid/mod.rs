pub(crate) mod heuristic;
mod queries;
pub(crate) mod rules;
mod space;

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::index::Indexes;
use crate::{End, Error, Point, Rect, Rules};

/// The value of a cell that nothing can enter.
pub const WALL: u8 = 0;
/// The cost of the slowest ground. Plain ground costs 1.
pub const MAX_COST: u8 = 9;
/// The most cells in a map: 4096×4096.
pub const MAX_CELLS: usize = 1 << 24;
/// The longest side of a map.
pub const MAX_SIDE: usize = 1 << 15;

/// A map: each cell is a [`WALL`] or has a cost from 1 to [`MAX_COST`].
///
/// The grid builds its indexes on first use, for each set of rules, and keeps them right through
/// edits. Searches take `&Grid`, so threads can share one.
///
/// ```
/// use vereda::{Grid, WALL};
///
/// let mut grid = Grid::new(8, 8)?;
/// grid.set((3, 4), WALL)?;
/// assert_eq!(grid.get((3, 4)), Some(WALL));
/// assert_eq!(grid.get((8, 0)), None);
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    width: usize,
    cells: Vec<u8>,
    revision: u64,
    pub(crate) indexes: Indexes,
}

/// Unique across grids, so that a paused search also notices being handed another grid.
pub(crate) fn next_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Grid {
    /// A map of plain ground.
    ///
    /// # Errors
    /// The size is zero or past the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        Self::from_cells(width, height, vec![1; width * height])
    }

    /// A map from its cells, row by row.
    ///
    /// # Errors
    /// The size is zero or past the limits, the count is wrong, or a cost is past [`MAX_COST`].
    pub fn from_cells(width: usize, height: usize, cells: Vec<u8>) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        if cells.len() != width * height {
            return Err(Error::CellCount { expected: width * height, found: cells.len() });
        }
        check_cost(cells.iter().fold(WALL, |highest, &cell| highest.max(cell)))?;
        Ok(Self { width, cells, revision: next_revision(), indexes: Indexes::default() })
    }

    /// A map from rows of `.` (plain ground), `#` (wall) and `1` to `9` (costs).
    ///
    /// # Errors
    /// A row has another length than the first or another symbol, or the size is past the limits.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Error> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        Self::check_size(width, rows.len())?;
        let mut cells = Vec::with_capacity(width * rows.len());
        for (row, text) in rows.iter().enumerate() {
            let found = text.as_ref().chars().count();
            if found != width {
                return Err(Error::RaggedRow { row, expected: width, found });
            }
            for (symbol, x) in text.as_ref().chars().zip(0..) {
                let point = Point::new(x, row as i32);
                cells.push(Self::cell_of(symbol).ok_or(Error::UnknownSymbol { symbol, point })?);
            }
        }
        Self::from_cells(width, rows.len(), cells)
    }

    /// The cell that a symbol of [`Self::from_rows`] stands for.
    pub const fn cell_of(symbol: char) -> Option<u8> {
        match symbol {
            '#' => Some(WALL),
            '.' => Some(1),
            '1'..='9' => Some(symbol as u8 - b'0'),
            _ => None,
        }
    }

    /// Checks a size before any memory is taken for it.
    ///
    /// # Errors
    /// A side is zero or past [`MAX_SIDE`], or there are more than [`MAX_CELLS`].
    pub fn check_size(width: usize, height: usize) -> Result<(), Error> {
        if width == 0 || height == 0 {
            Err(Error::EmptyMap { width, height })
        } else if width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_CELLS {
            Err(Error::MapTooLarge { width, height })
        } else {
            Ok(())
        }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The block of all cells.
    pub fn bounds(&self) -> Rect {
        Rect::new(Point::default(), self.width as i32, self.height() as i32)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// A number that changes with every edit. Two grids with the same one have the same cells.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The cell at `point`, unless that is outside the map.
    pub fn get(&self, point: impl Into<Point>) -> Option<u8> {
        self.offset(point.into()).map(|offset| self.cells[offset])
    }

    /// Changes one cell and repairs the indexes around it.
    ///
    /// # Errors
    /// The point is outside the map or the cost is past [`MAX_COST`]. The grid is then unchanged.
    pub fn set(&mut self, point: impl Into<Point>, cell: u8) -> Result<(), Error> {
        let point = point.into();
        let offset = self.offset(point).ok_or(Error::Outside(point))?;
        check_cost(cell)?;
        if self.cells[offset] != cell {
            let walls_changed = cell == WALL || self.cells[offset] == WALL;
            self.cells[offset] = cell;
            self.revision = next_revision();
            self.indexes.repair(&self.cells, point, walls_changed);
        }
        Ok(())
    }

    /// Checks that a unit moving by `rules` can stand at one end of a route.
    ///
    /// # Errors
    /// The error names the end, and whether it is outside the map, on a wall or too tight.
    pub fn check_end(&self, end: End, point: Point, rules: Rules) -> Result<(), Error> {
        let size = rules.size;
        let (width, height) = (self.width, self.height());
        let is_free = |cell| self.get(cell).is_some_and(|cost| cost != WALL);
        match self.get(point) {
            None => Err(Error::EndOutside { end, point, width, height }),
            Some(WALL) => Err(Error::EndOnWall { end, point }),
            Some(_) if size == 1 => Ok(()),
            Some(_) if Rect::new(point, size.into(), size.into()).points().all(is_free) => Ok(()),
            Some(_) => Err(Error::EndTooTight { end, point, size }),
        }
    }

    /// The place nearest `point` where a unit moving by `rules` can stand, if there is any.
    ///
    /// ```
    /// let grid = vereda::Grid::from_rows(&["###.", "#.##"])?;
    /// assert_eq!(grid.nearest_place((0, 0), Default::default()), Some((1, 1).into()));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn nearest_place(&self, point: impl Into<Point>, rules: Rules) -> Option<Point> {
        let (point, bounds) = (point.into(), self.bounds());
        let inside =
            Point::new(point.x.clamp(0, bounds.right - 1), point.y.clamp(0, bounds.bottom - 1));
        let mut reach = 0;
        loop {
            let area = Rect::cell(inside).grown(reach).intersection(bounds);
            let places =
                area.points().filter(|&place| self.check_end(End::Start, place, rules).is_ok());
            let nearest = places.min_by_key(|place| place.distance_squared(point));
            // Only then can no place outside the area be nearer.
            let is_sure = |place: Point| {
                place.distance_squared(point)
                    <= inside.distance_squared(point) + (reach as u64).pow(2)
            };
            if area == bounds || nearest.is_some_and(is_sure) {
                return nearest;
            }
            reach = reach * 2 + 1;
        }
    }

    fn offset(&self, point: Point) -> Option<usize> {
        self.bounds().contains(point).then(|| point.y as usize * self.width + point.x as usize)
    }
}

fn check_cost(cell: u8) -> Result<(), Error> {
    if cell > MAX_COST { Err(Error::BadCost(cell)) } else { Ok(()) }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision || (self.width == other.width && self.cells == other.cells)
    }
}

impl Eq for Grid {}

/// The rows that [`Grid::from_rows`] reads, each ended by a newline.
impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells.chunks(self.width).try_for_each(|row| {
            let symbols = row.iter().map(|&cell| char::from(b"#.23456789"[usize::from(cell)]));
            writeln!(formatter, "{}", symbols.collect::<String>())
        })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Grid {}×{}\n{self}", self.width, self.height())
    }
}
