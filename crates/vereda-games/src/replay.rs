//! Steps, scrubs and checkpoints any game, from its first state and its commands.

use std::sync::Arc;

/// The bytes that one replay's checkpoints may take. Past that, every other one is dropped.
const CHECKPOINT_BYTES: usize = 96 << 20;
const MOST_CHECKPOINTS: usize = 400;

/// A game that moves in steps and takes commands between them. A copy goes on as the original does.
pub trait Simulation: Clone {
    /// What a player can ask.
    type Command: Clone;
    /// Why a command was refused.
    type Error;

    /// The steps between two checkpoints, until there are too many.
    const CHECKPOINT_GAP: u32;
    /// Whether a command takes the place of any other at the same step.
    const ONE_COMMAND_A_STEP: bool;

    /// Takes a command before the next step.
    ///
    /// # Errors
    /// The rules forbid it. The game is then as it was.
    fn apply(&mut self, command: &Self::Command) -> Result<(), Self::Error>;

    /// Plays one step.
    fn advance(&mut self);

    /// Whether nothing more would happen without a command.
    fn is_over(&self) -> bool;

    /// Whether this is the game that a link's `snapshot` shows.
    fn matches(&self, snapshot: &Self) -> bool;

    /// Roughly the memory that a copy takes.
    fn bytes(&self) -> usize;
}

/// A game after some steps.
#[derive(Clone)]
struct Moment<G> {
    step: u32,
    game: Arc<G>,
}

/// A game's commands, and the game at any step. Copies are cheap, since they share their games.
///
/// ```
/// use vereda_games::{Replay, Simulation};
///
/// /// A cart with a position and a speed, which brakes at every step.
/// #[derive(Clone)]
/// struct Cart(u32, u32);
///
/// impl Simulation for Cart {
///     type Command = u32;
///     type Error = ();
///     const CHECKPOINT_GAP: u32 = 2;
///     const ONE_COMMAND_A_STEP: bool = true;
///     fn apply(&mut self, &speed: &u32) -> Result<(), ()> { Ok(self.1 = speed) }
///     fn advance(&mut self) { *self = Cart(self.0 + self.1, self.1.saturating_sub(1)) }
///     fn is_over(&self) -> bool { self.1 == 0 }
///     fn matches(&self, other: &Self) -> bool { self.0 == other.0 }
///     fn bytes(&self) -> usize { 8 }
/// }
///
/// let mut replay = Replay::new(Cart(0, 0), 0);
/// replay.push(4)?;
/// replay.go_to(u32::MAX);
/// assert_eq!((replay.end(), replay.game().0), (Some(4), 10));
/// replay.go_to(1);
/// assert_eq!(replay.game().0, 4);
/// # Ok::<(), ()>(())
/// ```
#[derive(Clone)]
pub struct Replay<G: Simulation> {
    /// In order, each with the step after which it was given.
    commands: Arc<Vec<(u32, G::Command)>>,
    /// In order, from the first step. Each lacks the commands of its own step.
    checkpoints: Vec<Moment<G>>,
    gap: u32,
    now: Moment<G>,
    target: u32,
    furthest: u32,
    end: Option<u32>,
    /// Plays ahead of `now`, to find the end.
    scout: Option<Moment<G>>,
    /// What a link showed, until the commands have been seen to lead there.
    unproven: Option<Moment<G>>,
    is_resumed: bool,
}

impl<G: Simulation> Replay<G> {
    /// A game with no commands yet, whose timeline begins at `step`.
    pub fn new(game: G, step: u32) -> Self {
        let now = Moment { step, game: game.into() };
        Self {
            commands: Arc::default(),
            checkpoints: vec![now.clone()],
            gap: G::CHECKPOINT_GAP,
            end: now.game.is_over().then_some(step),
            now,
            target: step,
            furthest: step,
            scout: None,
            unproven: None,
            is_resumed: false,
        }
    }

