use std::ops::RangeInclusive;
use std::sync::Arc;

use vereda::{Point, Random};

use super::minds::{Plan, Turn};
use super::{Action, Edit, Entity, Error, Id, Kind, Level, Mind, Thinker, Thought, distance};

/// The hero gets an extra action after this many.
const DASH_EVERY: u32 = 3;
/// Each floor has this many more enemies than the last, as far as they fit.
const MORE_ENEMIES: u32 = 2;

/// All that decides a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Within [`Self::ROOMS`].
    pub rooms: u32,
    /// On the first floor.
    pub enemies: u32,
    /// Decides every floor, and the enemies' chances.
    pub seed: u32,
}

impl Settings {
    /// How many rooms a floor may have.
    pub const ROOMS: RangeInclusive<u32> = 2..=64;
    /// The most enemies on a floor.
    pub const MOST_ENEMIES: u32 = 1000;

    fn check(self) -> Result<(), Error> {
        if !Self::ROOMS.contains(&self.rooms) {
            Err(Error::BadRooms(self.rooms))
        } else if !(1..=Self::MOST_ENEMIES).contains(&self.enemies) {
            Err(Error::BadEnemies(self.enemies))
        } else {
            Ok(())
        }
    }
}

/// What a game counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// From 1.
    pub floor: u32,
    /// The kills.
    pub score: u32,
    /// How often the enemies have acted.
    pub turns: u32,
    /// All that the hero has taken.
    pub damage: u32,
    /// The hero's actions since the last dash. At 3, the next is a dash.
    pub stride: u32,
}

impl Tally {
    /// Whether the hero's next action is the extra one.
    pub fn is_dashing(self) -> bool {
        self.stride >= DASH_EVERY
    }

    /// How many more actions come before the dash.
    pub fn until_dash(self) -> u32 {
        DASH_EVERY.saturating_sub(self.stride)
    }

    /// Counts an action of the hero, and returns whether the enemies act after it.
    pub(super) fn act(&mut self) -> bool {
        self.stride = if self.is_dashing() { 0 } else { self.stride + 1 };
        !self.is_dashing()
    }
}

/// Anything that changes a game. A seed and a list of these give the same game everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The hero acts, and then, unless a dash is due, each enemy.
    Act(Action),
    /// The hero leaves a cleared floor for the next.
    Descend,
    /// The enemies think in this way from now on.
    SetMind(Mind),
    /// Changes the floor, and takes no turn.
    Edit(Edit),
}

/// One blow or shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// Who struck.
    pub by: Entity,
    /// Who was struck, afterwards.
    pub victim: Entity,
    /// The health taken.
    pub damage: i32,
}

/// What a command brought about.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// In order.
    pub hits: Vec<Hit>,
    /// Why the [watched](Thinker::watched) enemy acted, if it did.
    pub thought: Option<Thought>,
}

/// A game in progress. Copies are cheap, since they share the level until one is edited.
#[derive(Clone, Debug)]
pub struct Game {
    settings: Settings,
    mind: Mind,
    pub(super) level: Arc<Level>,
    /// The hero, then the enemies in order of id.
    pub(super) entities: Vec<Entity>,
    /// For each of those.
    pub(super) plans: Vec<Plan>,
    /// By cell.
    taken: Vec<bool>,
    pub(super) tally: Tally,
    /// A hero who cannot die takes damage, but loses no health.
    pub(super) is_immortal: bool,
}

impl Game {
    /// The first floor.
    ///
    /// # Errors
    /// The rooms or the enemies are out of range, or the enemies do not fit.
    pub fn new(settings: Settings, mind: Mind) -> Result<Self, Error> {
        settings.check()?;
        Self::on_floor(settings, mind, Tally { floor: 1, ..Tally::default() })
    }

