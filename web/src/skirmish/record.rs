//! Skirmish as a [`Simulation`]: a step is a tick.

use std::rc::Rc;

use vereda_games::skirmish::{Command, Error, Game, Setup, Snapshot};
use vereda_games::{Replay, Simulation};

#[derive(Clone)]
pub struct Position {
    pub game: Game,
    pub setup: Rc<Setup>,
    /// The snapshot that the game went on from, if it did, and the hash that its link gave.
    pub source: Option<Rc<(Snapshot, u64)>>,
}

impl Position {
    pub fn new(setup: Setup) -> Result<Self, Error> {
        Ok(Self { game: Game::new(&setup)?, setup: setup.into(), source: None })
    }

    pub fn resumed(setup: Rc<Setup>, snapshot: Snapshot, hash: u64) -> Result<Self, Error> {
        Ok(Self {
            game: Game::resume(snapshot.clone())?,
            setup,
            source: Some((snapshot, hash).into()),
        })
    }

    pub fn into_replay(self) -> Replay<Self> {
        let (tick, start) =
            (self.game.tick(), if self.source.is_some() { Replay::resumed } else { Replay::new });
        start(self, tick)
    }
}

impl Simulation for Position {
    type Command = Command;
    type Error = Error;

    const CHECKPOINT_GAP: u32 = 90;
    const ONE_COMMAND_A_STEP: bool = false;

    fn apply(&mut self, command: &Command) -> Result<(), Error> {
        self.game.apply(command)
    }

    fn advance(&mut self) {
        self.game.advance();
    }

    fn is_over(&self) -> bool {
        self.game.is_still()
    }

    fn matches(&self, snapshot: &Self) -> bool {
        snapshot.source.as_ref().is_some_and(|source| source.1 == self.game.hash())
    }

    fn bytes(&self) -> usize {
        size_of_val(self.game.units()) + 3 * self.game.field().grid().cells().len()
    }
}
