//! Reads the costs that a search reports as bits.

use crate::Options;
use crate::cost::{Cost, Number, Real};
use crate::index::NodeId;
use crate::search::frontier::{Key, Order};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Unit {
    /// A grid's integers, in which a cost of 1 is this.
    Cells(f64),
    /// Floating-point numbers, in which a cost of 1 is this.
    Real(f64),
}

/// A node on the frontier, with all that decides its turn.
pub(super) struct Queued {
    pub(super) node: NodeId,
    pub(super) cost: u64,
    pub(super) estimate: u64,
    pub(super) step: u32,
    /// How many nodes were queued before it.
    pub(super) count: u32,
    /// Its name's place in the order of names.
    pub(super) rank: u32,
}

impl Unit {
    /// As users see it.
    pub(super) fn value(self, bits: u64) -> f64 {
        match self {
            Self::Cells(one) => bits as f64 / one,
            Self::Real(one) => Real::from_bits(bits).get() / one,
        }
    }

    /// The figure that the frontier is sorted by.
    pub(super) fn priority(self, order: Order, cost: u64, estimate: u64) -> f64 {
        self.value(match self {
            Self::Cells(_) => order.priority::<Cost>(cost, estimate as u32),
            Self::Real(_) => {
                order.priority(Real::from_bits(cost), Real::from_bits(estimate)).bits()
            }
        })
    }

    /// Sorts open nodes as the search's queue does, lowest first.
    pub(super) fn turn(self, options: &Options, order: Order, queued: &Queued) -> (u32, Key) {
        fn key<C: Number>(
            options: &Options,
            order: Order,
            queued: &Queued,
            (cost, estimate): (C, C::Estimate),
        ) -> Key {
            let tie = order
                .tie(options.ties, queued.node, (cost, estimate), queued.count, || queued.rank);
            order.key(
                if options.searches_paths() { queued.count } else { queued.node },
                cost,
                estimate,
                tie,
            )
        }
        let Queued { cost, estimate, step, .. } = *queued;
        let key = match self {
            Self::Cells(_) => key::<Cost>(options, order, queued, (cost, estimate as u32)),
            Self::Real(_) => {
                key(options, order, queued, (Real::from_bits(cost), Real::from_bits(estimate)))
            }
        };
        (order.age(step), key)
    }
}
