//! What a grid derives from its cells: built on first use, repaired on every edit.

mod arrival;
mod cover;
mod even_blocks;
mod footprint;
mod hierarchy;
mod jump_bits;
mod jump_table;
mod layers;
mod layout;
mod lines;
mod move_table;
mod regions;
mod tiles;

use std::sync::OnceLock;

pub(crate) use arrival::Arrival;
pub(crate) use cover::{Cover, enclose};
pub(crate) use even_blocks::EvenBlocks;
pub(crate) use footprint::Disc;
pub use hierarchy::Clusters;
use hierarchy::Hierarchy;
pub(crate) use hierarchy::{AbstractMap, Field};
pub(crate) use jump_bits::{JumpBits, PAUSE, Scan};
pub(crate) use jump_table::{JumpTable, RESERVED};
pub(crate) use layers::{Indexes, LayerRef};
pub(crate) use layout::{
    Around, DIRECTIONS, LENGTHS, Layout, NodeId, STRAIGHTS, direction_of, directions_in, heading,
    is_slanted,
};
pub(crate) use lines::{Bend, extend_path, follow_segment};
pub(crate) use move_table::{Levels, MAX_PLAIN, MoveTable};
pub(crate) use regions::Regions;

use crate::{Grid, Options, Point, Rules, WALL};

/// A priced way to another node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Edge {
    pub(crate) to: NodeId,
    pub(crate) cost: u32,
}

/// The indexes for one set of rules and of levels.
#[derive(Clone)]
pub(crate) struct Layer {
    pub(crate) table: MoveTable,
    pub(crate) regions: Regions,
    /// By cluster side.
    hierarchies: Vec<OnceLock<Hierarchy>>,
    jump_bits: OnceLock<JumpBits>,
    jump_table: OnceLock<JumpTable>,
    cover: OnceLock<Cover>,
    even_blocks: OnceLock<EvenBlocks>,
}

impl Layer {
    fn new(grid: &Grid, rules: Rules, levels: Option<&Levels>) -> Self {
        Self {
            table: MoveTable::new(grid, rules, levels),
            regions: Regions::new(grid.height()),
            hierarchies: vec![OnceLock::new(); *Options::CLUSTER_SIZES.end() as usize + 1],
            jump_bits: OnceLock::new(),
            jump_table: OnceLock::new(),
            cover: OnceLock::new(),
            even_blocks: OnceLock::new(),
        }
    }

    /// `kinds` are what the edited cell was, and what it is now.
    fn repair(&mut self, cells: &[u8], edited: Point, kinds: [u8; 2]) {
        let levels = kinds.map(|kind| self.table.level(kind));
        if levels[0] == levels[1] {
            return;
        }
        let changed = self.table.repair(cells, edited);
        for hierarchy in self.hierarchies.iter_mut().filter_map(OnceLock::get_mut) {
            hierarchy.forget_around(changed);
        }
        if let Some(blocks) = self.even_blocks.get_mut() {
            blocks.repair(&self.table, changed);
        }
        if !levels.contains(&WALL) {
            return;
        }
        self.regions.forget_around(changed);
        self.cover.take();
        if let Some(bits) = self.jump_bits.get_mut() {
            let cross = bits.repair(&self.table, changed);
            if let Some(jumps) = self.jump_table.get_mut() {
                jumps.repair(&self.table, changed, cross);
            }
        }
    }

    /// `side` has been checked.
    pub(crate) fn clusters(&self, side: u32) -> AbstractMap<'_> {
        let hierarchy = self.hierarchies[side as usize]
            .get_or_init(|| Hierarchy::new(self.table.layout.bounds(), side as i32));
        AbstractMap::new(hierarchy, &self.table)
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

    pub(crate) fn even_blocks(&self) -> &EvenBlocks {
        self.even_blocks.get_or_init(|| EvenBlocks::new(&self.table))
    }

    /// Whether a unit can get from one place to the other. Both are in the map.
    pub(crate) fn joins(&self, one: Point, other: Point) -> bool {
        let region = |point| self.regions.region(&self.table, point);
        region(one).is_some_and(|first| region(other) == Some(first))
    }
}
