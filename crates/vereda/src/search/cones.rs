//! What a place on a mesh can see, found by pushing cones across polygons.
//!
//! A cone is kept as its two rays, each through a vertex, and not as the points where they cut an
//! edge. So every test is an exact orientation of three given places, and none needs a tolerance.
//!
//! A cone includes its rays, and one of no width is dropped. That loses nothing: a stretch of a path
//! between two corners has free space along one side, and passing a corner counts as turning there.

use crate::space::mesh::{NONE, Portal, Ranks, Vertex};
use crate::vec2::orient;
use crate::{Mesh, Vec2};

/// A search's ends, and where they are on its mesh.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ends {
    pub(crate) start: Vec2,
    pub(crate) goal: Vec2,
    pub(crate) start_polygons: Vec<u32>,
    pub(crate) goal_polygons: Vec<u32>,
    /// See [`Mesh::doubt`].
    pub(crate) doubt: f64,
}

impl Ends {
    /// As [`orient`], for vertices and ends.
    #[inline(always)]
    pub(crate) fn orient(&self, from: Vec2, to: Vec2, point: Vec2) -> f64 {
        let side = (to - from).cross(point - from);
        if side.abs() > self.doubt { side } else { exactly(from, to, point) }
    }
}

#[cold]
#[inline(never)]
fn exactly(from: Vec2, to: Vec2, point: Vec2) -> f64 {
    if to == point { 0.0 } else { orient(from, to, point) }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    /// A place on its line, other than the root.
    pub(crate) through: Vec2,
    /// 1 if that is ahead of the root, and -1 if it is behind.
    pub(crate) sign: f64,
}

/// What a root sees of a portal, and so of the polygon beyond.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cone {
    /// The right one and the left one.
    pub(crate) rays: [Ray; 2],
    pub(crate) root: u32,
    pub(crate) portal: u32,
    /// Whether each ray passes through the portal's end on its side.
    pub(crate) touches: [bool; 2],
    /// Whether the root is an end of the portal, and so sees all of the polygon.
    pub(crate) is_flat: bool,
}

impl Cone {
    /// All of a portal with these ends.
    #[inline(always)]
    pub(crate) fn whole(root: u32, portal: usize, ends: [Vec2; 2], is_flat: bool) -> Self {
        let rays = ends.map(|through| Ray { through, sign: 1.0 });
        Self { rays, root, portal: portal as u32, touches: [true; 2], is_flat }
    }
}

/// The places that cones spread from, by number.
pub(crate) trait Roots {
    /// Where a root is, and its vertex, or [`NONE`] for the start.
    fn place(&self, root: u32) -> (Vec2, u32);

    /// `root` sees a corner. Returns the root there, if what the corner hides should be looked at.
    fn turn(&mut self, root: u32, vertex: u32, corner: Vec2) -> Option<u32>;

    /// `root` sees the goal.
    fn arrive(&mut self, root: u32);
}

pub(crate) struct Sight<'a, R> {
    pub(crate) mesh: &'a Mesh,
    pub(crate) ends: &'a Ends,
    /// A portal is left alone unless it may lead to one of these polygons.
    pub(crate) wanted: Ranks,
    pub(crate) roots: &'a mut R,
    /// Gets each new cone.
    pub(crate) cones: &'a mut Vec<Cone>,
}

