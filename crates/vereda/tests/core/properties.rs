use proptest::prelude::*;
use proptest::sample::Index;
use vereda::trace::Trace;
use vereda::{Algorithm, Choice, Options, Searcher, Status};

use crate::oracle;
use crate::strategies::{cell, edits, ends, grids, options, seeded};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_algorithm_keeps_its_guarantee(grid in grids(), options in options(), indexes: [Index; 2]) {
        let Some([start, goal]) = ends(&grid, options.rules, indexes) else { return Ok(()) };
        let mut searcher = Searcher::new();
        for algorithm in Algorithm::all() {
            let options = Options { algorithm, ..options };
            oracle::check(&grid, &options, start, goal, searcher.find(&grid, start, goal, &options).unwrap());
        }
    }

    #[test]
    fn traced_untraced_and_sliced_runs_agree(grid in grids(), options in options(), indexes: [Index; 2], slice in 1..9_u64) {
        let Some([start, goal]) = ends(&grid, options.rules, indexes) else { return Ok(()) };
        let mut searcher = Searcher::new();
        let whole = searcher.find(&grid, start, goal, &options).unwrap().clone();

        searcher.start(&grid, start, goal, &options).unwrap();
        while searcher.advance(&grid, slice).unwrap().status == Status::Searching {}
        prop_assert_eq!(searcher.outcome(), &whole);

        let mut trace = Trace::new();
        for slice in [u64::MAX, slice] {
            searcher.start(&grid, start, goal, &options).unwrap();
            while searcher.record(&grid, slice, &mut trace).unwrap().status == Status::Searching {}
            prop_assert_eq!(trace.outcome(), Some(&whole));
            prop_assert_eq!(trace.expanded(u32::MAX), whole.expanded);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn guarantees_hold_across_edits(mut grid in grids(), options in options(), indexes: [Index; 2], edits in edits()) {
        let mut searcher = Searcher::new();
        grid.prepare(&options).unwrap();
        for (index, value) in edits {
            grid.set(cell(&grid, index), value).unwrap();
            if let Some([start, goal]) = ends(&grid, options.rules, indexes) {
                oracle::check(&grid, &options, start, goal, searcher.find(&grid, start, goal, &options).unwrap());
            }
        }
    }
}
