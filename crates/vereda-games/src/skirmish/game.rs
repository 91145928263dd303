use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use vereda::{Choice, Random, Rules};

use super::buckets::Buckets;
use super::movement::{Battalion, Planner};
use super::{
    Error, Event, Field, Id, Kind, MOST_UNITS, Roster, Scenery, Side, State, Unit, cell_at,
};

const EVENTS_KEPT: usize = 20;
/// The width of the squares in which units are looked for by sight.
const SIGHT_SQUARE: f64 = 4.0;

/// A game at one moment, without the searches under way: enough to show it and to go on from.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// The map, with every wall built or razed so far.
    pub field: Field,
    /// The kinds.
    pub roster: Roster,
    /// The living and the dead.
    pub units: Vec<Unit>,
    /// Seeds the blows and the scouting.
    pub seed: u32,
    /// How many ticks have passed.
    pub tick: u32,
    /// Whether the computer leads the player's side too.
    pub is_autopilot: bool,
}

/// A game. A copy goes on exactly as the original does.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) field: Field,
    pub(super) roster: Arc<Roster>,
    pub(super) units: Vec<Unit>,
    /// By the number that their members hold.
    pub(super) battalions: BTreeMap<u32, Battalion>,
    pub(super) battalions_formed: u32,
    pub(super) planner: Planner,
    /// Each side's living units, for sight.
    pub(super) sides: [Buckets; 3],
    pub(super) random: Random,
    pub(super) tick: u32,
    pub(super) is_autopilot: bool,
    /// A bit for each side in each zone.
    zones: u16,
    winner: Option<Side>,
    events: VecDeque<(u32, Event)>,
}

impl Game {
    /// Goes on from a snapshot, whose units take up their orders afresh.
    ///
    /// # Errors
    /// A unit is in a wall, or has a kind, figure or order that cannot be, or the map has portals,
    /// one-way cells or costs other than 1 to 9.
    pub fn resume(snapshot: Snapshot) -> Result<Self, Error> {
        let Snapshot { field, roster, units, seed, tick, is_autopilot } = snapshot;
        if !(1..=MOST_UNITS as usize).contains(&units.len()) {
            return Err(Error::UnitCount { units: units.len(), least: 1 });
        }
        field.check()?;
        let mut game = Self {
            field,
            roster: roster.into(),
            units,
            battalions: BTreeMap::new(),
            battalions_formed: 0,
            planner: Planner::default(),
            sides: Default::default(),
            random: Random::stream(seed, tick),
            tick,
            is_autopilot,
            zones: 0,
            winner: None,
            events: VecDeque::new(),
        };
        (0..game.units.len()).try_for_each(|id| game.check_unit(id))?;
        let living: Vec<Id> = game.living().map(|(id, _)| id).collect();
        game.settle(&living);
        game.take_up_orders(living);
        game.plan();
        game.take_stock();
        Ok(game)
    }

    fn check_unit(&self, id: Id) -> Result<(), Error> {
        let unit = &self.units[id];
        let kind = self.roster.kinds().get(unit.kind).ok_or(Error::Unit { id, field: "kind" })?;
        let field =
            if unit.is_alive() && (!unit.at.is_finite() || self.field.is_wall(cell_at(unit.at))) {
                "position"
            } else if !(kind.level..=99).contains(&unit.level)
                || unit.experience >= unit.experience_needed()
            {
                "level"
            } else if unit.health > unit.full_health(kind)
                || unit.is_alive() == (unit.state == State::Dead)
            {
                "health"
            } else if self.check_aim(unit.order).is_err()
                || unit.target.is_some_and(|id| id >= self.units.len())
            {
                "order"
            } else {
                return Ok(());
            };
        Err(Error::Unit { id, field })
    }

    /// Plays one tick.
    pub fn advance(&mut self) {
        self.tick = self.tick.saturating_add(1);
        for (buckets, side) in self.sides.iter_mut().zip(Side::all()) {
            let own =
                self.units.iter().zip(0..).filter(|(unit, _)| unit.side == side && unit.is_alive());
            buckets.fill(SIGHT_SQUARE, own.map(|(unit, id)| (unit.at, id)));
        }
        self.lead();
        self.review_battalions();
        self.plan();
        self.think();
        self.steer();
        self.take_stock();
    }

