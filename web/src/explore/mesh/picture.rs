//! Draws a pane: its floor and its search, and the marks of the tools over them.

use vereda_picture::mesh::FloorPicture;
use vereda_picture::{Palette, Pen, Stroke};

use super::{Explore, Tool};

pub fn draw(explore: &Explore, pen: &mut dyn Pen, index: usize, palette: &Palette) {
    let (scene, editor, view) = (&explore.scene, &explore.editor, explore.view());
    if index >= scene.panes.len() {
        return;
    }
    let picture = FloorPicture {
        scene,
        trace: explore.runs.trace(index),
        position: scene.position,
        view: view.view,
        palette,
    };
    picture.draw(pen);
    if index != explore.active {
        return;
    }
    for (node, stroke) in explore.marks(index, palette) {
        picture.search().outline(pen, node, stroke);
    }
    let pointed = if editor.has_focus { Some(editor.cursor) } else { editor.hover };
    if !editor.draft.is_empty() {
        let places: Vec<_> = editor.draft.iter().copied().chain(pointed).collect();
        pen.polygon(&view.outline(&places));
        pen.paint(Some(palette.wall.faded(0.4)), Some(Stroke::dashed(palette.accent, 2.0)));
    }
    // The handles show only under a pointer, since a search has marks of its own at the corners.
    let near = |outline: &&Vec<_>| {
        let is_near = |hover| {
            outline
                .iter()
                .any(|&vertex| view.to_screen(vertex).distance(view.to_screen(hover)) < 60.0)
        };
        editor.tool == Tool::Move && editor.hover.is_some_and(is_near)
    };
    for &vertex in explore.obstacles().iter().filter(near).flatten().chain(&editor.draft) {
        pen.rect(view.to_screen(vertex) - 4.0, glam::DVec2::splat(8.0));
    }
    pen.paint(Some(palette.paper), Some(Stroke::solid(palette.accent, 1.5)));
    if editor.has_focus {
        pen.circle(view.to_screen(editor.cursor), 13.0);
        pen.stroke(Stroke::dashed(palette.ink, 2.0));
    }
}
