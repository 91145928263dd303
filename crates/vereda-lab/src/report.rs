//! What an experiment has found, for any front end to show.

use serde::Serialize;

use crate::Chart;
use crate::statistics::{Comparison, compare};

/// A number to three significant digits, or to the unit, with commas between its thousands.
///
/// ```
/// assert_eq!([0.012_34, 2.5, 1234.5, -0.0].map(vereda_lab::figure), ["0.0123", "2.5", "1,235", "0"]);
/// ```
pub fn figure(value: f64) -> String {
    let size = value.abs();
    let text = match size {
        ..1e-9 => return if size == 0.0 { "0".to_owned() } else { format!("{value:.2e}") },
        ..100.0 => {
            let text = format!("{size:.*}", (2.0 - libm::log10(size).floor()) as usize);
            text.trim_end_matches('0').trim_end_matches('.').to_owned()
        }
        ..1e15 => {
            let digits = (size.round() as u64).to_string();
            let groups: Vec<_> =
                digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
            groups.join(",")
        }
        _ => format!("{size:.2e}"),
    };
    if value < 0.0 { format!("-{text}") } else { text }
}

/// One cell of a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Value {
    Text(String),
    Count(u64),
    Number(f64),
    Missing,
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<u32> for Value {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Option<f64>> for Value {
    fn from(number: Option<f64>) -> Self {
        number.map_or(Self::Missing, Self::Number)
    }
}

/// Rows under headings.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    /// What it holds.
    pub title: String,
    /// The headings.
    pub columns: Vec<String>,
    /// A value for each column.
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    pub(crate) fn new(
        title: &str,
        columns: &[&str],
        rows: impl IntoIterator<Item = Vec<Value>>,
    ) -> Self {
        Self {
            title: title.to_owned(),
            columns: columns.iter().map(|&column| column.to_owned()).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    /// The rows as people read them, rounded.
    pub fn cells(&self) -> Vec<Vec<String>> {
        let text = |value: &Value| match *value {
            Value::Text(ref text) => text.clone(),
            Value::Count(count) => figure(count as f64),
            Value::Number(number) => figure(number),
            Value::Missing => "–".to_owned(),
        };
        self.rows.iter().map(|row| row.iter().map(text).collect()).collect()
    }

    /// The headings and the rows as CSV, to the precision that a sample keeps.
    pub fn csv(&self) -> String {
        let text = |value: &Value| match *value {
            Value::Text(ref text) => text.clone(),
            Value::Count(count) => count.to_string(),
            Value::Number(number) => (number as f32).to_string(),
            Value::Missing => String::new(),
        };
        let rows = self.rows.iter().map(|row| row.iter().map(text).collect());
        vereda_formats::write_records(
            &[self.columns.clone()].into_iter().chain(rows).collect::<Vec<_>>(),
        )
    }
}

/// One plain sentence, and the tests behind it if it rests on any.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Finding {
    pub sentence: String,
    /// Whom the tests compare, in order.
    #[serde(skip)]
    pub names: [String; 2],
    pub tests: Option<Comparison>,
}

impl From<String> for Finding {
    fn from(sentence: String) -> Self {
        Self { sentence, names: Default::default(), tests: None }
    }
}

impl Finding {
    /// Of two contestants that met the same cases.
    pub(crate) fn paired(
        measure: &str,
        unit: &str,
        names: [&str; 2],
        [one, other]: [Vec<f64>; 2],
    ) -> Self {
        match compare(&one, &other) {
            Ok(tests) => Self {
                sentence: format!("{measure}: {}", tests.verdict(names, unit, true)),
                names: names.map(str::to_owned),
                tests: Some(tests),
            },
            Err(error) => format!("{measure} of {} and {}: {error}.", names[0], names[1]).into(),
        }
    }
}

/// What some samples show.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Report {
    pub findings: Vec<Finding>,
    pub tables: Vec<Table>,
    pub charts: Vec<Chart>,
}
