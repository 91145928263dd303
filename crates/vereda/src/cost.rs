//! Costs inside a search. A grid's are integers, so that ties are exact and queues can be bucketed.
//! Any other space's are floating-point numbers.

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitOr, Not, Sub};

use crate::search::frontier::{Buckets, Calendar, Frontier, WideBuckets};

/// Under plain rules the costliest route crosses 2²⁴ cells at 18 × [`DIAGONAL`] each, which needs 40 bits.
pub(crate) type Cost = u64;

/// A straight step on plain ground. 3363 / 2378 is within 6 × 10⁻⁸ of √2.
pub(crate) const STRAIGHT: u32 = 2378;
pub(crate) const DIAGONAL: u32 = 3363;

/// A cost in the unit that users see, where a straight step on plain ground is 1.
pub(crate) fn in_cells(cost: impl Into<Cost>) -> f64 {
    cost.into() as f64 / f64::from(STRAIGHT)
}

/// A kind of cost. It is never negative, and sorts as its bits do.
pub(crate) trait Number:
    Copy + Ord + Default + Debug + Add<Output = Self> + 'static
{
    /// How many of its bits can be set.
    const BITS: u32;
    const IS_REAL: bool;

    type Estimate: Copy + Default + Into<Self>;
    /// Holds a cost, and above it a closed bit and a search's number.
    type Mark: Word;
    /// The fastest queues for a search whose f never falls: by short edges, and by any.
    type Buckets: Frontier<Self> + Clone + Default + Debug;
    type WideBuckets: Frontier<Self> + Clone + Default + Debug;

    fn bits(self) -> u64;
    fn from_bits(bits: u64) -> Self;
    /// This cost plus `weight` times an estimate.
    fn weighted(self, estimate: Self::Estimate, weight: f64) -> Self;
    fn times(self, count: u32) -> Self;
    /// Keeps its order, but for neighbours that become equal, in a tie-breaker's 32 bits.
    fn coarse(self) -> u32;
}

/// An unsigned integer of at least 64 bits.
pub(crate) trait Word:
    Copy
    + Ord
    + Default
    + Debug
    + From<u64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
{
    fn low_bits(self) -> u64;
}

impl Word for u64 {
    #[inline(always)]
    fn low_bits(self) -> u64 {
        self
    }
}

impl Word for u128 {
    #[inline(always)]
    fn low_bits(self) -> u64 {
        self as u64
    }
}

impl Number for Cost {
    const BITS: u32 = 42;
    const IS_REAL: bool = false;

    type Estimate = u32;
    type Mark = u64;
    type Buckets = Buckets;
    type WideBuckets = WideBuckets;

    #[inline(always)]
    fn bits(self) -> u64 {
        self
    }

    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        bits
    }

    #[inline(always)]
    fn weighted(self, estimate: u32, weight: f64) -> Self {
        self.saturating_add((f64::from(estimate) * weight) as Self)
    }

    fn times(self, count: u32) -> Self {
        self * Self::from(count)
    }

    /// An estimate's fits 28 bits.
    #[inline(always)]
    fn coarse(self) -> u32 {
        (self >> 3) as u32
    }
}

/// The bits of an `f64` that is neither negative nor NaN.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Real(u64);

impl Real {
    #[inline(always)]
    pub(crate) fn new(number: f64) -> Self {
        Self(number.abs().to_bits())
    }

    #[inline(always)]
    pub(crate) fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl Add for Real {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self((self.get() + other.get()).to_bits())
    }
}

impl Number for Real {
    const BITS: u32 = 63;
    const IS_REAL: bool = true;

    type Estimate = Self;
    type Mark = u128;
    type Buckets = Calendar;
    type WideBuckets = Calendar;

    #[inline(always)]
    fn bits(self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    #[inline(always)]
    fn weighted(self, estimate: Self, weight: f64) -> Self {
        self + Self::new(estimate.get() * weight)
    }

    fn times(self, count: u32) -> Self {
        Self::new(self.get() * f64::from(count))
    }

    #[inline(always)]
    fn coarse(self) -> u32 {
        (self.0 >> 31) as u32
    }
}
