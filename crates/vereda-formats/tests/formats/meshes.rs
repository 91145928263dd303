use proptest::prelude::*;
use vereda::{Algorithm, Options, Searcher, Vec2};
use vereda_formats::{
    Floor, MeshScene, Position, is_mesh, read_map, read_mesh, read_mesh_scenario,
};

/// An L of three squares, whose inner corner is (1, 1).
const VERSION_2: &str = "mesh\n2\n8 3
0 0 2 0 -1\n1 0 3 0 1 -1\n2 0 2 1 -1\n0 1 3 0 2 -1\n1 1 4 0 1 2 -1\n2 1 2 1 -1\n0 2 2 2 -1\n1 2 2 2 -1
4 0 1 4 3 -1 -1 1 2\n4 1 2 5 4 0 -1 -1 -1\n4 3 4 7 6 -1 0 -1 -1\n";

/// The same, after a fourth square that cannot be walked on.
const VERSION_3: &str = "mesh\n3\n9 4\n0 0\n1 0\n2 0\n0 1\n1 1\n2 1\n0 2\n1 2\n2 2
0 4 5 6 9 8 -4 -3 0 0\n1 4 1 2 5 4 0 0 3 4\n1 4 2 3 6 5 2 0 0 -1\n1 4 4 5 8 7 0 2 -1 0\n";

const OBJ: &str = "# floor\nmtllib missing.mtl\no Floor
v 0 5 0\nv 1 5 0\nv 2 5 0\nv 0 5 1\nv 1 5 1\nv 2 5 1\nv 0 5 2\nv 1 5 2\nvn 0 1 0\nusemtl Grass
f 1//1 2//1 5//1 4//1\ng Wings\nf 2 3 6\nf 2 6 5 # half\nf -5 -4 -1 -2\n";

const ROUND_THE_CORNER: f64 = 2.5;

fn length(text: &str) -> Option<f64> {
    assert!(is_mesh("a", text.as_bytes()));
    let (scene, mut searcher) = (read_mesh("a", text.as_bytes()).unwrap(), Searcher::new());
    searcher.find_on(scene.mesh(), (2.0, 0.25), (0.25, 2.0), &scene.panes[0]).unwrap().cost
}

