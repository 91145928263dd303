//! The legal moves from a place under any rules, and what they cost.

use super::{Places, Prices};
use crate::cost::Cost;
use crate::index::{MoveTable, NodeId, direction_of, directions_in, follow_segment, is_slanted};
use crate::space::grid::Links;
use crate::{Corners, Exits, Moves, Point, Portal, Rules, WALL};

/// Each diagonal, with the two directions of the cells that it passes.
const DIAGONALS: [[u8; 3]; 4] = [[0, 1, 3], [2, 1, 4], [5, 6, 3], [7, 6, 4]];

#[derive(Clone, Copy)]
pub(crate) struct Steps<'a> {
    pub(crate) table: &'a MoveTable,
    pub(crate) rules: Rules,
    pub(crate) prices: &'a Prices,
    pub(crate) links: &'a Links,
    /// The places that avoided cells rule out, and those with their neighbours.
    pub(super) blocked: Option<&'a [Places; 2]>,
}

impl Steps<'_> {
    /// Whether the unit can stand at a cell of the map.
    pub(crate) fn stands(&self, place: Point) -> bool {
        self.is_free(self.table.layout.node(place))
    }

    #[inline]
    fn is_free(&self, node: NodeId) -> bool {
        self.table.costs[node as usize] != WALL
            && !self.blocked.is_some_and(|[blocked, _]| blocked.contains(node))
    }

    /// The directions of the steps that leave `node`, or with `is_backward` of the places from
    /// which a step leads to it.
    #[inline(always)]
    pub(crate) fn directions(&self, node: NodeId, is_backward: bool) -> u8 {
        let mut set = self.table.moves[node as usize];
        if self.blocked.is_some_and(|[_, near]| near.contains(node)) {
            set &= self.past_blocked(node);
        }
        if self.links.has_exits() {
            set &= if is_backward { self.entries(node, set) } else { self.exits(node) };
        }
        set
    }

    #[inline(never)]
    fn past_blocked(&self, node: NodeId) -> u8 {
        let is_free = |direction: usize| self.is_free(self.table.layout.neighbour(node, direction));
        let free = (0..8).fold(0, |set, direction| set | u8::from(is_free(direction)) << direction);
        let sides_needed = match (self.rules.moves, self.rules.corners) {
            (Moves::Eight, Corners::Never) => 2,
            (Moves::Eight, Corners::One) => 1,
            _ => 0,
        };
        DIAGONALS.iter().fold(free, |set, &[diagonal, one, other]| {
            set & !(u8::from((free >> one & 1) + (free >> other & 1) < sides_needed) << diagonal)
        })
    }

    #[inline]
    fn exits(&self, node: NodeId) -> u8 {
        match self.links.exits(node) {
            Exits::ALL => u8::MAX,
            Exits(compass) => self.rules.moves.steps_toward(self.table.layout.point(node), compass),
        }
    }

    #[inline(never)]
    fn entries(&self, node: NodeId, directions: u8) -> u8 {
        let leads_here =
            |&way: &usize| self.exits(self.table.layout.neighbour(node, way)) >> (7 - way) & 1 == 1;
        directions_in(directions).filter(leads_here).fold(0, |set, way| set | 1 << way)
    }

    /// By direction: what the step adds to g, if it is legal. Prices that differ from place to place
    /// are written to `room`.
    #[inline(always)]
    pub(crate) fn step_prices<'r>(
        &'r self,
        node: NodeId,
        is_backward: bool,
        room: &'r mut Option<[Cost; 8]>,
    ) -> &'r [Cost; 8] {
        let costs = &self.table.costs;
        let levels = if self.table.is_uniform() {
            return &self.prices.uniform;
        } else if is_backward {
            [costs[node as usize]; 8]
        } else {
            self.table.layout.around(costs, node)
        };
        room.insert(std::array::from_fn(|way| self.prices.step(way, levels[way])))
    }

    /// The far end of each portal that the unit can take from `node`, or with `is_backward` to it,
    /// with the portal's true cost.
    pub(crate) fn portals(
        &self,
        node: NodeId,
        is_backward: bool,
    ) -> impl Iterator<Item = (NodeId, f64)> {
        let layout = self.table.layout;
        let portals = if self.links.has_portal(node, is_backward) {
            self.links.portals_at(layout.point(node), is_backward)
        } else {
            &[]
        };
        let far = move |portal: &Portal| {
            (layout.node(if is_backward { portal.from } else { portal.to }), portal.cost)
        };
        portals.iter().map(far).filter(|&(end, _)| self.is_free(end))
    }

    /// Gives `each` every move from `node`, or with `is_backward` to it, and what it adds to g.
    #[inline(never)]
    pub(crate) fn each_move(
        &self,
        node: NodeId,
        is_backward: bool,
        each: &mut dyn FnMut(NodeId, Cost),
    ) {
        let mut room = None;
        let prices = self.step_prices(node, is_backward, &mut room);
        for way in directions_in(self.directions(node, is_backward)) {
            each(self.table.layout.neighbour(node, way), prices[way]);
        }
        for (end, cost) in self.portals(node, is_backward) {
            each(end, self.prices.of(cost));
        }
    }

    fn ground_cost(&self, node: NodeId) -> f64 {
        self.prices.costs[usize::from(self.table.costs[node as usize])]
    }

    /// The true cost of the cheapest move from one place to another, if there is any.
    pub(crate) fn move_cost(&self, from: Point, to: Point) -> Option<f64> {
        let [node, end] = [from, to].map(|place| self.table.layout.node(place));
        let way = (from.steps_to(to) == 1).then(|| direction_of(to.x - from.x, to.y - from.y));
        let step = way.filter(|way| self.directions(node, false) >> way & 1 == 1).map(|way| {
            self.ground_cost(end) * if is_slanted(way) { self.rules.slanted_length() } else { 1.0 }
        });
        let portal = self.portals(node, false).find(|&(far, _)| far == end).map(|(_, cost)| cost);
        step.into_iter().chain(portal).reduce(f64::min)
    }

    /// What one move costs, or else a straight segment, if that is legal.
    pub(crate) fn segment_cost(&self, from: Point, to: Point) -> Option<f64> {
        self.move_cost(from, to).or_else(|| {
            if self.rules.moves.is_hex() {
                self.run_cost(from, to)
            } else {
                self.line_cost(from, to)
            }
        })
    }

    fn line_cost(&self, from: Point, to: Point) -> Option<f64> {
        let mut costliest = 0.0;
        let step = |node, way: usize, next| {
            costliest = self.ground_cost(next).max(costliest);
            self.directions(node, false) >> way & 1 == 1
        };
        let is_legal = follow_segment(self.table, from, to, step);
        // With another diagonal than √2, a segment is as long as the steps that it stands for.
        let length = if self.rules.has_own_diagonal() {
            let slanted = from.x.abs_diff(to.x).min(from.y.abs_diff(to.y));
            f64::from(from.steps_to(to) - slanted) + f64::from(slanted) * self.rules.diagonal
        } else {
            from.distance(to)
        };
        is_legal.then_some(costliest * length)
    }

    /// A segment between hexes keeps to one of their six directions.
    fn run_cost(&self, from: Point, to: Point) -> Option<f64> {
        let (layout, count) = (self.table.layout, self.rules.moves.steps(from, to));
        (0..8).find_map(|compass| {
            let (mut node, mut costliest) = (layout.node(from), 0.0);
            for _ in 0..count {
                node = self.step_toward(node, compass)?.0;
                costliest = self.ground_cost(node).max(costliest);
            }
            (node == layout.node(to)).then_some(costliest * f64::from(count))
        })
    }

    /// Where the step from `node` toward a point of the compass leads, and what it adds to g.
    #[inline]
    pub(crate) fn step_toward(&self, node: NodeId, compass: usize) -> Option<(NodeId, Cost)> {
        let way = self.rules.moves.step_toward(self.table.layout.point(node), compass)?;
        let next = self.table.layout.neighbour(node, way);
        (self.directions(node, false) >> way & 1 == 1)
            .then(|| (next, self.prices.step(way, self.table.costs[next as usize])))
    }
}
