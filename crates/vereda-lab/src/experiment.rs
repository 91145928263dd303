use serde::{Deserialize, Serialize};
use vereda::Searcher;

use crate::roles::Match;
use crate::tournament::Level;
use crate::{Error, Query, Report, Roles, Searches, Table, Tournament};

/// A job of more milliseconds than this is timed once.
const LONG_ENOUGH: f64 = 100.0;

/// Tells the time.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Milliseconds since some moment.
    pub now: fn() -> f64,
    /// A timing repeats its job for at least this many milliseconds: more for a coarse clock.
    pub batch: f64,
}

impl Clock {
    /// The operating system's, which a browser does not have.
    pub fn system() -> Self {
        static BEGAN: std::sync::LazyLock<std::time::Instant> =
            std::sync::LazyLock::new(std::time::Instant::now);
        Self { now: || BEGAN.elapsed().as_secs_f64() * 1e3, batch: 0.3 }
    }

    /// The milliseconds that `job` takes: the best of three batches, since other work only ever adds.
    pub fn time(self, mut job: impl FnMut()) -> f64 {
        let first = self.time_batch(&mut job);
        if first > LONG_ENOUGH {
            first
        } else {
            first.min(self.time_batch(&mut job)).min(self.time_batch(&mut job))
        }
    }

    /// It begins as the clock ticks, and reads it ever less often, so that the clock adds little.
    fn time_batch(self, job: &mut impl FnMut()) -> f64 {
        let (before, mut count) = ((self.now)(), 0);
        let began = std::iter::repeat_with(self.now).find(|&now| now > before).unwrap_or(before);
        loop {
            let more = count / 4 + 1;
            (0..more).for_each(|_| job());
            count += more;
            let took = (self.now)() - began;
            if took >= self.batch {
                return took / f64::from(count);
            }
        }
    }
}

/// What one thread keeps from trial to trial.
#[derive(Debug)]
pub struct Bench {
    pub(crate) clock: Clock,
    pub(crate) searcher: Searcher,
}

impl Bench {
    /// One that times by this clock.
    pub fn new(clock: Clock) -> Self {
        Self { clock, searcher: Searcher::new() }
    }
}

/// The result of one trial. Links hold these, so any change here is a new version of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sample {
    /// The milliseconds that each algorithm takes to build its indexes.
    Preparation(Vec<f32>),
    /// One query, by every algorithm.
    Query(Query),
    /// A scenario's query that has no path, or no length.
    Skipped,
    /// One level of Dungeon, against every mind.
    Level(Level),
    /// One game of Board.
    Match(Match),
}

/// What is varied, and how often.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there are only ever a few")]
pub enum Experiment {
    /// Algorithms against distance.
    Searches(Searches),
    /// Dungeon's minds against the size of a level.
    Tournament(Tournament),
    /// Board's roles against each other.
    Roles(Roles),
}

impl Experiment {
    /// Checks the settings. Nothing else may be asked of an experiment that fails this.
    ///
    /// # Errors
    /// The error names the setting that is out of range.
    pub fn check(&self) -> Result<(), Error> {
        match self {
            Self::Searches(searches) => searches.check(),
            Self::Tournament(tournament) => tournament.check(),
            Self::Roles(roles) => roles.check(),
        }
    }

    /// How many trials there are. Every first part of them is spread over all the settings.
    pub fn trials(&self) -> usize {
        match self {
            Self::Searches(searches) => searches.trials(),
            Self::Tournament(tournament) => tournament.trials(),
            Self::Roles(roles) => roles.trials(),
        }
    }

    /// Runs the trial with this number, from 0. All but its times follow from the settings alone.
    ///
    /// # Errors
    /// The map has nothing to search for, or a level has no room for its enemies.
    pub fn run(&self, trial: usize, bench: &mut Bench) -> Result<Sample, Error> {
        match self {
            Self::Searches(searches) => searches.run(trial, bench),
            Self::Tournament(tournament) => tournament.run(trial, bench.clock).map(Sample::Level),
            Self::Roles(roles) => roles.run(trial).map(Sample::Match),
        }
    }

    /// What the samples so far show.
    pub fn report(&self, samples: &[Sample]) -> Report {
        match self {
            Self::Searches(searches) => searches.report(samples),
            Self::Tournament(tournament) => tournament.report(samples),
            Self::Roles(roles) => roles.report(samples),
        }
    }

    /// Every measurement, a row each.
    pub fn data(&self, samples: &[Sample]) -> Table {
        match self {
            Self::Searches(searches) => searches.data(samples),
            Self::Tournament(tournament) => tournament.data(samples),
            Self::Roles(roles) => roles.data(samples),
        }
    }

    /// Whether a sample could have come from this experiment.
    pub(crate) fn owns(&self, sample: &Sample) -> bool {
        match (self, sample) {
            (Self::Searches(searches), Sample::Preparation(times)) => {
                times.len() == searches.algorithms.len()
                    && times.iter().all(|time| time.is_finite())
            }
            (Self::Searches(searches), Sample::Query(query)) => query.is_sound(searches),
            (Self::Searches(_), Sample::Skipped) | (Self::Roles(_), Sample::Match(_)) => true,
            (Self::Tournament(tournament), Sample::Level(level)) => {
                level.bouts.len() == tournament.minds.len()
            }
            _ => false,
        }
    }
}
