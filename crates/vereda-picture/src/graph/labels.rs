//! Names, figures and costs. Where they go depends on the graph, the view and the whole trace, but
//! not on the step, so they keep still while a search plays.

use std::borrow::Cow;

use glam::dvec2;

use super::captions::Captions;
use super::figure;
use super::geometry::Bounds;
use super::moment::Role;
use super::picture::Painter;
use super::placement::Placement;
use crate::{Align, Pen, Stroke, text};

/// There are no labels with more than this in view, or less room than this between nodes.
const MOST_NODES: usize = 220;
const MOST_EDGES: usize = 500;
const LEAST_ROOM: f64 = 15.0;
/// Up to this many nodes and edges in view, several arrangements are tried.
const FEW: usize = 120;
const ROUNDS: usize = 5;
const SMALLEST_TEXT: f64 = 9.0;
const LARGEST_TEXT: f64 = 13.0;
const LONGEST_NAME: usize = 22;
/// The height of a line, in units of its text's size.
pub(super) const LINE: f64 = 1.15;
/// A missing name is as bad as this many missing costs.
const NAME_WORTH: f64 = 10.0;

/// The size of the text, and whether names have figures under them.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    size: f64,
    pub has_figures: bool,
    /// Names of a letter or two have room to be larger.
    has_short_names: bool,
}

impl Style {
    pub(super) fn name_size(self) -> f64 {
        if self.has_short_names { self.size + 2.0 } else { self.size }
    }

    pub(super) fn figure_size(self) -> f64 {
        (self.size - 1.0).max(SMALLEST_TEXT)
    }
}

pub(super) struct Name<'a> {
    pub node: u32,
    pub text: Cow<'a, str>,
    /// The width of the widest figures that the node ever has, at a size of 1.
    pub figures_width: f64,
}

