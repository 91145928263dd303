use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use vereda::Choice;
use vereda_formats::{GraphScene, Map, MapFormat, MeshScene, write_dot, write_map};

use crate::destination::Destination;
use crate::flags::{Ground, Route};
use crate::link::{graph_link, mesh_link};
use crate::output::{Output, warn};
use crate::source::Space;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    route: Route,
    /// The file to write. Its extension gives the format: json, txt, map, png or link for a grid, dot or link for a graph, and link for a mesh; - prints plain text or DOT
    out: PathBuf,
    #[command(flatten)]
    ground: Ground,
}

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Report {
    Grid { file: String, width: usize, height: usize },
    Graph { file: String, nodes: usize, edges: usize },
    Mesh { file: String, polygons: usize },
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let wants_dot =
        arguments.out.extension().is_some_and(|extension| extension == "dot" || extension == "gv");
    let space = arguments.route.load(wants_dot)?;
    if let Some(flag) = arguments.ground.given().filter(|_| !matches!(space, Space::Grid(_))) {
        return Err(space.needs_grid(flag));
    }
    let file = Destination::new(&arguments.out)?;
    output.print(&match space {
        Space::Grid(mut map) => {
            arguments.ground.save_in(&mut map)?;
            save_grid(&map, &file)?
        }
        Space::Graph(scene) => save_graph(&scene, &file)?,
        Space::Mesh(scene) => save_mesh(&scene, &file)?,
    })?;
    Ok(true)
}

fn save_grid(map: &Map, file: &Destination) -> Result<Report> {
    if let Some(end) = map.start.iter().chain(&map.goals).find(|&&end| map.grid.get(end).is_none())
    {
        bail!(vereda::Error::Outside(*end));
    }
    let format = MapFormat::from_name(&file.extension("txt"));
    let format = format.with_context(|| {
        format!(
            "cannot tell a format from {file}: end its name in .json, .txt, .map, .png or .link"
        )
    })?;
    file.save(&write_map(map, format)?)?;
    if let Some(omission) = format.omission(map) {
        warn(format_args!("note: {omission}"));
    }
    Ok(Report::Grid { file: file.to_string(), width: map.grid.width(), height: map.grid.height() })
}

fn save_graph(scene: &GraphScene, file: &Destination) -> Result<Report> {
    let graph = &scene.graph;
    let text = match &*file.extension("dot") {
        "dot" | "gv" => write_dot(graph, scene.start, &scene.goals),
        "link" => graph_link(scene)? + "\n",
        _ => bail!("cannot tell a graph's format from {file}: end its name in .dot or .link"),
    };
    file.save(text.as_bytes())?;
    Ok(Report::Graph {
        file: file.to_string(),
        nodes: graph.nodes().len(),
        edges: graph.edges().len(),
    })
}

fn save_mesh(scene: &MeshScene, file: &Destination) -> Result<Report> {
    ensure!(
        file.extension("link") == "link",
        "a mesh is saved as a link: end the name {file} in .link"
    );
    file.save((mesh_link(scene)? + "\n").as_bytes())?;
    Ok(Report::Mesh { file: file.to_string(), polygons: scene.whole().polygon_count() })
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid { file, width, height } => {
                write!(formatter, "wrote {file}: {width}×{height} cells")
            }
            Self::Graph { file, nodes, edges } => {
                write!(formatter, "wrote {file}: {nodes} nodes and {edges} edges")
            }
            Self::Mesh { file, polygons } => write!(formatter, "wrote {file}: {polygons} polygons"),
        }
    }
}
