//! What the searches' samples show.

use vereda::Choice;

use super::{Query, Run, Searches, queries};
use crate::{Axis, Chart, Dot, Finding, Mark, Report, Sample, Series, Table, figure};

/// Where the bands of distance begin. The published experiment's limits, 10 and 100, are among them.
const BANDS: [f64; 10] =
    [0.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0, 3000.0, 10_000.0, f64::INFINITY];
const EVERY: [f64; 2] = [0.0, f64::INFINITY];
const NEAR: [f64; 2] = [0.0, 10.0];
const FAR: [f64; 2] = [100.0, f64::INFINITY];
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
    queries.filter_map(|query| measure(query.solved(algorithm)?)).collect()
}

/// Those that both an algorithm and the first solved, within a band of distance.
fn shared(
    samples: &[Sample],
    band: [f64; 2],
    algorithm: usize,
) -> impl Iterator<Item = &Query> + Clone {
    within(samples, band)
        .filter(move |query| query.solved(0).and(query.solved(algorithm)).is_some())
}

/// An algorithm's speed, its speed at best and its memory, as multiples of the first's.
fn ratios(samples: &[Sample], band: [f64; 2], index: usize) -> Option<[f64; 3]> {
    let queries = shared(samples, band, index);
    let ratio = |measure, over, under| {
        Some(
            mean(&values(queries.clone(), over, measure))?
                / mean(&values(queries.clone(), under, measure))?,
        )
    };
    let best = queries
        .clone()
        .map(|query| f64::from(query.runs[0].microseconds / query.runs[index].microseconds))
        .reduce(f64::max)?;
    Some([ratio(TIME, 0, index)?, best, ratio(MEMORY, index, 0)?])
        .filter(|ratios| ratios.iter().all(|ratio| ratio.is_finite()))
}

fn mean(values: &[f64]) -> Option<f64> {
    Mark::of(0.0, values).map(|mark| mark.y)
}

impl Searches {
    fn chart(&self, title: &'static str, y: Axis, measure: Measure, samples: &[Sample]) -> Chart {
        let series = |(index, algorithm): (usize, &vereda::Algorithm)| {
            let mark = |band: &[f64]| {
                let queries = within(samples, [band[0], band[1]])
                    .filter(|query| query.solved(index).is_some());
                Mark::of(
                    mean(&queries.clone().map(Query::distance).collect::<Vec<_>>())?,
                    &values(queries, index, measure),
                )
            };
            let dot = |(sample, query): (usize, &Query)| {
                Some(Dot { at: [query.distance(), measure(query.solved(index)?)?], sample })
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
        let is_faster = |query: &Query| query.runs[index].microseconds < query.runs[0].microseconds;
        let mut results: Vec<_> = shared(samples, EVERY, index)
            .map(|query| (query.distance(), is_faster(query)))
            .collect();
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

    /// An algorithm against the first.
    fn findings(&self, index: usize, samples: &[Sample]) -> impl Iterator<Item = Finding> {
        let names = [index, 0].map(|index| self.algorithms[index].title());
        let bands = ratios(samples, FAR, index).zip(ratios(samples, NEAR, index)).map(|(far, near)| {
            let ([speed, best, memory], near) = (far.map(figure), figure(near[0]));
            format!("From 100 cells it has {speed} times the speed (at best {best}) and {memory} times the memory; under 10 cells, {near} times the speed.").into()
        });
        let times = [index, 0].map(|which| values(shared(samples, EVERY, index), which, TIME));
        let crossover = self.crossover(index, samples);
        let bands = bands.filter(|_| crossover.is_some());
        crossover.into_iter().chain(bands).chain([Finding::paired("Time", "µs", names, times)])
    }

    pub(crate) fn report(&self, samples: &[Sample]) -> Report {
        let (all, others) = (within(samples, EVERY), 1..self.algorithms.len());
        let preparation = samples.iter().find_map(|sample| {
            if let Sample::Preparation(times) = sample { Some(times) } else { None }
        });
        let mut findings: Vec<_> =
            others.clone().flat_map(|index| self.findings(index, samples)).collect();
        for (index, algorithm) in self.algorithms.iter().enumerate() {
            let (failed, count) = (
                all.clone().filter(|query| query.solved(index).is_none()).count(),
                all.clone().count(),
            );
            findings.extend((failed > 0).then(|| {
                format!(
                    "{} gave up on {failed} of {count} queries, which its figures leave out.",
                    algorithm.title()
                )
                .into()
            }));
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
        let rows = others.flat_map(|index| {
            [("under 10", NEAR), ("10 to 100", [NEAR[1], FAR[0]]), ("from 100", FAR)].map(
                |(name, band)| {
                    let ratios = ratios(samples, band, index);
                    let figures = [0, 1, 2].map(|part| ratios.map(|ratios| ratios[part]).into());
                    [self.algorithms[index].title().into(), name.into()]
                        .into_iter()
                        .chain(figures)
                        .collect()
                },
            )
        });
        let against = Table::new(
            &format!("Against {}", self.algorithms[0].title()),
            &["Algorithm", "Cells", "Speed (×)", "At best (×)", "Memory (×)"],
            rows,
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
