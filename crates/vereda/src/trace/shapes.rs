//! The trace of a search on a mesh, whose nodes are corners, polygons or intervals.

use std::sync::Arc;

use super::{Entry, Names, Trace, Unit, Work};
use crate::algorithms::{funnel, waypoints};
use crate::index::{Layout, NodeId};
use crate::search::Query;
use crate::search::cones::Ends;
use crate::search::observer::Observer;
use crate::{Expands, Mesh, Options, Point, Vec2};

pub(crate) const START: NodeId = 0;
pub(crate) const GOAL: NodeId = 1;
/// The node of a mesh's first vertex or polygon, or of a search's first interval.
pub(crate) const FIRST_OF_MESH: NodeId = 2;

/// The row, above any map, whose points stand for the nodes of a search on a mesh.
const ROW: i32 = i32::MIN;

/// A node of a search on a mesh: see [`Trace::shape`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Where the search begins.
    Start(Vec2),
    /// Where it ends.
    Goal(Vec2),
    /// A corner of a wall.
    Corner(Vec2),
    /// The polygon with this index.
    Polygon(usize),
    /// A stretch of an edge between two polygons.
    Interval {
        /// The last turning point of the path, which sees all of the stretch.
        root: Vec2,
        /// Its two ends.
        ends: [Vec2; 2],
        /// The index of the polygon that lies beyond it.
        polygon: usize,
    },
}

/// One step of the funnel algorithm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pull {
    /// The last turning point of the path, from which the funnel opens.
    pub apex: Vec2,
    /// The places that its two sides pass through. Both are the apex while it is wide open.
    pub sides: [Vec2; 2],
    /// The edge across the corridor that it came to, or the goal twice.
    pub edge: [Vec2; 2],
    /// The end of a side, if the edge lies wholly beyond that side. It becomes the apex.
    pub turn: Option<Vec2>,
}

#[derive(Clone, Debug)]
pub(super) struct Shapes {
    mesh: Arc<Mesh>,
    ends: Ends,
    /// By node, for Polyanya: what it is, its root, and whether it was dropped.
    pub(super) listed: Vec<(Shape, u32, bool)>,
    /// Each with the root before it.
    pub(super) roots: Vec<(Vec2, u32)>,
}

impl Shapes {
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.listed[..]) + size_of_val(&self.roots[..])
    }
}

fn named(node: NodeId) -> Point {
    Point::new(node as i32, ROW)
}

impl Trace {
    pub(crate) fn begin_on(&mut self, mesh: Arc<Mesh>, ends: &Ends, options: Options) {
        self.began(Layout::default(), Unit::Real(1.0), &Query { options, ..Query::default() });
        self.names = Names::Cells {
            cell: |_, node| named(node),
            number: |_, point| (point.y == ROW).then_some(point.x as NodeId),
        };
        let listed = vec![(Shape::Start(ends.start), 0, false), (Shape::Goal(ends.goal), 0, false)];
        self.shapes =
            Some(Box::new(Shapes { mesh, ends: ends.clone(), listed, roots: Vec::new() }));
    }

    /// The mesh that was searched, if one was.
    pub fn mesh(&self) -> Option<&Mesh> {
        Some(&self.shapes.as_ref()?.mesh)
    }

    /// Where a search on a mesh began and where it headed, once they were placed on the mesh.
    pub fn ends_on_mesh(&self) -> Option<[Vec2; 2]> {
        self.shapes.as_ref().map(|shapes| [shapes.ends.start, shapes.ends.goal])
    }

