//! What a grid can say from its indexes, with no search.

use super::nearest_places;
use crate::movement::{Movement, Places};
use crate::search::plan::{Asked, Plan};
use crate::search::smooth;
use crate::{Clusters, End, Error, Filter, Grid, Options, Point, Rect, Rules};

/// A grid as one unit sees it: see [`Grid::with`]. Each call is that of [`Grid`] with the same name.
#[derive(Clone, Copy, Debug)]
pub struct Filtered<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) filter: &'a Filter,
}

impl Grid {
    /// The grid under a unit's own costs, and with its avoided cells as walls.
    ///
    /// ```
    /// use vereda::{Costs, Filter, Grid, Point, Rules};
    ///
    /// let (grid, path) = (Grid::from_rows(&[".22"])?, [0, 1, 2].map(|x| Point::new(x, 0)));
    /// let cart = Filter { costs: Costs::from_pairs([(2, 0.25)])?, ..Filter::default() };
    /// assert_eq!(grid.with(&cart).path_cost(&path, Rules::default()), Some(0.5));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    #[inline]
    pub fn with<'a>(&'a self, filter: &'a Filter) -> Filtered<'a> {
        Filtered { grid: self, filter }
    }

    /// Builds all that searches with these options would otherwise build on first use.
    ///
    /// # Errors
    /// A setting is out of range.
    pub fn prepare(&self, options: &Options) -> Result<(), Error> {
        self.with(Filter::NONE).prepare(options)
    }

    /// Checks that a unit moving by `rules` can stand at one end of a route.
    ///
    /// # Errors
    /// The error names the end, and whether it is outside the map, on a wall or too tight.
    pub fn check_end(&self, end: End, point: Point, rules: Rules) -> Result<(), Error> {
        self.with(Filter::NONE).check_end(end, point, rules)
    }

    /// The place nearest `point` where a unit moving by `rules` can stand, if there is any.
    ///
    /// ```
    /// let grid = vereda::Grid::from_rows(&["###.", "#.##"])?;
    /// assert_eq!(grid.nearest_place((0, 0), Default::default()), Some((1, 1).into()));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn nearest_place(&self, point: impl Into<Point>, rules: Rules) -> Option<Point> {
        self.with(Filter::NONE).nearest_place(point.into(), rules)
    }

    /// Frees the indexes. They are built again when a search needs them.
    pub fn forget_indexes(&mut self) {
        self.indexes = crate::index::Indexes::default();
    }

    /// Whether a unit can stand at both places and get from the first to the second.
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
        self.with(Filter::NONE).connects(one.into(), other.into(), rules)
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
        self.with(Filter::NONE).path_cost(path, rules)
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
        self.with(Filter::NONE).smooth(path, rules)
    }

    /// HPA*'s clusters for the rules and cluster size of `options`.
    ///
    /// # Errors
    /// A setting is out of range, or HPA* does not handle the rules or the costs.
    pub fn clusters(&self, options: &Options) -> Result<Clusters<'_>, Error> {
        self.with(Filter::NONE).clusters(options)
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
    /// A rule is out of range, or the walker does not handle the rules or the costs.
    pub fn rectangles(&self, area: Rect, rules: Rules) -> Result<Vec<Rect>, Error> {
        self.with(Filter::NONE).rectangles(area, rules)
    }

    /// A start and a goal far apart in the largest open region, unless the map is all wall.
    ///
    /// ```
    /// let grid = vereda::Grid::from_rows(&[".#...", ".#..."])?;
    /// assert_eq!(grid.suggest_ends(), Some(((2, 1).into(), (4, 0).into())));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn suggest_ends(&self) -> Option<(Point, Point)> {
        let mut movement = Movement::default();
        movement.set(self, Filter::NONE, Rules::default(), None);
        let layer = movement.layer(self);
        layer.regions.far_apart(&layer.table)
    }
}

impl<'a> Filtered<'a> {
    /// As [`Grid::prepare`].
    ///
    /// # Errors
    /// A setting is out of range, or an avoided cell is outside the map.
    pub fn prepare(self, options: &Options) -> Result<(), Error> {
        let plan = self.plan(options)?;
        if plan.query.options.algorithm.needs_mesh() {
            self.check_mesh(options)?;
            return self.grid.mesh(options.rules.radius).map(drop);
        }
        let layer = plan.movement.layer(self.grid);
        layer.regions.build_all(&layer.table);
        (plan.query.options.algorithm.info().prepare)(&layer, &plan.query.options);
        Ok(())
    }

