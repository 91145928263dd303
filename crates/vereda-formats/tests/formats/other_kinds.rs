//! RTS levels, tables and pictures.

use vereda::{Choice, Generator, Recipe};
use vereda_formats::{MapFormat, Reading, read_map, read_map_as, write_map};

fn rows(bytes: impl AsRef<[u8]>) -> String {
    read_map("a", bytes.as_ref()).unwrap().grid.to_string()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read_map("a", bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn every_letter_of_an_rts_level() {
    for text in ["TUABCO\nEYZRWT\n", "Level 3\r\n\r\ntuabco \r\neyzrwt", "Crater_1\nTUABCO\nEYZRWT"]
    {
        assert_eq!(rows(text), ".....#\n#####.\n");
    }
    assert!(refusal("TTXT\nTTTT\n").starts_with("a, line 1: 'X' in column 3"));
    assert!(refusal("TTT\nTTTT\n").starts_with("a, line 2: this row has 4 cells"));
}

#[test]
fn a_table_however_it_was_saved() {
    for text in [
        "1,0,3\n9,1,1\n",
        "\u{feff}sep=;\r\n1,0;0,00;3\r\n;;\r\n9;1;1;;",
        "My level,,\n,,\n\"1\", \"0\",3.0\n9,1,1,\n",
        "A\tB\tC\n1\t0\t3\n9\t1\t1",
        ",0,1,2\n0,1,0,3\n1,9,1,1\n",
        ",1,0,3\n,9,1,1\n",
        "1 0  3\n9 1  1",
        "[[1, 0, 3],\n [9, 1, 1]]",
        "```csv\n1,0,3\n9,1,1\n```",
        "S,#,3\n9,.,G",
    ] {
        assert_eq!(rows(text), ".#3\n9..\n", "{text:?}");
    }
    for (text, cause) in [
        ("1,2\n1,2,3", "line 2: this row has 3 cells"),
        ("1,x,3\n1,2,3", "line 1: `x` in column 2"),
        ("1,,3\n1,2,3", "line 1: `` in column 2"),
        (",4,3\n1,2,3", "line 2: this row begins further left"),
        (",1,2\n7,2,3", "line 2: this row begins further left"),
        ("#REF!,2,3\n1,2,3", "line 1: `#REF!` in column 1"),
        ("1,2\n10,2", "line 2: `10` in column 1"),
        ("1;2,5\n1;2", "line 1: `2,5` in column 2"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
}

#[test]
fn a_table_of_0_and_1_is_never_guessed_at() {
    assert!(refusal("0,1\n0,0").contains("either could be the wall"));
    let read = |text: &str, wall| {
        read_map_as("a", text.as_bytes(), &Reading::Walls(wall)).map(|map| map.grid.to_string())
    };
    assert_eq!([read("0,1", 0), read("0,1", 1)], [Ok("#.\n".into()), Ok(".#\n".into())]);
    assert!(read("0,1,2", 1).is_err());
}

fn png(width: u32, pixels: &[[u8; 4]]) -> Vec<u8> {
    let picture = image::RgbaImage::from_raw(
        width,
        pixels.len() as u32 / width,
        pixels.as_flattened().to_vec(),
    );
    let mut file = std::io::Cursor::new(Vec::new());
    picture.unwrap().write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn dark_and_unknown_pixels_are_walls_and_transparent_ones_are_free() {
    let pixels =
        [[0, 0, 0, 255], [0, 0, 0, 0], [0, 0, 255, 255], [255, 255, 0, 255], [205, 205, 205, 255]];
    assert_eq!(rows(png(5, &pixels)), "#.#.#\n");
    assert_eq!(rows(b"P5\n# CREATOR: map_saver\n3 1\n255\n\x00\xcd\xfe"), "##.\n");
    assert_eq!(rows("P2\r\n2 2\r\n15\r\n0 15\r\n9 6\r\n"), "#.\n.#\n");
    assert_eq!(rows(b"P5 2 1 65535 \x10\xff\xf0\x00"), "#.\n");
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
fn every_format_reads_back_or_refuses_costs() {
    for (generator, format) in Generator::all()
        .flat_map(|generator| MapFormat::all().map(move |format| (generator, format)))
    {
        let grid = Recipe::new(generator, 37, 21, 3).generate().unwrap();
        let loses_costs = generator == Generator::Terrain
            && [MapFormat::MovingAi, MapFormat::Png].contains(&format);
        let read_back = write_map(&grid.clone().into(), format).ok().map(rows);
        assert_eq!(read_back, (!loses_costs).then(|| grid.to_string()));
    }
}
