//! What every algorithm on a mesh is lent for one call.

use super::cones::Ends;
use super::frontier::Calendar;
use super::nodes::Nodes;
use crate::algorithms::MeshMemory;
use crate::cost::Real;
use crate::{Mesh, Vec2};

/// Some steps of a search on a mesh. An algorithm that finds a path writes it to `path`.
pub(crate) struct MeshContext<'a> {
    pub(crate) mesh: &'a Mesh,
    pub(crate) ends: &'a Ends,
    /// Whether these are the first steps.
    pub(crate) is_fresh: bool,
    /// How many it may still take.
    pub(crate) steps: &'a mut u64,
    /// Every algorithm counts its expansions here.
    pub(crate) nodes: &'a mut Nodes<Real>,
    pub(crate) frontier: &'a mut Calendar,
    pub(crate) own: &'a mut MeshMemory,
    pub(crate) path: &'a mut Vec<Vec2>,
}

/// Whether a route is shorter than a known one by more than rounding. Corners that are in line would
/// otherwise go on bettering each other.
#[inline]
pub(crate) fn is_shorter(cost: f64, known: f64) -> bool {
    cost < known * (1.0 - 1e-13)
}
