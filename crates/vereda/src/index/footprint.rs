//! The cells that a unit needs free, and so the places that a wall rules out.

use crate::{Point, Rect, Rules};

/// Places side by side in one row, relative to a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Span {
    down: i32,
    left: i32,
    right: i32,
}

/// The places that lie within a round unit's radius of a cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Disc {
    /// For a cell that is not shoved, and for one that is.
    spans: [Vec<Span>; 2],
}

impl Disc {
    /// Empty unless the unit is round.
    pub(crate) fn new(rules: Rules) -> Self {
        let mut disc = Self::default();
        for centre in [Point::new(0, 0), Point::new(1, 1)].into_iter().filter(|_| rules.is_round())
        {
            let spans = &mut disc.spans[usize::from(rules.moves.shoves(centre))];
            spans.clear();
            for cell in rules.cells_in_radius(centre) {
                let (down, across) = (cell.y - centre.y, cell.x - centre.x);
                match spans.last_mut() {
                    Some(span) if (span.down, span.right) == (down, across) => span.right += 1,
                    _ => spans.push(Span { down, left: across, right: across + 1 }),
                }
            }
        }
        disc
    }

    /// As blocks of one row each, which may reach past the map.
    pub(crate) fn around(&self, cell: Point, rules: Rules) -> impl Iterator<Item = Rect> {
        self.spans[usize::from(rules.moves.shoves(cell))].iter().map(move |span| {
            Rect::new(Point::new(cell.x + span.left, cell.y + span.down), span.right - span.left, 1)
        })
    }
}

impl Rules {
    /// How many rows or columns the radius spans on each side.
    pub(crate) fn reach(self) -> i32 {
        let lines_per_length = if self.moves.is_hex() { 1.155 } else { 1.0 };
        if self.is_round() { (self.radius * lines_per_length) as i32 + 1 } else { 0 }
    }

    /// A wall is too near a round unit if their [`span_squared`](crate::Moves::span_squared) is less.
    pub(crate) fn clearance(self) -> u64 {
        // The margin lets a radius of √2, as a computer holds it, pass a wall that is √2 away.
        if self.is_round() { (4.0 * self.radius * self.radius - 1e-9).ceil() as u64 } else { 0 }
    }

    /// The cells whose centres are nearer than the radius to that of `centre`, row by row.
    pub(crate) fn cells_in_radius(self, centre: Point) -> impl Iterator<Item = Point> {
        let (block, clearance) = (Rect::cell(centre).grown(self.reach()), self.clearance());
        block.points().filter(move |&cell| self.moves.span_squared(centre, cell) < clearance)
    }

    /// The cells that a unit covers at `place`, whatever its radius.
    pub(crate) fn square_at(self, place: Point) -> Rect {
        Rect::new(place, self.size.into(), self.size.into())
    }

    /// The places whose square covers `cell`.
    pub(crate) fn squares_over(self, cell: Point) -> Rect {
        let back = i32::from(self.size) - 1;
        self.square_at(Point::new(cell.x - back, cell.y - back))
    }

    /// Holds every place that `cell` has any bearing on.
    pub(crate) fn places_covering(self, cell: Point) -> Rect {
        self.squares_over(cell).union(Rect::cell(cell).grown(self.reach()))
    }
}