    /// What a node of a search on a mesh is. Such nodes are no cells, so the trace names each by a
    /// point outside the map, which means nothing by itself.
    ///
    /// ```
    /// use vereda::trace::{Shape, Trace};
    /// use vereda::{Algorithm, Grid, Options, Searcher, Vec2};
    ///
    /// let (grid, mut searcher, mut trace) = (Grid::from_rows(&[".#.", "..."])?, Searcher::new(), Trace::new());
    /// searcher.start(&grid, (0, 0), (2, 0), &Options::new(Algorithm::Waypoints))?;
    /// searcher.record(&grid, u64::MAX, &mut trace)?;
    /// let second = trace.expansion(2).and_then(|entry| trace.shape(entry.point));
    /// assert_eq!(second, Some(Shape::Corner(Vec2::new(0.5, 0.5))));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn shape(&self, node: Point) -> Option<Shape> {
        let (shapes, node) = self.shapes.as_ref().zip(self.number(&node))?;
        let index = node.checked_sub(FIRST_OF_MESH).map(|index| index as usize);
        match (self.query.options.algorithm.info().expands, index) {
            (Expands::Corners, Some(index)) => {
                Some(Shape::Corner(shapes.mesh.vertices.get(index)?.point))
            }
            (Expands::Polygons, Some(index)) => {
                (index < shapes.mesh.polygon_count()).then_some(Shape::Polygon(index))
            }
            _ => Some(shapes.listed.get(node as usize)?.0),
        }
    }

    /// The nodes that a search on a mesh has reached, in all of its steps.
    pub fn nodes_on_mesh(&self) -> impl Iterator<Item = Point> {
        let visits = self
            .visits
            .written()
            .filter(|(_, visit)| self.shapes.is_some() && visit.opened().is_some());
        visits.map(|(node, _)| named(node))
    }

    /// The number by which people can tell a polygon or an interval from the others, from 1.
    pub fn number_on_mesh(&self, node: Point) -> Option<u32> {
        self.shapes
            .as_ref()
            .and(self.number(&node)?.checked_sub(FIRST_OF_MESH))
            .map(|index| index + 1)
    }

    /// Whether Polyanya took this interval only to drop it, since its root had been reached more cheaply.
    pub fn was_dropped(&self, node: Point) -> bool {
        let listed = self.shapes.as_ref().zip(self.number(&node));
        listed
            .and_then(|(shapes, node)| shapes.listed.get(node as usize))
            .is_some_and(|listed| listed.2)
    }

    /// The places by which a search on a mesh came to `entry`, from the start: as far as a corner,
    /// an interval's root, or the middle of the edge by which a polygon was entered.
    pub fn route_on_mesh(&self, entry: &Entry) -> Vec<Vec2> {
        let Some(shapes) = &self.shapes else { return Vec::new() };
        let mut nodes: Vec<NodeId> = self.route_back(entry).map(|node| node.x as NodeId).collect();
        let mut places: Vec<Vec2> = match self.query.options.algorithm.info().expands {
            Expands::Polygons => {
                nodes.extend(nodes.last().copied());
                let entrance = |&[node, parent]: &[NodeId; 2]| {
                    funnel::entrance(&shapes.mesh, &shapes.ends, [parent, node])
                };
                nodes.array_windows().map(entrance).collect()
            }
            Expands::Intervals => {
                let Some(&(shape, last, _)) = shapes.listed.get(entry.point.x as usize) else {
                    return Vec::new();
                };
                let root = |root: u32| shapes.roots.get(root as usize);
                let roots = std::iter::successors(root(last), |&&(_, parent)| root(parent));
                let goal = matches!(shape, Shape::Goal(_)).then_some(shapes.ends.goal);
                goal.into_iter().chain(roots.map(|&(place, _)| place)).collect()
            }
            _ => nodes
                .iter()
                .map(|&node| waypoints::place(&shapes.mesh, &shapes.ends, node))
                .collect(),
        };
        places.reverse();
        places
    }

    /// For the funnel: the turning points that it had fixed by `step`, from the start.
    pub fn pulled(&self, step: u32) -> Vec<Vec2> {
        let turns = self
            .work_until(step)
            .filter_map(|work| if let Work::Pull(pull) = work { pull.turn } else { None });
        self.shapes.iter().map(|shapes| shapes.ends.start).chain(turns).collect()
    }

    /// By polygon: whether Polyanya never enters it, since it leads nowhere near the goal.
    pub fn dead_ends(&self) -> Vec<bool> {
        self.shapes.as_ref().map_or_default(|shapes| shapes.mesh.dead_ends(&shapes.ends))
    }

    /// The nodes that the node of `taken` had a way to, and the cost of each way.
    pub(super) fn edges_on_mesh(&self, taken: &Entry, step: u32) -> Vec<(Point, f64)> {
        let Some(Shapes { mesh, ends, .. }) = self.shapes.as_deref() else { return Vec::new() };
        let node = taken.point.x as NodeId;
        if self.query.options.algorithm.info().expands == Expands::Corners && node != GOAL {
            let place = |node| waypoints::place(mesh, ends, node);
            let mut lookout = waypoints::Waypoints::default();
            let seen = lookout.in_sight(mesh, ends, node).iter();
            seen.map(|&other| (named(other), place(node).distance(place(other)))).collect()
        } else {
            self.queued_by(step).map(|entry| (entry.point, entry.cost - taken.cost)).collect()
        }
    }
}
