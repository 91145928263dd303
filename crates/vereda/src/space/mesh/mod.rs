//! Navigation meshes.

mod dead_ends;
mod faces;
mod locator;
mod outlines;
mod places;
mod triangulation;
mod welding;

use std::ops::Range;

pub(crate) use dead_ends::Ranks;
pub(crate) use faces::{Faces, NONE};
use locator::{Locator, bounds};
pub(crate) use triangulation::{Side, fill};

use crate::space::grid::next_revision;
use crate::{Error, Vec2};

/// Free space as convex polygons, which a [`Searcher`](crate::Searcher) crosses at any angle.
///
/// Make one [from outlines](Self::from_polygons), [from triangles](Self::from_triangles) or
/// [from a grid](crate::Grid::mesh). The unit is a point, which may touch a wall but never passes
/// between two walls that meet at a point. For a unit with a size, [shrink the mesh](Self::shrunk).
///
/// ```
/// use vereda::{Algorithm, Mesh, Options, Searcher, Vec2};
///
/// let room = [[0.0, 0.0], [10.0, 0.0], [10.0, 10.0], [0.0, 10.0]];
/// let pillar = [[4.0, 1.0], [6.0, 1.0], [5.0, 8.0]];
/// let mesh = Mesh::from_polygons(&room, &[pillar])?;
/// let (mut searcher, options) = (Searcher::new(), Options::new(Algorithm::Polyanya));
/// let outcome = searcher.find_on(&mesh, (1.0, 5.0), (9.0, 5.0), &options)?;
/// assert_eq!((outcome.path[1], outcome.cost), (Vec2::new(5.0, 8.0), Some(10.0)));
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mesh {
    pub(crate) faces: Faces,
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) polygons: Vec<Polygon>,
    pub(crate) portals: Vec<Portal>,
    locator: Locator,
    bounds: [Vec2; 2],
    /// Whether every vertex [is coarse](is_coarse).
    is_coarse: bool,
    /// Unique, so that a paused search notices being handed another mesh.
    pub(crate) revision: u64,
}

/// Where walls meet at a point, each wedge of free space between them has a vertex of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vertex {
    pub(crate) point: Vec2,
    /// At a corner that a path may turn round, a portal that ends there. Elsewhere [`NONE`].
    pub(crate) portal: u32,
}

impl Vertex {
    #[inline]
    pub(crate) fn is_corner(&self) -> bool {
        self.portal != NONE
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Polygon {
    first_portal: u32,
    end_portal: u32,
    /// See [`dead_ends`].
    pub(crate) rank: u32,
    /// The same for any two polygons that a path joins.
    pub(crate) region: u32,
}

impl Polygon {
    #[inline]
    pub(crate) fn portals(&self) -> Range<usize> {
        self.first_portal as usize..self.end_portal as usize
    }
}

/// An edge by which a polygon can be left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portal {
    /// The vertices on the right and on the left of one who leaves.
    pub(crate) ends: [u32; 2],
    /// The polygon that it leads to.
    pub(crate) to: u32,
    /// That polygon's portal on the same edge.
    pub(crate) back: u32,
    /// The polygons to which a shortest path may lead through it.
    pub(crate) beyond: Ranks,
}

impl Mesh {
    /// The most vertices that the polygons or outlines of a mesh may list in all.
    pub const MAX_VERTICES: usize = 1 << 24;
    /// The farthest that a coordinate may be from 0.
    pub const MAX_COORDINATE: f64 = 1e12;

    pub(crate) fn new(faces: Faces) -> Self {
        // By edge: its polygon, and how many portals come before it.
        let (mut owners, mut count) = (Vec::with_capacity(faces.twins.len()), 0);
        let mut polygons = Vec::with_capacity(faces.len());
        for polygon in 0..faces.len() {
            let first_portal = count;
            for edge in faces.edges(polygon) {
                owners.push((polygon as u32, count));
                count += u32::from(faces.twins[edge] != NONE);
            }
            polygons.push(Polygon { first_portal, end_portal: count, ..Polygon::default() });
        }
        let (vertices, origins) = wedges(&faces, |edge| owners[edge].1);
        let crossable = faces.twins.iter().enumerate().filter(|&(_, &twin)| twin != NONE);
        let mut portals = Vec::with_capacity(count as usize);
        portals.extend(crossable.map(|(edge, &twin)| {
            let (to, back) = owners[twin as usize];
            Portal { ends: [origins[edge], origins[twin as usize]], to, back, beyond: Ranks::ALL }
        }));
        dead_ends::rank(&mut polygons, &mut portals);
        let boxes: Vec<_> =
            (0..faces.len()).map(|polygon| bounds(faces.outline(polygon))).collect();
        Self {
            locator: Locator::new(&boxes),
            bounds: bounds(boxes.as_flattened()),
            is_coarse: vertices.iter().all(|vertex| is_coarse(vertex.point)),
            revision: next_revision(),
            faces,
            vertices,
            polygons,
            portals,
        }
    }

