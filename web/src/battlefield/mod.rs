//! A map seen from above or isometrically, with figures on it. Skirmish and Server check share it.

pub mod figures;
pub mod ground;
mod lens;

pub use lens::{Lens, Projection};
