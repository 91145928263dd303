//! Explore's scene. It lives here because the command line writes and reads it too.

use vereda::trace::Trace;
use vereda::{
    Costs, End, Error, Filter, Grid, Moves, Options, Outcome, Point, Range, Rules, Searcher,
};

/// A place on the timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// How many steps have been taken.
    pub step: u32,
    /// When going neighbour by neighbour: how many the last step has looked at so far.
    pub looks: Option<u32>,
}

impl Position {
    /// The end of the search, however long it is.
    pub const END: Self = Self::at(u32::MAX);

    /// Just after `step`.
    pub const fn at(step: u32) -> Self {
        Self { step, looks: None }
    }

    /// This place, or the end of a timeline of `length` steps if that comes first.
    #[must_use]
    pub const fn within(self, length: u32) -> Self {
        if self.step > length { Self::at(length) } else { self }
    }

    /// How the search of `trace` on `grid` ended, if by this place it has done all that it does.
    pub fn outcome<'a>(self, trace: &'a Trace, grid: &Grid) -> Option<&'a Outcome> {
        let Self { step, looks } = self.within(trace.steps());
        let has_looked = |count: u32| count as usize >= trace.looks(grid, step).len();
        trace.outcome().filter(|_| step == trace.steps() && looks.is_none_or(has_looked))
    }
}

/// All that Explore shows.
///
/// ```
/// use vereda_formats::Scene;
///
/// let scene = Scene::new(vereda::Grid::new(9, 9)?, (0, 0).into(), (8, 8).into());
/// assert_eq!(Scene::from_link(&scene.to_link())?, scene);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The map.
    pub grid: Grid,
    /// Where every pane's search starts.
    pub start: Point,
    /// Where it ends.
    pub goal: Point,
    /// Any other goals. A search ends at the one that is cheapest to reach.
    pub more_goals: Vec<Point>,
    /// The cells that every pane's unit avoids.
    pub avoid: Vec<Point>,
    /// One search a pane: from 1 to [`Self::MAX_PANES`]. Their rules may differ, but not in the shape
    /// of the cells.
    pub panes: Vec<Options>,
    /// By pane: its unit's own costs.
    pub unit_costs: [Costs; Self::MAX_PANES],
    /// What some kinds of ground are called, each listed once.
    pub kind_names: Vec<(u8, String)>,
    /// If set, each pane also shows all that its unit can reach for this cost.
    pub range: Option<f64>,
    /// The place on the timeline that the panes share.
    pub position: Position,
}

impl Scene {
    /// The mode's name in links.
    pub const MODE: &str = "explore";
    /// The most searches side by side.
    pub const MAX_PANES: usize = 4;

    /// One pane of A*, before its first step.
    pub fn new(grid: Grid, start: Point, goal: Point) -> Self {
        Self {
            grid,
            start,
            goal,
            more_goals: Vec::new(),
            avoid: Vec::new(),
            panes: vec![Options::default()],
            unit_costs: Default::default(),
            kind_names: Vec::new(),
            range: None,
            position: Position::default(),
        }
    }

    /// The movement rules of the first pane.
    pub fn rules(&self) -> Rules {
        self.panes.first().map_or_default(|options| options.rules)
    }

    /// Gives every pane these movement rules.
    pub fn set_rules(&mut self, rules: Rules) {
        for pane in &mut self.panes {
            pane.rules = rules;
        }
    }

    /// Gives every pane the shape of cell that `moves` is for. Square cells that stay so keep their moves.
    pub fn shape_cells(&mut self, moves: Moves) {
        for pane in self.panes.iter_mut().filter(|pane| pane.rules.moves.is_hex() || moves.is_hex())
        {
            pane.rules = Rules { moves, diagonal: Rules::DEFAULT.diagonal, ..pane.rules };
        }
    }

    /// Every goal.
    pub fn goals(&self) -> impl Iterator<Item = Point> {
        [self.goal].into_iter().chain(self.more_goals.iter().copied())
    }

    /// What a kind of ground costs the unit of a pane: [`Costs::WALL`] if it cannot enter.
    pub fn cost(&self, pane: usize, kind: u8) -> f64 {
        self.unit_costs[pane].get(kind).unwrap_or_else(|| self.grid.cost(kind))
    }

    /// What a kind of ground is called, if it has a name.
    pub fn kind_name(&self, kind: u8) -> Option<&str> {
        self.kind_names.iter().find(|(named, _)| *named == kind).map(|(_, name)| &**name)
    }

    /// How the unit of a pane sees the map.
    pub fn filter(&self, pane: usize) -> Filter {
        Filter { costs: self.unit_costs[pane].clone(), avoid: self.avoid.clone() }
    }

    /// Sets up a search between the scene's ends, for the unit of a pane.
    ///
    /// # Errors
    /// As for [`Searcher::start_with`].
    pub fn start_search(
        &self,
        searcher: &mut Searcher,
        pane: usize,
        options: &Options,
    ) -> Result<(), Error> {
        searcher.start_with(
            &self.grid,
            self.start,
            &self.goals().collect::<Vec<_>>(),
            &self.filter(pane),
            options,
        )
    }

    /// What the unit of a pane can reach, if the scene shows that and the unit can stand at the start.
    pub fn range_of(&self, searcher: &mut Searcher, pane: usize) -> Option<Range> {
        searcher
            .range(&self.grid, self.start, self.range?, &self.filter(pane), self.panes[pane].rules)
            .ok()
    }

    /// Checks that every cell that it names is in the map, and that its panes go together. Its ends
    /// may be on walls, since a failed query is worth sharing too.
    ///
    /// # Errors
    /// The first fault.
    pub fn check(&self) -> Result<(), String> {
        let ends = self.goals().map(|goal| (End::Goal, goal)).chain([(End::Start, self.start)]);
        for (end, point) in ends.filter(|&(_, point)| self.grid.get(point).is_none()) {
            self.grid.check_end(end, point, Rules::default()).map_err(|error| error.to_string())?;
        }
        self.filter(0).check(&self.grid).map_err(|error| error.to_string())?;
        let shape = |rules: Rules| Some(rules.moves).filter(|moves| moves.is_hex());
        if self.panes.iter().any(|pane| shape(pane.rules) != shape(self.rules())) {
            return Err("its panes have cells of different shapes".to_owned());
        }
        match self.range {
            Some(cost) if cost.is_nan() || cost < 0.0 => Err(Error::BadRange(cost).to_string()),
            _ => Ok(()),
        }
    }

    /// Checks that the first pane's unit can stand at the start and the first goal.
    ///
    /// # Errors
    /// One is outside the map, on a wall, or too tight.
    pub fn check_ends(&self) -> Result<(), Error> {
        let filter = self.filter(0);
        self.grid.with(&filter).check_end(End::Start, self.start, self.rules())?;
        self.grid.with(&filter).check_end(End::Goal, self.goal, self.rules())
    }
}
