use vereda_formats::read_records;

fn numbers(text: &str) -> Vec<Vec<Option<f64>>> {
    let records = read_records("a.csv", text.as_bytes()).unwrap();
    records
        .rows
        .iter()
        .map(|(_, cells)| cells.iter().map(|cell| records.number(cell)).collect::<Vec<_>>())
        .filter(|row| row.iter().any(Option::is_some))
        .collect()
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = numbers("a,b\n1.5,1200\n-2,0.25\n");
    assert_eq!(clean, [[Some(1.5), Some(1200.0)], [Some(-2.0), Some(0.25)]]);
    for text in [
        "\u{feff}Times, in ms\r\n\r\na;b\r\n1,5;1200\r\n;\r\n-2;0,25",
        "sep=;\na;b\n1,5;1.200\n−2;0,25\n",
        "a\tb\r1.5\t1,200\r-2\t0.25\r",
        "a,b\n\"1,5\",1200\n-2,\"0,25\"\n",
        "a, b,,\n1.5, \"1200\",,\n-2, .25,,\n",
        "a  b\n1,5  1200\n-2   0,25\n",
        "a|b\n1.5|1.2e3\n-2|0.25\n",
    ] {
        assert_eq!(numbers(text), clean, "{text:?}");
    }
}

#[test]
fn a_comma_that_could_mean_either_is_no_number() {
    assert_eq!(numbers("1\t1,234\n2\tinf"), [[Some(1.0), None], [Some(2.0), None]]);
    assert_eq!(numbers("1;1,234"), [[Some(1.0), Some(1.234)]]);
}
