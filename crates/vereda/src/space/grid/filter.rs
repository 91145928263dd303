use crate::{Costs, Error, Grid, Point};

/// How one unit sees a map. It edits nothing, so any number of units can share the map.
///
/// ```
/// use vereda::{Costs, Filter, Grid, Options, Point, Searcher};
///
/// let grid = Grid::from_rows(&["22.22", "2...2", "22222"])?;
/// let boat = Filter { costs: Costs::from_pairs([(1, Costs::WALL), (2, 1.0)])?, ..Filter::default() };
/// let mut searcher = Searcher::new();
/// let outcome = searcher.find_with(&grid, (0, 0), &[Point::new(4, 0)], &boat, &Options::default())?;
/// assert_eq!(outcome.cost, Some(8.0));
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// The unit's own costs for some kinds of ground.
    pub costs: Costs,
    /// Cells that are walls for it, in the corner rule too, such as those of other units. The cells
    /// on which it starts are exempt.
    pub avoid: Vec<Point>,
}

impl Filter {
    /// Sees the map as it is.
    pub const NONE: &Self = &Self { costs: Costs::new(), avoid: Vec::new() };

    /// Checks that it fits `grid`.
    ///
    /// # Errors
    /// An avoided cell is outside the map.
    pub fn check(&self, grid: &Grid) -> Result<(), Error> {
        let outside = self.avoid.iter().find(|&&cell| grid.get(cell).is_none());
        outside.map_or(Ok(()), |&cell| Err(Error::AvoidedOutside(cell)))
    }

    /// Becomes a copy of `other`, in the memory that it has.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        if !(self.costs.is_empty() && other.costs.is_empty()) {
            self.costs.0.clone_from(&other.costs.0);
        }
        if !(self.avoid.is_empty() && other.avoid.is_empty()) {
            self.avoid.clone_from(&other.avoid);
        }
    }
}
