//! Skirmish's links: the game that is shown, and the set-up and commands that replay it.

use std::rc::Rc;

use glam::DVec2;
use serde::{Deserialize, Serialize};
use vereda::{Choice, Grid, Point};
use vereda_formats::PackedGrid;
use vereda_formats::link::{self, Envelope, LinkError, named};
use vereda_games::skirmish::{
    Command, Field, Formation, Id, Order, RULES_VERSION, Setup, Snapshot, Unit,
};

use super::action::MOST_UNITS;
use super::{Position, Skirmish};
use crate::check::link::{self as check, WireWalk};
use crate::shell::Mode;
use crate::unit_kinds::{self, WireKind};

const VERSION: u32 = 1;
/// A snapshot's positions are whole numbers of this part of a cell.
const FINENESS: f64 = 256.0;

type Cell = [i32; 2];

/// Postcard is positional: any change to these types is a new version.
#[derive(Serialize, Deserialize)]
struct Version1 {
    rules_version: u32,
    scenario: String,
    units: u32,
    seed: u32,
    kinds: Vec<WireKind>,
    grid: PackedGrid,
    letters: Vec<u8>,
    own_map: Option<WireMap>,
    shown: WireGame,
    hash: u64,
    /// The commands begin with this snapshot, or else with the set-up.
    origin: Option<WireOrigin>,
    commands: Vec<(u32, WireCommand)>,
    furthest: u32,
    projection: String,
    overlays: Vec<String>,
    selection: Vec<u32>,
    /// Only in the first release, where Server check was a scene of Skirmish.
    check: Option<WireWalk>,
}

#[derive(Serialize, Deserialize)]
struct WireMap {
    ends: [Cell; 2],
    /// Its cells, if they are not those that are shown.
    grid: Option<PackedGrid>,
}

#[derive(Serialize, Deserialize)]
struct WireOrigin {
    game: WireGame,
    /// Its cells, if they are not those that are shown.
    grid: Option<PackedGrid>,
}

#[derive(Serialize, Deserialize)]
struct WireGame {
    tick: u32,
    is_autopilot: bool,
    units: Vec<WireUnit>,
}

#[derive(Serialize, Deserialize)]
struct WireUnit {
    at: Cell,
    kind: u32,
    facing: u32,
    health: u32,
    level: u32,
    experience: u32,
    side: String,
    state: String,
    order: WireOrder,
    is_in_file: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum WireOrder {
    Stop,
    Hold,
    Move(Cell),
    Assault(Cell),
    Patrol(Cell, Cell),
    Attack(u32),
    Heal(u32),
    Recruit(u32),
}

#[derive(Serialize, Deserialize)]
enum WireCommand {
    /// Each unit is given by how far its id is past the one before. The flag is for single file.
    Order(Vec<u32>, WireOrder, bool),
    Build(Cell),
    Raze(Cell),
    Autopilot(bool),
}

/// Ids that are in order, as gaps, which compress far better.
fn gaps(ids: &[Id]) -> Vec<u32> {
    ids.iter()
        .scan(0, |last, &id| Some(id.wrapping_sub(std::mem::replace(last, id)) as u32))
        .collect()
}

fn ids(gaps: &[u32]) -> Vec<Id> {
    let next = |last: &mut u32, &gap| {
        *last = last.saturating_add(gap);
        Some(*last as Id)
    };
    gaps.iter().scan(0, next).collect()
}

fn formation(is_in_file: bool) -> Formation {
    if is_in_file { Formation::File } else { Formation::Block }
}

impl WireOrder {
    fn of(order: Order) -> Self {
        match order {
            Order::Stop => Self::Stop,
            Order::Hold => Self::Hold,
            Order::Move(goal) => Self::Move(goal.into()),
            Order::Assault(goal) => Self::Assault(goal.into()),
            Order::Patrol(goal, back) => Self::Patrol(goal.into(), back.into()),
            Order::Attack(id) => Self::Attack(id as u32),
            Order::Heal(id) => Self::Heal(id as u32),
            Order::Recruit(id) => Self::Recruit(id as u32),
        }
    }

    fn order(self) -> Order {
        match self {
            Self::Stop => Order::Stop,
            Self::Hold => Order::Hold,
            Self::Move(goal) => Order::Move(goal.into()),
            Self::Assault(goal) => Order::Assault(goal.into()),
            Self::Patrol(goal, back) => Order::Patrol(goal.into(), back.into()),
            Self::Attack(id) => Order::Attack(id as Id),
            Self::Heal(id) => Order::Heal(id as Id),
            Self::Recruit(id) => Order::Recruit(id as Id),
        }
    }
}

impl WireCommand {
    fn of(command: &Command) -> Self {
        match *command {
            Command::Order(ref units, order, formation) => {
                Self::Order(gaps(units), WireOrder::of(order), formation == Formation::File)
            }
            Command::Build(cell) => Self::Build(cell.into()),
            Command::Raze(cell) => Self::Raze(cell.into()),
            Command::Autopilot(is_on) => Self::Autopilot(is_on),
        }
    }

    fn command(&self) -> Command {
        match *self {
            Self::Order(ref units, order, is_in_file) => {
                Command::Order(ids(units), order.order(), formation(is_in_file))
            }
            Self::Build(cell) => Command::Build(cell.into()),
            Self::Raze(cell) => Command::Raze(cell.into()),
            Self::Autopilot(is_on) => Command::Autopilot(is_on),
        }
    }
}

impl WireGame {
    fn of(units: &[Unit], tick: u32, is_autopilot: bool) -> Self {
        let unit = |unit: &Unit| WireUnit {
            at: (unit.at * FINENESS).round().to_array().map(|part| part as i32),
            kind: unit.kind as u32,
            facing: unit.facing.into(),
            health: unit.health,
            level: unit.level,
            experience: unit.experience,
            side: unit.side.name().into(),
            state: unit.state.name().into(),
            order: WireOrder::of(unit.order),
            is_in_file: unit.formation == Formation::File,
        };
        Self { tick, is_autopilot, units: units.iter().map(unit).collect() }
    }