fn refusal(text: &str) -> String {
    read_mesh("a", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn each_format_gives_the_same_floor() {
    for text in [VERSION_2, VERSION_3, OBJ] {
        assert_eq!(length(text), Some(ROUND_THE_CORNER));
        assert_eq!(length(&format!("\u{feff}{}", text.replace('\n', " \r\n\r\n"))), length(text));
        assert!(!read_mesh("a", text.as_bytes()).unwrap().mesh().contains((1.5, 1.5)));
        assert!(read_map("a", text.as_bytes()).unwrap_err().cause.contains("navigation mesh"));
    }
    assert_eq!(length(&VERSION_3.replace('\n', " ")), Some(ROUND_THE_CORNER));
    assert_eq!(length(&OBJ.replace(" 5 0", " 5,0 0,0")), Some(ROUND_THE_CORNER));
}

#[test]
fn an_edge_that_cannot_be_crossed_is_a_wall() {
    let fenced = VERSION_3.replace("0 0 3 4", "0 0 -3 4").replace("5 2 0 0", "5 -2 0 0");
    assert_eq!(length(&fenced), None);
}

#[test]
fn what_has_one_meaning_is_repaired() {
    let clockwise = VERSION_2.replace("4 1 2 5 4 0 -1 -1 -1", "4 4 5 2 1 0 -1 -1 -1");
    let wrong_neighbour = VERSION_2.replace("-1 -1 1 2", "-1 -1 2 1");
    let flat = VERSION_2.replace("8 3", "8 4") + "3 0 1 2 -1 -1 -1\n";
    let both_sides = format!("{OBJ}f 4 5 2 1\nf 6 3 2\n");
    for text in [clockwise, wrong_neighbour, flat, both_sides] {
        assert_eq!(length(&text), Some(ROUND_THE_CORNER), "{text}");
    }
}

#[test]
fn a_broken_mesh_is_refused_with_its_line() {
    for (from, to, message) in [
        ("mesh\n3", "mesh\n1", "line 2: expected the version, from 2 to 3"),
        ("9 4", "9 5", "line 16: the file ends here, but its counts are 9 vertices and 5 polygons"),
        ("9 4", "10 4", "line 13: expected a vertex here, since its counts are 10 vertices"),
        ("9 4", "8 4", "line 12: expected whether a polygon can be walked on"),
        ("-1 0\n", "-1 0\n1 3 1 2 4 0 0 0\n", "line 17: the file goes on"),
        ("\n2 1\n", "\n2 nan\n", "line 9: expected a coordinate"),
        ("1 2 5 4", "1 2 5 10", "line 14: expected a vertex, from 1 to 9, but found `10`"),
        ("0 0 3 4", "0 0 0 4", "line 15: polygons 2 and 3 share an edge, but only one"),
        ("0 4 5 6 9 8 -4 -3 0 0", "1 3 3 9 7 0 0 0", "polygons 1 and "),
        ("1 4 4 5 8 7 0 2 -1 0", "1 4 7 8 6 9 0 0 0 0", "line 16: the outline of polygon 4"),
    ] {
        let refusal = refusal(&VERSION_3.replacen(from, to, 1));
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn a_broken_obj_is_refused_with_its_line() {
    for (from, to, message) in [
        ("v 2 5 0", "v 2 5", "line 6: expected a line such as `v 1.5 0 2`, not `v 2 5`"),
        ("v 2 5 0", "v 2 5 inf", "line 16: this face has a vertex with a coordinate"),
        ("f 2 3 6", "f 2 3 x", "line 16: expected a line such as `f 1 2 3`"),
        ("f 2 3 6", "f 2 3 9", "line 16: a face has a vertex that is not among the file's 8"),
        ("f 2 3 6", "f 2 3 0", "line 16: a face has a vertex"),
        ("-2\n", "-2\nv 0 9 0\nv 1 9 0\nv 0 9 1\nf -1 -2 -3", "line 22: polygons 1 and 5 overlap"),
    ] {
        let refusal = refusal(&OBJ.replacen(from, to, 1));
        assert!(refusal.contains(message), "{refusal}");
    }
    assert!(refusal("v 1 2 3").contains("no faces"));
}

#[test]
fn an_obj_is_seen_from_above_whichever_way_is_up() {
    let [ramp, z_up] = ["v 0 0 0\nv 4 0 0\nv 0 1 3\nf 1 2 3", "v 0 0 0\nv 4 0 0\nv 0 3 1\nf 1 2 3"];
    for text in [ramp, z_up, &z_up.replace("3 1", "3 0")] {
        assert_eq!(read_mesh("a", text.as_bytes()).unwrap().mesh().bounds()[1], (4.0, 3.0).into());
    }
}

#[test]
fn other_files_are_no_meshes() {
    for text in ["S.#\n..G", "v 1 0 0\nv 2 3 4", "mesh, grid, 2", "v f 1\nf g 2", ""] {
        assert!(!is_mesh("a.txt", text.as_bytes()), "{text}");
    }
}

#[test]
fn a_scenario_has_exact_lengths_unless_it_is_a_grids() {
    let read = |row: &str| read_mesh_scenario("a", format!("version 1\n{row}").as_bytes());
    let exact = read("0\tmy floor\t9\t9\t-0.5\t0\t2,5\t4\t5.000000").unwrap();
    let query = exact.queries[0];
    assert_eq!((query.start, query.goal), ((-0.5, 0.0).into(), (2.5, 4.0).into()));
    assert!(exact.is_exact && exact.has_lengths && query.rounding < 1e-5);
    assert!(read("0 a.mesh 9 9 0 0 3 4 5").unwrap().is_exact);
    assert!(!read("0 a.map 9 9 0 0 3 4 5.24").unwrap().is_exact);
    assert_eq!(read("0 a.map 9 9 0 x 3 4 5").unwrap_err().line, Some(2));
}

/// Written by version 1. They must open, whole, in every later release.
const GOLDEN_OUTLINES: &str = "#v1.mesh.bcshDoAwDAXQdksWJAKBwXCGeXqVEQZmKQgm5jgqEskREKthWc1Lf_4HDdWzVI0vSyiLlv72xd-Jg3hP2Vd8CoFUc-whOU4OzBqZfUAzx2Xzp8qNkTTiBw.b523cbd7";
const GOLDEN_FACES: &str = "#v1.mesh.lY07EoAwCETZAAm3kqukd9Q2N7b0CNKYwt9MaHYesLsw-p1j-jj4mO_iR56P9fS_vmchCAuSSkjJRiBGSspZNLi8B-w3JYdt69zq0mrQCQ.5af6e4d7";

#[test]
fn the_golden_links_open() {
    let outline = |places: [(f64, f64); 3]| places.map(Vec2::from).to_vec();
    let mut outlines = MeshScene::new(Floor::Outlines {
        boundary: outline([(0.0, 0.0), (20.0, 0.0), (0.0, 20.5)]),
        obstacles: vec![outline([(4.0, 4.0), (6.0, 4.0), (5.0, 7.25)])],
    })
    .unwrap();
    outlines.set_radius(0.5).unwrap();
    outlines.panes.push(Options { budget: Some(9), ..Options::new(Algorithm::Funnel) });
    outlines.position = Position { step: 3, looks: Some(1) };
    let faces = read_mesh("a", VERSION_2.as_bytes()).unwrap();
    for (link, mut scene) in [(GOLDEN_OUTLINES, outlines), (GOLDEN_FACES, faces)] {
        (scene.start, scene.goal) = ((1.0, 0.75).into(), (0.75, 2.0).into());
        assert_eq!(MeshScene::from_link(link).as_ref(), Ok(&scene), "{}", scene.to_link());
        assert!(is_mesh("a.url", link.as_bytes()));
        assert_eq!(read_mesh("a.url", link.as_bytes()), Ok(scene));
    }
}

proptest! {
    #[test]
    fn no_slip_panics(file in 0..3_usize, slips in prop::collection::vec((0..400_usize, "[-0-9 \n./f]"), 1..4)) {
        let mut text = [VERSION_2, VERSION_3, OBJ][file].to_owned();
        for (at, symbol) in slips {
            let at = at % text.len();
            text.replace_range(at..=at, &symbol);
        }
        read_mesh("a", text.as_bytes()).ok();
    }
}
