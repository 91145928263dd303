use std::collections::HashMap;

use serde_json::Value;
use vereda::{Algorithm, Choice, Generator, Options, Recipe, Searcher};
use vereda_formats::{Position, Scene};
use vereda_picture::Palette;
use vereda_picture::export::{Sheet, posthoc, posthoc_graph};

fn scene() -> Scene {
    let grid = Recipe::new(Generator::Objects, 30, 20, 5).generate().unwrap();
    let (start, goal) = grid.suggest_ends().unwrap();
    Scene::new(grid, start, goal)
}

#[test]
fn following_parents_from_the_end_of_a_trace_gives_the_path() {
    let scene = Scene { start: (0, 0).into(), goal: (29, 19).into(), ..scene() };
    for options in Algorithm::all().map(Options::new) {
        let trace: Value = serde_json::from_slice(
            &posthoc(&Scene { panes: vec![options], ..scene.clone() }, 0).unwrap(),
        )
        .unwrap();
        let events = trace["events"].as_array().unwrap();
        let (shape, shift) =
            if options.algorithm.needs_mesh() { ("polygon", 0.5) } else { ("rect", 0.0) };
        assert_eq!([&trace["version"], &trace["views"]["main"][0]["$"]], ["1.4.0", shape]);
        assert_eq!(
            [&events[0]["type"], &events[1]["type"], &events[events.len() - 1]["type"]],
            ["source", "destination", "end"]
        );
        assert_eq!(events[0]["id"], 1);
        let latest: HashMap<u64, &Value> =
            events.iter().map(|event| (event["id"].as_u64().unwrap(), event)).collect();
        let chain =
            std::iter::successors(events.last(), |event| Some(latest[&event["pId"].as_u64()?]));
        let chain: Vec<[f64; 2]> = chain
            .map(|event| ["x", "y"].map(|axis| event[axis].as_f64().unwrap() - shift))
            .collect();
        let outcome =
            Searcher::new().find(&scene.grid, scene.start, scene.goal, &options).unwrap().clone();
        assert!(outcome.places().map(<[f64; 2]>::from).eq(chain.into_iter().rev()), "{options:?}");
    }
}

#[test]
fn a_picture_shows_the_path_only_at_the_end() {
    let scene = scene();
    let sheet = Sheet::record(&scene).unwrap();
    let count = |position| {
        let picture = image::load_from_memory(&sheet.png(position).unwrap()).unwrap().into_rgba8();
        picture.pixels().filter(|pixel| pixel.0 == Palette::LIGHT.path.0).count()
    };
    assert!(count(Position::END) > 5 * count(Position::at(3)) && count(Position::at(3)) > 0);
}

#[test]
fn an_animation_has_a_frame_for_each_step_of_a_short_search() {
    let scene = Scene::new(vereda::Grid::new(5, 1).unwrap(), (0, 0).into(), (4, 0).into());
    let file = Sheet::record(&scene).unwrap().gif().unwrap();
    let frames =
        gif::DecodeOptions::new().read_info(&file[..]).unwrap().into_iter().map(Result::unwrap);
    let changes: Vec<bool> = frames
        .map(|frame| frame.buffer.iter().any(|&index| Some(index) != frame.transparent))
        .collect();
    assert_eq!(changes, [true; 6]);
}

#[test]
fn a_graphs_trace_leads_back_along_its_path() {
    let scene = crate::examples::romania();
    let algorithms = [Algorithm::AStar, Algorithm::Bidirectional, Algorithm::Ida, Algorithm::Iddfs];
    let tree_search = Options { repeats: vereda::Repeats::Tree, ..Options::default() };
    for options in algorithms.map(Options::new).into_iter().chain([tree_search]) {
        let file: Value =
            serde_json::from_slice(&posthoc_graph(&scene, &options).unwrap()).unwrap();
        let events = file["events"].as_array().unwrap();
        let latest: HashMap<u64, &Value> =
            events.iter().map(|event| (event["id"].as_u64().unwrap(), event)).collect();
        let chain =
            std::iter::successors(events.last(), |event| Some(latest[&event["pId"].as_u64()?]));
        let trace = crate::examples::trace(&scene, &options);
        let path = trace.outcome().unwrap().path.iter().rev().map(|&node| scene.graph.name(node));
        assert!(path.eq(chain.map(|event| event["name"].as_str().unwrap())), "{options:?}");
    }
}

#[test]
fn a_graphs_sheet_has_every_pane_and_a_frame_for_each_step() {
    let mut scene = crate::examples::lettered("SA1 AG2 SG4", true);
    let width = |scene: &_| {
        let file = Sheet::record_graph(scene).unwrap().png(Position::END).unwrap();
        image::load_from_memory(&file).unwrap().width()
    };
    let alone = width(&scene);
    scene.panes.push(Options::new(Algorithm::Bfs));
    assert!(width(&scene) >= 2 * alone);
    let file = Sheet::record_graph(&scene).unwrap().gif().unwrap();
    assert_eq!(gif::DecodeOptions::new().read_info(&file[..]).unwrap().into_iter().count(), 4);
    scene.start = None;
    assert!(width(&scene) >= 2 * alone && posthoc_graph(&scene, &scene.panes[0]).is_err());
}
