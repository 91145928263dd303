//! A game's commands, and the game at any place among them.

use vereda_games::dungeon::{Action, Command, Error, Game, Hit, Id, Thinker, Thought};

/// The most commands between two checkpoints.
const CHECKPOINT_GAP: usize = 32;

/// Why an enemy acted in the last turn, or how it would in the next.
pub struct Insight {
    /// None if the hero falls before the enemy's turn.
    pub thought: Option<Thought>,
    /// 0 for the last turn. Otherwise the hero must wait this often before the enemies act.
    pub waits: u32,
}

#[derive(Clone)]
struct Moment {
    /// How many commands lead here.
    place: usize,
    game: Game,
}

pub struct Record {
    commands: Vec<Command>,
    /// In order, from place 0.
    checkpoints: Vec<Moment>,
    shown: Moment,
    /// The game before the last command, and that command's hits.
    last: Option<(Game, Vec<Hit>)>,
    /// A replay under way, and the place that it is heading for.
    seeking: Option<(Moment, usize)>,
    /// Whether `shown` came from a link, and the commands have yet to prove that they lead there.
    is_unproven: bool,
    /// Whether the commands begin at a link's snapshot, not at the seed's first floor.
    pub is_resumed: bool,
    thinker: Thinker,
}

impl Record {
    pub fn new(game: Game) -> Self {
        let shown = Moment { place: 0, game };
        Self {
            commands: Vec::new(),
            checkpoints: vec![shown.clone()],
            shown,
            last: None,
            seeking: None,
            is_unproven: false,
            is_resumed: false,
            thinker: Thinker::default(),
        }
    }

    /// A game that goes on from a snapshot, with no history.
    pub fn resumed(snapshot: Game) -> Self {
        Self { is_resumed: true, ..Self::new(snapshot) }
    }

    /// Shows `snapshot` at once, and replays the commands as far as its `place` meanwhile.
    pub fn replaying(self, commands: Vec<Command>, snapshot: Game, place: usize) -> Self {
        let seeking = Some((self.checkpoints[0].clone(), place.min(commands.len())));
        Self {
            shown: Moment { place: place.min(commands.len()), game: snapshot },
            commands,
            seeking,
            is_unproven: true,
            ..self
        }
    }

    pub fn game(&self) -> &Game {
        &self.shown.game
    }

    pub fn origin(&self) -> &Game {
        &self.checkpoints[0].game
    }

    pub fn before(&self) -> Option<&Game> {
        self.last.as_ref().map(|(before, _)| before)
    }

    pub fn hits(&self) -> &[Hit] {
        self.last.as_ref().map_or(&[], |(_, hits)| hits)
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// The place that is shown.
    pub fn place(&self) -> usize {
        self.shown.place
    }

    /// The place that will be shown once any replay has got there.
    pub fn target(&self) -> usize {
        self.seeking.as_ref().map_or(self.shown.place, |&(_, target)| target)
    }

    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    /// Heads for a place, from before it so that its last command is played.
    pub fn seek(&mut self, place: usize) {
        let place = place.min(self.commands.len());
        let earlier = self
            .checkpoints
            .partition_point(|checkpoint| checkpoint.place < place)
            .saturating_sub(1);
        let is_on_the_way = (self.checkpoints[earlier].place..place).contains(&self.shown.place)
            && !self.is_unproven;
        self.seeking = Some((
            if is_on_the_way { &self.shown } else { &self.checkpoints[earlier] }.clone(),
            place,
        ));
    }

    /// Replays one command. Returns whether the game shown has changed.
    pub fn seek_on(&mut self) -> bool {
        let Some((mut moment, target)) = self.seeking.take() else { return false };
        let mut last = None;
        if moment.place < target {
            let before = (moment.place + 1 == target).then(|| moment.game.clone());
            // Only a link's commands can be illegal, and they then do nothing.
            let report = moment
                .game
                .apply(self.commands[moment.place], &mut self.thinker)
                .unwrap_or_default();
            (moment.place, last) = (moment.place + 1, before.map(|before| (before, report.hits)));
            self.keep(&moment);
        }
        if self.is_unproven
            && moment.place == self.shown.place
            && !is_same(&moment.game, &self.shown.game)
        {
            *self = Self::resumed(self.shown.game.clone());
        } else if moment.place < target {
            self.seeking = Some((moment, target));
            return false;
        } else {
            (self.shown, self.last, self.is_unproven) = (moment, last, false);
        }
        true
    }

    fn keep(&mut self, moment: &Moment) {
        if self.checkpoints.last().is_some_and(|last| moment.place >= last.place + CHECKPOINT_GAP) {
            self.checkpoints.push(moment.clone());
        }
    }

    /// Plays a command at the place shown, in place of any that followed it.
    pub fn push(&mut self, command: Command) -> Result<(), Error> {
        let mut next = Moment { place: self.shown.place + 1, game: self.shown.game.clone() };
        let report = next.game.apply(command, &mut self.thinker)?;
        self.commands.truncate(self.shown.place);
        self.commands.push(command);
        self.checkpoints.retain(|checkpoint| checkpoint.place < next.place);
        self.keep(&next);
        self.last = Some((std::mem::replace(&mut self.shown, next).game, report.hits));
        Ok(())
    }

    /// Plays the last turn again with the enemy watched; if it did not act then, the next one.
    pub fn insight(&mut self, enemy: Id) -> Insight {
        self.thinker.watched = Some(enemy);
        let mut watch =
            |game: &mut Game, command| game.apply(command, &mut self.thinker).ok()?.thought;
        let mut thought = self.last.as_ref().and_then(|(before, _)| {
            watch(&mut before.clone(), self.commands[self.shown.place - 1])
        });
        let (mut waits, mut ahead) = (0, self.shown.game.clone());
        // Before a dash, the enemies act only after a second wait.
        while thought.is_none()
            && ahead.hero().health > 0
            && ahead.tally().turns == self.shown.game.tally().turns
        {
            waits += 1;
            thought = watch(&mut ahead, Command::Act(Action::Wait));
        }
        self.thinker.watched = None;
        Insight { thought, waits }
    }
}

fn is_same(one: &Game, other: &Game) -> bool {
    (one.entities(), one.level(), one.tally(), one.mind())
        == (other.entities(), other.level(), other.tally(), other.mind())
}
