//! The board in perspective. The eye is above every piece, so drawing goes by height, not by depth:
//! the ground, the pieces' sides, their tops, and then the marks. Each layer takes few calls.

mod ground;
mod marks;
mod pieces;
pub mod theme;

use glam::{DVec2, DVec3, dvec2};
use vereda_games::board::{Node, PieceId, Turn};
use vereda_picture::{Palette, Pen};

use super::Board;
use super::orbit::Lens;
use theme::Theme;

/// In links.
pub const PIECE_HEIGHT: f64 = 0.24;
/// The last of the echelon sets off this far into the turn.
const STAGGER: f64 = 0.25;
/// The pieces stand still from here on, so that one turn can be told from the next.
const ARRIVAL: f64 = 0.85;

impl Board {
    pub(super) fn point(&self, node: Node) -> DVec2 {
        let point = self.game().lattice().point(node);
        dvec2(point.x.into(), point.y.into())
    }

    fn shown_progress(&self) -> f64 {
        if self.is_calm { 1.0 } else { self.progress }
    }

    fn last_turn(&self) -> Option<&Turn> {
        self.position().last.as_deref()
    }

    /// How far the piece at a place in the echelon has come along its link.
    fn glide(&self, place: usize, places: usize) -> f64 {
        let delay = STAGGER * place as f64 / places as f64;
        let share = ((self.shown_progress() - delay) / (ARRIVAL - STAGGER)).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }

    /// Where each piece is drawn.
    pub(super) fn whereabouts(&self) -> Vec<DVec2> {
        let mut points: Vec<_> =
            self.state().pieces.iter().map(|piece| self.point(piece.node)).collect();
        let decisions = self.last_turn().map_or(&[][..], |turn| &turn.decisions);
        for (place, decision) in decisions.iter().enumerate() {
            let share = self.glide(place, decisions.len());
            points[usize::from(decision.piece)] =
                self.point(decision.from).lerp(self.point(decision.to), share);
        }
        points
    }

    pub(super) fn draw(&self, pen: &mut dyn Pen, stage: DVec2, palette: &'static Palette) {
        let lens = self.orbit.lens();
        let middle = (self.orbit.board() / 2.0).extend(0.0);
        let scale = lens.scale(middle).unwrap_or(80.0).min(80.0);
        let points = self.whereabouts();
        let mut easel = Easel {
            board: self,
            pen,
            lens,
            stage,
            scale,
            points,
            palette,
            theme: Theme::of(palette),
        };
        easel.ground();
        easel.routes();
        easel.pieces();
        easel.marks();
    }
}

struct Easel<'a> {
    board: &'a Board,
    pen: &'a mut dyn Pen,
    lens: Lens,
    stage: DVec2,
    /// Pixels to a link at the board's middle, which sets the width of lines.
    scale: f64,
    /// By piece.
    points: Vec<DVec2>,
    palette: &'static Palette,
    theme: &'static Theme,
}

impl Easel<'_> {
    fn point_of(&self, piece: PieceId) -> DVec2 {
        self.points[usize::from(piece)]
    }

    fn width(&self, links: f64) -> f64 {
        (self.scale * links).max(1.0)
    }

    /// A small level shape as the stage shows it; none if it is out of sight.
    /// `reach` scales and turns it: it is where the shape's (1, 0) goes.
    fn outline(&self, shape: &[DVec2], centre: DVec3, reach: DVec2) -> Option<Vec<DVec2>> {
        let (at, room) = (self.lens.project(centre)?, self.lens.scale(centre)? * 2.0);
        let is_in_sight = at.min_element() > -room && (at - self.stage).max_element() < room;
        let corner = |&corner| self.lens.project(centre + reach.rotate(corner).extend(0.0));
        is_in_sight.then(|| shape.iter().map(corner).collect())?
    }

    fn shape(&mut self, shape: &[DVec2], centre: DVec3, reach: DVec2) {
        if let Some(corners) = self.outline(shape, centre, reach) {
            self.pen.polygon(&corners);
        }
    }

    fn line(&mut self, from: DVec3, to: DVec3) {
        if let Some([from, to]) = self.lens.segment(from, to) {
            self.pen.line(from, to);
        }
    }

    /// A polygon of any size, cut off behind the eye.
    fn face(&mut self, corners: &[DVec3]) {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let ends: Vec<_> =
            edges.filter_map(|(&from, &to)| self.lens.segment(from, to)).flatten().collect();
        self.pen.polygon(&ends);
    }
}

/// A regular polygon with a corner at (1, 0).
fn regular(corners: u8) -> Vec<DVec2> {
    let angle = std::f64::consts::TAU / f64::from(corners);
    (0..corners).map(|corner| crate::stage::direction(angle * f64::from(corner))).collect()
}
