use anyhow::{Result, bail};
use vereda::{Algorithm, Choice, Error, Heuristic, Options, Setting, Value};
use vereda_formats::{GraphScene, Map};

use super::settings::Settings;
use super::{Movement, base, described};
use crate::output::warn;

#[derive(clap::Args)]
#[command(next_help_heading = "Search (a share link brings its own defaults)")]
pub struct Search {
    /// How to search [default: astar]
    #[arg(long, value_name = "NAME", value_parser = described(algorithm_help), ignore_case = true)]
    algorithm: Option<Algorithm>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    movement: Movement,
}

fn algorithm_help(algorithm: Algorithm) -> String {
    let info = algorithm.info();
    format!("{}, {}. {}", info.title, info.guarantee, info.summary)
}

impl Search {
    pub fn options(&self, map: &Map) -> Result<Options> {
        self.over(Options { rules: self.movement.rules(map), ..base(map) })
    }

    /// Refuses the flags that only a grid has a use for.
    pub fn graph_options(&self, scene: &GraphScene) -> Result<Options> {
        for &(setting, value) in &self.settings.given {
            if setting.needs_grid() {
                bail!("--{} works only on a grid, and this is a graph", setting.name());
            } else if setting == Setting::Heuristic && value != Value::Name(Heuristic::Zero.name())
            {
                bail!("a graph has its own estimates, so its only --heuristic is zero");
            }
        }
        if let Some(flag) = self.movement.given() {
            bail!("--{flag} works only on a grid, and this is a graph");
        } else if let Some(algorithm) = self.algorithm.filter(|algorithm| algorithm.needs_grid()) {
            let others: Vec<_> =
                Algorithm::all().filter(|other| !other.needs_grid()).map(Choice::name).collect();
            bail!(
                "{}: on a graph, use one of {}",
                Error::NeedsGrid(algorithm.name()),
                others.join(", ")
            );
        }
        self.over(scene.panes[0])
    }

    fn over(&self, mut options: Options) -> Result<Options> {
        options.algorithm = self.algorithm.unwrap_or(options.algorithm);
        for &(setting, value) in &self.settings.given {
            setting.set(&mut options, value)?;
            if !options.algorithm.reads(setting) && !setting.is_default(&options) {
                warn(format_args!(
                    "note: {} does not read --{}",
                    options.algorithm.name(),
                    setting.name()
                ));
            }
        }
        options.check()?;
        Ok(options)
    }
}
