//! Scenes on a grid's mesh. A test checks that each makes its point.

use vereda::Algorithm::{AStar, Funnel, Polyanya, Waypoints};
use vereda::WALL;

use super::Example;
use super::examples::Block;

const HALL: &[Block] = &[
    (7, 5, 3, 10, WALL),
    (14, 0, 3, 7, WALL),
    (14, 11, 7, 3, WALL),
    (23, 5, 3, 4, WALL),
    (24, 16, 8, 2, WALL),
];

pub const MESH_EXAMPLES: &[Example] = &[
    Example {
        title: "Grid, waypoints or mesh",
        caption: "One map is described three ways: as hundreds of cells, as its walls' corners, and as a few convex polygons. Open ground needs one polygon however large it is, so a mesh grows only with the corners.",
        blocks: HALL,
        ends: [(2, 10), (29, 3)],
        algorithms: &[AStar, Waypoints, Polyanya],
        subject: 2,
        adjust: |_| {},
    },
    Example {
        title: "Polyanya's cones",
        caption: "A shortest path runs straight until it turns round a corner. So Polyanya follows what the start can see from polygon to polygon, and starts a new cone, in a new colour, at each corner that hides something.",
        blocks: HALL,
        ends: [(2, 10), (29, 3)],
        algorithms: &[Polyanya],
        subject: 0,
        adjust: |_| {},
    },
    Example {
        title: "A funnel in the wrong corridor",
        caption: "The funnel's A* measures through the middles of edges, so wide polygons look farther than they are. It picks the wrong side of the block, and no pulling of the string can cross that.",
        blocks: &[(14, 3, 4, 4, WALL)],
        ends: [(9, 6), (22, 6)],
        algorithms: &[Funnel, Polyanya],
        subject: 0,
        adjust: |_| {},
    },
];
