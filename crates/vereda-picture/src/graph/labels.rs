//! Names, figures and costs. Where they go depends on the graph, the view and the whole trace, but
//! not on the step, so they keep still while a search plays.

use std::borrow::Cow;

use glam::{DVec2, dvec2};

use super::captions::Captions;
use super::figure;
use super::geometry::{Bounds, compass};
use super::mask::Mask;
use super::moment::Role;
use super::picture::Painter;
use super::placement::{Candidate, Obstacles};
use crate::{Align, Pen, Stroke, text};

/// There are no labels with more than this in view, or less room than this between nodes.
const MOST_NODES: usize = 300;
const MOST_EDGES: usize = 1000;
const LEAST_ROOM: f64 = 15.0;
/// Up to this many nodes and edges in view, several arrangements are tried.
const FEW: usize = 120;
const ROUNDS: usize = 5;
const LONGEST_NAME: usize = 22;
/// The height of a line, in units of its text's size.
const LINE: f64 = 1.15;
/// A missing name is as bad as this many missing costs.
const NAME_WORTH: f64 = 4.0;

/// The size of the text, and whether names have figures under them.
#[derive(Clone, Copy)]
struct Style {
    size: f64,
    has_figures: bool,
}

impl Style {
    /// A name of a letter or two has room to be larger.
    fn name_size(self, name: &str) -> f64 {
        if name.chars().count() <= 2 { self.size + 2.0 } else { self.size }
    }

    fn figure_size(self) -> f64 {
        (self.size - 1.0).max(9.0)
    }
}

struct Name<'a> {
    node: u32,
    text: Cow<'a, str>,
    /// The width of the widest figures that the node ever has, at a size of 1.
    figures_width: f64,
}

/// Boxes for the names and then the costs.
struct Arrangement {
    style: Style,
    boxes: Vec<Option<Bounds>>,
}

