use std::fmt;

use crate::{
    Choice, Costs, MAX_CELLS, MAX_COST, MAX_SIDE, Mesh, NamedGraph, Options, Point, Rules, Setting,
    Vec2,
};

/// One end of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Where the route begins.
    Start,
    /// Where the route ends.
    Goal,
}

impl End {
    /// The end that this is not.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Start { Self::Goal } else { Self::Start }
    }
}

impl fmt::Display for End {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}

/// Why a map, an edit or a query was refused. An unreachable goal is no error: see [`crate::Status`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("a map of {width}×{height} has no cells")]
    EmptyMap { width: usize, height: usize },
    #[error(
        "a map of {width}×{height} is too large: the limit is {MAX_CELLS} cells and {MAX_SIDE} on a side"
    )]
    MapTooLarge { width: usize, height: usize },
    #[error("the map needs {expected} cells, but {found} were given")]
    CellCount { expected: usize, found: usize },
    #[error("row {row} has {found} cells, but the first has {expected}")]
    RaggedRow { row: usize, expected: usize, found: usize },
    #[error("{symbol:?} at {point} is not a cell: use `.`, `#` or 1 to {MAX_COST}")]
    UnknownSymbol { symbol: char, point: Point },
    #[error(
        "ground of kind {kind} cannot cost {cost}: a cost is a number from {} to {}, or a wall",
        Costs::LEAST,
        Costs::MOST
    )]
    BadCost { kind: u8, cost: f64 },
    #[error("kind 0 is the wall, and has no cost: the kinds of ground are 1 to 255")]
    CostOfWall,
    #[error("the avoided cell {0} is outside the map")]
    AvoidedOutside(Point),
    #[error("a portal cannot have an end at {0}, which is outside the map")]
    PortalOutside(Point),
    #[error("a portal cannot have an end at {0}, which is a wall")]
    PortalOnWall(Point),
    #[error("a portal cannot lead from {0} to the same cell")]
    PortalToItself(Point),
    #[error("a portal cannot cost {0}: a cost is a number from {least} to {most}", least = Costs::LEAST, most = Costs::MOST)]
    BadPortalCost(f64),
    #[error("{0} is outside the map")]
    Outside(Point),
    #[error("the {end} {point} is outside the {width}×{height} map")]
    EndOutside { end: End, point: Point, width: usize, height: usize },
    #[error("the {end} {point} is on a wall")]
    EndOnWall { end: End, point: Point },
    #[error("a unit of size {size} does not fit at the {end} {point}")]
    EndTooTight { end: End, point: Point, size: u8 },
    #[error("the unit size must be from 1 to {max}, not {0}", max = Rules::MAX_SIZE)]
    BadSize(u8),
    #[error("a unit of radius {radius} does not fit at the {end} {point}")]
    EndTooNarrow { end: End, point: Point, radius: f64 },
    #[error("the radius must be a number from 0 to {max}, not {0}", max = Rules::MAX_SIZE)]
    BadRadius(f64),
    #[error("the diagonal must be a length from 1 to 2, not {0}")]
    BadDiagonal(f64),
    #[error("hexes have no diagonal: every step on them has length 1")]
    DiagonalOnHexes,
    #[error("the cost of a range must be a number from 0 up, not {0}")]
    BadRange(f64),
    #[error("the weight must be a number of 1 or more, not {0}")]
    BadWeight(f64),
    #[error(
        "the cluster size must be from {min} to {max}, not {0}",
        min = Options::CLUSTER_SIZES.start(),
        max = Options::CLUSTER_SIZES.end()
    )]
    BadCluster(u32),
    #[error("the budget must be from 1 to {max} steps, not {0}", max = Options::BUDGETS.end())]
    BadBudget(u32),
    #[error("the speed must be a number above 0, not {0}")]
    BadSpeed(f64),
    #[error("the claim has no positions")]
    EmptyClaim,
    #[error("the density must be from 0 to 90 percent, not {0}")]
    BadDensity(u32),
    #[error("`{0}` works only on grids")]
    NeedsGrid(&'static str),
    #[error("there is no node {node} in a graph of {count}")]
    NoSuchNode { node: u32, count: u32 },
    #[error("there is no node named “{0}”")]
    UnknownName(String),
    #[error("a node needs a name")]
    EmptyName,
    #[error("another node is named “{0}” already")]
    NameTaken(String),
    #[error(
        "the edge from “{from}” to “{to}” cannot cost {cost:?}: a cost is a number from 0 to 1e300"
    )]
    BadEdge { from: String, to: String, cost: f64 },
    #[error("“{name}” cannot have h = {estimate:?}: an estimate is a number from 0 to 1e300")]
    BadEstimate { name: String, estimate: f64 },
    #[error("the position of “{0}” must be two finite numbers")]
    BadPosition(String),
    #[error(
        "the graph is too large: the limit is {} nodes and {} edges",
        NamedGraph::MAX_NODES,
        NamedGraph::MAX_EDGES
    )]
    GraphTooLarge,
    #[error("a route costs more than a number can hold")]
    CostOverflow,
    #[error("an edge cannot cost {0:?}: a cost is a finite number from 0 up")]
    BadEdgeCost(f64),
    #[error("`{0}` needs a space that lists each node's predecessors")]
    NeedsPredecessors(&'static str),
    #[error("`{0}` with these rules or conventions was left out of this program")]
    LeftOut(&'static str),
    #[error("{0} does not handle {1}")]
    Unhandled(&'static str, &'static str),
    #[error("{0} is not a place: a coordinate is a number from -1e12 to 1e12")]
    BadPlace(Vec2),
    #[error("the radius must be a number from 0 up, not {0}")]
    BadClearance(f64),
    #[error("the {end} {place} is off the mesh")]
    EndOffMesh { end: End, place: Vec2 },
    #[error("the mesh has no free space")]
    EmptyMesh,
    #[error(
        "the mesh is too large: the limit is {} vertices in all of its polygons",
        Mesh::MAX_VERTICES
    )]
    MeshTooLarge,
    #[error("a triangle has three indices, but {0} were given in all")]
    IndexCount(usize),
    #[error(
        "polygon {polygon} has the vertex {vertex}, but there are only {count}, counted from 0"
    )]
    NoSuchVertex { polygon: usize, vertex: u32, count: usize },
    #[error("the outline of polygon {0} crosses itself")]
    CrossesItself(usize),
    #[error("polygons {} and {} overlap when seen from above, and a mesh has only one floor", .0[0], .0[1])]
    Overlap([usize; 2]),
    #[error("`{0}` does not work on a mesh: use `polyanya`, `funnel` or `waypoints`")]
    NotForMeshes(&'static str),
    #[error("no search has been started")]
    NotStarted,
    #[error("{} must be {}", .0.name(), .0.kind())]
    BadSetting(Setting),
}
