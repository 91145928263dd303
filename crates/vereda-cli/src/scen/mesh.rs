use std::time::Instant;

use anyhow::Result;
use vereda::{Guarantee, Searcher, Status};
use vereda_formats::{MeshQuery, MeshScene, read_mesh_scenario};

use super::{Answer, Expected, Run, answer_all};
use crate::flags::Search;

/// Runs a scenario whose ends are places on a mesh. Its preparation is shrinking the mesh by the radius.
pub(super) fn run(
    mut scene: MeshScene,
    (name, bytes): (&str, &[u8]),
    search: &Search,
    threads: usize,
) -> Result<Run> {
    let scenario = read_mesh_scenario(name, bytes)?;
    let began = Instant::now();
    let options = search.apply_to_mesh(&mut scene)?;
    let preparation = began.elapsed();
    let source =
        ["the file says", if scene.radius() > 0.0 { " for a unit with no radius" } else { "" }];
    let answer = |searcher: &mut Searcher, query: &MeshQuery| {
        let &MeshQuery { line, start, goal, length, rounding } = query;
        let began = Instant::now();
        let found = searcher.find_on(scene.mesh(), start, goal, &options);
        let time = began.elapsed();
        let expected = Expected { length, rounding, cuts_across: !scenario.is_exact, source };
        Answer {
            line,
            gave_up: found.as_ref().is_ok_and(|outcome| outcome.status == Status::GaveUp),
            guarantee: found.as_ref().map_or(Guarantee::SomePath, |outcome| outcome.guarantee),
            cost: found.map(|outcome| outcome.cost),
            time,
            expected: scenario.has_lengths.then_some(expected),
        }
    };
    Ok(Run { answers: answer_all(&scenario.queries, threads, Searcher::new, answer)?, preparation })
}
