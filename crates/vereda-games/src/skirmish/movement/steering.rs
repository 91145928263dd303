//! Turns the velocity that each unit wishes for into a move, among the others and the walls.

use glam::DVec2;

use super::battalion::are_opposed;
use super::headway::Headway;
use super::places::in_ranks;
use super::travel::Way;
use crate::skirmish::buckets::Buckets;
use crate::skirmish::{Game, Id, Order, RADIUS, State, Unit, cell_at, centre};

/// How far a unit heeds its neighbours.
const REACH: f64 = 1.4;
const TOUCHING: f64 = 2.0 * RADIUS;
/// The distance that a unit on the move likes to keep. It is less than that between two ranks.
const COMFORT: f64 = 0.95;
/// The distance at which a unit queues behind another.
const QUEUEING: f64 = 0.8;
/// The share of the way to its steered velocity that a unit's own goes in a tick.
const AGILITY: f64 = 0.3;
/// Less than a radius, so that a unit's centre can never get into a wall.
const LONGEST_MOVE: f64 = 0.3;

/// The parts of a unit's steered velocity, in cells a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forces {
    /// Along its path, toward its target or away from a threat; slowing as it arrives.
    pub path: DVec2,
    /// Away from those that are too near.
    pub separation: DVec2,
    /// Alignment and cohesion: with the velocity and toward the middle of its battalion's neighbours.
    pub flocking: DVec2,
    /// Round those in its way, and slower behind those that it follows.
    pub avoidance: DVec2,
}

/// What one unit's neighbours do to it.
#[derive(Clone, Copy, Default)]
struct Influence {
    forces: Forces,
    /// Out of any overlap.
    push: DVec2,
    /// A member of its battalion with whom it would do better to trade trips.
    trade: Option<Id>,
    meets_traffic: bool,
    is_queueing: bool,
}

impl Game {
    /// Every unit reacts to where the others were at the start of the tick, so their order is no bias.
    pub(in crate::skirmish) fn steer(&mut self) {
        let mut near = Buckets::default();
        near.fill(REACH, self.living().map(|(id, unit)| (unit.at, id)));
        let influences: Vec<_> =
            self.living().map(|(id, _)| (id, self.influence(id, &near))).collect();
        for &(id, influence) in &influences {
            self.step(id, &influence);
        }
        for (id, Influence { trade, meets_traffic, .. }) in influences {
            if meets_traffic
                && let Some(battalion) = self.battalions.get_mut(&self.units[id].trip.battalion)
            {
                battalion.meet_traffic(self.tick);
            }
            if let Some(Ok([unit, other])) =
                trade.map(|other| self.units.get_disjoint_mut([id, other]))
                && gain(unit, other) > 0.0
            {
                let (mine, theirs) = (&mut unit.trip, &mut other.trip);
                std::mem::swap(&mut mine.place, &mut theirs.place);
                std::mem::swap(&mut mine.slot, &mut theirs.slot);
                std::mem::swap(&mut mine.detour, &mut theirs.detour);
            }
        }
    }

    fn influence(&self, id: Id, near: &Buckets) -> Influence {
        let unit = &self.units[id];
        let (wish, mut influence) = (unit.forces.path, Influence::default());
        let (speed, forward) = (wish.length(), wish.normalize_or_zero());
        let cost = f64::from(self.field.cost(cell_at(unit.at)));
        let (mut crowding, mut sidestep, mut limit, mut best_gain) = (DVec2::ZERO, 0.0, speed, 0.0);
        let (mut mates, mut their_velocity, mut their_middle) = (0.0, DVec2::ZERO, DVec2::ZERO);
        near.visit(unit.at, if speed > 0.0 { REACH } else { TOUCHING }, |other_id, way| {
            if other_id == id {
                return;
            }
            let (other, distance) = (&self.units[other_id], way.length());
            let away = if distance > 1e-9 {
                -way / distance
            } else {
                DVec2::X * (id as f64 - other_id as f64).signum()
            };
            if distance < TOUCHING {
                let overlap = (TOUCHING * solidity(unit, other) - distance).max(0.0);
                influence.push += away * overlap * weight(other) / (weight(unit) + weight(other));
            }
            if speed == 0.0 {
                return;
            }
            crowding += away * (COMFORT - distance).max(0.0) / (COMFORT - TOUCHING);
            let is_mate = other.trip.battalion == unit.trip.battalion && unit.trip.battalion != 0;
            if is_mate {
                // Either of two can propose a trade, so only one works it out.
                let gain = if id < other_id
                    || other.state == State::Idle
                    || !unit.trip.detour.is_empty()
                {
                    gain(unit, other)
                } else {
                    0.0
                };
                if gain > best_gain {
                    (best_gain, influence.trade) = (gain, Some(other_id));
                }
                (mates, their_velocity, their_middle) =
                    (mates + 1.0, their_velocity + other.velocity, their_middle + way);
            }
            let (ahead, beside) = (way.dot(forward), way.dot(forward.perp()));
            if ahead <= 0.0 || beside.abs() >= TOUCHING || unit.target == Some(other_id) {
                return;
            }
            let theirs = other.forces.path;
            // One that only waits for its turn in a file is in the way, not ahead in a queue.
            if theirs.dot(forward) > 0.0 && theirs.length() > speed * 0.2 {
                // Of two that each see the other ahead, only one gives way.
                if ahead > -way.dot(theirs.normalize()) {
                    let allowed =
                        (other.moved.dot(forward).max(0.0) + (distance - QUEUEING) * 0.3) * cost;
                    limit = f64::min(limit, allowed);
                    // Those who wait for each other at sharper angles could do so in a ring.
                    influence.is_queueing |=
                        allowed < speed * 0.5 && theirs.normalize().dot(forward) > 0.75;
                }
            } else {
                // Oncoming units pass on the right, unless they are already well placed not to.
                let is_oncoming = are_opposed(wish, theirs);
                influence.is_queueing |= other.state == State::Attacking
                    && other.side == unit.side
                    && unit.state == State::Pursuing;
                influence.meets_traffic |= is_oncoming
                    && !is_mate
                    && other.state == State::Moving
                    && other.side == unit.side;
                let side = if beside > if is_oncoming { 0.3 } else { 0.0 } { -1.0 } else { 1.0 };
                sidestep += side * (1.0 - ahead / REACH) * (1.0 - beside.abs() / TOUCHING);
            }
        });
        // Close to its place, or squeezing through, a unit stops minding the others.
        let nearness = if is_homing(unit) {
            (unit.at.distance(centre(unit.place())) - 0.4).clamp(0.0, 1.0)
        } else {
            1.0
        };
        let heed = speed * nearness * unit.trip.headway.firmness();
        let brake = (speed - limit.max(speed * 0.12)) * heed / speed.max(1e-9);
        if unit.trip.way == Way::Flow {
            // A flow field has no lanes, so a crowd that is held up spreads to where there is room.
            sidestep +=
                (crowding.dot(forward.perp()) * 3.0).clamp(-0.3, 0.3) * brake / speed.max(1e-9);
        }
        let flocking = if mates > 0.0 && !is_homing(unit) {
            ((their_velocity / mates - wish) * 0.2 + their_middle / mates * speed * 0.05)
                .reject_from_normalized(forward)
        } else {
            DVec2::ZERO
        };
        influence.forces = Forces {
            path: wish,
            separation: (crowding * 0.5).clamp_length_max(0.8) * heed,
            flocking,
            avoidance: forward.perp() * (sidestep * 2.5).clamp(-1.2, 1.2) * heed - forward * brake,
        };
        influence
    }

