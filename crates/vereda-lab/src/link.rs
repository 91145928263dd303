//! Lab's links: an experiment, and its results so far.

use serde::{Deserialize, Serialize};
use vereda::{Algorithm, Choice, Point, Vec2};
use vereda_formats::PackedGrid;
use vereda_formats::link::{self, Envelope, LinkError, named};

use crate::searches::Run;
use crate::{
    Experiment, Level, Map, Match, Query, Report, Roles, Sample, Searches, Table, Tournament,
};

/// The mode's name in links.
pub const MODE: &str = "lab";
const VERSION: u32 = 2;

/// Postcard is positional: any change to these types or to a sample is a new version.
#[derive(Serialize, Deserialize)]
struct Version2<S = Sample> {
    settings: Wire,
    samples: Vec<S>,
}

/// Version 1 differs only in that a run does not say which algorithm really ran, and a query's ends are whole.
type Version1 = Version2<Sample1>;

#[derive(Deserialize)]
enum Sample1 {
    Preparation(Vec<f32>),
    Query { ends: [[i32; 2]; 2], distance: f32, runs: Vec<Run1> },
    Skipped,
    Level(Level),
    Match(Match),
}

#[derive(Deserialize)]
struct Run1 {
    microseconds: f32,
    expanded: u32,
    bytes: u32,
    excess: Option<f32>,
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
    MeshSearches {
        link: String,
        algorithms: Vec<String>,
        scenario: Vec<[[f64; 2]; 2]>,
        queries: u32,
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
                ref map,
                ref algorithms,
                ref scenario,
                queries,
                seed,
            }) => {
                let (algorithms, rows) = (names(algorithms), scenario.iter());
                match map {
                    Map::Grid(grid) => {
                        let cells = |ends: &[Vec2; 2]| ends.map(|end| [end.x as i32, end.y as i32]);
                        let scenario = rows.map(cells).collect();
                        Wire::Searches { grid: grid.into(), algorithms, scenario, queries, seed }
                    }
                    Map::Mesh(link) => {
                        let scenario = rows.map(|ends| ends.map(Into::into)).collect();
                        Wire::MeshSearches {
                            link: link.to_string(),
                            algorithms,
                            scenario,
                            queries,
                            seed,
                        }
                    }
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
        link::seal(MODE, VERSION, &Version2 { settings: wire, samples: self.samples.clone() })
    }

    /// Opens a share link: a whole address or only its fragment.
    ///
    /// # Errors
    /// The link is cut short, altered, newer than this program or for another mode.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let envelope = Envelope::parse(text)?;
        let Version2 { settings, samples } = match envelope.version {
            1 => upgrade(envelope.open(MODE, 1)?)?,
            _ => envelope.open(MODE, VERSION)?,
        };
        let experiment = match settings {
            Wire::Searches { grid, algorithms, scenario, queries, seed } => {
                let scenario =
                    scenario.iter().map(|ends| ends.map(|end| Point::from(end).into())).collect();
                Experiment::Searches(Searches {
                    map: Map::Grid(grid.unpack()?),
                    algorithms: values(&algorithms)?,
                    scenario,
                    queries,
                    seed,
                })
            }
            Wire::MeshSearches { link, algorithms, scenario, queries, seed } => {
                Experiment::Searches(Searches {
                    map: Map::Mesh(link.into()),
                    algorithms: values(&algorithms)?,
                    scenario: scenario.iter().map(|ends| ends.map(Vec2::from)).collect(),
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

/// What ran in version 1 follows from the map and the ends.
fn upgrade(Version1 { settings, samples }: Version1) -> Result<Version2, LinkError> {
    let (asked, is_plain) = match &settings {
        Wire::Searches { grid, algorithms, .. } => {
            (values(algorithms)?, grid.unpack()?.cells().iter().all(|&cell| cell <= 1))
        }
        _ => (Vec::new(), true),
    };
    let upgraded = |sample| match sample {
        Sample1::Preparation(times) => Sample::Preparation(times),
        Sample1::Query { ends, distance, runs } => {
            let is_short = (0..2).all(|axis| ends[0][axis].abs_diff(ends[1][axis]) <= 10);
            let run = |(Run1 { microseconds, expanded, bytes, excess }, &asked)| {
                let ran = match asked {
                    Algorithm::Auto if is_short => Algorithm::AStar,
                    Algorithm::Auto if is_plain => Algorithm::Jps,
                    Algorithm::Auto => Algorithm::Hpa,
                    Algorithm::Jps | Algorithm::JpsPlus if !is_plain => Algorithm::AStar,
                    _ => asked,
                };
                Run { microseconds, expanded, bytes, excess, ran }
            };
            let runs = runs.into_iter().zip(&asked).map(run).collect();
            Sample::Query(Query { ends: ends.map(|end| end.map(f64::from)), distance, runs })
        }
        Sample1::Skipped => Sample::Skipped,
        Sample1::Level(level) => Sample::Level(level),
        Sample1::Match(game) => Sample::Match(game),
    };
    Ok(Version2 { samples: samples.into_iter().map(upgraded).collect(), settings })
}
