//! One behaviour tree for all: gather in the largest room, and lie in wait there.

use vereda::{Choice, Random};

use super::{Brain, Reason};
use crate::decide::behaviour::Behaviour::{
    self, Action as Do, Condition as If, RandomSelector, Selector, Sequence,
};
use crate::dungeon::{Action, Direction, Level, distance};

/// A condition or an action of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each title documents its variant")]
pub enum Leaf {
    CanAttack,
    Attack,
    InCorridor,
    InOtherRoom,
    Gather,
    HeroInRoom,
    Surround,
    Stroll(Direction),
    Wait,
}

impl Leaf {
    /// What it asks or does, for people.
    pub fn title(self) -> String {
        let title = match self {
            Self::CanAttack => "can it hit the hero?",
            Self::Attack => "attack",
            Self::InCorridor => "in a corridor?",
            Self::InOtherRoom => "in another room?",
            Self::Gather => "head for the gathering room",
            Self::HeroInRoom => "is the hero in that room?",
            Self::Surround => "close in on the hero",
            Self::Stroll(way) => return format!("stroll {}", way.name()),
            Self::Wait => "wait",
        };
        title.to_owned()
    }
}

/// The tree that every enemy ticks.
pub static TREE: Behaviour<Leaf> = Selector(&[
    Sequence(&[If(Leaf::CanAttack), Do(Leaf::Attack)]),
    Sequence(&[Selector(&[If(Leaf::InCorridor), If(Leaf::InOtherRoom)]), Do(Leaf::Gather)]),
    Sequence(&[If(Leaf::HeroInRoom), Do(Leaf::Surround)]),
    RandomSelector(
        2,
        &[
            Do(Leaf::Stroll(Direction::Left)),
            Do(Leaf::Stroll(Direction::Right)),
            Do(Leaf::Stroll(Direction::Up)),
            Do(Leaf::Stroll(Direction::Down)),
        ],
    ),
    Do(Leaf::Wait),
]);

/// The zone of the room where the enemies gather: the largest.
pub fn gathering_room(level: &Level) -> u8 {
    let mut areas = [0_u32; 256];
    level.zones().iter().for_each(|&zone| areas[usize::from(zone)] += 1);
    (Level::CORRIDOR + 1..=u8::MAX).max_by_key(|&zone| areas[usize::from(zone)]).unwrap_or_default()
}

impl Brain<'_> {
    pub(super) fn tick_tree(&mut self, room: u8, random: &mut Random) -> (Action, Reason) {
        let (mut action, mut visits, is_watched) = (Action::Wait, Vec::new(), self.route.is_some());
        let (game, at, hero) = (self.game, self.enemy.at, self.hero());
        let zone = |cell| game.level().zone(cell);
        let mut run = |leaf: &Leaf| {
            let done = match *leaf {
                Leaf::CanAttack => return self.attack().is_some(),
                Leaf::InCorridor => return zone(at) == Level::CORRIDOR,
                Leaf::InOtherRoom => return zone(at) != room,
                Leaf::HeroInRoom => return zone(hero) == room,
                Leaf::Attack => self.attack(),
                Leaf::Gather => self.descend(|thinker| &thinker.to_room),
                Leaf::Surround => self.surround(),
                Leaf::Stroll(way) => (game.is_free(way.from(at)) && zone(way.from(at)) == room)
                    .then_some(Action::Move(way)),
                Leaf::Wait => Some(Action::Wait),
            };
            action = done.unwrap_or(action);
            done.is_some()
        };
        TREE.tick(random, &mut run, &mut |visit| visits.extend(is_watched.then_some(visit)));
        (action, Reason::Behaviour(visits))
    }

    /// A step toward the nearest free cell beside the hero, or toward the hero if there is none.
    fn surround(&self) -> Option<Action> {
        let sides = || {
            Direction::ALL
                .map(|way| way.from(self.hero()))
                .into_iter()
                .filter(|&cell| self.game.is_free(cell))
        };
        let gap = |from| {
            sides().map(|side| distance(from, side)).min().unwrap_or(distance(from, self.hero()))
        };
        self.best_move(|cell| {
            (gap(cell) < gap(self.enemy.at)).then(|| cell.distance_squared(self.hero()))
        })
    }
}
