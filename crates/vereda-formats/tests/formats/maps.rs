use proptest::prelude::*;
use vereda::{Choice, Generator, Grid, Recipe};
use vereda_formats::{Map, MapFormat, read_map, write_map};

const PLAIN: &str = "S.#.\n.3#.\n...G\n";
const MOVING_AI: &str = "type octile\nheight 3\nwidth 4\nmap\n.G@O\nSTW.\n....\n";

fn read(text: impl AsRef<[u8]>) -> Map {
    read_map("a.map", text.as_ref()).unwrap()
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    read_map("a.map", text.as_ref()).unwrap_err().to_string()
}

#[test]
fn clean_files() {
    let plain = read(PLAIN);
    assert_eq!(plain.grid, Grid::from_rows(&["..#.", ".3#.", "...."]).unwrap());
    assert_eq!((plain.start, plain.goals), (Some((0, 0).into()), vec![(3, 2).into()]));
    assert_eq!(read(MOVING_AI), Grid::from_rows(&["..##", ".##.", "...."]).unwrap().into());
}

#[test]
fn files_as_people_save_them() {
    for clean in [PLAIN, MOVING_AI] {
        let variants = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \t\n\n"),
            clean.replace('\n', "\n  "),
            clean.trim_end().to_owned(),
            clean.to_lowercase(),
            clean.to_uppercase(),
            format!("\u{feff}{clean}"),
            format!("Level 1: the cellar\n\n{clean}"),
            format!("# my map\nCellar\n{clean}"),
        ];
        for variant in variants {
            assert_eq!(read(&variant), read(clean), "{variant:?}");
        }
        let utf16: Vec<u8> =
            format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(utf16), read(clean));
    }
    assert_eq!(read("S . # .\n. 3 # .\n.\t.\t.\tG\n"), read(PLAIN));
    assert_eq!(
        read(MOVING_AI.replace("height 3\nwidth 4", "width\t4\nheight: 3")),
        read(MOVING_AI)
    );
}

#[test]
fn refusals_name_the_file_line_and_cause() {
    let header = |from, to| MOVING_AI.replace(from, to);
    let cases = [
        ("...\n\n..\n".to_owned(), "a.map, line 3: this row has 2 cells, but the first row has 3"),
        (".xx.\n....\n".to_owned(), "a.map: nothing says what is meant by `x`"),
        ("..x\n....\n".to_owned(), "a.map, line 2: this row has 4 cells"),
        ("S.\n.S\n".to_owned(), "a.map: 2 cells are marked as the start"),
        (" \n".to_owned(), "a.map: the file is empty"),
        ("\u{0}\u{1}".to_owned(), "a.map: this is not text"),
        ("version 1\n0 a 1 1 0 0 0 0 0".to_owned(), "a.map: this is a scenario, not a map"),
        (".".repeat(40_000), "a.map: a map of 40000×1 is too large"),
        (
            header("height 3", "height 4"),
            "a.map, line 7: the header says height 4, but the file ends after row 3",
        ),
        (
            header("height 3", "height 2"),
            "a.map, line 7: the header says height 2, but there are more rows",
        ),
        (
            header("width 4", "width 5"),
            "a.map, line 5: this row has 4 cells, but the header says width 5",
        ),
        (
            header("height 3", "height 4000000000"),
            "a.map, line 3: a map of 4×4000000000 is too large",
        ),
        (header("height 3", "height -3"), "a.map, line 2: the height `-3` is not a size"),
        (header("width 4\n", ""), "a.map, line 3: the header has no width"),
        (header("map\n", ""), "a.map, line 4: expected `map` to end the header"),
        (header("STW.", "ST?."), "a.map: nothing says what is meant by `?`"),
    ];
    for (text, expected) in cases {
        assert!(refusal(&text).starts_with(expected), "{}", refusal(&text));
    }
}

#[test]
fn every_format_reads_back_or_refuses_costs() {
    for (generator, format) in Generator::all()
        .flat_map(|generator| MapFormat::all().map(move |format| (generator, format)))
    {
        let grid = Recipe::new(generator, 37, 21, 3).generate().unwrap();
        let loses_costs = generator == Generator::Terrain
            && [MapFormat::MovingAi, MapFormat::Png].contains(&format);
        let read_back = write_map(&grid.clone().into(), format).ok().map(|file| read(file).grid);
        assert_eq!(read_back, (!loses_costs).then_some(grid));
    }
}

#[test]
fn missing_ends_are_placed_apart_from_those_given() {
    let ends = |text| read(text).into_scene().map(|scene| (scene.start.x, scene.goal.x));
    assert_eq!(["....", "...S", "G..."].map(ends), [Some((0, 3)), Some((3, 0)), Some((3, 0))]);
    assert_eq!(Map::from(Grid::from_rows(&["##"]).unwrap()).into_scene(), None);
}

proptest! {
    #[test]
    fn no_damage_causes_a_panic(cut in 0..50_usize, insert in "\\PC{0,3}") {
        for clean in [PLAIN, MOVING_AI] {
            let (head, tail) = clean.split_at(cut.min(clean.len()));
            for text in [head.to_owned(), format!("{head}{insert}{tail}")] {
                if let Err(error) = read_map("a", text.as_bytes()) {
                    prop_assert!(!error.cause.is_empty());
                }
            }
        }
    }
}
