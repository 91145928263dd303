//! Where a place is on a mesh.

use super::locator::grown;
use super::{Mesh, checked};
use crate::vec2::{orient, twice_area};
use crate::{End, Error, Vec2};

/// An end that is off the mesh by no more than this share of its extent is taken to be on its edge,
/// since a place on a slanted edge can seldom be written exactly.
const ROUNDING: f64 = 1e-8;

impl Mesh {
    /// Whether a place is in a polygon, or on the edge of one.
    pub fn contains(&self, place: impl Into<Vec2>) -> bool {
        self.polygons_at(place).next().is_some()
    }

    /// The place on the mesh that is nearest `place`. None if the mesh is empty or `place` is out of range.
    ///
    /// ```
    /// use vereda::{Mesh, Vec2};
    ///
    /// let mesh = Mesh::from_triangles(&[[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]], &[0, 1, 2])?;
    /// assert_eq!(mesh.nearest_place((3.0, 3.0)), Some(Vec2::new(2.0, 2.0)));
    /// # Ok::<(), vereda::Error>(())
    /// ```
    pub fn nearest_place(&self, place: impl Into<Vec2>) -> Option<Vec2> {
        self.nearest_where(checked(place.into()).ok()?, &|_| true)
    }

    /// A start and a goal far apart in the region with the most area, unless the mesh is empty.
    pub fn suggest_ends(&self) -> Option<(Vec2, Vec2)> {
        let mut areas = vec![0.0; self.polygons.len()];
        for (index, polygon) in self.polygons.iter().enumerate() {
            areas[polygon.region as usize] += twice_area(self.polygon(index).iter().copied());
        }
        let largest =
            (0..areas.len()).max_by(|&one, &other| areas[one].total_cmp(&areas[other]))?;
        let own = (0..areas.len()).filter(|&index| self.polygons[index].region as usize == largest);
        let middles = own.map(|index| self.middle(index));
        let order = |one: &Vec2, other: &Vec2| (one.x + one.y).total_cmp(&(other.x + other.y));
        middles.clone().min_by(order).zip(middles.max_by(order))
    }

    /// The mean of a polygon's vertices, which is inside it.
    pub fn middle(&self, polygon: usize) -> Vec2 {
        let outline = self.polygon(polygon);
        outline.iter().fold(Vec2::default(), |sum, &vertex| sum + vertex)
            * (1.0 / outline.len() as f64)
    }

    /// The indexes of the polygons that `place` is in, or on the edge of.
    pub fn polygons_at(&self, place: impl Into<Vec2>) -> impl Iterator<Item = usize> {
        let found = checked(place.into()).into_iter().flat_map(|place| self.locate(place));
        found.map(|polygon| polygon as usize)
    }

    /// The indexes of the polygons that may touch a box, given by its lowest and highest corner.
    pub fn polygons_near(&self, area: [Vec2; 2]) -> Vec<usize> {
        let mut is_near = vec![false; self.polygon_count()];
        self.locator.near(area).for_each(|polygon| is_near[polygon as usize] = true);
        (0..is_near.len()).filter(|&polygon| is_near[polygon]).collect()
    }

    /// The polygons that `place` is in, or on the edge of.
    pub(crate) fn locate(&self, place: Vec2) -> impl Iterator<Item = u32> {
        self.locator.near([place; 2]).filter(move |&polygon| self.holds(polygon, place))
    }

    fn holds(&self, polygon: u32, place: Vec2) -> bool {
        self.faces.sides(polygon as usize).all(|(_, [from, to])| orient(from, to, place) >= 0.0)
    }

    /// Where a search's end is on the mesh. It lists the polygons there in `polygons`.
    pub(crate) fn place_end(
        &self,
        end: End,
        place: Vec2,
        may_move: bool,
        polygons: &mut Vec<u32>,
    ) -> Result<Vec2, Error> {
        let mut point = checked(place)?;
        polygons.clear();
        polygons.extend(self.locate(point));
        if polygons.is_empty() {
            let is_near =
                |near: &Vec2| may_move || near.distance(place) <= ROUNDING * self.extent();
            let nearest = self.nearest_where(point, &|_| true).filter(is_near);
            point = nearest.ok_or(Error::EndOffMesh { end, place })?;
            polygons.extend(self.locate(point));
        }
        Ok(point)
    }

    /// The nearest place in the polygons for which `is_wanted` holds.
    pub(crate) fn nearest_where(
        &self,
        place: Vec2,
        is_wanted: &dyn Fn(u32) -> bool,
    ) -> Option<Vec2> {
        let farthest = place.distance(self.bounds[0]) + 2.0 * self.extent();
        let mut reach = self.locator.spacing();
        loop {
            let mut best: Option<(f64, Vec2, u32)> = None;
            for polygon in
                self.locator.near(grown([place; 2], reach)).filter(|&near| is_wanted(near))
            {
                if self.holds(polygon, place) {
                    return Some(place);
                }
                for (_, [from, to]) in self.faces.sides(polygon as usize) {
                    let (near, known) =
                        (place.onto(from, to), best.map_or(f64::INFINITY, |best| best.0));
                    if near.distance(place) < known {
                        best = Some((near.distance(place), near, polygon));
                    }
                }
            }
            let may_be_more =
                reach < farthest && best.is_none_or(|(distance, ..)| distance > reach);
            if !may_be_more {
                return best.map(|(_, near, polygon)| self.nudged_into(polygon, near));
            }
            reach *= 2.0;
        }
    }

    /// A place on an edge may have been rounded to just outside its polygon.
    fn nudged_into(&self, polygon: u32, place: Vec2) -> Vec2 {
        let outline = self.faces.outline(polygon as usize);
        let inward = outline.iter().fold(Vec2::default(), |sum, &vertex| sum + (vertex - place));
        let least = f64::EPSILON / outline.len() as f64;
        let shares = std::iter::successors(Some(0.0), |share| Some(2.0 * share + least));
        let mut tries = shares.take(52).filter_map(|share| checked(place + inward * share).ok());
        tries.find(|&near| self.holds(polygon, near)).unwrap_or(outline[0])
    }
}
