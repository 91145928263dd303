//! Nearby units with one order, which share one route or one flow field.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec2;
use vereda::{FlowField, Point, Rect, Rules};

use super::track::Track;
use super::travel::{Trip, Way};
use crate::skirmish::{Event, Formation, Game, Id, Order, Side, State, TICK_RATE, Unit, cell_at};

/// A larger battalion in formation is a crowd.
const LARGEST_ON_A_ROUTE: usize = 256;
/// Units in touching squares of this width are near each other.
const SQUARE: i32 = 4;
/// How far off a battalion learns of another that is coming its way.
const WARNING: f64 = 36.0;
/// Ticks for which a battalion keeps right after meeting another.
const COURTESY: u32 = 3 * TICK_RATE;
/// A battalion sets out anew when the unit that it is after has been seen this far from its goal.
const STALE: f64 = 6.0;

#[derive(Clone, Debug)]
pub(super) enum Guide {
    /// With the shortest route, once that is known.
    Awaited(Vec<Point>),
    Track(Arc<Track>),
    /// With whether it has been filled.
    Flow(Arc<FlowField>, bool),
}

/// Nearby units that were given one order.
#[derive(Clone, Debug)]
pub struct Battalion {
    /// The cell that the order names.
    pub asked: Point,
    /// The reachable cell nearest that, once the route is known.
    pub goal: Point,
    /// Its members, in order.
    pub members: Vec<Id>,
    /// Whether it is to have a flow field.
    pub(super) is_crowd: bool,
    pub(super) guide: Guide,
    /// The slowest member's speed, in cells a tick.
    pub(super) pace: f64,
    /// How far along the track its front rank is reckoned to be.
    pub(super) front: f64,
    pub(super) keeps_right_until: u32,
}

impl Battalion {
    /// The turning points of its route; none if it has a flow field, or is waiting.
    pub fn route(&self) -> &[Point] {
        if let Guide::Track(track) = &self.guide { &track.route } else { &[] }
    }

    /// The field that leads a large crowd.
    pub fn flow(&self) -> Option<&FlowField> {
        if let Guide::Flow(field, _) = &self.guide { Some(field) } else { None }
    }

    pub(super) fn meet_traffic(&mut self, tick: u32) {
        self.keeps_right_until = tick.saturating_add(COURTESY);
    }

    /// A block keeps to the mean of its members, so it waits for stragglers; a file keeps to its head.
    fn reckon_front(&mut self, units: &[Unit]) {
        let Guide::Track(track) = &self.guide else { return };
        let marching =
            self.members.iter().map(|&id| &units[id]).filter(|unit| unit.state == State::Moving);
        let fronts =
            marching.filter_map(|unit| Some((unit.trip.slot.y, unit.trip.front(track, unit.at)?)));
        self.front = if units[self.members[0]].formation == Formation::File {
            fronts
                .min_by(|one, other| one.0.total_cmp(&other.0))
                .map_or(self.front, |(_, front)| front)
        } else {
            let (count, sum) =
                fronts.fold((0.0, 0.0), |(count, sum), (_, front)| (count + 1.0, sum + front));
            sum / f64::max(count, 1.0)
        };
    }
}

impl Game {
    /// Gives an order to living units, which are in order.
    pub(in crate::skirmish) fn march(&mut self, units: &[Id], order: Order, formation: Formation) {
        for &id in units {
            let unit = &mut self.units[id];
            (unit.order, unit.formation, unit.target) = (order, formation, None);
        }
        let Some(asked) = self.goal_of(order) else { return self.settle(units) };
        for members in self.nearby_groups(units) {
            self.battalions_formed += 1;
            let number = self.battalions_formed;
            let speeds = members.iter().map(|&id| self.kind_of(&self.units[id]).speed);
            let pace = speeds.fold(f64::INFINITY, f64::min) / f64::from(TICK_RATE);
            for &id in &members {
                let unit = &mut self.units[id];
                unit.trip = Trip { battalion: number, way: Way::Waiting, ..Trip::to(unit.place()) };
                unit.state = State::Moving;
            }
            let battalion = Battalion {
                asked,
                goal: asked,
                is_crowd: members.len() > LARGEST_ON_A_ROUTE && formation == Formation::Block,
                members,
                guide: Guide::Awaited(Vec::new()),
                pace,
                front: 0.0,
                keeps_right_until: 0,
            };
            self.battalions.insert(number, battalion);
            self.planner.ask_for_route(number);
        }
    }

