//! A decision tree for those that fight hand to hand, and one for archers.

use vereda::{Point, choices};

use super::{Brain, Reason, route};
use crate::decide::decision::Answer;
use crate::decide::decision::Decision::{self, Act, Which, YesNo};
use crate::dungeon::{Action, Entity, Kind, NEAR, distance};

/// What a tree asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each title documents its variant")]
pub enum Question {
    HeroNear,
    HeroDistance,
    HeroInSight,
    Cornered,
    AllyEngaged,
    BesideAlly,
    AllyNear,
    AllyLeft,
}

choices!(Question {
    HeroNear => "hero-near", "Is the hero near?";
    HeroDistance => "hero-distance", "How far is the hero?";
    HeroInSight => "hero-in-sight", "In sight?";
    Cornered => "cornered", "Cornered?";
    AllyEngaged => "ally-engaged", "Is a melee ally engaged?";
    BesideAlly => "beside-ally", "Beside an ally?";
    AllyNear => "ally-near", "Is an ally near?";
    AllyLeft => "ally-left", "Is any ally left?";
});

/// What a tree decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each title documents its variant")]
pub enum Deed {
    Greedy,
    Shoot,
    Retreat,
    BackOff,
    Hold,
    Join,
    Approach,
}

choices!(Deed {
    Greedy => "greedy", "attack, or take the free cell nearest the hero";
    Shoot => "shoot", "shoot";
    Retreat => "retreat", "retreat toward an ally's back";
    BackOff => "back-off", "back off";
    Hold => "hold", "hold";
    Join => "join", "join it";
    Approach => "approach", "approach";
});

/// A dungeon's decision tree.
pub type Tree = Decision<Question, Deed>;

const REGROUP: Tree = YesNo(
    Question::BesideAlly,
    &[Act(Deed::Approach), YesNo(Question::AllyNear, &[Act(Deed::Join), Act(Deed::Approach)])],
);

const RETREAT: Tree = YesNo(Question::AllyLeft, &[Act(Deed::Retreat), Act(Deed::BackOff)]);

static MELEE: Tree = YesNo(Question::HeroNear, &[Act(Deed::Greedy), REGROUP]);

static ARCHER: Tree = Which(
    Question::HeroDistance,
    &[
        ("1", YesNo(Question::Cornered, &[Act(Deed::Shoot), RETREAT])),
        ("2–4", YesNo(Question::HeroInSight, &[Act(Deed::Shoot), Act(Deed::Approach)])),
        ("5", YesNo(Question::AllyEngaged, &[Act(Deed::Approach), Act(Deed::Hold)])),
        ("6 or more", REGROUP),
    ],
);

/// The tree that enemies of this kind go down.
pub fn tree_of(kind: Kind) -> &'static Tree {
    if kind.is_melee() { &MELEE } else { &ARCHER }
}

impl Brain<'_> {
    pub(super) fn ask_tree(&mut self) -> (Action, Reason) {
        let (mut taken, at) = (Vec::new(), self.enemy.at);
        let allies = self.game.enemies().iter().filter(|ally| ally.id != self.enemy.id);
        let ally = allies.copied().min_by_key(|ally| distance(at, ally.at));
        let deed =
            *tree_of(self.enemy.kind).decide(|&question| self.answer(question, ally), &mut taken);
        let action = match deed {
            Deed::Greedy => Some(self.greedy()),
            Deed::Shoot => self.attack(),
            Deed::Retreat | Deed::BackOff => self.retreat(ally),
            Deed::Hold => None,
            Deed::Join => ally.and_then(|ally| {
                let way = route(&mut self.thinker.searcher, self.game, at, ally.at).to_vec();
                self.step_along(&way)
            }),
            Deed::Approach => Some(self.approach()),
        };
        (action.unwrap_or(Action::Wait), Reason::Decision(taken, deed))
    }

    /// `ally` is the nearest.
    fn answer(&self, question: Question, ally: Option<Entity>) -> Answer {
        let (at, hero) = (self.enemy.at, self.hero());
        let has_ally_within = |reach| ally.is_some_and(|ally| distance(at, ally.at) <= reach);
        match question {
            Question::HeroNear => (distance(at, hero) <= NEAR).into(),
            Question::HeroDistance => {
                Answer([1, 4, 5].partition_point(|&most| most < distance(at, hero)))
            }
            Question::HeroInSight => self.attack().is_some().into(),
            Question::Cornered => self.retreat(ally).is_none().into(),
            Question::AllyEngaged => self
                .game
                .enemies()
                .iter()
                .any(|ally| ally.kind.is_melee() && distance(ally.at, hero) == 1)
                .into(),
            Question::BesideAlly => has_ally_within(1).into(),
            Question::AllyNear => has_ally_within(NEAR).into(),
            Question::AllyLeft => ally.is_some().into(),
        }
    }

    /// A step from beside the hero, toward the far side of the ally if there is one.
    fn retreat(&self, ally: Option<Entity>) -> Option<Action> {
        let (hero, cover) = (self.hero(), ally.map_or(self.enemy.at, |ally| ally.at));
        let behind = Point::new(
            cover.x + (cover.x - hero.x).signum(),
            cover.y + (cover.y - hero.y).signum(),
        );
        self.best_move(|cell| Some(cell.distance_squared(behind)))
    }
}
