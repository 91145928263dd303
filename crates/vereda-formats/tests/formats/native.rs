//! Vereda's own `.json` map, and what the other formats refuse to lose.

use vereda::{Choice, Costs, Direction, Grid, Moves};
use vereda_formats::{Frame, Map, MapFormat, read_map, write_map};

/// Saved by version 1, so it must never change.
const SAMPLE: &str = include_str!("sample-map-1.json");

fn sample() -> Map {
    let mut grid = Grid::from_cells(4, 2, vec![1, 2, 0, 3, 1, 14, 0, 1]).unwrap();
    grid.set_cost(2, 0.5).unwrap();
    grid.set_cost(3, Costs::WALL).unwrap();
    grid.add_portal((1, 0), (3, 1), 2.5).unwrap();
    grid.set_exits((0, 1), [Direction::NorthEast, Direction::East].into_iter().collect()).unwrap();
    Map {
        start: Some((0, 0).into()),
        goals: vec![(3, 1).into(), (1, 1).into()],
        hexes: Some(Moves::OddR),
        kind_names: vec![(2, "road".into()), (14, "swamp".into())],
        frame: Some(Frame { resolution: 0.05, origin: [-1.0, 2.0], yaw: 0.0, rows: 2 }),
        ..grid.into()
    }
}

#[test]
fn the_golden_sample_holds_everything() {
    assert_eq!(read_map("a.json", SAMPLE.as_bytes()).unwrap(), sample());
    assert_eq!(String::from_utf8(write_map(&sample(), MapFormat::Json).unwrap()).unwrap(), SAMPLE);
    assert_eq!(MapFormat::Json.omission(&sample()), None);
}

#[test]
fn a_link_holds_all_but_the_metres_and_says_so() {
    let again = read_map("a.link", &write_map(&sample(), MapFormat::Link).unwrap()).unwrap();
    assert_eq!(Map { scene: None, frame: sample().frame, ..again }, sample());
    assert!(MapFormat::Link.omission(&sample()).unwrap().contains("the scale in metres"));
}

#[test]
fn a_format_that_would_change_how_units_move_names_the_loss() {
    type Change = fn(&mut Map);
    let changes: [(&str, Change); 5] = [
        ("costs of its own", |map| map.grid.set_cost(1, 0.5).unwrap()),
        ("costs of its own", |map| map.grid.set((0, 0), 14).unwrap()),
        ("portals", |map| map.grid.add_portal((0, 0), (2, 0), 1.0).unwrap()),
        ("one-way cells", |map| map.grid.set_exits((0, 0), [].into_iter().collect()).unwrap()),
        ("hexes", |map| map.hexes = Some(Moves::EvenQ)),
    ];
    for (loss, change) in changes {
        let mut map = Map::from(Grid::new(3, 1).unwrap());
        // No cell is of this kind, so its cost changes nothing.
        map.grid.set_cost(7, 0.25).unwrap();
        assert!(MapFormat::all().all(|format| write_map(&map, format).is_ok()));
        change(&mut map);
        for format in [MapFormat::Plain, MapFormat::MovingAi, MapFormat::Png] {
            let refusal = write_map(&map, format).unwrap_err().to_string();
            assert!(refusal.contains(loss), "{refusal}");
        }
    }
}

#[test]
fn a_fault_is_named() {
    for (from, to, cause) in [
        ("\"version\": 1", "\"version\": 2, \"doors\": []", "newer version"),
        ("\"portals\"", "\"portal\"", "unknown field `portal`"),
        ("0.5", "0", "kind 2 cannot cost 0"),
        ("\"wall\"", "\"lava\"", "a number or \"wall\""),
        ("odd-r", "4", "`4` in `hexes` is not one of odd-r"),
        ("\"ne\"", "\"up\"", "`up` in `exits`"),
        ("2.5", "-1", "a portal cannot cost -1"),
        ("\"goals\": [", "\"goals\": [[4, 0],", "the goal (4, 0) is outside"),
        (".2#3", ".2#", "row 1 has 4 cells"),
        ("0.05", "0", "the resolution"),
    ] {
        let refusal = read_map("a", SAMPLE.replace(from, to).as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
