use crate::{Algorithm, Guarantee, Point, Rule, Vec2};

/// Where a search stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It has more steps to take.
    #[default]
    Searching,
    /// It reached the goal.
    Found,
    /// The goal cannot be reached, so the path leads as near as it can: see [`crate::Options::nearest`].
    Nearest,
    /// The goal cannot be reached.
    NoPath,
    /// The budget ran out, a limit on depth cut the search short, or the walker found no way. On a
    /// grid with no avoided cells, exits or portals, the goal or the place nearest it can then be
    /// reached; elsewhere that is not known.
    GaveUp,
}

impl Status {
    /// The name in machine-readable output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Searching => "searching",
            Self::Found => "found",
            Self::Nearest => "nearest",
            Self::NoPath => "no-path",
            Self::GaveUp => "gave-up",
        }
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome<N = Point> {
    /// Whether it has ended, and how.
    pub status: Status,
    /// The algorithm that ran: the one that `auto` picked, or A* where jump points do not apply.
    pub algorithm: Algorithm,
    /// The rule that the algorithm asked for does not handle, if A* ran for that reason.
    pub unmet: Option<Rule>,
    /// What its settings promise about the path.
    pub guarantee: Guarantee,
    /// Every node from start to goal, both included, or only the turning points of a smoothed or
    /// any-angle path. Empty unless a path was found, or the search gave up with
    /// [`nearest`](crate::Options::nearest) set.
    pub path: Vec<N>,
    /// On a grid, the path of an algorithm that [needs a mesh](Algorithm::needs_mesh): the start,
    /// each turning point and the goal. It turns between cells, so `path` is then empty.
    pub any_angle_path: Vec<Vec2>,
    /// The path's cost, if there is a path.
    pub cost: Option<f64>,
    /// How many nodes it expanded. For HPA* that is entrances and cells together. It includes
    /// those expanded to choose among places that tie for [nearest](crate::Options::nearest).
    pub expanded: u64,
}

impl<N> Default for Outcome<N> {
    fn default() -> Self {
        Self {
            status: Status::default(),
            algorithm: Algorithm::default(),
            unmet: None,
            guarantee: Guarantee::default(),
            path: Vec::new(),
            any_angle_path: Vec::new(),
            cost: None,
            expanded: 0,
        }
    }
}

impl<N> Outcome<N> {
    /// Why another algorithm ran than the one that was `asked` for, in a sentence.
    ///
    /// ```
    /// use vereda::{Algorithm, Grid, Options, Searcher};
    ///
    /// let (options, mut searcher) = (Options { within: 2, ..Options::new(Algorithm::Jps) }, Searcher::new());
    /// let outcome = searcher.find(&Grid::new(9, 1)?, (0, 0), (8, 0), &options)?;
    /// assert!(outcome.why_replaced(Algorithm::Jps).is_some_and(|why| why.ends_with("so A* ran.")));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn why_replaced(&self, asked: Algorithm) -> Option<String> {
        asked.why_stood_in(self.algorithm, self.unmet)
    }

    /// Forgets what was found, but keeps the path's memory.
    pub(crate) fn clear(&mut self, algorithm: Algorithm) {
        self.status = Status::default();
        self.algorithm = algorithm;
        self.unmet = None;
        self.guarantee = Guarantee::default();
        self.path.clear();
        self.any_angle_path.clear();
        self.cost = None;
        self.expanded = 0;
    }
}

impl Outcome {
    /// The places along the path, whichever algorithm found it.
    ///
    /// ```
    /// use vereda::{Algorithm, Grid, Options, Searcher};
    ///
    /// let (grid, mut searcher) = (Grid::from_rows(&[".#.", "..."])?, Searcher::new());
    /// let outcome = searcher.find(&grid, (0, 0), (2, 0), &Options::new(Algorithm::Polyanya))?;
    /// assert!(outcome.places().map(|place| place.x).eq([0.0, 0.5, 1.5, 2.0]));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn places(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.path.iter().map(|&cell| cell.into()).chain(self.any_angle_path.iter().copied())
    }
}
