//! Times Dijkstra's algorithm on road graphs, beside the `pathfinding` crate's.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use vereda::{Algorithm, NamedGraph, Options, Random, Searcher, Space};

const PAIRS: usize = 1000;

/// The mean microseconds of a query in the best of `rounds`, and the costs found.
fn time(
    pairs: &[[u32; 2]],
    rounds: u32,
    mut find: impl FnMut([u32; 2]) -> Option<u64>,
) -> (f64, Vec<Option<u64>>) {
    let (mut best, mut costs) = (f64::INFINITY, Vec::new());
    for _ in 0..rounds {
        let began = Instant::now();
        costs = pairs.iter().copied().map(&mut find).collect();
        best = best.min(began.elapsed().as_secs_f64() * 1e6 / pairs.len() as f64);
    }
    (best, costs)
}

/// For each DIMACS `.gr` file of `folder`.
pub fn table(folder: &Path, rounds: u32) -> Result<()> {
    println!("| graph | nodes | `pathfinding` | Vereda | ratio |\n|---|---|---|---|---|");
    let mut paths: Vec<_> = folder.read_dir()?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "gr"));
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let graph = vereda_formats::read_graph(&[(&name, &std::fs::read(&path)?)], true)?.graph;
        let (mut random, count) = (Random::new(1), graph.nodes().end);
        let pairs: Vec<_> = (0..PAIRS).map(|_| [(); 2].map(|()| random.below(count))).collect();

        let lists = adjacency_lists(&graph);
        let (peer, expected) = time(&pairs, rounds, |[start, goal]| {
            let edges = |&node: &u32| lists[node as usize].iter().copied();
            let found = pathfinding::prelude::dijkstra(&start, edges, |&node| node == goal);
            found.map(|(_, cost)| cost.into())
        });
        let (mut searcher, options) = (Searcher::new(), Options::new(Algorithm::Dijkstra));
        let (own, costs) = time(&pairs, rounds, |[start, goal]| {
            searcher.find_in(&graph, start, &[goal], &options).ok()?.cost.map(|cost| cost as u64)
        });
        ensure!(costs == expected, "the costs differ on {name}");
        println!("| {name} | {count} | {peer:.0} µs | {own:.0} µs | {:.1}× |", peer / own);
    }
    println!();
    Ok(())
}

/// The peer's best case: whole costs, and no allocation in its successors.
fn adjacency_lists(graph: &NamedGraph) -> Vec<Vec<(u32, u32)>> {
    let list = |node| graph.successors(&node).map(|(to, cost)| (to, cost as u32)).collect();
    graph.nodes().map(list).collect()
}
