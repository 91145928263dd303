//! The alpha-beta mind: the hero against one layer an enemy.
//!
//! Every layer multiplies the tree by up to five, so an enemy reckons only with itself and the
//! ally nearest the hero. The others count as standing still, and far ones just follow their route.

use vereda::{FlowField, Point};

use super::{Brain, Reason};
use crate::decide::minimax::{Branch, Minimax, Position};
use crate::dungeon::{Action, Direction, Entity, Game, Tally, distance};

/// An enemy looks ahead when its route to the hero is at most this long.
const HORIZON: f64 = 9.0;
/// The enemies that move in one search, the thinker included. More do less damage, since the
/// budget then reaches fewer turns.
const PARTY: usize = 2;
/// The nodes that one decision may visit.
pub const BUDGET: u64 = 600;
/// The most turns that it looks ahead.
const MOST_TURNS: u32 = 4;
/// Counting plain minimax's nodes stops here.
pub const MOST_COUNTED: u64 = 300_000;

/// What a point of damage to the hero is worth, less this for each turn that it lies ahead.
const DAMAGE: (i32, i32) = (20, 1);
/// What a step nearer the best distance is worth.
const CLOSENESS: i32 = 6;
/// What an enemy is worth for each hit that it can still take, as a multiple of its own damage.
const LIFE: i32 = 16;

/// One layer's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// Who makes it, as it then is.
    pub by: Entity,
    /// What it does.
    pub action: Action,
}

/// The search behind one decision.
#[derive(Clone, Debug)]
pub struct Record {
    /// The thinker's own choices, with all that was searched below them.
    pub tree: Vec<Branch<Ply>>,
    /// The layers of that tree.
    pub depth: u32,
    /// Its nodes.
    pub visited: u64,
    /// The nodes that plain minimax visits to the same depth; none if that is past [`MOST_COUNTED`].
    pub plain: Option<u64>,
}

/// What stays the same through one search.
struct Arena<'a> {
    game: &'a Game,
    to_hero: &'a FlowField,
    /// Where the hero and the party stood at first, which are not in the way once they have left.
    origins: [Point; PARTY + 1],
}

#[derive(Clone)]
struct Fight<'a> {
    arena: &'a Arena<'a>,
    /// The hero, then the party in the order of acting. A dead one has no health.
    entities: [Entity; PARTY + 1],
    count: usize,
    /// The index of the one to move.
    mover: usize,
    tally: Tally,
    turns: i32,
    gain: i32,
}

impl Fight<'_> {
    fn party(&self) -> impl Iterator<Item = &Entity> {
        self.entities[1..self.count].iter().filter(|enemy| enemy.health > 0)
    }

    fn is_free(&self, cell: Point) -> bool {
        let is_left = || self.arena.origins.contains(&cell);
        (self.arena.game.is_free(cell) || is_left())
            && self.entities[0].at != cell
            && self.party().all(|enemy| enemy.at != cell)
    }

    /// How many steps an enemy is from where it fights best, in quarters.
    fn remoteness(&self, enemy: &Entity) -> i32 {
        let cell = enemy.at;
        let (gap, range) =
            (distance(cell, self.entities[0].at) as i32, enemy.kind.figures().range as i32);
        let route = self.arena.to_hero.cost(cell).unwrap_or(HORIZON) as i32;
        let detour = route - distance(cell, self.arena.origins[0]) as i32;
        match gap {
            _ if self.arena.game.reaches(enemy.kind, cell, self.entities[0].at) => range - gap,
            _ => 4 * (1 + (gap + detour - range).max(0)) + if gap <= range { gap } else { range },
        }
    }

    fn steps(&self, from: Point) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |way| self.is_free(way.from(from)))
    }

    /// A hero must clear the floor, so it is taken to press on: it strikes if it can, and else
    /// closes in on one of the party. Reckoning with a hero who runs teaches an enemy nothing.
    fn hero_actions(&self, add: &mut dyn FnMut(Action)) {
        let hero = self.entities[0].at;
        let is_busy = Direction::ALL
            .iter()
            .map(|way| way.from(hero))
            .any(|cell| self.arena.game.level().is_floor(cell) && !self.is_free(cell));
        let closes_in = |way: &Direction| {
            !is_busy
                && self
                    .party()
                    .any(|enemy| distance(way.from(hero), enemy.at) < distance(hero, enemy.at))
        };
        let strikes = self
            .party()
            .filter(|enemy| distance(enemy.at, hero) == 1)
            .map(|enemy| Action::Attack(enemy.at));
        let mut actions = strikes.chain(self.steps(hero).filter(closes_in).map(Action::Move));
        add(actions.next().unwrap_or(Action::Wait));
        actions.for_each(add);
    }

    /// The likeliest first: an attack, then steps toward the hero, a wait, and steps away.
    fn enemy_actions(&self, enemy: Entity, add: &mut dyn FnMut(Action)) {
        let hero = self.entities[0].at;
        let is_toward =
            |way: &Direction| distance(way.from(enemy.at), hero) < distance(enemy.at, hero);
        // An attack does all that a wait does.
        let can_attack = self.arena.game.reaches(enemy.kind, enemy.at, hero);
        let actions = can_attack
            .then_some(Action::Attack(hero))
            .into_iter()
            .chain(self.steps(enemy.at).filter(is_toward).map(Action::Move))
            .chain((!can_attack).then_some(Action::Wait))
            .chain(self.steps(enemy.at).filter(|way| !is_toward(way)).map(Action::Move));
        actions.for_each(add);
    }

    fn pass_on(&mut self) {
        if self.mover > 0 || self.tally.act() {
            self.mover = (self.mover + 1) % self.count;
            self.turns += i32::from(self.mover == 0);
        }
    }

    /// The depths at which a turn ends.
    fn depths(&self) -> impl Iterator<Item = u32> {
        let mut ahead = self.clone();
        let turn_ends = (1..).filter(move |_| {
            let turns = ahead.turns;
            ahead.pass_on();
            ahead.turns > turns
        });
        turn_ends.take(MOST_TURNS as usize)
    }
}

