//! Random maps, settings and queries.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use vereda::{Algorithm, Choice, Generator, Grid, Moves, Options, Point, Random, Recipe, Rules};

use crate::oracle::place_cost;

/// Seeded, so that every run checks the same cases. `PROPTEST_RNG_SEED` picks others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let config = ProptestConfig { cases, failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        ProptestConfig { rng_seed: RngSeed::Fixed(1), ..config }
    } else {
        config
    }
}

fn any_of<T: Choice + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::all().collect::<Vec<_>>())
}

pub fn grids() -> impl Strategy<Value = Grid> {
    let shares = (select(&[0, 3, 10, 25, 40][..]), select(&[0, 0, 15, 100][..]));
    (1..40_usize, 1..30_usize, shares, any::<u32>()).prop_map(
        |(width, height, (walls, costly), seed)| {
            let mut random = Random::new(seed);
            let cell = |_| match (random.chance(walls), random.chance(costly)) {
                (true, _) => 0,
                (_, true) => random.between(1, 9) as u8,
                _ => 1,
            };
            Grid::from_cells(width, height, (0..width * height).map(cell).collect()).unwrap()
        },
    )
}

pub fn usual_options() -> impl Strategy<Value = Options> {
    let rules =
        (select(&[Moves::Eight, Moves::Four][..]), any_of(), select(&[1, 1, 1, 1, 2, 3, 8][..]))
            .prop_map(|(moves, corners, size)| Rules { moves, corners, size, ..Rules::default() });
    let weights = select(&[1.0, 1.0, 1.0, 1.2, 3.0][..]);
    let chances = [0.2, 0.2, 0.5].map(proptest::bool::weighted);
    let budgets = proptest::option::weighted(0.25, select(&[1, 2, 3, 7, 20, 90, 400][..]));
    (
        select(Algorithm::on_cells().collect::<Vec<_>>()),
        rules,
        proptest::option::of(any_of()),
        weights,
        2..18_u32,
        0..4_u32,
        chances,
        budgets,
    )
        .prop_map(
            |(
                algorithm,
                rules,
                heuristic,
                weight,
                cluster,
                seed,
                [nearest, smooth, lazy],
                budget,
            )| {
                Options {
                    algorithm,
                    rules,
                    heuristic,
                    weight,
                    cluster,
                    seed,
                    lazy,
                    nearest,
                    smooth,
                    budget: budget.or(Options::new(algorithm).budget_in_force().map(|_| 3000)),
                    ..Options::default()
                }
            },
        )
}

/// The same, and half of the time with conventions of any kind.
pub fn options() -> impl Strategy<Value = Options> {
    let conventions = (choice(), choice(), choice(), prop::option::weighted(0.3, 0..12_u32));
    (usual_options(), prop::option::of(conventions)).prop_map(|(options, conventions)| {
        let Some((ties, repeats, goal_test, depth)) = conventions else { return options };
        Options {
            ties,
            repeats,
            goal_test,
            depth,
            budget: options.budget.or(Some(3000)),
            ..options
        }
    })
}

pub fn choice<T: Choice + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::all().collect::<Vec<_>>())
}

/// Plain ground and walls under the default moves: where jump points apply.
pub fn plain_grids() -> impl Strategy<Value = Grid> {
    let kinds =
        select(&[Generator::Noise, Generator::Objects, Generator::Rooms, Generator::Caves][..]);
    (kinds, 1..150_usize, 1..150_usize, select(&[1, 3, 10, 30][..]), any::<u32>()).prop_map(
        |(kind, width, height, density, seed)| {
            Recipe { density: Some(density), ..Recipe::new(kind, width, height, seed) }
                .generate()
                .unwrap()
        },
    )
}

pub fn edits() -> impl Strategy<Value = Vec<(Index, u8)>> {
    proptest::collection::vec((any::<Index>(), select(&[0, 0, 0, 1, 1, 1, 4, 9][..])), 1..12)
}

pub fn cell(grid: &Grid, index: Index) -> Point {
    grid.bounds().points().nth(index.index(grid.cells().len())).unwrap()
}

/// Two places where the unit fits, if there are any.
pub fn ends(grid: &Grid, rules: Rules, indexes: [Index; 2]) -> Option<[Point; 2]> {
    let places: Vec<Point> =
        grid.bounds().points().filter(|&point| place_cost(grid, rules, point).is_some()).collect();
    (!places.is_empty()).then(|| indexes.map(|index| *index.get(&places)))
}
