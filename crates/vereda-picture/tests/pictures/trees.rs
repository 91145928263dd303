//! What a picture of a search tree shows.

use glam::{DVec2, dvec2};
use vereda::{Algorithm, Options, Repeats};
use vereda_formats::GraphScene;
use vereda_picture::Palette;
use vereda_picture::graph::TreePicture;

use crate::examples::{exam, mesh, romania, trace};
use crate::recorder::Recorder;

fn drawn(scene: &GraphScene, options: &Options, step: u32, size: DVec2) -> Recorder {
    let trace = &trace(scene, options);
    Recorder::of(|pen| {
        TreePicture { graph: &scene.graph, trace, step, palette: &Palette::LIGHT }.draw(pen, size);
    })
}

#[test]
fn each_entry_is_a_box_under_its_parent() {
    let pen = drawn(&romania(), &Options::default(), 5, dvec2(340.0, 490.0));
    let rows =
        ["f 366", "f 393", "f 413", "f 417", "f 418"].map(|text| pen.find(text).unwrap().at.y);
    assert!(rows.is_sorted_by(|above, below| above < below));
    assert_eq!(pen.texts.iter().filter(|text| text.words == "Bucharest").count(), 2);
    let replaced = pen.find("f 450").unwrap();
    let strikes = |(_, points): &(_, Vec<DVec2>)| {
        points.len() == 2 && points[0].midpoint(points[1]).distance(replaced.at) < 0.1
    };
    assert!(pen.strokes.iter().any(strikes));
}

#[test]
fn a_bidirectional_search_has_two_roots() {
    let pen = drawn(&romania(), &Options::new(Algorithm::Bidirectional), 2, dvec2(600.0, 400.0));
    let [start, goal] = ["Arad", "Bucharest"].map(|name| pen.find(name).unwrap().at);
    assert!((start.y - goal.y).abs() < 0.1 && pen.texts.iter().all(|text| text.at.y >= start.y));
}

#[test]
fn text_never_overlaps_as_the_tree_grows() {
    let tree_search = Options { repeats: Repeats::Tree, ..Options::new(Algorithm::Bfs) };
    let searches =
        [Algorithm::AStar, Algorithm::Dfs, Algorithm::Dijkstra, Algorithm::Ida].map(Options::new);
    for scene in [romania(), exam()] {
        for options in searches.iter().chain([&tree_search]) {
            for size in [dvec2(200.0, 160.0), dvec2(340.0, 490.0), dvec2(900.0, 300.0)] {
                (0..20).for_each(|step| {
                    drawn(&scene, options, step, size).assert_texts_apart_within(size);
                });
            }
        }
    }
}

#[test]
fn a_huge_tree_is_cut_short_and_still_shows_the_route() {
    let pen = drawn(&mesh(100, 100), &Options::new(Algorithm::Dijkstra), 8000, dvec2(340.0, 490.0));
    assert!(pen.calls < 10_000 && pen.texts[0].words.ends_with("more entries are not drawn"));
    let lowest = pen.circles.iter().map(|circle| circle.0.y).fold(0.0, f64::max);
    assert!(pen.points_in(Palette::LIGHT.accent).any(|point| point.y >= lowest));
}
