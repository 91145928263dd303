//! What the searches' samples show.

use vereda::Choice;

use super::{Query, Run, Searches, queries};
use crate::{Axis, Chart, Dot, Finding, Mark, Report, Sample, Series, Table, figure};

/// Where the bands of distance begin. The published experiment's limits, 10 and 100, are among them.
const BANDS: [f64; 10] =
    [0.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0, 3000.0, 10_000.0, f64::INFINITY];
/// Fewer queries than this show no crossover.
const FEWEST: usize = 10;

type Measure = fn(&Run) -> Option<f64>;

const TIME: Measure = |run| Some(run.microseconds.into());
const MEMORY: Measure = |run| Some(f64::from(run.bytes) / 1e3);

fn within(samples: &[Sample], [from, to]: [f64; 2]) -> impl Iterator<Item = &Query> + Clone {
    queries(samples)
        .map(|(_, query)| query)
        .filter(move |query| (from..to).contains(&query.distance()))
}

fn values<'a>(
    queries: impl Iterator<Item = &'a Query>,
    algorithm: usize,
    measure: Measure,
) -> Vec<f64> {
    queries.filter_map(|query| measure(&query.runs[algorithm])).collect()
}

fn mean(values: &[f64]) -> Option<f64> {
    Mark::of(0.0, values).map(|mark| mark.y)
}

impl Searches {
    fn chart(&self, title: &'static str, y: Axis, measure: Measure, samples: &[Sample]) -> Chart {
        let series = |(index, algorithm): (usize, &vereda::Algorithm)| {
            let mark = |band: &[f64]| {
                let queries = within(samples, [band[0], band[1]]);
                Mark::of(
                    mean(&queries.clone().map(Query::distance).collect::<Vec<_>>())?,
                    &values(queries, index, measure),
                )
            };
            let dot = |(sample, query): (usize, &Query)| {
                Some(Dot { at: [query.distance(), measure(&query.runs[index])?], sample })
            };
            Series {
                name: algorithm.title().to_owned(),
                marks: BANDS.windows(2).filter_map(mark).collect(),
                dots: queries(samples).filter_map(dot).collect(),
            }
        };
        Chart {
            title,
            x: Axis::logarithmic("Length of the shortest path (cells)"),
            y,
            series: self.algorithms.iter().enumerate().map(series).collect(),
        }
    }

    /// The distance that best parts the queries on which an algorithm is slower than the first from
    /// those on which it is faster.
    fn crossover(&self, index: usize, samples: &[Sample]) -> Option<Finding> {
        let is_faster = |query: &Query| {
            query.runs[index].microseconds < query.runs[0].microseconds
                && query.runs[index].excess.is_some()
        };
        let mut results: Vec<_> =
            queries(samples).map(|(_, query)| (query.distance(), is_faster(query))).collect();
        results.sort_by(|one, other| other.0.total_cmp(&one.0));
        let leads = results.iter().scan(0, |lead, &(_, is_faster)| {
            *lead += if is_faster { 1 } else { -1 };
            Some(*lead)
        });
        let (lead, last) = leads.zip(0..).max().filter(|_| results.len() >= FEWEST)?;
        let [name, first] = [index, 0].map(|index| self.algorithms[index].title());
        let (count, wins) =
            (last + 1, results[..=last].iter().filter(|&&(_, is_faster)| is_faster).count());
        let sentence = if lead < FEWEST as i32 / 2 {
            format!("{name} is not reliably faster than {first} from any distance on this map.")
        } else if count == results.len() {
            format!(
                "{name} pays at every distance: it is faster than {first} on {wins} of {count} queries."
            )
        } else {
            format!(
                "{name} pays from about {} cells: it is faster than {first} on {wins} of the {count} queries at least that long.",
                figure(results[last].0.round())
            )
        };
        Some(sentence.into())
    }

    pub(crate) fn report(&self, samples: &[Sample]) -> Report {
        let (all, others) = (within(samples, [0.0, f64::INFINITY]), 1..self.algorithms.len());
        let preparation = samples.iter().find_map(|sample| {
            if let Sample::Preparation(times) = sample { Some(times) } else { None }
        });
        let mut findings = Vec::new();
        for index in others.clone() {
            let pair = [index, 0];
            findings.extend(self.crossover(index, samples));
            findings.push(Finding::paired(
                "Time",
                "µs",
                pair.map(|index| self.algorithms[index].title()),
                pair.map(|index| values(all.clone(), index, TIME)),
            ));
        }
        let skipped = samples.iter().filter(|&sample| *sample == Sample::Skipped).count();
        findings.extend((skipped > 0).then(|| {
            format!("The scenario's queries with no path, or no length, were left out: {skipped}.")
                .into()
        }));

        let excess: Measure = |run| run.excess.map(f64::from);
        let overall = self.algorithms.iter().enumerate().map(|(index, algorithm)| {
            let solved =
                format!("{} of {}", values(all.clone(), index, excess).len(), all.clone().count());
            let means = [TIME, MEMORY, excess]
                .map(|measure| mean(&values(all.clone(), index, measure)).into());
            [algorithm.title().into(), solved.as_str().into()]
                .into_iter()
                .chain(means)
                .chain([preparation.map(|times| f64::from(times[index])).into()])
                .collect()
        });
        let mut tables = vec![Table::new(
            "Means of a query",
            &["Algorithm", "Solved", "Time (µs)", "Memory (kB)", "Excess (%)", "Preparation (ms)"],
            overall,
        )];
        let ratios = others.flat_map(|index| {
            [
                ("under 10", [0.0, 10.0]),
                ("10 to 100", [10.0, 100.0]),
                ("from 100", [100.0, f64::INFINITY]),
            ]
            .map(|(name, band)| {
                let ratio = |measure, [over, under]: [usize; 2]| {
                    let [over, under] = [over, under]
                        .map(|index| mean(&values(within(samples, band), index, measure)));
                    over.zip(under)
                        .map(|(over, under)| over / under)
                        .filter(|ratio| ratio.is_finite())
                        .into()
                };
                let best = within(samples, band)
                    .map(|query| {
                        f64::from(query.runs[0].microseconds / query.runs[index].microseconds)
                    })
                    .reduce(f64::max);
                vec![
                    self.algorithms[index].title().into(),
                    name.into(),
                    ratio(TIME, [0, index]),
                    best.into(),
                    ratio(MEMORY, [index, 0]),
                ]
            })
        });
        let against = Table::new(
            &format!("Against {}", self.algorithms[0].title()),
            &["Algorithm", "Cells", "Speed (×)", "At best (×)", "Memory (×)"],
            ratios,
        );
        tables.extend((!against.rows.is_empty()).then_some(against));

        let charts = vec![
            self.chart("Time by distance", Axis::logarithmic("Time (µs)"), TIME, samples),
            self.chart(
                "Working memory by distance",
                Axis::logarithmic("Memory written (kB)"),
                MEMORY,
                samples,
            ),
            self.chart(
                "Expansions by distance",
                Axis::logarithmic("Nodes expanded"),
                |run| Some(run.expanded.into()),
                samples,
            ),
            self.chart(
                "Excess cost by distance",
                Axis::linear("Above the shortest (%)"),
                excess,
                samples,
            ),
        ];
        Report { findings, tables, charts }
    }
}
