//! Pictures of grids.

use glam::DVec2;
use vereda::trace::Trace;
use vereda::{Algorithm, Choice, Grid, Moves, Options, Point, Repeats, Searcher};
use vereda_formats::{Position, Scene};
use vereda_picture::{Palette, Pen, Picture, Stroke, View, extent};

use crate::recorder::Recorder;

#[test]
fn a_cell_has_the_number_of_its_latest_expansion() {
    let mut scene = Scene::new(Grid::new(4, 3).unwrap(), (0, 0).into(), (3, 2).into());
    let view = View { origin: DVec2::ZERO, scale: 40.0, size: DVec2::splat(160.0) };
    let searches = [
        Options::new(Algorithm::Bfs),
        Options::new(Algorithm::Ida),
        Options::new(Algorithm::Iddfs),
        Options { depth: Some(4), ..Options::new(Algorithm::Dfs) },
        Options { repeats: Repeats::Tree, ..Options::new(Algorithm::Bfs) },
    ];
    for options in &searches {
        scene.panes[0] = *options;
        let (mut searcher, mut trace) = (Searcher::new(), Trace::new());
        searcher.start(&scene.grid, scene.start, scene.goal, options).unwrap();
        searcher.record(&scene.grid, u64::MAX, &mut trace).unwrap();
        let (trace, palette) = (&trace, &Palette::LIGHT);
        for step in 1..=trace.steps() {
            let Some(current) = trace.expansion(step) else { continue };
            let picture = Picture {
                scene: &scene,
                pane: 0,
                trace,
                range: None,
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

#[test]
fn hexes_tile_the_plane_with_each_neighbour_one_cell_away() {
    let grid = Grid::new(5, 6).unwrap();
    for moves in Moves::all().filter(|moves| moves.is_hex()) {
        let size = extent(&grid, moves) * 10.0;
        let view = View { origin: DVec2::ZERO, scale: 10.0, size }.of(moves);
        let centres = || grid.bounds().points().map(|cell| (cell, view.centre(cell)));
        for ((one, from), (other, to)) in
            centres().flat_map(|one| centres().map(move |other| (one, other)))
        {
            assert_eq!((from.distance(to) - 10.0).abs() < 1e-9, moves.steps(one, other) == 1);
        }
        for scale in 3..90 {
            let view = View { origin: DVec2::splat(8.0), scale: scale.into(), size }.of(moves);
            assert!(grid.bounds().points().all(|cell| view.cell_at(view.centre(cell)) == cell));
        }
        let mut random = vereda::Random::new(7);
        for _ in 0..2000 {
            let at =
                glam::dvec2(random.below(1000).into(), random.below(1000).into()) / 1000.0 * size;
            let distance = |cell: Point| view.centre(cell).distance(at);
            let least = grid.bounds().grown(2).points().map(distance).fold(f64::MAX, f64::min);
            assert!(distance(view.cell_at(at)) - least < 1e-9, "{moves:?} at {at}");
        }
        let pen = Recorder::of(|pen| {
            view.add_block(pen, grid.bounds(), 0.0);
            pen.stroke(Stroke::solid(Palette::LIGHT.ink, 1.0));
        });
        let corners = || pen.points_in(Palette::LIGHT.ink);
        assert!(corners().fold(size, DVec2::min).length() < 1e-9);
        assert!(corners().fold(DVec2::ZERO, DVec2::max).distance(size) < 1e-9);
    }
}

#[test]
fn a_cell_shows_what_it_costs_the_pane_s_unit() {
    let mut scene = Scene::new(Grid::from_rows(&[".23.."]).unwrap(), (0, 0).into(), (4, 0).into());
    scene.grid.set((3, 0), 200).unwrap();
    scene.grid.set_cost(2, 0.5).unwrap();
    scene.panes.push(Options::default());
    scene.unit_costs[1] = vereda::Costs::from_pairs([(2, 14.0), (3, vereda::Costs::WALL)]).unwrap();
    let view = View { origin: DVec2::ZERO, scale: 30.0, size: DVec2::splat(150.0) };
    let texts = |pane| {
        let (trace, palette) = (&Trace::new(), &Palette::LIGHT);
        let picture = Picture {
            scene: &scene,
            pane,
            trace,
            range: None,
            position: Position::END,
            edited: &[],
            palette,
        };
        let texts = Recorder::of(|pen| picture.draw(pen, &view)).texts;
        texts.into_iter().map(|text| text.words).collect::<Vec<_>>()
    };
    assert_eq!([texts(0), texts(1)], [vec!["0.5", "3", "200"], vec!["14", "200"]]);
}
