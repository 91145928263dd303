//! What explains the pieces: routes, pursuits, captures, closed links and orders.

use glam::{DVec2, DVec3};
use vereda_games::board::{Duty, Node};
use vereda_picture::{Align, Colour, Stroke};

use super::super::explain::obstacle;
use super::theme::EMBLEMS;
use super::{Easel, PIECE_HEIGHT, regular};

impl Easel<'_> {
    fn on_ground(&self, node: Node) -> DVec3 {
        self.board.point(node).extend(0.0)
    }

    /// Under the pieces: the selected one's routes, with the one that it takes on top.
    pub(super) fn routes(&mut self) {
        let board = self.board;
        let Some(selected) = board.selected else { return };
        if let Some((turns, decision)) = board.position().decision(selected) {
            for is_taken in [false, true] {
                let candidates =
                    decision.candidates.iter().filter(|candidate| candidate.length.is_some());
                for candidate in
                    candidates.filter(|candidate| (candidate.node == decision.to) == is_taken)
                {
                    let route = board.game().route(turns, decision, candidate.node);
                    for link in route.windows(2) {
                        self.line(self.on_ground(link[0]), self.on_ground(link[1]));
                    }
                }
                let accent = self.palette.accent;
                self.pen.stroke(if is_taken {
                    Stroke::solid(accent, self.width(0.12))
                } else {
                    Stroke::dashed(accent.faded(0.75), self.width(0.06))
                });
            }
        }
        self.shape(&regular(32), self.point_of(selected).extend(0.0), DVec2::X * 0.52);
        self.pen.paint(
            Some(self.palette.accent.faded(0.3)),
            Some(Stroke::solid(self.palette.accent, 2.5)),
        );
    }

    pub(super) fn marks(&mut self) {
        let board = self.board;
        if board.shows_pursuits {
            self.pursuits();
        }
        let progress = board.shown_progress();
        for decision in board.last_turn().into_iter().flat_map(|turn| &turn.decisions) {
            if decision.captured.is_some() && progress > 0.45 {
                self.burst(decision.to, ((progress - 0.45) / 0.4).min(1.0));
            } else if let Some((closed, _)) = obstacle(decision) {
                self.cross(decision.from, closed);
            }
        }
        for order in board.position().orders.iter().filter(|_| progress >= 1.0) {
            let (from, to) = (self.point_of(order.piece), board.point(order.to));
            let stroke = Stroke::solid(self.palette.accent, self.width(0.08));
            if from == to {
                self.shape(&regular(4), from.extend(PIECE_HEIGHT), DVec2::splat(0.42));
                self.pen.stroke(stroke);
            } else {
                self.arrow(from, to, 0.1, stroke);
            }
        }
        self.neighbours();
    }

    fn arrow(&mut self, from: DVec2, to: DVec2, short_by: f64, stroke: Stroke) {
        let way = (to - from).normalize_or_zero();
        let ends = self.lens.segment(
            (from + way * 0.3).extend(PIECE_HEIGHT),
            (to - way * short_by).extend(PIECE_HEIGHT),
        );
        if let Some([from, to]) = ends {
            let back = (from - to).normalize_or_zero() * self.width(0.2);
            self.pen.line(from, to + back);
            self.pen.stroke(stroke);
            self.pen.polygon(&[to, to + back + back.perp() * 0.6, to + back - back.perp() * 0.6]);
            self.pen.fill(stroke.colour);
        }
    }

    fn pursuits(&mut self) {
        for (id, piece) in (0..).zip(&self.board.state().pieces) {
            if let Duty::Pursue(threat) = piece.duty {
                let stroke =
                    Stroke::dashed(self.emblem_ink(piece.colour as usize), self.width(0.045));
                self.arrow(self.point_of(id), self.point_of(threat), 0.3, stroke);
            }
        }
    }

    /// An emblem's colour as it reads best on the slab.
    fn emblem_ink(&self, colour: usize) -> Colour {
        EMBLEMS[usize::from(self.theme.slab.0[0] < 128)][colour]
    }

    /// Rays round a capture, which stay for the rest of the turn.
    fn burst(&mut self, node: Node, growth: f64) {
        let centre = self.board.point(node);
        for way in regular(10) {
            self.line(
                (centre + way * 0.44).extend(PIECE_HEIGHT),
                (centre + way * (0.46 + 0.24 * growth)).extend(PIECE_HEIGHT),
            );
        }
        self.pen.stroke(Stroke::solid(self.palette.path, self.width(0.065)));
    }

    /// Marks a link as closed.
    fn cross(&mut self, from: Node, to: Node) {
        let middle = self.on_ground(from).lerp(self.on_ground(to), 0.45);
        let (Some(at), Some(scale)) = (self.lens.project(middle), self.lens.scale(middle)) else {
            return;
        };
        let arm = DVec2::splat((scale * 0.1).max(2.5));
        for stroke in [
            Stroke::solid(self.theme.slab, arm.x * 1.2),
            Stroke::solid(self.palette.path, arm.x * 0.6),
        ] {
            self.pen.line(at - arm, at + arm);
            self.pen.line(at - arm.perp(), at + arm.perp());
            self.pen.stroke(stroke);
        }
    }

    /// Numbers the nodes that the panel names.
    fn neighbours(&mut self) {
        let board = self.board;
        let Some((_, decision)) = board.selected.and_then(|id| board.position().decision(id))
        else {
            return;
        };
        for candidate in decision.candidates.iter().filter(|candidate| candidate.entry.is_err()) {
            self.cross(decision.from, candidate.node);
        }
        if decision.candidates.is_empty() && board.commanded().is_none() {
            return;
        }
        for &node in board.game().lattice().neighbours(decision.from) {
            let Some(at) = self.lens.project(self.on_ground(node)) else { continue };
            let (text, at) = (node.to_string(), at + DVec2::new(1.0, 1.0) * self.width(0.3));
            let size = DVec2::new(text.len() as f64 * 7.0 + 6.0, 15.0);
            self.pen.rect(at - size / 2.0, size);
            self.pen.fill(self.palette.accent);
            self.pen.text(&text, at + DVec2::Y * 0.5, 11.0, Align::Centre, self.palette.paper);
        }
    }
}
