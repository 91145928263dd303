//! Lab's links: an experiment, and its results so far.

use serde::{Deserialize, Serialize};
use vereda::{Choice, Point};
use vereda_formats::PackedGrid;
use vereda_formats::link::{self, Envelope, LinkError, named};

use crate::{Experiment, Report, Roles, Sample, Searches, Table, Tournament};

/// The mode's name in links.
pub const MODE: &str = "lab";
const VERSION: u32 = 1;

/// Version 1, which the samples follow. Postcard is positional: any change here is a new version.
#[derive(Serialize, Deserialize)]
enum Wire {
    Searches {
        grid: PackedGrid,
        algorithms: Vec<String>,
        scenario: Vec<[[i32; 2]; 2]>,
        queries: u32,
        seed: u32,
    },
    Tournament {
        minds: Vec<String>,
        rooms: Vec<u32>,
        enemies: Vec<u32>,
        levels: u32,
        seed: u32,
    },
    Roles {
        roles: Vec<String>,
        sizes: Vec<u32>,
        games: u32,
        seed: u32,
    },
}

fn names<T: Choice>(values: &[T]) -> Vec<String> {
    values.iter().map(|value| value.name().to_owned()).collect()
}

fn values<T: Choice>(names: &[String]) -> Result<Vec<T>, LinkError> {
    names.iter().map(|name| named(name)).collect()
}

/// An experiment and its results so far.
///
/// ```
/// use vereda_lab::{Experiment, Study, Tournament};
///
/// let study = Study::from(Experiment::Tournament(Tournament::default()));
/// assert_eq!(Study::from_link(&study.to_link())?, study);
/// # Ok::<(), vereda_formats::link::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// The settings.
    pub experiment: Experiment,
    /// Of its first trials, in order.
    pub samples: Vec<Sample>,
}

/// All of a study's results, as they are exported.
#[derive(Serialize)]
struct Export {
    version: u32,
    trials: usize,
    done: usize,
    #[serde(flatten)]
    report: Report,
    data: Table,
}

impl From<Experiment> for Study {
    fn from(experiment: Experiment) -> Self {
        Self { experiment, samples: Vec::new() }
    }
}

impl Study {
    /// What it shows so far.
    pub fn report(&self) -> Report {
        self.experiment.report(&self.samples)
    }

    /// The report and every measurement, for JSON.
    pub fn export(&self) -> impl Serialize + use<> {
        let (trials, done) = (self.experiment.trials(), self.samples.len());
        Export {
            version: 1,
            trials,
            done,
            report: self.report(),
            data: self.experiment.data(&self.samples),
        }
    }

    /// The share link's fragment, `#` included.
    pub fn to_link(&self) -> String {
        let wire = match self.experiment {
            Experiment::Searches(Searches {
                ref grid,
                ref algorithms,
                ref scenario,
                queries,
                seed,
            }) => {
                let scenario = scenario.iter().map(|ends| ends.map(Into::into)).collect();
                Wire::Searches {
                    grid: grid.into(),
                    algorithms: names(algorithms),
                    scenario,
                    queries,
                    seed,
                }
            }
            Experiment::Tournament(Tournament {
                ref minds,
                ref rooms,
                ref enemies,
                levels,
                seed,
            }) => Wire::Tournament {
                minds: names(minds),
                rooms: rooms.clone(),
                enemies: enemies.clone(),
                levels,
                seed,
            },
            Experiment::Roles(Roles { ref roles, ref sizes, games, seed }) => {
                Wire::Roles { roles: names(roles), sizes: sizes.clone(), games, seed }
            }
        };
        link::seal(MODE, VERSION, &(wire, &self.samples))
    }

    /// Opens a share link: a whole address or only its fragment.
    ///
    /// # Errors
    /// The link is cut short, altered, newer than this program or for another mode.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let (wire, samples): (Wire, Vec<Sample>) = Envelope::parse(text)?.open(MODE, VERSION)?;
        let experiment = match wire {
            Wire::Searches { grid, algorithms, scenario, queries, seed } => {
                let scenario = scenario.iter().map(|ends| ends.map(Point::from)).collect();
                Experiment::Searches(Searches {
                    grid: grid.unpack()?,
                    algorithms: values(&algorithms)?,
                    scenario,
                    queries,
                    seed,
                })
            }
            Wire::Tournament { minds, rooms, enemies, levels, seed } => {
                Experiment::Tournament(Tournament {
                    minds: values(&minds)?,
                    rooms,
                    enemies,
                    levels,
                    seed,
                })
            }
            Wire::Roles { roles, sizes, games, seed } => {
                Experiment::Roles(Roles { roles: values(&roles)?, sizes, games, seed })
            }
        };
        experiment.check().map_err(LinkError::invalid)?;
        if samples.len() > experiment.trials()
            || !samples.iter().all(|sample| experiment.owns(sample))
        {
            return Err(LinkError::invalid("its results are not its experiment's"));
        }
        Ok(Self { experiment, samples })
    }
}
