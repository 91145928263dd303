//! Times Polyanya beside the `polyanya` crate, the repair of a grid's mesh, and Theta*.

use std::path::Path;

use anyhow::{Context, Result};
use vereda::{Algorithm, Grid, Options, Random, Searcher, Vec2, WALL};
use vereda_formats::{MeshQuery, read_mesh, read_mesh_scenario};

use crate::timing::{best_of, once};
use crate::workload::{Variant, Workload, name_of};

const QUERIES: usize = 500;
const EDITS: usize = 21;

/// For each `.mesh` of `folder` whose name begins like that of a `.scen`.
pub fn table(folder: &Path, rounds: u32) -> Result<()> {
    println!(
        "| mesh | polygons | `polyanya` crate | Vereda | ratio | its reading | ours | lengths that differ |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    let mut names: Vec<String> =
        folder.read_dir()?.flatten().map(|entry| entry.file_name().display().to_string()).collect();
    names.sort();
    for scenario in names.iter().filter(|name| Path::new(name).extension() == Some("scen".as_ref()))
    {
        let stem = scenario.split('.').next().unwrap_or_default();
        let name = names.iter().find(|name| name.starts_with(stem) && *name != scenario);
        let name = name.with_context(|| format!("{scenario} has no mesh"))?;
        let queries = read_mesh_scenario(scenario, &std::fs::read(folder.join(scenario))?)?.queries;
        let queries: Vec<_> = queries.iter().step_by(queries.len().div_ceil(QUERIES)).collect();
        row(name, &std::fs::read(folder.join(name))?, &queries, rounds)?;
    }
    println!();
    Ok(())
}

fn row(name: &str, bytes: &[u8], queries: &[&MeshQuery], rounds: u32) -> Result<()> {
    let theirs = once(|| polyanya::Mesh::try_from(polyanya::PolyanyaFile::from_bytes(bytes)));
    let ours = once(|| read_mesh(name, bytes));
    let (their_mesh, scene) = (theirs.result?, ours.result?);
    let mut peer = || {
        let single = |Vec2 { x, y }| polyanya::Coords::on_mesh([x as f32, y as f32].into());
        let find = |query: &&MeshQuery| their_mesh.path(single(query.start), single(query.goal));
        queries.iter().map(find).map(|path| Some(f64::from(path?.length))).collect::<Vec<_>>()
    };
    let (mut searcher, options) = (Searcher::new(), Options::new(Algorithm::Polyanya));
    let mut own = || {
        let find = |query: &&MeshQuery| {
            searcher.find_on(scene.mesh(), query.start, query.goal, &options).ok()?.cost
        };
        queries.iter().map(find).collect()
    };
    let [peer, own] = best_of(rounds, [&mut peer, &mut own]);
    let differs = |(one, other): &(&Option<f64>, &Option<f64>)| {
        (one.unwrap_or(-1.0) - other.unwrap_or(-1.0)).abs() > 0.01
    };
    let different = peer.result.iter().zip(&own.result).filter(differs).count();
    let [peer, own] = [peer, own].map(|each| each.microseconds / queries.len() as f64);
    println!(
        "| {name} | {} | {peer:.0} µs | {own:.0} µs | {:.1}× | {:.0} ms | {:.0} ms | {different} of {} |",
        scene.mesh().polygon_count(),
        peer / own,
        theirs.microseconds / 1e3,
        ours.microseconds / 1e3,
        queries.len()
    );
    Ok(())
}

/// The median time that a grid's mesh takes to follow one new wall.
pub fn repairs(sources: &[String]) -> Result<()> {
    println!("| map | polygons | build | repair |\n|---|---|---|---|");
    for source in sources {
        let Workload { mut grid, queries } = Workload::load(source, Variant::default())?;
        let build = once(|| grid.mesh(0.0).map(|mesh| mesh.polygon_count()));
        let (mut random, mut times) = (Random::new(1), Vec::new());
        for _ in 0..EDITS {
            grid.set(queries[random.below(queries.len() as u32) as usize].0, WALL)?;
            times.push(once(|| grid.mesh(0.0)).microseconds);
        }
        times.sort_by(f64::total_cmp);
        let [whole, repair] = [build.microseconds, times[EDITS / 2]].map(|time| time / 1e3);
        println!("| {} | {} | {whole:.1} ms | {repair:.1} ms |", name_of(source), build.result?);
    }
    println!();
    Ok(())
}

/// From corner to corner of even ground at cost 9, where the estimate is of little help.
pub fn theta() -> Result<()> {
    println!("| side | A* | Theta* |\n|---|---|---|");
    for side in [512, 1024, 2048] {
        let mut grid = Grid::from_cells(side, side, vec![9; side * side])?;
        grid.set((1, 0), 1)?;
        let far = side as i32 - 1;
        let [plain, theta] = [Algorithm::AStar, Algorithm::Theta].map(|algorithm| {
            once(|| {
                Searcher::new().find(&grid, (0, 0), (far, far), &Options::new(algorithm)).is_ok()
            })
        });
        println!(
            "| {side} | {:.0} ms | {:.0} ms |",
            plain.microseconds / 1e3,
            theta.microseconds / 1e3
        );
    }
    println!();
    Ok(())
}
