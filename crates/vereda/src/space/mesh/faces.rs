//! Convex polygons that know their neighbours: what every way of making a mesh yields.

use std::ops::Range;

use crate::Vec2;
use crate::vec2::orient;

/// In place of an index, where there is nothing to point at.
pub(crate) const NONE: u32 = u32::MAX;

/// Each polygon is a run of edges, anticlockwise.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Faces {
    /// Where each edge begins.
    pub(crate) points: Vec<Vec2>,
    /// The neighbour's edge that runs the other way, or [`NONE`] along a wall.
    pub(crate) twins: Vec<u32>,
    /// Each polygon's first edge, and then the number of edges.
    pub(crate) starts: Vec<u32>,
}

impl Default for Faces {
    fn default() -> Self {
        Self { points: Vec::new(), twins: Vec::new(), starts: vec![0] }
    }
}

impl Faces {
    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) fn edges(&self, polygon: usize) -> Range<usize> {
        self.starts[polygon] as usize..self.starts[polygon + 1] as usize
    }

    pub(crate) fn outline(&self, polygon: usize) -> &[Vec2] {
        &self.points[self.edges(polygon)]
    }

    /// Each edge of a polygon, with its two ends.
    pub(crate) fn sides(&self, polygon: usize) -> impl Iterator<Item = (usize, [Vec2; 2])> {
        let edges = self.edges(polygon);
        edges.clone().map(move |edge| {
            let next = if edge + 1 == edges.end { edges.start } else { edge + 1 };
            (edge, [self.points[edge], self.points[next]])
        })
    }

    /// Each edge with no neighbour, with its two ends.
    pub(crate) fn walls(&self) -> impl Iterator<Item = (usize, [Vec2; 2])> {
        let sides = (0..self.len()).flat_map(|polygon| self.sides(polygon));
        sides.filter(|&(edge, _)| self.twins[edge] == NONE)
    }

    /// By edge: the one before it in its polygon.
    pub(crate) fn previous(&self) -> Vec<u32> {
        let mut previous: Vec<u32> =
            (0..self.points.len() as u32).map(|edge| edge.wrapping_sub(1)).collect();
        for &[first, end] in self.starts.array_windows() {
            previous[first as usize] = end - 1;
        }
        previous
    }

    /// The edges that begin where `first` does, from it anticlockwise as far as a wall or all the way round.
    pub(crate) fn around<'a>(
        &'a self,
        first: usize,
        previous: &'a [u32],
    ) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), move |&edge| {
            let next = self.twins[previous[edge] as usize];
            (next != NONE && next as usize != first).then_some(next as usize)
        })
    }

    /// Where the wall before this one begins, if the two make a corner that a path may turn round.
    pub(crate) fn before_corner(
        &self,
        (wall, [at, to]): (usize, [Vec2; 2]),
        previous: &[u32],
    ) -> Option<Vec2> {
        let from = self.points[previous[self.around(wall, previous).last()?] as usize];
        let side = orient(from, at, to);
        (side < 0.0 || (side == 0.0 && (at - from).dot(to - at) < 0.0)).then_some(from)
    }

    /// Returns the index that the first edge of `other` now has.
    pub(crate) fn append(&mut self, other: &Self) -> u32 {
        let first = self.points.len() as u32;
        self.points.extend_from_slice(&other.points);
        self.twins.extend(other.twins.iter().map(|twin| twin.saturating_add(first)));
        self.starts.extend(other.starts[1..].iter().map(|start| start + first));
        first
    }
}
