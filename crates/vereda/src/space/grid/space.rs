//! A grid as a [`Space`], for code that takes any.

use std::f64::consts::SQRT_2;

use crate::index::{DIRECTIONS, direction_of};
use crate::{Grid, Point, Quality, Space};

/// With the default [`Rules`](crate::Rules), and the map's own costs, portals and one-way cells.
/// The searcher's own calls for grids are far faster, and take any rules.
///
/// ```
/// use vereda::{Grid, Options, Point, Searcher};
///
/// let (grid, goals) = (Grid::from_rows(&[".9..."])?, [Point::new(0, 0), Point::new(4, 0)]);
/// let mut searcher = Searcher::new();
/// assert_eq!(searcher.find_in(&grid, Point::new(2, 0), &goals, &Options::default())?.cost, Some(2.0));
/// # Ok::<(), vereda::Error>(())
/// ```
impl Space for Grid {
    type Node = Point;

    fn successors(&self, &cell: &Point) -> impl Iterator<Item = (Point, f64)> {
        let steps = neighbours(self, cell)
            .filter_map(move |next| Some((next, step_cost(self, cell, next)?)));
        steps.chain(portals(self, cell, false))
    }

    fn estimate(&self, cell: &Point, goal: &Point) -> f64 {
        let (across, down) = (cell.x.abs_diff(goal.x), cell.y.abs_diff(goal.y));
        let length = f64::from(across.abs_diff(down)) + SQRT_2 * f64::from(across.min(down));
        let cheapest = self.costs.iter().fold(1.0, |least, (_, cost)| cost.min(least));
        if self.links.has_portals() { 0.0 } else { length * cheapest }
    }

    fn quality(&self, _goals: &[Point]) -> Quality {
        Quality::Consistent
    }

    fn predecessors(&self, &cell: &Point) -> Option<impl Iterator<Item = (Point, f64)>> {
        let steps = neighbours(self, cell)
            .filter_map(move |from| Some((from, step_cost(self, from, cell)?)));
        Some(steps.chain(portals(self, cell, true)))
    }

    fn rank(&self, cell: &Point) -> u32 {
        (cell.y as u32).wrapping_mul(self.width() as u32).wrapping_add(cell.x as u32)
    }

    fn revision(&self) -> u64 {
        Self::revision(self)
    }
}

fn ground_cost(grid: &Grid, cell: Point) -> Option<f64> {
    Some(grid.cost(grid.get(cell)?)).filter(|cost| cost.is_finite())
}

fn neighbours(grid: &Grid, cell: Point) -> impl Iterator<Item = Point> + use<> {
    let ways = if grid.get(cell).is_some() { &DIRECTIONS[..] } else { &[] };
    ways.iter().map(move |&(across, down)| Point::new(cell.x + across, cell.y + down))
}

fn step_cost(grid: &Grid, from: Point, to: Point) -> Option<f64> {
    let passed = [from, Point::new(from.x, to.y), Point::new(to.x, from.y)];
    let is_exit = grid.exits(from).0 >> direction_of(to.x - from.x, to.y - from.y) & 1 == 1;
    let is_legal = is_exit && passed.iter().all(|&cell| ground_cost(grid, cell).is_some());
    Some(ground_cost(grid, to).filter(|_| is_legal)? * from.distance(to))
}

fn portals(grid: &Grid, cell: Point, is_backward: bool) -> impl Iterator<Item = (Point, f64)> {
    let portals = grid.links.portals_at(cell, is_backward).iter();
    let far =
        portals.map(move |portal| (if is_backward { portal.from } else { portal.to }, portal.cost));
    far.filter(|&(end, _)| ground_cost(grid, end).is_some())
}
