//! What a grid derives from its cells: built on first use, repaired on every edit.

mod hierarchy;
mod layout;
mod move_table;
mod regions;

use std::sync::OnceLock;

pub use hierarchy::Clusters;
pub(crate) use hierarchy::Edge;
use hierarchy::Hierarchy;
pub(crate) use layout::{DIRECTIONS, LENGTHS, Layout, NodeId, directions_in};
pub(crate) use move_table::MoveTable;
pub(crate) use regions::far_apart;

use crate::{Grid, Moves, Options, Point, Rules};

/// Four moves, and eight under each corner rule.
const MOVE_RULES: usize = 4;

/// One slot for each distinct set of rules. `OnceLock` lets threads fill them through `&Grid`.
#[derive(Clone, Default)]
pub(crate) struct Indexes([[OnceLock<Box<Layer>>; MOVE_RULES]; Rules::MAX_SIZE as usize]);

impl Indexes {
    pub(crate) fn repair(&mut self, cells: &[u8], edited: Point) {
        for layer in self.0.iter_mut().flatten().filter_map(OnceLock::get_mut) {
            let changed = layer.table.repair(cells, edited);
            for hierarchy in layer.hierarchies.iter_mut().filter_map(OnceLock::get_mut) {
                hierarchy.forget_around(changed);
            }
        }
    }
}

/// The indexes for one set of rules.
#[derive(Clone)]
pub(crate) struct Layer {
    pub(crate) table: MoveTable,
    /// By cluster side.
    hierarchies: Vec<OnceLock<Hierarchy>>,
}

impl Layer {
    /// `side` has been checked.
    pub(crate) fn clusters(&self, side: u32) -> Clusters<'_> {
        let hierarchy = self.hierarchies[side as usize]
            .get_or_init(|| Hierarchy::new(self.table.layout.bounds(), side as i32));
        Clusters::new(hierarchy, &self.table)
    }
}

impl Grid {
    /// `rules` have been checked.
    pub(crate) fn layer(&self, rules: Rules) -> &Layer {
        let moves = match rules.moves {
            Moves::Four => 0,
            Moves::Eight => 1 + rules.corners as usize,
        };
        self.indexes.0[usize::from(rules.size) - 1][moves].get_or_init(|| {
            Box::new(Layer {
                table: MoveTable::new(self, rules),
                hierarchies: vec![OnceLock::new(); *Options::CLUSTER_SIZES.end() as usize + 1],
            })
        })
    }
}