    /// What a search between far ends would run.
    fn plan(self, options: &Options) -> Result<Plan, Error> {
        options.check()?;
        self.filter.check(self.grid)?;
        let goals = vec![Point::new(i32::MAX, 0)];
        let mut plan = Plan::default();
        plan.choose(
            self.grid,
            &Asked {
                start: Point::default(),
                goals,
                filter: self.filter.clone(),
                options: *options,
            },
        );
        Ok(plan)
    }

    /// As [`Grid::nearest_place`].
    pub fn nearest_place(self, point: Point, rules: Rules) -> Option<Point> {
        let mut nearest = Vec::new();
        self.along(&[], rules, |stands, _| {
            nearest_places(
                self.grid.bounds(),
                rules.moves,
                &[point],
                i32::MAX,
                stands,
                &mut nearest,
            );
            nearest.first().copied()
        })
    }

    /// As [`Grid::connects`].
    pub fn connects(self, one: Point, other: Point, rules: Rules) -> bool {
        let (grid, mut movement) = (self.grid, Movement::default());
        if !self.accepts(&[one, other], rules) {
            return false;
        }
        movement.set(grid, self.filter, rules, Some(one));
        let layer = movement.layer(grid);
        if self.filter.avoid.is_empty() && !grid.links.has_exits() && !grid.links.has_portals() {
            return layer.joins(one, other);
        }
        // The regions know nothing of these rules, so it takes a flood.
        let (steps, layout, mut seen) =
            (movement.steps(grid, &layer.table), layer.table.layout, Places::default());
        seen.reset(layout);
        seen.insert(layout.node(one));
        let mut waiting = std::collections::VecDeque::from([layout.node(one)]);
        while let Some(node) = waiting.pop_front().filter(|_| !seen.contains(layout.node(other))) {
            steps.each_move(node, false, &mut |next, _| {
                if !seen.contains(next) {
                    seen.insert(next);
                    waiting.push_back(next);
                }
            });
        }
        steps.stands(one) && seen.contains(layout.node(other))
    }

    /// As [`Grid::path_cost`]. The path's first place is its start.
    pub fn path_cost(self, path: &[Point], rules: Rules) -> Option<f64> {
        self.along(path, rules, |stands, segment| {
            (!path.is_empty() && path.iter().all(|&place| stands(place)))
                .then(|| smooth::cost(segment, path))?
        })
    }

    /// As [`Grid::smooth`].
    pub fn smooth(self, path: &mut Vec<Point>, rules: Rules) -> Option<f64> {
        self.path_cost(path, rules)?;
        self.along(&[path[0]], rules, |_, segment| smooth::smooth(segment, path))
    }

    /// As [`Grid::clusters`].
    ///
    /// # Errors
    /// As there.
    pub fn clusters(self, options: &Options) -> Result<Clusters<'a>, Error> {
        let movement = self.plain(&Options { algorithm: crate::Algorithm::Hpa, ..*options })?;
        Ok(Clusters {
            layer: movement.layer(self.grid),
            side: options.cluster,
            unit: movement.unit,
        })
    }

    /// As [`Grid::rectangles`].
    ///
    /// # Errors
    /// As there.
    pub fn rectangles(self, area: Rect, rules: Rules) -> Result<Vec<Rect>, Error> {
        let movement =
            self.plain(&Options { rules, ..Options::new(crate::Algorithm::Rectangles) })?;
        Ok(movement
            .layer(self.grid)
            .cover()
            .overlapping(area.intersection(self.grid.bounds()))
            .collect())
    }

    pub(crate) fn plain(self, options: &Options) -> Result<Movement, Error> {
        let plan = self.plan(options)?;
        let unmet =
            |rule: crate::Rule| Err(Error::Unhandled(options.algorithm.info().title, rule.words()));
        plan.unmet.map_or(Ok(plan.movement), unmet)
    }

    fn accepts(self, places: &[Point], rules: Rules) -> bool {
        let is_inside = places.iter().all(|&place| self.grid.get(place).is_some());
        is_inside && rules.check().and_then(|()| self.filter.check(self.grid)).is_ok()
    }

    /// Lets `ask` know where the unit stands and what a segment costs, if `places` are in the map.
    /// The first of them is the unit's start.
    fn along<T>(
        self,
        places: &[Point],
        rules: Rules,
        ask: impl FnOnce(&dyn Fn(Point) -> bool, smooth::Segment) -> Option<T>,
    ) -> Option<T> {
        let mut movement = self.accepts(places, rules).then(Movement::default)?;
        let is_plain = movement.set(self.grid, self.filter, rules, places.first().copied());
        let table = &movement.layer(self.grid).table;
        if is_plain {
            return ask(&|place| table.is_free(place), &|from, to| table.segment_cost(from, to));
        }
        let steps = movement.steps(self.grid, table);
        ask(&|place| steps.stands(place), &|from, to| steps.segment_cost(from, to))
    }
}
