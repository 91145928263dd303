use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;
use vereda_formats::GraphScene;

use crate::flags::{Route, Search};
use crate::output::Output;
use crate::source::Space;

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
    let fragment = match arguments.route.load()? {
        Space::Grid(map) => {
            let options = arguments.search.options(&map)?;
            let (start, goal) = (map.start, map.goal);
            let mut scene = map.into_scene().context("the map is all wall")?;
            scene.start = start.unwrap_or(scene.start);
            scene.goal = goal.unwrap_or(scene.goal);
            scene.panes[0] = options;
            scene.set_rules(options.rules);
            scene.check_ends()?;
            scene.to_link()
        }
        Space::Graph(mut scene) => {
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
