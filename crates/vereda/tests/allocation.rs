//! A program of its own, so that no other test shares its allocator.

use std::alloc::System;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use vereda::{Algorithm, Choice, Generator, Options, Recipe, Searcher};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn a_searcher_takes_16_bytes_a_cell_for_a_star_and_nothing_once_warm() {
    let grid = Recipe::new(Generator::Objects, 300, 300, 2).generate().unwrap();
    let (start, goal) = grid.suggest_ends().unwrap();
    for (algorithm, smooth) in
        Algorithm::all().flat_map(|algorithm| [(algorithm, false), (algorithm, true)])
    {
        let options = Options { smooth, ..Options::new(algorithm) };
        grid.prepare(&options).unwrap();
        let mut region = Region::new(ALLOCATOR);
        let mut searcher = Searcher::new();
        searcher.find(&grid, start, goal, &options).unwrap();
        let first = region.change_and_reset().bytes_allocated;
        assert!(algorithm != Algorithm::AStar || first <= 16 * grid.cells().len(), "{first} bytes");
        searcher.find(&grid, start, goal, &options).unwrap();
        let second = region.change();
        assert_eq!((second.allocations, second.reallocations), (0, 0), "{algorithm:?}");
    }
}
