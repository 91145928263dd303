//! Times Vereda's searches beside the `pathfinding` crate. docs/performance.md gives the method.

mod baseline;
mod edits;
mod games;
mod hexes;
mod hierarchy;
mod meshes;
mod roads;
mod rules;
mod searches;
mod timing;
mod workload;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};

/// Times the searches, as multiples of the speed of the `pathfinding` crate's A*.
#[derive(Parser)]
struct Arguments {
    /// A folder of Moving AI maps, each beside its NAME.map.scen [default: generated maps]
    folder: Option<PathBuf>,
    /// The algorithms to time
    #[arg(long, value_delimiter = ',', default_value = "astar,dijkstra,jps,jps-plus,hpa")]
    algorithms: Vec<String>,
    /// How many times each is timed; the best counts
    #[arg(long, default_value_t = 3)]
    rounds: u32,
    #[command(flatten)]
    variant: workload::Variant,
    /// The table to print
    #[arg(long, default_value = "searches")]
    table: Table,
    /// Times Dijkstra's algorithm on the DIMACS graphs of this folder instead
    #[arg(long, value_name = "FOLDER")]
    roads: Option<PathBuf>,
    /// Times Polyanya on the `.mesh` files of this folder instead, each beside its scenario
    #[arg(long, value_name = "FOLDER")]
    meshes: Option<PathBuf>,
    /// Times one algorithm on one map in this process
    #[arg(long, hide = true, num_args = 2)]
    child: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// The algorithms, beside `pathfinding`
    Searches,
    /// A* with a query's own costs, avoided cells or goals, beside plain A*
    Rules,
    /// A* on hexes, beside `pathfinding` and hexx
    Hexes,
    /// The first query after an edit of 4096×4096
    Edits,
    /// HPA*'s build and repair, beside `hierarchical_pathfinding`
    Hierarchy,
    /// A grid's mesh after an edit, and Theta* on ever larger maps
    AnyAngle,
    /// The games
    Games,
}

fn main() -> Result<()> {
    let Arguments { folder, algorithms, rounds, variant, table, roads, meshes, child } =
        Arguments::parse();
    if let [source, contestant] = &child[..] {
        return searches::child(source, contestant, variant);
    }
    if let Some(folder) = roads {
        return roads::table(&folder, rounds);
    }
    if let Some(folder) = meshes {
        return meshes::table(&folder, rounds);
    }
    let sources = workload::sources(folder.as_deref())?;
    match table {
        Table::Searches => searches::table(&sources, &algorithms, rounds),
        Table::Rules => rules::table(&sources, rounds),
        Table::Hexes => hexes::table(&sources, rounds),
        Table::Edits => edits::table(),
        Table::Hierarchy => hierarchy::table(&sources),
        Table::AnyAngle => meshes::repairs(&sources).and_then(|()| meshes::theta()),
        Table::Games => {
            games::board().and_then(|()| games::dungeon()).and_then(|()| games::skirmish())
        }
    }
}