    fn position(&self, setup: &Rc<Setup>, field: Field, hash: u64) -> Result<Position, LinkError> {
        if self.tick > u32::MAX / 2 {
            return Err(LinkError::invalid("its clock has run out"));
        } else if self.units.len().max(setup.units as usize) > MOST_UNITS as usize {
            return Err(LinkError::invalid("it has more units than the limit of 20,000"));
        }
        let unit = |wire: &WireUnit| {
            let WireUnit { kind, facing, health, level, experience, .. } = *wire;
            let at = DVec2::from(wire.at.map(f64::from)) / FINENESS;
            let mut unit =
                Unit::new(kind as usize, &setup.roster.kinds()[0], named(&wire.side)?, at);
            (unit.facing, unit.health, unit.level, unit.experience) =
                (facing as u8 % 8, health, level, experience);
            (unit.state, unit.order, unit.formation) =
                (named(&wire.state)?, wire.order.order(), formation(wire.is_in_file));
            Ok(unit)
        };
        let units = self.units.iter().map(unit).collect::<Result<_, LinkError>>()?;
        let snapshot = Snapshot {
            field,
            roster: setup.roster.clone(),
            units,
            seed: setup.seed,
            tick: self.tick,
            is_autopilot: self.is_autopilot,
        };
        Position::resumed(setup.clone(), snapshot, hash).map_err(LinkError::invalid)
    }
}

impl Skirmish {
    pub(super) fn write_link(&self, rules_version: u32) -> String {
        let (replay, game, setup) = (&self.replay, self.game(), self.setup());
        let if_other =
            |field: &Field| (field.grid() != game.field().grid()).then(|| field.grid().into());
        let wire = Version1 {
            rules_version,
            scenario: setup.scenario.name().into(),
            units: setup.units,
            seed: setup.seed,
            kinds: unit_kinds::to_wire(&setup.roster),
            grid: game.field().grid().into(),
            letters: game.field().letters().to_vec(),
            own_map: setup
                .map
                .as_ref()
                .map(|(field, ends)| WireMap { ends: ends.map(Cell::from), grid: if_other(field) }),
            shown: WireGame::of(game.units(), game.tick(), game.is_autopilot()),
            hash: self.hash(),
            origin: replay.origin().source.as_deref().map(|(origin, _)| WireOrigin {
                game: WireGame::of(&origin.units, origin.tick, origin.is_autopilot),
                grid: if_other(&origin.field),
            }),
            commands: replay
                .commands()
                .iter()
                .map(|(tick, command)| (*tick, WireCommand::of(command)))
                .collect(),
            furthest: replay.furthest(),
            projection: self.projection.name().into(),
            overlays: self.overlays.iter().map(|overlay| overlay.name().into()).collect(),
            selection: gaps(&self.selection),
            check: None,
        };
        link::seal(Self::NAME, VERSION, &wire)
    }

    /// A history that no longer replays gives way to the snapshot, from which the game goes on.
    pub(super) fn read_link(&mut self, link: &str) -> Result<(), LinkError> {
        let wire: Version1 = Envelope::parse(link)?.open(Self::NAME, VERSION)?;
        let field_of =
            |grid: Grid| Field::new(grid, wire.letters.clone()).map_err(LinkError::invalid);
        let shown_field = field_of(wire.grid.unpack()?)?;
        let field = |other: &Option<PackedGrid>| {
            other.as_ref().map_or(Ok(shown_field.clone()), |grid| field_of(grid.unpack()?))
        };
        let map = wire
            .own_map
            .as_ref()
            .map(|WireMap { ends, grid }| Ok::<_, LinkError>((field(grid)?, ends.map(Point::from))))
            .transpose()?;
        let setup = Setup {
            scenario: named(&wire.scenario)?,
            units: wire.units,
            seed: wire.seed,
            roster: unit_kinds::from_wire(&wire.kinds)?,
            map,
        };
        let setup = Rc::new(setup);
        let shown = wire.shown.position(&setup, shown_field.clone(), wire.hash)?;
        let origin = match &wire.origin {
            _ if wire.rules_version != RULES_VERSION => None,
            Some(WireOrigin { game, grid }) => game.position(&setup, field(grid)?, 0).ok(),
            None => Position::new((*setup).clone()).ok(),
        };
        let overlays = wire.overlays.iter().map(|name| named(name)).collect::<Result<_, _>>()?;
        self.projection = named(&wire.projection)?;
        self.overlays = overlays;
        self.wanted_units = setup.units;
        self.begin(match origin {
            Some(origin) => {
                let commands =
                    wire.commands.iter().map(|(tick, command)| (*tick, command.command()));
                let mut replay =
                    origin.into_replay().with_history(commands.collect(), shown, wire.shown.tick);
                replay.extend_to(wire.furthest);
                replay
            }
            None => shown.into_replay(),
        });
        self.selection = ids(&wire.selection);
        self.selection.dedup();
        Ok(())
    }
}

/// The link of the Server check that a first-release link showed in front of its game.
pub fn server_check(link: &str) -> Option<String> {
    let wire: Version1 = Envelope::parse(link).ok()?.open(Skirmish::NAME, VERSION).ok()?;
    Some(check::seal(wire.check?, wire.projection))
}