    fn on_floor(settings: Settings, mind: Mind, tally: Tally) -> Result<Self, Error> {
        let random = &mut Random::stream(settings.seed, tally.floor);
        let level = Level::generate(settings.rooms, random)?;
        let mut cells: Vec<Point> = level.floor().collect();
        let (enemies, floor) = (settings.enemies, cells.len());
        if tally.floor == 1 && enemies as usize >= floor {
            return Err(Error::NoRoom { enemies, floor });
        }
        let enemies = enemies
            .saturating_add((tally.floor - 1).saturating_mul(MORE_ENEMIES))
            .min(Settings::MOST_ENEMIES);
        random.shuffle_first(&mut cells, enemies as usize + 1);
        let entities = cells.into_iter().zip(0..=enemies).map(|(at, id)| {
            Entity::new(
                id,
                if id == 0 { Kind::Hero } else { Kind::ENEMIES[random.below(3) as usize] },
                at,
            )
        });
        Self::resume(settings, mind, level, entities.collect(), tally)
    }

    /// A game from its parts. The hero comes first among the entities, and the rest in order of id.
    ///
    /// # Errors
    /// They are not the parts of a game.
    pub fn resume(
        settings: Settings,
        mind: Mind,
        level: Level,
        entities: Vec<Entity>,
        tally: Tally,
    ) -> Result<Self, Error> {
        settings.check()?;
        let is_sound = |entity: &Entity| {
            let is_hero = entity.kind == Kind::Hero;
            is_hero == (entity.id == 0)
                && entity.id < Id::MAX / 2
                && (i32::from(!is_hero)..=entity.kind.figures().health).contains(&entity.health)
        };
        let is_ordered = entities.first().is_some_and(|hero| hero.id == 0)
            && entities.is_sorted_by(|one, next| one.id < next.id);
        if !(is_ordered
            && entities.iter().all(is_sound)
            && entities.len() <= Settings::MOST_ENEMIES as usize + 1)
        {
            return Err(Error::Malformed("entities"));
        } else if tally.floor == 0
            || [tally.floor, tally.score, tally.turns, tally.damage]
                .iter()
                .any(|&count| count > u32::MAX / 2)
        {
            return Err(Error::Malformed("counts"));
        }
        let (taken, level) = (vec![false; level.zones().len()], Arc::new(level));
        let mut game = Self {
            settings,
            mind,
            level,
            entities: Vec::new(),
            plans: Vec::new(),
            taken,
            tally,
            is_immortal: false,
        };
        entities.into_iter().try_for_each(|entity| game.add(entity))?;
        Ok(game)
    }

    /// What the game began with.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// How the enemies think.
    pub fn mind(&self) -> Mind {
        self.mind
    }

    /// The map.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The counts.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The hero, then the living enemies in order of id.
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    /// The hero, whose health is 0 once the game has ended.
    pub fn hero(&self) -> Entity {
        self.entities[0]
    }

    /// The living enemies, in order of id.
    pub fn enemies(&self) -> &[Entity] {
        &self.entities[1..]
    }

    /// The living entity with this id.
    pub fn entity(&self, id: Id) -> Option<Entity> {
        self.entities
            .binary_search_by_key(&id, |entity| entity.id)
            .ok()
            .map(|index| self.entities[index])
    }

    /// Whoever stands at `cell`.
    pub fn entity_at(&self, cell: Point) -> Option<Entity> {
        self.index_at(cell).map(|index| self.entities[index])
    }

    /// Whether `cell` is floor with no one on it.
    #[inline]
    pub fn is_free(&self, cell: Point) -> bool {
        self.level.is_floor(cell) && !self.taken[self.level.index(cell)]
    }

    /// Whether one of this kind at `from` could hit whoever stands at `target`.
    #[inline]
    pub fn reaches(&self, kind: Kind, from: Point, target: Point) -> bool {
        let gap = distance(from, target);
        gap <= kind.figures().range && (gap == 1 || self.level.sees(from, target))
    }

