//! Any bytes, as a map, a file that a map names, a legend, a graph, a mesh, a scenario, a unit file and a table of two samples.
#![no_main]

use vereda::{Point, Rect, Searcher};
use vereda_formats::{
    Legend, MapFormat, Opened, Reading, is_graph, is_mesh, open_files, other_map, read_edge_list,
    read_graph, read_map, read_mesh, read_mesh_scenario, read_queries, read_records, read_scenario,
    read_text, write_dot, write_edge_list, write_map,
};
use vereda_games::skirmish::Roster;
use vereda_lab::statistics::compare;

const ROBOT: &[u8] =
    b"image: b\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.2\nmode: scale";
const TILED: &[u8] = br#"<map width="2" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="b"/><layer name="World"><data encoding="csv">1,2</data></layer>
    <objectgroup name="Walls"><object template="b"/></objectgroup></map>"#;
const LDTK: &[u8] = br#"{"jsonVersion": "1", "levels": [{"externalRelPath": "b"}]}"#;

/// Whatever opens can be saved and read back, and a question's own suggestion answers it.
fn check_map(files: &[(&str, &[u8])], reading: &Reading) {
    let Ok(Opened { map, question, .. }) = open_files(files, reading) else { return };
    assert_eq!(map.is_none(), question.cause.is_some());
    question.error(|option, value| format!("{option} {value}"));
    let Some(table) = question.table.as_ref().filter(|table| table.cells.len() < 10_000) else {
        return;
    };
    assert_eq!(table.shrunk(4).symbols, table.symbols);
    if table.check().is_ok() && table.has_ground() && question.missing.is_empty() {
        let answered = open_files(files, &question.answer()).expect("it was read before");
        assert!(answered.question.table.is_some_and(|again| again.meanings().eq(table.meanings())));
        assert!(answered.map.is_some() || !reading.layers.is_empty());
    }
    if let Some(map) = map.filter(|_| table.has_ground()) {
        for format in [MapFormat::Plain, MapFormat::Json] {
            if let Ok(text) = write_map(&map, format) {
                assert_eq!(read_map("c", &text).map(|again| again.grid).as_ref(), Ok(&map.grid));
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let told = Reading { walls: Some(1), layers: vec!["walls".into()], ..Reading::default() };
    check_map(&[("a", bytes)], &Reading::default());
    check_map(&[("a", bytes)], &told);
    check_map(&[("a", bytes), ("b", b"P2 2 1 255 0 255")], &Reading::default());
    for map in [ROBOT, TILED, LDTK] {
        check_map(&[("a", map), ("b", bytes)], &Reading::default());
    }
    if let Ok(text) = read_text("a", bytes)
        && let Ok(legend) = text.parse::<Legend>()
    {
        check_map(&[("a", b"#.S\n0x ")], &Reading { legend, ..Reading::default() });
    }
    is_graph("a", bytes);
    other_map("a", bytes, "a.map");
    if let Ok(file) = read_graph(&[("a", bytes)], false)
        && file.graph.nodes().len() + file.graph.edges().len() < 10_000
    {
        let dot = write_dot(&file.graph, file.start, &file.goals);
        assert_eq!(read_graph(&[("b", dot.as_bytes())], false).as_ref(), Ok(&file));
        if file.graph.nodes().all(|node| !file.graph.name(node).contains(['\n', '\r'])) {
            let again = read_edge_list("c", &write_edge_list(&file.graph), false);
            assert_eq!(again.as_ref().map(|again| again.graph.edges()), Ok(file.graph.edges()));
        }
    }
    read_graph(&[("a.gr", b"a 1 2 3"), ("a.co", bytes)], false).ok();
    if let Ok(file) = read_edge_list("a", "A, B, 1", false) {
        read_queries("a", bytes, &file.graph).ok();
    }
    is_mesh("a", bytes);
    read_mesh_scenario("a", bytes).ok();
    if let Ok(scene) = read_mesh("a", bytes) {
        let mut searcher = Searcher::new();
        searcher.find_on(scene.mesh(), scene.start, scene.goal, &scene.panes[0]).ok();
    }
    read_scenario("a", bytes, Rect::new(Point::default(), 4, 4)).ok();
    if let Ok(records) = read_records("a", bytes) {
        Roster::from_rows(&records.rows, |cell| records.number(cell)).ok();
        if let Ok([one, other]) = vereda_lab::two_columns(&records, None, None)
            && let Ok(tests) = compare(&one.values, &other.values)
        {
            assert!(!format!("{tests:?}{}", tests.verdict(["A", "B"], "", true)).contains("NaN"));
        }
    }
});
