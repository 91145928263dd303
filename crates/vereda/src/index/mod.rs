//! What a grid derives from its cells: built on first use, repaired on every edit.

mod arrival;
mod cover;
mod hierarchy;
mod jump_bits;
mod jump_table;
mod layout;
mod lines;
mod move_table;
mod regions;

use std::sync::OnceLock;

pub(crate) use arrival::Arrival;
pub(crate) use cover::{Cover, enclose};
pub use hierarchy::Clusters;
pub(crate) use hierarchy::Field;
use hierarchy::Hierarchy;
pub(crate) use jump_bits::{JumpBits, PAUSE, Scan};
pub(crate) use jump_table::JumpTable;
pub(crate) use layout::{
    DIRECTIONS, LENGTHS, Layout, NodeId, STRAIGHTS, direction_of, directions_in, heading,
};
pub(crate) use lines::{Bend, extend_line};
pub(crate) use move_table::MoveTable;
pub(crate) use regions::Regions;

use crate::{Grid, Moves, Options, Point, Rules};

/// Four moves, and eight under each corner rule.
const MOVE_RULES: usize = 4;

/// A priced way to another node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Edge {
    pub(crate) to: NodeId,
    pub(crate) cost: u32,
}

/// One slot for each distinct set of rules. `OnceLock` lets threads fill them through `&Grid`.
#[derive(Clone, Default)]
pub(crate) struct Indexes([[OnceLock<Box<Layer>>; MOVE_RULES]; Rules::MAX_SIZE as usize]);

impl Indexes {
    /// `walls_changed` says whether the edit made or removed a wall, or only changed a cost.
    pub(crate) fn repair(&mut self, cells: &[u8], edited: Point, walls_changed: bool) {
        for layer in self.0.iter_mut().flatten().filter_map(OnceLock::get_mut) {
            let changed = layer.table.repair(cells, edited);
            for hierarchy in layer.hierarchies.iter_mut().filter_map(OnceLock::get_mut) {
                hierarchy.forget_around(changed);
            }
            if !walls_changed {
                continue;
            }
            layer.regions.forget_around(changed);
            layer.cover.take();
            if let Some(bits) = layer.jump_bits.get_mut() {
                let cross = bits.repair(&layer.table, changed);
                if let Some(jumps) = layer.jump_table.get_mut() {
                    jumps.repair(&layer.table, changed, cross);
                }
            }
        }
    }
}

/// The indexes for one set of rules.
#[derive(Clone)]
pub(crate) struct Layer {
    pub(crate) table: MoveTable,
    pub(crate) regions: Regions,
    /// By cluster side.
    hierarchies: Vec<OnceLock<Hierarchy>>,
    jump_bits: OnceLock<JumpBits>,
    jump_table: OnceLock<JumpTable>,
    cover: OnceLock<Cover>,
}

impl Layer {
    fn new(grid: &Grid, rules: Rules) -> Self {
        Self {
            table: MoveTable::new(grid, rules),
            regions: Regions::new(grid.height()),
            hierarchies: vec![OnceLock::new(); *Options::CLUSTER_SIZES.end() as usize + 1],
            jump_bits: OnceLock::new(),
            jump_table: OnceLock::new(),
            cover: OnceLock::new(),
        }
    }

    /// `side` has been checked.
    pub(crate) fn clusters(&self, side: u32) -> Clusters<'_> {
        let hierarchy = self.hierarchies[side as usize]
            .get_or_init(|| Hierarchy::new(self.table.layout.bounds(), side as i32));
        Clusters::new(hierarchy, &self.table)
    }

    pub(crate) fn jump_bits(&self) -> &JumpBits {
        self.jump_bits.get_or_init(|| JumpBits::new(&self.table))
    }

    pub(crate) fn jump_table(&self) -> &JumpTable {
        // The table is repaired with what repairing the bits returns.
        self.jump_bits();
        self.jump_table.get_or_init(|| JumpTable::new(&self.table))
    }

    pub(crate) fn cover(&self) -> &Cover {
        self.cover.get_or_init(|| Cover::new(&self.table))
    }

    /// Whether a unit can get from one place to the other. Both are in the map.
    pub(crate) fn joins(&self, one: Point, other: Point) -> bool {
        let region = |point| self.regions.region(&self.table, point);
        region(one).is_some_and(|first| region(other) == Some(first))
    }
}

impl Grid {
    /// `rules` have been checked.
    pub(crate) fn layer(&self, rules: Rules) -> &Layer {
        let moves = match rules.moves {
            Moves::Four => 0,
            Moves::Eight => 1 + rules.corners as usize,
        };
        self.indexes.0[usize::from(rules.size) - 1][moves]
            .get_or_init(|| Box::new(Layer::new(self, rules)))
    }
}
