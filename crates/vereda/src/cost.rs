//! Costs inside a search are integers, so that ties are exact and queues can be bucketed.

/// The dearest route crosses 2²⁴ cells at 9 × [`DIAGONAL`] each, which needs 39 bits.
pub(crate) type Cost = u64;

/// A straight step on plain ground. 3363 / 2378 is within 6 × 10⁻⁸ of √2.
pub(crate) const STRAIGHT: u32 = 2378;
pub(crate) const DIAGONAL: u32 = 3363;

/// A cost in the unit that users see, where a straight step on plain ground is 1.
pub(crate) fn in_cells(cost: impl Into<Cost>) -> f64 {
    cost.into() as f64 / f64::from(STRAIGHT)
}
