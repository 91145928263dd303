//! Between a graph's own positions, whose y grows upward, and world units.

use glam::{DVec2, dvec2};
use vereda::NamedGraph;

use super::geometry::{Bounds, quantile};
use super::layout::EDGE;

/// Where a graph gives no scale, an edge comes to about an inch in Graphviz's points.
const DEFAULT_UNIT: f64 = 20.0;
/// No node is farther than this from the middle, in world units.
const FARTHEST: f64 = 1e5;
const FLIP: DVec2 = dvec2(1.0, -1.0);

#[derive(Clone, Copy, Debug)]
pub(super) struct Mapping {
    /// A position, and where it is in the world.
    position: DVec2,
    pub place: DVec2,
    /// The length of a world unit among positions.
    unit: f64,
}

impl Mapping {
    pub fn anchored(position: [f64; 2], place: DVec2) -> Self {
        Self { position: position.into(), place, unit: DEFAULT_UNIT }
    }

    /// Makes the median edge [`EDGE`] long. It takes two nodes with different positions.
    pub fn fitted(graph: &NamedGraph) -> Option<Self> {
        let position = |node| graph.position(node).map(DVec2::from);
        let bounds = Bounds::of(graph.nodes().filter_map(position));
        let centre = bounds.centre();
        let radius =
            Some((bounds.most - centre).max_element()).filter(|radius| radius.is_normal())?;
        // Measured in radii, since the square of a length could overflow or vanish.
        let relative = |node| Some((position(node)? - centre) / radius);
        let lengths = graph
            .edges()
            .iter()
            .filter_map(|edge| Some(relative(edge.from)?.distance(relative(edge.to)?)));
        let count = graph.nodes().filter_map(position).count() as f64;
        let even_spacing = 2.0 / (count.sqrt() - 1.0).max(1.0);
        let typical = quantile(lengths.filter(|&length| length > 0.0).collect(), 0.5);
        // Edges that cross the whole graph say nothing about the room that its nodes need.
        let typical = typical.unwrap_or(even_spacing).min(2.0 * even_spacing);
        let unit = radius * (typical / EDGE).max(1.0 / FARTHEST);
        Some(Self { position: centre, place: DVec2::ZERO, unit })
    }

    pub fn to_world(self, position: [f64; 2]) -> DVec2 {
        let offset = (DVec2::from(position) - self.position) / self.unit;
        self.place
            + FLIP * offset.clamp(DVec2::splat(-2.0 * FARTHEST), DVec2::splat(2.0 * FARTHEST))
    }

    pub fn to_position(self, world: DVec2) -> [f64; 2] {
        (self.position + FLIP * (world - self.place) * self.unit)
            .clamp(DVec2::MIN, DVec2::MAX)
            .into()
    }
}
