//! The trace of a search on a mesh.

use serde::Serialize;
use serde_json::json;
use vereda::trace::{Shape, Trace};
use vereda::{Options, Outcome, Point, Vec2};
use vereda_formats::{MeshScene, WriteError};

use super::events::Map;
use super::{COLOUR, limited, write};
use crate::export::record_mesh;
use crate::mesh::MeshPicture;

/// Like [`posthoc`](super::posthoc), for a mesh. An event's `points` outline its polygon, or the
/// cone from the root to its interval.
///
/// # Errors
/// The search cannot run, or takes more than [`MOST_TRACE_STEPS`](super::MOST_TRACE_STEPS).
pub fn posthoc_mesh(scene: &MeshScene, options: &Options) -> Result<Vec<u8>, WriteError> {
    write_shapes(&record_mesh(scene, &limited(options))?, 0.0)
}

/// `shift` is added to every coordinate.
pub(super) fn write_shapes(trace: &Trace, shift: f64) -> Result<Vec<u8>, WriteError> {
    let [low, high] = trace.mesh().map_or_default(vereda::Mesh::bounds);
    let width = low.distance(high) / 500.0;
    let here = json!({"x": "${{ $.x }}", "y": "${{ $.y }}"});
    let parent =
        json!({"x": "${{ parent ? parent.x : $.x }}", "y": "${{ parent ? parent.y : $.y }}"});
    let area = json!({"$": "polygon", "$if": "${{ $.points.length > 0 }}", "points": "${{ $.points }}", "fill": COLOUR, "alpha": 0.3});
    let edge = json!({"$": "path", "points": [parent, here], "fill": COLOUR, "line-width": width, "alpha": 1});
    let pivot = json!({"x": here["x"], "y": here["y"], "scale": 1});
    let path = trace.outcome().map_or_default(|outcome| &outcome.any_angle_path[..]);
    let turns = path.get(1..path.len().saturating_sub(1)).unwrap_or_default();
    let mut places = Vec::from(trace.ends_on_mesh().unwrap_or_default());
    places.extend(turns);
    let count = trace.nodes_on_mesh().filter_map(|node| trace.number_on_mesh(node)).max();
    let map = Shapes { trace, places, count: count.unwrap_or_default(), shift };
    write(&map, &json!([area, edge]), &pivot, (place(0), &[place(1)]), trace)
}

/// A path on a mesh does not run through the search's nodes, so its places are nodes of their own.
struct Shapes<'a> {
    trace: &'a Trace,
    /// The start, the goal, and then the turning points.
    places: Vec<Vec2>,
    /// The highest number of a node of the search.
    count: u32,
    shift: f64,
}

/// The node for an index into [`Shapes::places`].
fn place(index: usize) -> Point {
    Point::new(index as i32, 0)
}

#[derive(Serialize)]
struct Place {
    x: f64,
    y: f64,
}

#[derive(Serialize)]
struct Outline {
    #[serde(flatten)]
    middle: Place,
    points: Vec<Place>,
}

impl Shapes<'_> {
    fn middle(&self, node: Point) -> Vec2 {
        MeshPicture::place(self.trace, node).unwrap_or_else(|| self.places[node.x as usize])
    }
}

impl Map for Shapes<'_> {
    type Node = Point;

    fn id(&self, node: Point) -> u32 {
        match self.trace.shape(node) {
            Some(Shape::Start(_)) => 1,
            Some(Shape::Goal(_)) => 2,
            Some(_) => 2 + self.trace.number_on_mesh(node).unwrap_or_default(),
            None if node.x < 2 => node.x as u32 + 1,
            None => self.count + node.x as u32 + 1,
        }
    }

    fn place(&self, node: Point) -> impl Serialize {
        let points = match self.trace.shape(node).zip(self.trace.mesh()) {
            Some((Shape::Polygon(index), mesh)) => mesh.polygon(index).to_vec(),
            Some((Shape::Interval { root, ends: [one, other], .. }, _)) => vec![root, one, other],
            _ => Vec::new(),
        };
        let shifted = |Vec2 { x, y }| Place { x: x + self.shift, y: y + self.shift };
        Outline {
            middle: shifted(self.middle(node)),
            points: points.into_iter().map(shifted).collect(),
        }
    }

    fn path(&self, _: &Outcome) -> Vec<Point> {
        [0].into_iter().chain(2..self.places.len()).chain([1]).map(place).collect()
    }

    fn costs(&self, path: &[Point]) -> Vec<f64> {
        path.array_windows()
            .map(|&[from, to]| self.middle(from).distance(self.middle(to)))
            .collect()
    }
}
