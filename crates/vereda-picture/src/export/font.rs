//! Text as outlines, in the app's typeface. It has Latin with accents, Greek and Cyrillic; any
//! other letter is drawn as an empty box.

use std::sync::LazyLock;

use glam::{DVec2, Vec2, vec2};
use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, OutlineBuilder};

use crate::Align;

/// From the middle of a line down to its baseline, in units of the text's size.
const BASELINE: f32 = 0.35;

static FACE: LazyLock<Option<Face>> =
    LazyLock::new(|| Face::parse(include_bytes!("../../font/Inter-Medium.otf"), 0).ok());

/// The outline of a line of text, unless it is blank.
pub(super) fn outline(text: &str, at: DVec2, size: f64, align: Align) -> Option<Path> {
    let face = FACE.as_ref()?;
    let scale = size as f32 / f32::from(face.units_per_em());
    let glyphs = text.chars().map(|symbol| face.glyph_index(symbol).unwrap_or_default());
    let advance = |glyph| f32::from(face.glyph_hor_advance(glyph).unwrap_or_default()) * scale;
    let width: f32 = glyphs.clone().map(advance).sum();
    let origin = at.as_vec2() + vec2(-width * f32::from(align as u8) / 2.0, BASELINE * size as f32);
    let mut writer = Writer { path: PathBuilder::new(), origin, scale };
    for glyph in glyphs {
        face.outline_glyph(glyph, &mut writer);
        writer.origin.x += advance(glyph);
    }
    writer.path.finish()
}

struct Writer {
    path: PathBuilder,
    origin: Vec2,
    scale: f32,
}

impl Writer {
    /// A font's y grows upward.
    fn at(&self, x: f32, y: f32) -> Vec2 {
        self.origin + vec2(x, -y) * self.scale
    }
}

impl OutlineBuilder for Writer {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_have_their_letters_and_fit_the_room_that_is_kept_for_them() {
        let names =
            ["Timișoara", "Łódź", "São Paulo", "Đà Nẵng", "Αθήνα", "Київ", "140 + 253", "∞…"];
        for name in names {
            assert!(
                name.chars().all(|symbol| FACE.as_ref().unwrap().glyph_index(symbol).is_some())
            );
            let width = outline(name, DVec2::ZERO, 12.0, Align::Left).unwrap().bounds().right();
            assert!(f64::from(width) <= crate::text::width(name, 12.0), "{name}");
        }
    }
}