    /// How many polygons it has.
    pub fn polygon_count(&self) -> usize {
        self.faces.len()
    }

    /// The vertices of a polygon, anticlockwise where y points up. Empty if there is no such polygon.
    pub fn polygon(&self, index: usize) -> &[Vec2] {
        if index < self.faces.len() { self.faces.outline(index) } else { &[] }
    }

    /// Each edge of a polygon, and whether it leads to another polygon.
    pub fn edges(&self, polygon: usize) -> impl Iterator<Item = ([Vec2; 2], bool)> {
        let sides = (polygon < self.faces.len()).then(|| self.faces.sides(polygon));
        sides.into_iter().flatten().map(|(edge, ends)| (ends, self.faces.twins[edge] != NONE))
    }

    /// The places where a wall juts out, which are the only ones where a shortest path turns.
    pub fn corners(&self) -> impl Iterator<Item = Vec2> {
        self.vertices.iter().filter(|vertex| vertex.is_corner()).map(|vertex| vertex.point)
    }

    /// The lowest and the highest corner of the box round it.
    pub fn bounds(&self) -> [Vec2; 2] {
        self.bounds
    }

    /// The longer side of that box.
    fn extent(&self) -> f64 {
        let size = self.bounds[1] - self.bounds[0];
        size.x.max(size.y)
    }

    #[inline(always)]
    pub(crate) fn ends(&self, portal: &Portal) -> [Vec2; 2] {
        portal.ends.map(|vertex| self.vertices[vertex as usize].point)
    }

    /// How far from 0 a cross product among its vertices and these `places` must be for its sign to be sure.
    pub(crate) fn doubt(&self, places: [Vec2; 2]) -> f64 {
        let size = self.bounds[1] - self.bounds[0];
        if self.is_coarse && places.into_iter().all(is_coarse) {
            -1.0
        } else {
            4.0 * f64::EPSILON * size.x * size.y
        }
    }
}

/// Whether a place has so few bits that cross products among such places are exact, as on a grid.
fn is_coarse(place: Vec2) -> bool {
    [place.x, place.y].into_iter().all(|coordinate| {
        let steps = coordinate * 256.0;
        steps.abs() < f64::from(1 << 25)
            && f64::from(steps as i32).to_bits() == (steps + 0.0).to_bits()
    })
}

/// A place as the exact predicates need it: finite, not huge, and 0 where it would underflow.
pub(crate) fn checked(place: Vec2) -> Result<Vec2, Error> {
    let [x, y] = [place.x, place.y].map(|value| if value.abs() < 1e-30 { 0.0 } else { value });
    let is_in_range = x.abs() <= Mesh::MAX_COORDINATE && y.abs() <= Mesh::MAX_COORDINATE;
    if is_in_range { Ok(Vec2::new(x, y)) } else { Err(Error::BadPlace(place)) }
}

/// The vertices, and by edge the one that it begins at. `portal` numbers an edge that is one.
fn wedges(faces: &Faces, portal: impl Fn(usize) -> u32) -> (Vec<Vertex>, Vec<u32>) {
    let (mut vertices, mut origins) = (Vec::new(), vec![NONE; faces.points.len()]);
    let previous = faces.previous();
    let mut add = |first: usize, portal: u32| {
        if origins[first] == NONE {
            faces.around(first, &previous).for_each(|edge| origins[edge] = vertices.len() as u32);
            vertices.push(Vertex { point: faces.points[first], portal });
        }
    };
    // A wedge that has walls must be entered from the first of them.
    for wall @ (edge, _) in faces.walls() {
        let is_corner = faces.before_corner(wall, &previous).is_some();
        add(edge, if is_corner { portal(previous[edge] as usize) } else { NONE });
    }
    (0..faces.points.len()).for_each(|edge| add(edge, NONE));
    (vertices, origins)
}
