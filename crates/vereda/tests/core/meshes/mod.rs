//! What the tests of meshes share: random maps, and the check against brute force.

mod making;
mod searches;

use vereda::{Algorithm, Choice, Grid, Mesh, Options, Point, Random, Searcher, Vec2, WALL};

use crate::sight::{self, Half};

const EXACT: [Algorithm; 2] = [Algorithm::Polyanya, Algorithm::Waypoints];

fn on_mesh() -> impl Iterator<Item = Algorithm> {
    Algorithm::all().filter(|algorithm| algorithm.needs_mesh())
}

fn cell(random: &mut Random, grid: &Grid) -> Point {
    Point::new(random.below(grid.width() as u32) as i32, random.below(grid.height() as u32) as i32)
}

/// Scattered walls, with bars and diagonals whose corners are in line.
fn random_grid(random: &mut Random, most: u32) -> Grid {
    let [width, height] = [(); 2].map(|()| 1 + random.below(most) as usize);
    let density = random.below(40);
    let cells = (0..width * height).map(|_| u8::from(!random.chance(density))).collect();
    let mut grid = Grid::from_cells(width, height, cells).unwrap();
    for _ in 0..random.below(3) {
        let (first, (x, y)) = (
            cell(random, &grid),
            [(1, 0), (0, 1), (1, 1), (2, 0), (2, -2)][random.below(5) as usize],
        );
        for step in 0..4 {
            grid.set((first.x + x * step, first.y + y * step), WALL).ok();
        }
    }
    grid
}

/// Three in four are on an edge or a corner of a cell.
fn free_place(random: &mut Random, grid: &Grid) -> Option<Half> {
    let mut any =
        || [grid.width(), grid.height()].map(|side| i64::from(random.below(2 * side as u32 + 1)));
    (0..20).map(|_| any()).find(|&place| sight::is_free(grid, place))
}

fn assert_cost(
    algorithm: Algorithm,
    found: Option<f64>,
    shortest: Option<f64>,
    context: &dyn std::fmt::Debug,
) {
    let excess = found.zip(shortest).map_or(0.0, |(found, shortest)| found - shortest);
    let is_right = found.is_some() == shortest.is_some()
        && excess > -1e-6
        && (excess < 1e-6 || !EXACT.contains(&algorithm));
    assert!(is_right, "{algorithm:?} found {found:?}, not {shortest:?}: {context:?}");
}

/// `mesh` is the grid's free space, moved by `onto`, which multiplies lengths by `scale`. `back` undoes it.
fn check_against_grid(
    random: &mut Random,
    grid: &Grid,
    mesh: &Mesh,
    scale: f64,
    [onto, back]: [&dyn Fn(Vec2) -> Vec2; 2],
) {
    let mut searcher = Searcher::new();
    for _ in 0..4 {
        let Some((start, goal)) = free_place(random, grid).zip(free_place(random, grid)) else {
            continue;
        };
        let shortest = sight::shortest(grid, start, goal);
        for algorithm in on_mesh() {
            let [from, to] = [start, goal].map(|end| onto(sight::place(end)));
            let outcome = searcher.find_on(mesh, from, to, &Options::new(algorithm)).unwrap();
            let path: Vec<Half> =
                outcome.path.iter().map(|&place| sight::halves(back(place))).collect();
            let context = (grid, start, goal, &path);
            assert_cost(algorithm, outcome.cost.map(|cost| cost / scale), shortest, &context);
            assert!(sight::is_legal(grid, &path), "{algorithm:?} {context:?}");
            assert!(shortest.is_none() || (path[0], path[path.len() - 1]) == (start, goal));
        }
    }
}
