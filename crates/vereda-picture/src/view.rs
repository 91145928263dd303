use glam::{DVec2, dvec2};
use vereda::{Point, Rect};

/// Where a map lies on a surface. Cell (0, 0) spans 0 to 1 of the map's coordinates.
///
/// ```
/// use glam::dvec2;
/// use vereda_picture::View;
///
/// let view = View { origin: dvec2(5.0, 5.0), scale: 10.0, size: dvec2(80.0, 60.0) };
/// assert_eq!(view.cell_at(view.centre((3, 2).into())), (3, 2).into());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Where the map's top-left corner is.
    pub origin: DVec2,
    /// The side of a cell.
    pub scale: f64,
    /// The size of the surface.
    pub size: DVec2,
}

impl View {
    /// Where a point of the map is drawn.
    pub fn to_screen(&self, point: DVec2) -> DVec2 {
        self.origin + point * self.scale
    }

    /// The point of the map that is drawn `at`.
    pub fn to_map(&self, at: DVec2) -> DVec2 {
        (at - self.origin) / self.scale
    }

    /// Where a cell's top-left corner is drawn.
    pub fn corner(&self, cell: Point) -> DVec2 {
        self.to_screen(dvec2(cell.x.into(), cell.y.into()))
    }

    /// Where a cell's centre is drawn.
    pub fn centre(&self, cell: Point) -> DVec2 {
        self.corner(cell) + self.scale / 2.0
    }

    /// The top-left corner and the size of a block as drawn.
    pub fn block(&self, block: Rect) -> (DVec2, DVec2) {
        let size = dvec2(block.width().into(), block.height().into());
        (self.corner(Point::new(block.left, block.top)), size * self.scale)
    }

    /// The cell drawn `at`, which may be off the map.
    pub fn cell_at(&self, at: DVec2) -> Point {
        let point = self.to_map(at).floor().clamp(DVec2::splat(-1e6), DVec2::splat(1e6));
        Point::new(point.x as i32, point.y as i32)
    }

    /// The cells of `bounds` that are in view.
    pub fn visible(&self, bounds: Rect) -> Rect {
        let cell = |at| Rect::cell(self.cell_at(at));
        cell(DVec2::ZERO).union(cell(self.size)).intersection(bounds)
    }
}
