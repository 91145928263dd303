use glam::{DVec2, dvec2};

use super::Colour;

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// Its colour.
    pub colour: Colour,
    /// Its width.
    pub width: f64,
    /// The length of its dashes and of their gaps; 0 for a solid line.
    pub dash: f64,
}

impl Stroke {
    /// An unbroken line.
    pub const fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: 0.0 }
    }

    /// A line of short dashes.
    pub const fn dashed(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: 1.5 + width * 1.5 }
    }
}

/// Which part of a text lies at its position. Vertically it is centred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Something to draw on. Shapes gather until [`Pen::paint`], so that many take one call.
pub trait Pen {
    /// Device pixels to a unit of length.
    fn density(&self) -> f64;

    /// Stretches opaque pixels, `columns` to a row, over the parallelogram that has these two sides
    /// from `corner`: sharp when that enlarges them.
    fn slanted_image(
        &mut self,
        pixels: &[[u8; 4]],
        columns: usize,
        corner: DVec2,
        sides: [DVec2; 2],
    );

    /// Begins a line.
    fn move_to(&mut self, point: DVec2);

    /// Continues the line.
    fn line_to(&mut self, point: DVec2);

    /// Joins the line to its beginning.
    fn close(&mut self);

    /// Adds a circle.
    fn circle(&mut self, centre: DVec2, radius: f64);

    /// Fills and then outlines the shapes gathered, and forgets them.
    fn paint(&mut self, fill: Option<Colour>, stroke: Option<Stroke>);

    /// Writes a line of text at once.
    fn text(&mut self, text: &str, at: DVec2, size: f64, align: Align, colour: Colour);

    /// Whether a picture must be ready within a frame, so that a dense one may give up some detail.
    fn is_real_time(&self) -> bool {
        true
    }

    /// Stretches opaque pixels over a box.
    fn image(&mut self, pixels: &[[u8; 4]], columns: usize, corner: DVec2, size: DVec2) {
        self.slanted_image(pixels, columns, corner, [size * DVec2::X, size * DVec2::Y]);
    }

    /// Fills many small squares at once, given their top-left corners.
    fn squares(&mut self, corners: &[DVec2], side: f64, colour: Colour) {
        for &corner in corners {
            self.rect(corner, DVec2::splat(side));
        }
        self.fill(colour);
    }

    /// Adds a straight line.
    fn line(&mut self, from: DVec2, to: DVec2) {
        self.move_to(from);
        self.line_to(to);
    }

    /// Adds a closed shape.
    fn polygon(&mut self, corners: &[DVec2]) {
        let [first, rest @ ..] = corners else { return };
        self.move_to(*first);
        for &corner in rest {
            self.line_to(corner);
        }
        self.close();
    }

    /// Adds a box.
    fn rect(&mut self, corner: DVec2, size: DVec2) {
        let (across, down) = (dvec2(size.x, 0.0), dvec2(0.0, size.y));
        self.polygon(&[corner, corner + across, corner + size, corner + down]);
    }

    /// Adds a box whose corners are rounded with this radius, or as much as it has room for.
    fn rounded(&mut self, corner: DVec2, size: DVec2, radius: f64) {
        const ARC: [DVec2; 5] =
            [DVec2::X, dvec2(0.924, 0.383), dvec2(0.71, 0.71), dvec2(0.383, 0.924), DVec2::Y];
        let radius = radius.min(size.min_element() / 2.0);
        let (centre, inner) = (corner + size / 2.0, size / 2.0 - radius);
        let quarters = [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|turn| {
            ARC.map(|way| centre + turn.rotate(DVec2::ONE) * inner + turn.rotate(way) * radius)
        });
        self.polygon(quarters.as_flattened());
    }

    /// Adds a square standing on a corner.
    fn diamond(&mut self, centre: DVec2, radius: f64) {
        self.polygon(&[DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|way| centre + way * radius));
    }

    /// Adds the lines of an arrow whose head is `head` long.
    fn arrow(&mut self, from: DVec2, to: DVec2, head: f64) {
        let back = (from - to).normalize_or_zero() * head;
        self.line(from, to);
        self.line(to + back + back.perp() * 0.6, to);
        self.line_to(to + back - back.perp() * 0.6);
    }

    /// Fills the shapes gathered.
    fn fill(&mut self, colour: Colour) {
        self.paint(Some(colour), None);
    }

    /// Outlines the shapes gathered.
    fn stroke(&mut self, stroke: Stroke) {
        self.paint(None, Some(stroke));
    }
}
