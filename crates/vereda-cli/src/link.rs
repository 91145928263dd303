use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;
use vereda_formats::{GraphScene, MeshScene};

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
    let space = arguments.route.load(false)?;
    if arguments.range.is_some() && !matches!(space, Space::Grid(_)) {
        return Err(space.needs_grid("range"));
    }
    let fragment = match space {
        Space::Grid(map) => {
            let range = arguments.range.map(|cost| cost.cells(&map)).transpose()?;
            let mut scene = arguments.search.scene(map)?;
            scene.range = range.or(scene.range);
            scene.check().map_err(anyhow::Error::msg)?;
            scene.to_link()
        }
        Space::Graph(mut scene) => {
            scene.panes[0] = arguments.search.graph_options(&scene)?;
            graph_link(&scene)?
        }
        Space::Mesh(mut scene) => {
            arguments.search.apply_to_mesh(&mut scene)?;
            mesh_link(&scene)?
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

/// The same for a mesh.
pub fn mesh_link(scene: &MeshScene) -> Result<String> {
    let link = scene.to_link();
    MeshScene::from_link(&link).context("this mesh does not fit in a link")?;
    Ok(link)
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.link)
    }
}
