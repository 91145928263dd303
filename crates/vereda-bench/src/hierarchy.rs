//! Times HPA*'s build and one-cell repair beside `hierarchical_pathfinding`, both with clusters of 16.

use anyhow::Result;
use hierarchical_pathfinding::prelude::{MooreNeighborhood, PathCache, PathCacheConfig};
use vereda::{Algorithm, Grid, Options, Point, WALL};

use crate::timing::{Timed, once};
use crate::workload::{Variant, Workload, name_of};

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let Timed { microseconds, result } = once(work);
    (microseconds / 1e3, result)
}

/// The build and the mean repair. Each edit walls a free cell, and `prepare` does all that was put off.
fn ours(mut grid: Grid, edits: &[Point]) -> Result<[f64; 2]> {
    let options = Options::new(Algorithm::Hpa);
    let (build, built) = milliseconds(|| grid.prepare(&options));
    let (repairs, repaired) = milliseconds(|| {
        edits
            .iter()
            .try_for_each(|&cell| grid.set(cell, WALL).and_then(|()| grid.prepare(&options)))
    });
    built.and(repaired)?;
    Ok([build, repairs / edits.len() as f64])
}

fn peer(mut grid: Grid, edits: &[Point]) -> Result<[f64; 2]> {
    let (width, height) = (grid.width(), grid.height());
    let cost = |grid: &Grid, (x, y): (usize, usize)| match grid.cells()[y * width + x] {
        WALL => -1,
        cost => isize::from(cost),
    };
    let (moves, config) =
        (MooreNeighborhood::new(width, height), PathCacheConfig::with_chunk_size(16));
    let (build, mut cache) =
        milliseconds(|| PathCache::new((width, height), |cell| cost(&grid, cell), moves, config));
    let (repairs, repaired) = milliseconds(|| {
        edits.iter().try_for_each(|&edited| {
            let cells = [(edited.x as usize, edited.y as usize)];
            grid.set(edited, WALL).map(|()| cache.tiles_changed(&cells, |cell| cost(&grid, cell)))
        })
    });
    repaired?;
    Ok([build, repairs / edits.len() as f64])
}

pub fn table(sources: &[String]) -> Result<()> {
    println!("| map | build | peer's | repair | peer's |\n|---|---|---|---|---|");
    for source in sources {
        let Workload { grid, queries } = Workload::load(source, Variant::default())?;
        let edits: Vec<Point> = queries.iter().map(|&(start, _)| start).collect();
        let ([build, repair], [peer_build, peer_repair]) =
            (ours(grid.clone(), &edits)?, peer(grid, &edits)?);
        println!(
            "| {} | {build:.1} ms | {peer_build:.0} ms | {repair:.3} ms | {peer_repair:.3} ms |",
            name_of(source)
        );
    }
    println!();
    Ok(())
}
