//! Autoplay.

use vereda::{FlowField, Searcher};

use super::level::WALKING;
use super::minds::route;
use super::{Action, Direction, Entity, Game, Id, distance};

/// How many steps away the breadth-first search looks.
const DEPTH: u32 = 6;

/// Moves the hero. It keeps its target until that dies or another enemy is adjacent.
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    target: Option<Id>,
    searcher: Searcher,
    around: FlowField,
}

impl Pilot {
    /// The hero's next action; a wait if no enemy can be reached.
    pub fn choose(&mut self, game: &Game) -> Action {
        let (hero, grid) = (game.hero().at, game.level().grid());
        let is_reachable = |enemy: &Entity| grid.connects(hero, enemy.at, WALKING);
        let kept = self.target.and_then(|id| game.entity(id)).filter(is_reachable);
        let adjacent =
            kept.iter().chain(game.enemies()).copied().find(|enemy| distance(hero, enemy.at) == 1);
        let target = adjacent.or(kept).or_else(|| self.close_by(game)).or_else(|| {
            game.enemies()
                .iter()
                .copied()
                .filter(is_reachable)
                .min_by_key(|enemy| distance(hero, enemy.at))
        });
        self.target = target.map(|enemy| enemy.id);
        match target {
            Some(enemy) if adjacent.is_some() => Action::Attack(enemy.at),
            Some(enemy) => {
                let next = route(&mut self.searcher, game, hero, enemy.at).get(1);
                next.and_then(|&next| Direction::between(hero, next))
                    .map_or(Action::Wait, Action::Move)
            }
            None => Action::Wait,
        }
    }

    /// Every step costs the same, so a flood from the hero goes breadth first.
    fn close_by(&mut self, game: &Game) -> Option<Entity> {
        self.around.clear();
        self.around.aim(&[game.hero().at], WALKING);
        self.around.advance(game.level().grid(), (2 * DEPTH * (DEPTH + 1) + 1).into()).ok()?;
        let reached = game
            .enemies()
            .iter()
            .filter_map(|enemy| Some((self.around.cost(enemy.at)? as u32, *enemy)));
        reached
            .filter(|&(steps, _)| steps <= DEPTH)
            .min_by_key(|&(steps, _)| steps)
            .map(|(_, enemy)| enemy)
    }
}
