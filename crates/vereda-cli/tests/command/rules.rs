//! A game's own rules, as flags.

use serde_json::{Value, json};
use vereda::{Algorithm, Choice, Guarantee};

use super::vereda;

/// Their answers come from an independent program.
const CASES: &str = include_str!("../../../vereda/tests/core/rules.json");

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn word(value: &Value) -> String {
    match value {
        Value::String(word) => word.clone(),
        Value::Array(items) => items.iter().map(word).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn flags(case: &Value) -> String {
    let mut flags = vec![format!("--from {}", word(&case["start"]))];
    flags.extend(list(&case["goals"]).map(|goal| format!("--to {}", word(goal))));
    for (rule, value) in case["rules"].as_object().unwrap() {
        let parts = |item| list(item).map(word).collect::<Vec<_>>().join(":");
        match (&**rule, value) {
            ("costs", Value::Object(costs)) => {
                let pairs: Vec<_> =
                    costs.iter().map(|(kind, cost)| format!("{kind}={}", word(cost))).collect();
                flags.push(format!("--costs {}", pairs.join(",")));
            }
            ("avoid", _) => flags.extend(list(value).map(|cell| format!("--avoid {}", word(cell)))),
            ("portals", _) => {
                flags.extend(list(value).map(|item| format!("--portal {}", parts(item))));
            }
            ("exits", _) => {
                flags.extend(list(value).map(|item| format!("--exits {}", parts(item))));
            }
            (_, Value::Bool(true)) => flags.push(format!("--{rule}")),
            _ => flags.push(format!("--{rule} {}", word(value))),
        }
    }
    flags.join(" ")
}

/// Each case that has `field`, with its map and its flags.
fn cases(field: &str) -> Vec<(Value, String, String)> {
    let all: Vec<Value> = serde_json::from_str(CASES).unwrap();
    let with_arguments = |case: Value| {
        let (map, flags) = (word(&case["map"]).replace(',', "\n"), flags(&case));
        (case, map, flags)
    };
    let cases: Vec<_> =
        all.into_iter().filter(|case| case.get(field).is_some()).map(with_arguments).collect();
    assert_ne!(cases.len(), 0);
    cases
}

fn is_close(one: &Value, other: &Value) -> bool {
    one.as_f64().zip(other.as_f64()).map_or(one == other, |(one, other)| (one - other).abs() < 1e-4)
}

fn turns(path: &Value) -> usize {
    let cells: Vec<[i32; 2]> = serde_json::from_value(path.clone()).unwrap();
    let bends =
        |cells: &[[i32; 2]], axis: usize| cells[0][axis] + cells[2][axis] != 2 * cells[1][axis];
    cells.windows(3).filter(|cells| bends(cells, 0) || bends(cells, 1)).count()
}

#[test]
fn every_case_through_every_algorithm() {
    for (case, map, flags) in cases("goals") {
        for algorithm in Algorithm::on_cells().map(Algorithm::name) {
            let run = vereda(&format!("solve - --json {flags} --algorithm {algorithm}"), &map);
            let (report, name) = (run.json(), format!("{}, by {algorithm}", case["name"]));
            assert_eq!(run.status, i32::from(case["cost"].is_null()), "{name}");
            if report["guarantee"] == Guarantee::Shortest.to_string() {
                assert!(is_close(&report["cost"], &case["cost"]), "{name}: {report}");
                assert!(
                    case.get("turns").is_none_or(|count| count == turns(&report["path"])),
                    "{name}"
                );
            }
            let is_replaced = report["algorithm"] != algorithm && algorithm != "auto";
            assert!(!is_replaced || report["note"].is_string(), "{name}: {report}");
        }
    }
}

#[test]
fn a_link_and_a_picture_hold_every_rule() {
    for (case, map, flags) in cases("goals") {
        let link = vereda(&format!("link - {flags}"), &map).out;
        let drawn = vereda("solve input --json --picture a.png --trace a.trace.json", &link).json();
        assert!(is_close(&drawn["cost"], &case["cost"]), "{}: {drawn}", case["name"]);
        assert_eq!(vereda("link -", &link).out, link);
    }
}

#[test]
fn a_range_lists_its_cells_and_the_way_to_each() {
    for (case, map, flags) in cases("range") {
        let report =
            vereda(&format!("range - --json {flags} --cost {}", case["range"]), &map).json();
        let mut cells: Vec<_> = list(&report["cells"]).collect();
        cells.sort_by_key(|cell| (cell[0].as_i64(), cell[1].as_i64()));
        assert_eq!(json!(cells), case["cells"]);
        let link = vereda(&format!("link - {flags} --range {}", case["range"]), &map).out;
        assert_eq!(vereda("range - --json --picture a.png", &link).json(), report);
    }
    assert_eq!(
        vereda("range - --cost 2 --portal 0,0:3,0:0.5 --avoid 1,0 --json", "S.#.3").json(),
        json!({"cells": [[0, 0, 0.0], [3, 0, 0.5]], "parents": [null, [0, 0]]})
    );
}

#[test]
fn a_flow_field_follows_portals_hexes_and_a_unit_s_costs() {
    let arrows = |flags: &str, map| vereda(&format!("flow - {flags}"), map).out;
    assert_eq!(arrows("--portal 4,0:1,0:1", "G.#..."), "G←#→@←\n");
    assert_eq!(arrows("--costs 2=wall --avoid 1,0 --to 0,0 --to 3,0 --to 4,0", "...2."), "G#.#G\n");
    assert_eq!(arrows("--moves odd-r", ".G\n.."), "→G\n↗↖\n");
}

#[test]
fn scen_and_verify_take_a_unit_s_costs() {
    let run = vereda("scen map input --costs 1=0.5 --json", "version 1\n0 map 4 3 0 0 0 2 1");
    assert_eq!((run.status, &run.json()["optimal"]), (0, &json!(1)));
    let claim = r#"{"goal": [0, 2], "positions": [[0, 0, 0], [1, 0, 2]]}"#;
    let status = |flags: &str| vereda(&format!("verify map input --speed 1 {flags}"), claim).status;
    assert_eq!([status(""), status("--costs 1=0.5")], [1, 0]);
}

#[test]
fn a_partial_path_is_still_a_failure() {
    let run = vereda("solve - --nearest --budget 2 --json", "S.....G");
    assert_eq!((run.status, &run.json()["status"]), (1, &json!("gave-up")));
    assert_eq!(run.json()["path"][0], json!([0, 0]));
}

#[test]
fn a_bad_rule_is_refused_by_name() {
    for (arguments, cause) in [
        ("solve map --costs 2=0", "kind 2 cannot cost 0"),
        ("solve map --costs 2=10001", "kind 2 cannot cost 10001"),
        ("solve map --costs 0=1", "kind 0 is the wall"),
        ("solve map --costs 256=1", "from 1 to 255"),
        ("solve map --costs 2", "such as 2=0.5"),
        ("solve map --costs 1=wall", "the start (0, 0) is on a wall"),
        ("solve map --avoid 9,9", "the avoided cell (9, 9) is outside"),
        ("solve map --to 0,1 --to 9,9", "the goal (9, 9) is outside"),
        ("solve map --portal 0,0:2,0:1", "an end at (2, 0), which is a wall"),
        ("solve map --portal 0,0:1,0:-1", "a portal cannot cost -1"),
        ("solve map --portal 0,0:1,0", "two cells and a cost"),
        ("solve map --exits 0,0:up", "`up` is not one of n, ne"),
        ("solve map --exits 7,0:n", "--exits: (7, 0) is outside"),
        ("solve map --moves odd-r --diagonal 1.5", "hexes have no diagonal"),
        ("solve map --diagonal 3", "the diagonal must be"),
        ("solve map --size 65", "the unit size must be from 1 to 64"),
        ("solve map --radius -1", "the radius must be"),
        ("solve map --radius 0.3m", "no scale in metres"),
        ("range map", "--cost C"),
        ("range map --cost -1", "the cost of a range"),
        ("link map --range -1", "the cost of a range"),
        ("convert map a.json --moves 4", "a rule of the unit"),
        ("convert map a.json --to 9,9", "(9, 9) is outside"),
        ("convert map a.txt --portal 0,0:3,0:1 --moves even-q", "portals and hexes"),
        ("solve input --from A --to B --avoid 0,0", "--avoid works only on a grid"),
        ("convert input a.dot --costs 2=1", "--costs works only on a grid"),
    ] {
        let run = vereda(arguments, "A, B, 1");
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

#[test]
fn lab_and_skirmish_name_what_they_cannot_honour() {
    for (field, cause) in [
        (r#""costs": {"1": 0.5}"#, "terrain costs of its own"),
        (r#""portals": [{"from": [0, 0], "to": [2, 0], "cost": 1}]"#, "portals"),
        (r#""exits": [{"cell": [0, 0], "directions": ["e"]}]"#, "one-way cells"),
        (r#""hexes": "odd-q""#, "hexes"),
    ] {
        let map = format!(r#"{{"format": "vereda-map", "version": 1, "rows": ["...."], {field}}}"#);
        for command in ["lab searches --map -", "skirmish --units 2 --map -"] {
            let run = vereda(command, &map);
            assert!(run.status == 2 && run.errors.contains(cause), "{command}: {}", run.errors);
        }
    }
}
