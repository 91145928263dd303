//! The grid, graph or mesh that the command line names: a file, standard input or a share link.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use vereda_formats::link::{Envelope, looks_like_link};
use vereda_formats::{
    Feature, GraphFile, GraphScene, Map, MeshScene, Scene, find_link, is_graph, is_mesh, other_map,
    read_graph, read_mesh,
};

use crate::flags::Hints;
use crate::input::read_file_or_graph;
use crate::output::warn;

/// What a command searches. This is the one place where the kinds are told apart.
#[expect(clippy::large_enum_variant, reason = "a command has only one")]
pub enum Space {
    Grid(Map),
    Graph(GraphScene),
    Mesh(MeshScene),
}

impl Space {
    fn noun(&self) -> &'static str {
        match self {
            Self::Grid(_) => "grid",
            Self::Graph(_) => "graph",
            Self::Mesh(_) => "mesh",
        }
    }

    /// The refusal of a flag that only a grid has a use for.
    pub fn needs_grid(&self, flag: &str) -> anyhow::Error {
        anyhow!("--{flag} works only on a grid, and this is a {}", self.noun())
    }

    pub fn into_grid(self) -> Result<Map> {
        match self {
            Self::Grid(map) => Ok(map),
            other => bail!("this command works only on a grid, and this is a {}", other.noun()),
        }
    }

    fn from_link(text: &str) -> Result<Self> {
        Ok(match Envelope::parse(text).map_or("", |envelope| envelope.mode) {
            GraphScene::MODE => Self::Graph(GraphScene::from_link(text)?),
            MeshScene::MODE => Self::Mesh(MeshScene::from_link(text)?),
            _ => Self::Grid(Scene::from_link(text)?.into()),
        })
    }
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

/// The map of a command that takes a grid, a graph or a mesh.
#[derive(clap::Args)]
pub struct AnySource {
    /// A map, graph or mesh file, a share link, or - for standard input
    map: PathBuf,
    #[command(flatten)]
    hints: Hints,
    /// In an edge list: each row runs one way
    #[arg(long, conflicts_with_all = ["walls", "layer", "legend", "level", "with"])]
    directed: bool,
}

impl Source {
    pub fn load(&self) -> Result<Map> {
        self.hints.load(&self.map, false, false)?.into_grid()
    }
}

impl OtherMap {
    pub fn note_other_map(&self, scenario: (&str, &[u8])) {
        self.map.iter().for_each(|path| note_other_map(path, scenario));
    }

    /// Refuses the rules that `user`, which is Lab or a game, could not honour.
    pub fn load_any(&self, user: &str) -> Result<Option<Space>> {
        let Some(path) = &self.map else { return Ok(None) };
        let space = self.hints.load(path, false, false)?;
        if let Space::Grid(map) = &space {
            Feature::check_plain(user, &map.grid, map.moves()).map_err(anyhow::Error::msg)?;
        }
        Ok(Some(space))
    }

    /// The same, for a user of grids alone.
    pub fn load(&self, user: &str) -> Result<Option<Map>> {
        self.load_any(user)?.map(Space::into_grid).transpose()
    }
}

impl AnySource {
    pub fn note_other_map(&self, scenario: (&str, &[u8])) {
        note_other_map(&self.map, scenario);
    }

    /// Rows of numbers may be a grid or an edge list. `names_nodes` says that other arguments
    /// name nodes and not cells, which settles that.
    pub fn load(&self, names_nodes: bool) -> Result<Space> {
        let space = self.hints.load(&self.map, self.directed, names_nodes)?;
        ensure!(
            !self.directed || matches!(space, Space::Graph(_)),
            "--directed is for an edge list, and this is a {}",
            space.noun()
        );
        Ok(space)
    }
}

impl Hints {
    fn load(&self, path: &Path, is_directed: bool, names_nodes: bool) -> Result<Space> {
        let text = path.to_string_lossy();
        let has_mode = [".explore.", ".graph.", ".mesh."].iter().any(|mode| text.contains(mode));
        let is_link = text.starts_with('#')
            || text.contains("://")
            || (looks_like_link(&text) && has_mode)
            || Envelope::parse(&text).is_ok();
        if is_link && !path.exists() {
            return Space::from_link(&text);
        }
        let may_be_graph = is_directed || names_nodes;
        let (name, bytes) =
            read_file_or_graph(path, |name, opening| may_be_graph || is_graph(name, opening))?;
        if is_mesh(&name, &bytes) {
            return Ok(Space::Mesh(read_mesh(&name, &bytes)?));
        }
        let graph = || graph_scene(path, (&name, &bytes), is_directed);
        let grid = || self.open(path, (&name, &bytes)).map(Space::Grid);
        if !self.has_legend() && is_graph(&name, &bytes) {
            return graph().map(Space::Graph);
        }
        match find_link(&bytes) {
            Some(link) if is_graph_link(&link) => Space::from_link(&link),
            None if may_be_graph => match graph() {
                Ok(scene) if !scene.graph.edges().is_empty() => Ok(Space::Graph(scene)),
                Ok(_) => grid(),
                Err(error) => grid().or(Err(error)),
            },
            _ => grid(),
        }
    }
}

/// Says so if a scenario's rows name another map. A link or a stream has no name to compare.
fn note_other_map(map: &Path, (name, bytes): (&str, &[u8])) {
    if let Some(note) = other_map(name, bytes, &map.to_string_lossy()).filter(|_| map.is_file()) {
        warn(format_args!("note: {note}"));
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
