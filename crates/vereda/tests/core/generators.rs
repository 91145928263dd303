use vereda::{Choice, Generator, Grid, Point, Random, Recipe, Rules, WALL};

use crate::oracle;

fn generate(generator: Generator, width: usize, height: usize, seed: u32) -> Grid {
    Recipe::new(generator, width, height, seed).generate().unwrap()
}

fn free_cells(grid: &Grid) -> Vec<Point> {
    grid.bounds().points().filter(|&point| grid.get(point) != Some(WALL)).collect()
}

fn reachable(grid: &Grid, from: Point) -> Vec<Point> {
    let successors = |&point: &Point| {
        oracle::neighbours(grid, Rules::default(), point).into_iter().map(|(to, _)| to)
    };
    pathfinding::prelude::bfs_reach(from, successors).collect()
}

#[test]
fn the_random_stream_is_pinned() {
    let mut random = Random::new(1);
    assert_eq!(
        [random.bits(), random.below(1000), random.between(5, 9) as u32],
        [1_323_604_925, 19, 5]
    );
}

#[test]
fn each_generator_is_pinned() {
    let digest = |grid: Grid| {
        grid.cells().iter().fold(0_u32, |sum, &cell| sum.wrapping_mul(31).wrapping_add(cell.into()))
    };
    let digests: Vec<u32> =
        Generator::all().map(|generator| digest(generate(generator, 64, 36, 1))).collect();
    assert_eq!(
        digests,
        [
            2_968_686_592,
            2_352_093_612,
            35_169_867,
            3_633_062_387,
            474_464_177,
            1_437_596_086,
            216_560_006
        ]
    );
}

#[test]
fn every_size_gives_a_map_with_ends_in_its_largest_region() {
    for generator in Generator::all() {
        for (width, height) in [(1, 1), (1, 9), (2, 2), (300, 1), (3, 50), (13, 25), (48, 47)] {
            let grid = generate(generator, width, height, 5);
            assert_eq!((grid.width(), grid.height()), (width, height));
            let (start, goal) = grid.suggest_ends().unwrap();
            let region = reachable(&grid, start);
            assert!(region.contains(&goal) && (start != goal || region.len() == 1), "{grid:?}");
            let elsewhere = free_cells(&grid).into_iter().filter(|point| !region.contains(point));
            assert!(
                elsewhere.step_by(5).all(|point| reachable(&grid, point).len() <= region.len())
            );
        }
    }
}

#[test]
fn mazes_and_rooms_are_connected() {
    for seed in 0..20 {
        for generator in [Generator::Maze, Generator::Rooms] {
            let grid = generate(generator, 30 + seed as usize * 3, 41, seed);
            let free = free_cells(&grid);
            assert_eq!(reachable(&grid, free[0]).len(), free.len(), "{grid:?}");
        }
    }
}

#[test]
fn walls_come_in_the_share_asked_for() {
    for (generator, percent) in [(Generator::Noise, 25), (Generator::Objects, 15)] {
        let walls = 256 * 256 - free_cells(&generate(generator, 256, 256, 2)).len();
        assert!((walls as f64 / 655.36 - f64::from(percent)).abs() < 0.6, "{generator:?}: {walls}");
    }
}
