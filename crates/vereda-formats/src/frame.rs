//! Where a robot's map lies in the world.

use serde::{Deserialize, Serialize};
use vereda::Point;

/// Turns cells into metres and back, as ROS does: x runs right and y runs up.
///
/// ```
/// use vereda_formats::Frame;
///
/// let frame = Frame { resolution: 0.5, origin: [-1.0, 2.0], yaw: 0.0, rows: 4 };
/// assert_eq!(frame.centre(vereda::Point::new(0, 3)), [-0.75, 2.25]);
/// assert_eq!(frame.cell([0.1, 3.9]), (2, 0).into());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The side of a cell, in metres. It is above 0.
    pub resolution: f64,
    /// Where the map's lower left corner is.
    pub origin: [f64; 2],
    /// How far the map is turned about that corner, in radians counter-clockwise.
    pub yaw: f64,
    /// The map's height in cells, since its rows are counted from the top.
    pub rows: u32,
}

impl Frame {
    /// The middle of a cell, or a place between cells, to the nanometre.
    pub fn centre(&self, cell: impl Into<vereda::Vec2>) -> [f64; 2] {
        let cell = cell.into();
        let right = (cell.x + 0.5) * self.resolution;
        let up = (f64::from(self.rows) - cell.y - 0.5) * self.resolution;
        let (sine, cosine) = libm::sincos(self.yaw);
        let [x, y] = self.origin;
        [x + right * cosine - up * sine, y + right * sine + up * cosine].map(rounded)
    }

    /// The cell that holds a position. It may be outside the map.
    pub fn cell(&self, position: [f64; 2]) -> Point {
        let [x, y] = [0, 1].map(|axis| position[axis] - self.origin[axis]);
        let (sine, cosine) = libm::sincos(self.yaw);
        let right = self.cells(x * cosine + y * sine).floor();
        let up = self.cells(y * cosine - x * sine).floor();
        Point::new(right as i32, (f64::from(self.rows) - 1.0 - up) as i32)
    }

    /// A length in metres as a number of cells.
    pub fn cells(&self, metres: f64) -> f64 {
        rounded(metres / self.resolution)
    }

    /// A length in cells as metres.
    pub fn metres(&self, cells: f64) -> f64 {
        rounded(cells * self.resolution)
    }
}

/// Without this, 0.15 m would be a little under three cells of 0.05 m.
fn rounded(value: f64) -> f64 {
    (value * 1e9).round() / 1e9
}
