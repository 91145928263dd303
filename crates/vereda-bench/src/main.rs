//! Times Vereda's searches beside the `pathfinding` crate. docs/performance.md gives the method.

mod baseline;
mod games;
mod hierarchy;
mod roads;
mod searches;
mod workload;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

/// Times the searches, as multiples of the speed of the `pathfinding` crate's A*.
#[derive(Parser)]
struct Arguments {
    /// A folder of Moving AI maps, each beside its NAME.map.scen [default: generated maps]
    folder: Option<PathBuf>,
    /// The algorithms to time
    #[arg(long, value_delimiter = ',', default_value = "astar,dijkstra,jps,jps-plus,hpa")]
    algorithms: Vec<String>,
    /// How many fresh processes time each; the best counts
    #[arg(long, default_value_t = 3)]
    rounds: u32,
    #[command(flatten)]
    variant: workload::Variant,
    /// Times HPA*'s build and repair instead, beside `hierarchical_pathfinding`
    #[arg(long)]
    hierarchy: bool,
    /// Times the games instead
    #[arg(long)]
    games: bool,
    /// Times Dijkstra's algorithm on the DIMACS graphs of this folder instead
    #[arg(long, value_name = "FOLDER")]
    roads: Option<PathBuf>,
    /// Times one algorithm on one map in this process
    #[arg(long, hide = true, num_args = 2)]
    child: Vec<String>,
}

fn main() -> Result<()> {
    let Arguments { folder, algorithms, rounds, variant, hierarchy, games, roads, child } =
        Arguments::parse();
    if let [source, contestant] = &child[..] {
        return searches::child(source, contestant, variant);
    }
    if let Some(folder) = roads {
        return roads::table(&folder, rounds);
    }
    if games {
        return games::board().and_then(|()| games::dungeon()).and_then(|()| games::skirmish());
    }
    let sources = workload::sources(folder.as_deref())?;
    if hierarchy {
        hierarchy::table(&sources)
    } else {
        searches::table(&sources, &algorithms, rounds)
    }
}
