//! What a picture of a search on a graph shows.

use glam::{DVec2, dvec2};
use vereda::{Algorithm, NamedGraph, Options, Repeats};
use vereda_formats::GraphScene;
use vereda_picture::graph::{Drawing, GraphPicture, TreePicture};
use vereda_picture::{Palette, View};

use crate::examples::{exam, lettered, mesh, parallels_and_loops, picture, romania, tangle, trace};
use crate::recorder::Recorder;

const STAGES: [[f64; 2]; 7] = [
    [320.0, 280.0],
    [360.0, 420.0],
    [480.0, 300.0],
    [560.0, 420.0],
    [690.0, 490.0],
    [1000.0, 600.0],
    [1400.0, 800.0],
];

fn drawn(scene: &GraphScene, options: &Options, step: u32) -> Recorder {
    let (drawing, trace) = (Drawing::new(&scene.graph), trace(scene, options));
    Recorder::of(|pen| {
        GraphPicture { step, ..picture(scene, &drawing, &trace, dvec2(900.0, 600.0)) }.draw(pen);
    })
}

#[test]
fn labels_overlap_nothing_and_keep_still() {
    let tangles = (0..8).map(|seed| tangle(6 + seed, 4, seed));
    for scene in [romania(), exam(), parallels_and_loops()].into_iter().chain(tangles) {
        let (drawing, trace) = (Drawing::new(&scene.graph), trace(&scene, &Options::default()));
        let audit = scene.graph.audit(&scene.goals);
        for size in STAGES.map(DVec2::from) {
            let picture =
                GraphPicture { audit: Some(&audit), ..picture(&scene, &drawing, &trace, size) };
            let mut places_of_names = Vec::new();
            for step in 0..=trace.steps() {
                let pen = Recorder::of(|pen| GraphPicture { step, ..picture }.draw(pen));
                pen.assert_texts_apart_within(size);
                let centres: Vec<_> = scene
                    .graph
                    .nodes()
                    .map(|node| picture.view.to_screen(drawing.place(node)))
                    .collect();
                for label in pen.texts.iter().filter(|text| !centres.contains(&text.at)) {
                    assert!(
                        pen.circles
                            .iter()
                            .all(|&(centre, radius)| label.distance(centre) >= radius),
                        "{label:?} at {size}"
                    );
                }
                let names = scene
                    .graph
                    .nodes()
                    .map(|node| pen.find(scene.graph.name(node)).map(|name| name.at));
                places_of_names.push(names.collect::<Vec<_>>());
            }
            places_of_names.dedup();
            assert_eq!(places_of_names.len(), 1);
            assert!(
                places_of_names[0].iter().all(Option::is_some),
                "{places_of_names:?} at {size}"
            );
        }
    }
}

#[test]
fn romania_has_every_label_on_a_laptop() {
    let scene = romania();
    let (drawing, trace) = (Drawing::new(&scene.graph), trace(&scene, &Options::default()));
    for size in STAGES[3..].iter().copied().map(DVec2::from) {
        let pen = Recorder::of(|pen| picture(&scene, &drawing, &trace, size).draw(pen));
        assert_eq!(
            pen.texts.len(),
            20 + 20 + 23 + 6,
            "names, figures, costs and numbers at {size}"
        );
    }
}

#[test]
fn only_the_figures_that_an_algorithm_uses_are_shown() {
    let figures = |algorithm| {
        let pen = drawn(&romania(), &Options::new(algorithm), 1);
        ["140 + 253", "g 140", "g 1", "h 253", "h 234"]
            .into_iter()
            .filter(|text| pen.has(text))
            .collect::<Vec<_>>()
    };
    assert_eq!(figures(Algorithm::AStar), ["140 + 253", "h 234"]);
    assert_eq!(figures(Algorithm::Greedy), ["h 253", "h 234"]);
    assert_eq!(figures(Algorithm::Dijkstra), ["g 140"]);
    assert_eq!(figures(Algorithm::Bfs), ["g 1"]);
    assert!(figures(Algorithm::Iddfs).iter().all(|text| *text == "g 1"));
    assert!(
        drawn(&romania(), &Options { weight: 2.0, ..Options::default() }, 1).has("140 + 2×253")
    );
}

