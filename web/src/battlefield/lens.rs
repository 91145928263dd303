//! Projects the map onto the flat world that the camera moves over, and so onto the screen.

use glam::{DMat2, DVec2, dvec2};
use vereda::{Point, Rect, choices};
use vereda_games::skirmish::cell_at;
use vereda_picture::{Pen, View};

/// The cosine and the sine of 30°.
const SLANT: DVec2 = dvec2(0.866_025_403_784_438_6, 0.5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Projection {
    Isometric,
    Above,
}

choices!(Projection {
    Isometric => "isometric", "Isometric";
    Above => "above", "Above";
});

impl Projection {
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Above { Self::Isometric } else { Self::Above }
    }
}

#[derive(Clone, Copy)]
pub struct Lens {
    pub projection: Projection,
    pub view: View,
    extent: DVec2,
    axes: DMat2,
    /// Where the map's corner (0, 0) is in the flat world.
    corner: DVec2,
}

impl Lens {
    pub fn new(projection: Projection, extent: DVec2, view: View) -> Self {
        let (axes, corner) = match projection {
            Projection::Isometric => {
                (DMat2::from_cols(SLANT, SLANT * dvec2(-1.0, 1.0)), dvec2(extent.y * SLANT.x, 0.0))
            }
            Projection::Above => (DMat2::IDENTITY, DVec2::ZERO),
        };
        Self { projection, view, extent, axes, corner }
    }

    /// The size of the flat world.
    pub fn world(&self) -> DVec2 {
        self.axes.abs() * self.extent
    }

    pub fn to_plane(self, at: DVec2) -> DVec2 {
        self.corner + self.axes * at
    }

    pub fn to_screen(self, at: DVec2) -> DVec2 {
        self.view.to_screen(self.to_plane(at))
    }

    pub fn to_map(self, pixel: DVec2) -> DVec2 {
        self.axes.inverse() * (self.view.to_map(pixel) - self.corner)
    }

    /// A direction on the ground, in pixels.
    pub fn along(&self, way: DVec2) -> DVec2 {
        self.axes * way * self.view.scale
    }

    /// A height, in pixels. From above, nothing has any.
    pub fn up(&self, height: f64) -> DVec2 {
        if self.projection == Projection::Above {
            DVec2::ZERO
        } else {
            dvec2(0.0, -height * self.view.scale)
        }
    }

    /// The cells of `bounds` that may be in view.
    pub fn visible(&self, bounds: Rect) -> Rect {
        let corners = [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE]
            .map(|corner| self.to_map(corner * self.view.size));
        let cell = |at: DVec2| Rect::cell(cell_at(at.clamp(DVec2::splat(-1e6), DVec2::splat(1e6))));
        corners
            .map(cell)
            .into_iter()
            .fold(cell(corners[0]), Rect::union)
            .grown(1)
            .intersection(bounds)
    }

    /// Whether a pixel is on the screen, or within `margin` cells of it.
    pub fn shows(&self, pixel: DVec2, margin: f64) -> bool {
        let margin = DVec2::splat(margin * self.view.scale);
        pixel.cmpge(-margin).all() && pixel.cmple(self.view.size + margin).all()
    }

    /// A block's corners on the screen, clockwise from its cell of least x and y.
    pub fn corners(&self, block: Rect) -> [DVec2; 4] {
        let Rect { left, top, right, bottom } = block;
        [(left, top), (right, top), (right, bottom), (left, bottom)]
            .map(|(x, y)| self.to_screen(dvec2(x.into(), y.into())))
    }

    pub fn centre(&self, cell: Point) -> DVec2 {
        self.to_screen(vereda_games::skirmish::centre(cell))
    }

    /// Adds a circle on the ground.
    pub fn ring(&self, pen: &mut dyn Pen, at: DVec2, radius: f64) {
        let sides = (radius * self.view.scale).clamp(8.0, 64.0) as u32;
        let (turn, middle) =
            (crate::stage::direction(std::f64::consts::TAU / f64::from(sides)), self.to_screen(at));
        let spokes =
            std::iter::successors(Some(DVec2::X * radius), |&spoke| Some(turn.rotate(spoke)));
        pen.polygon(
            &spokes
                .take(sides as usize)
                .map(|spoke| middle + self.along(spoke))
                .collect::<Vec<_>>(),
        );
    }

    /// Adds a line through the middles of cells.
    pub fn route(&self, pen: &mut dyn Pen, cells: impl IntoIterator<Item = Point>) {
        let mut points = cells.into_iter().map(|cell| self.centre(cell));
        points.next().into_iter().for_each(|first| pen.move_to(first));
        points.for_each(|point| pen.line_to(point));
    }
}