impl Position for Fight<'_> {
    type Move = Ply;

    fn is_maximising(&self) -> bool {
        self.mover > 0
    }

    fn moves(&self, moves: &mut Vec<Ply>) {
        let by = self.entities[self.mover];
        let mut add = |action| moves.push(Ply { by, action });
        match self.mover {
            0 => self.hero_actions(&mut add),
            _ if by.health == 0 => add(Action::Wait),
            _ => self.enemy_actions(by, &mut add),
        }
    }

    fn after(&self, Ply { by, action }: Ply) -> Self {
        let mut next = self.clone();
        match action {
            Action::Move(way) => next.entities[self.mover].at = way.from(by.at),
            Action::Attack(_) if self.mover > 0 => {
                next.gain +=
                    by.kind.damage_to(self.entities[0].kind) * (DAMAGE.0 - DAMAGE.1 * self.turns);
            }
            Action::Attack(cell) => {
                for victim in
                    next.entities[1..self.count].iter_mut().filter(|enemy| enemy.at == cell)
                {
                    victim.health = (victim.health - by.kind.damage_to(victim.kind)).max(0);
                }
            }
            Action::Wait => {}
        }
        next.pass_on();
        next
    }

    fn value(&self) -> i32 {
        let hero = self.entities[0].kind;
        let worth = |enemy: &Entity| {
            let hits_left =
                (enemy.health as u32).div_ceil(hero.damage_to(enemy.kind) as u32) as i32;
            LIFE * hits_left * enemy.kind.damage_to(hero) - CLOSENESS * self.remoteness(enemy) / 4
        };
        self.gain + self.party().map(worth).sum::<i32>()
    }
}

impl Brain<'_> {
    pub(super) fn look_ahead(&mut self) -> (Action, Reason) {
        let (game, to_hero, own) = (self.game, &self.thinker.to_hero, self.enemy);
        let steps = |enemy: &Entity| to_hero.cost(enemy.at).filter(|&steps| steps <= HORIZON);
        if steps(&own).is_none() && self.attack().is_none() {
            return (self.approach(), Reason::Route);
        }
        let mut party: Vec<Entity> = game
            .enemies()
            .iter()
            .copied()
            .filter(|ally| ally.id != own.id && steps(ally).is_some())
            .collect();
        party.sort_by_key(|ally| distance(ally.at, game.hero().at));
        party.truncate(PARTY - 1);
        party.push(own);
        party.sort_by_key(|enemy| enemy.id);
        let mut entities = [game.hero(); PARTY + 1];
        entities[1..=party.len()].copy_from_slice(&party);
        let arena = Arena { game, to_hero, origins: entities.map(|entity| entity.at) };
        let mover = 1 + party.partition_point(|enemy| enemy.id < own.id);
        let fight = Fight {
            arena: &arena,
            entities,
            count: party.len() + 1,
            mover,
            tally: game.tally(),
            turns: 0,
            gain: 0,
        };
        let mut search = Minimax::new(true, BUDGET);
        search.tree = self.route.as_ref().map(|_| Vec::new());
        let (depth, action) = search
            .deepen(&fight, fight.depths())
            .and_then(|(depth, verdict)| Some((depth, verdict.best?.action)))
            .unwrap_or((0, Action::Wait));
        let Some(tree) = search.tree else { return (action, Reason::Route) };
        let count = |prunes| {
            let mut search = Minimax::new(prunes, MOST_COUNTED);
            let verdict = search.search(&fight, depth)?;
            debug_assert_eq!(
                verdict.best.map_or(Action::Wait, |ply| ply.action),
                action,
                "pruning changes no verdict"
            );
            Some(search.visited)
        };
        (
            action,
            Reason::Lookahead(Record {
                tree,
                depth,
                visited: count(true).unwrap_or_default(),
                plain: count(false),
            }),
        )
    }
}
