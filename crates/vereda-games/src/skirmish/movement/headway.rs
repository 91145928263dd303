//! Notices a unit that walks and gets nowhere, whether it stands, shuffles or goes in circles.

use glam::DVec2;

/// Getting this far from the last mark is headway, which makes up for this much wasted walking.
const STRIDE: f64 = 0.5;
const RELIEF: f64 = 1.5;
/// Between these two amounts of waste, in cells, a unit goes from solid to slipping past friends.
const SQUEEZE: [f64; 2] = [1.5, 7.0];
/// With this much, it is a wall that holds it up.
const LOST: f64 = 10.0;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::skirmish) struct Headway {
    mark: DVec2,
    waste: f64,
}

impl Headway {
    /// After a tick in which the unit meant to go `distance`.
    pub(super) fn note(&mut self, at: DVec2, distance: f64) {
        self.waste = (self.waste + distance).min(LOST);
        if at.distance_squared(self.mark) > STRIDE * STRIDE {
            (self.mark, self.waste) = (at, (self.waste - RELIEF).max(0.0));
        }
    }

    /// From 1 down to 0, as it gets more stuck.
    pub(super) fn firmness(&self) -> f64 {
        let [begins, ends] = SQUEEZE;
        ((ends - self.waste) / (ends - begins)).clamp(0.0, 1.0)
    }

    pub fn is_stuck(&self) -> bool {
        self.waste > SQUEEZE[0]
    }

    /// Whether it should stop trusting its way. It then has a while to try another.
    pub(super) fn gives_up(&mut self) -> bool {
        let is_lost = self.waste >= LOST;
        self.waste = if is_lost { SQUEEZE[1] } else { self.waste };
        is_lost
    }
}
