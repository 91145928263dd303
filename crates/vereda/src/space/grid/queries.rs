//! What a grid can say from its indexes, with no search.

use crate::index::MoveTable;
use crate::search::smooth;
use crate::{Clusters, Error, Grid, Options, Point, Rect, Rules};

impl Grid {
    /// Builds all that searches with these options would otherwise build on first use.
    ///
    /// # Errors
    /// A setting is out of range.
    pub fn prepare(&self, options: &Options) -> Result<(), Error> {
        options.check()?;
        let layer = self.layer(options.rules);
        layer.regions.build_all(&layer.table);
        let far = Point::new(i32::MAX, 0);
        let options = options.resolved(&layer.table, Point::default(), far);
        (options.algorithm.info().prepare)(layer, &options);
        Ok(())
    }

    /// Frees the indexes. They are built again when a search needs them.
    pub fn forget_indexes(&mut self) {
        self.indexes = crate::index::Indexes::default();
    }

    /// Whether a unit can stand at both places and get from one to the other.
    ///
    /// ```
    /// use vereda::{Corners, Grid, Rules};
    ///
    /// let grid = Grid::from_rows(&[".#", "#."])?;
    /// assert!(!grid.connects((0, 0), (1, 1), Rules::default()));
    /// assert!(grid.connects((0, 0), (1, 1), Rules { corners: Corners::Always, ..Rules::default() }));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn connects(&self, one: impl Into<Point>, other: impl Into<Point>, rules: Rules) -> bool {
        let (one, other) = (one.into(), other.into());
        self.table_under(&[one, other], rules).is_some() && self.layer(rules).joins(one, other)
    }

    /// What a path of cells or of turning points costs on the map as it is now; none if it is
    /// empty or breaks a rule. Ask this after an edit, before a unit walks on.
    ///
    /// ```
    /// use vereda::{Grid, Point, Rules, WALL};
    ///
    /// let (mut grid, path) = (Grid::new(5, 1)?, [Point::new(0, 0), Point::new(4, 0)]);
    /// assert_eq!(grid.path_cost(&path, Rules::default()), Some(4.0));
    /// grid.set((2, 0), WALL)?;
    /// assert_eq!(grid.path_cost(&path, Rules::default()), None);
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn path_cost(&self, path: &[Point], rules: Rules) -> Option<f64> {
        smooth::cost(self.table_under(path, rules)?, path)
    }

    /// Pulls a path into straight segments, leaves only their ends, and returns the new cost, which
    /// is no higher. A path that has no [cost](Self::path_cost) is left as it is.
    ///
    /// ```
    /// use vereda::{Grid, Point, Rules};
    ///
    /// let mut path: Vec<Point> = [(0, 0), (4, 0), (4, 3)].map(Point::from).into();
    /// assert_eq!(Grid::new(5, 4)?.smooth(&mut path, Rules::default()), Some(5.0));
    /// assert_eq!(path.len(), 2);
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn smooth(&self, path: &mut Vec<Point>, rules: Rules) -> Option<f64> {
        self.path_cost(path, rules)?;
        smooth::smooth(&self.layer(rules).table, path)
    }

    /// HPA*'s clusters for the rules and cluster size of `options`.
    ///
    /// # Errors
    /// A setting is out of range.
    pub fn clusters(&self, options: &Options) -> Result<Clusters<'_>, Error> {
        options.check()?;
        Ok(self.layer(options.rules).clusters(options.cluster))
    }

    /// The walker's outermost rectangles that overlap `area`.
    ///
    /// ```
    /// use vereda::{Grid, Point, Rect, Rules};
    ///
    /// let grid = Grid::from_rows(&["....", ".#..", "..#."])?;
    /// let found = grid.rectangles(grid.bounds(), Rules::default())?;
    /// assert_eq!(found, [Rect::new(Point::new(1, 1), 2, 2)]);
    /// # Ok::<(), vereda::Error>(())
    /// ```
    ///
    /// # Errors
    /// The unit's size is out of range.
    pub fn rectangles(&self, area: Rect, rules: Rules) -> Result<Vec<Rect>, Error> {
        rules.check()?;
        Ok(self.layer(rules).cover().overlapping(area.intersection(self.bounds())).collect())
    }

    /// A start and a goal far apart in the largest open region, unless the map is all wall.
    ///
    /// ```
    /// let grid = vereda::Grid::from_rows(&[".#...", ".#..."])?;
    /// assert_eq!(grid.suggest_ends(), Some(((2, 1).into(), (4, 0).into())));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn suggest_ends(&self) -> Option<(Point, Point)> {
        let layer = self.layer(Rules::default());
        layer.regions.far_apart(&layer.table)
    }

    /// The table for `rules`, if there are places and the unit can stand at each.
    fn table_under(&self, places: &[Point], rules: Rules) -> Option<&MoveTable> {
        let table = &rules.check().ok().map(|()| self.layer(rules))?.table;
        let stands = |&place: &Point| self.bounds().contains(place) && table.is_free(place);
        (!places.is_empty() && places.iter().all(stands)).then_some(table)
    }
}
