//! Times A* on hexes beside `pathfinding` and hexx. Each map is read with its odd rows shoved right.

use anyhow::{Result, ensure};
use hexx::{Hex, HexOrientation, OffsetHexMode};
use vereda::{Grid, Moves, Options, Point, Rules, Searcher, WALL};

use crate::timing::{best_of, geometric_mean};
use crate::workload::{Variant, Workload, name_of};

/// The six steps from an even row, and from an odd one.
const STEPS: [[(i32, i32); 6]; 2] = [
    [(1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)],
    [(1, 0), (1, 1), (0, 1), (-1, 0), (0, -1), (1, -1)],
];

fn is_free(grid: &Grid, cell: impl Into<Point>) -> bool {
    grid.get(cell).is_some_and(|kind| kind != WALL)
}

/// Tuned like the baseline: packed nodes, a byte of moves a cell, and no allocation in its successors.
fn with_pathfinding(grid: &Grid) -> impl Fn(Point, Point) -> Option<usize> {
    let mask = |Point { x, y }| {
        let steps = STEPS[y as usize % 2].iter().rev();
        steps.fold(0, |mask, (across, down)| {
            mask << 1 | u8::from(is_free(grid, (x + across, y + down)))
        })
    };
    let (moves, width) = (grid.bounds().points().map(mask).collect::<Vec<u8>>(), grid.width());
    move |start, goal| {
        let successors = |&node: &i32| {
            let row = (node >> 16) as usize;
            let mut mask = moves[row * width + (node & 0xFFFF) as usize];
            std::iter::from_fn(move || {
                let &(across, down) = STEPS[row % 2].get(mask.trailing_zeros() as usize)?;
                mask &= mask - 1;
                Some((node + (down << 16) + across, 1))
            })
        };
        let estimate = |&node: &i32| {
            let (x, y) = (node & 0xFFFF, node >> 16);
            let (half_cells, rows) =
                ((2 * x + y % 2).abs_diff(2 * goal.x + goal.y % 2), y.abs_diff(goal.y));
            rows.max(half_cells.midpoint(rows))
        };
        let [first, last] = [start, goal].map(|end| end.y << 16 | end.x);
        let (path, _) =
            pathfinding::prelude::astar(&first, successors, estimate, |&node| node == last)?;
        Some(path.len())
    }
}

fn with_hexx(grid: &Grid, start: Point, goal: Point) -> Option<usize> {
    let (mode, orientation) = (OffsetHexMode::Odd, HexOrientation::Pointy);
    let [start, goal] =
        [start, goal].map(|end| Hex::from_offset_coordinates([end.x, end.y], mode, orientation));
    let cost = |_, to: Hex| is_free(grid, to.to_offset_coordinates(mode, orientation)).then_some(1);
    Some(hexx::algorithms::a_star(start, goal, cost)?.len())
}

pub fn table(sources: &[String], rounds: u32) -> Result<()> {
    println!("| map | `pathfinding` | hexx | Vereda | over the faster |\n|---|---|---|---|---|");
    let rules = Rules { moves: Moves::OddR, ..Rules::default() };
    let options = Options { rules, ..Options::default() };
    let mut ratios = Vec::new();
    for source in sources {
        let Workload { grid, queries } = &Workload::load(source, Variant::default())?;
        grid.prepare(&options)?;
        let (tuned, mut searcher) = (with_pathfinding(grid), Searcher::for_grid(grid));
        let lengths = |find: &mut dyn FnMut(Point, Point) -> Option<usize>| {
            queries.iter().map(|&(start, goal)| find(start, goal)).collect::<Vec<_>>()
        };
        let mut own = |start, goal| {
            let outcome = searcher.find(grid, start, goal, &options).ok()?;
            outcome.cost.map(|_| outcome.path.len())
        };
        let timings = best_of(
            rounds,
            [
                &mut || lengths(&mut &tuned),
                &mut || lengths(&mut |start, goal| with_hexx(grid, start, goal)),
                &mut || lengths(&mut own),
            ],
        );
        let name = name_of(source);
        ensure!(
            timings.iter().all(|each| each.result == timings[0].result),
            "the lengths differ on {name}"
        );
        let [tuned, hexx, own] = timings.map(|each| each.microseconds / queries.len() as f64);
        let ratio = tuned.min(hexx) / own;
        println!("| {name} | {tuned:.0} µs | {hexx:.0} µs | {own:.0} µs | {ratio:.1}× |");
        ratios.push(ratio);
    }
    println!("| **geometric mean** | | | | **{:.1}×** |\n", geometric_mean(ratios.into_iter()));
    Ok(())
}