impl Painter<'_> {
    pub(super) fn labels(&self, pen: &mut dyn Pen) {
        let room = self.picture.drawing.room(&self.view);
        if room < LEAST_ROOM || self.nodes.len() > MOST_NODES || self.edges.len() > MOST_EDGES {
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
        let costs: Vec<_> = self.edges.iter().map(cost).collect();
        let Arrangement { style, boxes } = self.arrange(&names, &costs, room);
        let (name_boxes, cost_boxes) = boxes.split_at(names.len());
        for ((&index, cost), bounds) in self.edges.iter().zip(&costs).zip(cost_boxes) {
            bounds.inspect(|&bounds| self.write_cost(pen, index, cost, bounds, style));
        }
        for (name, bounds) in names.iter().zip(name_boxes) {
            bounds.inspect(|&bounds| self.write_name(pen, name, &captions, bounds, style));
        }
    }

    /// Tries smaller text until everything fits. Figures are given up before names are.
    fn arrange(&self, names: &[Name], costs: &[String], room: f64) -> Arrangement {
        let obstacles = self.obstacles();
        let is_few = names.len() + costs.len() <= FEW;
        let size = (7.5 + room / 11.0).floor().clamp(9.0, 13.0);
        let mut worth = vec![NAME_WORTH; names.len()];
        worth.resize(names.len() + costs.len(), 1.0);
        let attempt = |style: Style| {
            let for_names = names.iter().map(|name| self.around_node(name, style, is_few));
            let for_costs = self.edges.iter().zip(costs).map(|(&index, cost)| {
                if is_few || room >= 3.0 * LEAST_ROOM {
                    self.along_edge(index, cost, style)
                } else {
                    Vec::new()
                }
            });
            let labels: Vec<_> = for_names.chain(for_costs).collect();
            let boxes = obstacles.place(&labels, &worth, if is_few { ROUNDS } else { 1 });
            let is_lost = |label: &usize| boxes[*label].is_none() && !labels[*label].is_empty();
            let lost: f64 = (0..labels.len()).filter(is_lost).map(|label| worth[label]).sum();
            (lost, Arrangement { style, boxes })
        };
        let (mut least, mut best) =
            attempt(Style { size, has_figures: is_few || room >= 4.0 * LEAST_ROOM });
        // Each fallback must save more than it costs in legibility.
        let fallbacks =
            [(1.0, true, 0.5), (2.0, true, 1.5), (1.0, false, names.len() as f64 / 2.0 + 2.0)];
        for (smaller, has_figures, handicap) in fallbacks {
            let style = Style { size: (size - smaller).max(9.0), has_figures };
            if is_few && least > handicap && (style.size < size || !has_figures) {
                let (lost, arrangement) = attempt(style);
                if lost + handicap < least {
                    least = lost + handicap;
                    best = arrangement;
                }
            }
        }
        best
    }

    fn obstacles(&self) -> Obstacles {
        let mut edges = Mask::new(self.view.size);
        let mut discs: Vec<_> =
            self.nodes.iter().map(|&node| (self.at(node), self.reach(node))).collect();
        for &index in &self.edges {
            self.curve(index).segments().for_each(|segment| edges.trace(segment));
            if self.graph.edges()[index].is_directed {
                discs.push(self.arrowhead_disc(index));
            }
        }
        discs.extend(self.overestimates().map(|node| self.warning_disc(node)));
        Obstacles { size: self.view.size, discs, edges }
    }

    fn around_node(&self, name: &Name, style: Style, is_few: bool) -> Vec<Candidate> {
        let (centre, name_size) = (self.at(name.node), style.name_size(&name.text));
        if !self.screen().contains(centre) {
            return Vec::new();
        }
        let mut size = dvec2(text::width(&name.text, name_size), name_size * LINE);
        if style.has_figures && name.figures_width > 0.0 {
            size.x = size.x.max(name.figures_width * style.figure_size());
            size.y += style.figure_size() * LINE;
        }
        let gaps: &[f64] = if is_few { &[2.5, 7.0, 13.0] } else { &[3.0] };
        let ways = compass().enumerate().step_by(if is_few { 1 } else { 2 });
        let candidate = |gap: f64, (turn, way): (usize, DVec2)| {
            // The box touches the node with its side or its corner, whichever faces it.
            let side = (way * 1.45).clamp(DVec2::NEG_ONE, DVec2::ONE);
            let reach = self.reach(name.node) * if turn % 4 == 0 { 1.0 } else { 1.14 } + gap;
            let bounds = Bounds::around((centre + way * reach + side * size / 2.0).round(), size);
            let mut penalty = gap + [0.0, 3.0, 1.5, 3.0][turn % 4] + way.y * 0.3 - way.x * 0.2;
            if is_few {
                // A name that is as near to another node could be taken for that one's.
                let others = self.nodes.iter().filter(|&&other| other != name.node);
                let nearest =
                    others.map(|&other| bounds.distance(self.at(other))).fold(f64::MAX, f64::min);
                penalty += 0.8 * (bounds.distance(centre) + 14.0 - nearest).max(0.0);
            }
            Candidate { bounds, penalty, is_on_edge: false }
        };
        gaps.iter().flat_map(|&gap| ways.clone().map(move |way| candidate(gap, way))).collect()
    }

    fn along_edge(&self, index: usize, cost: &str, style: Style) -> Vec<Candidate> {
        let curve = self.curve(index);
        let size = dvec2(text::width(cost, style.figure_size()) + 3.0, style.figure_size() + 1.0);
        let mut candidates = Vec::new();
        for share in [0.5, 0.44, 0.56, 0.37, 0.63, 0.28, 0.72] {
            let point = curve.at(share);
            let across = (curve.at(share + 0.01) - point).normalize_or(DVec2::X).perp();
            let beside = across * (across.abs().dot(size / 2.0) + 3.0);
            // A cost would hide most of a short edge or a loop, so there it goes beside it.
            let is_short = curve.from.distance(curve.to) < 2.0 * self.radius + 1.3 * size.x;
            let places = [
                (point, if is_short { 8.0 } else { 0.0 }),
                (point + beside, 6.0),
                (point - beside, 6.0),
            ];
            for (at, penalty) in places.into_iter().filter(|(at, _)| self.screen().contains(*at)) {
                candidates.push(Candidate {
                    bounds: Bounds::around(at.round(), size),
                    penalty: penalty + 25.0 * f64::abs(share - 0.5),
                    is_on_edge: at == point,
                });
            }
        }
        candidates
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
        let mut outline = None;
        if self.is_inconsistent(index) {
            colour = palette.structure;
            outline = Some(Stroke::solid(colour, 1.0));
        }
        let plate = bounds.grown(if outline.is_some() { 2.0 } else { 0.5 });
        pen.rounded(plate.least, plate.size(), 4.0);
        pen.paint(Some(palette.paper), outline);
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
        let size = style.name_size(&name.text);
        write(&name.text, bounds.least.y + size * LINE / 2.0, size, self.palette.ink);
        let entry = self.moment.nodes[name.node as usize].entry;
        let figures = captions.text(name.node, entry.as_ref());
        let fits = |figures: &String| text::width(figures, 1.0) <= name.figures_width;
        if let Some(figures) = figures.filter(|figures| style.has_figures && fits(figures)) {
            let is_flagged = self.is_overestimating(name.node);
            let colour = if is_flagged { self.palette.structure } else { self.grey(0.66) };
            let size = style.figure_size();
            write(&figures, bounds.most.y - size * LINE / 2.0, size, colour);
        }
    }
}
