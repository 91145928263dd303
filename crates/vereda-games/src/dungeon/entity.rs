use vereda::{Point, choices};

/// The hero is 0. Enemies act in the order of theirs.
pub type Id = u32;

/// What an entity is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the figures say it")]
pub enum Kind {
    Hero,
    Brute,
    Fighter,
    Archer,
}

choices!(Kind {
    Hero => "hero", "Hero";
    Brute => "brute", "Brute";
    Fighter => "fighter", "Fighter";
    Archer => "archer", "Archer";
});

/// What a kind can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    /// At the start, and at most.
    pub health: i32,
    /// A hit takes this less the victim's defence.
    pub attack: i32,
    /// See `attack`.
    pub defence: i32,
    /// How far it can hit, along the axes.
    pub range: u32,
}

/// In the order of the variants of [`Kind`].
const FIGURES: [Figures; 4] = [
    Figures { health: 120, attack: 12, defence: 2, range: 1 },
    Figures { health: 36, attack: 9, defence: 4, range: 1 },
    Figures { health: 20, attack: 7, defence: 1, range: 1 },
    Figures { health: 12, attack: 6, defence: 0, range: 4 },
];

impl Kind {
    /// Every kind but the hero.
    pub const ENEMIES: [Self; 3] = [Self::Brute, Self::Fighter, Self::Archer];

    /// This kind's row of the table.
    pub const fn figures(self) -> Figures {
        FIGURES[self as usize]
    }

    /// The health that one hit takes from `victim`.
    pub fn damage_to(self, victim: Self) -> i32 {
        (self.figures().attack - victim.figures().defence).max(1)
    }

    /// Whether it must stand beside what it hits.
    pub fn is_melee(self) -> bool {
        self.figures().range == 1
    }
}

/// The hero or an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entity {
    /// No two living entities share one.
    pub id: Id,
    /// What it is.
    pub kind: Kind,
    /// Where it stands.
    pub at: Point,
    /// It dies at 0.
    pub health: i32,
}

impl Entity {
    /// At full health.
    pub fn new(id: Id, kind: Kind, at: Point) -> Self {
        Self { id, kind, at, health: kind.figures().health }
    }
}

/// The distance that range and nearness go by: along the axes.
#[inline]
pub fn distance(one: Point, other: Point) -> u32 {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
}

/// A way to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

choices!(Direction {
    Left => "left", "Left";
    Right => "right", "Right";
    Up => "up", "Up";
    Down => "down", "Down";
});

impl Direction {
    /// Ties between moves go to the earlier of these.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The cell this way from `point`.
    #[inline]
    pub fn from(self, point: Point) -> Point {
        let (across, down) = [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize];
        Point::new(point.x + across, point.y + down)
    }

    /// The way to a cell beside `from`.
    pub fn between(from: Point, to: Point) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.from(from) == to)
    }
}

/// What an entity does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// One step onto free floor.
    Move(Direction),
    /// Hits whoever stands there.
    Attack(Point),
    /// Nothing.
    Wait,
}
