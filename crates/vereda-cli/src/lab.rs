use std::fmt;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use vereda::{Algorithm, Generator, Recipe};
use vereda_formats::{check_scenario, read_mesh_scenario, read_scenario};
use vereda_games::board::Role;
use vereda_games::dungeon::Mind;
use vereda_lab::{Bench, Clock, Experiment, Roles, Searches, Study, Table, Tournament};
use vereda_picture::Palette;

use crate::destination::Destination;
use crate::flags::choice;
use crate::input::read_file;
use crate::link::mesh_link;
use crate::output::{Output, progress_bar};
use crate::source::{OtherMap, Space};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    experiment: Settings,
    /// Decides the queries, levels or games, and a generated map
    #[arg(long, global = true, value_name = "S", default_value_t = 1)]
    seed: u32,
    /// How many threads run trials. Only the times depend on it [default: one a core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write every measurement to this file
    #[arg(long, global = true, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write each chart as SVG into this folder
    #[arg(long, global = true, value_name = "FOLDER")]
    charts: Option<PathBuf>,
    /// Write the link that shows these results in the app to this file
    #[arg(long, global = true, value_name = "FILE")]
    link: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Settings {
    /// Time, expansions, memory and excess cost against distance
    Searches(SearchSettings),
    /// Damage and turns of Dungeon's minds
    Dungeon {
        /// The others are compared with the first [default: all]
        #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = choice::<Mind>(), ignore_case = true)]
        minds: Option<Vec<Mind>>,
        #[arg(long, value_name = "R,S", value_delimiter = ',', default_values_t = Tournament::default().rooms)]
        rooms: Vec<u32>,
        #[arg(long, value_name = "E,F", value_delimiter = ',', default_values_t = Tournament::default().enemies)]
        enemies: Vec<u32>,
        /// Of each size
        #[arg(long, value_name = "L", default_value_t = Tournament::default().levels)]
        levels: u32,
    },
    /// Win rates and game length of Board's roles
    Board {
        /// Each meets each of the others [default: all]
        #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = choice::<Role>(), ignore_case = true)]
        roles: Option<Vec<Role>>,
        #[arg(long, value_name = "N,M", value_delimiter = ',', default_values_t = Roles::default().sizes)]
        nodes: Vec<u32>,
        /// Of each pairing and size
        #[arg(long, value_name = "G", default_value_t = Roles::default().games)]
        games: u32,
    },
}

#[derive(clap::Args)]
struct SearchSettings {
    /// The others are compared with the first [default: astar,hpa, or on a mesh waypoints,funnel,polyanya]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = choice::<Algorithm>(), ignore_case = true)]
    algorithms: Option<Vec<Algorithm>>,
    #[command(flatten)]
    map: OtherMap,
    /// A Moving AI scenario for the map, in place of random queries
    #[arg(long, value_name = "FILE", requires = "map")]
    scen: Option<PathBuf>,
    /// The kind of generated map
    #[arg(long, value_name = "KIND", value_parser = choice::<Generator>(), ignore_case = true, default_value = "rooms", conflicts_with = "map")]
    generator: Generator,
    /// The side of the generated map
    #[arg(long, value_name = "CELLS", default_value_t = Searches::OPENING_MAP.width, conflicts_with = "map")]
    side: usize,
    /// How many queries to draw, or to take evenly from the scenario [default: 150, or all of it]
    #[arg(long, value_name = "N")]
    queries: Option<u32>,
}

impl SearchSettings {
    fn searches(&self, seed: u32) -> Result<Searches> {
        let mut searches = match self.map.load_any("Lab")? {
            Some(Space::Mesh(scene)) => Searches::on_mesh(&mesh_link(&scene)?),
            Some(space) => Searches::on(space.into_grid()?.grid),
            None => {
                Searches::on(Recipe::new(self.generator, self.side, self.side, seed).generate()?)
            }
        };
        if let Some(path) = &self.scen {
            let (name, bytes) = read_file(path)?;
            searches.scenario = if let Some(grid) = searches.grid() {
                let rows = read_scenario(&name, &bytes, grid.bounds())?;
                self.map.note_other_map((&name, &bytes));
                check_scenario(&name, &rows, grid)?;
                rows.iter().map(|row| [row.start, row.goal].map(Into::into)).collect()
            } else {
                let queries = read_mesh_scenario(&name, &bytes)?.queries;
                queries.iter().map(|query| [query.start, query.goal]).collect()
            };
            searches.queries = searches.scenario.len().min(Searches::MOST_QUERIES) as u32;
        }
        Ok(Searches {
            algorithms: self.algorithms.clone().unwrap_or(searches.algorithms),
            queries: self.queries.unwrap_or(searches.queries),
            seed,
            ..searches
        })
    }
}

