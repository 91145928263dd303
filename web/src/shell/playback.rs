//! Playing any timeline: the commands of the transport bar, and the clock that turns time into steps.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    /// Plays or pauses.
    Toggle,
    Forward,
    Back,
    Start,
    End,
    Seek(u32),
    /// An index into the mode's speeds.
    Speed(usize),
    Faster,
    Slower,
}

impl Transport {
    /// The step that it leads to from `now`, if it moves at all. The end is `u32::MAX`.
    pub fn target(self, now: u32) -> Option<u32> {
        match self {
            Self::Forward => Some(now.saturating_add(1)),
            Self::Back => Some(now.saturating_sub(1)),
            Self::Start => Some(0),
            Self::End => Some(u32::MAX),
            Self::Seek(step) => Some(step),
            Self::Toggle | Self::Speed(_) | Self::Faster | Self::Slower => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    PerSecond(u32),
    /// The whole timeline in this many seconds.
    Whole(u32),
}

/// Whole-timeline speeds do not crawl through a short one.
const LEAST_RATE: f64 = 5.0;

#[derive(Clone, Debug)]
pub struct Playback {
    pub is_playing: bool,
    pub speeds: &'static [Speed],
    pub speed: usize,
    /// The part of a step that has passed since the last whole one.
    pub fraction: f64,
    /// The steps that are due and that a game has yet to play.
    pub owed: u32,
}

impl Playback {
    pub const fn new(speeds: &'static [Speed], speed: usize) -> Self {
        Self { is_playing: false, speeds, speed, fraction: 0.0, owed: 0 }
    }

    /// Does the part of `command` that is the same on every timeline. The mode then moves its place.
    pub fn apply(&mut self, command: Transport) {
        match command {
            Transport::Toggle => {
                self.is_playing = !self.is_playing;
                self.owed = 0;
            }
            Transport::Speed(speed) => self.speed = speed.min(self.speeds.len() - 1),
            Transport::Faster => self.apply(Transport::Speed(self.speed + 1)),
            Transport::Slower => self.speed = self.speed.saturating_sub(1),
            _ => self.pause(),
        }
    }

    pub fn pause(&mut self) {
        *self = Self::new(self.speeds, self.speed);
    }

    /// Adds the steps that `seconds` make due. A slow game plays slower, and runs up no debt.
    pub fn accrue(&mut self, seconds: f64) {
        self.owed = self.owed.min(1) + self.advance(seconds, 0);
    }

    /// Whether a step is due, which then counts as played.
    pub fn take_step(&mut self) -> bool {
        let is_due = self.owed > 0;
        self.owed -= u32::from(is_due);
        is_due
    }

    pub fn is_moving(&self) -> bool {
        self.is_playing || self.owed > 0
    }

    /// Steps a second, on a timeline `length` long.
    pub fn rate(&self, length: u32) -> f64 {
        match self.speeds[self.speed] {
            Speed::PerSecond(rate) => rate.into(),
            Speed::Whole(total) => (f64::from(length) / f64::from(total)).max(LEAST_RATE),
        }
    }

    /// How many steps are due after `seconds`, on a timeline `length` long.
    pub fn advance(&mut self, seconds: f64, length: u32) -> u32 {
        if !self.is_playing {
            return 0;
        }
        let due = self.fraction + self.rate(length) * seconds;
        self.fraction = due.fract();
        due as u32
    }
}
