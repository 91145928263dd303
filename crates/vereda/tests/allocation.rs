//! A program of its own, so that no other test shares its allocator.

use std::alloc::System;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use vereda::{Algorithm, Choice, Filter, Generator, Options, Recipe, Searcher};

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
    paused_searches_and_ranges_hold_only_what_they_have_reached();
}

/// Not a test of its own, which would run beside the other and share its allocator.
fn paused_searches_and_ranges_hold_only_what_they_have_reached() {
    let grid = Recipe::new(Generator::Objects, 1024, 1024, 2).generate().unwrap();
    let (start, goal) = grid.suggest_ends().unwrap();
    for options in
        [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Jps, Algorithm::Hpa].map(Options::new)
    {
        Searcher::new().find(&grid, start, goal, &options).unwrap();
        let (region, mut searcher) = (Region::new(ALLOCATOR), Searcher::new());
        searcher.start(&grid, start, goal, &options).unwrap();
        searcher.advance(&grid, 100).unwrap();
        searcher.range(&grid, start, 5.0, Filter::NONE, options.rules).unwrap();
        let held = region.change().bytes_allocated - region.change().bytes_deallocated;
        assert!(held < 100_000, "{held} bytes for {options:?}");
    }
}
