use anyhow::{Context, Result, bail};
use vereda::{Algorithm, Choice, End, Error, Filter, Heuristic, Options, Setting, Value};
use vereda_formats::{GraphScene, Map, MeshScene, Scene};

use super::settings::Settings;
use super::{Length, Unit, base, described};
use crate::output::warn;

#[derive(clap::Args)]
#[command(next_help_heading = "Search (a share link brings its own defaults)")]
pub struct Search {
    /// How to search [default: astar, or on a mesh polyanya]
    #[arg(long, value_name = "NAME", value_parser = described(algorithm_help), ignore_case = true)]
    algorithm: Option<Algorithm>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    unit: Unit,
}

fn algorithm_help(algorithm: Algorithm) -> String {
    let info = algorithm.info();
    format!("{}, {}. {}", info.title, info.guarantee, info.summary)
}

impl Search {
    /// Adds to the map the rules that are part of it, and returns the rest.
    pub fn apply(&self, map: &mut Map) -> Result<(Options, Filter)> {
        let (rules, filter) = self.unit.apply(map)?;
        Ok((self.over(Options { rules, ..base(map) })?, filter))
    }

    /// The map as a scene whose first pane holds this search.
    pub fn scene(&self, mut map: Map) -> Result<Scene> {
        let (options, filter) = self.apply(&mut map)?;
        let mut scene = map.into_scene().context("the map is all wall")?;
        // Panes that shared their rules go on sharing them.
        let shared = scene.rules();
        for pane in scene.panes.iter_mut().filter(|pane| pane.rules == shared) {
            pane.rules = options.rules;
        }
        scene.panes[0] = options;
        scene.unit_costs[0] = filter.costs;
        scene.avoid = filter.avoid;
        check_ends(&scene)?;
        Ok(scene)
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
        if let Some(flag) = self.unit.given() {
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

    /// Gives the mesh the unit's radius and its first pane this search, which it returns too.
    pub fn apply_to_mesh(&self, scene: &mut MeshScene) -> Result<Options> {
        let settings = self.settings.given.iter().map(|&(setting, _)| setting);
        let mut others = settings.filter(|setting| !setting.is_for_meshes()).map(Choice::name);
        if let Some(flag) = others.next().or(self.unit.given().filter(|&flag| flag != "radius")) {
            bail!("--{flag} does not work on a mesh");
        } else if let Some(algorithm) = self.algorithm.filter(|algorithm| !algorithm.needs_mesh()) {
            bail!(Error::NotForMeshes(algorithm.name()));
        }
        match self.unit.radius() {
            Some(Length::Cells(radius)) => scene.set_radius(radius)?,
            Some(Length::Metres(_)) => {
                bail!("a mesh has its own unit of length: leave out the m of --radius")
            }
            None => {}
        }
        scene.panes[0] = self.over(scene.panes[0])?;
        Ok(scene.panes[0])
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

/// An only goal on a wall is far more often a slip than a question, so it is refused. One of
/// several is passed over.
fn check_ends(scene: &Scene) -> Result<()> {
    let Options { rules, nearest, within, .. } = scene.panes[0];
    let filter = scene.filter(0);
    scene.grid.with(&filter).check_mesh(&scene.panes[0])?;
    if !nearest {
        scene.grid.with(&filter).check_end(End::Start, scene.start, rules)?;
        if within == 0 && scene.more_goals.is_empty() {
            scene.grid.with(&filter).check_end(End::Goal, scene.goal, rules)?;
        }
    }
    scene.check().map_err(anyhow::Error::msg)
}
