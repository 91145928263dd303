//! Fills outlines with convex polygons: a constrained Delaunay triangulation, whose triangles are
//! then merged (Hertel and Mehlhorn, 1983).

use spade::handles::{FixedDirectedEdgeHandle, FixedVertexHandle};
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation as _};

use super::faces::{Faces, NONE};
use crate::Vec2;
use crate::vec2::orient;

type Delaunay = ConstrainedDelaunayTriangulation<Point2<f64>>;

/// An edge of an outline, which has its region on the left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side {
    pub(crate) ends: [u32; 2],
    pub(crate) region: u32,
    /// Whether it is a wall even where another region lies across it.
    pub(crate) is_fence: bool,
}

/// Two regions that overlap, or the same one twice if its outline crosses itself.
pub(crate) struct Overlap(pub(crate) [u32; 2]);

/// An edge of a triangle, and later of a polygon. Edge `i ^ 1` runs the other way.
#[derive(Clone, Copy)]
struct HalfEdge {
    from: Vec2,
    next: u32,
    previous: u32,
    /// The region on its left, or [`NONE`] if it has none or has been merged away.
    region: u32,
    is_side: bool,
    is_fence: bool,
}

/// No two `points` are equal, and all have been [checked](super::checked).
pub(crate) fn fill(points: &[Vec2], sides: &[Side]) -> Result<Faces, Overlap> {
    let mut edges = triangulate(points, sides)?;
    spread_regions(&mut edges)?;
    merge(&mut edges);
    Ok(gather(&edges))
}

fn triangulate(points: &[Vec2], sides: &[Side]) -> Result<Vec<HalfEdge>, Overlap> {
    // Sides that are loaded in bulk go in by an unstable sort, whose order may differ in wasm.
    let vertices = points.iter().map(|point| Point2::new(point.x, point.y)).collect();
    let mut delaunay = Delaunay::bulk_load_cdt(vertices, Vec::new()).expect("places are checked");
    let mut pieces: Vec<(FixedDirectedEdgeHandle, &Side)> = Vec::with_capacity(sides.len());
    for side in sides {
        let [from, to] = side.ends.map(|end| FixedVertexHandle::from_index(end as usize));
        let added = delaunay.try_add_constraint(from, to);
        if added.is_empty() {
            let crossed = delaunay.get_conflicting_edges_between_vertices(from, to).next();
            let crossed = crossed.map(|edge| edge.fix().as_undirected());
            let other = pieces.iter().find(|(edge, _)| Some(edge.as_undirected()) == crossed);
            return Err(Overlap([
                other.map_or(side.region, |(_, other)| other.region),
                side.region,
            ]));
        }
        pieces.extend(added.into_iter().map(|edge| (edge, side)));
    }
    let mut edges: Vec<HalfEdge> = delaunay
        .directed_edges()
        .map(|edge| HalfEdge {
            from: Vec2::new(edge.from().position().x, edge.from().position().y),
            next: if edge.is_outer_edge() { NONE } else { edge.next().index() as u32 },
            previous: edge.prev().index() as u32,
            region: NONE,
            is_side: false,
            is_fence: false,
        })
        .collect();
    for (handle, side) in pieces {
        let edge = &mut edges[handle.index()];
        if std::mem::replace(&mut edge.is_side, true) {
            return Err(Overlap([edge.region, side.region]));
        }
        edge.region = side.region;
        edge.is_fence = side.is_fence;
    }
    Ok(edges)
}

/// Gives each triangle the region of the sides that enclose it.
fn spread_regions(edges: &mut [HalfEdge]) -> Result<(), Overlap> {
    let mut waiting: Vec<usize> = (0..edges.len()).filter(|&edge| edges[edge].is_side).collect();
    while let Some(edge) = waiting.pop() {
        let HalfEdge { next, region, is_side, .. } = edges[edge];
        let twin = edges[edge ^ 1];
        if next == NONE || (twin.is_side && !is_side) {
            return Err(Overlap([region, if twin.is_side { twin.region } else { region }]));
        }
        for other in [next as usize].into_iter().chain((!is_side).then_some(edge ^ 1)) {
            match edges[other].region {
                NONE => {
                    edges[other].region = region;
                    waiting.push(other);
                }
                known if known != region => return Err(Overlap([known, region])),
                _ => {}
            }
        }
    }
    Ok(())
}

/// Removes each edge inside a region whose two polygons make a convex one. Long edges go first,
/// which leaves the narrow places as the edges between polygons.
fn merge(edges: &mut [HalfEdge]) {
    let inner = (0..edges.len()).step_by(2);
    let inner = inner.filter(|&edge| edges[edge].region != NONE && !edges[edge].is_side);
    let mut order: Vec<u64> = inner
        .map(|edge| {
            let along = edges[edge].from - edges[edge + 1].from;
            u64::from((along.dot(along) as f32).to_bits()) << 32 | edge as u64
        })
        .collect();
    order.sort_unstable();
    for edge in order.into_iter().rev().map(|key| key as u32 as usize) {
        let joints = [edge, edge + 1].map(|half| (edges[half].previous, edges[half ^ 1].next));
        let is_convex = |&(before, after): &(u32, u32)| {
            let [from, at, to] = [before, after, after ^ 1].map(|half| edges[half as usize].from);
            before != after ^ 1 && orient(from, at, to) >= 0.0
        };
        if joints.iter().all(is_convex) {
            for (before, after) in joints {
                edges[before as usize].next = after;
                edges[after as usize].previous = before;
            }
            edges[edge].region = NONE;
            edges[edge + 1].region = NONE;
        }
    }
}

fn gather(edges: &[HalfEdge]) -> Faces {
    let (mut faces, mut places, mut order) =
        (Faces::default(), vec![NONE; edges.len()], Vec::new());
    for first in (0..edges.len()).filter(|&edge| edges[edge].region != NONE) {
        let mut edge = first;
        while places[edge] == NONE {
            places[edge] = order.len() as u32;
            order.push(edge);
            edge = edges[edge].next as usize;
        }
        if faces.starts.last() != Some(&(order.len() as u32)) {
            faces.starts.push(order.len() as u32);
        }
    }
    let is_fence = |edge: usize| edges[edge].is_fence || edges[edge ^ 1].is_fence;
    faces.points = order.iter().map(|&edge| edges[edge].from).collect();
    faces.twins =
        order.iter().map(|&edge| if is_fence(edge) { NONE } else { places[edge ^ 1] }).collect();
    faces
}