    /// Splits units into groups, each in order, whose members are near and can reach one another.
    fn nearby_groups(&self, units: &[Id]) -> Vec<Vec<Id>> {
        let cell = |id: Id| cell_at(self.units[id].at);
        let mut squares = BTreeMap::<_, Vec<Id>>::new();
        for &id in units {
            squares
                .entry(Point::new(cell(id).x / SQUARE, cell(id).y / SQUARE))
                .or_default()
                .push(id);
        }
        let mut groups = Vec::new();
        while let Some((first, mut near)) = squares.pop_first() {
            let mut open = vec![first];
            while let Some(square) = open.pop() {
                for (square, more) in Rect::cell(square)
                    .grown(1)
                    .points()
                    .filter_map(|next| squares.remove_entry(&next))
                {
                    open.push(square);
                    near.extend(more);
                }
            }
            near.sort_unstable();
            while let Some(&first) = near.first() {
                let is_joined = |id: &mut Id| {
                    *id == first
                        || self.field.grid().connects(cell(first), cell(*id), Rules::default())
                };
                groups.push(near.extract_if(.., is_joined).collect());
            }
        }
        groups
    }

    fn march_again(&mut self, members: &[Id]) {
        let unit = &self.units[members[0]];
        self.march(members, unit.order, unit.formation);
    }

    fn drop_leavers(&mut self) {
        self.battalions.retain(|&number, battalion| {
            battalion
                .members
                .retain(|&id| self.units[id].is_alive() && self.units[id].trip.battalion == number);
            !battalion.members.is_empty()
        });
    }

    /// Keeps each battalion's pace, and ends or renews the orders of those that have arrived.
    pub(in crate::skirmish) fn review_battalions(&mut self) {
        self.drop_leavers();
        self.battalions.values_mut().for_each(|battalion| battalion.reckon_front(&self.units));
        if !self.tick.is_multiple_of(8) {
            return;
        }
        self.warn_of_traffic();
        for number in self.battalions.keys().copied().collect::<Vec<_>>() {
            let battalion = &self.battalions[&number];
            // A flow field has no lanes to keep to, so a crowd that meets traffic takes a route.
            if battalion.flow().is_some() && self.tick < battalion.keeps_right_until {
                let first = self.battalions_formed + 1;
                self.march_again(&battalion.members.clone());
                self.battalions
                    .range_mut(first..)
                    .for_each(|(_, battalion)| battalion.is_crowd = false);
                continue;
            }
            let mut members = battalion.members.iter().map(|&id| &self.units[id]);
            let order = self.units[battalion.members[0]].order;
            let has_moved = order.subject().is_some_and(|id| {
                cell_at(self.units[id].at).distance(battalion.asked) > STALE
                    && members.clone().any(|unit| unit.target == Some(id))
            });
            let has_arrived = members.all(|unit| unit.state == State::Idle);
            if (has_moved || has_arrived)
                && let Some(Battalion { members, asked, .. }) = self.battalions.remove(&number)
            {
                if has_moved { self.march_again(&members) } else { self.arrive(members, asked) }
            }
        }
    }

    /// Ends, renews or keeps the order of a battalion that has come to rest on its way to `asked`.
    fn arrive(&mut self, mut members: Vec<Id>, asked: Point) {
        let first = &self.units[members[0]];
        let (order, side) = (first.order, first.side);
        let next = match order {
            Order::Patrol(goal, back) => Order::Patrol(back, goal),
            // The unit that they are after has gone on out of sight, so they follow.
            _ if self.goal_of(order) != Some(asked) => order,
            _ => Order::Stop,
        };
        // Those that are walled off keep their order, and take it up when a way opens.
        members.retain(|&id| matches!(order, Order::Patrol(..)) || self.can_reach_goal(id));
        for &id in &members {
            self.units[id].order = next;
        }
        if next != Order::Stop {
            self.take_up_orders(members);
        } else if order.subject().is_some() && side == Side::Player && !members.is_empty() {
            self.tell(Event::LostSight);
        }
    }

    /// The cell that an order leads to.
    fn goal_of(&self, order: Order) -> Option<Point> {
        match order {
            Order::Move(goal) | Order::Assault(goal) | Order::Patrol(goal, _) => Some(goal),
            Order::Attack(id) | Order::Heal(id) | Order::Recruit(id) => {
                Some(cell_at(self.units[id].at))
            }
            Order::Stop | Order::Hold => None,
        }
    }

