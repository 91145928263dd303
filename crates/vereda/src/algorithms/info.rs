//! The terms in which an algorithm describes itself.

use super::{Algorithm, Guarantee, Rule};
use crate::index::{Layer, MoveTable};
use crate::search::frontier::Order;
use crate::{Heuristic, Options, Point, Setting};

/// What a line of pseudocode does, so that a viewer can light the line that a step ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line {
    /// Sets the search up.
    Begin,
    /// Checks that there is still something to expand.
    Loop,
    /// Takes a node from the frontier.
    Take,
    /// Stops at the goal.
    Arrive,
    /// Decides whether a neighbour is worth queueing.
    Test,
    /// Queues a neighbour.
    Queue,
    /// Links an end to its cluster's entrances.
    Link,
    /// Turns an abstract edge into cells.
    Refine,
    /// Shortens a stretch of the path.
    Straighten,
    /// Raises the bound and starts over.
    Deepen,
    /// Moves toward the next waypoint.
    Walk,
    /// Opens a rectangle.
    Open,
    /// Goes round an obstacle.
    Detour,
    /// Merges two walks.
    Join,
    /// A line on which no step rests.
    Other,
}

/// What the nodes are that an algorithm takes from its frontier on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expands {
    /// Cells, each reached by a step from its neighbour.
    Cells,
    /// Cells, each reached by a segment at any angle.
    Segments,
    /// Jump points.
    JumpPoints,
    /// The entrances of clusters.
    Entrances,
    /// The corners of walls, on a mesh.
    Corners,
    /// The polygons of a mesh.
    Polygons,
    /// Intervals of a mesh's edges.
    Intervals,
    /// None, since it has no frontier.
    Nothing,
}

/// What an algorithm is called, what it promises, and how it behaves.
///
/// ```
/// use vereda::{Algorithm, Guarantee};
///
/// assert_eq!(Algorithm::Bfs.info().guarantee, Guarantee::FewestSteps);
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct AlgorithmInfo {
    /// The algorithm described.
    pub algorithm: Algorithm,
    /// Its name in flags and links.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// Its idea, in a sentence.
    pub summary: &'static str,
    /// Its promise under default settings. [`crate::Options::guarantee`] allows for the others.
    pub guarantee: Guarantee,
    /// The settings that it reads, besides those that [all do](Setting::is_common).
    pub settings: &'static [Setting],
    /// Its pseudocode, indented by two spaces a level.
    pub pseudocode: &'static [(Line, &'static str)],
    /// Why it takes the node that it takes, to follow "Took the node: ". `{figure}` stands for what
    /// the frontier is sorted by, `{moves}` for the node's depth, and square brackets for stress.
    pub reason: &'static str,
    /// Whether it searches from the goal too.
    pub is_from_both_ends: bool,
    /// What its nodes are on a grid.
    pub expands: Expands,
    /// The rules that it does not handle. Under any of them, A* runs in its place.
    pub lacks: &'static [Rule],
    /// Whether its g counts moves, and not their costs.
    pub(crate) is_counting_steps: bool,
    /// The steps after which it gives up, unless told otherwise.
    pub(crate) budget: Option<u32>,
    /// The heuristic that it uses on a grid, unless it lets one be chosen.
    pub(crate) heuristic: fn(&Options) -> Heuristic,
    pub(crate) order: fn(&Options) -> Order,
    /// The algorithm that runs in its place between two cells, if any does.
    pub(crate) stand_in: fn(&MoveTable, Point, Point) -> Option<Algorithm>,
    pub(crate) reasons_to_stand_in: &'static [(Algorithm, &'static str)],
    /// Builds the indexes that it needs on a grid.
    pub(crate) prepare: fn(&Layer, &Options),
}

impl AlgorithmInfo {
    /// The behaviour that a row has unless it says otherwise.
    pub(super) const BEST_FIRST: Self = Self {
        algorithm: Algorithm::AStar,
        name: "",
        title: "",
        summary: "",
        guarantee: Guarantee::SomePath,
        settings: &[],
        pseudocode: &[],
        reason: "its [{figure}] is the lowest on the frontier",
        is_from_both_ends: false,
        expands: Expands::Cells,
        lacks: &[Rule::FewestTurns],
        is_counting_steps: false,
        budget: None,
        heuristic: |options| Heuristic::tightest(options.rules.moves),
        order: |_| Order::Cheapest,
        stand_in: |_, _, _| None,
        reasons_to_stand_in: &[],
        prepare: |_, _| {},
    };

    /// The same for an algorithm that reads the grid's indexes, which know only plain rules.
    pub(super) const PLAIN_RULES: Self = Self { lacks: &Rule::ALL, ..Self::BEST_FIRST };

    /// The same for an algorithm that searches a mesh.
    pub(super) const ON_MESH: Self =
        Self { heuristic: |_| Heuristic::Euclidean, ..Self::PLAIN_RULES };
}
