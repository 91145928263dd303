use std::fmt;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use vereda_formats::GraphScene;

use crate::flags::{Length, Route, Search};
use crate::output::Output;
use crate::source::Space;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    route: Route,
    /// The address of the app; without it, only the fragment is printed
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    /// The link also shows every cell that the unit can reach for this cost
    #[arg(long, value_name = "COST", allow_hyphen_values = true)]
    range: Option<Length>,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct Report {
    link: String,
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let fragment = match arguments.route.load(false)? {
        Space::Grid(map) => {
            let range = arguments.range.map(|cost| cost.cells(&map)).transpose()?;
            let mut scene = arguments.search.scene(map)?;
            scene.range = range.or(scene.range);
            scene.check().map_err(anyhow::Error::msg)?;
            scene.to_link()
        }
        Space::Graph(mut scene) => {
            ensure!(arguments.range.is_none(), "--range works only on a grid, and this is a graph");
            scene.panes[0] = arguments.search.graph_options(&scene)?;
            graph_link(&scene)?
        }
    };
    let base =
        arguments.base.as_deref().and_then(|base| base.split('#').next()).unwrap_or_default();
    output.print(&Report { link: format!("{base}{fragment}") })?;
    Ok(true)
}

/// Refuses a link that would not open, since a graph may be larger than a link can hold.
pub fn graph_link(scene: &GraphScene) -> Result<String> {
    let link = scene.to_link();
    GraphScene::from_link(&link).context("this graph does not fit in a link")?;
    Ok(link)
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.link)
    }
}
