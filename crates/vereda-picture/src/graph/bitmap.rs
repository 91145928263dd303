//! Thin lines and small discs, drawn straight into pixels.

use glam::{DVec2, dvec2};

use super::geometry::Bounds;
use crate::Colour;

/// Lines stop this far from the image's sides, so that no pixel of theirs falls outside.
const BORDER: f64 = 2.0;
/// Up to this length, at a density of up to 3, a coordinate fits in fixed point.
pub(super) const LONGEST: f64 = 8192.0;

pub(super) struct Bitmap {
    pub pixels: Vec<[u8; 4]>,
    pub columns: usize,
    /// The part of the screen that it covers, and its pixels to a unit of that.
    area: Bounds,
    pub density: f64,
}

impl Bitmap {
    pub fn new(area: Bounds, density: f64, paper: Colour) -> Self {
        let size = (area.size() * density).round();
        let pixels = vec![paper.0; size.element_product() as usize];
        Self { pixels, columns: size.x as usize, area, density }
    }

    /// `share` is out of 256. Red and blue are mixed in one multiplication, and green in another.
    #[inline(always)]
    fn blend(&mut self, index: usize, colour: u32, share: u32) {
        let Some(pixel) = self.pixels.get_mut(index) else { return };
        let old = u32::from_le_bytes(*pixel);
        let mix =
            |mask: u32| (((old & mask) * (256 - share) + (colour & mask) * share) >> 8) & mask;
        *pixel = (mix(0x00ff_00ff) | mix(0xff00) | 0xff00_0000).to_le_bytes();
    }

    /// Where a point of the screen is, in 65,536ths of a pixel. It has none outside the image.
    pub fn fixed(&self, point: DVec2) -> Option<[i32; 2]> {
        let DVec2 { x, y } = ((point - self.area.least) * self.density - 0.5) * 65536.0;
        self.area.grown(-BORDER / 2.0).contains(point).then_some([x as i32, y as i32])
    }

    /// Draws the part of a segment of the screen that is inside the image.
    pub fn segment(&mut self, segment: [DVec2; 2], colour: Colour, opacity: u32) {
        if let Some([from, to]) = self.area.grown(-BORDER).clip(segment)
            && let (Some(from), Some(to)) = (self.fixed(from), self.fixed(to))
        {
            self.line(from, to, colour, opacity);
        }
    }

    /// Wu's antialiased line. `opacity` is out of 256.
    #[inline(always)]
    pub fn line(&mut self, from: [i32; 2], to: [i32; 2], colour: Colour, opacity: u32) {
        // The first coordinate becomes the one that changes more, and it grows.
        let is_steep = (to[0] - from[0]).abs() < (to[1] - from[1]).abs();
        let (from, to) = if is_steep { ([from[1], from[0]], [to[1], to[0]]) } else { (from, to) };
        let (from, to) = if from[0] <= to[0] { (from, to) } else { (to, from) };
        let (forward, aside) = if is_steep { (self.columns, 1) } else { (1, self.columns) };
        let (first, last) = ((from[0] + 0x8000) >> 16, (to[0] + 0x8000) >> 16);
        let rise = (to[1] - from[1]) / (last - first).max(1);
        let (mut offset, colour) = (from[1], u32::from_le_bytes(colour.0));
        for step in first as usize..last as usize {
            let index = step * forward + (offset >> 16) as usize * aside;
            let share = (((offset as u32 >> 8) & 0xff) * opacity) >> 8;
            self.blend(index, colour, opacity - share);
            self.blend(index + aside, colour, share);
            offset += rise;
        }
    }

    /// Draws discs of one size, each centred on a pixel so that they can share their coverage.
    pub fn discs(&mut self, centres: impl Iterator<Item = DVec2>, radius: f64, colour: Colour) {
        let (radius, colour) = (radius * self.density, u32::from_le_bytes(colour.0));
        let reach = (radius + 0.5) as isize;
        let offsets = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
        let cover = |(x, y): (isize, isize)| {
            let share =
                ((radius + 0.5 - dvec2(x as f64, y as f64).length()).min(1.0) * 256.0) as u32;
            (share > 0).then_some((x, y, share))
        };
        let stamp: Vec<_> = offsets.filter_map(cover).collect();
        let columns = self.columns as isize;
        for centre in centres {
            let centre = (centre - self.area.least) * self.density;
            let (column, row) = (centre.x.floor() as isize, centre.y.floor() as isize);
            for &(x, y, share) in &stamp {
                if column + x >= 0 && column + x < columns {
                    self.blend(((row + y) * columns + column + x) as usize, colour, share);
                }
            }
        }
    }
}
