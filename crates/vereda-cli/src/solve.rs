use std::fmt;
use std::hash::Hash;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use vereda::trace::Trace;
use vereda::{Choice, Options, Outcome, Point, Searcher, Status, Vec2};
use vereda_formats::{Frame, GraphScene, Map, MeshScene, Position, WriteError};
use vereda_picture::export::{Sheet, posthoc, posthoc_graph, posthoc_mesh};
use vereda_picture::mesh::MeshPicture;

use crate::destination::Destination;
use crate::flags::{Route, Search};
use crate::output::{Output, warn};
use crate::source::Space;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    route: Route,
    /// Also lists the nodes as they were taken, the goal last, and numbers them in a picture
    #[arg(long)]
    order: bool,
    /// Also writes the search as a Posthoc trace, whose name should end in .trace.json; - is standard output
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Also draws the search: its end as a .png, or all of it as a .gif
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Node {
    Cell([i32; 2]),
    Place([f64; 2]),
    Name(String),
}

impl Node {
    /// A node of a search on a mesh is told by its middle.
    fn of(point: Point, trace: Option<&Trace>) -> Self {
        let place = trace.and_then(|trace| MeshPicture::place(trace, point));
        place.map_or(Self::Cell(point.into()), |place| Self::Place(place.into()))
    }
}

#[derive(Serialize)]
struct Report {
    status: &'static str,
    algorithm: &'static str,
    guarantee: String,
    /// Why another algorithm ran than the one asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    cost: Option<f64>,
    expanded: u64,
    path: Vec<Node>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Vec<Node>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    metres: Option<Metres>,
}

/// The path on a robot's map.
#[derive(Serialize)]
struct Metres {
    length: f64,
    /// The centre of each cell, or each turning point.
    path: Vec<[f64; 2]>,
}

impl Metres {
    fn of(path: &[Vec2], frame: Frame) -> Self {
        let cells = path.windows(2).fold(0.0, |sum, step| sum + step[0].distance(step[1]));
        Self {
            length: frame.metres(cells),
            path: path.iter().map(|&cell| frame.centre(cell)).collect(),
        }
    }
}

pub fn run(arguments: &Arguments, output: Output) -> Result<bool> {
    let report = match arguments.route.load(false)? {
        Space::Grid(map) => solve_grid(arguments, map)?,
        Space::Graph(scene) => solve_graph(arguments, scene)?,
        Space::Mesh(scene) => solve_mesh(arguments, scene)?,
    };
    output.print(&report)?;
    // A search that gave up may still hold a partial path.
    Ok(report.cost.is_some() && report.status != Status::GaveUp.name())
}

fn solve_grid(arguments: &Arguments, map: Map) -> Result<Report> {
    ensure!(map.start.is_some(), "the map marks no start: give one with --from X,Y");
    ensure!(!map.goals.is_empty(), "the map marks no goal: give one with --to X,Y");
    let frame = map.frame;
    let mut scene = arguments.search.scene(map)?;
    scene.panes.truncate(1);
    let options = scene.panes[0];
    let mut searcher = Searcher::new();
    let mut trace = arguments.order.then(Trace::new);
    scene.start_search(&mut searcher, 0, &options)?;
    let outcome = match &mut trace {
        Some(trace) => searcher.record(&scene.grid, u64::MAX, trace)?,
        None => searcher.advance(&scene.grid, u64::MAX)?,
    };
    let mut report =
        Report::new(&options, outcome, trace.as_ref(), |point| Node::of(point, trace.as_ref()))?;
    let places: Vec<_> = outcome.places().collect();
    report.metres = outcome.cost.and(frame).map(|frame| Metres::of(&places, frame));
    export(arguments, || Sheet::record(&scene), || posthoc(&scene, 0))?;
    Ok(report)
}

fn solve_graph(arguments: &Arguments, mut scene: GraphScene) -> Result<Report> {
    let options = arguments.search.graph_options(&scene)?;
    scene.panes = vec![options];
    let start = scene.start.context("the graph marks no start: give one with --from NAME")?;
    ensure!(!scene.goals.is_empty(), "the graph marks no goal: give one with --to NAME");
    let graph = &scene.graph;
    let mut searcher = Searcher::new();
    let mut trace = arguments.order.then(Trace::new);
    searcher.start_in(graph, start, &scene.goals, &options)?;
    let outcome = match &mut trace {
        Some(trace) => searcher.record_in(graph, u64::MAX, trace)?,
        None => searcher.advance_in(graph, u64::MAX)?,
    };
    let report = Report::new(&options, outcome, trace.as_ref(), |node| {
        Node::Name(graph.name(node).to_owned())
    })?;
    export(arguments, || Sheet::record_graph(&scene), || posthoc_graph(&scene, &options))?;
    Ok(report)
}

