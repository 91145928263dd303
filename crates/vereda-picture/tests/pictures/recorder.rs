//! A pen that keeps what it is told, and checks that it is given numbers.

use glam::{DVec2, dvec2};
use ttf_parser::Face;
use vereda_picture::{Align, Colour, Pen, Stroke};

#[derive(Debug)]
pub struct Text {
    pub words: String,
    pub at: DVec2,
    /// The corners of its box in the app's typeface.
    pub least: DVec2,
    pub most: DVec2,
}

impl Text {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.least.cmplt(other.most).all() && other.least.cmplt(self.most).all()
    }

    pub fn distance(&self, point: DVec2) -> f64 {
        point.distance(point.clamp(self.least, self.most))
    }
}

#[derive(Default)]
pub struct Recorder {
    pub texts: Vec<Text>,
    pub circles: Vec<(DVec2, f64)>,
    /// The points of each path that was stroked.
    pub strokes: Vec<(Stroke, Vec<DVec2>)>,
    pub calls: usize,
    points: Vec<DVec2>,
}

impl Recorder {
    pub fn of(draw: impl FnOnce(&mut Self)) -> Self {
        let mut recorder = Self::default();
        draw(&mut recorder);
        recorder
    }

    pub fn find(&self, text: &str) -> Option<&Text> {
        self.texts.iter().find(|other| other.words == text)
    }

    pub fn has(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    pub fn points_in(&self, colour: Colour) -> impl Iterator<Item = DVec2> {
        let strokes = self.strokes.iter().filter(move |(stroke, _)| stroke.colour == colour);
        strokes.flat_map(|(_, points)| points).copied()
    }

    #[track_caller]
    pub fn assert_texts_apart_within(&self, size: DVec2) {
        for (index, text) in self.texts.iter().enumerate() {
            let other = self.texts[..index].iter().find(|other| other.overlaps(text));
            assert!(other.is_none(), "{text:?} overlaps {other:?} at {size}");
            assert!(
                text.least.min_element() >= 0.0 && text.most.cmple(size).all(),
                "{text:?} at {size}"
            );
        }
    }
}

impl Pen for Recorder {
    fn density(&self) -> f64 {
        1.0
    }

    fn slanted_image(&mut self, pixels: &[[u8; 4]], columns: usize, corner: DVec2, _: [DVec2; 2]) {
        assert!(corner.is_finite() && pixels.len().is_multiple_of(columns));
        self.calls += 1;
    }

    fn move_to(&mut self, point: DVec2) {
        assert!(point.is_finite());
        self.points.push(point);
        self.calls += 1;
    }

    fn line_to(&mut self, point: DVec2) {
        self.move_to(point);
    }

    fn close(&mut self) {}

    fn circle(&mut self, centre: DVec2, radius: f64) {
        assert!(centre.is_finite() && radius.is_finite() && radius >= 0.0);
        self.circles.push((centre, radius));
        self.calls += 1;
    }

    fn paint(&mut self, _: Option<Colour>, stroke: Option<Stroke>) {
        let points = std::mem::take(&mut self.points);
        self.strokes.extend(stroke.map(|stroke| (stroke, points)));
    }

    fn text(&mut self, text: &str, at: DVec2, size: f64, align: Align, _: Colour) {
        assert!(at.is_finite() && size >= 1.0);
        let face = Face::parse(include_bytes!("../../font/Inter-Medium.otf"), 0).unwrap();
        let advance = |symbol| face.glyph_hor_advance(face.glyph_index(symbol).unwrap_or_default());
        let width: f64 = text.chars().filter_map(advance).map(f64::from).sum();
        let extent = dvec2(width / f64::from(face.units_per_em()), 1.0) * size;
        let least = at - extent * dvec2(f64::from(align as u8) / 2.0, 0.5);
        self.texts.push(Text { words: text.to_owned(), at, least, most: least + extent });
        self.calls += 1;
    }
}
