//! Open regions of a map, found by joining the runs of free cells in neighbouring rows.

use crate::{Grid, Point, WALL};

/// Free cells side by side in one row.
struct Run {
    y: i32,
    first: i32,
    last: i32,
    /// An earlier run of the same region, or this one if it is the region's first.
    parent: u32,
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].parent as usize != index {
        runs[index].parent = runs[runs[index].parent as usize].parent;
        index = runs[index].parent as usize;
    }
    index
}

/// Every run, with the first run of its region as its parent. Regions join by straight steps only,
/// so they are connected under every movement rule.
fn labelled_runs(grid: &Grid) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (row, y) in grid.cells().chunks(grid.width()).zip(0..) {
        let row_start = runs.len();
        let mut x = 0;
        for stretch in row.split(|&cell| cell == WALL) {
            let (first, last) = (x, x + stretch.len() as i32 - 1);
            x = last + 2;
            if stretch.is_empty() {
                continue;
            }
            let index = runs.len();
            runs.push(Run { y, first, last, parent: index as u32 });
            while !above.is_empty() && runs[above.start].last < first {
                above.start += 1;
            }
            for other in above.clone() {
                if runs[other].first > last {
                    break;
                }
                let (one, two) = (root(&mut runs, other), root(&mut runs, index));
                runs[one.max(two)].parent = one.min(two) as u32;
            }
        }
        above = row_start..runs.len();
    }
    for index in 0..runs.len() {
        runs[index].parent = runs[runs[index].parent as usize].parent;
    }
    runs
}

/// The cells of the largest region that lie nearest the map's bottom-left and top-right corners,
/// a little way in from them.
pub(crate) fn far_apart(grid: &Grid) -> Option<(Point, Point)> {
    let runs = labelled_runs(grid);
    let mut areas = vec![0; runs.len()];
    for run in &runs {
        areas[run.parent as usize] += run.last - run.first + 1;
    }
    let largest = (0..runs.len()).max_by_key(|&index| areas[index])? as u32;
    let region = || runs.iter().filter(|run| run.parent == largest);
    let nearest = |target: Point| {
        region()
            .map(|run| Point::new(target.x.clamp(run.first, run.last), run.y))
            .min_by_key(|point| point.distance_squared(target))
    };
    let bounds = grid.bounds();
    let (inset_x, inset_y) = (bounds.width() / 10, bounds.height() / 10);
    let start = nearest(Point::new(inset_x, bounds.bottom - 1 - inset_y))?;
    let goal = nearest(Point::new(bounds.right - 1 - inset_x, inset_y))?;
    if goal != start {
        return Some((start, goal));
    }
    let run_ends = region().flat_map(|run| [run.first, run.last].map(|x| Point::new(x, run.y)));
    Some((start, run_ends.max_by_key(|point| point.distance_squared(start))?))
}
