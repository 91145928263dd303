//! The algorithms for meshes, on a grid and on a mesh's file.

use serde_json::{Value, json};

use crate::{Run, vereda, vereda_among};

/// An L, whose inner corner is at (4, 4).
const FLOOR: &str = "v 0 0 0\nv 8 0 0\nv 8 0 4\nv 4 0 4\nv 4 0 8\nv 0 0 8\nf 1 2 3 4 5 6\n";

fn on_floor(arguments: &str, other: &str) -> Run {
    vereda_among(arguments, &[("other", other.as_bytes()), ("floor.obj", FLOOR.as_bytes())])
}

#[test]
fn on_a_grid_the_path_turns_at_the_corners_of_walls() {
    for algorithm in ["waypoints", "funnel", "polyanya"] {
        let report = vereda(&format!("solve - --json --algorithm {algorithm}"), "S#G\n...").json();
        assert_eq!(report["path"], json!([[0.0, 0.0], [0.5, 0.5], [1.5, 0.5], [2.0, 0.0]]));
        assert!((report["cost"].as_f64().unwrap() - 1.0 - 2_f64.sqrt()).abs() < 1e-12);
    }
}

#[test]
fn a_mesh_is_searched_by_polyanya_unless_another_is_asked_for() {
    let report = on_floor("solve floor.obj --from 8,3 --to 3,8 --json --order", "").json();
    assert_eq!(report["algorithm"], "polyanya");
    assert_eq!(report["path"], json!([[8.0, 3.0], [4.0, 4.0], [3.0, 8.0]]));
    assert_eq!(report["order"].as_array().unwrap().last(), Some(&json!([3.0, 8.0])));
    let cost = |flags: &str| {
        let run = on_floor(&format!("solve floor.obj --from 7,3 --to 3,7 --json {flags}"), "");
        run.json()["cost"].as_f64().unwrap()
    };
    assert!((cost("--algorithm waypoints") - 2.0 * 10_f64.sqrt()).abs() < 1e-12);
    assert!(cost("--radius 0.9") > cost("") + 0.5);
}

#[test]
fn an_end_off_the_mesh_is_named_or_moved() {
    let run = on_floor("solve floor.obj --from 1,1 --to 9.5,2", "");
    assert_eq!((run.status, &*run.errors), (2, "error: the goal (9.5, 2) is off the mesh\n"));
    let report = on_floor("solve floor.obj --from 1,1 --to 9.5,2 --nearest --json", "").json();
    assert_eq!((&report["status"], &report["path"][1]), (&json!("nearest"), &json!([8.0, 2.0])));
}

#[test]
fn what_a_mesh_cannot_do_is_refused_by_name() {
    let cases = [
        ("solve floor.obj --algorithm jps", "", "`jps` does not work on a mesh"),
        ("solve floor.obj --weight 2", "", "--weight does not work on a mesh"),
        ("solve floor.obj --radius 1 --size 2", "", "--size does not work on a mesh"),
        ("solve floor.obj --to 1,1 --to 2,2", "", "one goal"),
        ("solve floor.obj --to north", "", "expected two numbers"),
        ("link floor.obj --range 3", "", "this is a mesh"),
        ("flow floor.obj", "", "this is a mesh"),
        ("convert floor.obj floor.png", "", "in .link"),
        ("solve other --algorithm polyanya", "S3G", "Polyanya does not handle terrain costs"),
        ("link other --algorithm funnel", "S3G", "Funnel does not handle terrain costs"),
        ("lab searches --map other --algorithms funnel", "S3G", "does not handle terrain costs"),
    ];
    for (arguments, other, cause) in cases {
        let run = on_floor(arguments, other);
        assert_eq!(run.status, 2, "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

#[test]
fn a_link_carries_the_mesh_and_its_search() {
    let flags = "--from 7,3 --to 3,7 --algorithm funnel --radius 0.5";
    let link = on_floor(&format!("link floor.obj {flags}"), "").out;
    let expected = on_floor(&format!("solve floor.obj {flags} --json"), "").json();
    assert_eq!(vereda(&format!("solve {link} --json"), "").json(), expected);
    assert_eq!(vereda("solve - --json", &link).json(), expected);
}

#[test]
fn scen_checks_exact_lengths_both_ways() {
    let row = |length| format!("0 floor.obj 8 8 0.5 0 3.5 4 {length}\n");
    let rows = ["5.000", "5.100", "4.900"].map(row).concat();
    let report = on_floor("scen floor.obj other --json", &format!("version 1\n{rows}")).json();
    let lines: Vec<_> =
        report["faults"].as_array().unwrap().iter().map(|fault| &fault["line"]).collect();
    assert_eq!((&report["optimal"], lines), (&json!(1), vec![&json!(3), &json!(4)]));
}

#[test]
fn a_trace_ends_with_the_path() {
    for algorithm in ["waypoints", "funnel", "polyanya"] {
        let run = on_floor(
            &format!("solve floor.obj --from 8,3 --to 3,8 --algorithm {algorithm} --trace -"),
            "",
        );
        let trace = run.json();
        let events = trace["events"].as_array().unwrap();
        let latest = |id: &Value| events.iter().rfind(|event| &event["id"] == id);
        let path = std::iter::successors(events.last(), |event| latest(&event["pId"]));
        let places: Vec<_> = path.map(|event| json!([event["x"], event["y"]])).collect();
        assert_eq!(json!(places), json!([[3.0, 8.0], [4.0, 4.0], [8.0, 3.0]]), "{algorithm}");
    }
}
