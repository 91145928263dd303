//! A pen for a `<canvas>`, in CSS pixels.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};
use js_sys::Array;
use vereda_picture::{Align, Colour, Pen, Stroke};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

struct Surface {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Surface {
    fn new(element: HtmlCanvasElement) -> Option<Self> {
        Some(Self { context: element.get_context("2d").ok()??.unchecked_into(), element })
    }

    /// Setting a size, even the same one, gives the canvas fresh memory.
    fn resize(&self, width: u32, height: u32) {
        if (self.element.width(), self.element.height()) != (width, height) {
            self.element.set_width(width);
            self.element.set_height(height);
        }
    }
}

/// Its drawing calls fail only on a size of zero or a lost context, when there is nothing to show.
pub struct Canvas {
    screen: Surface,
    /// Holds an image on its way to being stretched.
    scratch: Surface,
    size: DVec2,
    density: f64,
    /// The text settings in force, which are slow to set again.
    text_style: Option<(f64, Align, Colour)>,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Option<Self> {
        let scratch = gloo_utils::document().create_element("canvas").ok()?.unchecked_into();
        Some(Self {
            screen: Surface::new(element)?,
            scratch: Surface::new(scratch)?,
            size: DVec2::ZERO,
            density: 1.0,
            text_style: None,
        })
    }

    /// Reads the element's size. That makes the browser lay the page out, so it is not done each frame.
    pub fn measure(&mut self) -> DVec2 {
        let bounds = self.screen.element.get_bounding_client_rect();
        // Rounded, since panes that share a camera may differ by a fraction of a pixel.
        self.size = dvec2(bounds.width(), bounds.height()).round();
        self.size
    }

    /// Begins a picture, and returns its size.
    pub fn clear(&mut self) -> DVec2 {
        self.density = gloo_utils::window().device_pixel_ratio();
        let pixels = (self.size * self.density).round();
        self.screen.resize(pixels.x as u32, pixels.y as u32);
        let context = &self.screen.context;
        context.set_transform(self.density, 0.0, 0.0, self.density, 0.0, 0.0).ok();
        context.clear_rect(0.0, 0.0, self.size.x + 1.0, self.size.y + 1.0);
        context.set_line_join("round");
        context.set_text_baseline("middle");
        context.begin_path();
        self.text_style = None;
        self.size
    }

    fn stretch(
        &self,
        pixels: &[[u8; 4]],
        columns: u32,
        corner: DVec2,
        [across, down]: [DVec2; 2],
    ) -> Result<(), JsValue> {
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), columns)?;
        self.scratch.resize(columns, image.height());
        self.scratch.context.put_image_data(&image, 0.0, 0.0)?;
        let context = &self.screen.context;
        context.set_image_smoothing_enabled(
            across.length() * self.density < f64::from(columns) * 0.99,
        );
        context.save();
        let drawn = context
            .transform(across.x, across.y, down.x, down.y, corner.x, corner.y)
            .and_then(|()| {
                context.draw_image_with_html_canvas_element_and_dw_and_dh(
                    &self.scratch.element,
                    0.0,
                    0.0,
                    1.0,
                    1.0,
                )
            });
        context.restore();
        drawn
    }
}

impl Pen for Canvas {
    fn density(&self) -> f64 {
        self.density
    }

    fn slanted_image(
        &mut self,
        pixels: &[[u8; 4]],
        columns: usize,
        corner: DVec2,
        sides: [DVec2; 2],
    ) {
        self.stretch(pixels, columns as u32, corner, sides).ok();
    }

    fn squares(&mut self, corners: &[DVec2], side: f64, colour: Colour) {
        self.screen.context.set_fill_style_str(&colour.to_string());
        self.text_style = None;
        for corner in corners {
            self.screen.context.fill_rect(corner.x, corner.y, side, side);
        }
    }

    fn move_to(&mut self, point: DVec2) {
        self.screen.context.move_to(point.x, point.y);
    }

    fn line_to(&mut self, point: DVec2) {
        self.screen.context.line_to(point.x, point.y);
    }

    fn close(&mut self) {
        self.screen.context.close_path();
    }

    fn circle(&mut self, centre: DVec2, radius: f64) {
        self.move_to(centre + dvec2(radius, 0.0));
        self.screen.context.arc(centre.x, centre.y, radius, 0.0, TAU).ok();
    }

    fn rect(&mut self, corner: DVec2, size: DVec2) {
        self.screen.context.rect(corner.x, corner.y, size.x, size.y);
    }

    fn paint(&mut self, fill: Option<Colour>, stroke: Option<Stroke>) {
        let context = &self.screen.context;
        if let Some(colour) = fill {
            context.set_fill_style_str(&colour.to_string());
            context.fill();
            self.text_style = None;
        }
        if let Some(Stroke { colour, width, dash }) = stroke {
            context.set_stroke_style_str(&colour.to_string());
            context.set_line_width(width);
            let dashes = if dash > 0.0 { Array::of1(&dash.into()) } else { Array::new() };
            context.set_line_dash(&dashes).ok();
            context.stroke();
        }
        context.begin_path();
    }

    fn text(&mut self, text: &str, at: DVec2, size: f64, align: Align, colour: Colour) {
        let context = &self.screen.context;
        let size = size.round();
        if self.text_style.replace((size, align, colour)) != self.text_style {
            context.set_font(&format!("500 {}px Inter, system-ui, sans-serif", size as u32));
            context.set_text_align(["left", "center", "right"][align as usize]);
            context.set_fill_style_str(&colour.to_string());
        }
        context.fill_text(text, at.x, at.y).ok();
    }
}
