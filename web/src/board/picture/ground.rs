//! The slab, the threat zones, the graph and the bases.

use glam::{DVec2, DVec3, dvec2};
use vereda::Choice;
use vereda_games::board::Side;
use vereda_picture::{Align, Stroke};

use super::super::orbit::RIM;
use super::theme::{BASE_INK, BASES};
use super::{Easel, regular};

const THICKNESS: f64 = 0.35;

fn corners(low: DVec2, high: DVec2) -> [DVec3; 4] {
    [low, dvec2(high.x, low.y), high, dvec2(low.x, high.y)].map(|corner| corner.extend(0.0))
}

impl Easel<'_> {
    pub(super) fn ground(&mut self) {
        self.slab();
        if self.board.shows_zones {
            for side in Side::BOTH {
                self.zone(side);
            }
        }
        self.graph();
        for side in Side::BOTH {
            self.base(side);
        }
    }

    fn slab(&mut self) {
        let top = corners(DVec2::splat(-RIM), self.board.orbit.board() + RIM);
        for (&from, &to) in top.iter().zip(top.iter().cycle().skip(1)) {
            self.face(&[from, to, to.with_z(-THICKNESS), from.with_z(-THICKNESS)]);
            self.pen.fill(self.theme.slab_edge);
        }
        self.face(&top);
        self.pen.paint(Some(self.theme.slab), Some(Stroke::solid(self.theme.slab_edge, 1.0)));
    }

    /// Row by row, a strip for each run of its nodes.
    fn zone(&mut self, side: Side) {
        let (board, game) = (self.board, self.board.game());
        let nodes: Vec<_> = game
            .lattice()
            .nodes()
            .filter(|&node| game.is_in_zone(side, node))
            .map(|node| board.point(node))
            .collect();
        for run in nodes.chunk_by(|&one, &next| one + DVec2::X == next) {
            self.face(&corners(run[0] - 0.5, run[run.len() - 1] + 0.5));
        }
        self.pen.fill(BASES[game.settings().roles[side as usize] as usize].faded(0.17));
    }

    fn graph(&mut self) {
        let (board, lattice) = (self.board, self.board.game().lattice());
        let stroke = Stroke::solid(self.theme.link, self.width(0.045));
        // A straight run of links is one line, and short paths are filled faster than one long one.
        for node in lattice.nodes() {
            for stride in [1, vereda_games::board::Lattice::WIDTH as u16] {
                let is_linked = |from: u16| lattice.neighbours(from).contains(&(from + stride));
                if is_linked(node) && !node.checked_sub(stride).is_some_and(is_linked) {
                    let end = (node..)
                        .step_by(stride.into())
                        .find(|&from| !is_linked(from))
                        .unwrap_or(node);
                    self.line(board.point(node).extend(0.0), board.point(end).extend(0.0));
                }
            }
        }
        self.pen.stroke(stroke);
        let dot = regular(8);
        for node in lattice.nodes() {
            self.shape(&dot, board.point(node).extend(0.0), DVec2::X * 0.09);
        }
        self.pen.fill(self.theme.link);
    }

    /// A disc in its role's colour, rimmed with its side's.
    fn base(&mut self, side: Side) {
        let game = self.board.game();
        let (centre, role) = (
            self.board.point(game.lattice().base(side)).extend(0.0),
            game.settings().roles[side as usize],
        );
        let [top, _, outline] = self.theme.pieces[side as usize];
        let disc = regular(32);
        self.shape(&disc, centre, DVec2::X * 0.6);
        self.pen.paint(Some(top), Some(Stroke::solid(outline, 1.0)));
        self.shape(&disc, centre, DVec2::X * 0.47);
        self.pen.fill(BASES[role as usize]);
        if let (Some(at), Some(scale)) = (self.lens.project(centre), self.lens.scale(centre)) {
            self.pen.text(
                &role.title()[..1],
                at,
                (scale * 0.52).clamp(9.0, 90.0),
                Align::Centre,
                BASE_INK,
            );
        }
    }
}
