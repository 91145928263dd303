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
}

impl Playback {
    pub const fn new(speeds: &'static [Speed], speed: usize) -> Self {
        Self { is_playing: false, speeds, speed, fraction: 0.0 }
    }

    /// Does the part of `command` that is the same on every timeline. The mode then moves its place.
    pub fn obey(&mut self, command: Transport) {
        match command {
            Transport::Toggle => self.is_playing = !self.is_playing,
            Transport::Speed(speed) => self.speed = speed.min(self.speeds.len() - 1),
            Transport::Faster => self.obey(Transport::Speed(self.speed + 1)),
            Transport::Slower => self.speed = self.speed.saturating_sub(1),
            _ => (self.is_playing, self.fraction) = (false, 0.0),
        }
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
