use proptest::prelude::*;
use vereda::{Algorithm, Generator, Grid, Options, Point, Recipe, Rect};

use crate::oracle;
use crate::strategies::{cell, edits, grids, options, seeded};

type Description = Vec<(Rect, Vec<(Point, Vec<(Point, f64)>)>)>;

fn describe(grid: &Grid, options: &Options) -> Description {
    let clusters = grid.clusters(options).unwrap();
    let entrances = |block: Rect| clusters.entrances(Point::new(block.left, block.top)).into_iter();
    let edges = |entrance| (entrance, clusters.edges(entrance).collect());
    clusters
        .overlapping(grid.bounds())
        .map(|block| (block, entrances(block).map(edges).collect()))
        .collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_repaired_hierarchy_equals_a_fresh_one(mut grid in grids(), options in options(), edits in edits()) {
        let options = Options { algorithm: Algorithm::Hpa, ..options };
        for (index, value) in edits {
            let (before, edited) = (describe(&grid, &options), cell(&grid, index));
            grid.set(edited, value).unwrap();
            let fresh = Grid::from_cells(grid.width(), grid.height(), grid.cells().to_vec()).unwrap();
            let after = describe(&grid, &options);
            prop_assert_eq!(&after, &describe(&fresh, &options));

            let repaired: Vec<Rect> = grid.clusters(&options).unwrap().repaired_by(edited).collect();
            let reach = Rect::cell(edited).grown(options.rules.size.into());
            prop_assert!(repaired.iter().all(|block| block.intersection(reach).points().next().is_some()));
            prop_assert!(before.iter().zip(&after).all(|(old, new)| old == new || repaired.contains(&old.0)));
        }
    }

    #[test]
    fn an_inner_edge_costs_the_shortest_route_inside_its_cluster(grid in grids(), options in options()) {
        for (block, entrances) in describe(&grid, &options) {
            for (from, edges) in entrances {
                let inside = |&point: &Point| oracle::neighbours(&grid, options.rules, point).into_iter().filter(move |(to, _)| block.contains(*to));
                let shortest = pathfinding::prelude::dijkstra_all(&from, inside);
                for (to, cost) in edges.into_iter().filter(|(to, _)| block.contains(*to)) {
                    prop_assert!((shortest[&to].1 as f64 / 1e9 - cost).abs() < 1e-4);
                }
            }
        }
    }
}

#[test]
fn an_entrance_splits_where_the_terrain_changes() {
    let grid = Grid::from_rows(&["...99...", "...99...", "........", "...99..."]).unwrap();
    let clusters = grid.clusters(&Options { cluster: 4, ..Options::default() }).unwrap();
    assert_eq!(clusters.entrances(Point::new(0, 0)), [(3, 1), (3, 2), (3, 3)].map(Point::from));
}

#[test]
fn paths_over_generated_terrain_are_within_five_percent() {
    let grid = Recipe::new(Generator::Terrain, 256, 256, 7).generate().unwrap();
    let (solved, excess) = oracle::sample(&grid, &Options::new(Algorithm::Hpa));
    assert!(solved >= 1.0 && excess < 0.05, "{solved} solved, {excess} over");
}
