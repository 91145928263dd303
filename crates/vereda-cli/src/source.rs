//! The grid or the graph that the command line names: a file, standard input or a share link.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use vereda_formats::link::{Envelope, looks_like_link};
use vereda_formats::{
    Feature, GraphFile, GraphScene, Map, Reading, Scene, find_link, is_graph, read_graph,
    read_map_as,
};

use crate::input::read_file_or_graph;

/// What a command searches. This is the one place where the kinds are told apart.
#[expect(clippy::large_enum_variant, reason = "a command has only one")]
pub enum Space {
    Grid(Map),
    Graph(GraphScene),
}

/// How to read a map where its file leaves that open.
#[derive(clap::Args)]
struct Hints {
    /// In a CSV of only 0 and 1: which of them is the wall
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    walls: Option<u8>,
    /// In a Tiled map: the layer whose tiles are walls [default: the one named like collision or walls]
    #[arg(long, value_name = "NAME", conflicts_with = "walls")]
    layer: Option<String>,
}

/// The map of a command that needs a grid.
#[derive(clap::Args)]
pub struct Source {
    /// A map file, a share link, or - for standard input
    map: PathBuf,
    #[command(flatten)]
    hints: Hints,
}

/// The map of a command that can make its own.
#[derive(clap::Args)]
pub struct OtherMap {
    /// A map file or a share link, in place of a generated map
    #[arg(long)]
    map: Option<PathBuf>,
    #[command(flatten)]
    hints: Hints,
}

/// The map of a command that takes a grid or a graph.
#[derive(clap::Args)]
pub struct AnySource {
    /// A map or graph file, a share link, or - for standard input
    map: PathBuf,
    #[command(flatten)]
    hints: Hints,
    /// In an edge list: each row runs one way
    #[arg(long, conflicts_with_all = ["walls", "layer"])]
    directed: bool,
}

impl Source {
    pub fn load(&self) -> Result<Map> {
        self.hints.load_grid(&self.map)
    }
}

impl OtherMap {
    /// Refuses what `user`, which is Lab or a game, could not honour.
    pub fn load(&self, user: &str) -> Result<Option<Map>> {
        let Some(path) = &self.map else { return Ok(None) };
        let map = self.hints.load_grid(path)?;
        Feature::check_plain(user, &map.grid, map.moves()).map_err(anyhow::Error::msg)?;
        Ok(Some(map))
    }
}

impl AnySource {
    /// Rows of numbers may be a grid or an edge list. `names_nodes` says that other arguments
    /// name nodes and not cells, which settles that.
    pub fn load(&self, names_nodes: bool) -> Result<Space> {
        let space = self.hints.load(&self.map, self.directed, names_nodes)?;
        ensure!(
            !self.directed || matches!(space, Space::Graph(_)),
            "--directed is for an edge list, and this is a grid"
        );
        Ok(space)
    }
}

impl Hints {
    fn load_grid(&self, path: &Path) -> Result<Map> {
        match self.load(path, false, false)? {
            Space::Grid(map) => Ok(map),
            Space::Graph(_) => bail!("this command works only on a grid, and this is a graph"),
        }
    }

    fn load(&self, path: &Path, is_directed: bool, names_nodes: bool) -> Result<Space> {
        let text = path.to_string_lossy();
        let has_mode = text.contains(".explore.") || text.contains(".graph.");
        let is_link = text.starts_with('#')
            || text.contains("://")
            || (looks_like_link(&text) && has_mode)
            || Envelope::parse(&text).is_ok();
        if is_link && !path.exists() {
            return Ok(if is_graph_link(&text) {
                Space::Graph(GraphScene::from_link(&text)?)
            } else {
                Space::Grid(Scene::from_link(&text)?.into())
            });
        }
        let may_be_graph = is_directed || names_nodes;
        let (name, bytes) =
            read_file_or_graph(path, |name, opening| may_be_graph || is_graph(name, opening))?;
        let graph = || graph_scene(path, (&name, &bytes), is_directed);
        if is_graph(&name, &bytes) {
            return graph().map(Space::Graph);
        }
        match find_link(&bytes) {
            Some(link) if is_graph_link(&link) => Ok(Space::Graph(GraphScene::from_link(&link)?)),
            None if may_be_graph => match graph() {
                Ok(scene) if !scene.graph.edges().is_empty() => Ok(Space::Graph(scene)),
                Ok(_) => self.grid(&name, &bytes),
                Err(error) => self.grid(&name, &bytes).or(Err(error)),
            },
            _ => self.grid(&name, &bytes),
        }
    }

    fn grid(&self, name: &str, bytes: &[u8]) -> Result<Space> {
        let reading = self.walls.map(Reading::Walls).or(self.layer.clone().map(Reading::Layer));
        let map = read_map_as(name, bytes, &reading.unwrap_or_default());
        map.map(Space::Grid).map_err(|error| match error.readings.first() {
            Some(Reading::Walls(_)) => anyhow!("{error}: say which with --walls 0 or --walls 1"),
            Some(_) => anyhow!("{error}: pick one with --layer NAME"),
            None => error.into(),
        })
    }
}

fn is_graph_link(text: &str) -> bool {
    Envelope::parse(text).is_ok_and(|envelope| envelope.mode == GraphScene::MODE)
}

/// Reads a graph's file, and the `.co` beside it if it is a `.gr`.
fn graph_scene(path: &Path, file: (&str, &[u8]), is_directed: bool) -> Result<GraphScene> {
    let beside = path.with_extension("co");
    let has_positions =
        path.extension().is_some_and(|extension| extension == "gr") && beside.is_file();
    let positions = has_positions.then(|| read_file_or_graph(&beside, |_, _| true)).transpose()?;
    let mut files = vec![file];
    files.extend(positions.as_ref().map(|(name, bytes)| (&**name, &**bytes)));
    let GraphFile { graph, start, goals } = read_graph(&files, is_directed)?;
    Ok(GraphScene::new(graph, start, goals))
}
