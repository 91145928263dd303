//! The built command, as a user runs it.

mod files;
mod graphs;
#[cfg(unix)]
mod guide;
mod meshes;
mod rules;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const MAP: &str = "S.#.\n..#.\n...G\n";

struct Run {
    status: i32,
    out: String,
    errors: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.errors))
    }
}

/// Runs with `input` on standard input, in a folder that holds it as `input` and [`MAP`] as `map`.
fn vereda(arguments: &str, input: &str) -> Run {
    vereda_among(arguments, &[("input", input.as_bytes()), ("map", MAP.as_bytes())])
}

/// Runs in a folder that holds these files, with the first on standard input.
fn vereda_among(arguments: &str, files: &[(&str, &[u8])]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.with_file_name("")).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let output = cargo_bin_cmd!("vereda")
        .args(arguments.split_whitespace())
        .current_dir(&folder)
        .write_stdin(files[0].1)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

#[test]
fn solve_prints_the_path() {
    let run = vereda("solve - --json --moves 4", "S3\n#G");
    let expected = json!({"status": "found", "algorithm": "astar", "guarantee": "always shortest", "cost": 4.0, "expanded": 3, "path": [[0, 0], [1, 0], [1, 1]]});
    assert_eq!((run.status, run.json()), (0, expected));
    assert!(vereda("solve map --from 1,0 --to 3,0", "").out.contains("cost       6.00"));
}

#[test]
fn no_path_is_status_1() {
    let run = vereda("solve input --json", "S#G");
    assert_eq!(
        (run.status, &run.json()["status"], &run.json()["cost"]),
        (1, &json!("no-path"), &Value::Null)
    );
}

