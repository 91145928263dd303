//! Lab's links: an experiment, and its results so far.

use serde::{Deserialize, Serialize};
use vereda::{Algorithm, Choice, Point};
use vereda_formats::PackedGrid;
use vereda_formats::link::{self, Envelope, LinkError, named};

use crate::searches::queries;
use crate::{Experiment, Query, Report, Roles, Sample, Searches, Table, Tournament};

/// The mode's name in links.
pub const MODE: &str = "lab";
const VERSION: u32 = 2;

/// Postcard is positional: any change to these types or to a sample is a new version.
#[derive(Serialize, Deserialize)]
struct Version1 {
    settings: Wire,
    samples: Vec<Sample>,
}

#[derive(Serialize, Deserialize)]
struct Version2 {
    study: Version1,
    /// For each run of each query, the algorithm that really ran.
    ran: Vec<String>,
}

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
        let ran = queries(&self.samples).flat_map(|(_, query)| query.ran());
        let study = Version1 { settings: wire, samples: self.samples.clone() };
        link::seal(MODE, VERSION, &Version2 { study, ran: names(&ran.collect::<Vec<_>>()) })
    }

    /// Opens a share link: a whole address or only its fragment.
    ///
    /// # Errors
    /// The link is cut short, altered, newer than this program or for another mode.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let envelope = Envelope::parse(text)?;
        let (Version1 { settings, mut samples }, ran) = if envelope.version == 1 {
            (envelope.open(MODE, 1)?, None)
        } else {
            let Version2 { study, ran } = envelope.open(MODE, VERSION)?;
            (study, Some(values(&ran)?))
        };
        let experiment = match settings {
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
        if let Experiment::Searches(searches) = &experiment {
            let ran = ran.unwrap_or_else(|| ran_in_version_1(searches, &samples));
            let runs = samples.iter_mut().filter_map(|sample| match sample {
                Sample::Query(query) => Some(query.ran_mut()),
                _ => None,
            });
            runs.flatten().zip(ran).for_each(|(run, algorithm)| *run = algorithm);
        }
        Ok(Self { experiment, samples })
    }
}

/// Version 1 does not say what ran, but that follows from the map and the ends.
fn ran_in_version_1(searches: &Searches, samples: &[Sample]) -> Vec<Algorithm> {
    let is_plain = searches.grid.cells().iter().all(|&cell| cell <= 1);
    let ran = |(_, query): (usize, &Query)| {
        let [start, goal] = query.ends();
        searches.algorithms.iter().map(move |&asked| match asked {
            Algorithm::Auto if start.steps_to(goal) <= 10 => Algorithm::AStar,
            Algorithm::Auto if is_plain => Algorithm::Jps,
            Algorithm::Auto => Algorithm::Hpa,
            Algorithm::Jps | Algorithm::JpsPlus if !is_plain => Algorithm::AStar,
            _ => asked,
        })
    };
    queries(samples).flat_map(ran).collect()
}
