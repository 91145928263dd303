//! The shortest path at any angle on a grid, by brute force and in whole numbers.

use pathfinding::prelude::dijkstra;
use vereda::{Grid, Point, Vec2, WALL};

/// A place in half cells, from the top-left corner of the map.
pub type Half = [i64; 2];

pub fn halves(place: Vec2) -> Half {
    [place.x, place.y].map(|coordinate| (2.0 * coordinate + 1.0).round() as i64)
}

pub fn place([x, y]: Half) -> Vec2 {
    Vec2::new((x - 1) as f64 / 2.0, (y - 1) as f64 / 2.0)
}

/// Whether each of the cells that touch the place `scaled / scale` is free, row by row.
fn free_around(grid: &Grid, [x, y]: Half, scale: i64) -> [bool; 4] {
    let cell = |along: i64, before: i64| (along - before).div_euclid(2 * scale) as i32;
    [(1, 1), (0, 1), (1, 0), (0, 0)].map(|(left, up)| {
        grid.get(Point::new(cell(x, left), cell(y, up))).is_some_and(|kind| kind != WALL)
    })
}

pub fn is_free(grid: &Grid, place: Half) -> bool {
    free_around(grid, place, 1).contains(&true)
}

/// Whether two walls meet at a corner there.
fn is_pinch(free: [bool; 4]) -> bool {
    free == [true, false, false, true] || free == [false, true, true, false]
}

/// Looks at every place where the segment could enter a cell, and at one between each two.
fn sees(grid: &Grid, from: Half, to: Half) -> bool {
    let along = [to[0] - from[0], to[1] - from[1]];
    let scale = 2 * along[0].abs().max(1) * along[1].abs().max(1);
    (1..scale).all(|share| {
        let free =
            free_around(grid, [0, 1].map(|axis| from[axis] * scale + along[axis] * share), scale);
        free.contains(&true) && (from == to || !is_pinch(free))
    })
}

pub fn is_legal(grid: &Grid, path: &[Half]) -> bool {
    let turns = path.iter().skip(1).rev().skip(1);
    path.array_windows().all(|&[from, to]| sees(grid, from, to))
        && turns.into_iter().all(|&turn| !is_pinch(free_around(grid, turn, 1)))
}

pub fn shortest(grid: &Grid, start: Half, goal: Half) -> Option<f64> {
    const ONE: f64 = 1e12;
    let is_corner =
        |&place: &Half| free_around(grid, place, 1).iter().filter(|&&free| free).count() == 3;
    let vertices =
        grid.bounds().points().map(|cell| [2 * i64::from(cell.x), 2 * i64::from(cell.y)]);
    let nodes: Vec<Half> = vertices.filter(is_corner).chain([goal]).collect();
    let successors = |&from: &Half| {
        let seen = nodes.iter().filter(move |&&to| sees(grid, from, to));
        seen.map(move |&to| (to, (place(from).distance(place(to)) * ONE) as u64))
    };
    dijkstra(&start, successors, |&node| node == goal).map(|(_, cost)| cost as f64 / ONE)
}
