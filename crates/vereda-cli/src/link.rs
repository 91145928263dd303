use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::flags::{Route, Search};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    route: Route,
    /// The address of the app; without it, only the fragment is printed
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct Report {
    link: String,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let map = arguments.route.load()?;
    let options = arguments.search.options(&map)?;
    let (start, goal) = (map.start, map.goal);
    let mut scene = map.into_scene().context("the map is all wall")?;
    (scene.start, scene.goal) = (start.unwrap_or(scene.start), goal.unwrap_or(scene.goal));
    scene.panes[0] = options;
    scene.set_rules(options.rules);
    scene.check_ends()?;
    let base =
        arguments.base.as_deref().and_then(|base| base.split('#').next()).unwrap_or_default();
    output.print(&Report { link: format!("{base}{}", scene.to_link()) })?;
    Ok(true)
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.link)
    }
}