    fn step(&mut self, id: Id, &Influence { forces, push, is_queueing, .. }: &Influence) {
        let unit = &mut self.units[id];
        let (from, speed, place) = (unit.at, forces.path.length(), centre(unit.place()));
        unit.forces = forces;
        if speed == 0.0 && push == DVec2::ZERO && unit.velocity.length_squared() < 1e-5 {
            (unit.velocity, unit.moved, unit.trip.headway) =
                (DVec2::ZERO, DVec2::ZERO, Headway::default());
            return;
        }
        let steered = (forces.path + forces.separation + forces.flocking + forces.avoidance)
            .clamp_length_max(speed);
        unit.velocity = unit.velocity.lerp(steered, AGILITY);
        let cost = f64::from(self.field.cost(cell_at(from)));
        if is_homing(unit) && from.distance(place) < 0.3 && push == DVec2::ZERO {
            // The last of the way is exact, so that it ends at rest.
            (unit.at, unit.velocity) = (from.move_towards(place, speed), DVec2::ZERO);
            unit.at = if unit.at.distance(place) < 1e-3 { place } else { unit.at };
        } else {
            let stride = unit.velocity / cost + (push * 0.8).clamp_length_max(0.12);
            unit.at = self.field.off_walls(from + stride.clamp_length_max(LONGEST_MOVE));
        }
        unit.moved = unit.at - from;
        unit.trip.headway.note(unit.at, if is_queueing { 0.0 } else { speed / cost });
        if speed > 0.0 && !matches!(unit.state, State::Idle | State::Holding) {
            unit.face(forces.path + unit.velocity);
        }
    }
}

fn is_travelling(unit: &Unit) -> bool {
    matches!(unit.state, State::Moving | State::Idle | State::Holding)
}

fn is_homing(unit: &Unit) -> bool {
    is_travelling(unit) && unit.trip.way == Way::Straight && unit.trip.detour.is_empty()
}

/// Enemies are always solid. Friends give, so that no jam lasts, even in a corridor one cell wide.
fn solidity(one: &Unit, other: &Unit) -> f64 {
    if one.side.enemy() == Some(other.side) {
        1.0
    } else {
        one.trip.headway.firmness().min(other.trip.headway.firmness())
    }
}

/// The heavier of two that overlap is moved the less.
fn weight(unit: &Unit) -> f64 {
    match unit.state {
        _ if unit.order == Order::Hold => 50.0,
        State::Attacking | State::Healing => 6.0,
        State::Idle => 0.4,
        _ => 1.0,
    }
}

/// What two neighbours of one battalion would gain by trading trips. It is positive where their
/// ways cross, so trading sorts a battalion as it goes, and no one has to push through the rest.
fn gain(unit: &Unit, other: &Unit) -> f64 {
    let (mine, theirs, way) = (&unit.trip, &other.trip, other.at - unit.at);
    if !(is_travelling(unit) && is_travelling(other))
        || mine.wanted.or(theirs.wanted).is_some()
        || !theirs.detour.is_empty()
    {
        return 0.0;
    }
    let crossing = match (mine.way, theirs.way) {
        (Way::Straight, Way::Straight) if mine.detour.is_empty() => {
            way.dot(centre(mine.place) - centre(theirs.place))
        }
        // A resting unit in the way of a detour goes on with it.
        (Way::Straight, Way::Straight) if other.state == State::Idle => {
            way.dot(unit.forces.path.normalize_or_zero()) - 0.4
        }
        (Way::Lane(_), Way::Lane(_)) | (Way::Flow, Way::Flow) if mine.detour.is_empty() => {
            let forward = unit.forces.path + other.forces.path;
            let crossing = in_ranks(way, forward).dot(mine.slot - theirs.slot);
            if crossing > 0.0 { crossing / forward.length() } else { 0.0 }
        }
        _ => 0.0,
    };
    crossing - 0.15
}
