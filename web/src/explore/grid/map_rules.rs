//! What a map holds besides its cells, so that it can be carried over to another map.

use vereda::{Costs, Exits, Grid, Point, Portal};

#[derive(Default, PartialEq)]
pub struct MapRules {
    costs: Costs,
    portals: Vec<Portal>,
    exits: Vec<(Point, Exits)>,
}

impl MapRules {
    pub fn of(grid: &Grid) -> Self {
        let portals = grid.portals().to_vec();
        Self { portals, exits: grid.one_way_cells().collect(), ..Self::costs_of(grid) }
    }

    pub fn costs_of(grid: &Grid) -> Self {
        Self { costs: grid.costs().clone(), ..Self::default() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.portals) + size_of_val(&*self.exits)
    }

    /// Replaces the grid's own. Those that would lie outside it are left out.
    pub fn write_to(&self, grid: &mut Grid) {
        let present = Self::of(grid);
        for kind in 1..=u8::MAX {
            grid.set_cost(kind, self.costs.get(kind).unwrap_or(kind.into())).ok();
        }
        if present.portals != self.portals {
            for portal in &present.portals {
                grid.remove_portal(portal.from, portal.to);
            }
            for &portal in &self.portals {
                grid.restore_portal(portal).ok();
            }
        }
        if present.exits != self.exits {
            let ordinary = present.exits.iter().map(|&(cell, _)| (cell, Exits::ALL));
            for (cell, exits) in ordinary.chain(self.exits.iter().copied()) {
                grid.set_exits(cell, exits).ok();
            }
        }
    }
}
