//! The five ways in which enemies think. A mind only ever picks a legal action.

pub mod behaviour_tree;
pub mod decision_tree;
mod greedy;
pub mod lookahead;

use vereda::{FlowField, Options, Point, Random, Searcher, choices};

pub(super) use greedy::Plan;

use super::level::WALKING;
use super::{Action, Direction, Entity, Game, Id};
use crate::decide::behaviour::Visit;

/// How enemies think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mind {
    /// Attacks if it can, else steps to the free neighbour nearest the hero.
    Greedy,
    /// Follows a remembered A* route, and turns greedy near the hero.
    GreedyAStar,
    /// Asks its way down [a tree](decision_tree::tree_of) for its kind.
    DecisionTree,
    /// Ticks [one tree](behaviour_tree::TREE) that gathers the enemies in a room.
    BehaviourTree,
    /// Looks ahead at the hero's best replies.
    AlphaBeta,
}

choices!(Mind {
    Greedy => "greedy", "Greedy";
    GreedyAStar => "greedy-astar", "Greedy with A*";
    DecisionTree => "decision-tree", "Decision tree";
    BehaviourTree => "behaviour-tree", "Behaviour tree";
    AlphaBeta => "alpha-beta", "Alpha-beta";
});

/// Why one enemy acted.
#[derive(Clone, Debug)]
pub struct Thought {
    /// The enemy, before it acted.
    pub enemy: Entity,
    /// What it did.
    pub action: Action,
    /// The route that it is following, from where it stood; empty if it has none.
    pub route: Vec<Point>,
    /// What ran.
    pub reason: Reason,
}

/// The record that a mind leaves.
#[derive(Clone, Debug)]
pub enum Reason {
    /// It attacked if it could, and else took the free neighbour nearest the hero.
    Greedy,
    /// It followed its route, or waited because that was blocked or there is none.
    Route,
    /// The branches that it took down its kind's decision tree, and the leaf that they lead to. The
    /// enemy waits if it cannot do what the leaf says.
    Decision(Vec<usize>, decision_tree::Deed),
    /// Every node that the tick entered and left, in order.
    Behaviour(Vec<Visit>),
    /// It looked ahead.
    Lookahead(lookahead::Record),
}

/// The minds' working memory. It holds nothing that changes a decision, so any one serves any game.
#[derive(Clone, Debug, Default)]
pub struct Thinker {
    /// The enemy whose [`Thought`] a report should hold.
    pub watched: Option<Id>,
    searcher: Searcher,
    to_hero: FlowField,
    to_room: FlowField,
}

/// The A* route between two cells of floor, ignoring entities; empty if there is none.
pub(super) fn route<'a>(
    searcher: &'a mut Searcher,
    game: &Game,
    from: Point,
    to: Point,
) -> &'a [Point] {
    let options = Options { rules: WALKING, ..Options::default() };
    crate::a_star(searcher, game.level().grid(), [from, to], &options).unwrap_or_default()
}

/// What the enemies share for one turn, in which the hero stands still.
pub(super) struct Turn<'a> {
    thinker: &'a mut Thinker,
    random: Random,
    /// The zone of the room where the behaviour tree gathers.
    gathering: u8,
}

impl<'a> Turn<'a> {
    pub(super) fn new(game: &Game, thinker: &'a mut Thinker) -> Self {
        let mut gathering = 0;
        match game.mind() {
            Mind::DecisionTree | Mind::AlphaBeta => {
                flood(&mut thinker.to_hero, game, &[game.hero().at]);
            }
            Mind::BehaviourTree => {
                gathering = behaviour_tree::gathering_room(game.level());
                let cells: Vec<Point> = game
                    .level()
                    .floor()
                    .filter(|&cell| game.level().zone(cell) == gathering)
                    .collect();
                flood(&mut thinker.to_room, game, &cells);
            }
            Mind::Greedy | Mind::GreedyAStar => {}
        }
        // Floors take the low streams.
        Self {
            thinker,
            random: Random::stream(game.settings().seed, !game.tally().turns),
            gathering,
        }
    }

