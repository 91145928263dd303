//! Dungeon's links: the game that is shown, and the commands that replay it.

use serde::{Deserialize, Serialize};
use vereda::{Choice, Point};
use vereda_formats::link::{self, Envelope, LinkError, named};
use vereda_games::Replay;
use vereda_games::dungeon::{
    Action, Command, Direction, Edit, Entity, Game, Kind, Level, Mind, RULES_VERSION, Settings,
    Tally,
};

use super::{Dungeon, Position};
use crate::shell::Mode;

const VERSION: u32 = 1;
/// A longer history is not replayed, since that would take too long.
const MOST_COMMANDS: usize = 200_000;

/// Numbers in links, which never change.
const KINDS: [Kind; 4] = [Kind::Hero, Kind::Brute, Kind::Fighter, Kind::Archer];

/// Postcard is positional: any change to these types is a new version.
#[derive(Serialize, Deserialize)]
struct Version1 {
    rules_version: u32,
    rooms: u32,
    enemies: u32,
    seed: u32,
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
    entities: Vec<WireEntity>,
    floor: u32,
    score: u32,
    turns: u32,
    damage: u32,
    stride: u32,
}

#[derive(Serialize, Deserialize)]
struct WireEntity {
    id: u32,
    kind: u32,
    x: u32,
    y: u32,
    health: u32,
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
        let numbers = |&Entity { id, kind, at, health }: &Entity| WireEntity {
            id,
            kind: number_of(kind).into(),
            x: at.x as u32,
            y: at.y as u32,
            health: health as u32,
        };
        Self {
            mind: game.mind().name().into(),
            width: game.level().grid().width() as u32,
            zones: game.level().zones().to_vec(),
            entities: game.entities().iter().map(numbers).collect(),
            floor,
            score,
            turns,
            damage,
            stride,
        }
    }

    fn game(self, settings: Settings) -> Result<Game, LinkError> {
        let Self { floor, score, turns, damage, stride, .. } = self;
        let entity = |&WireEntity { id, kind, x, y, health }: &WireEntity| {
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
        let (Settings { rooms, enemies, seed }, replay) = (self.game().settings(), &self.replay);
        let wire = Version1 {
            rules_version,
            rooms,
            enemies,
            seed,
            shown: WireGame::of(self.game()),
            selected: self.selected,
            origin: replay.is_resumed().then(|| WireGame::of(&replay.origin().game)),
            first_mind: replay.origin().game.mind().name().into(),
            commands: replay
                .commands()
                .iter()
                .map(|&(_, command)| WireCommand::of(command))
                .collect(),
            place: replay.step() - replay.first_step(),
        };
        link::seal(Self::NAME, VERSION, &wire)
    }

    /// A history that no longer replays gives way to the snapshot, from which the game goes on.
    pub(super) fn read_link(&mut self, link: &str) -> Result<(), LinkError> {
        let wire: Version1 = Envelope::parse(link)?.open(Self::NAME, VERSION)?;
        let settings = Settings { rooms: wire.rooms, enemies: wire.enemies, seed: wire.seed };
        let (snapshot, first_mind) = (wire.shown.game(settings)?, named::<Mind>(&wire.first_mind)?);
        let commands: Vec<_> =
            wire.commands.iter().map(WireCommand::command).collect::<Result<_, _>>()?;
        let origin = match wire.origin {
            _ if wire.rules_version != RULES_VERSION
                || !(wire.place as usize..=MOST_COMMANDS).contains(&commands.len()) =>
            {
                None
            }
            Some(origin) => {
                origin.game(settings).ok().map(|game| Replay::resumed(Position::new(game), 0))
            }
            None => {
                Game::new(settings, first_mind).ok().map(|game| Replay::new(Position::new(game), 0))
            }
        };
        let replay = match origin {
            Some(origin) => origin.with_history(
                (0..).zip(commands).collect(),
                Position::new(snapshot),
                wire.place,
            ),
            None => Replay::resumed(Position::new(snapshot), 0),
        };
        self.begin(replay, wire.selected.filter(|&id| id != 0));
        Ok(())
    }
}
