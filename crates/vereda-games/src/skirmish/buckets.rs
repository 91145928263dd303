//! The spatial grid that finds a unit's neighbours.

use glam::DVec2;

use super::Id;

/// Units sorted into squares. The squares wrap round, so its size follows the units, not the map.
#[derive(Clone, Debug, Default)]
pub(super) struct Buckets {
    /// Squares to a cell.
    fineness: f64,
    /// A power of two.
    side: usize,
    /// Where each square's entries begin, and the last one's end.
    starts: Vec<u32>,
    entries: Vec<(DVec2, Id)>,
}

impl Buckets {
    /// Sorts `units` into squares `width` wide, by counting.
    pub(super) fn fill(&mut self, width: f64, units: impl Iterator<Item = (DVec2, Id)> + Clone) {
        let count = units.clone().count();
        self.fineness = width.recip();
        self.side = ((count.isqrt() as f64 * 3.0 / width) as usize).max(32).next_power_of_two();
        self.starts.clear();
        self.starts.resize(self.side * self.side + 2, 0);
        for (at, _) in units.clone() {
            let square = self.square(at);
            self.starts[square + 2] += 1;
        }
        let mut sum = 0;
        for start in &mut self.starts {
            sum += *start;
            *start = sum;
        }
        self.entries.resize(count, (DVec2::ZERO, 0));
        for entry in units {
            let next = self.square(entry.0) + 1;
            self.entries[self.starts[next] as usize] = entry;
            self.starts[next] += 1;
        }
    }

    fn square(&self, at: DVec2) -> usize {
        let [x, y] = self.coordinates(at).map(|coordinate| coordinate & (self.side - 1));
        y * self.side + x
    }

    fn coordinates(&self, at: DVec2) -> [usize; 2] {
        (at * self.fineness).to_array().map(|coordinate| coordinate as u32 as usize)
    }

    /// Visits each unit within `reach` of `at`, with the way from `at` to it. `reach` is less than
    /// 15 squares.
    #[inline]
    pub(super) fn visit(&self, at: DVec2, reach: f64, mut visit: impl FnMut(Id, DVec2)) {
        if self.entries.is_empty() {
            return;
        }
        let ([left, top], [right, bottom]) =
            (self.coordinates(at - reach), self.coordinates(at + reach));
        let (first, last) = (left & (self.side - 1), right & (self.side - 1));
        let spans =
            if first <= last { &[(first, last)][..] } else { &[(first, self.side - 1), (0, last)] };
        for row in (top..=bottom).map(|row| (row & (self.side - 1)) * self.side) {
            for &(first, last) in spans {
                let entries =
                    self.starts[row + first] as usize..self.starts[row + last + 1] as usize;
                for &(other, id) in &self.entries[entries] {
                    if at.distance_squared(other) <= reach * reach {
                        visit(id, other - at);
                    }
                }
            }
        }
    }
}
