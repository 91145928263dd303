//! A grid's layers: one for each set of rules and of levels that has been searched.

use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::tiles::Meshes;
use super::{Layer, Levels};
use crate::{Grid, Moves, Point, Rules, WALL};

/// Eight moves under each corner rule, four moves, and the four layouts of hexes.
const MOVE_RULES: usize = 8;
/// The square units up to this size have a slot of their own.
const USUAL_SIZES: usize = 8;

/// Of the other layers, a grid keeps those used last: this many, with this many cells in all.
const MOST_LAYERS: usize = 32;
const MOST_CELLS: usize = 1 << 26;

#[derive(Default)]
pub(crate) struct Indexes {
    /// `OnceLock` lets threads fill these through `&Grid`, and read them with no lock.
    usual: [[OnceLock<Box<Layer>>; MOVE_RULES]; USUAL_SIZES],
    /// The one used last comes last.
    others: Mutex<Vec<Arc<Layer>>>,
    pub(super) meshes: Mutex<Meshes>,
}

/// A layer that stays alive even if its grid drops it to make room for another.
#[derive(Clone)]
pub(crate) enum LayerRef<'a> {
    Usual(&'a Layer),
    Other(Arc<Layer>),
}

impl Deref for LayerRef<'_> {
    type Target = Layer;

    #[inline]
    fn deref(&self) -> &Layer {
        match self {
            Self::Usual(layer) => layer,
            Self::Other(layer) => layer,
        }
    }
}

impl Clone for Indexes {
    fn clone(&self) -> Self {
        let meshes = self.meshes.lock().unwrap_or_else(PoisonError::into_inner).clone();
        Self {
            usual: self.usual.clone(),
            others: Mutex::new(self.others().clone()),
            meshes: Mutex::new(meshes),
        }
    }
}

impl Indexes {
    fn others(&self) -> MutexGuard<'_, Vec<Arc<Layer>>> {
        self.others.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `kinds` are what the edited cell was, and what it is now.
    pub(crate) fn repair(&mut self, cells: &[u8], edited: Point, kinds: [u8; 2]) {
        let usual =
            self.usual.iter_mut().flatten().filter_map(|slot| slot.get_mut().map(Box::as_mut));
        let others = self.others.get_mut().unwrap_or_else(PoisonError::into_inner);
        for layer in usual.chain(others.iter_mut().map(Arc::make_mut)) {
            layer.repair(cells, edited, kinds);
        }
        if kinds.contains(&WALL) {
            self.meshes.get_mut().unwrap_or_else(PoisonError::into_inner).forget_around(edited);
        }
    }
}

#[inline]
fn move_rule(rules: Rules) -> usize {
    if rules.moves == Moves::Eight { rules.corners as usize } else { rules.moves as usize + 2 }
}

impl Grid {
    /// `rules` have been checked. With no `levels`, each kind is its own.
    #[inline]
    pub(crate) fn layer(&self, rules: Rules, levels: Option<&Levels>) -> LayerRef<'_> {
        match self.indexes.usual.get(usize::from(rules.size) - 1) {
            Some(slots) if levels.is_none() && !rules.is_round() => LayerRef::Usual(
                slots[move_rule(rules)].get_or_init(|| Box::new(Layer::new(self, rules, None))),
            ),
            _ => LayerRef::Other(self.other_layer(rules, levels)),
        }
    }

    #[inline(never)]
    fn other_layer(&self, rules: Rules, levels: Option<&Levels>) -> Arc<Layer> {
        let shape = |rules: Rules| (move_rule(rules), rules.size, rules.clearance());
        let mut layers = self.indexes.others();
        let known = layers.iter().rposition(|layer| {
            shape(layer.table.rules) == shape(rules) && layer.table.levels.as_deref() == levels
        });
        let layer = if let Some(place) = known {
            layers.remove(place)
        } else {
            if layers.len() >= MOST_LAYERS.min(MOST_CELLS / self.cells().len()) {
                layers.remove(0);
            }
            Arc::new(Layer::new(self, rules, levels))
        };
        layers.push(Arc::clone(&layer));
        layer
    }
}
