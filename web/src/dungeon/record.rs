//! Dungeon as a [`Simulation`]: a step carries out one command.

use std::cell::RefCell;
use std::rc::Rc;

use vereda_games::Simulation;
use vereda_games::dungeon::{Action, Command, Error, Game, Hit, Id, Thinker, Thought};

thread_local! {
    /// Only working memory, so every copy of a game can share it.
    static THINKER: RefCell<Thinker> = RefCell::default();
}

/// Why an enemy acted in the last turn, or how it would in the next.
pub struct Insight {
    /// None if the hero falls before the enemy's turn.
    pub thought: Option<Thought>,
    /// 0 for the last turn. Otherwise the hero must wait this often before the enemies act.
    pub waits: u32,
}

/// One command, carried out.
pub struct Step {
    pub before: Rc<Game>,
    command: Command,
    pub hits: Vec<Hit>,
    after: Rc<Game>,
}

/// A game, with the steps on either side of it.
#[derive(Clone)]
pub struct Position {
    pub game: Rc<Game>,
    pub last: Option<Rc<Step>>,
    next: Option<Rc<Step>>,
}

impl Position {
    pub fn new(game: Game) -> Self {
        Self { game: game.into(), last: None, next: None }
    }

    pub fn hits(&self) -> &[Hit] {
        self.last.as_ref().map_or(&[], |step| &step.hits)
    }

    /// Plays the last turn again with the enemy watched; if it did not act then, the next one.
    pub fn insight(&self, enemy: Id) -> Insight {
        let watch = |game: &mut Game, command| {
            THINKER.with_borrow_mut(|thinker| {
                thinker.watched = Some(enemy);
                let report = game.apply(command, thinker);
                thinker.watched = None;
                report.ok()?.thought
            })
        };
        let mut thought =
            self.last.as_ref().and_then(|step| watch(&mut (*step.before).clone(), step.command));
        let (mut waits, mut ahead) = (0, (*self.game).clone());
        // Before a dash, the enemies act only after a second wait.
        while thought.is_none()
            && ahead.hero().health > 0
            && ahead.tally().turns == self.game.tally().turns
        {
            waits += 1;
            thought = watch(&mut ahead, Command::Act(Action::Wait));
        }
        Insight { thought, waits }
    }
}

impl Simulation for Position {
    type Command = Command;
    type Error = Error;

    const CHECKPOINT_GAP: u32 = 32;
    const ONE_COMMAND_A_STEP: bool = true;

    fn apply(&mut self, &command: &Command) -> Result<(), Error> {
        let mut after = (*self.game).clone();
        let hits = THINKER.with_borrow_mut(|thinker| after.apply(command, thinker))?.hits;
        self.next =
            Some(Step { before: self.game.clone(), command, hits, after: after.into() }.into());
        Ok(())
    }

    fn advance(&mut self) {
        self.last = self.next.take();
        self.game = self.last.as_ref().map_or(&self.game, |step| &step.after).clone();
    }

    fn is_over(&self) -> bool {
        self.next.is_none()
    }

    fn matches(&self, snapshot: &Self) -> bool {
        let (one, other) = (&self.game, &snapshot.game);
        (one.entities(), one.level(), one.tally(), one.mind())
            == (other.entities(), other.level(), other.tally(), other.mind())
    }

    fn bytes(&self) -> usize {
        4 * self.game.level().zones().len() + 100 * self.game.entities().len()
    }
}
