use vereda::Grid;
use vereda_formats::{FileError, other_map, read_scenario};

const CLEAN: &str =
    "version 1\n0\tmaps/a.map\t4\t3\t0\t0\t3\t1\t3.41421\n1\ta.map\t4\t3\t1\t1\t2\t2\t0\n";

type Row = ([i32; 2], [i32; 2], Option<f64>);

fn read(text: &str) -> Result<Vec<Row>, FileError> {
    let rows = read_scenario("a.scen", text.as_bytes(), Grid::new(4, 3).unwrap().bounds())?;
    Ok(rows.iter().map(|row| (row.start.into(), row.goal.into(), row.length)).collect())
}

#[test]
fn a_length_of_zero_means_unreachable() {
    assert_eq!(read(CLEAN).unwrap(), [([0, 0], [3, 1], Some(3.41421)), ([1, 1], [2, 2], None)]);
}

#[test]
fn files_as_people_save_them() {
    let variants = [
        CLEAN.replace("version 1", "Version 1.0"),
        CLEAN.replace('\t', "  "),
        CLEAN.replace('\t', ","),
        CLEAN.replace('\t', ";").replace("3.4", "3,4").replace("version 1", "version 1;;;\n;;;"),
        CLEAN.replace("maps/a", "my maps/a b"),
        format!("\u{feff}Queries for a\r\n\r\n{}", CLEAN.replace('\n', "\r\n")),
    ];
    for variant in variants {
        assert_eq!(read(&variant), read(CLEAN), "{variant:?}");
    }
}

#[test]
fn refusals_name_the_line_and_cause() {
    let cases = [
        ("version 1", "version 2", "a.scen, line 1: only version 1 is known"),
        ("version 1", "", "a.scen: this is not a scenario"),
        (
            "a.map\t4\t3\t0",
            "a.map\t5\t3\t0",
            "a.scen, line 2: this row is for a map of 5×3, but the map is 4×3",
        ),
        ("\t3.41421", "", "a.scen, line 2: expected 9 fields"),
        ("3.41421", "NaN", "a.scen, line 2: `NaN` is not a length"),
        ("\t2\t2", "\t2\tx", "a.scen, line 3: the goal y `x` is not a whole number"),
    ];
    for (from, to, expected) in cases {
        let refusal = read(&CLEAN.replace(from, to)).unwrap_err().to_string();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn lengths_that_are_all_zero_are_none() {
    let text = CLEAN.replace("3.41421", "0");
    let rows = read_scenario("a", text.as_bytes(), Grid::new(4, 3).unwrap().bounds()).unwrap();
    assert!(rows.iter().all(|row| !row.has_length && row.agrees(Some(2.0))));
}

#[test]
fn rows_that_name_another_map_are_told_of() {
    let other = |text: &str, map| other_map("a.scen", text.as_bytes(), map);
    assert_eq!(other(CLEAN, "C:\\maps\\A.png"), None);
    assert_eq!(other(&CLEAN.replace("a.map", "my den.map"), "my den.map"), None);
    assert_eq!(
        other(CLEAN, "b.map").unwrap(),
        "a.scen names the map maps/a.map, but the map is b.map"
    );
}
