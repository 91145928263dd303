//! A game's commands, and the game at any tick.

use vereda_games::skirmish::{Command, Error, Game, Setup, Snapshot, TICK_RATE};

/// Ticks between two checkpoints, until there are too many.
const CHECKPOINT_GAP: u32 = 90;
/// What the checkpoints may hold in all, counting a unit as 1 and a cell as a hundredth.
const ROOM: usize = 400_000;

pub struct Record {
    pub setup: Setup,
    /// Where the commands begin, if that is a link's snapshot and not the set-up.
    pub origin: Option<Snapshot>,
    /// In order, each with the tick after which it was given.
    pub commands: Vec<(u32, Command)>,
    /// The latest tick that has been played.
    pub furthest: u32,
    /// In order, from the first tick. Each lacks the commands of its own tick.
    checkpoints: Vec<Game>,
    gap: u32,
    game: Game,
    target: u32,
    /// Whether seeking ends early if the game comes to rest.
    seeks_end: bool,
    /// Whether nothing more happens after the furthest tick.
    is_over: bool,
    /// What a link showed, and its hash, while the commands have yet to prove that they lead there.
    unproven: Option<(Snapshot, Game, u64)>,
}

impl Record {
    pub fn new(setup: Setup) -> Result<Self, Error> {
        Ok(Self::from(Game::new(&setup)?, setup, None))
    }

    /// A game that goes on from a snapshot, with no history.
    pub fn resumed(setup: Setup, snapshot: Snapshot) -> Result<Self, Error> {
        Ok(Self::from(Game::resume(snapshot.clone())?, setup, Some(snapshot)))
    }

    fn from(game: Game, setup: Setup, origin: Option<Snapshot>) -> Self {
        let tick = game.tick();
        Self {
            setup,
            origin,
            commands: Vec::new(),
            furthest: tick,
            checkpoints: vec![game.clone()],
            gap: CHECKPOINT_GAP,
            game,
            target: tick,
            seeks_end: false,
            is_over: false,
            unproven: None,
        }
    }

    /// Shows the game of `shown` at once, and replays the commands as far as that meanwhile.
    /// What an `earlier` record of the same game has played need not be played again.
    pub fn replay(
        &mut self,
        commands: Vec<(u32, Command)>,
        furthest: u32,
        shown: Self,
        hash: u64,
        earlier: &Self,
    ) {
        self.target = shown.game.tick().max(self.first_tick());
        (self.commands, self.furthest) = (commands, furthest.max(self.target));
        if self.origin.is_none() && earlier.origin.is_none() && self.setup == earlier.setup {
            let alike = self
                .commands
                .iter()
                .zip(&earlier.commands)
                .take_while(|(one, other)| one == other)
                .count();
            let parting = [&self.commands, &earlier.commands]
                .into_iter()
                .filter_map(|commands| commands.get(alike));
            let last = parting.fold(self.target, |last, &(tick, _)| last.min(tick));
            self.checkpoints = earlier
                .checkpoints
                .iter()
                .take_while(|game| game.tick() <= last)
                .cloned()
                .collect();
            (self.game, self.gap) =
                (self.checkpoints[self.checkpoints.len() - 1].clone(), earlier.gap);
        }
        self.unproven = shown.origin.map(|snapshot| (snapshot, shown.game, hash));
        self.obey_commands();
    }

    pub fn game(&self) -> &Game {
        self.unproven.as_ref().map_or(&self.game, |(_, game, _)| game)
    }

    pub fn hash(&self) -> u64 {
        self.unproven.as_ref().map_or_else(|| self.game.hash(), |&(.., hash)| hash)
    }

    pub fn first_tick(&self) -> u32 {
        self.checkpoints[0].tick()
    }

    /// The tick that will be shown once any replay has got there.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// The timeline runs to the end of the game, or while that is unknown to the next whole minute.
    pub fn length(&self) -> u32 {
        let minute = 60 * TICK_RATE;
        if self.is_over {
            self.furthest
        } else {
            (self.furthest / minute + 1).saturating_mul(minute)
        }
    }

    pub fn is_seeking(&self) -> bool {
        self.game.tick() < self.target || self.unproven.is_some()
    }

    /// How far a link's replay has got, in hundredths.
    pub fn proof(&self) -> Option<u64> {
        self.unproven
            .as_ref()
            .map(|_| u64::from(self.game.tick()) * 100 / u64::from(self.target.max(1)))
    }

    /// Goes on from a link's snapshot, without its history.
    pub fn forgo_proof(&mut self) {
        if let Some((snapshot, game, _)) = self.unproven.take() {
            *self = Self::from(game, self.setup.clone(), Some(snapshot));
        }
    }

    pub fn seek_end(&mut self) {
        self.seek(self.length());
        self.seeks_end = true;
    }

    /// One tick past the timeline's end can be reached, so that playing can always go on.
    pub fn seek(&mut self, tick: u32) {
        (self.unproven, self.seeks_end) = (None, false);
        self.target = tick.clamp(self.first_tick(), self.length().saturating_add(1));
        let latest = &self.checkpoints
            [self.checkpoints.partition_point(|game| game.tick() <= self.target) - 1];
        if !(latest.tick()..=self.target).contains(&self.game.tick()) {
            self.game = latest.clone();
            self.obey_commands();
        }
    }

    /// Plays one tick toward the target. Returns whether the game shown has changed.
    pub fn seek_on(&mut self) -> bool {
        if self.game.tick() < self.target {
            self.game.advance();
            self.furthest = self.furthest.max(self.game.tick());
            self.keep();
            self.obey_commands();
            if self.game.tick() == self.furthest {
                self.is_over = (self.seeks_end || self.game.tick() == self.target)
                    && self.game.is_still()
                    && !self.has_future();
                self.target = if self.is_over { self.furthest } else { self.target };
            }
        }
        if self.game.tick() == self.target && self.unproven.is_some() {
            if self.hash() != self.game.hash() {
                self.forgo_proof();
            }
            self.unproven = None;
        }
        self.unproven.is_none()
    }

    fn obey_commands(&mut self) {
        let tick = self.game.tick();
        let due = &self.commands[self.commands.partition_point(|&(given, _)| given < tick)..];
        for (_, command) in due.iter().take_while(|&&(given, _)| given == tick) {
            // Only a link's commands can be refused, and they then do nothing.
            self.game.apply(command).ok();
        }
    }

    fn keep(&mut self) {
        if self
            .checkpoints
            .last()
            .is_some_and(|last| self.game.tick() >= last.tick().saturating_add(self.gap))
        {
            self.checkpoints.push(self.game.clone());
        }
        let size = self.game.units().len() + self.game.field().grid().cells().len() / 100;
        if self.checkpoints.len() > (ROOM / size).clamp(2, 400) {
            let mut is_kept = false;
            self.checkpoints.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
            self.gap = self.gap.saturating_mul(2);
        }
    }

    /// Whether a command now would replace later ones.
    pub fn has_future(&self) -> bool {
        self.commands.last().is_some_and(|&(tick, _)| tick > self.game.tick())
    }

    /// Gives a command at the tick shown, in place of any later ones.
    pub fn push(&mut self, command: Command) -> Result<(), Error> {
        self.game.apply(&command)?;
        let tick = self.game.tick();
        self.commands.retain(|&(given, _)| given <= tick);
        self.commands.push((tick, command));
        self.checkpoints.retain(|game| game.tick() <= tick);
        (self.furthest, self.target, self.is_over) = (tick, tick, false);
        Ok(())
    }
}
