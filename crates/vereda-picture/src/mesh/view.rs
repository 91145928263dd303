use glam::{DVec2, dvec2};
use vereda::{Mesh, Vec2};
use vereda_formats::MeshScene;

use crate::{Pen, View};

/// The longer side of a mesh of the user's own, in the units of a [`View`].
const SIDE: f64 = 40.0;

/// Where a mesh's places are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MeshView {
    /// Its units are a grid's cells, or a fortieth of any other mesh.
    pub view: View,
    /// The place at the view's origin.
    corner: DVec2,
    /// The view's units to one of the mesh's.
    unit: f64,
}

fn vector(place: Vec2) -> DVec2 {
    dvec2(place.x, place.y)
}

impl MeshView {
    /// For a grid's mesh.
    pub fn of_grid(view: View) -> Self {
        Self { view, corner: DVec2::splat(-0.5), unit: 1.0 }
    }

    /// For any other, whatever its units.
    pub fn of_scene(view: View, scene: &MeshScene) -> Self {
        let [low, high] = scene.bounds().map(vector);
        Self { view, corner: low, unit: SIDE / (high - low).max_element() }
    }

    /// The width and height that [`Self::of_scene`] gives a mesh.
    pub fn extent(scene: &MeshScene) -> DVec2 {
        let [low, high] = scene.bounds().map(vector);
        (high - low) * (SIDE / (high - low).max_element())
    }

    /// A place in the view's units.
    pub fn to_map(&self, place: Vec2) -> DVec2 {
        (vector(place) - self.corner) * self.unit
    }

    /// Where a place is drawn.
    pub fn to_screen(&self, place: Vec2) -> DVec2 {
        self.view.to_screen(self.to_map(place))
    }

    /// The place that is drawn `at`.
    pub fn place_at(&self, at: DVec2) -> Vec2 {
        (self.view.to_map(at) / self.unit + self.corner).to_array().into()
    }

    /// How long a unit of the mesh is drawn.
    pub fn scale(&self) -> f64 {
        self.view.scale * self.unit
    }

    /// The indexes of the polygons that may be in view.
    pub(super) fn polygons(&self, mesh: &Mesh) -> Vec<usize> {
        mesh.polygons_near([DVec2::ZERO, self.view.size].map(|at| self.place_at(at)))
    }

    /// Whether the box round some points of the screen is in view.
    pub(super) fn shows(&self, points: &[DVec2]) -> bool {
        let low = points.iter().copied().fold(DVec2::INFINITY, DVec2::min);
        let high = points.iter().copied().fold(DVec2::NEG_INFINITY, DVec2::max);
        low.cmple(self.view.size).all() && high.cmpge(DVec2::ZERO).all()
    }

    /// Where some places are drawn.
    pub fn outline(&self, places: &[Vec2]) -> Vec<DVec2> {
        places.iter().map(|&place| self.to_screen(place)).collect()
    }

    /// Adds a line through some places.
    pub fn add_line(&self, pen: &mut dyn Pen, places: &[Vec2]) {
        let [first, rest @ ..] = places else { return };
        pen.move_to(self.to_screen(*first));
        for &place in rest {
            pen.line_to(self.to_screen(place));
        }
    }
}

/// How far a point of the screen is from a segment.
pub fn distance_to_segment(point: DVec2, [from, to]: [DVec2; 2]) -> f64 {
    let share = (point - from).dot(to - from) / from.distance_squared(to);
    point.distance(from.lerp(to, if share > 0.0 { share.min(1.0) } else { 0.0 }))
}