    /// Notes who has entered a zone, and who has won.
    fn take_stock(&mut self) {
        let (mut zones, mut fought, mut lives) = (0, [false; 3], [false; 3]);
        let has_zones = !self.field.letters().is_empty();
        for unit in &self.units {
            fought[unit.side as usize] = true;
            lives[unit.side as usize] |= unit.is_alive();
            if has_zones
                && unit.is_alive()
                && let Scenery::Zone(zone) = self.field.scenery(cell_at(unit.at))
            {
                zones |= 1 << (unit.side as u32 * 3 + zone as u32 - 'A' as u32);
            }
        }
        let entered = zones & !std::mem::replace(&mut self.zones, zones);
        for (bit, (side, zone)) in Side::all()
            .take(2)
            .flat_map(|side| ('A'..='C').map(move |zone| (side, zone)))
            .enumerate()
        {
            if entered >> bit & 1 == 1 {
                self.tell(Event::Entered { side, zone });
            }
        }
        if self.winner.is_none() && fought[0] && fought[1] && lives[0] != lives[1] {
            let side = if lives[0] { Side::Player } else { Side::Computer };
            self.winner = Some(side);
            self.tell(Event::Won(side));
        }
    }

    pub(super) fn tell(&mut self, event: Event) {
        // A stroke of wall reroutes at every cell, and is one piece of news.
        self.events.pop_front_if(|(_, last)| matches!(event, Event::Rerouted(_)) && *last == event);
        self.events.truncate(EVENTS_KEPT - 1);
        self.events.push_front((self.tick, event));
    }

    /// Drops any news that a place cannot be reached, if now it can.
    pub(super) fn retract_redirections(&mut self) {
        let grid = self.field.grid();
        self.events.retain(|&(_, event)| {
            !matches!(event, Event::Redirected { asked, goal } if grid.connects(asked, goal, Rules::default()))
        });
    }

    /// The map.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The kinds.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The kind of one of this game's units.
    pub fn kind_of(&self, unit: &Unit) -> &Kind {
        &self.roster.kinds()[unit.kind]
    }

    /// The living and the dead, by id.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// The living, with their ids.
    pub fn living(&self) -> impl Iterator<Item = (Id, &Unit)> + Clone {
        self.units.iter().enumerate().filter(|(_, unit)| unit.is_alive())
    }

    /// The groups that are on their way somewhere.
    pub fn battalions(&self) -> impl Iterator<Item = &Battalion> {
        self.battalions.values()
    }

    /// How many ticks have passed.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Whether the computer leads the player's side too.
    pub fn is_autopilot(&self) -> bool {
        self.is_autopilot
    }

    /// The side whose enemy has lost its last unit.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// The latest events with their ticks, newest first.
    pub fn events(&self) -> impl Iterator<Item = (u32, Event)> {
        self.events.iter().copied()
    }

    /// Whether everyone is at rest and there is no battle to fight.
    pub fn is_still(&self) -> bool {
        !self.is_contested()
            && self.battalions.is_empty()
            && self.living().all(|(_, unit)| unit.has_arrived())
    }

    pub(super) fn is_contested(&self) -> bool {
        [Side::Player, Side::Computer]
            .iter()
            .all(|&side| self.living().any(|(_, unit)| unit.side == side))
    }

    /// FNV-1a of the tick and of every unit's exact position and condition, to compare two replays.
    pub fn hash(&self) -> u64 {
        let words = self.units.iter().flat_map(|unit| {
            let condition = [unit.side as u8, unit.state as u8, unit.facing, unit.level as u8];
            [
                unit.at.x.to_bits(),
                unit.at.y.to_bits(),
                u64::from(unit.health) << 32 | u64::from(u32::from_le_bytes(condition)),
            ]
        });
        let bytes = words.chain([self.tick.into()]).flat_map(u64::to_le_bytes);
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    }
}
