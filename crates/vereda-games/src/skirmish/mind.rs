//! Each unit's state machine. It knows its order and what it sees, and nothing else.

use glam::DVec2;

use super::{Event, Game, Id, Order, Role, Side, State, TICK_RATE, Unit};

/// A unit looks round once in this many ticks, and at once if its target falls.
const LOOK_EVERY: usize = 8;
/// A unit with less than this share of its health flees.
const BADLY_HURT: f64 = 0.25;
/// Healing needs this many ticks without a blow, so that healers cannot stall a fight.
const LULL: u32 = 2 * TICK_RATE;
const RECRUITING_RANGE: f64 = 1.2;
/// Backing off goes this much past the minimum range, so that it does not stutter at the edge.
const MARGIN: f64 = 0.4;

impl Game {
    /// Gives each unit a state and the velocity that it wishes for, and lets it strike or heal.
    pub(super) fn think(&mut self) {
        let mut done = Vec::new();
        for id in 0..self.units.len() {
            let unit = &mut self.units[id];
            if !unit.is_alive() {
                continue;
            }
            unit.since_blow = unit.since_blow.saturating_add(1);
            unit.since_struck = unit.since_struck.saturating_add(1);
            unit.reload -= f64::from(unit.reload > 0.0);
            if self.is_fulfilled(&self.units[id]) {
                self.units[id].order = Order::Stop;
                done.push(id);
            }
            let unit = &self.units[id];
            let has_lost = [unit.target, unit.threat]
                .iter()
                .flatten()
                .any(|&other| !self.units[other].is_alive());
            if has_lost || (self.tick as usize + id).is_multiple_of(LOOK_EVERY) {
                (self.units[id].threat, self.units[id].target) = self.look(id);
            }
            let (state, wish) = self.react(id).unwrap_or_else(|| self.travel(id));
            let unit = &mut self.units[id];
            (unit.state, unit.forces.path) = (state, self.field.along_walls(unit.at, wish));
            unit.breath -= u32::from(state == State::Fleeing);
            if let (State::Attacking | State::Healing, Some(target)) = (state, unit.target) {
                self.strike(id, target);
                // A hero's levels can take its rate past one blow a tick.
                while self.units[id].since_blow == 0
                    && self.units[id].reload <= 0.0
                    && self.units[target].is_alive()
                {
                    self.strike(id, target);
                }
            }
        }
        self.settle(&done);
    }

    fn is_fulfilled(&self, unit: &Unit) -> bool {
        match unit.order {
            Order::Attack(id) => !self.units[id].is_alive(),
            Order::Heal(id) => !self.needs_healing(id),
            Order::Recruit(id) => self.units[id].side != Side::Neutral,
            _ => false,
        }
    }

    /// Whether a healer could do anything for a unit.
    pub fn needs_healing(&self, id: Id) -> bool {
        self.units.get(id).is_some_and(|unit| {
            let kind = self.kind_of(unit);
            (1..unit.full_health(kind)).contains(&unit.health) && kind.role != Role::Healer
        })
    }

    pub(super) fn sees(&self, unit: &Unit, other: Id) -> bool {
        let other = &self.units[other];
        unit.at.distance(other.at) <= self.kind_of(unit).sight
            && self.field.is_clear(unit.at, other.at)
    }

    /// The nearest living unit of a side that is in sight and `suits`.
    pub(super) fn nearest_seen(
        &self,
        unit: &Unit,
        side: Side,
        suits: impl Fn(Id) -> bool,
    ) -> Option<Id> {
        let (mut best, mut least) = (None, f64::INFINITY);
        self.sides[side as usize].visit(unit.at, self.kind_of(unit).sight, |id, way| {
            if way.length_squared() < least
                && self.units[id].is_alive()
                && suits(id)
                && self.field.is_clear(unit.at, unit.at + way)
            {
                (best, least) = (Some(id), way.length_squared());
            }
        });
        best
    }

    /// One that waits for a way to open defends itself meanwhile.
    fn ignores_enemies(&self, unit: &Unit) -> bool {
        matches!(unit.order, Order::Move(_)) && self.is_on_its_way(unit)
    }

