//! Fits a search tree to its surface, in the fullest form that is still legible.

use glam::{DVec2, dvec2};
use vereda::trace::Branch;

use super::TreePicture;
use crate::graph::captions::Key;
use crate::graph::figure;
use crate::graph::geometry::Bounds;
use crate::graph::layout::tidy;
use crate::text;

pub(super) const MARGIN: f64 = 10.0;
/// More entries than this fit no surface as boxes.
const MOST_BOXES: usize = 400;
const LARGEST_TEXT: f64 = 12.0;
const SMALLEST_TEXT: f64 = 8.0;
const TALLEST_ROW: f64 = 84.0;
const LARGEST_DOT: f64 = 12.0;

/// What a box holds. Lengths are in units of the text's size.
struct Form {
    letters: usize,
    figure: Figure,
    padding: f64,
    gap: f64,
}

#[derive(PartialEq)]
enum Figure {
    Named,
    Bare,
    None,
}

const FORMS: [Form; 5] = [
    Form { letters: 16, figure: Figure::Named, padding: 1.2, gap: 0.6 },
    Form { letters: 10, figure: Figure::Named, padding: 0.6, gap: 0.35 },
    Form { letters: 5, figure: Figure::Bare, padding: 0.5, gap: 0.3 },
    Form { letters: 5, figure: Figure::None, padding: 0.5, gap: 0.3 },
    Form { letters: 3, figure: Figure::None, padding: 0.3, gap: 0.2 },
];

/// Where one entry is drawn, and what it says.
#[derive(Default)]
pub(super) struct Item {
    pub centre: DVec2,
    pub size: DVec2,
    pub name: String,
    pub figure: Option<String>,
}

pub(super) struct Plan {
    pub items: Vec<Item>,
    /// None if the entries are dots.
    pub text_size: Option<f64>,
}

impl TreePicture<'_> {
    pub(super) fn plan(&self, branches: &[Branch<u32>], size: DVec2) -> Plan {
        let parents: Vec<_> = branches.iter().map(|branch| branch.parent).collect();
        let room = (size - 2.0 * MARGIN).max(DVec2::ONE);
        let mut forms = FORMS.iter().filter(|_| branches.len() <= MOST_BOXES);
        forms
            .find_map(|form| self.boxes(branches, &parents, form, room))
            .unwrap_or_else(|| dots(&parents, room))
    }

    fn boxes(
        &self,
        branches: &[Branch<u32>],
        parents: &[Option<usize>],
        form: &Form,
        room: DVec2,
    ) -> Option<Plan> {
        let key = Key::of(self.graph, self.trace.options()?);
        let height = if form.figure == Figure::None { 1.6 } else { 2.3 + form.padding * 0.75 };
        let item = |branch: &Branch<u32>| {
            let node = Some(branch.entry.point).filter(|node| self.graph.nodes().contains(node))?;
            let name = text::shortened(self.graph.name(node), form.letters).into_owned();
            let (letter, value) = key.of_entry(&branch.entry);
            let figure = match form.figure {
                Figure::Named => Some(format!("{letter} {}", figure(value))),
                Figure::Bare => Some(figure(value)),
                Figure::None => None,
            };
            let width =
                figure.iter().chain([&name]).map(|line| text::width(line, 1.0)).fold(1.0, f64::max);
            Some(Item {
                size: dvec2(width + form.padding, height),
                name,
                figure,
                ..Item::default()
            })
        };
        let mut items: Vec<_> = branches.iter().map(item).collect::<Option<_>>()?;
        let span = arrange(&mut items, parents, form.gap);
        let least_height = height + (span.y - 1.0) * (height + 0.9);
        let text_size =
            (room / dvec2(span.x, least_height)).min_element().min(LARGEST_TEXT).floor();
        // Tighter boxes are better than tiny text, so the roomiest form gives way sooner.
        let smallest = if form.padding > 1.0 { LARGEST_TEXT - 2.0 } else { SMALLEST_TEXT };
        (text_size >= smallest).then(|| {
            stretch(&mut items, span, text_size, room, 1.5 * text_size);
            Plan { items, text_size: Some(text_size) }
        })
    }
}

fn dots(parents: &[Option<usize>], room: DVec2) -> Plan {
    let mut items: Vec<_> =
        parents.iter().map(|_| Item { size: DVec2::ONE, ..Item::default() }).collect();
    let span = arrange(&mut items, parents, 0.25);
    let side = (room / dvec2(span.x, 1.4 * span.y)).min_element().clamp(2.5, LARGEST_DOT);
    stretch(&mut items, span, side, room, 3.0 * LARGEST_DOT);
    Plan { items, text_size: None }
}

/// Gives each item its distance from the middle and its depth. Returns the width and the number of rows.
fn arrange(items: &mut [Item], parents: &[Option<usize>], gap: f64) -> DVec2 {
    let widths: Vec<_> = items.iter().map(|item| item.size.x + gap).collect();
    for (item, spot) in items.iter_mut().zip(tidy::layout(parents, &widths)) {
        item.centre = dvec2(spot.x, spot.depth as f64);
    }
    let sides = |item: &Item| [-0.5, 0.5].map(|side| item.centre + DVec2::X * item.size.x * side);
    let bounds = Bounds::of(items.iter().flat_map(sides));
    for item in items {
        item.centre.x -= bounds.centre().x;
    }
    bounds.size() + DVec2::Y
}

/// Turns arranged items into pixels: `scale` for their sizes, and up to `widest` for their distances.
fn stretch(items: &mut [Item], span: DVec2, scale: f64, room: DVec2, widest: f64) {
    let height = items.first().map_or(0.0, |item| item.size.y * scale);
    let row = ((room.y - height) / (span.y - 1.0).max(1.0)).min(TALLEST_ROW);
    let spare = (room.y - height - row * (span.y - 1.0)).clamp(0.0, MARGIN);
    let top = dvec2(room.x / 2.0, height / 2.0 + spare) + MARGIN;
    for item in items {
        item.centre = top + item.centre * dvec2((room.x / span.x).min(widest), row);
        item.size *= scale;
    }
}