    /// Whether a unit can get to its order's goal, or to the free cell nearest a goal on a wall.
    fn can_reach_goal(&self, id: Id) -> bool {
        let (unit, grid, rules) = (&self.units[id], self.field.grid(), Rules::default());
        let goal = self.goal_of(unit.order).and_then(|goal| grid.nearest_place(goal, rules));
        goal.is_some_and(|goal| grid.connects(cell_at(unit.at), goal, rules))
    }

    pub(in crate::skirmish) fn is_on_its_way(&self, unit: &Unit) -> bool {
        self.battalions.contains_key(&unit.trip.battalion)
    }

    /// Sets these living units marching to their own orders, those with the same one together.
    pub(in crate::skirmish) fn take_up_orders(&mut self, mut units: Vec<Id>) {
        let orders: Vec<_> =
            self.units.iter().map(|unit| (unit.order, unit.formation, unit.side as u8)).collect();
        units.retain(|&id| self.goal_of(self.units[id].order).is_some());
        units.sort_by_key(|&id| orders[id]);
        for alike in units.chunk_by(|&one, &other| orders[one] == orders[other]) {
            self.march_again(alike);
        }
    }

    /// Friendly battalions that head toward each other keep right before they meet.
    fn warn_of_traffic(&mut self) {
        let head = |battalion: &Battalion| {
            let members = battalion.members.iter().map(|&id| &self.units[id]);
            members
                .filter(|unit| {
                    matches!(unit.trip.way, Way::Lane(_) | Way::Flow) && unit.state == State::Moving
                })
                .min_by_key(|unit| unit.trip.slot.y as u32)
        };
        let heads: Vec<_> = self.battalions.values().map(head).collect();
        for (battalion, unit) in self
            .battalions
            .values_mut()
            .zip(&heads)
            .filter_map(|(battalion, &unit)| Some((battalion, unit?)))
        {
            let is_oncoming = |other: &&Unit| {
                let way = other.at - unit.at;
                other.side == unit.side
                    && way.length() < WARNING + battalion.members.len().isqrt() as f64 * 3.0
                    && way.dot(unit.forces.path) > 0.0
                    && are_opposed(unit.forces.path, other.forces.path)
            };
            if heads.iter().flatten().any(is_oncoming) {
                battalion.meet_traffic(self.tick);
            }
        }
    }

    /// After a wall was built or razed on `cell`. A new wall changes only the routes and places that
    /// it blocks; a razed one may shorten any route. A flow field has to be filled again either way.
    pub(in crate::skirmish) fn reroute(&mut self, cell: Point) {
        self.drop_leavers();
        let mut affected = Vec::new();
        for battalion in self.battalions.values_mut() {
            let is_blocked = |route| self.field.grid().path_cost(route, Rules::default()).is_none();
            let loses_place = battalion.members.iter().any(|&id| self.units[id].place() == cell);
            match &mut battalion.guide {
                Guide::Awaited(_) => {}
                Guide::Track(track)
                    if self.field.is_wall(cell) && !loses_place && !is_blocked(&track.route) =>
                {
                    *track = Track::new(&self.field, track.route.clone(), track.half_width).into();
                }
                _ => affected.push(battalion.members.clone()),
            }
        }
        let formed = self.battalions_formed;
        if !self.field.is_wall(cell) {
            let freed = self
                .living()
                .filter(|&(id, unit)| !self.is_on_its_way(unit) && self.can_reach_goal(id));
            self.take_up_orders(freed.map(|(id, _)| id).collect());
            self.retract_redirections();
        }
        let count = affected.len() + (self.battalions_formed - formed) as usize;
        for members in &affected {
            self.march_again(members);
        }
        if count > 0 {
            self.drop_leavers();
            self.tell(Event::Rerouted(count));
        }
        self.units.iter_mut().for_each(|unit| unit.trip.detour.clear());
        let ousted =
            self.living().filter(|(_, unit)| unit.place() == cell && unit.trip.way != Way::Waiting);
        self.settle(&ousted.map(|(id, _)| id).collect::<Vec<_>>());
    }
}

/// Whether two velocities are more than 120° apart.
pub(super) fn are_opposed(one: DVec2, other: DVec2) -> bool {
    let along = one.dot(other);
    along < 0.0 && along * along > 0.25 * one.length_squared() * other.length_squared()
}
