//! Where a map's cells lie among its pixels.

use vereda::{Moves, Point, Rect};

use super::super::error::Fault;
use super::element::Element;

pub(super) struct Geometry {
    /// A cell's width and height.
    size: [f64; 2],
    /// From one column to the next, and from one row to the next.
    pitch: [f64; 2],
    hexes: Option<Moves>,
    pub(super) is_isometric: bool,
}

impl Geometry {
    pub(super) fn of(map: &Element) -> Result<Self, Fault> {
        let [width, height] = map.pair("tilewidth", "tileheight")?;
        let square = Self {
            size: [width, height],
            pitch: [width, height],
            hexes: None,
            is_isometric: false,
        };
        match map.get("orientation") {
            "staggered" => Err(map.fault(
                "the cells of a staggered map have other neighbours than those of a square grid",
            )),
            // Objects are placed along the two axes, each measured in the height of a tile.
            "isometric" => {
                Ok(Self { size: [height; 2], pitch: [height; 2], is_isometric: true, ..square })
            }
            "hexagonal" => {
                let side: f64 = map.number("hexsidelength")?;
                let is_even = map.get("staggerindex") == "even";
                let (pitch, hexes) = if map.get("staggeraxis") == "x" {
                    (
                        [width.midpoint(side), height],
                        if is_even { Moves::EvenQ } else { Moves::OddQ },
                    )
                } else {
                    (
                        [width, height.midpoint(side)],
                        if is_even { Moves::EvenR } else { Moves::OddR },
                    )
                };
                Ok(Self { pitch, hexes: Some(hexes), ..square })
            }
            _ => Ok(square),
        }
    }

    pub(super) fn size(&self) -> [f64; 2] {
        self.size
    }

    pub(super) fn has_size(&self) -> bool {
        self.pitch.iter().all(|&pitch| pitch > 0.0 && pitch.is_finite())
    }

    /// The layout of its hexes once the corner of `bounds` is cell (0, 0).
    pub(super) fn hexes(&self, bounds: Rect) -> Option<Moves> {
        self.hexes.map(|hexes| match (hexes, bounds.left % 2 != 0, bounds.top % 2 != 0) {
            (Moves::OddR, _, true) => Moves::EvenR,
            (Moves::EvenR, _, true) => Moves::OddR,
            (Moves::OddQ, true, _) => Moves::EvenQ,
            (Moves::EvenQ, true, _) => Moves::OddQ,
            _ => hexes,
        })
    }

    pub(super) fn centre(&self, Point { x, y }: Point) -> [f64; 2] {
        let shove = match (self.hexes, x % 2 != 0, y % 2 != 0) {
            (Some(Moves::OddR), _, true) | (Some(Moves::EvenR), _, false) => [1.0, 0.5],
            (Some(Moves::OddQ), true, _) | (Some(Moves::EvenQ), false, _) => [0.5, 1.0],
            _ => [0.5, 0.5],
        };
        [0, 1]
            .map(|axis| f64::from([x, y][axis]) * self.pitch[axis] + shove[axis] * self.size[axis])
    }

    /// A length in pixels along an axis, in columns or rows.
    pub(super) fn cells(&self, axis: usize, pixels: f64) -> f64 {
        pixels / self.pitch[axis]
    }

    /// A layer's offset. On an isometric map that only draws it at a height, and so moves nothing.
    pub(super) fn offset(&self, offset: [f64; 2]) -> [f64; 2] {
        if self.is_isometric || !self.has_size() { [0.0; 2] } else { offset }
    }

    /// How many columns and rows an offset moves the tile in `cell`: to the nearest cell, and as
    /// little as it can where two are as near. Only whether the cell's column and row are odd matters.
    pub(super) fn shift(&self, cell: Point, offset: [f64; 2]) -> Point {
        if offset.iter().all(|&pixels| pixels == 0.0) {
            return Point::default();
        }
        let [x, y] = [0, 1].map(|axis| self.cells(axis, offset[axis]).clamp(-1e6, 1e6) as i32);
        let from = self.centre(cell);
        let miss = |shift: &Point| {
            let to = self.centre(Point::new(cell.x + shift.x, cell.y + shift.y));
            let [across, down] = [0, 1].map(|axis| to[axis] - from[axis] - offset[axis]);
            ((across * across + down * down).to_bits(), shift.x.abs() + shift.y.abs())
        };
        Rect::cell(Point::new(x, y)).grown(1).points().min_by_key(miss).unwrap_or_default()
    }
}
