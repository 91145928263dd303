//! Draws a pane: its search, and the marks of the tools over it.

use std::cell::Cell;

use vereda::Rect;
use vereda_picture::{Palette, Pen, Picture, Stroke, View};

use super::{Explore, Tool};

thread_local! {
    /// A pointer, so that the drawing of searches is downloaded with them, after the first picture.
    static DRAW: Cell<fn(&Picture, &mut dyn Pen, &View)> =
        const { Cell::new(|picture, pen, view| picture.draw_map(pen, view)) };
}

/// Comes before any search.
pub fn draw_searches() {
    DRAW.set(|picture, pen, view| picture.draw(pen, view));
}

pub fn draw(explore: &Explore, pen: &mut dyn Pen, index: usize, palette: &Palette) {
    let (view, editor) = (explore.view(), &explore.editor);
    let Some(range) = editor.ranges.get(index) else { return };
    let picture = Picture {
        scene: &explore.scene,
        pane: index,
        range: range.as_ref(),
        trace: explore.runs.trace(index),
        position: explore.scene.position,
        edited: &editor.edited,
        palette,
    };
    DRAW.get()(&picture, pen, &view);
    let pointed = editor.hover.map(|at| view.cell_at(at)).or(editor.cursor.shown());
    if let Some(entrance) = editor.entrance {
        pen.circle(view.centre(entrance), (view.scale * 0.4).max(4.0));
        pen.line(view.centre(entrance), view.centre(pointed.unwrap_or(entrance)));
        pen.stroke(Stroke::dashed(palette.structure, 2.0));
    } else if let Some((range, cell)) = range.as_ref().zip(pointed.or(explore.inspected_cell())) {
        for &[from, to] in range.path_to(cell).array_windows() {
            pen.line(view.centre(from), view.centre(to));
        }
        pen.stroke(Stroke::solid(palette.start.faded(0.75), 3.0));
    }
    let mut outline = |block: Rect, stroke| {
        let block = block.intersection(explore.scene.grid.bounds());
        if block.width() > 0 && block.height() > 0 {
            view.add_block(pen, block, (5.0 - view.scale / 2.0).max(0.0));
            pen.stroke(stroke);
        }
    };
    if let Some(at) = editor.hover.filter(|_| editor.tool != Tool::Pan) {
        outline(
            editor.reach(explore.tool_at(at), view.cell_at(at)),
            Stroke::solid(palette.ink.faded(0.5), 1.0),
        );
    }
    let is_on_mesh = explore.trace().mesh().is_some();
    for (cell, stroke) in explore.marks(index, palette).filter(|_| !is_on_mesh) {
        outline(Rect::cell(cell), stroke);
    }
    if let Some(cell) = editor.cursor.shown().filter(|_| index == explore.active) {
        outline(editor.reach(editor.tool, cell), Stroke::solid(palette.paper, 5.0));
        outline(editor.reach(editor.tool, cell), Stroke::solid(palette.ink, 2.0));
    }
    for (node, stroke) in
        explore.marks(index, palette).filter(|_| is_on_mesh && index == explore.active)
    {
        picture.on_mesh(&view).outline(pen, node, stroke);
    }
}
