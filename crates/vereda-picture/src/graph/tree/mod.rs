//! The search tree: every entry so far, under the one that it was reached from.

mod plan;
mod shown;

use glam::{DVec2, dvec2};
use plan::{Item, MARGIN, Plan};
use shown::Shown;
use vereda::trace::{Fate, Trace};
use vereda::{End, NamedGraph};

use super::picture::batched;
use crate::{Align, Colour, Palette, Pen, Stroke, text};

/// The height of the line that says how much of a huge tree is left out.
const NOTE: f64 = 16.0;

/// The tree of a search on a graph, at one step.
///
/// Each box has a node's name and the figure that the search goes by. An entry that a cheaper one
/// replaced is struck through, and one that was cut off is dashed. A tree that outgrows its surface
/// gets smaller boxes and then dots, and of a huge one only the beginning and the route are drawn.
///
/// ```
/// use vereda::{NamedGraph, trace::Trace};
/// use vereda_picture::{Palette, Pen, graph::TreePicture};
///
/// fn draw_finished(pen: &mut dyn Pen, graph: &NamedGraph, trace: &Trace<u32>) {
///     let picture = TreePicture { graph, trace, step: trace.steps(), palette: &Palette::LIGHT };
///     picture.draw(pen, glam::dvec2(340.0, 480.0));
/// }
/// ```
#[derive(Clone, Copy)]
pub struct TreePicture<'a> {
    /// The graph that was searched.
    pub graph: &'a NamedGraph,
    /// The search. If it is empty, nothing is drawn.
    pub trace: &'a Trace<u32>,
    /// The moment to show. Past the end of the trace, it shows the end.
    pub step: u32,
    /// The colours.
    pub palette: &'a Palette,
}

/// How an entry is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Superseded,
    CutOff,
    Expanded(End),
    Waiting,
    /// The node just expanded, or the last of the path.
    Current,
}

/// How the line from an entry up to its parent is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    Dropped,
    Plain,
    Route,
}

