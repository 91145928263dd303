//! Pieces are pucks: round if they defend, and pointed at the enemy's base if they attack.

use glam::{DVec2, dvec2};
use vereda_games::board::{Duty, Piece};
use vereda_picture::Stroke;

use super::theme::EMBLEMS;
use super::{ARRIVAL, Easel, PIECE_HEIGHT, regular};

const RADIUS: f64 = 0.33;

struct Puck {
    piece: Piece,
    centre: DVec2,
    /// Below 1 while it is being taken.
    size: f64,
}

impl Easel<'_> {
    pub(super) fn pieces(&mut self) {
        let board = self.board;
        let puck = |(&piece, &centre)| Puck { piece, centre, size: 1.0 };
        let mut pucks: Vec<_> = board.state().pieces.iter().zip(&self.points).map(puck).collect();
        let size = ((ARRIVAL - board.shown_progress()) / 0.4).min(1.0);
        let taken = board.last_turn().into_iter().flat_map(|turn| &turn.decisions);
        for prey in taken.filter_map(|decision| decision.captured).filter(|_| size > 0.0) {
            let piece = board.position().earlier[usize::from(prey)];
            pucks[usize::from(prey)] = Puck { piece, centre: self.point_of(prey), size };
        }
        pucks.retain(|puck| puck.piece.is_living());
        // Captors pass over their prey.
        let (still, moving): (Vec<_>, Vec<_>) =
            pucks.iter().partition(|puck| puck.piece.side == board.state().to_move);
        let round = regular(if self.scale > 40.0 { 24 } else { 16 });
        let skipped = round.len() / 8;
        let mut pointed = round[skipped..=round.len() - skipped].to_vec();
        pointed.push(dvec2(1.55, 0.0));
        let outlines = |easel: &Self, puck: &Puck, height: f64| {
            let goal = board.point(board.game().lattice().base(puck.piece.side.other()));
            let reach = (goal - puck.centre).normalize_or(DVec2::X) * RADIUS * puck.size;
            let shape = if puck.piece.duty == Duty::Attack { &pointed } else { &round };
            easel.outline(shape, puck.centre.extend(height * puck.size), reach)
        };
        for puck in still.iter().chain(&moving) {
            if let (Some(top), Some(bottom)) =
                (outlines(self, puck, PIECE_HEIGHT), outlines(self, puck, 0.0))
            {
                self.flank(&top, &bottom, puck);
            }
        }
        let emblems = [regular(14), regular(3), regular(4)];
        for puck in still.iter().chain(&moving) {
            let Some(top) = outlines(self, puck, PIECE_HEIGHT) else { continue };
            let (side, colour) = (puck.piece.side as usize, puck.piece.colour as usize);
            let [fill, _, outline] = self.theme.pieces[side];
            self.pen.polygon(&top);
            self.pen.paint(Some(fill), Some(Stroke::solid(outline, 1.0)));
            // Emblems stand upright on the stage, whichever way the camera is turned.
            let reach = self
                .lens
                .right()
                .rotate([dvec2(0.19, 0.0), dvec2(0.0, -0.25), dvec2(0.165, 0.165)][colour]);
            self.shape(
                &emblems[colour],
                puck.centre.extend(PIECE_HEIGHT * puck.size),
                reach * puck.size,
            );
            self.pen.fill(EMBLEMS[side][colour]);
        }
    }

    /// The part of a puck's wall that faces the eye.
    fn flank(&mut self, top: &[DVec2], bottom: &[DVec2], puck: &Puck) {
        let drop = bottom[0] - top[0];
        let count = top.len();
        let faces_eye = |corner: usize| {
            (top[(corner + 1) % count] - top[corner % count])
                .perp_dot(bottom[corner % count] - top[corner % count])
                < 0.0
        };
        let first = (1..=count).find(|&corner| faces_eye(corner) && !faces_eye(corner - 1));
        let Some(first) = first.filter(|_| drop.length_squared() > 0.5) else { return };
        let last = (first..first + count).find(|&corner| !faces_eye(corner)).unwrap_or(first);
        self.pen.move_to(top[first % count]);
        (first..=last).for_each(|corner| self.pen.line_to(bottom[corner % count]));
        self.pen.line_to(top[last % count]);
        self.pen.fill(self.theme.pieces[puck.piece.side as usize][1]);
    }
}
