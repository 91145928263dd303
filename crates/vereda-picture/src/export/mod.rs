//! A scene's searches as files: a picture, an animation, or a trace for Posthoc.
//!
//! ```
//! use vereda_picture::export::Sheet;
//! use vereda_formats::{Position, Scene};
//!
//! let scene = Scene::new(vereda::Grid::new(9, 9)?, (0, 0).into(), (8, 8).into());
//! assert!(Sheet::record(&scene)?.png(Position::END)?.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod font;
mod posthoc;
mod raster;
mod sheet;
mod subject;

pub use posthoc::{MOST_TRACE_STEPS, posthoc, posthoc_graph, posthoc_mesh};
pub use sheet::Sheet;
use vereda::trace::Trace;
use vereda::{Error, Options, Searcher};
use vereda_formats::{GraphScene, MeshScene, Scene, WriteError};

/// Records one search on a scene's map, in at most `bytes`.
fn record(scene: &Scene, pane: usize, options: &Options, bytes: usize) -> Result<Trace, Error> {
    let (mut searcher, mut trace) = (Searcher::new(), Trace::with_budget(bytes));
    scene.start_search(&mut searcher, pane, options)?;
    searcher.record(&scene.grid, u64::MAX, &mut trace)?;
    Ok(trace)
}

/// The same on a graph. The trace is empty if the scene lacks a start or a goal.
fn record_graph(scene: &GraphScene, options: &Options, bytes: usize) -> Result<Trace<u32>, Error> {
    let (mut searcher, mut trace) = (Searcher::default(), Trace::with_budget(bytes));
    if let Some((start, goals)) = scene.ends() {
        searcher.start_in(&scene.graph, start, goals, options)?;
        searcher.record_in(&scene.graph, u64::MAX, &mut trace)?;
    }
    Ok(trace)
}

/// The same on a mesh of the user's own.
fn record_mesh(scene: &MeshScene, options: &Options) -> Result<Trace, Error> {
    let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
    scene.start_search(&mut searcher, options)?;
    searcher.record_on(scene.mesh(), u64::MAX, &mut trace)?;
    Ok(trace)
}

fn encoding(cause: impl std::fmt::Display) -> WriteError {
    WriteError::Encoding(cause.to_string())
}
