//! A pen that draws into pixels, with no browser.

use glam::DVec2;
use tiny_skia::{
    Color, FillRule, FilterQuality, IntSize, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint,
    StrokeDash, Transform,
};

use super::font;
use crate::{Align, Colour, Pen, Stroke};

pub(super) struct Raster {
    pub(super) pixmap: Pixmap,
    density: f64,
    path: PathBuilder,
}

fn paint_of(Colour([red, green, blue, opacity]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

impl Raster {
    pub(super) fn new(
        size: DVec2,
        density: f64,
        Colour([red, green, blue, _]): Colour,
    ) -> Option<Self> {
        let pixels = (size * density).round();
        let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)?;
        pixmap.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        Some(Self { pixmap, density, path: PathBuilder::new() })
    }

    /// Copies an opaque raster of the same density, with no blending to pay for.
    pub(super) fn paste(&mut self, other: &Self, corner: DVec2) {
        let (at, width) = ((corner * self.density).round(), self.pixmap.width() as usize);
        let rows = self.pixmap.pixels_mut().chunks_mut(width).skip(at.y as usize);
        for (row, source) in rows.zip(other.pixmap.pixels().chunks(other.pixmap.width() as usize)) {
            row.iter_mut()
                .skip(at.x as usize)
                .zip(source)
                .for_each(|(pixel, source)| *pixel = *source);
        }
    }

    fn transform(&self) -> Transform {
        Transform::from_scale(self.density as f32, self.density as f32)
    }

    /// Stretches premultiplied pixels over a parallelogram.
    fn stretch(
        &mut self,
        pixels: Vec<u8>,
        columns: usize,
        corner: DVec2,
        sides: [DVec2; 2],
        quality: FilterQuality,
    ) -> Option<()> {
        let rows = pixels.len() / 4 / columns.max(1);
        let image = Pixmap::from_vec(pixels, IntSize::from_wh(columns as u32, rows as u32)?)?;
        let ([across, down], corner) = (
            [sides[0] / columns as f64, sides[1] / rows as f64].map(glam::DVec2::as_vec2),
            corner.as_vec2(),
        );
        let transform = self.transform().pre_concat(Transform::from_row(
            across.x, across.y, down.x, down.y, corner.x, corner.y,
        ));
        self.pixmap.draw_pixmap(
            0,
            0,
            image.as_ref(),
            &PixmapPaint { quality, ..PixmapPaint::default() },
            transform,
            None,
        );
        Some(())
    }
}

impl Pen for Raster {
    fn density(&self) -> f64 {
        self.density
    }

    fn is_real_time(&self) -> bool {
        false
    }

    fn slanted_image(
        &mut self,
        pixels: &[[u8; 4]],
        columns: usize,
        corner: DVec2,
        sides: [DVec2; 2],
    ) {
        let is_shrunk = sides[0].length() * self.density < columns as f64;
        let quality = if is_shrunk { FilterQuality::Bilinear } else { FilterQuality::Nearest };
        self.stretch(pixels.as_flattened().to_vec(), columns, corner, sides, quality);
    }

    fn move_to(&mut self, point: DVec2) {
        self.path.move_to(point.x as f32, point.y as f32);
    }

    fn line_to(&mut self, point: DVec2) {
        self.path.line_to(point.x as f32, point.y as f32);
    }

    fn close(&mut self) {
        self.path.close();
    }

    fn circle(&mut self, centre: DVec2, radius: f64) {
        self.path.push_circle(centre.x as f32, centre.y as f32, radius as f32);
    }

    fn paint(&mut self, fill: Option<Colour>, stroke: Option<Stroke>) {
        let (Some(path), transform) = (std::mem::take(&mut self.path).finish(), self.transform())
        else {
            return;
        };
        if let Some(colour) = fill {
            self.pixmap.fill_path(&path, &paint_of(colour), FillRule::Winding, transform, None);
        }
        if let Some(Stroke { colour, width, dash }) = stroke {
            let dash = StrokeDash::new(vec![dash as f32; 2], 0.0);
            let style = tiny_skia::Stroke {
                width: width as f32,
                line_join: LineJoin::Round,
                dash,
                ..Default::default()
            };
            self.pixmap.stroke_path(&path, &paint_of(colour), &style, transform, None);
        }
    }

    fn text(&mut self, text: &str, at: DVec2, size: f64, align: Align, colour: Colour) {
        if let Some(path) = font::outline(text, at, size, align) {
            let transform = self.transform();
            self.pixmap.fill_path(&path, &paint_of(colour), FillRule::Winding, transform, None);
        }
    }
}
