//! A chart as data.

use serde::Serialize;

use crate::Table;
use crate::statistics::mean_interval;

/// What one direction of a chart measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Axis {
    /// With its unit.
    pub label: &'static str,
    /// Whether equal steps are equal ratios.
    pub is_logarithmic: bool,
}

impl Axis {
    pub(crate) const fn linear(label: &'static str) -> Self {
        Self { label, is_logarithmic: false }
    }

    pub(crate) const fn logarithmic(label: &'static str) -> Self {
        Self { label, is_logarithmic: true }
    }
}

/// The mean of some measurements.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mark {
    /// Where it stands.
    pub x: f64,
    /// The mean.
    pub y: f64,
    /// Its 95% interval, if the measurements vary.
    pub interval: Option<[f64; 2]>,
    /// How many there are.
    pub count: usize,
}

impl Mark {
    pub(crate) fn of(x: f64, values: &[f64]) -> Option<Self> {
        let (y, interval) = mean_interval(values);
        (!values.is_empty()).then_some(Self { x, y, interval, count: values.len() })
    }
}

/// One measurement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    /// Across and up.
    pub at: [f64; 2],
    /// The index of its sample.
    pub sample: usize,
}

/// One contestant's line.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Series {
    /// Who it is.
    pub name: String,
    /// From left to right.
    pub marks: Vec<Mark>,
    /// The measurements behind them, where each is worth a look.
    #[serde(skip)]
    pub dots: Vec<Dot>,
}

/// Means with their intervals. See [`Chart::svg`] and [`Chart::table`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Chart {
    pub title: &'static str,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
}

impl Chart {
    /// A name for its file, without the extension.
    pub fn file_name(&self) -> String {
        self.title.to_lowercase().replace(' ', "-")
    }

    /// Its marks, a row each.
    pub fn table(&self) -> Table {
        let rows = self.series.iter().flat_map(|series| {
            series.marks.iter().map(|&Mark { x, y, interval, count }| {
                let [low, high] = [0, 1].map(|end| interval.map(|interval| interval[end]).into());
                vec![
                    series.name.as_str().into(),
                    x.into(),
                    y.into(),
                    low,
                    high,
                    (count as u32).into(),
                ]
            })
        });
        Table::new(
            self.title,
            &["Series", self.x.label, self.y.label, "95% from", "to", "Count"],
            rows,
        )
    }
}
