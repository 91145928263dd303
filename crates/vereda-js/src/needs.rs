//! The most memory that each call may need, in bytes.
//!
//! The figures allow for a list that doubles while its old copy is still held. The test that
//! squeezes the memory, in `tests/package/exhaust.js`, holds them against the worst maps.

use vereda::{Algorithm, Filter, Grid, NamedGraph, Options, Setting};

/// By cell: the table of moves, the regions, the nodes, the frontier and the path.
pub const PLAIN_QUERY: u64 = 48;
/// By cell: a portal's or a one-way cell's flags.
const FLAGS: u64 = 4;
/// By step: its entry in the order, and in the reply.
const ORDER: u64 = 64;
/// By successor, in a search that may come to a node many times.
const REPEAT: u64 = 48;
/// The core gives up before its repeats take more than this.
const MOST_REPEATS: u64 = 100 << 24;

/// By vertex: a mesh, what it is built from, and a search on it.
const VERTEX: u64 = 1000;
/// The vertices that a corner may become when a radius rounds it.
const ROUNDED: u64 = 6;

/// What a search may need.
#[derive(Clone, Copy)]
pub struct Needs {
    fixed: u64,
    /// The successors that a step may keep, if their number is not bounded by the nodes.
    repeats: u64,
    wants_order: bool,
}

impl Needs {
    fn new(fixed: u64, successors: u64, options: &Options, wants_order: bool) -> Self {
        // Only a search that may come to a node many times has a budget of its own.
        let has_repeats = Options { budget: None, ..*options }.budget_in_force().is_some();
        Self { fixed, repeats: if has_repeats { successors } else { 0 }, wants_order }
    }

    /// `fixed` is what [`GridHandle::needs`](crate::grid::GridHandle::needs) gives.
    pub fn on_grid(fixed: u64, options: &Options, wants_order: bool) -> Self {
        Self::new(fixed, 8, options, wants_order)
    }

    pub fn on_graph(graph: &NamedGraph, options: &Options, wants_order: bool) -> Self {
        let degree = 2 * graph.edges().len() / graph.nodes().len().max(1);
        Self::new(of_graph(graph), degree.max(8) as u64, options, wants_order)
    }

    pub fn grows_with_steps(self) -> bool {
        self.repeats > 0 || self.wants_order
    }

    /// By the time that it has taken this many steps.
    pub fn after(self, steps: u64) -> u64 {
        let order = if self.wants_order { steps * ORDER } else { 0 };
        self.fixed + order + (steps * self.repeats * REPEAT).min(MOST_REPEATS)
    }
}

fn cells(grid: &Grid) -> u64 {
    grid.cells().len() as u64
}

/// For a flow field too, and for whatever reads the table of moves.
pub fn plain_query(grid: &Grid) -> u64 {
    cells(grid) * PLAIN_QUERY
}

pub fn grid_query(grid: &Grid, options: &Options) -> u64 {
    let Options { algorithm, cluster, .. } = *options;
    let of_algorithm = if algorithm.reads(Setting::Cluster) {
        16 + 320 / u64::from(cluster)
    } else if matches!(algorithm, Algorithm::AStar | Algorithm::Dijkstra | Algorithm::Jps) {
        0
    } else {
        64
    };
    let keeps_lists = options.fewest_turns || options.nearest;
    let has_conventions = [Setting::Ties, Setting::Repeats, Setting::GoalTest, Setting::Weight]
        .iter()
        .any(|setting| !setting.is_default(options));
    cells(grid) * (PLAIN_QUERY + of_algorithm + 32 * u64::from(keeps_lists || has_conventions))
}

/// For a mesh with this many vertices, once it is shrunk by `radius`.
pub fn mesh(vertices: u64, radius: f64) -> u64 {
    vertices * VERTEX * if radius > 0.0 { 1 + ROUNDED } else { 1 }
}

/// The most vertices that a grid's mesh has inside the map, whichever kinds are walls.
pub fn corners(grid: &Grid) -> u64 {
    let rows = grid.cells().chunks(grid.width());
    let between = |(above, below): (&[u8], &[u8])| {
        let blocks = above.array_windows().zip(below.array_windows());
        blocks.filter(|&(&[a, b], &[c, d])| (a != b || c != d) && (a != c || b != d)).count() as u64
    };
    rows.clone().zip(rows.skip(1)).map(between).sum()
}

pub fn range(grid: &Grid, filter: &Filter, max_cost: f64) -> u64 {
    let costs = grid.costs().iter().chain(filter.costs.iter());
    let cheapest = costs.fold(1.0, |cheapest: f64, (_, cost)| cheapest.min(cost));
    let side = 2.0 * max_cost / cheapest + 1.0;
    let reached = side * side * (1 + grid.portals().len()) as f64;
    plain_query(grid) + (reached as u64).min(cells(grid)) * 128
}

/// For one more portal or one-way cell.
pub fn link(grid: &Grid) -> u64 {
    cells(grid) * FLAGS + grid.portals().len() as u64 * 96
}

/// For a query, or for the lists to double as the graph grows.
pub fn of_graph(graph: &NamedGraph) -> u64 {
    (graph.nodes().len() + graph.edges().len()) as u64 * 112
}
