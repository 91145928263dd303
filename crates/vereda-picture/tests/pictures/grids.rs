//! The order of expansion on a grid.

use glam::DVec2;
use vereda::trace::Trace;
use vereda::{Algorithm, Grid, Options, Repeats, Searcher};
use vereda_formats::{Position, Scene};
use vereda_picture::{Palette, Picture, View};

use crate::recorder::Recorder;

#[test]
fn a_cell_has_the_number_of_its_latest_expansion() {
    let scene = Scene::new(Grid::new(4, 3).unwrap(), (0, 0).into(), (3, 2).into());
    let view = View { origin: DVec2::ZERO, scale: 40.0, size: DVec2::splat(160.0) };
    let searches = [
        Options::new(Algorithm::Bfs),
        Options::new(Algorithm::Ida),
        Options::new(Algorithm::Iddfs),
        Options { depth: Some(4), ..Options::new(Algorithm::Dfs) },
        Options { repeats: Repeats::Tree, ..Options::new(Algorithm::Bfs) },
    ];
    for options in &searches {
        let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
        searcher.start(&scene.grid, scene.start, scene.goal, options).unwrap();
        searcher.record(&scene.grid, u64::MAX, &mut trace).unwrap();
        let (trace, palette) = (&trace, &Palette::LIGHT);
        for step in 1..=trace.steps() {
            let Some(current) = trace.expansion(step) else { continue };
            let picture = Picture {
                scene: &scene,
                options,
                trace,
                position: Position::at(step),
                edited: &[],
                palette,
            };
            let pen = Recorder::of(|pen| picture.draw_numbered(pen, &view));
            let number =
                pen.find(&trace.expanded(step).to_string()).map(|number| view.cell_at(number.at));
            assert_eq!(number, Some(current.point), "{options:?} at {step}");
            assert!(Recorder::of(|pen| picture.draw(pen, &view)).texts.is_empty());
        }
    }
}
