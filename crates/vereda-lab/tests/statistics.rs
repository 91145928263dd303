//! The statistics against published values, and the samples that have none.

use serde_json::Value;
use vereda_formats::read_records;
use vereda_lab::statistics::{compare, share_interval};
use vereda_lab::{Error, two_columns};

/// Returns how many numbers were compared.
fn agree(found: &Value, expected: &Value) -> usize {
    match expected {
        Value::Object(fields) => {
            fields.iter().map(|(name, expected)| agree(&found[name], expected)).sum()
        }
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, expected)| agree(&found[index], expected)).sum()
        }
        _ => {
            let (found, expected) = (found.as_f64().unwrap(), expected.as_f64().unwrap());
            assert!((found / expected - 1.0).abs() < 2e-6, "{found} is not {expected}");
            1
        }
    }
}

#[test]
fn every_published_value_is_met() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("statistics.json")).unwrap() {
        let [one, other]: [Vec<f64>; 2] =
            ["a", "b"].map(|name| serde_json::from_value(case[name].clone()).unwrap());
        assert_eq!(
            agree(
                &serde_json::to_value(compare(&one, &other).unwrap()).unwrap(),
                &case["expected"]
            ),
            21
        );
    }
}

/// Newcombe (1998), "Two-sided confidence intervals for the single proportion", table II.
#[test]
fn wilson_s_intervals_are_the_published_ones() {
    for (successes, trials, expected) in [(81, 263, [0.2553, 0.3662]), (1, 29, [0.0061, 0.1718])] {
        assert!(
            share_interval(successes, trials)
                .iter()
                .zip(expected)
                .all(|(end, expected)| (end - expected).abs() < 5e-5)
        );
    }
}

#[test]
fn the_verdict_uses_the_paired_test_only_for_the_same_cases() {
    let comparison = compare(&[10.0, 20.0, 30.0, 40.0], &[11.0, 21.1, 30.9, 41.0]).unwrap();
    assert!(
        comparison
            .verdict(["A", "B"], "ms", true)
            .contains("1 ms less than B, which is more than chance would give (paired")
    );
    assert!(comparison.verdict(["A", "B"], "ms", false).contains("which could be chance (Welch's"));
}

#[test]
fn small_or_constant_samples_get_a_message_and_never_nan() {
    assert_eq!(compare(&[1.0, 2.0], &[1.0, 2.0, 3.0]), Err(Error::TooFew(2)));
    assert_eq!(compare(&[0.1; 7], &[0.3; 5]), Err(Error::NoVariance));
    assert_eq!(compare(&[1e300, -1e300, 0.0], &[1.0, 2.0, 3.0]), Err(Error::OutOfRange));
    for other in [&[5.0; 4][..], &[1.1, 2.1, 1.1, 2.1], &[1.0, 2.0, 1.0, 2.0], &[3.0, 1.0, 9.0]] {
        let comparison = compare(&[1.0, 2.0, 1.0, 2.0], other).unwrap();
        let text = format!(
            "{comparison:?} {:?} {}",
            comparison.rows(),
            comparison.verdict(["A", "B"], "", true)
        );
        assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
    }
}

fn columns(text: &str) -> Result<[(String, Vec<f64>); 2], String> {
    let columns = two_columns(&read_records("a.csv", text.as_bytes()).unwrap(), None, None)
        .map_err(|error| error.to_string())?;
    Ok(columns.map(|column| (column.name, column.values)))
}

#[test]
fn the_two_samples_are_found_under_titles_and_beside_labels() {
    let clean = columns("old,new\n1.5,4\n7,2\n3,9").unwrap();
    for text in [
        "Run of 3 May\n\nold;new\n1,5;4\n7;2\n3;9",
        "map,old,new\n,ms,ms\na,1.5,4\nb,7,2\nc,3,9",
        ",old,new\n0,1.5,4\n1,7,2\n2,3,9",
    ] {
        assert_eq!(columns(text).as_ref(), Ok(&clean), "{text}");
    }
    assert_eq!(columns("2,3\n3,4\n5").unwrap()[1], ("column 2".to_owned(), vec![3.0, 4.0]));
}

#[test]
fn a_table_that_could_mislead_is_refused() {
    for (text, cause) in [
        ("a,b\n1,2\nn/a,3\n4,5", "line 3: \"n/a\" in \"a\" is not a number"),
        ("a,b\nn/a,3\n1,2\n4,5", "line 2: \"n/a\""),
        ("a,b,c\n1,2,3\n5,3,1", "there are 3: \"a\", \"b\", \"c\""),
        ("x,a,b\np,1,2\nq,3,4\nTotal,4,6", "line 4: \"Total\" looks like a summary"),
        ("a,b\n1,2\n3,4\n5,5,6\n7,8", "two columns of numbers"),
        ("", "there are none"),
    ] {
        assert!(columns(text).unwrap_err().contains(cause), "{text}: {:?}", columns(text));
    }
}

#[test]
fn headings_that_are_numbers_are_asked_about() {
    let data = "1.2,2.2\n1.3,2.4\n1.1,2.1\n1.4,2.6\n";
    for headings in ["16,32", "2023,2024", "0,1", "1,3", "0.25,0.5", "Threads\n16,32"] {
        let text = format!("{headings}\n{data}");
        assert!(columns(&text).unwrap_err().contains("could be headings"), "{headings}");
        let records = read_records("a.csv", text.as_bytes()).unwrap();
        let count =
            |has_header| two_columns(&records, None, Some(has_header)).unwrap()[0].values.len();
        assert_eq!([true, false].map(count), [4, 5]);
    }
    assert_eq!(columns(data).unwrap()[0].1.len(), 4);
}