    /// The action of the entity at `index`. If that is the watched one, also writes `thought`.
    pub(super) fn decide(
        &mut self,
        game: &Game,
        index: usize,
        plan: &mut Plan,
        thought: &mut Option<Thought>,
    ) -> Action {
        let enemy = game.entities()[index];
        let is_watched = self.thinker.watched == Some(enemy.id);
        let mut brain =
            Brain { game, enemy, thinker: self.thinker, route: is_watched.then(Vec::new) };
        let (action, reason) = match game.mind() {
            Mind::Greedy => (brain.greedy(), Reason::Greedy),
            Mind::GreedyAStar => brain.follow(plan),
            Mind::DecisionTree => brain.ask_tree(),
            Mind::BehaviourTree => brain.tick_tree(self.gathering, &mut self.random),
            Mind::AlphaBeta => brain.look_ahead(),
        };
        if let Some(route) = brain.route {
            *thought = Some(Thought { enemy, action, route, reason });
        }
        action
    }
}

/// Fills a field, unless it leads to these goals on this very map already. They are floor.
fn flood(field: &mut FlowField, game: &Game, goals: &[Point]) {
    field.aim(goals, WALKING);
    field.advance(game.level().grid(), u64::MAX).ok();
}

/// One enemy making one decision. Each mind adds its methods in a file of its own.
struct Brain<'a> {
    game: &'a Game,
    enemy: Entity,
    thinker: &'a mut Thinker,
    /// Present if the enemy is watched.
    route: Option<Vec<Point>>,
}

impl Brain<'_> {
    fn hero(&self) -> Point {
        self.game.hero().at
    }

    fn attack(&self) -> Option<Action> {
        self.game
            .reaches(self.enemy.kind, self.enemy.at, self.hero())
            .then(|| Action::Attack(self.hero()))
    }

    /// The move to the free neighbour with the lowest `rank`, of those that have one.
    fn best_move<R: Ord>(&self, rank: impl Fn(Point) -> Option<R>) -> Option<Action> {
        let free = Direction::ALL
            .into_iter()
            .map(|way| (way, way.from(self.enemy.at)))
            .filter(|&(_, cell)| self.game.is_free(cell));
        let ranked = free.filter_map(|(way, cell)| Some((rank(cell)?, way)));
        ranked.min_by(|one, other| one.0.cmp(&other.0)).map(|(_, way)| Action::Move(way))
    }

    /// A step down one of the thinker's fields, by any free cell that is nearer its goal.
    fn descend(&mut self, field: fn(&Thinker) -> &FlowField) -> Option<Action> {
        let field = field(self.thinker);
        let here = field.cost(self.enemy.at)?;
        let action = self.best_move(|cell| {
            field.cost(cell).filter(|&cost| cost < here).map(|_| cell.distance_squared(self.hero()))
        });
        if let Some(route) = &mut self.route {
            let next = if let Some(Action::Move(way)) = action {
                Some(way.from(self.enemy.at))
            } else {
                field.next(self.enemy.at)
            };
            *route = [self.enemy.at]
                .into_iter()
                .chain(next.into_iter().flat_map(|next| field.path(next)))
                .collect();
        }
        action
    }

    /// A step along a shortest route to the hero.
    fn approach(&mut self) -> Action {
        self.descend(|thinker| &thinker.to_hero).unwrap_or(Action::Wait)
    }

    /// The first step of a route from where the enemy stands, if that is free.
    fn step_along(&mut self, route: &[Point]) -> Option<Action> {
        if let Some(shown) = &mut self.route {
            route.clone_into(shown);
        }
        let next = route.get(1).filter(|&&next| self.game.is_free(next))?;
        Direction::between(self.enemy.at, *next).map(Action::Move)
    }
}