fn solve_mesh(arguments: &Arguments, mut scene: MeshScene) -> Result<Report> {
    let options = arguments.search.apply_to_mesh(&mut scene)?;
    scene.panes.truncate(1);
    let mut searcher = Searcher::new();
    scene.start_search(&mut searcher, &options)?;
    let report = if arguments.order {
        let mut trace = Trace::new();
        let outcome = searcher.record_on(scene.mesh(), u64::MAX, &mut trace)?;
        Report::new(&options, outcome, Some(&trace), |point| Node::of(point, Some(&trace)))?
    } else {
        let outcome = searcher.advance_on(scene.mesh(), u64::MAX)?;
        Report::of(&options, outcome, |place| Node::Place(place.into()))
    };
    export(arguments, || Sheet::record_mesh(&scene), || posthoc_mesh(&scene, &options))?;
    Ok(report)
}

/// Makes both files before it writes either.
fn export<'a>(
    arguments: &Arguments,
    sheet: impl FnOnce() -> Result<Sheet<'a>, vereda::Error>,
    posthoc: impl FnOnce() -> Result<Vec<u8>, WriteError>,
) -> Result<()> {
    let mut files = Vec::new();
    let trace = Destination::optional(arguments.trace.as_ref())?;
    if let Some(file) = Destination::optional(arguments.picture.as_ref())? {
        let sheet = || {
            sheet().map(|mut sheet| {
                sheet.is_numbered = arguments.order;
                sheet
            })
        };
        let bytes = match &*file.extension("png") {
            "png" => sheet()?.png(Position::END)?,
            "gif" => sheet()?.gif()?,
            _ => bail!("cannot tell a format from {file}: end its name in .png or .gif"),
        };
        files.push((file, bytes));
    }
    if let Some(file) = trace {
        let name = file.to_string();
        if name != "-" && !name.ends_with(".trace.json") {
            warn(format_args!(
                "note: Posthoc opens only names that end in .trace.json, which {name} does not"
            ));
        }
        files.push((file, posthoc()?));
    }
    files.into_iter().try_for_each(|(file, bytes)| file.save(&bytes))
}

impl Report {
    fn new<N: Copy + Eq + Hash>(
        options: &Options,
        outcome: &Outcome<N>,
        trace: Option<&Trace<N>>,
        describe: impl Fn(N) -> Node,
    ) -> Result<Self> {
        ensure!(
            trace.is_none_or(Trace::has_entries),
            "this search is too long to keep its order: leave out --order, or set a --budget"
        );
        let order = trace.map(|trace| trace.order().map(&describe).collect());
        Ok(Self { order, ..Self::of(options, outcome, describe) })
    }

    fn of<N: Copy>(options: &Options, outcome: &Outcome<N>, describe: impl Fn(N) -> Node) -> Self {
        let places = outcome.any_angle_path.iter().map(|&place| Node::Place(place.into()));
        Self {
            status: outcome.status.name(),
            algorithm: outcome.algorithm.name(),
            guarantee: outcome.guarantee.to_string(),
            note: outcome.why_replaced(options.algorithm),
            cost: outcome.cost,
            expanded: outcome.expanded,
            path: outcome.path.iter().copied().map(describe).chain(places).collect(),
            order: None,
            metres: None,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "status     {}", self.status)?;
        writeln!(formatter, "algorithm  {} ({})", self.algorithm, self.guarantee)?;
        if let Some(note) = &self.note {
            writeln!(formatter, "note       {note}")?;
        }
        write!(formatter, "expanded   {}", self.expanded)?;
        if let Some(order) = &self.order {
            write_nodes(formatter, "order", order)?;
        }
        match (self.cost, self.path.first()) {
            (None, _) => return Ok(()),
            (Some(cost), Some(Node::Cell(_))) => write!(formatter, "\ncost       {cost:.2}")?,
            // A graph's or a mesh's costs may be of any size, so two decimals could hide them.
            (Some(cost), _) => write!(formatter, "\ncost       {cost}")?,
        }
        write_nodes(formatter, "path", &self.path)?;
        if let Some(Metres { length, path }) = &self.metres {
            write!(formatter, "\nlength     {length:.3} m\nin metres ")?;
            path.iter().try_for_each(|[x, y]| write!(formatter, " {x:.3},{y:.3}"))?;
        }
        Ok(())
    }
}

fn write_nodes(formatter: &mut fmt::Formatter<'_>, title: &str, nodes: &[Node]) -> fmt::Result {
    write!(formatter, "\n{title:10}")?;
    nodes.iter().enumerate().try_for_each(|(index, node)| match node {
        Node::Cell([x, y]) => write!(formatter, " {x},{y}"),
        Node::Place([x, y]) => write!(formatter, " {x},{y}"),
        Node::Name(name) if index == 0 => write!(formatter, " {name}"),
        Node::Name(name) => write!(formatter, ", {name}"),
    })
}
