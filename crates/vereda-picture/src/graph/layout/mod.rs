//! Places for nodes that have no positions.
//!
//! It uses only arithmetic, square roots and seeded random numbers, which are the same everywhere.

mod component;
mod insertion;
mod lattice;
mod stress;
pub(super) mod tidy;

use component::Component;
use glam::{DVec2, dvec2};
pub(super) use insertion::complete;
use vereda::{NamedGraph, Random};

use super::geometry::Bounds;

/// The length of a typical edge, in world units.
pub(super) const EDGE: f64 = 4.0;
/// A tree that would be wider than this in rows is spread out like any other graph.
const WIDEST_TREE: f64 = 20.0 * EDGE;
/// The width of the whole over its height, as on most screens.
const ASPECT: f64 = 1.5;

/// A place for every node, whatever its position.
pub(super) fn arrange(graph: &NamedGraph) -> Vec<DVec2> {
    let mut components = Component::all(graph);
    components.sort_by_key(|component| std::cmp::Reverse(component.nodes.len()));
    // The time for trying several layouts is shared between the components that can use it.
    let rivals = components.iter().filter(|component| component.nodes.len() > 2).count();
    let layouts: Vec<_> = components.iter().map(|component| lay_out(component, rivals)).collect();
    let mut places = vec![DVec2::ZERO; graph.nodes().len()];
    for ((component, layout), shift) in components.iter().zip(&layouts).zip(pack(&layouts)) {
        for (&node, &place) in component.nodes.iter().zip(layout) {
            places[node as usize] = place + shift;
        }
    }
    places
}

fn lay_out(component: &Component, rivals: usize) -> Vec<DVec2> {
    let mut random = Random::new(1);
    in_rows(component)
        .or_else(|| lattice::best(component, rivals, &mut random))
        .unwrap_or_else(|| stress::spread(component, &mut random))
}

/// A tree from its root downward, or a chain from left to right.
fn in_rows(component: &Component) -> Option<Vec<DVec2>> {
    let (order, parents) = component.as_tree()?;
    let spots = tidy::layout(&parents, &vec![0.9 * EDGE; order.len()]);
    let mut places = vec![DVec2::ZERO; order.len()];
    let is_chain = spots.last()?.depth + 1 == spots.len();
    for (&node, spot) in order.iter().zip(&spots) {
        let place = dvec2(spot.x, spot.depth as f64 * 1.1 * EDGE);
        places[node as usize] = if is_chain { dvec2(place.y, place.x) } else { place };
    }
    let size = Bounds::of(places.iter().copied()).size();
    // Rows are set farther apart in a wide tree, whose edges would otherwise lie almost flat.
    let stretch = if is_chain { 1.0 } else { (size.x / size.y / 2.2).clamp(1.0, 3.0) };
    let fits =
        size.x <= WIDEST_TREE / if is_chain { 2.5 } else { 1.0 } && size.y <= size.x + 4.0 * EDGE;
    fits.then(|| places.iter().map(|&place| place * dvec2(1.0, stretch)).collect())
}

/// How far to move each layout, to set them side by side in shelves.
fn pack(layouts: &[Vec<DVec2>]) -> Vec<DVec2> {
    let boxes: Vec<_> =
        layouts.iter().map(|places| Bounds::of(places.iter().copied()).grown(EDGE / 2.0)).collect();
    let area: f64 = boxes.iter().map(|bounds| bounds.size().element_product()).sum();
    let width = boxes.iter().map(|bounds| bounds.size().x).fold((area * ASPECT).sqrt(), f64::max);
    let (mut corner, mut bottom) = (DVec2::ZERO, 0.0_f64);
    let shelve = |bounds: &Bounds| {
        if corner.x > 0.0 && corner.x + bounds.size().x / 2.0 > width {
            corner = dvec2(0.0, bottom);
        }
        let shift = corner - bounds.least;
        corner.x += bounds.size().x;
        bottom = bottom.max(corner.y + bounds.size().y);
        shift
    };
    boxes.iter().map(shelve).collect()
}
