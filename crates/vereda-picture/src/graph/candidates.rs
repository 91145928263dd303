//! The boxes that each label could take, and what is in their way.

use glam::{DVec2, dvec2};

use super::geometry::{Bounds, compass};
use super::labels::{LINE, Name, Style};
use super::mask::Mask;
use super::picture::Painter;
use super::placement::{Candidate, Obstacles};
use crate::text;

impl Painter<'_> {
    pub(super) fn obstacles(&self) -> Obstacles {
        let mut edges = Mask::new(self.view.size);
        let mut discs: Vec<_> =
            self.nodes.iter().map(|&node| (self.at(node), self.reach(node))).collect();
        for &index in self.labelled_edges() {
            self.curve(index).segments().for_each(|segment| edges.trace(segment));
            if self.graph.edges()[index].is_directed {
                discs.push(self.arrowhead_disc(index));
            }
        }
        discs.extend(self.overestimates().map(|node| self.warning_disc(node)));
        Obstacles { size: self.view.size, discs, edges }
    }

    pub(super) fn around_node(&self, name: &Name, style: Style, is_few: bool) -> Vec<Candidate> {
        let (centre, name_size) = (self.at(name.node), style.name_size());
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

    pub(super) fn along_edge(
        &self,
        index: usize,
        cost: &str,
        style: Style,
        is_few: bool,
    ) -> Vec<Candidate> {
        let curve = self.curve(index);
        let size = dvec2(text::width(cost, style.figure_size()) + 3.0, style.figure_size() + 1.0);
        let near = curve.bounds().grown(size.x + 16.0);
        let others = self
            .edges
            .iter()
            .filter(|&&other| other != index && is_few)
            .map(|&other| self.curve(other));
        let rivals: Vec<_> = others.filter(|other| near.overlaps(other.bounds())).collect();
        let mut candidates = Vec::new();
        if !self.screen().contains(curve.at(0.5)) {
            return candidates;
        }
        for share in [0.5, 0.44, 0.56, 0.37, 0.63, 0.28, 0.72] {
            let point = curve.at(share);
            let across = (curve.at(share + 0.01) - point).normalize_or(DVec2::X).perp();
            let beside = across * (across.abs().dot(size / 2.0) + 3.0);
            // A cost would hide most of a short edge or a loop, so there it goes beside it.
            let is_short = curve.from.distance(curve.to)
                < 2.0 * self.radius + 14.0 + across.perp().abs().dot(size);
            let places = [
                (point, if is_short { 8.0 } else { 0.0 }),
                (point + beside, 6.0),
                (point - beside, 6.0),
                (point + beside + across * 5.0, 14.0),
                (point - beside - across * 5.0, 14.0),
            ];
            // A cost that is as near to another edge could be taken for that one's.
            let is_plain = |&(at, _): &(DVec2, f64)| {
                rivals.iter().all(|other| !other.is_within(at, at.distance(point) + 2.0))
            };
            for (at, penalty) in
                places.into_iter().take(if is_few { 5 } else { 1 }).filter(is_plain)
            {
                candidates.push(Candidate {
                    bounds: Bounds::around(at.round(), size),
                    penalty: penalty + 25.0 * f64::abs(share - 0.5),
                    is_on_edge: at == point,
                });
            }
        }
        candidates
    }
}
