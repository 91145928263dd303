//! The computer's play. It picks groups and their targets from what its own units see.

use vereda::Point;

use super::{Formation, Game, Id, Order, Side, State, cell_at, centre};

/// Ticks between two decisions of one side.
const DECIDE_EVERY: u32 = 20;
/// The most orders of one decision.
const MOST_ORDERS: usize = 6;
/// Units that are free to go and stand in one square this wide make a group.
const SQUARE: i32 = 16;
/// A group that is already heading this near an enemy is left alone.
const NEAR_ENOUGH: f64 = 8.0;

impl Game {
    pub(super) fn lead(&mut self) {
        let side = match self.tick % DECIDE_EVERY {
            1 => Side::Computer,
            2 if self.is_autopilot => Side::Player,
            _ => return,
        };
        if !self.is_contested() {
            return;
        }
        if side == Side::Player {
            let holding =
                self.units.iter_mut().filter(|unit| unit.side == side && unit.order == Order::Hold);
            holding.for_each(|unit| unit.order = Order::Stop);
        }
        let own = self.living().filter(|(_, unit)| unit.side == side);
        let mut seen: Vec<Id> = own.clone().filter_map(|(_, unit)| unit.threat).collect();
        seen.sort_unstable();
        seen.dedup();
        let square = |id: Id| {
            let cell = cell_at(self.units[id].at);
            (cell.x / SQUARE, cell.y / SQUARE, self.units[id].state == State::Moving)
        };
        let free = own.filter(|(_, unit)| {
            unit.threat.is_none() && unit.order.subject().is_none() && unit.order != Order::Hold
        });
        let mut free: Vec<_> = free.map(|(id, _)| (square(id), id)).collect();
        free.sort_unstable();
        let mut groups: Vec<Vec<Id>> = free
            .chunk_by(|one, other| one.0 == other.0)
            .map(|group| group.iter().map(|&(_, id)| id).collect())
            .collect();
        self.random.shuffle(&mut groups);
        let mut given = 0;
        for group in &groups {
            if let Some(order) = self.pick_order(group[0], &seen) {
                let count = if order.subject().is_some() { 1 } else { group.len() };
                self.march(&group[..count], order, Formation::Block);
                given += 1;
            }
            if given == MOST_ORDERS {
                break;
            }
        }
    }

    /// For the group of this unit: to the nearest enemy seen, else to a neutral seen, else scouting.
    fn pick_order(&mut self, id: Id, seen: &[Id]) -> Option<Order> {
        let unit = &self.units[id];
        let distance = |id: Id| self.units[id].at.distance_squared(unit.at);
        if let Some(&enemy) =
            seen.iter().min_by(|&&one, &&other| distance(one).total_cmp(&distance(other)))
        {
            let is_near = |goal| {
                seen.iter().any(|&id| self.units[id].at.distance(centre(goal)) < NEAR_ENOUGH)
            };
            let is_on_its_way = unit.state == State::Moving
                && matches!(unit.order, Order::Assault(goal) if is_near(goal));
            return (!is_on_its_way).then(|| Order::Assault(cell_at(self.units[enemy].at)));
        }
        let is_unclaimed = |id| {
            !self
                .living()
                .any(|(_, other)| other.side == unit.side && other.order == Order::Recruit(id))
        };
        if let Some(neutral) =
            self.nearest_seen(unit, Side::Neutral, |_| true).filter(|&id| is_unclaimed(id))
        {
            return Some(Order::Recruit(neutral));
        }
        let bounds = self.field.grid().bounds();
        (unit.state != State::Moving).then(|| {
            Order::Assault(Point::new(
                self.random.between(0, bounds.right - 1),
                self.random.between(0, bounds.bottom - 1),
            ))
        })
    }
}
