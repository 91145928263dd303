//! Pictures, alone and as a robot's map.

use vereda_formats::{Frame, Reading, open_files, open_map};

use crate::support::{
    drawn, legend, map_of, open, open_with, png, question, refusal, rows, rows_as, walls,
};

const DESCRIPTION: &str = "image: maps/den.pgm\nresolution: 0.05\norigin: [-1.0, 2.0, 0.0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

fn robot_rows(description: &str, picture: impl AsRef<[u8]>) -> String {
    drawn(open_with(description, &[("den.pgm", picture.as_ref())]))
}

#[test]
fn black_and_unknown_grey_are_walls_and_transparent_is_free() {
    let pixels = [[0, 0, 0, 255], [0, 0, 0, 0], [255; 4], [205, 205, 205, 255]];
    assert_eq!(rows(png(4, &pixels)), "#..#");
    assert_eq!(rows(png(2, &[[0, 0, 90, 255], [255, 250, 200, 255]])), "#.");
    assert_eq!(rows(b"P5\n# CREATOR: map_saver\n3 1\n255\n\x00\xcd\xfe"), "##.");
    assert_eq!(rows(b"P5 2 1 65535 \x10\xff\xf0\x00"), "#.");
    let grey = "P2\n5 3\n255\n254 204 204 204 254\n254 204 204 204 254\n254 254 254 254 254\n";
    assert_eq!(rows(grey), ".###./.###./.....");
}

#[test]
fn blurred_edges_go_by_their_brightness() {
    let row =
        [0, 0, 20, 50, 80, 110, 140, 170, 203, 220, 255, 255].map(|grey| [grey, grey, grey, 255]);
    assert_eq!(rows(png(12, &[row, row].concat())), "######....../######......");
}

#[test]
fn several_flat_greys_or_colours_are_asked_about() {
    let greys = "P2\r\n2 2\r\n15\r\n0 15\r\n9 6\r\n";
    assert!(question(greys).contains("several flat greys"));
    assert_eq!([rows_as(greys, &walls(0)), rows_as(greys, &walls(1))], ["#./.#", ".#/#."]);
    let marked = png(4, &[[0, 0, 0, 255], [255, 0, 0, 255], [255; 4], [0, 255, 0, 255]]);
    assert_eq!(open(&marked).question.table.unwrap().symbols[1].colour, Some([255, 0, 0]));
    assert_eq!(rows_as(marked, &legend("#ff0000=start,#00FF00=goal")), "#S.G");
}

#[test]
fn a_picture_that_is_cut_short_or_claims_too_much_is_refused() {
    let whole = png(4, &[[9; 4]; 16]);
    for length in 8..whole.len() - 20 {
        assert!(refusal(&whole[..length]).contains("cut short"), "{length}");
    }
    assert!(refusal("P5 4096 4096 255 abc").contains("cut short"));
    assert!(refusal("P5 60000 60000 255 abc").contains("too large"));
    assert!(refusal(png(40_000, &vec![[0; 4]; 40_000])).contains("too large"));
}

#[test]
fn a_robots_map_follows_the_map_servers_rules() {
    let greys = "P2 6 1 255 0 89 90 205 206 255";
    for (from, to, expected) in [
        ("", "", "####.."),
        ("negate: 0", "negate: 1", ".#####"),
        ("negate: 0", "negate: true # inverted", ".#####"),
        ("[-1.0, 2.0, 0.0]", "\n- -1\n- '2'\n- 0\nmore: {a: &b [1], c: *b}", "####.."),
        ("0.196", "0.25", "###..."),
        ("negate: 0", "negate: 0\nmode: scale", "##...."),
        ("negate: 0", "negate: 0\nmode: raw", "...###"),
    ] {
        assert_eq!(robot_rows(&DESCRIPTION.replace(from, to), greys), expected, "{to}");
    }
    assert_eq!(
        robot_rows(&DESCRIPTION.replace("negate: 0", "negate: 1"), "P2 3 1 255 0 255 0"),
        ".#."
    );
    assert_eq!(robot_rows(DESCRIPTION, png(2, &[[255; 4], [255, 255, 255, 0]])), ".#");
    let files = [("a.yaml", DESCRIPTION.as_bytes()), ("den.pgm", greys.as_bytes())];
    assert_eq!(drawn(open_files(&files, &legend("unknown=3")).unwrap()), "##33..");
}

#[test]
fn its_picture_is_found_beside_it_or_asked_for() {
    let beside = |path: &str| (path == "den.pgm").then(|| b"P2 1 2 255 0 255".to_vec());
    let opened = open_map(&[("a", DESCRIPTION.as_bytes())], &beside, &Reading::default()).unwrap();
    let frame = Frame { resolution: 0.05, origin: [-1.0, 2.0], yaw: 0.0, rows: 2 };
    assert_eq!(map_of(opened).frame, Some(frame));
    let alone = open(DESCRIPTION);
    assert_eq!((alone.map, alone.question.missing), (None, vec!["den.pgm".to_owned()]));
    let renamed = open_with(DESCRIPTION, &[("den (1).pgm", b"P2 1 1 255 255")]);
    assert_eq!((renamed.notes.len(), drawn(renamed)), (1, ".".into()));
}

#[test]
fn a_bad_description_is_refused() {
    for (from, to, cause) in [
        ("0.05", "0", "above 0"),
        ("0.05", "fine", "line 2"),
        (", 0.0]", "]", "three numbers"),
        ("negate: 0", "mode: fuzzy", "`fuzzy`"),
        ("free_thresh: 0.196", "", "free_thresh"),
        ("negate: 0", &format!("a: {}", "[".repeat(5000)), "damaged"),
    ] {
        let refusal = refusal(DESCRIPTION.replace(from, to));
        assert!(refusal.contains(cause), "{refusal}");
    }
}
