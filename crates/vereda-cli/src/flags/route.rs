use anyhow::{Result, anyhow, ensure};
use vereda::{NamedGraph, Point, Vec2};
use vereda_formats::Map;

use super::place::{Place, coordinates};
use crate::source::{AnySource, Space};

/// A grid, a graph or a mesh, and the ends of a route on it.
#[derive(clap::Args)]
pub struct Route {
    #[command(flatten)]
    source: AnySource,
    /// The start: column and row from 0,0 at a grid's top left, metres on a ROS map (1.5m,2m), a place on a mesh (1.5,2), or a node's name [default: the map's own]
    #[arg(long, value_name = "X,Y|NAME", allow_hyphen_values = true)]
    from: Option<String>,
    /// The goal; repeat the flag for the cheapest of several [default: the map's own]
    #[arg(long, value_name = "X,Y|NAME", allow_hyphen_values = true)]
    to: Vec<String>,
}

impl Route {
    /// The map, with the ends that the flags give in place of its own. `wants_graph` says that
    /// other arguments are for a graph.
    pub fn load(&self, wants_graph: bool) -> Result<Space> {
        let names_nodes = self.from.iter().chain(&self.to).any(|end| !end.contains(','));
        let mut space = self.source.load(names_nodes || wants_graph)?;
        match &mut space {
            Space::Grid(map) => {
                if let Some(text) = &self.from {
                    map.start = Some(cell("--from", text, map)?);
                }
                if !self.to.is_empty() {
                    let goals = self.to.iter().map(|text| cell("--to", text, map));
                    map.goals = goals.collect::<Result<_>>()?;
                }
            }
            Space::Graph(scene) => {
                if let Some(name) = &self.from {
                    scene.start = Some(node(&scene.graph, name)?);
                }
                if !self.to.is_empty() {
                    scene.goals.clear();
                }
                for name in &self.to {
                    let goal = node(&scene.graph, name)?;
                    if !scene.goals.contains(&goal) {
                        scene.goals.push(goal);
                    }
                }
            }
            Space::Mesh(scene) => {
                ensure!(self.to.len() < 2, "a search on a mesh has one goal, so give --to once");
                if let Some(text) = &self.from {
                    scene.start = place("--from", text)?;
                }
                if let Some(text) = self.to.first() {
                    scene.goal = place("--to", text)?;
                }
            }
        }
        Ok(space)
    }
}

fn cell(flag: &str, text: &str, map: &Map) -> Result<Point> {
    let invalid = |cause| anyhow!("invalid value '{text}' for {flag} on a grid: {cause}");
    text.parse::<Place>().map_err(invalid)?.cell(map)
}

fn place(flag: &str, text: &str) -> Result<Vec2> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    let place = coordinates(text).and_then(|(x, y)| Some(Vec2::new(number(x)?, number(y)?)));
    place.ok_or_else(|| {
        anyhow!("invalid value '{text}' for {flag} on a mesh: expected two numbers, such as 1.5,-2")
    })
}

fn node(graph: &NamedGraph, name: &str) -> Result<u32> {
    graph.node(name).map_err(|error| {
        let typed = name.trim().to_lowercase();
        let mut names = graph.nodes().map(|node| graph.name(node));
        match names.find(|name| name.to_lowercase() == typed) {
            Some(near) => anyhow!("{error}, but there is “{near}”"),
            None => error.into(),
        }
    })
}
