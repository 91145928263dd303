//! Obstacles closed into rectangles, for the walker of Lima and Santos.

use super::{Layout, MoveTable};
use crate::{Point, Rect, WALL};

/// Grows `block` until nothing blocked touches it, which closes an obstacle into its bounding
/// rectangle and takes in all that this meets. Stops early once a side is past `longest`.
pub(crate) fn enclose(
    mut block: Rect,
    bounds: Rect,
    longest: i32,
    is_blocked: impl Fn(Point) -> bool,
) -> Rect {
    let blocks = |line: Rect| line.intersection(bounds).points().any(&is_blocked);
    loop {
        let before = block;
        while blocks(Rect { top: block.bottom, ..block.grown(1) }) && block.height() <= longest {
            block.bottom += 1;
        }
        while blocks(Rect { left: block.right, ..block.grown(1) }) && block.width() <= longest {
            block.right += 1;
        }
        while blocks(Rect { right: block.left, ..block.grown(1) }) && block.width() <= longest {
            block.left -= 1;
        }
        while blocks(Rect { bottom: block.top, ..block.grown(1) }) && block.height() <= longest {
            block.top -= 1;
        }
        if block == before || block.width().max(block.height()) > longest {
            return block;
        }
    }
}

/// The outermost rectangles of a whole map. No two touch, so the places that they cover say it all.
#[derive(Clone)]
pub(crate) struct Cover {
    layout: Layout,
    /// By node.
    covered: Vec<bool>,
}

impl Cover {
    pub(super) fn new(table: &MoveTable) -> Self {
        let (layout, bounds) = (table.layout, table.layout.bounds());
        let mut cover = Self { layout, covered: vec![false; layout.node_count()] };
        for point in bounds.points() {
            if !table.is_free(point) && !cover.holds(point) {
                let block = enclose(Rect::cell(point), bounds, i32::MAX, |point| {
                    let node = layout.node(point) as usize;
                    cover.covered[node] || table.costs[node] == WALL
                });
                for y in block.top..block.bottom {
                    let first = layout.node(Point::new(block.left, y)) as usize;
                    cover.covered[first..][..block.width() as usize].fill(true);
                }
            }
        }
        cover
    }

    /// `point` is in the map or on its border, which no rectangle covers.
    #[inline]
    pub(crate) fn holds(&self, point: Point) -> bool {
        self.covered[self.layout.node(point) as usize]
    }

    /// The rectangle over a place that is covered.
    pub(crate) fn around(&self, point: Point) -> Rect {
        let reach = |across: i32, down: i32| {
            let ahead = |steps: &i32| {
                self.holds(Point::new(point.x + across * steps, point.y + down * steps))
            };
            (1..i32::MAX).take_while(ahead).count() as i32
        };
        Rect {
            left: point.x - reach(-1, 0),
            top: point.y - reach(0, -1),
            right: point.x + reach(1, 0) + 1,
            bottom: point.y + reach(0, 1) + 1,
        }
    }

    /// The rectangles that overlap `area`, which is in the map.
    pub(crate) fn overlapping(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let is_first = move |&Point { x, y }: &Point| {
            self.holds(Point::new(x, y))
                && (x == area.left || !self.holds(Point::new(x - 1, y)))
                && (y == area.top || !self.holds(Point::new(x, y - 1)))
        };
        area.points().filter(is_first).map(|corner| self.around(corner))
    }
}
