//! Finds what lies near a place: a uniform grid of buckets, each listing the boxes that touch it.

use crate::Vec2;

/// Buckets are made larger until a box is in this many on average, so that long slivers cannot take
/// quadratic memory.
const MOST_LISTINGS: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Locator {
    origin: Vec2,
    /// Buckets to a unit of length.
    density: f64,
    size: [usize; 2],
    /// Where each bucket begins in `listed`, and then its length.
    starts: Vec<u32>,
    listed: Vec<u32>,
}

/// The lowest and the highest corner of a box round some places.
pub(crate) fn bounds(places: &[Vec2]) -> [Vec2; 2] {
    let first = places.first().copied().unwrap_or_default();
    let lower = |one: f64, other: f64| if other < one { other } else { one };
    let higher = |one: f64, other: f64| if other > one { other } else { one };
    places.iter().fold([first; 2], |[low, high], place| {
        [
            Vec2::new(lower(low.x, place.x), lower(low.y, place.y)),
            Vec2::new(higher(high.x, place.x), higher(high.y, place.y)),
        ]
    })
}

/// The box that reaches `margin` further on every side.
pub(crate) fn grown([low, high]: [Vec2; 2], margin: f64) -> [Vec2; 2] {
    [low - Vec2::new(margin, margin), high + Vec2::new(margin, margin)]
}

impl Locator {
    pub(crate) fn new(boxes: &[[Vec2; 2]]) -> Self {
        let [origin, far] = bounds(boxes.as_flattened());
        let (extent, count) = (far - origin, boxes.len() as f64);
        let density = (count / (extent.x * extent.y)).sqrt().min(count / extent.x.max(extent.y));
        let mut locator = Self { origin, density, ..Self::default() };
        let spans = loop {
            locator.size = [extent.x, extent.y].map(|side| (side * locator.density) as usize + 1);
            let spans: Vec<_> =
                boxes.iter().map(|ends| ends.map(|end| locator.bucket(end))).collect();
            let area = |[low, high]: &[[u32; 2]; 2]| {
                u64::from(high[0] - low[0] + 1) * u64::from(high[1] - low[1] + 1)
            };
            if spans.iter().map(area).sum::<u64>() <= (MOST_LISTINGS * boxes.len()) as u64 {
                break spans;
            }
            locator.density /= 2.0;
        };
        let columns = locator.size[0];
        let mut starts = vec![0; columns * locator.size[1] + 1];
        for &span in &spans {
            buckets(span, columns).for_each(|bucket| starts[bucket] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut listed = vec![0; total as usize];
        for (index, &span) in spans.iter().enumerate().rev() {
            buckets(span, columns).for_each(|bucket| {
                starts[bucket] -= 1;
                listed[starts[bucket] as usize] = index as u32;
            });
        }
        Self { starts, listed, ..locator }
    }

    /// The side of a bucket.
    pub(crate) fn spacing(&self) -> f64 {
        1.0 / self.density
    }

    #[inline]
    fn bucket(&self, place: Vec2) -> [u32; 2] {
        let Vec2 { x, y } = (place - self.origin) * self.density;
        [(x as u32).min(self.size[0] as u32 - 1), (y as u32).min(self.size[1] as u32 - 1)]
    }

    /// The indexes of all boxes that touch this one, and of some others. One may come several times.
    pub(crate) fn near(&self, ends: [Vec2; 2]) -> impl Iterator<Item = u32> {
        buckets(ends.map(|end| self.bucket(end)), self.size[0])
            .flat_map(|bucket| {
                &self.listed[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
            })
            .copied()
    }
}

#[inline]
fn buckets([low, high]: [[u32; 2]; 2], columns: usize) -> impl Iterator<Item = usize> {
    let rows = (low[1] as usize * columns..=high[1] as usize * columns).step_by(columns);
    rows.flat_map(move |row| row + low[0] as usize..row + high[0] as usize + 1)
}