#[test]
fn expanded_nodes_are_numbered_in_order() {
    let scene = romania();
    let (drawing, pen) = (Drawing::new(&scene.graph), drawn(&scene, &Options::default(), 5));
    let view = crate::examples::fitted(&drawing, dvec2(900.0, 600.0));
    let numbered =
        (1..=6).filter_map(|number| drawing.node_at(&view, pen.find(&number.to_string())?.at));
    let names: Vec<_> = numbered.map(|node| scene.graph.name(node)).collect();
    assert_eq!(names, ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti"]);
}

#[test]
fn the_path_takes_the_cheapest_of_parallel_edges() {
    let scene = lettered("SG5 SG2 GS7", false);
    let (drawing, pen) = (Drawing::new(&scene.graph), drawn(&scene, &Options::default(), 9));
    let view = crate::examples::fitted(&drawing, dvec2(900.0, 600.0));
    let points: Vec<_> = pen.points_in(Palette::LIGHT.path).collect();
    let ends = [0, 1].map(|node| view.to_screen(drawing.place(node)));
    // The middle one of three is straight.
    assert_eq!(points[..2], ends);
    assert_eq!(points.len(), 2 + 4, "the line and the goal's diamond");
}

#[test]
fn a_large_graph_takes_few_calls_at_every_zoom() {
    let scene = mesh(100, 100);
    let (drawing, trace) =
        (Drawing::new(&scene.graph), trace(&scene, &Options::new(Algorithm::Dijkstra)));
    let size = dvec2(1400.0, 800.0);
    for scale in [1.0, 2.0, 4.0, 6.0, 9.0, 14.0, 20.0, 40.0, 140.0] {
        let view = View { origin: size / 2.0 - drawing.extent() / 2.0 * scale, scale, size };
        let picture = GraphPicture { view, step: 5000, ..picture(&scene, &drawing, &trace, size) };
        let calls = Recorder::of(|pen| picture.draw(pen)).calls;
        assert!((1..6000).contains(&calls), "{calls} calls at {scale}");
    }
}

#[test]
fn odd_graphs_are_drawn_with_finite_numbers() {
    let placed = |positions: [[f64; 2]; 3]| {
        let mut scene = lettered("SA1e300 AG1e-300 GG0 SA0", true);
        (0..)
            .zip(positions)
            .for_each(|(node, at)| scene.graph.set_position(node, Some(at)).unwrap());
        scene
    };
    let mut wordy = lettered("SS1", false);
    wordy.graph.rename(0, &"Llanfair\n長".repeat(10_000)).unwrap();
    wordy.goals = vec![0];
    let scenes = [
        GraphScene::new(NamedGraph::new(), None, Vec::new()),
        wordy,
        lettered("SA1 GB1", true),
        placed([[5.0, 5.0]; 3]),
        placed([[0.0, 0.0], [0.0, 0.0], [1.0, 0.0]]),
        placed([[f64::MIN, f64::MAX], [f64::MAX, f64::MIN], [0.0, 0.0]]),
        placed([[0.0, 0.0], [5e-324, 0.0], [1e-320, 5e-324]]),
        placed([[0.0, 0.0], [1e-300, 0.0], [1e300, 0.0]]),
    ];
    let algorithms = [
        Algorithm::AStar,
        Algorithm::Dfs,
        Algorithm::Bidirectional,
        Algorithm::Ida,
        Algorithm::Iddfs,
    ];
    let tree_search = Options { repeats: Repeats::Tree, budget: Some(5000), ..Options::default() };
    for scene in &scenes {
        let drawing = Drawing::new(&scene.graph);
        assert!(
            drawing.extent().is_finite()
                && drawing.position_at(DVec2::ZERO).iter().all(|part| part.is_finite())
        );
        for options in algorithms.map(Options::new).into_iter().chain([tree_search]) {
            let trace = trace(scene, &options);
            for (size, step) in [(17.0, 0), (300.0, 1), (900.0, u32::MAX)] {
                let size = DVec2::splat(size);
                let picture = GraphPicture {
                    step,
                    selected_node: Some(2),
                    selected_edge: Some(3),
                    ..picture(scene, &drawing, &trace, size)
                };
                let pen = Recorder::of(|pen| picture.draw(pen));
                assert_eq!(pen.calls == 0, scene.graph.nodes().is_empty());
                let tree = TreePicture {
                    graph: &scene.graph,
                    trace: &trace,
                    step,
                    palette: &Palette::DARK,
                };
                assert_eq!(
                    Recorder::of(|pen| tree.draw(pen, size)).calls == 0,
                    scene.ends().is_none()
                );
            }
        }
    }
}

#[test]
fn a_tangle_is_drawn_from_any_view_and_names_its_nodes_up_close() {
    let scene = tangle(1000, 6000, 1);
    let (drawing, trace) =
        (Drawing::new(&scene.graph), trace(&scene, &Options::new(Algorithm::Bidirectional)));
    let size = dvec2(700.0, 500.0);
    for scale in [0.01, 0.5, 3.0, 30.0, 140.0] {
        for corner in [DVec2::ZERO, size / 2.0, size] {
            let view = View { origin: corner - drawing.place(0) * scale, scale, size };
            let picture =
                GraphPicture { view, step: 20, ..picture(&scene, &drawing, &trace, size) };
            let pen = Recorder::of(|pen| picture.draw(pen));
            if corner == size / 2.0 {
                assert_eq!(pen.has("n0"), scale >= 30.0, "at {scale}");
            }
        }
    }
}
