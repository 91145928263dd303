use anyhow::{Result, anyhow, ensure};
use vereda::{NamedGraph, Point};

use super::point;
use crate::source::{AnySource, Space};

/// A grid or a graph, and the ends of a route on it.
#[derive(clap::Args)]
pub struct Route {
    #[command(flatten)]
    source: AnySource,
    /// The start: column and row from 0,0 at a grid's top left, or a node's name [default: the map's own]
    #[arg(long, value_name = "X,Y|NAME", allow_hyphen_values = true)]
    from: Option<String>,
    /// The goal; on a graph, repeat the flag for several [default: the map's own]
    #[arg(long, value_name = "X,Y|NAME", allow_hyphen_values = true)]
    to: Vec<String>,
}

impl Route {
    /// The map, with the ends that the flags give in place of its own.
    pub fn load(&self) -> Result<Space> {
        let names_nodes = self.from.iter().chain(&self.to).any(|end| !end.contains(','));
        let mut space = self.source.load(names_nodes)?;
        match &mut space {
            Space::Grid(map) => {
                ensure!(
                    self.to.len() <= 1,
                    "a grid takes one --to: for several goals, use `vereda flow`"
                );
                map.start = cell("--from", self.from.as_ref())?.or(map.start);
                map.goal = cell("--to", self.to.first())?.or(map.goal);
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
        }
        Ok(space)
    }
}

fn cell(flag: &str, text: Option<&String>) -> Result<Option<Point>> {
    text.map(|text| {
        point(text).map_err(|cause| anyhow!("invalid value '{text}' for {flag} on a grid: {cause}"))
    })
    .transpose()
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
