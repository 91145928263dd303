//! The greedy mind, and the one that follows a route until it is near enough to be greedy.

use std::sync::Arc;

use vereda::Point;

use super::{Brain, Reason, route};
use crate::dungeon::{Action, NEAR, distance};

/// A remembered route, and how many of its steps have been taken.
#[derive(Clone, Debug, Default)]
pub(in crate::dungeon) struct Plan {
    route: Arc<[Point]>,
    taken: usize,
}

impl Brain<'_> {
    pub(super) fn greedy(&self) -> Action {
        self.attack()
            .or_else(|| self.best_move(|cell| Some(cell.distance_squared(self.hero()))))
            .unwrap_or(Action::Wait)
    }

    pub(super) fn follow(&mut self, plan: &mut Plan) -> (Action, Reason) {
        if distance(self.enemy.at, self.hero()) <= NEAR {
            *plan = Plan::default();
            return (self.greedy(), Reason::Greedy);
        } else if plan.taken + 1 >= plan.route.len() {
            *plan = Plan {
                route: route(
                    &mut self.thinker.searcher,
                    self.game,
                    self.enemy.at,
                    self.game.hero().at,
                )
                .into(),
                taken: 0,
            };
        }
        let step = self.step_along(&plan.route[plan.taken..]);
        plan.taken += usize::from(step.is_some());
        (step.unwrap_or(Action::Wait), Reason::Route)
    }
}
