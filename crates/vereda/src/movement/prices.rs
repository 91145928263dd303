//! Any costs as a search's integers.
//!
//! The cheapest step is at least 11,890 of them, so rounding moves no step by more than 0.005%.
//! Costs with few digits are not rounded at all, so that their ties are exact.

use crate::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::index::is_slanted;
use crate::{Portal, Rules};

/// The cheapest step is this many times [`STRAIGHT`]: at least, usually, and at most where that spares
/// a rounding. A finer scale spreads the frontier over more buckets, which is slower.
const LEAST_SCALE: f64 = 5.0;
const USUAL_SCALE: f64 = 8.0;
const FINEST_SCALE: f64 = 32.0;
/// The costliest step is at most this many times, so that a route over every cell fits 62 bits.
const MOST_SCALE: f64 = 5e7;

/// With costlier steps, a ring of buckets would go round too often to beat a heap.
const MOST_FOR_BUCKETS: Cost = 1 << 26;

/// The greatest number of thousandths of which every cost is a multiple, if there is one.
pub(super) fn common_divisor(costs: impl Iterator<Item = f64>) -> Option<f64> {
    let mut divisor = 0;
    for cost in costs {
        let mut thousandths = (cost * 1000.0 + 0.5) as u32;
        if (f64::from(thousandths) - cost * 1000.0).abs() > 1e-6 {
            return None;
        }
        while thousandths != 0 {
            (divisor, thousandths) = (thousandths, divisor % thousandths);
        }
    }
    Some(if divisor == 0 { 1.0 } else { f64::from(divisor) / 1000.0 })
}

#[derive(Clone, Debug)]
pub(crate) struct Prices {
    /// By level: its true cost.
    pub(super) costs: [f64; 256],
    /// A step along a row or column, and any other step: by the level that it enters.
    steps: [[Cost; 256]; 2],
    /// By direction: a step into level 1.
    pub(super) uniform: [Cost; 8],
    /// Those two steps on the cheapest ground. In a search that counts moves, it is for plain ground.
    pub(crate) cheapest: [Cost; 2],
    /// What a cost of 1 is inside the search.
    pub(crate) one: f64,
    costliest: Cost,
    counts_moves: bool,
}

impl Default for Prices {
    fn default() -> Self {
        Self {
            costs: [0.0; _],
            steps: [[0; _]; 2],
            uniform: [0; _],
            cheapest: [0; 2],
            one: 1.0,
            costliest: 0,
            counts_moves: false,
        }
    }
}

impl Prices {
    /// `ground` has each level that the map may have, with its cost.
    pub(super) fn set(
        &mut self,
        ground: &[(u8, f64)],
        portals: &[Portal],
        rules: Rules,
        counts_moves: bool,
    ) {
        let of_ground = || ground.iter().map(|&(_, cost)| cost);
        let all = || of_ground().chain(portals.iter().map(|portal| portal.cost));
        let cheapest = of_ground().reduce(f64::min).unwrap_or(1.0);
        let (least, most) = all()
            .fold((cheapest, cheapest), |(least, most), cost| (cost.min(least), cost.max(most)));
        let [scale, finest] = [USUAL_SCALE, FINEST_SCALE].map(|scale| {
            (scale * least / cheapest).min(MOST_SCALE * least / most).max(LEAST_SCALE) as u32
        });
        let multiple = common_divisor(all()).map(|divisor| (least / divisor + 0.5) as u32);
        let exact = multiple
            .filter(|&multiple| multiple <= finest)
            .map(|multiple| (scale / multiple).max(1) * multiple);
        self.counts_moves = counts_moves;
        self.one = f64::from(STRAIGHT)
            * if counts_moves { USUAL_SCALE } else { f64::from(exact.unwrap_or(scale)) / least };
        let slant = match rules.slanted_length() {
            std::f64::consts::SQRT_2 => f64::from(DIAGONAL) / f64::from(STRAIGHT),
            length => length,
        };
        for &(level, cost) in ground {
            self.costs[usize::from(level)] = cost;
            self.steps[0][usize::from(level)] = self.of(cost);
            self.steps[1][usize::from(level)] = self.of(cost * slant);
        }
        self.uniform = std::array::from_fn(|way| self.step(way, 1));
        let cheapest = if counts_moves { 1.0 } else { cheapest };
        self.cheapest = [cheapest, cheapest * slant].map(|cost| (cost * self.one + 0.5) as Cost);
        self.costliest = self.of(most * slant);
    }

    /// What a step in a direction adds to g, on entering a place of this level.
    #[inline(always)]
    pub(super) fn step(&self, direction: usize, level: u8) -> Cost {
        self.steps[usize::from(is_slanted(direction))][usize::from(level)]
    }

    /// What a move of this cost adds to g.
    #[inline]
    pub(crate) fn of(&self, cost: f64) -> Cost {
        (if self.counts_moves { self.one } else { cost * self.one + 0.5 }) as Cost
    }

    /// How many bits the costliest route may need.
    pub(crate) fn route_bits(&self) -> u32 {
        self.costliest.max(1).ilog2() + 1 + crate::MAX_CELLS.ilog2()
    }

    pub(crate) fn suit_buckets(&self) -> bool {
        self.costliest <= MOST_FOR_BUCKETS
    }
}
