//! Pulls a path straight, wherever a segment is legal and costs no more than what it replaces.

use crate::Point;

/// What the segment between two places costs, if it is legal.
pub(crate) type Segment<'a> = &'a dyn Fn(Point, Point) -> Option<f64>;

/// Sums of square roots that are equal may differ by this share of their size.
const ROUNDING: f64 = 1e-12;

/// The cost of a path of cells or of turning points, unless it breaks a rule.
pub(crate) fn cost(segment: Segment, path: &[Point]) -> Option<f64> {
    path.windows(2).try_fold(0.0, |sum, pair| Some(sum + segment(pair[0], pair[1])?))
}

/// Leaves only the turning points of a legal path, and returns its new cost.
pub(crate) fn smooth(segment: Segment, path: &mut Vec<Point>) -> Option<f64> {
    loop {
        let before = path.len();
        let (mut anchor, mut kept) = (0, before.min(1));
        while anchor + 1 < before {
            anchor += reach(segment, &path[anchor..]);
            path[kept] = path[anchor];
            kept += 1;
        }
        path.truncate(kept);
        if kept == before {
            return cost(segment, path);
        }
    }
}

/// How many of the path's segments one segment from its first point can replace. The reach doubles
/// until it fails and is then halved in on, so a long straight path takes time n log n, not n².
fn reach(segment: Segment, path: &[Point]) -> usize {
    let replaces = |count: usize| {
        let direct = segment(path[0], path[count]);
        direct.is_some_and(|direct| {
            cost(segment, &path[..=count]).is_some_and(|old| direct <= old * (1.0 + ROUNDING))
        })
    };
    let (mut good, mut bad) = (1, path.len());
    while good + 1 < bad {
        let next = if bad == path.len() { (good * 2).min(bad - 1) } else { good.midpoint(bad) };
        if replaces(next) { good = next } else { bad = next }
    }
    good
}
