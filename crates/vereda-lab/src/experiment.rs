use std::sync::Arc;

use serde::{Deserialize, Serialize};
use vereda::Searcher;
use vereda_formats::MeshScene;

use crate::roles::Match;
use crate::tournament::Level;
use crate::{Clock, Error, Query, Report, Roles, Searches, Table, Tournament};

/// What one thread keeps from trial to trial.
#[derive(Debug)]
pub struct Bench {
    pub(crate) clock: Clock,
    pub(crate) searcher: Searcher,
    /// The mesh of the latest trial, after its link.
    pub(crate) mesh: Option<(Arc<str>, MeshScene)>,
}

impl Bench {
    /// One that times by this clock.
    pub fn new(clock: Clock) -> Self {
        Self { clock, searcher: Searcher::new(), mesh: None }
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
