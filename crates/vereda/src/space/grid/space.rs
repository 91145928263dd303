//! A grid as a [`Space`], for code that takes any.

use std::f64::consts::SQRT_2;

use crate::{Grid, Point, Quality, Rules, Space};

/// With the default [`Rules`]. The searcher's own calls for grids are far faster, and take any rules.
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
        moves(self, cell)
    }

    fn estimate(&self, cell: &Point, goal: &Point) -> f64 {
        let (across, down) = (cell.x.abs_diff(goal.x), cell.y.abs_diff(goal.y));
        f64::from(across.abs_diff(down)) + SQRT_2 * f64::from(across.min(down))
    }

    fn quality(&self, _goals: &[Point]) -> Quality {
        Quality::Consistent
    }

    fn predecessors(&self, &cell: &Point) -> Option<impl Iterator<Item = (Point, f64)>> {
        let cost = f64::from(self.get(cell).unwrap_or_default());
        Some(moves(self, cell).map(move |(from, _)| (from, from.distance(cell) * cost)))
    }

    fn rank(&self, cell: &Point) -> u32 {
        (cell.y as u32).wrapping_mul(self.width() as u32).wrapping_add(cell.x as u32)
    }

    fn revision(&self) -> u64 {
        Self::revision(self)
    }
}

fn moves(grid: &Grid, cell: Point) -> impl Iterator<Item = (Point, f64)> {
    let table = &grid.layer(Rules::default()).table;
    let node = grid.bounds().contains(cell).then(|| table.layout.node(cell));
    node.into_iter().flat_map(|node| table.steps(node)).map(move |(to, _)| {
        let next = table.layout.point(to);
        (next, cell.distance(next) * f64::from(table.costs[to as usize]))
    })
}
