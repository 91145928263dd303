//! How one unit moves on one grid: the rules, the map's costs and links, and the unit's filter.
//!
//! Under plain rules a layer's table says it all, since its levels are small whole costs. Any other
//! rules add [`Prices`] and the avoided cells to a table, and [`Steps`] reads them together.

mod places;
mod prices;
mod steps;

pub(crate) use places::Places;
pub(crate) use prices::Prices;
pub(crate) use steps::Steps;

use crate::index::{LayerRef, Levels, MAX_PLAIN, MoveTable};
use crate::space::grid::Kinds;
use crate::{Costs, Filter, Grid, Point, Rules, WALL};

#[derive(Clone, Debug, Default)]
pub(crate) struct Movement {
    rules: Rules,
    /// The kinds that it was worked out for; none if that is all the plain ones, at their own costs.
    kinds: Option<Kinds>,
    /// Each of them that the unit can enter, with its cost; in the end, by level.
    ground: Vec<(u8, f64)>,
    /// Empty where each kind is its own level.
    levels: Vec<u8>,
    /// Under plain rules, what level 1 costs.
    pub(crate) unit: f64,
    prices: Option<Box<Prices>>,
    avoids: bool,
    /// The places that avoided cells rule out, and those with their neighbours.
    blocked: [Places; 2],
}

impl Movement {
    /// For a query that needs no search, or Dijkstra's alone. Returns whether the rules are plain.
    pub(crate) fn set(
        &mut self,
        grid: &Grid,
        filter: &Filter,
        rules: Rules,
        start: Option<Point>,
    ) -> bool {
        let is_plain = crate::Rule::of_movement(grid, filter, rules) == 0
            && self.set_plain(grid, &filter.costs, rules, false);
        if !is_plain {
            self.set_priced(grid, filter, rules, start);
        }
        is_plain
    }

    /// Works out all that [`Self::steps`] needs.
    pub(crate) fn set_priced(
        &mut self,
        grid: &Grid,
        filter: &Filter,
        rules: Rules,
        start: Option<Point>,
    ) {
        self.set_prices(grid, &filter.costs, rules, false);
        self.avoid(&self.layer(grid).table, &filter.avoid, start);
    }

    /// Makes the levels the costs, if those are small whole numbers, or with `may_scale` small
    /// multiples of some unit. Returns whether they are.
    #[inline]
    pub(crate) fn set_plain(
        &mut self,
        grid: &Grid,
        costs: &Costs,
        rules: Rules,
        may_scale: bool,
    ) -> bool {
        self.rules = rules;
        self.unit = 1.0;
        self.kinds = None;
        self.levels.clear();
        (costs.is_empty() && grid.has_plain_costs()) || self.scale(grid, costs, may_scale)
    }

    fn scale(&mut self, grid: &Grid, costs: &Costs, may_scale: bool) -> bool {
        self.list_ground(grid, costs);
        let Some(unit) = prices::common_divisor(self.ground.iter().map(|&(_, cost)| cost)) else {
            return false;
        };
        if self.ground.iter().any(|&(_, cost)| cost / unit > f64::from(MAX_PLAIN) + 0.5) {
            return false;
        }
        self.unit = unit;
        self.set_levels(|_, (_, cost)| (cost / unit + 0.5) as u8);
        may_scale || (self.levels.is_empty() && unit.to_bits() == 1_f64.to_bits())
    }

    /// Keeps the kinds as levels wherever it can, so that units with different costs share a layer.
    pub(crate) fn set_prices(
        &mut self,
        grid: &Grid,
        costs: &Costs,
        rules: Rules,
        counts_moves: bool,
    ) {
        self.rules = rules;
        self.list_ground(grid, costs);
        if rules.size == 1 || self.ground.is_sorted_by(|one, next| one.1 <= next.1) {
            self.set_levels(|_, (kind, _)| kind);
        } else {
            let rank = |ground: &[(u8, f64)], cost| {
                ground.iter().filter(|other| other.1 < cost).count() as u8
            };
            self.set_levels(|ground, (_, cost)| 1 + rank(ground, cost));
        }
        self.prices.get_or_insert_default().set(&self.ground, grid.portals(), rules, counts_moves);
    }

    fn list_ground(&mut self, grid: &Grid, costs: &Costs) {
        self.ground.clear();
        self.kinds = (!(costs.is_empty() && grid.has_plain_costs())).then(|| grid.kind_set());
        if let Some(kinds) = self.kinds {
            let priced =
                kinds.iter().map(|kind| (kind, costs.get(kind).unwrap_or_else(|| grid.cost(kind))));
            self.ground.extend(priced.filter(|(_, cost)| cost.is_finite()));
        } else {
            self.ground.extend((1..=MAX_PLAIN).map(|kind| (kind, kind.into())));
        }
    }

    /// A kind that the map lacks stays its own level, so that its coming changes no layer's key.
    fn set_levels(&mut self, level: impl Fn(&[(u8, f64)], (u8, f64)) -> u8) {
        self.levels.clear();
        let Some(kinds) = self.kinds else { return };
        let is_own = |&entry: &(u8, f64)| level(&self.ground, entry) == entry.0;
        if self.ground.len() == kinds.iter().count() && self.ground.iter().all(is_own) {
            return;
        }
        self.levels.extend(0..=u8::MAX);
        kinds.iter().for_each(|kind| self.levels[usize::from(kind)] = WALL);
        for &entry in &self.ground {
            self.levels[usize::from(entry.0)] = level(&self.ground, entry);
        }
        for (kind, _) in &mut self.ground {
            *kind = self.levels[usize::from(*kind)];
        }
    }

    /// Makes `cells` walls, but for those on which the unit stands at `start`.
    pub(crate) fn avoid(&mut self, table: &MoveTable, cells: &[Point], start: Option<Point>) {
        self.avoids = !cells.is_empty();
        if !self.avoids {
            return;
        }
        let ([blocked, near], layout, rules) = (&mut self.blocked, table.layout, self.rules);
        blocked.reset(layout);
        near.reset(layout);
        let own = start.map_or_default(|start| rules.square_at(start));
        for &cell in cells.iter().filter(|&&cell| !own.contains(cell)) {
            for block in table.disc.around(cell, rules).chain([rules.squares_over(cell)]) {
                blocked.fill(layout, block);
            }
            near.fill(layout, rules.places_covering(cell).grown(1));
        }
        if let Some(start) = start {
            blocked.remove(layout.node(start));
        }
    }

    /// Whether it still applies after edits of some of the grid's cells.
    pub(crate) fn holds_on(&self, grid: &Grid) -> bool {
        self.kinds.map_or_else(|| grid.has_plain_costs(), |kinds| kinds.includes(grid.kind_set()))
    }

    #[inline]
    pub(crate) fn layer<'a>(&self, grid: &'a Grid) -> LayerRef<'a> {
        grid.layer(self.rules, <&Levels>::try_from(&self.levels[..]).ok())
    }

    pub(crate) fn prices(&self) -> &Prices {
        self.prices.as_ref().expect("each caller sets the prices first")
    }

    /// The prices have been set, and `table` is that of [`Self::layer`].
    pub(crate) fn steps<'a>(&'a self, grid: &'a Grid, table: &'a MoveTable) -> Steps<'a> {
        Steps {
            table,
            rules: self.rules,
            prices: self.prices(),
            links: &grid.links,
            blocked: self.avoids.then_some(&self.blocked),
        }
    }
}