    /// Carries out a command.
    ///
    /// # Errors
    /// The rules forbid it.
    pub fn apply(&mut self, command: Command, thinker: &mut Thinker) -> Result<Report, Error> {
        let mut report = Report::default();
        match command {
            Command::SetMind(mind) => {
                self.mind = mind;
                self.plans.fill(Plan::default());
            }
            Command::Edit(edit) => self.edit(edit)?,
            _ if self.hero().health == 0 => return Err(Error::Dead),
            Command::Descend => self.descend()?,
            Command::Act(action) => {
                self.act(0, action, &mut report)?;
                if self.tally.act() {
                    self.enemies_act(thinker, &mut report)?;
                }
            }
        }
        Ok(report)
    }

    fn descend(&mut self) -> Result<(), Error> {
        if !self.enemies().is_empty() {
            return Err(Error::NotCleared);
        }
        let (health, most) = (self.hero().health, Kind::Hero.figures().health);
        *self = Self::on_floor(
            self.settings,
            self.mind,
            Tally { floor: self.tally.floor + 1, stride: 0, ..self.tally },
        )?;
        self.entities[0].health = most.min(health + most / 2);
        Ok(())
    }

    fn enemies_act(&mut self, thinker: &mut Thinker, report: &mut Report) -> Result<(), Error> {
        self.tally.turns += 1;
        let mut turn = Turn::new(self, thinker);
        for index in 1..self.entities.len() {
            if self.hero().health > 0 {
                let mut plan = std::mem::take(&mut self.plans[index]);
                let action = turn.decide(self, index, &mut plan, &mut report.thought);
                self.plans[index] = plan;
                self.act(index, action, report)?;
            }
        }
        Ok(())
    }

    fn act(&mut self, index: usize, action: Action, report: &mut Report) -> Result<(), Error> {
        let by = self.entities[index];
        match action {
            Action::Wait => {}
            Action::Move(direction) => self.place(index, direction.from(by.at))?,
            Action::Attack(cell) => {
                let target = self
                    .index_at(cell)
                    .filter(|&target| (target == 0) != (index == 0))
                    .ok_or(Error::NoEnemy(cell))?;
                if !self.reaches(by.kind, by.at, cell) {
                    return Err(Error::OutOfReach(cell));
                }
                let victim = &mut self.entities[target];
                let damage = by.kind.damage_to(victim.kind);
                if !(target == 0 && self.is_immortal) {
                    victim.health = (victim.health - damage).max(0);
                }
                report.hits.push(Hit { by, victim: *victim, damage });
                if target == 0 {
                    self.tally.damage += damage as u32;
                } else if victim.health == 0 {
                    self.remove(target);
                    self.tally.score += 1;
                }
            }
        }
        Ok(())
    }

    pub(super) fn index_at(&self, cell: Point) -> Option<usize> {
        self.entities.iter().position(|entity| entity.at == cell)
    }

    pub(super) fn check_free(&self, cell: Point) -> Result<(), Error> {
        match cell {
            _ if self.is_free(cell) => Ok(()),
            _ if self.level.is_floor(cell) => Err(Error::Taken(cell)),
            _ => Err(Error::NotFloor(cell)),
        }
    }

    pub(super) fn add(&mut self, entity: Entity) -> Result<(), Error> {
        self.check_free(entity.at)?;
        self.taken[self.level.index(entity.at)] = true;
        self.entities.push(entity);
        self.plans.push(Plan::default());
        Ok(())
    }

    pub(super) fn place(&mut self, index: usize, cell: Point) -> Result<(), Error> {
        self.check_free(cell)?;
        let left = std::mem::replace(&mut self.entities[index].at, cell);
        self.taken[self.level.index(left)] = false;
        self.taken[self.level.index(cell)] = true;
        Ok(())
    }

    pub(super) fn remove(&mut self, index: usize) {
        self.plans.remove(index);
        self.taken[self.level.index(self.entities.remove(index).at)] = false;
    }
}
