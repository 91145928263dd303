//! CSV, TSV and JSON matrices.

use vereda_formats::Reading;

use crate::support::{legend, map_of, open, open_as, question, refusal, rows, rows_as, walls};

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
        "2 3\n1 0 3\n9 1 1",
        "1|0|3\n9|1|1",
        "1.0e+00 0.0e+00 3.0e+00\n9.0e+00 1.0e+00 1.0e+00",
        "\"V1\",\"V2\",\"V3\"\n\"1\",1,0,3\n\"2\",9,1,1",
        "[[1, 0, 3],\n [9, 1, 1]]",
        "[[1, 0, 3], [9, 1, 1]]",
        "{{1,0,3},{9,1,1}};",
        "[[1 0 3]\n [9 1 1]]",
        "grid = [\n  [1, 0, 3],\n  [9, 1, 1],\n]",
        "[\n [\n  1,\n  0,\n  3\n ],\n [\n  9,\n  1,\n  1\n ]\n]",
        "{\"name\": \"den\", \"grid\": [[1, 0, 3], [9, 1, 1]]}",
        "[\".#3\", \"9..\"]",
        "```json\n{\"grid\": [[1, 0, 3], [9, 1, 1]]}\n```\n",
        "```csv\n1,0,3\n9,1,1\n```",
    ] {
        assert_eq!(rows(text), ".#3/9..", "{text:?}");
    }
    assert_eq!(rows("S,#,3\n9,.,G"), "S#3/9.G");
    assert_eq!(rows("2 3\nS # 3\n9 1 E"), "S#3/9.G");
    assert_eq!(rows("1\n0\n5"), "./#/5");
}

#[test]
fn headings_and_row_numbers_are_no_cells() {
    for text in [
        "0,1,2,3\n1,1,1,1\n1,0,0,1\n1,5,1,1\n",
        "\t0\t1\t2\t3\n0\t1\t1\t1\t1\n1\t1\t0\t0\t1\n2\t1\t5\t1\t1\n",
        "row,A,B,C,D\n1,1,1,1,1\n2,1,0,0,1\n3,1,5,1,1\n",
        "y,1,2,3,4\n1,1,1,1,1\n2,1,0,0,1\n3,1,5,1,1\n",
        "Den\n,a,b,c,d\nnorth,1,1,1,1\nmiddle,1,0,0,1\nsouth,1,5,1,1\n",
        "0,1,1,1,1\n1,1,0,0,1\n2,1,5,1,1\n",
    ] {
        assert_eq!(rows(text), "..../.##./.5..", "{text:?}");
    }
    assert_eq!(open("0,1,2\n1,1,1").notes, ["a: line 1 was taken for the columns' numbers"]);
    assert_eq!(rows("1,2,3,4\n1,0,1,1"), ".234/.#..");
    assert_eq!(rows("A,B,C\n1,1,1\n2,0,1"), ".../2#.");
}

#[test]
fn a_table_of_0_and_1_is_never_guessed_at() {
    for text in
        ["0,1,2,3\n1,1,1,1\n1,0,0,1\n1,0,1,1\n", "[[1, 1, 1, 1], [1, 0, 0, 1], [1, 0, 1, 1]]"]
    {
        assert!(question(text).contains("either could be the wall"));
        assert_eq!(rows_as(text, &walls(1)), "####/#..#/#.##");
        assert_eq!(rows_as(text, &legend("0=wall")), "..../.##./.#..");
    }
    assert_eq!(rows_as("S,1\n0,G", &walls(1)), "S#/.G");
    assert_eq!(open_as("0,1,2", &walls(1)).map, None);
}

#[test]
fn nor_is_one_with_a_few_marks() {
    let text = "1,1,1,1,1\n1,2,0,3,1\n1,1,1,1,1\n";
    assert!(question(text).contains("a few marks"));
    assert_eq!(rows_as(text, &legend("1=wall,0=1,2=start,3=goal")), "#####/#S.G#/#####");
    assert_eq!(rows_as(text, &open(text).question.answer()), "#####/#S.G#/#####");
    assert_eq!(rows_as(text, &walls(0)), "...../.2#3./.....");
}

