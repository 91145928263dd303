mod costs;
mod edits;
mod filter;
pub(crate) mod heuristic;
mod kinds;
mod links;
mod moves;
mod queries;
mod rules;
mod space;
mod standing;

use std::fmt;
use std::sync::OnceLock;

pub use costs::Costs;
use edits::EditLog;
pub(crate) use edits::next_revision;
pub use filter::Filter;
use kinds::Census;
pub(crate) use kinds::Kinds;
pub(crate) use links::Links;
pub use links::{Exits, Portal};
pub(crate) use moves::Plane;
pub use moves::{Direction, Moves};
pub use queries::Filtered;
pub use rules::{Corners, Rules};
pub(crate) use standing::nearest_places;

use crate::index::{Indexes, MAX_PLAIN};
use crate::{Error, Point, Rect};

/// The value of a cell that nothing can enter.
pub const WALL: u8 = 0;
/// The last kind of ground that is written as a digit, and what that costs by default.
pub const MAX_COST: u8 = 9;
/// The most cells in a map: 4096×4096.
pub const MAX_CELLS: usize = 1 << 24;
/// The longest side of a map.
pub const MAX_SIDE: usize = 1 << 15;

/// Where the symbols of the kinds past [`MAX_COST`] begin: each is this code point plus its kind.
const HIGH_SYMBOLS: u32 = 0x100;

/// A map: each cell is a [`WALL`] or one of 255 kinds of ground. Kind `k` costs `k`, unless it is
/// [given a cost](Self::set_cost). A map may also have [portals](Self::add_portal) and
/// [one-way cells](Self::set_exits).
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
    height: usize,
    cells: Vec<u8>,
    costs: Costs,
    pub(crate) links: Links,
    /// How many cells are of a kind past [`MAX_PLAIN`].
    high_cells: usize,
    census: OnceLock<Box<Census>>,
    revision: u64,
    edits: EditLog,
    pub(crate) indexes: Indexes,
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
    /// The size is zero or past the limits, or the count is wrong.
    pub fn from_cells(width: usize, height: usize, cells: Vec<u8>) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        if cells.len() != width * height {
            return Err(Error::CellCount { expected: width * height, found: cells.len() });
        }
        let highest = cells.iter().fold(WALL, |highest, &cell| highest.max(cell));
        let high = |cells: &[u8]| cells.iter().filter(|&&cell| cell > MAX_PLAIN).count();
        Ok(Self {
            width,
            height,
            high_cells: if highest > MAX_PLAIN { high(&cells) } else { 0 },
            cells,
            costs: Costs::new(),
            links: Links::default(),
            census: OnceLock::new(),
            revision: next_revision(),
            edits: EditLog::new(),
            indexes: Indexes::default(),
        })
    }

    /// A map from rows of `.` (plain ground), `#` (wall) and `1` to `9` (kinds of ground).
    /// A higher kind is the letter whose code point is 256 more.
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
            'Ċ'..='ǿ' => Some((symbol as u32 - HIGH_SYMBOLS) as u8),
            _ => None,
        }
    }

    /// The symbol that [`Self::from_rows`] reads as `cell`.
    pub fn symbol_of(cell: u8) -> char {
        match b"#.23456789".get(usize::from(cell)) {
            Some(&symbol) => symbol.into(),
            None => char::from_u32(HIGH_SYMBOLS + u32::from(cell)).unwrap_or_default(),
        }
    }

    /// A copy without the indexes, which [`Clone`] copies too.
    #[must_use]
    pub fn without_indexes(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            costs: self.costs.clone(),
            links: self.links.clone(),
            census: self.census.clone(),
            edits: EditLog::new(),
            indexes: Indexes::default(),
            ..*self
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
        self.height
    }

    /// The block of all cells.
    pub fn bounds(&self) -> Rect {
        Rect::new(Point::default(), self.width as i32, self.height() as i32)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// A number that changes with every edit. Two grids with the same one are the same map.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The cell at `point`, unless that is outside the map.
    pub fn get(&self, point: impl Into<Point>) -> Option<u8> {
        self.offset(point.into()).map(|offset| self.cells[offset])
    }

    /// The kinds of ground that the map has, in ascending order.
    pub fn kinds(&self) -> impl Iterator<Item = u8> + use<> {
        self.kind_set().iter()
    }

    pub(crate) fn kind_set(&self) -> Kinds {
        self.census.get_or_init(|| Box::new(Census::of(&self.cells))).kinds
    }

    /// Whether each cell costs its own number, and none more than [`MAX_PLAIN`].
    #[inline]
    pub(crate) fn has_plain_costs(&self) -> bool {
        self.costs.is_empty() && self.high_cells == 0
    }

    fn offset(&self, point: Point) -> Option<usize> {
        self.bounds().contains(point).then(|| point.y as usize * self.width + point.x as usize)
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
            || (self.width == other.width
                && self.cells == other.cells
                && self.costs == other.costs
                && self.links == other.links)
    }
}

impl Eq for Grid {}

/// The rows that [`Grid::from_rows`] reads, each ended by a newline.
impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells.chunks(self.width).try_for_each(|row| {
            let symbols = row.iter().map(|&cell| Self::symbol_of(cell));
            writeln!(formatter, "{}", symbols.collect::<String>())
        })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Grid {}×{}\n{self}", self.width, self.height())
    }
}
