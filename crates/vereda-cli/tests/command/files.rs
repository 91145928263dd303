//! Files that need a legend, other files, or a word of warning.

use serde_json::json;

use crate::{vereda, vereda_among};

const LAYERS: &str = r#"<map width="3" height="1">
    <group name="A"><layer name="Walls"><data encoding="csv">1,0,0</data></layer></group>
    <group name="B"><layer name="Walls"><data encoding="csv">0,0,1</data></layer></group></map>"#;
const ROBOT: &[u8] = b"image: /home/robot/den.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
const PICTURE: &[u8] = b"P2 5 3 255  254 254 254 254 254  254 254 254 254 254  254 254 205 254 254";

#[test]
fn an_ambiguous_file_names_the_flag_that_settles_it() {
    for (input, hint, flags, rows) in [
        (
            "1,1,1,1,1\n1,2,0,3,1\n1,1,1,1,1",
            "--legend '1=wall,2=start,0=1,3=goal'",
            "--legend 1=wall,0=1,2=start,3=goal",
            "#####\n#S.G#\n#####\n",
        ),
        ("1111\n1001\n1111", "--walls 0 or --walls 1", "--walls 1", "####\n#..#\n####\n"),
        ("-1,12,-1", "`-1` (2 cells) and `12` (1 cell)", "--legend=-1=1,*=wall", ".#.\n"),
        ("-1,12,-1", "--legend '-1=1,12=wall'", "--legend -1=wall,*=2", "#2#\n"),
        (LAYERS, "--layer A/Walls", "--layer B/Walls", "..#\n"),
        (LAYERS, "“A/Walls” and “B/Walls”", "--layer A/Walls --layer B/Walls", "#.#\n"),
    ] {
        let asked = vereda("convert input -", input);
        assert!(asked.status == 2 && asked.errors.contains(hint), "{}", asked.errors);
        assert_eq!(vereda(&format!("convert input - {flags}"), input).out, rows);
    }
}

#[test]
fn a_legend_is_checked() {
    assert!(vereda("solve map --legend #=door", "").errors.contains("`door` is not `wall`"));
    let run = vereda("solve map --legend x=wall", "");
    assert_eq!((run.status, &*run.errors), (0, "note: the legend names `x`, which map lacks\n"));
}

#[test]
fn a_table_may_hold_any_costs() {
    let run = vereda("solve input --from 0,1 --to 2,1 --moves 4 --json", "1,0.5,1\n1,14,1\n");
    assert!((run.json()["cost"].as_f64().unwrap() - 3.5).abs() < 1e-3);
}

#[test]
fn a_robot_gives_its_ends_and_radius_in_metres_and_gets_its_path_in_metres() {
    let files = [("maps/den.yaml", ROBOT), ("maps/den.pgm", PICTURE)];
    let solve = |flags: &str| {
        let ends = "--from -0.4m,2.6m --to 0.9m,2.6m";
        vereda_among(&format!("solve maps/den.yaml {ends} --json {flags}"), &files)
    };
    let expected = json!({"length": 1.0, "path": [[-0.25, 2.75], [0.25, 2.75], [0.75, 2.75]]});
    assert_eq!(solve("--radius 0.5m").json()["metres"], expected);
    assert_eq!(solve("--radius 0.6m").status, 1);
    assert!(solve("--to 9m,0m").errors.contains("outside the map"));
}

#[test]
fn a_file_that_is_not_beside_its_map_is_asked_for() {
    let files = [("den.yaml", ROBOT), ("elsewhere/den.pgm", PICTURE)];
    let asked = vereda_among("convert den.yaml -", &files);
    assert!(
        asked.status == 2
            && asked.errors.contains("den.pgm is missing")
            && asked.errors.contains("--with")
    );
    assert_eq!(
        vereda_among("convert - - --with elsewhere/den.pgm", &files).out,
        ".....\n.....\n..#..\n"
    );
}

#[test]
fn a_map_s_picture_is_never_written_over() {
    let run = vereda_among(
        "convert den.yaml den.png",
        &[
            ("den.yaml", &String::from_utf8_lossy(ROBOT).replace("pgm", "png").into_bytes()),
            ("den.png", PICTURE),
        ],
    );
    assert_eq!(run.status, 2, "{}", run.errors);
}

#[test]
fn a_tileset_is_found_from_its_map_s_folder() {
    let map = br#"<map width="2" height="1"><tileset firstgid="1" source="../sets/a.tsx"/><layer name="World"><data encoding="csv">1,2</data></layer></map>"#;
    let tileset = br#"<tileset><tile id="1"><properties><property name="collides" value="true"/></properties></tile></tileset>"#;
    assert_eq!(
        vereda_among("convert maps/a.tmx -", &[("maps/a.tmx", map), ("sets/a.tsx", tileset)]).out,
        ".#\n"
    );
}

#[test]
fn a_scenario_may_give_no_lengths_or_name_another_map() {
    let run = vereda("scen map input --json", "version 1\n0\tmap\t4\t3\t0\t0\t0\t2\t0\n");
    assert_eq!(
        (run.status, &run.json()["solved"], &run.json()["faults"]),
        (0, &json!(1), &json!([]))
    );
    assert_eq!(run.errors, "note: every length in input is 0, so there are none to check\n");
    let run = vereda("scen map input", "version 1\n0\tden.map\t4\t3\t0\t0\t0\t2\t2\n");
    assert_eq!(
        (run.status, &*run.errors),
        (0, "note: input names the map den.map, but the map is map\n")
    );
}

#[test]
fn a_unit_file_from_excel_on_windows_keeps_its_accents() {
    let kinds = b"name;role;speed;min range;max range;sight;attack rate;health;damage;level\r\n\
        L\xe9gionnaire;melee;2;0;5;8;1;40;6;1\r\n\xc9claireur;melee;3;0;5;8;1;30;4;1\r\n";
    let run = vereda_among(
        "skirmish --kinds a.csv --units 8 --ticks 1 --seed 1 --json",
        &[("a.csv", kinds)],
    );
    assert!(run.out.contains("Légionnaire") && run.out.contains("Éclaireur"), "{}", run.errors);
}