#[test]
fn bad_input_is_status_2_with_its_cause() {
    let cases = [
        ("solve input", "S..\n.G", "input, line 2: this row has 2 cells"),
        ("solve map --to 2,0", "", "the goal (2, 0) is on a wall"),
        ("solve map --from -1,0", "", "the start (-1, 0) is outside the 4×3 map"),
        ("solve map --from 1", "", "such as 3,14"),
        ("solve -", "...", "--from"),
        ("solve absent", "", "cannot open absent"),
        ("solve map --weight 0.5", "", "the weight must be"),
        ("solve map --algorithm fast", "", "dijkstra"),
        ("solve #v1.explore.abc", "", "cut short"),
        ("solve missing#v2.txt", "", "cannot open missing#v2.txt"),
        ("generate maze --density 40", "", "takes no --density"),
        ("stats -", "16,32\n1.2,2.2\n1.3,2.4\n1.1,2.1\n1.4,2.6", "--header or --no-header"),
        ("lab searches --map map --scen input", "version 1\n0 m 4 3 0 0 3 0 3", "for another map"),
        ("link map --from 2,1", "", "the start (2, 1) is on a wall"),
        ("generate maze --width 5000 --height 5000", "", "too large"),
        ("scen map input", "version 1\n0 m 9 9 0 0 1 1 1", "for a map of 9×9"),
    ];
    for (arguments, input, cause) in cases {
        let run = vereda(arguments, input);
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

#[test]
fn a_link_carries_the_map_ends_and_settings() {
    let flags = "--algorithm hpa --cluster 2 --corners always --to 3,0";
    let link = vereda(&format!("link map {flags} --base https://example.org/app/#old"), "").out;
    assert!(link.starts_with("https://example.org/app/#v1.explore."));
    assert_eq!(
        vereda(&format!("solve {link} --json"), "").json(),
        vereda(&format!("solve map {flags} --json"), "").json()
    );
    assert_eq!(vereda("solve - --algorithm bfs --json", &link).json()["algorithm"], "bfs");
}

#[test]
fn a_generated_map_is_seeded_and_solvable() {
    let map =
        |seed| vereda(&format!("generate caves --width 40 --height 20 --seed {seed}"), "").out;
    assert_eq!(map(1), map(1));
    assert_ne!(map(1), map(2));
    assert_eq!(map(1).lines().map(str::len).collect::<Vec<_>>(), [40; 20]);
    assert_eq!(vereda("solve -", &map(1)).status, 0);
}

#[test]
fn scen_runs_every_row_and_names_the_wrong_ones() {
    let good = "version 1\n0 m 4 3 0 0 1 1 1.41\n0 m 4 3 0 0 0 2 2\n";
    let run = vereda("scen map input --json", good);
    assert_eq!(
        (run.status, &run.json()["optimal"], &run.json()["mean_excess"]),
        (0, &json!(2), &json!(0.0))
    );

    let run = vereda(
        "scen map input --json --threads 3",
        &format!("{good}0 m 4 3 2 0 0 0 2\n0 m 4 3 0 0 0 2 1\n"),
    );
    let report = run.json();
    assert_eq!(
        (run.status, &report["queries"], &report["solved"], &report["optimal"]),
        (1, &json!(4), &json!(3), &json!(2))
    );
    assert_eq!(
        report["faults"],
        json!([{"line": 4, "cause": "the start (2, 0) is on a wall"}, {"line": 5, "cause": "cost 2.0000, but the file says 1"}])
    );
}

#[test]
fn board_prints_a_game_that_ends_on_the_losers_base() {
    let game = vereda("board --nodes 120 --roles Defensive,attacking --seed 7 --json", "").json();
    assert_eq!(
        (game["nodes"].as_array().unwrap().len(), game["pieces"].as_array().unwrap().len()),
        (120, 48)
    );
    let (winner, last) =
        (game["winner"].as_u64().unwrap(), game["turns"].as_array().unwrap().last().unwrap());
    assert_eq!(last["side"], winner);
    assert_eq!(
        last["moves"].as_array().unwrap().last().unwrap()["to"],
        game["bases"][1 - winner as usize]
    );
}

#[test]
fn board_names_a_bad_size_or_role() {
    for (flags, cause) in [
        ("--nodes 100", "multiple of 15"),
        ("--roles medium,bold", "bold"),
        ("--roles medium", "two"),
    ] {
        let run = vereda(&format!("board {flags}"), "");
        assert!(run.status == 2 && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn solve_names_what_ran_and_how_it_ended() {
    let solve = |flags: &str, map| {
        let run = vereda(&format!("solve - --json {flags}"), map);
        (
            run.status,
            run.json()["status"].clone(),
            run.json()["algorithm"].clone(),
            run.json()["path"].clone(),
        )
    };
    assert_eq!(
        solve("--nearest", "S.#G"),
        (0, json!("nearest"), json!("astar"), json!([[0, 0], [1, 0]]))
    );
    assert_eq!(
        solve("--algorithm ida --budget 2", "S..G"),
        (1, json!("gave-up"), json!("ida"), json!([]))
    );
    assert_eq!(
        solve("--algorithm jps --smooth", "S22G"),
        (0, json!("found"), json!("astar"), json!([[0, 0], [2, 0], [3, 0]]))
    );
    assert_eq!(
        solve("--algorithm theta", "S..\n..G"),
        (0, json!("found"), json!("theta"), json!([[0, 0], [2, 1]]))
    );
    assert!(vereda("solve - --algorithm jps-plus", "S2G").out.contains("so A* ran"));
}

#[test]
fn flow_points_to_the_nearest_goal() {
    assert_eq!(vereda("flow - --to 0,0 --to 3,0", "....#.").out.trim(), "G←→G#.");
    assert_eq!(vereda("flow - --json", "G3.").json()["costs"], json!([[0.0, 1.0, 4.0]]));
}

#[test]
fn verify_accepts_or_names_the_fault() {
    let claim = r#"{"goal": [3, 2], "positions": [[0, 0, 0], [2.5, 3, 2]]}"#;
    let honest = vereda("verify map input --speed 2 --json", &format!("\u{feff}{claim}"));
    assert_eq!(
        (honest.status, honest.json()),
        (0, json!({"accepted": true, "fault": null, "index": null}))
    );
    let hasty = vereda("verify map input --speed 1 --json", claim);
    assert_eq!(
        (hasty.status, hasty.json()),
        (1, json!({"accepted": false, "fault": "speed", "index": 1}))
    );
    let damaged = vereda("verify map input --speed 1", &claim.replace("3, 2]]", "3]]"));
    assert!(damaged.status == 2 && damaged.errors.contains("positions[1]"), "{}", damaged.errors);
}

#[test]
fn an_ambiguous_table_asks_for_its_flag() {
    let asked = vereda("solve - --from 0,0 --to 1,1", "0,1\n0,0");
    assert!(asked.status == 2 && asked.errors.contains("--walls 0 or --walls 1"));
    assert_eq!(
        vereda("solve - --from 0,0 --to 1,1 --walls 1 --json", "0,1\n0,0").json()["cost"],
        2.0
    );
}

#[test]
fn files_are_written_by_their_extension_and_a_refusal_leaves_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let read = |name| std::fs::read(path(name)).unwrap();
    assert_eq!(vereda(&format!("convert map {}", path("a.MAP")), "").status, 0);
    let refused = vereda(&format!("convert - {}", path("a.MAP")), "S3G");
    assert!(refused.status == 2 && refused.errors.contains("terrain costs"));
    assert_eq!(read("a.MAP"), b"type octile\nheight 3\nwidth 4\nmap\n..@.\n..@.\n....\n");
    assert_eq!(
        vereda(
            &format!("solve map --trace {} --picture {}", path("a.trace.json"), path("a.gif")),
            ""
        )
        .status,
        0
    );
    assert!(
        read("a.trace.json").starts_with(br#"{"version":"1.4.0""#)
            && read("a.gif").starts_with(b"GIF89a")
    );
    assert_eq!(vereda(&format!("convert map {}", path("a.doc")), "").status, 2);
}

#[test]
fn skirmish_reports_the_living_on_its_own_map_or_a_given_one() {
    let report =
        vereda("skirmish --scenario choke --units 30 --seed 4 --ticks 1500 --json", "").json();
    let units = report["units"].as_array().unwrap();
    assert!(
        units.len() == 30
            && units.iter().all(|unit| unit["arrived"] == true && unit["x"].as_f64() > Some(30.0))
    );
    let report = vereda("skirmish --map map --units 2 --seed 1 --json", "").json();
    assert_eq!(
        (&report["map"], &report["winner"]),
        (&json!(["..#.", "..#.", "...."]), &report["units"][0]["side"])
    );
    assert_eq!(vereda("skirmish --units 100001", "").status, 2);
}

#[test]
fn skirmish_reads_a_unit_file_and_names_its_faults() {
    let file = "My army\r\nName;Role;Speed;Min range;Max range;Sight;Attack rate;Health;Damage;Level\r\nOgre;melee;1,5;0;1;5;1;300;9;1\r\n";
    let command = "skirmish --kinds input --units 4 --ticks 1 --json";
    assert_eq!(vereda(command, file).json()["units"][0]["health"], 300);
    let refused = vereda(command, &file.replace("300", "lots"));
    assert!(
        refused.status == 2 && refused.errors.contains("input: line 3: health must be a number")
    );
}

#[test]
fn lab_gives_the_same_counts_on_any_number_of_threads() {
    for experiment in [
        "searches --side 60 --queries 30",
        "dungeon --rooms 2,3 --enemies 4 --levels 3",
        "board --nodes 120 --games 4",
    ] {
        let [one, three] = [1, 3].map(|threads| {
            let mut data = vereda(&format!("lab {experiment} --threads {threads} --json"), "")
                .json()["data"]
                .take();
            if let Some(time) =
                data["columns"].as_array().unwrap().iter().position(|column| column == "time_us")
            {
                data["rows"]
                    .as_array_mut()
                    .unwrap()
                    .iter_mut()
                    .for_each(|row| row[time] = Value::Null);
            }
            data
        });
        assert!(one == three && one["rows"].as_array().unwrap().len() >= 12);
    }
}

#[test]
fn stats_reads_semicolons_decimal_commas_and_a_title() {
    let clean = vereda("stats - --json", "old,new\n1.5,4\n7,2.25\n3,9\n").json();
    assert_eq!(
        vereda("stats - --json", "Times, in ms\r\nold;new\r\n1,5;4\r\n7;2,25\r\n3;9\r\n").json(),
        clean
    );
    assert_eq!(
        (clean["student"]["df"].as_f64(), clean["paired"]["df"].as_f64()),
        (Some(4.0), Some(2.0))
    );
    let refused = vereda("stats -", "a,b\n1,2\n");
    assert!(refused.status == 2 && refused.errors.contains("at least 3 values"));
}

/// Runs a line of shell in `folder`, with the command as `vereda`.
#[cfg(unix)]
fn shell(folder: &tempfile::TempDir, line: &str) -> Run {
    let script = format!("vereda() {{ '{}' \"$@\"; }}; {line}", env!("CARGO_BIN_EXE_vereda"));
    let output = std::process::Command::new("bash")
        .args(["-c", &script])
        .current_dir(folder)
        .output()
        .unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

#[cfg(unix)]
#[test]
fn no_output_overwrites_an_input_or_another_output() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("m.txt"), MAP).unwrap();
    let names = "ln -s m.txt soft.png; ln m.txt hard.gif; ln m.txt time-by-distance.svg";
    assert_eq!(shell(&folder, names).status, 0);
    for line in [
        "solve m.txt --trace m.txt",
        "solve - --trace ./m.txt < m.txt",
        "solve m.txt --picture soft.png",
        "solve m.txt --picture hard.gif",
        "convert m.txt m.txt",
        "lab searches --map m.txt --csv m.txt",
        "lab searches --map m.txt --link m.txt",
        "lab searches --map m.txt --charts .",
        "lab searches --map m.txt --csv new --link ./new",
        "solve m.txt --trace - --picture -",
    ] {
        let run = shell(&folder, &format!("vereda {line}"));
        assert_eq!((run.status, &*run.out), (2, ""), "{line}");
        assert_eq!(
            shell(&folder, "cat m.txt hard.gif time-by-distance.svg").out,
            MAP.repeat(3),
            "{line}"
        );
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 4);
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_or_full_stream_leaves_the_status_as_it_would_have_been() {
    let folder = tempfile::tempdir().unwrap();
    // The pipe's only reader has gone before the command starts.
    let closed = "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; rm pipe";
    for (line, status) in [
        ("echo 'S#G' | vereda solve - >&4", 1),
        ("echo S.G | vereda solve - --trace - >&4", 0),
        ("vereda solve absent 2>/dev/full", 2),
        ("echo S.G | vereda solve - --trace a.json 2>/dev/full", 0),
    ] {
        assert_eq!(shell(&folder, &format!("{closed}; {line}")).status, status, "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_is_killed_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = shell(
        &folder,
        "vereda generate noise --seed 1 | (ulimit -c 0 -f 1; vereda convert - big.txt); ls -A",
    );
    assert_eq!(run.out, "", "{}", run.errors);
}

#[test]
fn a_dash_is_standard_output_and_posthoc_s_names_are_told() {
    let run = vereda("solve map --trace -", "");
    assert_eq!(run.json()["version"], "1.4.0");
    assert!(run.errors.contains("status     found") && !run.errors.contains("Posthoc"));
    assert_eq!(vereda("convert map -", "").out, MAP);
    assert!(vereda("solve map --trace a.json", "").errors.contains("end in .trace.json"));
    assert_eq!(vereda("solve map --trace a.trace.json", "").errors, "");
}

#[test]
fn a_density_is_met_or_refused_with_its_limit() {
    let generate = |density: &str| {
        vereda(
            &format!("generate objects --width 100 --height 100 --seed 1 --density {density}"),
            "",
        )
    };
    let refused = generate("40");
    assert_eq!(refused.status, 2);
    let limit = refused.errors.split("at most ").nth(1).unwrap().split('%').next().unwrap();
    assert_eq!((generate(limit).out.matches('#').count() / 100).to_string(), limit);
}
