//! Explore's scene. It lives here because the command line writes and reads it too.

use vereda::trace::Trace;
use vereda::{End, Grid, Options, Outcome, Point, Rules};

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
    /// One search a pane: from 1 to [`Self::MAX_PANES`], all with the same rules.
    pub panes: Vec<Options>,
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
        Self { grid, start, goal, panes: vec![Options::default()], position: Position::default() }
    }

    /// The movement rules of every pane.
    pub fn rules(&self) -> Rules {
        self.panes.first().map_or_default(|options| options.rules)
    }

    /// Gives every pane these movement rules.
    pub fn set_rules(&mut self, rules: Rules) {
        for pane in &mut self.panes {
            pane.rules = rules;
        }
    }

    /// Checks that the unit can stand at both ends.
    ///
    /// # Errors
    /// One is outside the map, on a wall, or too tight.
    pub fn check_ends(&self) -> Result<(), vereda::Error> {
        self.grid.check_end(End::Start, self.start, self.rules())?;
        self.grid.check_end(End::Goal, self.goal, self.rules())
    }
}