    /// The same for a game that goes on from a snapshot, and so does not follow from its seed.
    pub fn resumed(snapshot: G, step: u32) -> Self {
        Self { is_resumed: true, ..Self::new(snapshot, step) }
    }

    /// Gives a new replay a link's commands. It shows the link's `snapshot` at once, and seeks its
    /// `step`. If the commands do not lead there, the game goes on from the snapshot without them.
    #[must_use]
    pub fn with_history(
        mut self,
        commands: Vec<(u32, G::Command)>,
        snapshot: G,
        step: u32,
    ) -> Self {
        if step < self.now.step || !commands.is_sorted_by_key(|&(step, _)| step) {
            return Self::resumed(snapshot, step);
        }
        self.commands = commands.into();
        self.end = None;
        self.now = self.with_commands(self.now.clone());
        self.target = step;
        self.unproven = Some(Moment { step, game: snapshot.into() });
        self
    }

    /// The game that is shown.
    pub fn game(&self) -> &G {
        &self.unproven.as_ref().unwrap_or(&self.now).game
    }

    /// Its step.
    pub fn step(&self) -> u32 {
        self.unproven.as_ref().unwrap_or(&self.now).step
    }

    /// The game before any command.
    pub fn origin(&self) -> &G {
        &self.checkpoints[0].game
    }

    /// The origin's step.
    pub fn first_step(&self) -> u32 {
        self.checkpoints[0].step
    }

    /// Whether the origin is a snapshot.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// In order, each with the step after which it was given.
    pub fn commands(&self) -> &[(u32, G::Command)] {
        &self.commands
    }

    /// The step that will be shown once seeking ends, if the game lasts that long.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// The latest step that is known to have been played.
    pub fn furthest(&self) -> u32 {
        self.furthest.max(self.step())
    }

    /// Notes that a link's author had played as far as `step`.
    pub fn extend_to(&mut self, step: u32) {
        self.furthest = self.furthest.max(step);
    }

    /// The step at which the game is over with no commands left, once that is known.
    pub fn end(&self) -> Option<u32> {
        self.end
    }

    /// Whether [`Self::seek_on`] has more to do.
    pub fn is_seeking(&self) -> bool {
        self.now.step < self.target || self.unproven.is_some()
    }

    /// How far the replay of a link's history has got, in hundredths, while it runs.
    pub fn proof(&self) -> Option<u64> {
        self.unproven
            .as_ref()
            .map(|_| u64::from(self.now.step) * 100 / u64::from(self.target.max(1)))
    }

    /// Goes on from a link's snapshot, without its history.
    pub fn skip_proof(&mut self) {
        if let Some(Moment { step, game }) = self.unproven.take() {
            *self = Self::resumed(Arc::unwrap_or_clone(game), step);
        }
    }

    /// Heads for a step, from the nearest checkpoint before it. [`Self::seek_on`] gets there.
    pub fn seek(&mut self, step: u32) {
        self.unproven = None;
        self.target = step.min(self.end.unwrap_or(u32::MAX)).max(self.first_step());
        let earlier = self.checkpoints.partition_point(|moment| moment.step <= self.target);
        let checkpoint = &self.checkpoints[earlier - 1];
        if !(checkpoint.step..=self.target).contains(&self.now.step) {
            self.now = self.with_commands(checkpoint.clone());
        }
    }

    /// Plays one step toward the target.
    pub fn seek_on(&mut self) {
        if self.is_last(&self.now) {
            self.end = Some(self.now.step);
            self.target = self.now.step;
        } else if self.now.step < self.target {
            // The placeholder lets go of the game, so that it advances without being copied.
            let now = std::mem::replace(&mut self.now, self.checkpoints[0].clone());
            self.now = self.after(now);
        }
        if let Some(shown) = self.unproven.as_ref().filter(|_| self.now.step == self.target) {
            if shown.step == self.now.step && self.now.game.matches(&shown.game) {
                self.unproven = None;
            }
            self.skip_proof();
        }
    }

