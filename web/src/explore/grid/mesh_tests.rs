//! The searches on a grid's mesh, as a user would meet them.

use vereda::trace::{Shape, Work};
use vereda::{Algorithm, Options, Rules};
use vereda_picture::mesh::{MeshPicture, MeshView};

use super::tests::{field, open};
use super::*;
use crate::shell::Document;
use crate::shell::playback::Transport;
use crate::stage::Button;

fn showing(index: usize) -> Document<Explore> {
    let mut explore = field();
    explore.act(Action::Show(MESH_EXAMPLES[index].scene().unwrap().into()));
    assert_eq!(explore.caption.unwrap().title, MESH_EXAMPLES[index].title);
    explore
}

fn costs(explore: &Explore) -> Vec<f64> {
    explore.runs.traces().map(|trace| trace.outcome().unwrap().cost.unwrap()).collect()
}

#[test]
fn a_mesh_has_few_nodes_and_the_shortest_path() {
    let explore = showing(0);
    let ([grid, waypoints, polyanya], mesh) =
        (costs(&explore).try_into().unwrap(), explore.trace().mesh().unwrap());
    assert!(polyanya < grid - 1.0 && (polyanya - waypoints).abs() < 1e-9);
    assert!(
        mesh.polygon_count() < 20
            && explore.scene.grid.cells().iter().filter(|&&kind| kind > 0).count() > 500
    );
    assert_eq!(Scene::summary(&explore, 1), ["16 corners", "shortest at any angle"]);
}

#[test]
fn the_funnel_takes_the_wrong_side_and_says_why() {
    let mut explore = showing(2);
    let turn = |pane| explore.runs.trace(pane).outcome().unwrap().any_angle_path[1].y;
    assert_eq!([turn(0), turn(1)], [2.5, 6.5]);
    explore.go(Transport::End);
    let shortest =
        format!("The shortest path, of [{:.2}], leaves this corridor", costs(&explore)[1]);
    assert!(explore.explain().sentence.contains(&shortest));
}

#[test]
fn each_sentence_is_true_of_its_step() {
    for algorithm in [Algorithm::Polyanya, Algorithm::Funnel, Algorithm::Waypoints] {
        let mut explore = showing(1);
        explore.act(Action::SetOptions(0, Options::new(algorithm)));
        for step in 1..explore.runs.length() {
            explore.go(Transport::Seek(step));
            let (sentence, trace) = (explore.explain().sentence, explore.trace());
            let turns = matches!(trace.work(step), Some(Work::Pull(pull)) if pull.turn.is_some());
            assert_eq!(sentence.contains("[turns]"), turns, "{sentence}");
            let Some(taken) = trace.expansion(step) else { continue };
            let lowest = trace
                .frontier(step - 1, 99)
                .1
                .iter()
                .map(|entry| entry.priority)
                .fold(f64::MAX, f64::min);
            assert!(
                !sentence.contains("is the lowest") || taken.priority < lowest + 1e-4,
                "{sentence}"
            );
            let has_turned = |entry: Entry| {
                entry.cost > taken.cost
                    && matches!(trace.shape(entry.point), Some(Shape::Interval { .. }))
            };
            assert_eq!(
                sentence.contains("new root"),
                trace.queued_by(step).any(has_turned),
                "{sentence}"
            );
        }
    }
}

#[test]
fn inspect_and_predict_take_the_search_s_own_nodes() {
    for algorithm in [Algorithm::Polyanya, Algorithm::Funnel, Algorithm::Waypoints] {
        let mut explore = showing(1);
        explore.act(Action::SetOptions(0, Options::new(algorithm)));
        explore.go(Transport::Seek(1));
        let next = explore.trace().expansion(2).unwrap().point;
        let at = MeshView::of_grid(explore.camera.view())
            .to_screen(MeshPicture::place(explore.trace(), next).unwrap());
        for tool in [Tool::Inspect, Tool::Predict] {
            explore.act(Action::Edit(Edit::SetTool(tool)));
            explore.act(Action::Gesture(0, Gesture::Press { at, button: Button::Main }));
            explore.act(Action::Gesture(
                0,
                Gesture::Release { at, button: Button::Main, is_click: true },
            ));
        }
        assert_eq!((explore.inspected, explore.guesses.right), (Some(next), 1), "{algorithm:?}");
        assert!(explore.describe(next).ends_with("expanded at step 2."));
    }
}

#[test]
fn it_says_why_it_is_off_or_cannot_start() {
    let mut explore = open(&["S.3.G", ".....", "....."]);
    explore.act(Action::SetOptions(0, Options::new(Algorithm::Polyanya)));
    assert!(
        explore
            .explain()
            .sentence
            .starts_with("Polyanya does not handle terrain costs, so it is [off]")
    );
    assert_eq!(explore.result_rows()[0][1], "cannot start");
    explore.act(Action::Edit(Edit::Clear));
    assert_eq!(costs(&explore), [4.0]);
    explore.act(Action::Edit(Edit::SetRules(Rules { radius: 0.9, ..Rules::default() })));
    assert!(explore.explain().sentence.contains("radius 0.9 does not fit at the start"));
}