impl<R: Roots> Sight<'_, R> {
    /// Looks out from the start, whose root has this number.
    pub(crate) fn look_from_start(&mut self, root: u32) {
        let Ends { start_polygons, goal_polygons, .. } = self.ends;
        if start_polygons.iter().any(|polygon| goal_polygons.contains(polygon)) {
            return self.roots.arrive(root);
        }
        for &polygon in start_polygons {
            self.look_across(root, polygon, NONE);
        }
    }

    /// Pushes a cone across the polygon that it enters.
    #[inline(always)]
    pub(crate) fn project(&mut self, cone: &Cone) {
        let (mesh, ends) = (self.mesh, self.ends);
        let entry = &mesh.portals[cone.portal as usize];
        let holds_goal = ends.goal_polygons.contains(&entry.to);
        if cone.is_flat {
            return if holds_goal {
                self.roots.arrive(cone.root);
            } else {
                self.look_across(cone.root, entry.to, entry.back);
            };
        }
        let (apex, [right, left]) = (self.roots.place(cone.root).0, cone.rays);
        // How far a place is inside each ray, which is negative where the ray hides it.
        let inside = |place: Vec2| {
            [
                right.sign * ends.orient(apex, right.through, place),
                -left.sign * ends.orient(apex, left.through, place),
            ]
        };
        // The root at each end of the entry is made only once something needs it.
        let mut turns = cone.touches.map(|touches| (!touches).then_some(None));
        let mut turn = |sight: &mut Self, side: usize| {
            *turns[side].get_or_insert_with(|| sight.turn(cone.root, entry.ends[side]))
        };
        if holds_goal {
            let hiding = inside(ends.goal).iter().position(|&depth| depth < 0.0);
            let seer = hiding.map_or(Some(cone.root), |side| turn(self, side));
            return seer.into_iter().for_each(|root| self.roots.arrive(root));
        }
        for (index, portal) in self.exits(entry.to, entry.back) {
            let corners = mesh.ends(portal);
            let [of_right, of_left] = corners.map(inside);
            if of_left[0] <= 0.0 || of_right[1] <= 0.0 {
                let side = usize::from(of_left[0] > 0.0);
                let is_along = of_right[side] == 0.0 && of_left[side] == 0.0;
                let goes_straight =
                    is_along && !mesh.vertices[entry.ends[side] as usize].is_corner();
                if let Some(root) = if goes_straight { Some(cone.root) } else { turn(self, side) } {
                    self.look_through(root, index, portal);
                }
                continue;
            }
            let whole = Cone::whole(cone.root, index, corners, false);
            let touches = [of_right[0] >= 0.0, of_left[1] >= 0.0];
            let rays =
                [0, 1].map(|side| if touches[side] { whole.rays[side] } else { cone.rays[side] });
            self.cones.push(Cone { rays, touches, ..whole });
            for side in [0, 1] {
                if !touches[side]
                    && let Some(root) = turn(self, side)
                {
                    let mut hidden = Cone { root, ..whole };
                    hidden.rays[1 - side] = Ray { through: apex, sign: -1.0 };
                    hidden.touches[1 - side] = false;
                    self.cones.push(hidden);
                }
            }
        }
    }

    /// The wanted portals of a polygon, but for the one that it was entered by.
    #[inline(always)]
    fn exits<'m>(
        &self,
        polygon: u32,
        entry: u32,
    ) -> impl Iterator<Item = (usize, &'m Portal)> + use<'m, R>
    where
        Self: 'm,
    {
        let (mesh, wanted): (&'m Mesh, _) = (self.mesh, self.wanted);
        let indexes = mesh.polygons[polygon as usize].portals();
        let portals = indexes.clone().zip(&mesh.portals[indexes]);
        portals
            .filter(move |&(index, portal)| index != entry as usize && portal.beyond.meets(wanted))
    }

    #[inline]
    fn turn(&mut self, root: u32, vertex: u32) -> Option<u32> {
        let corner = Some(self.mesh.vertices[vertex as usize]).filter(Vertex::is_corner)?;
        self.roots.turn(root, vertex, corner.point)
    }

    /// `root` is in the polygon or on its edge.
    #[inline]
    fn look_across(&mut self, root: u32, polygon: u32, entry: u32) {
        for (index, portal) in self.exits(polygon, entry) {
            self.look_through(root, index, portal);
        }
    }

    /// `root` sees all of the portal, or lies in line with it.
    #[inline]
    fn look_through(&mut self, mut root: u32, index: usize, portal: &Portal) {
        let ((apex, vertex), ends @ [right, left]) =
            (self.roots.place(root), self.mesh.ends(portal));
        let is_an_end = portal.ends.contains(&vertex);
        let is_flat = is_an_end || self.ends.orient(apex, right, left) <= 0.0;
        if is_flat && !is_an_end {
            // A start that is on the portal is in the polygon beyond it too.
            let is_beside = (right - apex).dot(left - apex) > 0.0;
            let nearer = portal.ends[usize::from((right - apex).dot(left - right) < 0.0)];
            let Some(turned) = is_beside.then(|| self.turn(root, nearer)).flatten() else { return };
            root = turned;
        }
        self.cones.push(Cone::whole(root, index, ends, is_flat));
    }
}
