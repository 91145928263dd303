//! Files of other kinds, and text in other encodings.

use vereda_formats::{
    Reading, is_graph, open_files, read_graph, read_map, read_records, read_text,
};

use crate::support::{refusal, rows};

#[test]
fn a_file_of_another_kind_is_named() {
    let prose =
        "Vereda finds paths on grids and on graphs.\nIt has a command, a crate and a package.";
    let files: [(&[u8], &str); 11] = [
        (b"%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>\n", "a document in PDF"),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF\x00", "a JPG picture"),
        (b"\x1f\x8b\x08\x00\x00\x00", "a GZ file"),
        (br#"{"version": "1.4.0", "events": []}"#, "the trace of a search"),
        (br#"{"name": "vereda", "points": [[1, 2], [3, 4]]}"#, "JSON of some other kind"),
        (br#"[{"x": 1}, {"x": 2}]"#, "JSON of some other kind"),
        (b"[1, 0, 1, 1]", "JSON of some other kind"),
        (b"[[[1, 2], [3, 4]]]", "JSON of some other kind"),
        (b"<svg></svg>", "this XML holds a `svg`"),
        (b"<tileset name='a'/>", "a Tiled tileset"),
        (prose.as_bytes(), "text of some other kind"),
    ];
    for (bytes, name) in files {
        assert!(refusal(bytes).contains(name), "{}", refusal(bytes));
        assert!(!is_graph("a", bytes), "{name}");
    }
    let archive = b"PK\x03\x04\x14\x00\x00\x00\x08\x00";
    assert!(read_map("a.xlsx", archive).unwrap_err().cause.contains("a spreadsheet workbook"));
    assert!(read_records("a.ods", archive).unwrap_err().cause.contains("save the sheet as CSV"));
    assert_eq!(rows("BMW parking\n.#."), ".#.");
}

#[test]
fn only_a_map_that_names_other_files_opens_with_them() {
    let error =
        open_files(&[("a", b".#"), ("b", b"P2 1 1 255 0")], &Reading::default()).unwrap_err();
    assert_eq!(error.to_string(), "b: it was opened with a, but only one map can be open");
}

#[test]
fn text_from_windows_is_read_rightly() {
    let records =
        read_records("a.csv", b"name;speed\r\nL\xe9gionnaire;2\r\n\xc9claireur;3\r\n").unwrap();
    assert_eq!([&records.rows[1].1[0], &records.rows[2].1[0]], ["Légionnaire", "Éclaireur"]);
    let graph = read_graph(&[("a.csv", b"M\xe1laga,C\xf3rdoba,160")], false).unwrap().graph;
    assert_eq!([graph.name(0), graph.name(1)], ["Málaga", "Córdoba"]);
}

#[test]
fn text_never_gains_a_replacement_character() {
    assert!(
        read_text("a", b"\xef\xbb\xbfL\xe9gion").unwrap_err().cause.contains("begins as UTF-8")
    );
    assert!(read_text("a", b"a\0,\0b\0").unwrap_err().cause.contains("UTF-16"));
    let late = ["é".repeat(70_000).as_bytes(), b"\xff"].concat();
    assert!(read_text("a", &late).is_err());
}
