use std::fmt;

use anyhow::Result;
use serde::Serialize;
use vereda::Choice;
use vereda_games::dungeon::{Mind, Settings, level_settings};
use vereda_lab::{Clock, play_level};

use crate::flags::{Seed, choice};
use crate::output::{Output, progress_bar};

#[derive(clap::Args)]
pub struct Arguments {
    /// From 2 to 64
    #[arg(long, value_name = "R", default_value_t = 6)]
    rooms: u32,
    /// On each level: from 1 to 1000, as far as they fit
    #[arg(long, value_name = "E", default_value_t = 20)]
    enemies: u32,
    /// How the enemies think
    #[arg(long, value_name = "NAME", value_parser = choice::<Mind>(), ignore_case = true, default_value = "greedy-astar")]
    mind: Mind,
    #[command(flatten)]
    seed: Seed,
    /// How many levels to play
    #[arg(long, value_name = "L", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    levels: u32,
}

#[derive(Serialize)]
struct Report {
    seed: u32,
    mind: &'static str,
    levels: u32,
    finished: u32,
    mean_damage: f64,
    mean_turns: f64,
    mean_kills: f64,
    max_turn_ms: f64,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let &Arguments { rooms, enemies, mind, levels, .. } = arguments;
    let settings = Settings { rooms, enemies, seed: arguments.seed.get()? };
    let (bar, mut max_turn_ms) = (progress_bar(levels as usize), 0.0);
    let (mut finished, mut sums) = (0, [0.0; 3]);
    for level in bar.wrap_iter(0..levels) {
        let (played, took) = play_level(level_settings(settings, level), mind, Clock::system())?;
        (finished, max_turn_ms) = (finished + u32::from(played.is_finished), took.max(max_turn_ms));
        sums = std::array::from_fn(|index| {
            sums[index] + f64::from([played.damage, played.turns, played.kills][index])
        });
    }
    let [mean_damage, mean_turns, mean_kills] = sums.map(|sum| sum / f64::from(levels));
    output.print(&Report {
        seed: settings.seed,
        mind: mind.name(),
        levels,
        finished,
        mean_damage,
        mean_turns,
        mean_kills,
        max_turn_ms,
    })?;
    Ok(true)
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "mind          {}, seed {}", self.mind, self.seed)?;
        writeln!(formatter, "finished      {} of {} levels", self.finished, self.levels)?;
        writeln!(formatter, "mean damage   {:.1}", self.mean_damage)?;
        writeln!(formatter, "mean turns    {:.1}", self.mean_turns)?;
        write!(formatter, "slowest turn  {:.2} ms", self.max_turn_ms)
    }
}
