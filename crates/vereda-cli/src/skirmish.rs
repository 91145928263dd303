use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::Serialize;
use vereda::Choice;
use vereda_formats::read_records;
use vereda_games::skirmish::{Field, Game, RADIUS, Roster, Scenario, Setup, Side};

use crate::flags::{Seed, choice};
use crate::input::read_file;
use crate::output::{Output, progress_bar};
use crate::source::OtherMap;

#[derive(clap::Args)]
pub struct Arguments {
    /// How the game begins
    #[arg(long, value_name = "NAME", value_parser = choice::<Scenario>(), ignore_case = true, default_value = "battle")]
    scenario: Scenario,
    /// In all: from 1 to 100000
    #[arg(long, value_name = "N", default_value_t = 200)]
    units: u32,
    #[command(flatten)]
    seed: Seed,
    /// How many ticks to run, at 30 a second
    #[arg(long, value_name = "T", default_value_t = 9000)]
    ticks: u32,
    /// A unit file, in place of the usual kinds
    #[arg(long, value_name = "FILE.csv")]
    kinds: Option<PathBuf>,
    #[command(flatten)]
    map: OtherMap,
}

#[derive(Serialize)]
struct Report {
    seed: u32,
    ticks: u32,
    map: Vec<String>,
    units: Vec<Living>,
    winner: Option<&'static str>,
    /// The first tick at which all were at rest with no battle to fight.
    still_at: Option<u32>,
    hash: String,
    mean_tick_ms: f64,
    max_tick_ms: f64,
}

#[derive(Serialize)]
struct Living {
    x: f64,
    y: f64,
    radius: f64,
    side: &'static str,
    arrived: bool,
    kind: String,
    health: u32,
}

fn set_up(arguments: &Arguments) -> Result<Setup> {
    let mut setup = Setup::new(arguments.scenario, arguments.units, arguments.seed.get()?);
    if let Some(path) = &arguments.kinds {
        let (name, bytes) = read_file(path)?;
        let records = read_records(&name, &bytes)?;
        setup.roster =
            Roster::from_rows(&records.rows, |cell| records.number(cell)).context(name)?;
    }
    if let Some(map) = arguments.map.load("Skirmish")? {
        let letters = map.letters.clone();
        let scene = map.into_scene().context("the map is all wall")?;
        setup.map = Some((Field::new(scene.grid, letters)?, [scene.start, scene.goal]));
    }
    Ok(setup)
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let (setup, ticks) = (set_up(arguments)?, arguments.ticks);
    let mut game = Game::new(&setup)?;
    let (mut total, mut slowest, mut still_at) = (Duration::ZERO, Duration::ZERO, None);
    for _ in progress_bar(ticks as usize).wrap_iter(0..ticks) {
        let began = Instant::now();
        game.advance();
        let took = began.elapsed();
        (total, slowest) = (total + took, slowest.max(took));
        still_at = still_at.or_else(|| game.is_still().then(|| game.tick()));
    }
    let units = game.living().map(|(_, unit)| Living {
        x: unit.at.x,
        y: unit.at.y,
        radius: RADIUS,
        side: unit.side.name(),
        arrived: unit.has_arrived(),
        kind: game.kind_of(unit).name.clone(),
        health: unit.health,
    });
    output.print(&Report {
        seed: setup.seed,
        ticks,
        map: game.field().grid().to_string().lines().map(str::to_owned).collect(),
        units: units.collect(),
        winner: game.winner().map(Side::name),
        still_at,
        hash: format!("{:016x}", game.hash()),
        mean_tick_ms: total.as_secs_f64() * 1e3 / f64::from(ticks.max(1)),
        max_tick_ms: slowest.as_secs_f64() * 1e3,
    })?;
    Ok(true)
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            formatter,
            "map       {}×{}, seed {}",
            self.map[0].len(),
            self.map.len(),
            self.seed
        )?;
        for side in Side::all().map(Side::name) {
            let own = self.units.iter().filter(|unit| unit.side == side);
            let (living, arrived) = (own.clone().count(), own.filter(|unit| unit.arrived).count());
            if living > 0 {
                writeln!(formatter, "{side:9} {living} living, {arrived} arrived")?;
            }
        }
        if let Some(winner) = self.winner {
            writeln!(formatter, "winner    {winner}")?;
        }
        if let Some(tick) = self.still_at {
            writeln!(formatter, "at rest   from tick {tick}")?;
        }
        writeln!(formatter, "hash      {} at tick {}", self.hash, self.ticks)?;
        write!(
            formatter,
            "a tick    {:.3} ms, at most {:.3} ms",
            self.mean_tick_ms, self.max_tick_ms
        )
    }
}
