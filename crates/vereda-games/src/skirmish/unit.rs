use glam::{DVec2, dvec2};
use vereda::{Point, choices};

use super::movement::Trip;
use super::{Forces, Formation, Kind, Order, cell_at, centre};

/// A unit's index among a game's units. The dead keep theirs.
pub type Id = usize;

/// Each level gained adds this share of the kind's health, damage and attack rate.
const GAIN: f64 = 0.1;

/// Whom a unit serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Takes [commands](super::Command).
    Player,
    /// Is led by the game.
    Computer,
    /// Fights no one and is fought by no one, until recruited.
    Neutral,
}

choices!(Side {
    Player => "player", "Player";
    Computer => "computer", "Computer";
    Neutral => "neutral", "Neutral";
});

impl Side {
    /// The side that this one fights.
    pub fn enemy(self) -> Option<Self> {
        [Some(Self::Computer), Some(Self::Player), None][self as usize]
    }
}

/// What a unit is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It has no way to go and nothing to do.
    Idle,
    /// It is on the way that its order gave it.
    Moving,
    /// It closes on a target that it sees.
    Pursuing,
    /// It strikes a target in range.
    Attacking,
    /// It heals a friend in range.
    Healing,
    /// An enemy is inside its minimum range.
    BackingOff,
    /// It is badly hurt, and runs.
    Fleeing,
    /// It was told to hold, and has nothing in range.
    Holding,
    /// It takes no further part.
    Dead,
}

choices!(State {
    Idle => "idle", "Idle";
    Moving => "moving", "Moving";
    Pursuing => "pursuing", "Pursuing";
    Attacking => "attacking", "Attacking";
    Healing => "healing", "Healing";
    BackingOff => "backing-off", "Backing off";
    Fleeing => "fleeing", "Fleeing";
    Holding => "holding", "Holding";
    Dead => "dead", "Dead";
});

/// One unit.
#[derive(Clone, Debug)]
pub struct Unit {
    /// An index into the game's [kinds](super::Roster::kinds).
    pub kind: usize,
    /// Whom it serves.
    pub side: Side,
    /// Its centre. Cell (0, 0) spans 0 to 1.
    pub at: DVec2,
    /// How far it moved in the last tick.
    pub moved: DVec2,
    /// Eighths of a turn, clockwise from the direction of growing x.
    pub facing: u8,
    /// It dies at 0.
    pub health: u32,
    /// Only a hero's grows.
    pub level: u32,
    /// Toward its next level.
    pub experience: u32,
    /// What it is doing.
    pub state: State,
    /// What it has been told.
    pub order: Order,
    /// How it was told to go.
    pub formation: Formation,
    /// Whom it pursues, strikes or heals.
    pub target: Option<Id>,
    /// Ticks since its last blow.
    pub since_blow: u32,
    /// What steered it in the last tick.
    pub forces: Forces,
    pub(super) trip: Trip,
    pub(super) velocity: DVec2,
    /// The nearest enemy that it sees.
    pub(super) threat: Option<Id>,
    pub(super) since_struck: u32,
    /// Ticks until it can strike. The fraction carries over, so any attack rate is kept on average.
    pub(super) reload: f64,
    /// Ticks for which it can still flee. They never come back, so that every fight ends.
    pub(super) breath: u32,
}

impl Unit {
    /// An unhurt unit with no order, of the kind with this index.
    pub fn new(index: usize, kind: &Kind, side: Side, at: DVec2) -> Self {
        Self {
            kind: index,
            side,
            at,
            moved: DVec2::ZERO,
            facing: 0,
            health: kind.health as u32,
            level: kind.level,
            experience: 0,
            state: State::Idle,
            order: Order::Stop,
            formation: Formation::Block,
            target: None,
            since_blow: u32::MAX,
            forces: Forces::default(),
            trip: Trip::to(cell_at(at)),
            velocity: DVec2::ZERO,
            threat: None,
            since_struck: u32::MAX,
            reload: 0.0,
            breath: 75,
        }
    }

    /// Whether it has any health.
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// The cell where it will come to rest, which is no other unit's.
    pub fn place(&self) -> Point {
        self.trip.place
    }

    /// Whether it stands at rest on its place, with nowhere further to go.
    pub fn has_arrived(&self) -> bool {
        matches!(self.state, State::Idle | State::Holding) && self.at == centre(self.place())
    }

    /// The direction that it faces, of length 1.
    pub fn heading(&self) -> DVec2 {
        heading(self.facing)
    }

    /// What its levels multiply its kind's health, damage and attack rate by.
    pub fn might(&self, kind: &Kind) -> f64 {
        1.0 + GAIN * f64::from(self.level - kind.level)
    }

    /// Its health when unhurt.
    pub fn full_health(&self, kind: &Kind) -> u32 {
        (kind.health * self.might(kind)) as u32
    }

    /// The experience that its next level takes.
    pub fn experience_needed(&self) -> u32 {
        self.level * 20
    }

    /// It turns only when 30° out, so that it does not flicker between two facings.
    pub(super) fn face(&mut self, way: DVec2) {
        if self.heading().dot(way) < 0.866 * way.length() {
            let best = (0..8)
                .max_by(|&one, &other| heading(one).dot(way).total_cmp(&heading(other).dot(way)));
            self.facing = best.unwrap_or_default();
        }
    }
}

fn heading(facing: u8) -> DVec2 {
    const HALF: f64 = std::f64::consts::FRAC_1_SQRT_2;
    const SINES: [f64; 8] = [0.0, HALF, 1.0, HALF, 0.0, -HALF, -1.0, -HALF];
    dvec2(SINES[(usize::from(facing) + 2) % 8], SINES[usize::from(facing) % 8])
}
