//! Dungeon's links: the game that is shown, and the commands that replay it.

use serde::{Deserialize, Serialize};
use vereda::{Choice, Point};
use vereda_formats::link::{self, Envelope, LinkError, named};
use vereda_games::dungeon::{
    Action, Command, Direction, Edit, Entity, Game, Kind, Level, Mind, RULES_VERSION, Settings,
    Tally,
};

use super::{Dungeon, Record};
use crate::shell::Mode;

const VERSION: u32 = 1;
/// A longer history is not replayed, since its checkpoints might not fit in memory.
const MOST_COMMANDS: usize = 200_000;

/// Numbers in links, which never change.
const KINDS: [Kind; 4] = [Kind::Hero, Kind::Brute, Kind::Fighter, Kind::Archer];

/// Version 1. Postcard is positional: any change here is a new version.
#[derive(Serialize, Deserialize)]
struct Wire {
    rules_version: u32,
    /// Rooms, enemies and seed.
    settings: [u32; 3],
    shown: WireGame,
    selected: Option<u32>,
    /// The commands begin with this snapshot, or else with the seed's first floor under `first_mind`.
    origin: Option<WireGame>,
    first_mind: String,
    commands: Vec<WireCommand>,
    place: u32,
}

#[derive(Serialize, Deserialize)]
struct WireGame {
    mind: String,
    width: u32,
    zones: Vec<u8>,
    /// Id, kind, column, row and health.
    entities: Vec<[u32; 5]>,
    /// Floor, score, turns, damage and stride.
    tally: [u32; 5],
}

type Cell = [u8; 2];

#[derive(Serialize, Deserialize)]
enum WireCommand {
    Left,
    Right,
    Up,
    Down,
    Wait,
    Attack(Cell),
    Descend,
    Mind(String),
    Add(u8, Cell),
    Remove(Cell),
    Carry(Cell, Cell),
    Floor(Cell),
    Wall(Cell),
}

fn number_of(kind: Kind) -> u8 {
    KINDS.iter().position(|&known| known == kind).unwrap_or_default() as u8
}

fn kind_of(number: u32) -> Result<Kind, LinkError> {
    KINDS.get(number as usize).copied().ok_or(LinkError::Newer)
}

impl WireCommand {
    fn of(command: Command) -> Self {
        let cell = |point: Point| [point.x as u8, point.y as u8];
        match command {
            Command::Act(Action::Move(Direction::Left)) => Self::Left,
            Command::Act(Action::Move(Direction::Right)) => Self::Right,
            Command::Act(Action::Move(Direction::Up)) => Self::Up,
            Command::Act(Action::Move(Direction::Down)) => Self::Down,
            Command::Act(Action::Wait) => Self::Wait,
            Command::Act(Action::Attack(at)) => Self::Attack(cell(at)),
            Command::Descend => Self::Descend,
            Command::SetMind(mind) => Self::Mind(mind.name().into()),
            Command::Edit(Edit::Add(kind, at)) => Self::Add(number_of(kind), cell(at)),
            Command::Edit(Edit::Remove(at)) => Self::Remove(cell(at)),
            Command::Edit(Edit::Carry(from, to)) => Self::Carry(cell(from), cell(to)),
            Command::Edit(Edit::Floor(at)) => Self::Floor(cell(at)),
            Command::Edit(Edit::Wall(at)) => Self::Wall(cell(at)),
        }
    }

    fn command(&self) -> Result<Command, LinkError> {
        let point = |[x, y]: &Cell| Point::new((*x).into(), (*y).into());
        Ok(match self {
            Self::Left => Command::Act(Action::Move(Direction::Left)),
            Self::Right => Command::Act(Action::Move(Direction::Right)),
            Self::Up => Command::Act(Action::Move(Direction::Up)),
            Self::Down => Command::Act(Action::Move(Direction::Down)),
            Self::Wait => Command::Act(Action::Wait),
            Self::Attack(at) => Command::Act(Action::Attack(point(at))),
            Self::Descend => Command::Descend,
            Self::Mind(name) => Command::SetMind(named(name)?),
            Self::Add(kind, at) => Command::Edit(Edit::Add(kind_of((*kind).into())?, point(at))),
            Self::Remove(at) => Command::Edit(Edit::Remove(point(at))),
            Self::Carry(from, to) => Command::Edit(Edit::Carry(point(from), point(to))),
            Self::Floor(at) => Command::Edit(Edit::Floor(point(at))),
            Self::Wall(at) => Command::Edit(Edit::Wall(point(at))),
        })
    }
}

impl WireGame {
    fn of(game: &Game) -> Self {
        let Tally { floor, score, turns, damage, stride } = game.tally();
        let numbers = |&Entity { id, kind, at, health }: &Entity| {
            [id, number_of(kind).into(), at.x as u32, at.y as u32, health as u32]
        };
        Self {
            mind: game.mind().name().into(),
            width: game.level().grid().width() as u32,
            zones: game.level().zones().to_vec(),
            entities: game.entities().iter().map(numbers).collect(),
            tally: [floor, score, turns, damage, stride],
        }
    }

    fn game(self, settings: Settings) -> Result<Game, LinkError> {
        let [floor, score, turns, damage, stride] = self.tally;
        let entity = |&[id, kind, x, y, health]: &[u32; 5]| {
            Ok(Entity {
                id,
                kind: kind_of(kind)?,
                at: Point::new(x as i32, y as i32),
                health: health as i32,
            })
        };
        let entities = self.entities.iter().map(entity).collect::<Result<_, LinkError>>()?;
        let level =
            Level::from_zones(self.width as usize, self.zones).map_err(LinkError::invalid)?;
        Game::resume(
            settings,
            named(&self.mind)?,
            level,
            entities,
            Tally { floor, score, turns, damage, stride },
        )
        .map_err(LinkError::invalid)
    }
}

impl Dungeon {
    pub(super) fn write_link(&self, rules_version: u32) -> String {
        let (Settings { rooms, enemies, seed }, record) = (self.game().settings(), &self.record);
        let wire = Wire {
            rules_version,
            settings: [rooms, enemies, seed],
            shown: WireGame::of(self.game()),
            selected: self.selected,
            origin: record.is_resumed.then(|| WireGame::of(record.origin())),
            first_mind: record.origin().mind().name().into(),
            commands: record.commands().iter().copied().map(WireCommand::of).collect(),
            place: record.place() as u32,
        };
        link::seal(Self::NAME, VERSION, &wire)
    }

    /// A history that no longer replays gives way to the snapshot, from which the game goes on.
    pub(super) fn read_link(&mut self, link: &str) -> Result<(), LinkError> {
        let wire: Wire = Envelope::parse(link)?.open(Self::NAME, VERSION)?;
        let [rooms, enemies, seed] = wire.settings;
        let settings = Settings { rooms, enemies, seed };
        let (snapshot, first_mind) = (wire.shown.game(settings)?, named::<Mind>(&wire.first_mind)?);
        let commands = wire.commands.iter().map(WireCommand::command).collect::<Result<_, _>>()?;
        let origin = match wire.origin {
            _ if wire.rules_version != RULES_VERSION || wire.commands.len() > MOST_COMMANDS => None,
            Some(origin) => origin.game(settings).ok().map(Record::resumed),
            None => Game::new(settings, first_mind).ok().map(Record::new),
        };
        let record = match origin {
            Some(origin) => origin.replaying(commands, snapshot, wire.place as usize),
            None => Record::resumed(snapshot),
        };
        self.show_record(record, wire.selected.filter(|&id| id != 0));
        Ok(())
    }
}
