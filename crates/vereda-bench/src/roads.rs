//! Times Dijkstra's algorithm on road graphs, beside the `pathfinding` crate's.

use std::path::Path;

use anyhow::{Result, ensure};
use vereda::{Algorithm, NamedGraph, Options, Random, Searcher, Space};

use crate::timing::best_of;

const PAIRS: usize = 1000;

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
        let mut peer = || {
            let find = |&[start, goal]: &[u32; 2]| {
                let edges = |&node: &u32| lists[node as usize].iter().copied();
                let found = pathfinding::prelude::dijkstra(&start, edges, |&node| node == goal);
                found.map(|(_, cost)| cost)
            };
            pairs.iter().map(find).collect::<Vec<_>>()
        };
        let (mut searcher, options) = (Searcher::new(), Options::new(Algorithm::Dijkstra));
        let mut own = || {
            let find = |&[start, goal]: &[u32; 2]| {
                searcher
                    .find_in(&graph, start, &[goal], &options)
                    .ok()?
                    .cost
                    .map(|cost| cost as u32)
            };
            pairs.iter().map(find).collect()
        };
        let timings = best_of(rounds, [&mut peer, &mut own]);
        ensure!(timings[0].result == timings[1].result, "the costs differ on {name}");
        let [peer, own] = timings.map(|each| each.microseconds / PAIRS as f64);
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