impl Settings {
    fn experiment(&self, seed: u32) -> Result<Experiment> {
        Ok(match *self {
            Self::Searches(ref settings) => Experiment::Searches(settings.searches(seed)?),
            Self::Dungeon { ref minds, ref rooms, ref enemies, levels } => {
                let minds = minds.clone().unwrap_or(Tournament::default().minds);
                Experiment::Tournament(Tournament {
                    minds,
                    rooms: rooms.clone(),
                    enemies: enemies.clone(),
                    levels,
                    seed,
                })
            }
            Self::Board { ref roles, ref nodes, games } => Experiment::Roles(Roles {
                roles: roles.clone().unwrap_or(Roles::default().roles),
                sizes: nodes.clone(),
                games,
                seed,
            }),
        })
    }
}

/// Trials are handed out in order, so those done before an interrupt are the first ones.
fn conduct(experiment: Experiment, threads: usize) -> Result<Study> {
    static IS_STOPPED: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| {
        if IS_STOPPED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    })?;
    let (bar, next) = (progress_bar(experiment.trials()), AtomicUsize::new(0));
    let work = || {
        let take =
            || (!IS_STOPPED.load(Ordering::Relaxed)).then(|| next.fetch_add(1, Ordering::Relaxed));
        let (trials, mut bench) = (
            std::iter::from_fn(take).take_while(|&trial| trial < experiment.trials()),
            Bench::new(Clock::system()),
        );
        let run = |trial| {
            let sample = experiment.run(trial, &mut bench);
            IS_STOPPED.fetch_or(sample.is_err(), Ordering::Relaxed);
            bar.inc(1);
            (trial, sample)
        };
        trials.map(run).collect::<Vec<_>>()
    };
    let mut samples = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()?
        .broadcast(|_| work())
        .concat();
    samples.sort_by_key(|&(trial, _)| trial);
    Ok(Study {
        samples: samples.into_iter().map(|(_, sample)| sample).collect::<Result<_, _>>()?,
        experiment,
    })
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let experiment = arguments.experiment.experiment(arguments.seed)?;
    experiment.check()?;
    let csv = Destination::optional(arguments.csv.as_ref())?;
    let link = Destination::optional(arguments.link.as_ref())?;
    let mut charts = Vec::new();
    if let Some(folder) = &arguments.charts {
        ensure!(
            folder != "-",
            "--charts needs a folder: several charts cannot go to standard output"
        );
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        for chart in experiment.report(&[]).charts {
            charts.push(Destination::new(&folder.join(chart.file_name() + ".svg"))?);
        }
    }
    let study = conduct(experiment, arguments.threads.unwrap_or_default().into())?;
    // First, so that a file that cannot be written does not lose the results.
    let printed = output.print(&Results(&study));
    if let Some(file) = csv {
        file.save(study.experiment.data(&study.samples).csv().as_bytes())?;
    }
    if let Some(file) = link {
        file.save((study.to_link() + "\n").as_bytes())?;
    }
    for (file, chart) in charts.iter().zip(study.report().charts) {
        file.save(chart.svg(&Palette::LIGHT).as_bytes())?;
    }
    printed?;
    Ok(study.samples.len() == study.experiment.trials())
}

struct Results<'a>(&'a Study);

impl Serialize for Results<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.export().serialize(serializer)
    }
}

fn write_table(formatter: &mut fmt::Formatter<'_>, table: &Table) -> fmt::Result {
    let rows = [vec![table.columns.clone()], table.cells()].concat();
    let width = |column: usize| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default()
    };
    writeln!(formatter, "{}", table.title)?;
    for row in &rows {
        write!(formatter, "  {:1$}", row[0], width(0))?;
        (1..row.len())
            .try_for_each(|column| write!(formatter, "  {:>1$}", row[column], width(column)))?;
        writeln!(formatter)?;
    }
    writeln!(formatter)
}

impl fmt::Display for Results<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = self.0.report();
        report.tables.iter().try_for_each(|table| write_table(formatter, table))?;
        report
            .findings
            .iter()
            .try_for_each(|finding| writeln!(formatter, "{}", finding.sentence))?;
        write!(formatter, "{} of {} trials done.", self.0.samples.len(), self.0.experiment.trials())
    }
}