impl TreePicture<'_> {
    /// Draws the whole tree on a surface of this size.
    pub fn draw(&self, pen: &mut dyn Pen, size: DVec2) {
        let step = self.step.min(self.trace.steps());
        let shown = Shown::new(self.trace, step);
        if shown.branches.is_empty() {
            return;
        }
        let mut room = size;
        if shown.hidden() > 0 {
            room.y -= NOTE;
            let note = format!("{} more entries are not drawn", shown.hidden());
            pen.text(
                &note,
                dvec2(size.x / 2.0, room.y + (NOTE - MARGIN) / 2.0),
                11.0,
                Align::Centre,
                self.grey(0.66),
            );
        }
        let plan = self.plan(&shown.branches, room);
        let look = |(branch, &is_on_route): (&vereda::trace::Branch<u32>, &bool)| match branch.fate
        {
            Fate::Superseded => Look::Superseded,
            Fate::CutOff => Look::CutOff,
            Fate::Waiting => Look::Waiting,
            Fate::Expanded(at) if at == step && is_on_route => Look::Current,
            Fate::Expanded(_) => Look::Expanded(branch.entry.side),
        };
        let looks: Vec<_> = shown.branches.iter().zip(&shown.is_on_route).map(look).collect();
        let highlight = if shown.is_found { self.palette.path } else { self.palette.accent };
        self.links(pen, &shown, &plan, highlight);
        self.shapes(pen, &plan, &looks, highlight);
        if let Some(size) = plan.text_size {
            plan.items.iter().zip(looks).for_each(|(item, look)| self.write(pen, item, look, size));
        }
    }

    fn grey(&self, share: f64) -> Colour {
        self.palette.paper.mix(self.palette.ink, share)
    }

    fn links(&self, pen: &mut dyn Pen, shown: &Shown, plan: &Plan, highlight: Colour) {
        let has_boxes = plan.text_size.is_some();
        let link = |index: usize| match shown.branches[index].fate {
            _ if shown.is_on_route[index] => Link::Route,
            Fate::Superseded | Fate::CutOff => Link::Dropped,
            Fate::Waiting | Fate::Expanded(_) => Link::Plain,
        };
        let strokes = if has_boxes {
            [
                Stroke::dashed(self.grey(0.35), 1.0),
                Stroke::solid(self.grey(0.33), 1.3),
                Stroke::solid(highlight, 2.8),
            ]
        } else {
            [
                Stroke::solid(self.grey(0.12), 0.8),
                Stroke::solid(self.grey(0.27), 0.8),
                Stroke::solid(highlight, 2.0),
            ]
        };
        for (kind, stroke) in [Link::Dropped, Link::Plain, Link::Route].into_iter().zip(strokes) {
            let children = (0..plan.items.len()).filter(|&index| link(index) == kind);
            let pairs = children.filter_map(|index| Some([shown.branches[index].parent?, index]));
            batched(pen, pairs, None, Some(stroke), |pen, pair| {
                let [parent, child] = pair.map(|index| &plan.items[index]);
                if has_boxes {
                    let half = DVec2::Y * child.size.y / 2.0;
                    add_bend(pen, parent.centre + half, child.centre - half);
                } else {
                    pen.line(parent.centre, child.centre);
                }
            });
        }
    }

    fn shapes(&self, pen: &mut dyn Pen, plan: &Plan, looks: &[Look], highlight: Colour) {
        let (palette, has_boxes) = (self.palette, plan.text_size.is_some());
        // Boxes are pale, so that their text can be read.
        let shade = usize::from(!has_boxes);
        let dashes = |colour| has_boxes.then_some(Stroke::dashed(colour, 1.0));
        let dropped = if has_boxes { palette.paper } else { self.grey(0.2) };
        let styles = [
            (Look::Superseded, dropped, dashes(self.grey(0.35))),
            (Look::CutOff, dropped, dashes(palette.frontier.mix(palette.ink, 0.3))),
            (Look::Expanded(End::Start), [palette.early, palette.late][shade], None),
            (Look::Expanded(End::Goal), palette.returning[shade], None),
            (Look::Waiting, palette.frontier.mix(palette.paper, [0.42, 0.0][shade]), None),
            (Look::Current, highlight, None),
        ];
        for (look, fill, stroke) in styles {
            let items = plan.items.iter().zip(looks).filter(|(_, other)| **other == look);
            batched(pen, items, Some(fill), stroke, |pen, (item, _)| match plan.text_size {
                Some(size) => pen.rounded(item.centre - item.size / 2.0, item.size, size / 2.0),
                None => {
                    pen.circle(item.centre, item.size.x / 2.0 + f64::from(look == Look::Current));
                }
            });
        }
    }

    fn write(&self, pen: &mut dyn Pen, item: &Item, look: Look, size: f64) {
        let Palette { paper, ink, .. } = *self.palette;
        let [name_colour, figure_colour] = match look {
            Look::Superseded | Look::CutOff => [self.grey(0.6); 2],
            Look::Expanded(_) | Look::Waiting => [ink, self.grey(0.76)],
            Look::Current => [paper; 2],
        };
        let rise = DVec2::Y * if item.figure.is_some() { 0.6 * size } else { 0.0 };
        pen.text(&item.name, item.centre - rise, size, Align::Centre, name_colour);
        if let Some(figure) = &item.figure {
            pen.text(figure, item.centre + rise, size, Align::Centre, figure_colour);
        }
        if look == Look::Superseded {
            let half =
                DVec2::X * text::width(item.figure.as_ref().unwrap_or(&item.name), size) / 2.0;
            pen.line(item.centre + rise - half, item.centre + rise + half);
            pen.stroke(Stroke::solid(figure_colour, 1.0));
        }
    }
}

/// Adds a curve that leaves and arrives straight down.
fn add_bend(pen: &mut dyn Pen, from: DVec2, to: DVec2) {
    const PIECES: u32 = 16;
    pen.move_to(from);
    for share in (1..=PIECES).map(|piece| f64::from(piece) / f64::from(PIECES)) {
        let across = share * share * (3.0 - 2.0 * share);
        let down = share * (1.8 + share * (1.6 * share - 2.4));
        pen.line_to(from + (to - from) * dvec2(across, down));
    }
}
