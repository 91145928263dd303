//! From an order to a velocity. An order makes `battalion`s; the `planner` finds each a route or a
//! flow field, and `places`; `travel` picks the point that a unit heads for on its `track`; and
//! `steering` gets it there among the others.

mod battalion;
mod headway;
mod places;
mod planner;
mod steering;
mod track;
mod travel;

pub use battalion::Battalion;
pub(super) use places::Places;
pub(super) use planner::Planner;
pub use steering::Forces;
pub(super) use travel::Trip;
