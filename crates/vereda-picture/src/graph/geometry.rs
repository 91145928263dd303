//! Boxes and segments.

use glam::DVec2;

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub least: DVec2,
    pub most: DVec2,
}

impl Bounds {
    /// The smallest box that holds `points`; with none, the origin.
    pub fn of(points: impl IntoIterator<Item = DVec2>) -> Self {
        let mut points = points.into_iter();
        let first = points.next().unwrap_or_default();
        points.fold(Self { least: first, most: first }, |Self { least, most }, point| Self {
            least: least.min(point),
            most: most.max(point),
        })
    }

    pub fn around(centre: DVec2, size: DVec2) -> Self {
        Self { least: centre - size / 2.0, most: centre + size / 2.0 }
    }

    /// Halved first, so that the largest coordinates do not overflow.
    pub fn centre(self) -> DVec2 {
        self.least / 2.0 + self.most / 2.0
    }

    pub fn size(self) -> DVec2 {
        self.most - self.least
    }

    pub fn grown(self, by: f64) -> Self {
        Self { least: self.least - by, most: self.most + by }
    }

    #[inline]
    pub fn contains(self, DVec2 { x, y }: DVec2) -> bool {
        x >= self.least.x && x <= self.most.x && y >= self.least.y && y <= self.most.y
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.least.cmple(other.most).all() && other.least.cmple(self.most).all()
    }

    pub fn distance(self, point: DVec2) -> f64 {
        point.distance(point.max(self.least).min(self.most))
    }

    /// The part of a segment that is inside.
    pub fn clip(self, [from, to]: [DVec2; 2]) -> Option<[DVec2; 2]> {
        let is_beyond = |one: f64, other: f64, least: f64, most: f64| {
            (one < least && other < least) || (one > most && other > most)
        };
        if self.contains(from) && self.contains(to) {
            return Some([from, to]);
        } else if is_beyond(from.x, to.x, self.least.x, self.most.x)
            || is_beyond(from.y, to.y, self.least.y, self.most.y)
        {
            return None;
        }
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in (0..2).filter(|&axis| (to - from)[axis] != 0.0) {
            let [one, other] =
                [self.least, self.most].map(|side| (side - from)[axis] / (to - from)[axis]);
            enters = enters.max(one.min(other));
            leaves = leaves.min(one.max(other));
        }
        (enters <= leaves).then(|| [from.lerp(to, enters), from.lerp(to, leaves)])
    }
}

pub(super) fn distance_to_segment(point: DVec2, [from, to]: [DVec2; 2]) -> f64 {
    let way = to - from;
    let share = (point - from).dot(way) / way.length_squared().max(f64::MIN_POSITIVE);
    point.distance(from + way * share.clamp(0.0, 1.0))
}

/// Whether two segments cross at a point that is an end of neither.
pub(super) fn cross(one: [DVec2; 2], other: [DVec2; 2]) -> bool {
    let parts = |[from, to]: [DVec2; 2], [left, right]: [DVec2; 2]| {
        (to - from).perp_dot(left - from) * (to - from).perp_dot(right - from) < 0.0
    };
    parts(one, other) && parts(other, one)
}

/// Sixteen unit vectors, clockwise on the screen from straight up.
pub(super) fn compass() -> impl Iterator<Item = DVec2> + Clone {
    let turn = DVec2::new(0.923_879_532_511_286_7, 0.382_683_432_365_089_8);
    std::iter::successors(Some(DVec2::NEG_Y), move |&way| Some(turn.rotate(way))).take(16)
}

/// The value that a `share` of `values` lie below.
pub(super) fn quantile(mut values: Vec<f64>, share: f64) -> Option<f64> {
    let rank = (values.len().checked_sub(1)? as f64 * share) as usize;
    Some(*values.select_nth_unstable_by(rank, f64::total_cmp).1)
}
