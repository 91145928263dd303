//! Where a map's cells are drawn, whether they are squares or hexes.

use std::ops::Deref;

use glam::{DVec2, dvec2};
use vereda::{Grid, Moves, Point, Rect};

use crate::{Pen, View};

/// The distance between two shoved rows or columns. Neighbours' centres are 1 apart.
const PITCH: f64 = 0.866_025_403_784_438_6;
/// From a hex's centre to its corners.
const RADIUS: f64 = PITCH * 2.0 / 3.0;

const SQUARE: [DVec2; 4] = [dvec2(-0.5, -0.5), dvec2(0.5, -0.5), dvec2(0.5, 0.5), dvec2(-0.5, 0.5)];
/// Of a hex in a shoved row.
const HEX: [DVec2; 6] = [
    dvec2(0.0, -RADIUS),
    dvec2(0.5, -RADIUS / 2.0),
    dvec2(0.5, RADIUS / 2.0),
    dvec2(0.0, RADIUS),
    dvec2(-0.5, RADIUS / 2.0),
    dvec2(-0.5, -RADIUS / 2.0),
];

/// A [`View`] of cells that have the shape which their moves give them.
///
/// ```
/// use glam::DVec2;
/// use vereda::Moves;
/// use vereda_picture::View;
///
/// let view = View { origin: DVec2::ZERO, scale: 10.0, size: DVec2::splat(80.0) }.of(Moves::OddR);
/// assert_eq!([0, 1].map(|row| view.centre((0, row).into()).x), [5.0, 10.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridView {
    view: View,
    moves: Moves,
}

impl View {
    /// This view of a map whose cells have these moves.
    pub fn of(self, moves: Moves) -> GridView {
        GridView { view: self, moves }
    }
}

impl Deref for GridView {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}

/// Hexes in shoved columns are those in shoved rows, with the axes swapped.
fn turned(moves: Moves, point: DVec2) -> DVec2 {
    if moves.shoves_columns() { dvec2(point.y, point.x) } else { point }
}

/// The width and height of a map, where neighbouring cells are 1 apart.
pub fn extent(grid: &Grid, moves: Moves) -> DVec2 {
    span(grid.bounds(), moves).1
}

/// The top-left corner and the size of the box around a block.
fn span(block: Rect, moves: Moves) -> (DVec2, DVec2) {
    let corner = dvec2(block.left.into(), block.top.into());
    let size = dvec2(block.width().into(), block.height().into());
    if !moves.is_hex() {
        return (corner, size);
    }
    let pitch = turned(moves, dvec2(1.0, PITCH));
    (corner * pitch, size * pitch + turned(moves, dvec2(0.5, RADIUS / 2.0)))
}

impl GridView {
    /// Whether the cells are hexes.
    pub fn is_hex(&self) -> bool {
        self.moves.is_hex()
    }

    /// The moves that give the cells their shape.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// A cell's centre, in the map's coordinates.
    pub fn place(&self, cell: Point) -> DVec2 {
        let corner = span(Rect::cell(cell), self.moves).0;
        if !self.is_hex() {
            return corner + 0.5;
        }
        corner + turned(self.moves, dvec2(if self.moves.shoves(cell) { 1.0 } else { 0.5 }, RADIUS))
    }

    /// Where a cell's centre is drawn.
    pub fn centre(&self, cell: Point) -> DVec2 {
        self.to_screen(self.place(cell))
    }

    /// The top-left corner of a square with a cell's centre and width.
    pub fn corner(&self, cell: Point) -> DVec2 {
        self.centre(cell) - self.scale / 2.0
    }

    /// The top-left corner and the size of the box around a block as drawn.
    pub fn block(&self, block: Rect) -> (DVec2, DVec2) {
        let (corner, size) = span(block, self.moves);
        (self.to_screen(corner), size * self.scale)
    }

    /// The cell drawn `at`, which may be off the map.
    pub fn cell_at(&self, at: DVec2) -> Point {
        if !self.is_hex() {
            return self.view.cell_at(at);
        }
        let point = self.to_map(at).clamp(DVec2::splat(-1e6), DVec2::splat(1e6));
        let DVec2 { x: along, y: across } = turned(self.moves, point);
        let cell = |along: f64, line: f64| {
            let cell = turned(self.moves, dvec2(along, line)).floor();
            Point::new(cell.x as i32, cell.y as i32)
        };
        // A point lies in the hex with the nearest centre, which is in one of two lines.
        let [one, other] = [0.0, 1.0].map(|next| {
            let line = ((across - RADIUS) / PITCH).floor() + next;
            cell(if self.moves.shoves(cell(0.0, line)) { along - 0.5 } else { along }, line)
        });
        let distance = |cell| self.place(cell).distance_squared(point);
        if distance(one) <= distance(other) { one } else { other }
    }

    /// The cells of `bounds` that are in view, and on hexes those next to them too.
    pub fn visible(&self, bounds: Rect) -> Rect {
        let cell = |at| Rect::cell(self.cell_at(at));
        cell(DVec2::ZERO).union(cell(self.size)).grown(self.is_hex().into()).intersection(bounds)
    }

    /// The corners of a cell that is centred on the origin and is `width` wide.
    fn corners(&self, width: f64) -> impl Iterator<Item = DVec2> + Clone {
        let (corners, moves) = (if self.is_hex() { &HEX[..] } else { &SQUARE }, self.moves);
        corners.iter().map(move |&corner| turned(moves, corner) * width)
    }

    /// Adds the shape of a cell, wider by `growth`.
    pub fn add_cell(&self, pen: &mut dyn Pen, cell: Point, growth: f64) {
        let centre = self.centre(cell);
        let mut corners = self.corners(self.scale + growth).map(|corner| centre + corner);
        corners.next().inspect(|&first| pen.move_to(first));
        corners.for_each(|corner| pen.line_to(corner));
        pen.close();
    }

    /// Adds those sides of a cell that have no cell beyond them for which `is_inside` holds.
    pub fn add_border(&self, pen: &mut dyn Pen, cell: Point, is_inside: &dyn Fn(Point) -> bool) {
        let (centre, corners) = (self.centre(cell), self.corners(self.scale));
        for (from, to) in corners.clone().zip(corners.cycle().skip(1)) {
            if !is_inside(self.cell_at(centre + from + to)) {
                pen.line(centre + from, centre + to);
            }
        }
    }

    /// Adds the outline of a block. Lest it be lost among small cells, a box is wider by `growth`.
    pub fn add_block(&self, pen: &mut dyn Pen, block: Rect, growth: f64) {
        if block.width() == 1 && block.height() == 1 {
            self.add_cell(pen, Point::new(block.left, block.top), growth);
        } else if self.is_hex() {
            let inner = block.grown(-1);
            for cell in block.points().filter(|&cell| !inner.contains(cell)) {
                self.add_border(pen, cell, &|other| block.contains(other));
            }
        } else {
            let (corner, size) = self.block(block);
            pen.rect(corner - growth / 2.0, size + growth);
        }
    }
}