#[test]
fn nor_is_one_whose_ground_seems_to_be_0() {
    let framed = |wall: &str, inside: &str| {
        let edge = [wall; 6].join(",");
        format!("{edge}\n{}{edge}", format!("{wall},{inside},{wall}\n").repeat(4))
    };
    assert!(question(framed("1", "0,0,2,0")).contains("looks like the ground"));
    assert!(question("0,0,2,0,1,0\n".repeat(5)).contains("looks like the ground"));
    assert!(rows(framed("0", "1,1,2,0")).starts_with("######/#..2##"));
}

#[test]
fn any_costs_open_up_to_255_different_ones() {
    let costs = |text: &str| {
        let grid = map_of(open(text)).grid;
        grid.cells().iter().map(|&kind| grid.cost(kind)).collect::<Vec<_>>()
    };
    assert_eq!(costs("1,0.5,1\n1,14,1\n"), [1.0, 0.5, 1.0, 1.0, 14.0, 1.0]);
    assert_eq!(costs("1;0,001\n10000;2,5"), [1.0, 0.001, 10_000.0, 2.5]);
    assert_eq!(costs("1,14\n1,1"), [1.0, 14.0, 1.0, 1.0]);
    assert_eq!(costs("10,20\n50,10"), [10.0, 20.0, 50.0, 10.0]);
    let halves = |count: u16| (0..count).map(|index| f64::from(index) + 0.5).collect::<Vec<_>>();
    let row = |count| format!("[{:?}]", halves(count));
    assert_eq!(costs(&row(255)), halves(255));
    assert!(open(row(256)).question.cause.unwrap().contains("the limit of 255"));
}

#[test]
fn tiles_letters_and_empty_cells_are_asked_about() {
    assert!(question("-1,12,-1\n-1,-1,-1\n").contains("the tiles or the gaps"));
    assert_eq!(rows_as("-1,12,-1\n-1,-1,-1\n", &legend("-1=1,*=wall")), ".#./...");
    assert_eq!(rows("-1,-1\n-1,-1"), "../..");
    for text in ["17,18,18\n33,34,34", "0,0,12\n0,0,13", "255,0\n255,255"] {
        assert!(question(text).contains("tiles or costs"), "{text}");
    }
    for (text, symbol) in [
        ("1,x,3\n1,2,3", "`x`"),
        ("1,,3\n1,2,3", "`empty`"),
        ("#REF!,2,3\n1,2,3", "`#REF!`"),
        ("1,2.5\n20000,1", "`20000`"),
        ("1\t1,500\n2\t1", "`1,500`"),
        ("W,W,W\nW,F,W", "`W` and `F`"),
    ] {
        assert!(question(text).ends_with(symbol), "{}", question(text));
    }
    assert!(!vereda_formats::is_graph("a", b"1,NaN,1\n1,14,1"));
    assert_eq!(rows_as("\tX\t\n\t\t\nX\tX\t", &legend("X=wall,empty=1")), ".#./.../##.");
}

#[test]
fn a_file_of_several_matrices_asks_which() {
    let text = r#"{"map": [[1, 2]], "walls": [[3, 4]]}"#;
    assert_eq!(question(text), "several of its fields hold rows");
    assert_eq!(rows_as(text, &Reading { level: Some("walls".into()), ..Reading::default() }), "34");
}

#[test]
fn a_damaged_or_oversized_table_is_refused() {
    for (text, cause) in [
        ("1,2\n1,2,3", "line 2: this row has 3 cells"),
        ("[[1, 2],\n[1]]", "line 2: this row has 1 cells"),
        ("[[1, 2], [1, 2]", "cut short"),
        (&"1,".repeat(300_000), "too long"),
        (&"1,2\n".repeat(70_000), "too large"),
        (&format!("[{}[1]]", "[1],".repeat(40_000)), "too large"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
}
