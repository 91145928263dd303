//! Where a unit can stand.

use crate::{End, Error, Filtered, Moves, Point, Rect, Rules, WALL};

impl Filtered<'_> {
    #[inline]
    fn is_ground(self, cell: Point) -> bool {
        let Self { grid, filter } = self;
        grid.get(cell).is_some_and(|kind| {
            let is_own_cost = filter.costs.is_empty() && grid.costs.is_empty();
            kind != WALL
                && (is_own_cost
                    || filter.costs.get(kind).unwrap_or_else(|| grid.cost(kind)).is_finite())
        })
    }

    /// Checks that the unit fits at one end of a route, whether or not that is avoided.
    ///
    /// # Errors
    /// The error names the end, and whether it is outside the map, on a wall or too tight.
    #[inline]
    pub fn check_end(self, end: End, point: Point, rules: Rules) -> Result<(), Error> {
        self.grid.check_inside(end, point)?;
        if !self.is_ground(point) {
            Err(Error::EndOnWall { end, point })
        } else if rules.size > 1 || rules.is_round() {
            self.check_room(end, point, rules)
        } else {
            Ok(())
        }
    }

    fn check_room(self, end: End, point: Point, rules: Rules) -> Result<(), Error> {
        rules.check()?;
        if !rules.square_at(point).points().all(|cell| self.is_ground(cell)) {
            Err(Error::EndTooTight { end, point, size: rules.size })
        } else if rules.cells_in_radius(point).all(|cell| self.is_ground(cell)) {
            Ok(())
        } else {
            Err(Error::EndTooNarrow { end, point, radius: rules.radius })
        }
    }
}

impl crate::Grid {
    #[inline]
    pub(crate) fn check_inside(&self, end: End, point: Point) -> Result<(), Error> {
        let outside = || Error::EndOutside { end, point, width: self.width, height: self.height() };
        self.get(point).map(|_| ()).ok_or_else(outside)
    }
}

/// Lists, row by row, the cells for which `is_wanted` holds that lie nearest any of `targets` in a
/// straight line. It lists none if it would have to look more than `farthest` cells away.
pub(crate) fn nearest_places(
    bounds: Rect,
    moves: Moves,
    targets: &[Point],
    farthest: i32,
    is_wanted: &dyn Fn(Point) -> bool,
    nearest: &mut Vec<Point>,
) {
    let mut reach = 0;
    while reach <= farthest {
        // No cell outside the areas looked at can be as near as this.
        let (mut least, mut outside) = (u64::MAX, u64::MAX);
        nearest.clear();
        for &target in targets {
            let inside = Point::new(
                target.x.clamp(0, bounds.right - 1),
                target.y.clamp(0, bounds.bottom - 1),
            );
            let area = Rect::cell(inside).grown(reach).intersection(bounds);
            for place in area.points() {
                let span = moves.span_squared(place, target);
                if span <= least && is_wanted(place) {
                    if span < std::mem::replace(&mut least, span) {
                        nearest.clear();
                    }
                    nearest.push(place);
                }
            }
            if area != bounds {
                let beyond = (reach as u64).pow(2) * if moves.is_hex() { 3 } else { 4 } + 1;
                outside = outside.min(moves.span_squared(inside, target).saturating_add(beyond));
            }
        }
        if least < outside || outside == u64::MAX {
            return;
        }
        reach = reach * 2 + 1;
    }
    nearest.clear();
}