    /// Its threat and its target.
    fn look(&self, id: Id) -> (Option<Id>, Option<Id>) {
        let unit = &self.units[id];
        let threat = unit.side.enemy().and_then(|enemy| self.nearest_seen(unit, enemy, |_| true));
        let subject = unit.order.subject().filter(|&subject| self.sees(unit, subject));
        let can_heal = |id: Id| self.needs_healing(id) && self.units[id].since_struck >= LULL;
        let is_in_range =
            |&id: &Id| unit.at.distance(self.units[id].at) <= self.kind_of(unit).maximum_range;
        let target = match unit.order {
            _ if self.ignores_enemies(unit) => None,
            Order::Heal(_) | Order::Recruit(_) => subject,
            // A unit walled in by other enemies fights them, not the air.
            Order::Attack(_) if subject.is_some() => threat
                .filter(|threat| unit.trip.headway.is_stuck() && is_in_range(threat))
                .or(subject),
            _ if self.kind_of(unit).role == Role::Healer => {
                self.nearest_seen(unit, unit.side, can_heal).or(threat)
            }
            _ => threat,
        };
        (threat, target)
    }

    /// What it does about what it sees, if that comes before going on its way.
    fn react(&self, id: Id) -> Option<(State, DVec2)> {
        let unit = &self.units[id];
        let (kind, is_holding) = (self.kind_of(unit), unit.order == Order::Hold);
        let stride =
            |way: DVec2| way.normalize_or(unit.heading()) * kind.speed / f64::from(TICK_RATE);
        if let Some(threat) = unit.threat.filter(|_| !is_holding && !self.ignores_enemies(unit)) {
            let away = unit.at - self.units[threat].at;
            let margin = if unit.state == State::BackingOff { MARGIN } else { 0.0 };
            if unit.breath > 0
                && f64::from(unit.health) < BADLY_HURT * f64::from(unit.full_health(kind))
            {
                return Some((State::Fleeing, stride(away)));
            } else if away.length() < kind.minimum_range + margin {
                return Some((State::BackingOff, stride(away)));
            }
        }
        let target = &self.units[unit.target?];
        let way = target.at - unit.at;
        let (state, range) = match target.side {
            side if side == unit.side => (State::Healing, 0.0..=kind.maximum_range),
            Side::Neutral => (State::Attacking, 0.0..=RECRUITING_RANGE),
            _ => (State::Attacking, kind.minimum_range..=kind.maximum_range),
        };
        if state == State::Healing
            && !(kind.role == Role::Healer && self.needs_healing(unit.target?))
        {
            None
        } else if range.contains(&way.length()) {
            Some((state, DVec2::ZERO))
        } else {
            (!is_holding).then(|| (State::Pursuing, stride(way)))
        }
    }

    /// Strikes an enemy, heals a friend or recruits a neutral, if the unit is ready.
    fn strike(&mut self, id: Id, target: Id) {
        let Ok([unit, other]) = self.units.get_disjoint_mut([id, target]) else { return };
        let [kind, other_kind] = [unit.kind, other.kind].map(|kind| &self.roster.kinds()[kind]);
        unit.face(other.at - unit.at);
        let might = unit.might(kind);
        if other.side == Side::Neutral {
            let side = unit.side;
            (other.side, unit.target, unit.state) = (side, None, State::Moving);
            return self.tell(Event::Recruited { unit: target, side });
        } else if unit.reload > 0.0 {
            return;
        }
        let reload = f64::from(TICK_RATE) / (kind.attack_rate * might);
        let force = kind.damage * might * f64::from(self.random.between(80, 120)) / 100.0;
        if other.side == unit.side {
            if other.since_struck >= LULL {
                other.health =
                    (other.health + force.ceil() as u32).min(other.full_health(other_kind));
                unit.since_blow = 0;
                unit.reload += reload;
            }
            return;
        }
        let force = if kind.role == Role::Healer { force / 4.0 } else { force };
        other.health = other.health.saturating_sub((force.round() as u32).max(1));
        unit.since_blow = 0;
        unit.reload += reload;
        other.since_struck = 0;
        if other.is_alive() {
            return;
        }
        (other.state, other.moved, other.target) = (State::Dead, DVec2::ZERO, None);
        if kind.role.is_hero() {
            let (level, full_health) = (unit.level, unit.full_health(kind));
            unit.experience += other.level * 10;
            while unit.experience >= unit.experience_needed() {
                unit.experience -= unit.experience_needed();
                unit.level = (unit.level + 1).min(99);
            }
            unit.health += unit.full_health(kind) - full_health;
            if let Some(level) = Some(unit.level).filter(|&now| now > level) {
                self.tell(Event::Levelled { unit: id, level });
            }
        }
    }
}
