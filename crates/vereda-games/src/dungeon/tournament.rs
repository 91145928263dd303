//! One level by tournament rules: autoplay, and a hero who cannot die.

use vereda::Random;

use super::{Command, Error, Game, Mind, Pilot, Settings, Tally, Thinker};

/// A level that is still open after this many turns is unfinished.
pub const MOST_TURNS: u32 = 5000;

/// The settings of one of a tournament's levels. They do not depend on the mind.
pub fn level_settings(settings: Settings, level: u32) -> Settings {
    let series = Random::stream(settings.seed, settings.rooms << 16 ^ settings.enemies).bits();
    Settings { seed: Random::stream(series, level).bits(), ..settings }
}

/// A level being played. It goes an action at a time, so that a caller can time or slice it.
///
/// ```
/// use vereda_games::dungeon::{Bout, Mind, Settings};
///
/// let mut bout = Bout::new(Settings { rooms: 2, enemies: 5, seed: 3 }, Mind::AlphaBeta)?;
/// while bout.advance()? {}
/// assert!(bout.is_finished() && bout.tally().score == 5);
/// # Ok::<(), vereda_games::dungeon::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bout {
    game: Game,
    pilot: Pilot,
    thinker: Thinker,
}

impl Bout {
    /// # Errors
    /// As for [`Game::new`].
    pub fn new(settings: Settings, mind: Mind) -> Result<Self, Error> {
        let mut game = Game::new(settings, mind)?;
        game.is_immortal = true;
        Ok(Self { game, pilot: Pilot::default(), thinker: Thinker::default() })
    }

    /// Plays the hero's next action and what follows it. Returns whether there is more to play.
    ///
    /// # Errors
    /// Autoplay or a mind broke a rule, which would be a fault of theirs.
    pub fn advance(&mut self) -> Result<bool, Error> {
        self.game.apply(Command::Act(self.pilot.choose(&self.game)), &mut self.thinker)?;
        Ok(!self.is_finished() && self.tally().turns < MOST_TURNS)
    }

    /// Whether every enemy is dead.
    pub fn is_finished(&self) -> bool {
        self.game.enemies().is_empty()
    }

    /// The damage, turns and kills so far.
    pub fn tally(&self) -> Tally {
        self.game.tally()
    }
}