impl Painter<'_> {
    pub(super) fn labels(&self, pen: &mut dyn Pen) {
        let room = self.picture.drawing.room(&self.view);
        let least_room =
            if self.nodes.len() + self.edges.len() <= FEW { LEAST_ROOM } else { 2.0 * LEAST_ROOM };
        if room < least_room || self.nodes.len() > MOST_NODES {
            return;
        }
        let captions = Captions::new(self.picture);
        let name = |&node: &u32| Name {
            node,
            text: text::shortened(self.graph.name(node), LONGEST_NAME),
            figures_width: captions.width(node),
        };
        let mut names: Vec<_> = self.nodes.iter().map(name).collect();
        names.sort_by_key(|name| !self.is_end(name.node));
        let cost = |&index: &usize| figure(self.graph.edges()[index].cost);
        let costs: Vec<_> = self.labelled_edges().iter().map(cost).collect();
        let (style, Placement { boxes, .. }) = self.arrange(&names, &costs, room);
        let (name_boxes, cost_boxes) = boxes.split_at(names.len());
        for ((&index, cost), bounds) in self.edges.iter().zip(&costs).zip(cost_boxes) {
            bounds.inspect(|&bounds| self.write_cost(pen, index, cost, bounds, style));
        }
        for (name, bounds) in names.iter().zip(name_boxes) {
            bounds.inspect(|&bounds| self.write_name(pen, name, &captions, bounds, style));
        }
    }

    /// The edges in view, unless they are too many to label or to keep labels off.
    pub(super) fn labelled_edges(&self) -> &[usize] {
        if self.edges.len() <= MOST_EDGES { &self.edges } else { &[] }
    }

    /// Tries smaller text until everything fits. Figures are given up before names are.
    fn arrange(&self, names: &[Name], costs: &[String], room: f64) -> (Style, Placement) {
        let obstacles = self.obstacles();
        let is_few = names.len() + self.edges.len() <= FEW;
        let mut worth = vec![NAME_WORTH; names.len()];
        worth.resize(names.len() + costs.len(), 1.0);
        let has_costs = is_few || room >= 3.0 * LEAST_ROOM;
        let attempt = |style: Style| {
            let for_names = names.iter().map(|name| self.around_node(name, style, is_few));
            let for_costs = self.edges.iter().zip(costs).map(|(&index, cost)| {
                if has_costs { self.along_edge(index, cost, style, is_few) } else { Vec::new() }
            });
            let labels: Vec<_> = for_names.chain(for_costs).collect();
            (style, obstacles.place(&labels, &worth, if is_few { ROUNDS } else { 1 }))
        };
        let first = Style {
            size: (7.5 + room / 11.0).floor().clamp(SMALLEST_TEXT, LARGEST_TEXT),
            has_figures: is_few || room >= 4.0 * LEAST_ROOM,
            has_short_names: is_few && names.iter().all(|name| name.text.chars().count() <= 2),
        };
        let smaller = |by: f64| Style {
            size: (first.size - by).max(SMALLEST_TEXT),
            has_short_names: first.has_short_names && by < 2.0,
            ..first
        };
        // Each fallback must save more than its handicap, which is what it costs the reader.
        let bare = Style { has_figures: false, ..smaller(1.0) };
        let fallbacks =
            [(smaller(1.0), 0.4), (smaller(2.0), 1.2), (bare, 3.0 + 0.4 * names.len() as f64)];
        let mut best = attempt(first);
        for (style, handicap) in fallbacks {
            if is_few && best.1.loss > handicap && style != best.0 {
                let (style, mut placement) = attempt(style);
                placement.loss += handicap;
                if placement.loss < best.1.loss {
                    best = (style, placement);
                }
            }
        }
        best
    }

    fn write_cost(
        &self,
        pen: &mut dyn Pen,
        index: usize,
        cost: &str,
        bounds: Bounds,
        style: Style,
    ) {
        let palette = self.palette;
        let mut colour = match self.moment.edges[index] {
            Role::Plain | Role::Parent => self.grey(0.66),
            Role::Route => palette.accent,
            Role::Path => palette.path,
        };
        if self.is_inconsistent(index) {
            colour = palette.structure;
            let plate = bounds.grown(2.0);
            pen.rounded(plate.least, plate.size(), 4.0);
            pen.paint(Some(palette.paper), Some(Stroke::solid(colour, 1.0)));
        } else {
            pen.rect(bounds.least, bounds.size());
            pen.fill(palette.paper);
        }
        pen.text(cost, bounds.centre(), style.figure_size(), Align::Centre, colour);
    }

    fn write_name(
        &self,
        pen: &mut dyn Pen,
        name: &Name,
        captions: &Captions,
        bounds: Bounds,
        style: Style,
    ) {
        // The text keeps to the side of its box that faces the node.
        let centre = self.at(name.node);
        let (align, x) = match centre.x {
            x if x < bounds.least.x => (Align::Left, bounds.least.x),
            x if x > bounds.most.x => (Align::Right, bounds.most.x),
            _ => (Align::Centre, bounds.centre().x),
        };
        let mut write = |line: &str, y: f64, size: f64, colour| {
            let plate = dvec2(text::width(line, size), size);
            let corner = dvec2(x, y) - plate * dvec2(f64::from(align as u8) / 2.0, 0.5);
            pen.rect(corner, plate);
            pen.fill(self.palette.paper.faded(0.72));
            pen.text(line, dvec2(x, y), size, align, colour);
        };
        let size = style.name_size();
        write(&name.text, bounds.least.y + size * LINE / 2.0, size, self.palette.ink);
        let entry = self.moment.nodes[name.node as usize].entry;
        let figures = captions.text(name.node, entry.as_ref());
        if let Some(figures) = figures.filter(|_| style.has_figures && name.figures_width > 0.0) {
            let is_flagged = self.is_overestimating(name.node);
            let colour = if is_flagged { self.palette.structure } else { self.grey(0.66) };
            // Only in a long search can figures be wider than the room that was kept for them.
            let size = style
                .figure_size()
                .min((bounds.size().x / text::width(&figures, 1.0) + 0.01).floor());
            write(
                &figures,
                bounds.most.y - style.figure_size() * LINE / 2.0,
                size.max(1.0),
                colour,
            );
        }
    }
}
