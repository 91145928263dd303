//! Explore's scene and its link. It lives here because the command line writes and reads it too.

use serde::{Deserialize, Serialize};
use vereda::trace::Trace;
use vereda::{Choice, End, Grid, Options, Outcome, Point, Rules};

use crate::PackedGrid;
use crate::link::{self, Envelope, LinkError, named};

const VERSION: u32 = 1;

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

    /// The share link's fragment, `#` included.
    pub fn to_link(&self) -> String {
        let rules = self.rules();
        let wire = WireScene {
            grid: (&self.grid).into(),
            start: self.start.into(),
            goal: self.goal.into(),
            moves: rules.moves.name().into(),
            corners: rules.corners.name().into(),
            size: rules.size,
            panes: self.panes.iter().map(WirePane::from).collect(),
            step: self.position.step,
            looks: self.position.looks,
        };
        link::seal(Self::MODE, VERSION, &wire)
    }

    /// Opens a share link: a whole address or only its fragment.
    ///
    /// # Errors
    /// The link is cut short, altered, newer than this program or for another mode.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let wire: WireScene = Envelope::parse(text)?.open(Self::MODE, VERSION)?;
        let rules =
            Rules { moves: named(&wire.moves)?, corners: named(&wire.corners)?, size: wire.size };
        if !(1..=Self::MAX_PANES).contains(&wire.panes.len()) {
            return Err(LinkError::invalid(format!("it has {} panes", wire.panes.len())));
        }
        let scene = Self {
            grid: wire.grid.unpack()?,
            start: wire.start.into(),
            goal: wire.goal.into(),
            panes: wire.panes.iter().map(|pane| pane.options(rules)).collect::<Result<_, _>>()?,
            position: Position { step: wire.step, looks: wire.looks },
        };
        scene.check_ends().map_err(LinkError::invalid)?;
        Ok(scene)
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

/// Version 1. Postcard is positional: any change here is a new version.
#[derive(Serialize, Deserialize)]
struct WireScene {
    grid: PackedGrid,
    start: [i32; 2],
    goal: [i32; 2],
    moves: String,
    corners: String,
    size: u8,
    panes: Vec<WirePane>,
    step: u32,
    looks: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct WirePane {
    algorithm: String,
    heuristic: Option<String>,
    weight: f64,
    cluster: u32,
    seed: u32,
    lazy: bool,
    budget: Option<u32>,
    nearest: bool,
    smooth: bool,
}

impl From<&Options> for WirePane {
    fn from(options: &Options) -> Self {
        Self {
            algorithm: options.algorithm.name().into(),
            heuristic: options.heuristic.map(|heuristic| heuristic.name().into()),
            weight: options.weight,
            cluster: options.cluster,
            seed: options.seed,
            lazy: options.lazy,
            budget: options.budget,
            nearest: options.nearest,
            smooth: options.smooth,
        }
    }
}

impl WirePane {
    fn options(&self, rules: Rules) -> Result<Options, LinkError> {
        let options = Options {
            algorithm: named(&self.algorithm)?,
            rules,
            heuristic: self.heuristic.as_deref().map(named).transpose()?,
            weight: self.weight,
            cluster: self.cluster,
            seed: self.seed,
            lazy: self.lazy,
            budget: self.budget,
            nearest: self.nearest,
            smooth: self.smooth,
        };
        options.check().map_err(LinkError::invalid)?;
        Ok(options)
    }
}
