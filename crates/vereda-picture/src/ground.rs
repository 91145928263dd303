//! The colours of the kinds of ground.

use vereda::{MAX_COST, WALL};
use vereda_formats::Scene;

use crate::{Colour, Palette};

/// A scene's ground, as the unit of one pane sees it.
///
/// A kind that has a name has a colour of its own. Any other is shaded by its cost. Ground that the
/// unit cannot enter is drawn most of the way toward a wall.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    scene: &'a Scene,
    pane: usize,
    palette: &'a Palette,
    /// The highest cost on the map, and no lower than [`MAX_COST`].
    highest: f64,
}

impl<'a> Ground<'a> {
    /// The ground of a pane.
    pub fn new(scene: &'a Scene, pane: usize, palette: &'a Palette) -> Self {
        let costs = scene.grid.kinds().map(|kind| scene.cost(pane, kind));
        let highest = costs.filter(|cost| cost.is_finite()).fold(MAX_COST.into(), f64::max);
        Self { scene, pane, palette, highest }
    }

    /// What a kind costs the unit.
    pub fn cost(&self, kind: u8) -> f64 {
        self.scene.cost(self.pane, kind)
    }

    /// How costly a kind is beside the others: 0 for plain ground or cheaper, and 1 for the costliest.
    pub(crate) fn costliness(&self, kind: u8) -> f64 {
        match self.cost(kind) {
            ..=1.0 => 0.0,
            cost if self.highest <= MAX_COST.into() => (cost / self.highest).min(1.0),
            // Beside a very costly kind, the others would all look plain.
            cost => (cost / self.highest).sqrt().min(1.0),
        }
    }

    /// The colour of a cell of this kind that no search has reached.
    pub fn colour(&self, kind: u8) -> Colour {
        let (palette, cost) = (self.palette, self.cost(kind));
        let colour = match self.scene.kind_name(kind) {
            _ if kind == WALL => return palette.wall,
            Some(_) if kind > 1 => palette.named[usize::from(kind - 2) % palette.named.len()],
            _ if cost < 1.0 => palette.ground.mix(palette.start, 0.12 + 0.2 * (1.0 - cost)),
            _ if cost.is_finite() => palette.costly(self.costliness(kind)),
            _ => palette.ground,
        };
        if cost.is_finite() { colour } else { colour.mix(palette.wall, 0.55) }
    }

    /// The share of its colour that a kind keeps under a search's shading.
    pub(crate) fn show_through(&self, kind: u8) -> f64 {
        match self.costliness(kind) {
            _ if kind > 1 && self.scene.kind_name(kind).is_some() => 0.45,
            0.0 if self.cost(kind) < 1.0 => 0.4,
            0.0 => 0.0,
            costliness => 0.2 + 0.36 * costliness,
        }
    }
}
