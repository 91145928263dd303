//! Any bytes, as a map, a graph, a scenario, a unit file and a table of two samples.
#![no_main]

use vereda::{Point, Rect};
use vereda_formats::{
    MapFormat, Reading, read_edge_list, read_graph, read_map, read_map_as, read_queries, read_records, read_scenario,
    write_dot, write_edge_list, write_map,
};
use vereda_games::skirmish::Roster;
use vereda_lab::statistics::compare;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(map) = read_map_as("a", bytes, &Reading::Walls(1)).or_else(|_| read_map("a", bytes))
        && map.grid.cells().len() < 10_000
        && let Ok(text) = write_map(&map, MapFormat::Plain)
    {
        assert_eq!(read_map("b", &text).map(|again| again.grid), Ok(map.grid));
    }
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
    read_scenario("a", bytes, Rect::new(Point::default(), 4, 4)).ok();
    if let Ok(records) = read_records("a", bytes) {
        Roster::from_rows(&records.rows, |cell| records.number(cell)).ok();
        if let Ok([one, other]) = vereda_lab::two_columns(&records, None)
            && let Ok(tests) = compare(&one.values, &other.values)
        {
            assert!(!format!("{tests:?}{}", tests.verdict(["A", "B"], "", true)).contains("NaN"));
        }
    }
});
