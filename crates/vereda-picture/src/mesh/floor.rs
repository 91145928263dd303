//! A mesh of the user's own, with its search and its ends.

use vereda::Mesh;
use vereda::trace::Trace;
use vereda_formats::{Floor, MeshScene, Position};

use super::{MeshPicture, MeshView};
use crate::{Palette, Pen, Stroke, View};

/// One pane of a [`MeshScene`], at one place on the timeline.
#[derive(Clone, Copy)]
pub struct FloorPicture<'a> {
    /// The floor and the ends.
    pub scene: &'a MeshScene,
    /// The pane's search, as far as that is recorded.
    pub trace: &'a Trace,
    /// The moment to show.
    pub position: Position,
    /// Its units are those of [`MeshView::extent`].
    pub view: View,
    /// The colours.
    pub palette: &'a Palette,
}

impl<'a> FloorPicture<'a> {
    /// The layers of its search.
    pub fn search(&self) -> MeshPicture<'a> {
        let Self { scene, trace, position, view, palette } = *self;
        MeshPicture { trace, position, view: MeshView::of_scene(view, scene), palette }
    }

    /// Draws the part that is in view.
    pub fn draw(&self, pen: &mut dyn Pen) {
        let (scene, palette, search) = (self.scene, self.palette, self.search());
        let (view, mesh) = (search.view, scene.whole());
        if let Floor::Outlines { boundary, .. } = scene.floor() {
            pen.polygon(&view.outline(boundary));
        } else {
            let [low, high] = mesh.bounds().map(|corner| view.to_screen(corner));
            pen.rect(low, high - low);
        }
        pen.fill(palette.wall);
        let polygons = view.polygons(mesh);
        for &polygon in &polygons {
            pen.polygon(&view.outline(mesh.polygon(polygon)));
        }
        pen.fill(palette.ground);
        // A wall between two polygons has no width, so only its line shows it.
        walls(pen, &view, mesh);
        pen.stroke(Stroke::solid(palette.wall, if polygons.len() > 600 { 0.5 } else { 1.2 }));
        search.draw(pen);
        if scene.radius() > 0.0 {
            clearance(pen, &view, scene.mesh(), palette);
        }
        let halo = Some(Stroke::solid(palette.paper, 2.0));
        for (place, colour) in [(scene.goal, palette.path), (scene.start, palette.start)] {
            pen.circle(view.to_screen(place), scene.radius() * view.scale());
            pen.fill(colour.faded(0.25));
        }
        pen.diamond(view.to_screen(scene.goal), 11.0);
        pen.paint(Some(palette.path), halo);
        pen.circle(view.to_screen(scene.start), 9.0);
        pen.paint(Some(palette.start), halo);
    }
}

fn walls(pen: &mut dyn Pen, view: &MeshView, mesh: &Mesh) {
    for polygon in view.polygons(mesh) {
        mesh.edges(polygon)
            .filter(|&(_, is_open)| !is_open)
            .for_each(|(ends, _)| view.add_line(pen, &ends));
    }
}

/// The edge of the places where a round unit fits.
pub(crate) fn clearance(pen: &mut dyn Pen, view: &MeshView, shrunk: &Mesh, palette: &Palette) {
    walls(pen, view, shrunk);
    pen.stroke(Stroke::solid(palette.wall.faded(0.5), 1.0));
}
