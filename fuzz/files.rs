//! Any bytes, as a map, a scenario, a unit file and a table of two samples.
#![no_main]

use vereda::{Point, Rect};
use vereda_formats::{MapFormat, Reading, read_map, read_map_as, read_records, read_scenario, write_map};
use vereda_games::skirmish::Roster;
use vereda_lab::statistics::compare;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(map) = read_map_as("a", bytes, &Reading::Walls(1)).or_else(|_| read_map("a", bytes))
        && map.grid.cells().len() < 10_000
        && let Ok(text) = write_map(&map, MapFormat::Plain)
    {
        assert_eq!(read_map("b", &text).map(|again| again.grid), Ok(map.grid));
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
