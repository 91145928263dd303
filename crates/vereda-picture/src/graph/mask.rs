//! A bit for each pixel of the screen, to tell quickly what is under a label.

use std::ops::Range;

use glam::DVec2;

use super::geometry::Bounds;

/// Wider or higher than any screen, in pixels.
const LONGEST: f64 = 8192.0;

pub(super) struct Mask {
    pub bounds: Bounds,
    words_in_row: usize,
    words: Vec<u64>,
}

impl Mask {
    pub fn new(size: DVec2) -> Self {
        let size = size.max(DVec2::ONE).min(DVec2::splat(LONGEST)).floor();
        let words_in_row = (size.x as usize).div_ceil(64);
        let words = vec![0; words_in_row * size.y as usize];
        Self { bounds: Bounds { least: DVec2::ZERO, most: size }, words_in_row, words }
    }

    /// Each word that a box touches, and its bits there.
    fn touched(&self, area: Bounds) -> impl Iterator<Item = (usize, u64)> + use<> {
        let span = |axis: usize| -> Range<usize> {
            area.least[axis] as usize..area.most[axis].ceil().min(self.bounds.most[axis]) as usize
        };
        let (columns, rows, words_in_row) = (span(0), span(1), self.words_in_row);
        let below = |bit: usize| if bit >= 64 { u64::MAX } else { (1 << bit) - 1 };
        (columns.start / 64..columns.end.div_ceil(64)).flat_map(move |word| {
            let bits =
                below(columns.end - word * 64) & !below(columns.start.saturating_sub(word * 64));
            rows.clone().map(move |row| (row * words_in_row + word, bits))
        })
    }

    pub fn fill(&mut self, area: Bounds) {
        for (word, bits) in self.touched(area) {
            self.words[word] |= bits;
        }
    }

    /// Fills an octagon around a circle.
    pub fn fill_disc(&mut self, centre: DVec2, radius: f64) {
        for shape in [DVec2::new(2.0, 1.1), DVec2::new(1.1, 2.0), DVec2::splat(1.68)] {
            self.fill(Bounds::around(centre, shape * radius));
        }
    }

    /// Marks a point every two pixels along a segment.
    pub fn trace(&mut self, segment: [DVec2; 2]) {
        let Some([from, to]) = self.bounds.grown(-0.5).clip(segment) else { return };
        let count = (from.distance(to) / 2.0).ceil();
        for index in 0..count as u32 {
            let point = from.lerp(to, f64::from(index) / count);
            let (x, y) = (point.x as usize, point.y as usize);
            self.words[y * self.words_in_row + x / 64] |= 1 << (x % 64);
        }
    }

    pub fn is_clear(&self, area: Bounds) -> bool {
        self.touched(area).all(|(word, bits)| self.words[word] & bits == 0)
    }

    pub fn count(&self, area: Bounds) -> u32 {
        self.touched(area).map(|(word, bits)| (self.words[word] & bits).count_ones()).sum()
    }
}
