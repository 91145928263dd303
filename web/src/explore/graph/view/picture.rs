//! Draws a pane, with the marks of the tools over it, and the search tree.

use glam::DVec2;
use vereda_formats::GraphScene;
use vereda_picture::graph::{GraphPicture, TreePicture};
use vereda_picture::{Palette, Pen, Stroke};

use super::super::Explore;
use super::super::edit::Part;
use super::super::pointing::Drag;
use crate::explore::World;

pub fn draw(explore: &Explore, pen: &mut dyn Pen, index: usize, palette: &Palette) {
    if index >= explore.scene.panes.len() {
        return;
    }
    let (editor, view, is_active) =
        (&explore.editor, explore.camera.view(), index == explore.active);
    let (opened_node, selected_edge) = match editor.opened {
        Some(Part::Node(node)) => (Some(node), None),
        Some(Part::Edge(index)) => (None, Some(index)),
        None => (None, None),
    };
    let looked_at = explore.look().filter(|_| is_active).map(|look| look.point);
    let picture = GraphPicture {
        scene: &explore.scene,
        drawing: &editor.drawing,
        trace: explore.runs.trace(index),
        step: explore.position().step,
        view,
        palette,
        audit: explore.options_of(index).uses_estimates().then_some(&editor.audit),
        selected_node: editor.edge_from.or(opened_node).or(looked_at).or(explore.inspected),
        selected_edge,
        shows_figures: true,
    };
    picture.draw(pen);
    if !is_active {
        return;
    }
    let centre = |node| view.to_screen(editor.drawing.place(node));
    if let Some(Drag::Edge(from, to)) = editor.drag {
        pen.move_to(centre(from));
        pen.line_to(to);
        pen.stroke(Stroke::dashed(palette.accent, 2.0));
    }
    let verdict = explore.verdict().map(|verdict| {
        (
            verdict.node,
            if verdict.is_right {
                Stroke::solid(palette.start, 3.0)
            } else {
                Stroke::dashed(palette.path, 3.0)
            },
        )
    });
    let cursor = GraphScene::cursor(explore).map(|node| (node, Stroke::dashed(palette.ink, 2.0)));
    for (node, stroke) in verdict.into_iter().chain(cursor) {
        pen.circle(centre(node), editor.drawing.radius(&view) + 8.0);
        pen.stroke(stroke);
    }
}

pub fn draw_tree(explore: &Explore, pen: &mut dyn Pen, size: DVec2, palette: &Palette) {
    let (graph, trace) = (&explore.scene.graph, explore.trace());
    TreePicture { graph, trace, step: explore.position().step, palette }.draw(pen, size);
}