    /// Seeks a step and gets there, however long that takes.
    pub fn go_to(&mut self, step: u32) {
        self.seek(step);
        self.finish_seeking();
    }

    /// Gets to the target, however long that takes.
    pub fn finish_seeking(&mut self) {
        while self.is_seeking() {
            self.seek_on();
        }
    }

    /// Plays one step ahead of the game shown, toward its end.
    pub fn look_ahead(&mut self) {
        let scout = self.scout.take().unwrap_or_else(|| self.now.clone());
        if self.is_last(&scout) {
            self.end = Some(scout.step);
        } else {
            self.scout = Some(self.after(scout));
        }
    }

    /// Whether a command now would drop commands of later steps.
    pub fn has_future(&self) -> bool {
        self.commands.last().is_some_and(|&(step, _)| step > self.now.step)
    }

    /// Gives a command at the step shown, in place of any later ones. A proof that is under way is skipped.
    ///
    /// # Errors
    /// The game refuses it. Nothing has changed then.
    pub fn push(&mut self, command: G::Command) -> Result<(), G::Error> {
        self.skip_proof();
        Arc::make_mut(&mut self.now.game).apply(&command)?;
        let (step, commands) = (self.now.step, Arc::make_mut(&mut self.commands));
        commands.truncate(
            commands
                .partition_point(|&(given, _)| given < step + u32::from(!G::ONE_COMMAND_A_STEP)),
        );
        commands.push((step, command));
        self.checkpoints.retain(|moment| moment.step <= step);
        self.target = step;
        self.furthest = step;
        self.end = self.now.game.is_over().then_some(step);
        self.scout = None;
        Ok(())
    }

    /// Whether `other` is a copy of this replay that has been given no command since.
    pub fn has_same_commands(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.checkpoints[0].game, &other.checkpoints[0].game)
            && Arc::ptr_eq(&self.commands, &other.commands)
    }

    /// Its share of the memory: what copies hold together is divided among them.
    pub fn bytes(&self) -> usize {
        let share = |moment: &Moment<G>| moment.game.bytes() / Arc::strong_count(&moment.game);
        let games = self.checkpoints.iter().chain([&self.now]).map(share).sum::<usize>();
        games + size_of_val(&self.commands[..]) / Arc::strong_count(&self.commands)
    }

    fn is_last(&self, moment: &Moment<G>) -> bool {
        let has_later = self.commands.last().is_some_and(|&(step, _)| step > moment.step);
        moment.step >= u32::MAX - 1 || (!has_later && moment.game.is_over())
    }

    fn after(&mut self, mut moment: Moment<G>) -> Moment<G> {
        Arc::make_mut(&mut moment.game).advance();
        moment.step += 1;
        self.furthest = self.furthest.max(moment.step);
        self.keep(&moment);
        let moment = self.with_commands(moment);
        if self.is_last(&moment) {
            self.end = Some(moment.step);
            self.target = self.target.min(moment.step);
        }
        moment
    }

    fn with_commands(&self, mut moment: Moment<G>) -> Moment<G> {
        let due = &self.commands[self.commands.partition_point(|&(step, _)| step < moment.step)..];
        for (_, command) in due.iter().take_while(|&&(step, _)| step == moment.step) {
            // Only a link's commands can be refused, and they then do nothing.
            Arc::make_mut(&mut moment.game).apply(command).ok();
        }
        moment
    }

    fn keep(&mut self, moment: &Moment<G>) {
        if self
            .checkpoints
            .last()
            .is_some_and(|last| moment.step >= last.step.saturating_add(self.gap))
        {
            self.checkpoints.push(moment.clone());
            if self.checkpoints.len()
                > (CHECKPOINT_BYTES / moment.game.bytes()).clamp(2, MOST_CHECKPOINTS)
            {
                self.checkpoints = self.checkpoints.iter().step_by(2).cloned().collect();
                self.gap = self.gap.saturating_mul(2);
            }
        }
    }
}
